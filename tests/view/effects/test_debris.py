import numpy as np
from panda3d.core import NodePath

from fps.core.units import TICK
from fps.view.effects.debris import Debris


def test_debris_rests_on_a_bridge_falls_off_its_edge_and_stays_under_it(arena):
    space = arena(more="slab = [{ area = [8, 8, 12, 12], bottom = 3, top = 3.5 }]").world.space
    debris = Debris(NodePath("debris"))
    starts = np.array([(10, 10, 4), (11.8, 10, 4), (10, 10, 2)])
    debris.throw(
        "rubble", starts, [(0, 0, 1), (3, 0, 1), (0, 0, 12)], size=0.1, floor=[3.5, 3.5, 0]
    )
    for _ in range(150):
        debris.draw(TICK, space)
    assert debris.pos[:3, 2].round(0).tolist() == [4, 0, 0]
