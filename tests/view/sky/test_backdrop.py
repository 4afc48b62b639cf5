import numpy as np
from panda3d.core import NodePath

from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.view.render.culling.occlusion import make_culler
from fps.view.sky.backdrop import Backdrop
from tests.arena import shipped


def test_the_hole_in_the_sea_reaches_nearly_to_the_nearest_water_and_never_past_it(arena):
    rows = ["." * 24] * 11 + ["..........@.....==......"] + ["." * 24] * 12
    terrain = arena("\n".join(rows)).world.terrain
    backdrop = Backdrop(NodePath("level"), shipped().acts["1"], terrain, detail=0.25)
    culler, water = make_culler(terrain), np.array(terrain.grid.centres("="))
    for x, y in np.random.default_rng(0).uniform(0, 48, (60, 2)):
        culler.update((x, y, SEA_LEVEL + 4))
        backdrop.cull(culler)
        to_water = np.abs(water - complex(x, y)).min() - 2**0.5
        nearest = min(to_water, x, y, 48 - x, 48 - y)
        assert nearest - 5 < backdrop.sea_gap < nearest - 0.25
