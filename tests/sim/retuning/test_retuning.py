import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fps.sim.snapshot import Snapshot, capture, checksum, restore
from fps.sim.state.commands import Button, Command
from tests.arena import shipped
from tests.busy_games import MOMENTS, moment, play
from tests.sim.tuning_mutations import retuned

SEEDED = st.randoms(use_true_random=True)


def resumed(name, tuning=None):
    return restore(moment(name), tuning or shipped().tuning)


def changed(file, **kinds):
    """The shipped tuning with some keys of some kinds changed, or with None, the kind removed."""
    table = dict(getattr(shipped().tuning, file))
    for kind, keys in kinds.items():
        table[kind] = keys and replace(table[kind], **keys)
    return replace(shipped().tuning, **{file: {k: spec for k, spec in table.items() if spec}})


@pytest.mark.parametrize("name", MOMENTS)
def test_the_same_tuning_changes_nothing_however_often_it_is_restored(name):
    unbroken, gone = resumed(name)
    assert (capture(unbroken), gone, unbroken.resized_weapons) == (moment(name), [], [])
    taken = capture(unbroken)
    for _ in range(2):  # playing the first must leave the snapshot as it was
        game, _ = restore(taken, shipped().tuning)
        game.step(Command(0, 0, 0, 0))
    for tick in range(20):
        game, _ = restore(capture(game) if tick else taken, shipped().tuning)
        for each in (game, unbroken):
            each.step(Command(tick, 0, Button.FIRE | Button.FORWARD, 0))
        assert checksum(game) == checksum(unbroken)


@settings(max_examples=8)
@given(st.sampled_from(MOMENTS), SEEDED)
def test_any_valid_change_of_tuning_runs_on_and_saves_a_game_that_loads(name, rng):
    game, _ = resumed(name)
    for _ in range(2):
        tuning = retuned(rng, 12)
        game, _ = restore(capture(game), tuning)
        play(game, rng, 30)
        saved = msgspec.json.decode(msgspec.json.encode(capture(game)), type=Snapshot)
        assert checksum(restore(saved, tuning)[0]) == checksum(game)


def test_a_game_that_ended_while_a_flyer_crossed_the_edge_is_restored_as_it_is(arena):
    game = arena().do("spawn basic 21 2; spawn soldier 1 30; set health 1")
    for _ in range(120):
        game.world.enemies.at[1], game.world.enemies.velocity[1] = 0.01 + 30j, -20
        if game.do("wait 0.017").state["status"] == "dead":
            break
    assert (game.state["status"], game.world.enemies.at[1].real) == ("dead", 0.01)
    game.world.enemies.at[1] = -0.3 + 30j  # where an older file has it
    restored, _ = restore(capture(game.session.game), shipped().tuning)
    assert checksum(restored) == game.state["checksum"]


def test_a_prop_whose_new_legs_have_no_room_is_left_out_and_reported():
    game, gone = resumed("ram", changed("props", arch={"legs": [-8, 8]}))
    assert ([prop.kind for prop in game.world.level.props], gone) == (
        ["cannon", "trader"],
        ["arch"],
    )


def test_a_horde_goes_on_without_the_kinds_that_are_gone():
    game, gone = resumed("horde", changed("enemies", basic=None, roc=None))
    horde = game.world.level.horde
    assert [(entry.kind, entry.first_wave) for entry in horde.mix] == [("soldier", 1)]
    assert (horde.bosses, gone) == (["ram"], ["basic", "roc"])


def test_a_squadron_goes_on_without_the_kinds_that_are_gone():
    game, gone = resumed("squadron", changed("enemies", kamikaze=None))
    assert [wave.formation for wave in game.world.level.squadron.waves] == ["s.s ..."]
    assert gone == ["kamikaze"]


def test_a_level_keeps_the_allies_and_the_kit_that_are_not_gone():
    level = resumed("ram", changed("items", gun_drone=None, magazine_kit=None))[0].world.level
    assert (level.allies, level.kit.items, level.kit.money) == (["wing_drone"], {}, 900)


def test_a_flyer_that_can_no_longer_fly_comes_down_and_fights(arena):
    game = arena().do("spawn soldier 21 13; wait 0.1")
    game.session.timeline.game, _ = restore(
        capture(game.session.game), changed("enemies", soldier={"flight": None})
    )
    assert game.do("wait 4").enemy["pos"][2] == 0
    assert game.events("Fired", "Strike")


def test_a_boss_drops_to_its_last_phase_when_the_config_has_fewer(arena):
    game = arena(enemies="[ram.boss]\nphases = [1, 1, 1, 1, 1]").do("spawn ram 21 30; wait 0.1")
    assert game.state["bosses"][0]["phase"] == 6
    game.session.timeline.game, _ = restore(capture(game.session.game), shipped().tuning)
    assert game.state["bosses"][0]["phase"] == len(shipped().tuning.enemies["ram"].boss.phases) + 1


def test_a_reload_lasts_no_longer_than_the_current_reload_time(arena):
    arena(weapons="[pistol]\nreload_time = 60").do("press fire; press reload; save")
    assert arena().do("load; wait 2").events("Reloaded")


@pytest.mark.parametrize(
    ("file", "kinds", "resized"),
    [
        ("weapons", {"smg": {"magazine": 2}, "pistol": {"magazine": 1}}, ["pistol", "smg"]),
        ("weapons", {"smg": {"magazine": 999, "damage": 1}, "pistol": None}, []),
        ("items", {"magazine_kit": None}, ["smg"]),
    ],
)
def test_a_game_names_the_carried_weapons_whose_magazines_shrank(arena, file, kinds, resized):
    game = arena("@").do("give smg; press slot2; give magazine_kit; use magazine_kit")
    taken = capture(game.do("press reload; wait 3").session.game)
    loaded, _ = restore(taken, changed(file, **kinds))
    old, new = taken.state.player.gun, loaded.world.player.gun
    assert (loaded.resized_weapons, new.magazine + new.reserve) == (
        resized,
        old.magazine + old.reserve,
    )
