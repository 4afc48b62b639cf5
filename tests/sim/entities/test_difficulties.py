"""A level can place an enemy or an item on some difficulties only."""

import pytest

from fps.sim.game import Game

AMBUSH = """place = [
    { kind = "tank", at = [5, 31], difficulties = ["hard"] },
    { kind = "basic", at = [21, 11], name = "guards", waits = true, still = true },
    { kind = "fast", at = [31, 31], name = "guards", waits = true, difficulties = ["hard"] },
    { kind = "totem", at = [9, 9], difficulties = ["easy", "normal"] },
]
trigger = [{ cleared = "guards", fires = ["won"] }]
message = [{ name = "won", text = "Won" }]"""


@pytest.mark.parametrize(
    ("difficulty", "enemies", "pickups"), [("easy", 0, ["totem"]), ("hard", 1, [])]
)
def test_a_placement_is_there_only_on_its_difficulties(arena, difficulty, enemies, pickups):
    normal = arena(more=AMBUSH).world
    world = Game.new(normal.tuning, "", normal.level, 0, difficulty, "off").world
    assert (len(world.enemies), [one.kind for one in world.state.pickups]) == (enemies, pickups)


def test_a_group_is_cleared_without_its_members_of_another_difficulty(arena):
    game = arena(more=AMBUSH).do("trigger guards; wait 0.1")
    assert [enemy["kind"] for enemy in game.enemies] == ["basic"]
    assert game.do("hold fire; wait 3").events("MessageShown")
