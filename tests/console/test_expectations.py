"""`expect`, `until` and strict scripts."""

import pytest

from fps.console.completion import completions
from fps.console.script import ScriptFailedError, run_script

REFUSALS = "events[?type == 'Refused']"


def failure(game, lines, strict=False):
    """Return the message with which a script fails, or None."""
    try:
        run_script(game.console, "case.fps", lines.split("; "), strict)
    except ScriptFailedError as error:
        return str(error)
    return None


def test_a_false_expect_stops_the_script_and_names_its_line_and_what_it_got(arena):
    game = arena()
    message = failure(game, "set health 40; expect player.health >= 50; wait 1")
    assert message == "case.fps, line 2: expected player.health >= 50, but got 40 at tick 0 (0:00)"
    assert game.state["tick"] == 0


def test_expect_changes_nothing_and_leaves_the_events(arena):
    game = arena().do("press fire")
    before = game.state, len(game.session.timeline.recording.entries)
    game.do('expect length(keys(@)) > 20; expect events[0].type == "Shot"')
    assert (game.state, len(game.session.timeline.recording.entries)) == before
    assert game.events("Shot")
    game.do("expect events == []")


def test_until_stops_at_the_first_true_tick(arena):
    assert arena().do("until tick == 0 within 1").state["tick"] == 0
    assert arena().do("until tick >= 17 WITHIN 1 # or so").state["tick"] == 17
    assert arena().do("until tick == 60 within 1").state["tick"] == 60


def test_until_fails_once_its_time_is_up(arena):
    assert "within 0.5 s, but got 30 at tick 30" in failure(arena(), "until tick > 30 within 0.5")


def test_until_does_not_wait_in_a_game_that_has_ended(arena):
    message = failure(arena(), "set time_left 0.5; until kills > 0 within 86400")
    assert "Time stopped after 0.5 s, as the status is dead" in message


def test_a_query_is_completed_by_its_keys(arena):
    assert completions(arena().console, "until player.he") == ["player.health"]


@pytest.mark.parametrize(
    ("lines", "failing_line"),
    [
        ("wait 0.1; drop shotgun; wait 0.1", 2),
        (f"drop shotgun; expect length({REFUSALS}) == 1", None),
        (f"drop shotgun; drop shotgun; until {REFUSALS} != [] within 1", None),
        ("drop shotgun; continue; expect contains(events[].type, 'Refused') == true", None),
        ('drop shotgun; expect events[-1].reason == "not_carried"; events', None),
        ("drop shotgun; expect length(events) == 1", 1),
        ("drop shotgun; continue; expect length(events[?reason == 'not_carried']) == 1", 2),
        (f"drop shotgun; events; expect {REFUSALS} == []", 1),
        (f"expect {REFUSALS} == []; drop shotgun", 2),
    ],
)
def test_a_strict_script_fails_at_a_refusal_that_nothing_asks_about(arena, lines, failing_line):
    message = failure(arena(), lines, strict=True)
    if failing_line:
        assert message.startswith(f"case.fps, line {failing_line}: the game refused this")
    else:
        assert message is None
    assert failure(arena(), lines) is None


def test_a_text_that_can_never_match_gets_a_warning_and_still_passes(arena):
    game, warnings = arena(), []
    game.console.warn = warnings.append
    for line, advice in {
        "length(events[?type == 'Damage' && kind == 'hound']) == 0": "Ember Hound is `fast`",
        "length(enemies[?id == '68']) == 0": "Write `68`",
        "contains(events[].reason, 'dash_rechargin') == false": "Did you mean dash_recharging?",
        'projectiles[0].weapon != "pistl"': "Did you mean pistol?",
        "length(events[?'nothing' == item]) == 0": "no item is called 'nothing'",
    }.items():
        assert failure(game, f"expect {line}") is None
        assert advice in warnings.pop()
    game.do("expect length(events[?kind == 'fast' || kind == 'meteor' || name == '1']) == 0")
    game.do("""expect movers[?kind == 'door'].name | [0] != "gate" """)
    assert warnings == []
