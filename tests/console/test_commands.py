"""The console's commands, and the errors for lines that cannot be understood."""

import pytest

from fps.console.script import run_script
from fps.content.errors import InputError


def test_time_passes_only_in_wait_and_press(arena):
    game = arena().do("hold forward; look 5 5; teleport 9 9; spawn basic 20 20; give smg; god on")
    assert game.state["tick"] == 0
    assert game.do("wait 0.5; press jump").state["tick"] == 31


def test_the_state_has_the_keys_that_outside_scripts_read(arena):
    state = arena(more="time_limit = 240").do("spawn basic 21 7 still; spawn smg 9 5; wait 2").state
    assert set(state) >= {
        *("tick", "level", "status", "time_left", "checksum", "player", "slot", "weapons"),
        *("inventory", "quest", "target", "enemies", "pickups"),
    }
    assert set(state["player"]) >= {
        "pos",
        "yaw",
        "pitch",
        "health",
        "shield",
        "lives",
        "money",
        "xp",
        "effects",
    }
    assert (state["tick"], state["level"], state["time_left"], state["target"]) == (
        120,
        "arena",
        238,
        1,
    )
    basic = {"id": 1, "kind": "basic", "pos": [21, 7, 0], "health": 60, "max_health": 60}
    assert state["enemies"][0].items() >= basic.items()
    assert state["pickups"] == [{"kind": "smg", "pos": [9, 5, 0]}]
    assert (len(state["inventory"]), state["quest"]) == (
        16,
        {"relics": 0, "totem": False, "keys": []},
    )


def test_events_are_printed_once(arena):
    game = arena().do("press fire")
    assert len(game.events("Shot")) == len(game.events("Shot")) == 1


def test_several_spawns_are_spread_round_the_point(arena):
    positions = [
        complex(*enemy["pos"][:2]) for enemy in arena().do("spawn basic 20 20 7 still").enemies
    ]
    assert len(set(positions)) == 7
    assert 0.9 < max(abs(position - (20 + 20j)) for position in positions) < 3


def test_teleport_goes_to_the_floor_and_keeps_clear_of_walls(arena):
    game = arena("@.#", "060").do("teleport 3.95 1")
    assert game.pos == pytest.approx((3.55, 1, 3))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("teleport 3 1", "inside_solid"),
        ("teleport -1 1", "outside_map"),
        ("spawn basic 3 1", "inside_solid"),
        ("spawn smg 99 1", "outside_map"),
        ("set health 101", "out_of_range"),
        ("give health_boost", "health_full"),
        ("continue", "still_playing"),
    ],
)
def test_a_refused_action_changes_nothing_and_gives_a_translated_reason(arena, line, reason):
    game = arena("@#")
    assert game.state == game.do(line).state
    assert game.refusals() == [reason]
    assert game.session.library.text("es")(f"refused.{reason}")


def test_a_death_stops_time_until_continue(arena):
    game = arena().do("set health 0; hold forward; wait 5")
    assert (game.state["status"], game.state["tick"]) == ("dead", 0)
    assert game.do("continue").state["status"] == "playing"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("wiat 1", "Did you mean wait?"),
        ("wait", "SECONDS is missing. Write: wait SECONDS"),
        ("wait 0,5", "a point for decimals"),
        ("wait -1", "from 0"),
        ("wait nan", "'nan'"),
        ("wait 1 2", "one word too many"),
        ("hold fowrard", "Did you mean forward?"),
        ("spawn basic 1 1 5001", "5000"),
        ("spawn dragon 1 1", "Use one of"),
        ("set health 1.5", "whole number"),
        ("level nowhere", "no such level"),
        ('load "a', "quote"),
        ("screenshot a.png", "--window"),
    ],
)
def test_a_line_that_cannot_be_understood_stops_the_script_and_is_named(arena, line, message):
    game = arena()
    with pytest.raises(InputError) as caught:
        run_script(
            game.console, "case.txt", ["# a comment", "", "WAIT 1  # another", line, "wait 1"]
        )
    assert str(caught.value).startswith("case.txt, line 4: ")
    assert message in str(caught.value)
    assert game.state["tick"] == 60


def test_a_hash_starts_a_comment_only_at_the_start_of_a_word(arena, tmp_path):
    arena().do(f'save "{tmp_path}"/bug#7.json # it\'s "odd')
    assert (tmp_path / "bug#7.json").exists()


def test_spawns_stay_on_their_side_of_a_sealed_wall(arena):
    game = arena("..#...\n..#...\n@.#...").do("spawn basic 3 3 40 still")
    assert max(enemy["pos"][0] for enemy in game.enemies) < 4


@pytest.mark.parametrize("mark", ["\u200b", "\ufeff"])
def test_a_pasted_line_runs_despite_its_invisible_characters(arena, mark):
    game = arena().do(f"{mark}wait 1{mark};{mark}expect tick{mark} == 60")
    assert game.session.game.world.state.tick == 60
