import numpy as np

from fps.view.render.lighting import level_act
from fps.view.render.sprites import POSITION
from fps.view.sky.beacons import beacon_sprites
from tests.arena import shipped


def test_a_beacon_stands_in_its_direction_beyond_the_map(arena):
    game = arena("@", more="sky = { beacons = [{ yaw = 90, distance = 100, height = 40 }] }")
    act = level_act(shipped().acts, game.world.level)
    feet = beacon_sprites(act, 60 + 80j)[:, POSITION]
    assert len(feet)
    np.testing.assert_allclose(feet, [(30 - 150, 40, 40)] * len(feet), atol=1)


def test_an_act_has_no_beacons_of_its_own():
    assert not len(beacon_sprites(shipped().acts["2"], 60 + 80j))
