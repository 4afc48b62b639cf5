"""The bot works a level's machinery, with no hint in the file."""

import pytest

from fps.session import autoplay
from tests.arena import shipped
from tests.sim.buildings import HALL, LIFT, SHAFT, door

RELIC = 'relics = 1\ntime_limit = 25\nplace = [{ kind = "relic", at = [3, 17, %s] }]\n'
SHRINE = HALL.replace(".@.", "M@.")
LEVELS = {
    "a key": (0, door('key = "sun"') + '\nkey = [{ name = "sun", at = [5, 5] }]'),
    "a switch": (0, door() + '\nswitch = [{ at = [5, 5], fires = ["gate"] }]'),
    "a trigger": (0, door() + '\ntrigger = [{ area = [4, 0, 6, 2], fires = ["gate"] }]'),
    "a switch to shoot": (
        0,
        door() + "\nslab = [{ area = [4, 4, 6, 6], bottom = 0, top = 2 }]\n"
        'switch = [{ at = [4.2, 5, 2], shootable = true, fires = ["gate"] }]',
    ),
    "a lift": (4, LIFT),
    "a lift both ways": (4, SHAFT),
    "a pad": (4, LIFT.split("\n")[1] + "\npad = [{ at = [5, 7], to = [3, 15, 4] }]"),
}


@pytest.mark.parametrize("name", LEVELS)
def test_the_bot_fetches_a_relic_by_way_of(arena, name):
    z, machinery = LEVELS[name]
    game = arena(SHRINE, goal="monument", more=RELIC % z + machinery)
    assert autoplay.play_level(game.session, shipped().bot.high)


def test_the_bot_gets_off_a_raised_lift_so_that_it_goes_down(arena):
    game = arena(SHRINE, goal="monument", more=RELIC % 0 + SHAFT).do("teleport 3 9; wait 2")
    assert game.pos[2] == 4
    assert autoplay.play_level(game.session, shipped().bot.high)
