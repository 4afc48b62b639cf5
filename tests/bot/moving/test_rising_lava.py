"""The bot runs from lava that is rising."""

import pytest

from fps.bot.moving import rising_lava
from fps.session import autoplay
from tests.arena import shipped

TUBE = "M.\n" + "..\n" * 10 + ".@\n..\n.."
STEPS = "33\n33\n22\n" + "11\n" * 11
POOL = """relics = 1
time_limit = 20
pool = [{ name = "lava", area = [0, 0, 4, 28], low = 0, high = 0.9, speed = 0.01 }]
place = [{ kind = "relic", at = [3, 5], fires = ["lava"] }, { kind = "totem", at = [1, 1] }]
"""


@pytest.mark.parametrize(("where", "flees"), [("3 5", True), ("3 25", False)])
def test_the_bot_flees_only_from_a_floor_that_the_lava_will_cover(arena, where, flees):
    game = arena(TUBE, goal="monument", height=STEPS, more=POOL)
    assert not rising_lava.will_cover(game.world, game.pos)
    game.do(f"wait 0.1; teleport {where}; wait 0.1")
    assert rising_lava.will_cover(game.world, game.pos) == flees


def test_the_bot_leaves_loot_behind_while_lava_rises(arena):
    game = arena(TUBE, goal="monument", height=STEPS, more=POOL).do("wait 0.1")
    assert autoplay.play_level(game.session, shipped().bot.high)
    assert [pickup.kind for pickup in game.world.state.pickups] == ["totem"]
