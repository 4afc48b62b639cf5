"""The keys for rewinding and for bug reports."""

import zipfile


def test_without_dev_the_console_and_rewind_keys_do_nothing(arena, screen):
    game = arena().do("wait 1")
    shown = screen(game).keys("`", "backspace")
    assert (shown.screen_stack.top, game.state["tick"]) == (None, 60)


def test_the_rewind_key_goes_back_from_a_death(start_dev_game):
    game, shown = start_dev_game()
    game.do("wait 0.5; set health 0; wait 1.5")
    assert shown.screen_stack.top
    shown.inputs.dev_tools.press("backspace")
    shown.inputs.dev_tools.update(0.1)
    assert (game.state["status"], shown.screen_stack.top, 0 < game.state["tick"] < 15) == (
        "playing",
        None,
        True,
    )


def test_f8_writes_one_report_with_everything_and_says_where(arena, screen, home):
    shown = screen(arena().do("press fire"))
    shown.pixels()
    shown.keys("escape", "f8")
    (report,) = (home / "reports").iterdir()
    assert report.name in "".join(shown.words())
    with zipfile.ZipFile(report) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    markers = {
        "screenshot.png": b"PNG",
        "save.json": b"arena",
        "state.json": b"checksum",
        "recording.replay": b"\x1f\x8b",
        "log.txt": b"Shot",
        "settings.toml": b'quality = "medium"',
        "versions.json": b"panda3d",
        "graphics.json": b"renderer",
    }
    assert {name: markers[name] in data for name, data in files.items()} == dict.fromkeys(
        markers, True
    )
