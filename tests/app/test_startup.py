"""The loading screen, and what must not come before it."""

import subprocess
import sys

from tests.window_driver import TIMEOUT, wait_for

# The game, with each stage of its start lasting until a file of its name appears.
SLOW_START = """
import os, pathlib, time, fps.cli.main, fps.app.startup as startup
def begin(self, stage, share_done=0.0, original=startup.Startup.begin):
    original(self, stage, share_done)
    while not pathlib.Path(os.environ["FPS_HOME"], stage).exists():
        time.sleep(0.02)
startup.Startup.begin = begin
fps.cli.main.main()
"""


def bar_length(game):
    red, _, blue = game.pixels()[450:480].transpose(2, 0, 1)
    return ((red > 0.8) & (blue < 0.5)).any(axis=0).sum()


def test_the_window_can_open_before_scipy_the_simulation_or_the_scene_is_imported():
    slow = "{'scipy', 'fps.sim.world', 'fps.view.scene'}"
    code = f"import sys, fps.cli.main, fps.app.startup; print(*{slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"


def test_the_bar_advances_with_the_load_and_closing_the_window_quits_at_once(start_game, home):
    game = start_game(title=True, program=SLOW_START)
    first = wait_for(lambda: bar_length(game))
    (home / "rules").touch()
    wait_for(lambda: bar_length(game) > 2 * first)
    assert game.size() == [800, 600]
    game.wmctrl("-c")
    for stage in ("level", "models", "materials"):
        (home / stage).touch()
    assert (game.process.wait(TIMEOUT), game.close()) == (0, "")
