"""The in-game console: editing, completion, help and history."""

import pytest

from fps.console.commands import COMMANDS
from fps.console.completion import completions
from fps.console.console import Console


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("re", ["record", "release", "reload", "report", "rewind"]),
        ("spawn SO", ["soldier"]),
        ("hold wing_f", ["wing_fire", "wing_forward"]),
        ("set aim ", ["assist", "full", "off"]),
        ("level sh", ["shore"]),
        ("load m", ['"my game"']),
        ("teleport 3 ", []),
        ("nonsense a", []),
        ('load "a', []),
    ],
)
def test_completion_offers_what_the_command_would_take(arena, line, offers):
    assert completions(arena().do('save "my game"').console, line) == offers


def test_help_explains_every_command_or_one(arena):
    printed = []
    console = Console(arena().session, print, printed.append)
    console.run("help")
    console.run("help god")
    assert [line.split()[0] for line in printed[0].splitlines()] == list(COMMANDS)
    assert printed[1] == "god on|off\ttake no damage"


def test_the_console_completes_edits_runs_and_remembers_between_runs(start_dev_game):
    game, shown = start_dev_game()
    shown.keys("`").type("giv").keys("tab").type("shotgxn").keys("arrow_left").type("\bu")
    shown.keys("enter").type("give shotgn").keys("enter")
    assert (game.state["weapons"][2]["id"], shown.presenter.is_paused) == ("shotgun", True)
    assert any("Did you mean shotgun?" in text for text in shown.words())
    shown.type("look 90 0").keys("enter").type("save").keys("enter", "f9")
    assert (shown.inputs.controls.yaw, len(shown.screen_stack.screens)) == (90, 1)
    assert shown.keys("`").screen_stack.top is None
    game, shown = start_dev_game()
    shown.keys("`", *["arrow_up"] * 4, "enter")
    assert game.state["weapons"][2]["id"] == "shotgun"


def test_the_console_cannot_leave_the_player_in_the_titles_backdrop(start_dev_game):
    game, shown = start_dev_game()
    game.do("screen title; screen pause")
    assert type(shown.keys("escape").screen_stack.top).__name__ == "TitleScreen"
