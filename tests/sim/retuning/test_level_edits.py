import pytest

from fps.sim import snapshot
from fps.sim.state.commands import Command
from tests.arena import shipped
from tests.sim.buildings import HALL, LIFT, door, top

LOCKED = door('key = "sun"') + '\nkey = [{ name = "sun", at = [3, 1] }]'


def edit(game, old, new):
    game.path.write_text(game.path.read_text().replace(old, new))
    return game.do("reload")


@pytest.mark.parametrize(("y", "door_top", "keys"), [(15, 0, ["sun"]), (5, 4, [])])
def test_an_edit_keeps_doors_open_and_keys_held_only_if_the_player_would_be_cut_off(
    arena, y, door_top, keys
):
    game = arena(HALL, more=LOCKED).do(f"wait 0.1; teleport 3 7; wait 1.1; teleport 3 {y}")
    edit(game, 'goal = "none"', 'goal = "none"\nreward = 1')
    assert (game.pos, top(game), game.state["quest"]["keys"]) == ((3, y, 0), door_top, keys)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("high = 4", "high = 3"),
        ("[2, 10, 4, 12]", "[0, 4, 2, 6]"),
        ("lift = [", "door = [{ area = [0, 6, 6, 8] }]\nlift = ["),
        ("lift = [", "door = [{ area = [2, 10, 4, 12] }]\n# ["),
        ("lift = [", "# ["),
    ],
)
def test_a_game_stays_sound_when_the_lift_that_the_player_rides_is_edited(arena, old, new):
    game = edit(arena(HALL, more=LIFT).do("teleport 3 11; wait 1"), old, new)
    for _ in range(2):
        world = game.world
        assert world.space.fits(world.player.at, world.player.z, world.body_in_air(world.player))
        assert len(world.state.machinery.movers) == len(world.terrain.movers)
        checksum = game.state["checksum"]
        assert game.do("save a; load a").state["checksum"] == checksum
        game.do("wait 0.3")


def test_a_group_whose_kind_a_reload_removes_does_not_keep_its_door_shut(arena):
    more = f"""{door()}
trigger = [{{ cleared = "guards", fires = ["gate"] }}]
place = [{{ kind = "imp", at = [1, 5], name = "guards", still = true }}]"""
    game = arena(HALL, more=more, enemies='[imp]\nbase = "basic"').do("wait 0.1")
    loaded, removed = snapshot.restore(snapshot.capture(game.session.game), shipped().tuning)
    loaded.step(Command())
    assert (removed, "door 0" in loaded.world.state.machinery.fired) == (["imp"], True)
