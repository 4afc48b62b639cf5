import pytest

from fps.sim.combat import damage, sources
from tests.sim.buildings import HALL, fired

AMBUSH = """trigger = [{ cleared = "guards", fires = ["done"] }]
place = [
    { kind = "basic", at = [1, 17], name = "guards", waits = true, fires = ["one"] },
    { kind = "basic", at = [5, 17], name = "guards", waits = true },
]"""


def kill_first(game):
    damage.destroy(game.world, [0], sources.CRASH)
    return game.do("wait 0.1")


def test_a_waiting_group_appears_once_when_it_is_fired_and_hunts(arena):
    game = arena(HALL, more=AMBUSH).do("wait 0.1")
    assert (game.enemies, fired(game)) == ([], [])
    game.do("trigger guards; trigger guards")
    assert [enemy["alert"] for enemy in game.enemies] == [True, True]
    assert len(game.events("Emerged")) == 2


def test_an_enemy_fires_when_it_dies_and_a_group_when_its_last_does(arena):
    game = kill_first(arena(HALL, more=AMBUSH).do("trigger guards"))
    assert fired(game) == ["guards", "one"]
    assert fired(kill_first(game)) == ["guards", "one", "done"]


def test_a_clear_level_is_not_won_while_a_group_waits(arena):
    game = arena(HALL, goal="clear", more=AMBUSH).do("wait 0.1")
    assert game.state["status"] == "playing"
    assert kill_first(kill_first(game.do("trigger guards"))).state["status"] == "won"


def test_a_pickup_can_wait_and_fires_when_it_is_taken(arena):
    prize = 'place = [{ kind = "money", at = [3, 1], name = "prize", waits = true, fires = ["a"] }]'
    game = arena(HALL, more=prize).do("wait 0.1")
    assert game.player["money"] == 0
    assert (game.do("trigger prize; wait 0.1").player["money"], fired(game)) == (25, ["prize", "a"])


def test_a_boss_comes_when_it_is_fired_and_fires_when_it_dies(arena):
    boss = 'boss = { kind = "ram", after = 900, lairs = [[3, 15]], name = "b", fires = ["won"] }'
    game = arena(HALL, more=boss).do("trigger b; wait 0.1")
    game.world.state.boss_states[0].mode = "fighting"
    assert fired(kill_first(game)) == ["b", "won"]


def test_a_level_sets_the_way_that_the_start_and_each_enemy_face(arena):
    placed = '{ kind = "basic", at = [3, 15], guard = true, facing = 90 }, '
    placed += '{ kind = "roller", at = [3, 9], facing = 0 }'
    game = arena(HALL, more=f"facing = -90\nplace = [{placed}]")
    enemies = game.world.enemies
    assert game.player["yaw"] == -90
    assert enemies.facing.tolist() == pytest.approx([-1, 1j])
    assert enemies.velocity[1] == pytest.approx(enemies.speed[1] * 1j)


def test_a_pickup_placed_on_a_raised_lift_is_on_top_of_it_and_comes_down_with_it(arena):
    lift = 'name = "plinth", area = [4, 4, 6, 6], low = 0, high = 3, automatic = false'
    more = f'lift = [{{ {lift}, starts_high = true }}]\nplace = [{{ kind = "totem", at = [5, 5] }}]'
    game = arena(more=more)
    assert game.world.state.pickups[0].pos == (5, 5, 3)
    assert game.do("trigger plinth; wait 1.2").world.state.pickups[0].pos == (5, 5, 0)
