"""The sounds of machinery and of materials, and what a building does to any sound."""

from typing import get_args

import numpy as np
import pytest

from fps.audio import treatments
from fps.audio.game_sounds import impacts
from fps.content.assets.catalogue import sound_files
from fps.content.schema.materials import Substance

ROOMS = """
###############
#.............#
#.............#
#.............#
#.............#
#.............#
#.............#
#.............#
#.............#
###.###########
#...#..........
#...#..........
#####.o........
.......@......."""
BUILDING = """
slab = [
    { area = [0, 10, 30, 28], bottom = 9, top = 10 },
    { area = [0, 2, 10, 10], bottom = 3, top = 3.5 },
]
door = [{ name = "gate", area = [6, 8, 8, 10], speed = 2 }]
"""


@pytest.fixture
def ear(listen):
    return listen(floor=ROOMS.strip(), more=BUILDING)


def test_every_substance_has_a_footstep_and_a_hit():
    for substance in get_args(Substance):
        assert f"step_{substance}" in sound_files()
        assert impacts._SUBSTANCES.get(substance, f"impact_{substance}") in sound_files()


def test_a_door_starts_grinds_and_stops_and_a_load_finds_it_still_grinding(ear):
    ear.game.do("trigger gate; wait 0.5; save; wait 1.5")
    doors = [sound.name for sound in ear.started if sound.name.startswith("door")]
    assert doors == ["door_start", "door_loop", "door_stop"]
    assert not ear.playing("door_loop")
    ear.game.do("load; wait 0.05")
    assert ear.playing("door_loop")


def test_a_shot_has_no_tail_outside_a_short_one_in_a_room_and_a_long_one_in_a_hall(ear):
    heard = {}
    for place, at in {"outside": "21 3", "room": "5 7 0", "hall": "15 19 0"}.items():
        ear.started.clear()
        ear.game.do(f"teleport {at}; wait 1; press fire")
        tails = [sound.treatment for sound in ear.started if sound.name == "pistol_shot"][1:]
        heard[place] = tails, round(ear.playing("ambience_shore").request.gain, 2)
    assert heard == {"outside": ([], 1), "room": (["room"], 0.15), "hall": (["hall"], 0.15)}


def test_a_wall_a_floor_and_a_shut_door_muffle_but_a_column_does_not(ear):
    is_muffled = ear.acoustics.is_muffled
    ear.game.do("teleport 7 7 0; wait 0.2")
    assert [is_muffled(pos) for pos in [(3, 5, 0), (13, 7, 0), (5, 5, 3.5), (7, 15, 0)]] == [
        False,
        True,
        True,
        True,
    ]
    ear.game.do("trigger gate; wait 2")
    assert not is_muffled((7, 15, 0))
    ear.game.do("teleport 13 1; wait 0.2")
    assert not ear.game.world.space.is_clear(ear.game.world.eye, (13, 6, 1))
    assert not is_muffled((13, 6, 1))
    ear.play("explosion", (15, 19, 0))
    assert ear.playing("explosion").request.treatment == "muffled"
    assert ear.playing("explosion").sound.length() > 1


def test_muffling_takes_the_treble_a_hall_rings_longer_than_a_room_and_none_clips():
    dry = treatments._read(sound_files()["pistol_shot"][0].path)
    muffled, room, hall = (
        treatments.treat(dry, kind, False) for kind in ("muffled", "room", "hall")
    )

    def treble(samples):
        power = np.abs(np.fft.rfft(samples)) ** 2
        return power[len(power) // 4 :].sum() / power.sum()

    def ring(samples):
        return np.searchsorted(np.cumsum(samples**2), 0.99 * np.sum(samples**2))

    assert treble(muffled) < treble(dry) / 100
    assert ring(hall) > 2 * ring(room)
    assert all(0.05 < np.abs(samples).max() <= 0.7 for samples in (muffled, room, hall))
