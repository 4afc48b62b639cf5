import numpy as np

from fps.core.geometry import xy
from fps.view.cinematic_camera import pose_in_shot
from fps.view.render.lighting import level_act
from fps.view.sky.fleet import ship_rows
from tests.arena import shipped


def test_no_ship_sails_on_lava():
    assert not len(ship_rows(shipped().acts["3"], 100 + 100j))


def test_the_last_shot_of_the_ending_has_sails_in_view(arena):
    world = arena().do("level heart").world
    ships = ship_rows(level_act(shipped().acts, world.level), world.terrain.grid.size)
    for progress in (0, 1):
        eye, subject, dawn = pose_in_shot(world, shipped().story.ending[-1], progress)
        ahead = xy(subject) - xy(eye)
        seen = [
            abs(np.angle((complex(x, y) - xy(eye)) / ahead)) < np.radians(30)
            and world.space.is_clear(eye, (x, y, 8.0))
            for x, y in ships[:, :2].tolist()
        ]
        assert dawn == 1
        assert sum(seen) >= 3
