"""The real window watches the config folder."""

import signal

from tests.window_driver import TIMEOUT, WindowDriver


def test_a_saved_level_reaches_the_window_and_the_watcher_does_not_delay_the_exit(
    display, home, tmp_path
):
    level = tmp_path / "yard.toml"
    level.write_text('goal = "none"\nfloor = ".@."\n')
    game = WindowDriver(display, home, "--level", level)
    try:
        level.write_text('goal = "none"\nfloor = ".@."\ntime_limit = 999\n')
        game.wait_for_state(lambda state: state["time_left"])
        game.process.send_signal(signal.SIGTERM)
        assert game.process.wait(TIMEOUT) == 0
    finally:
        errors = game.close()
    assert "Traceback" not in errors
