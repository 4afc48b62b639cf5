"""Runs the `fps` command in a process of its own."""

import os
import subprocess
import sys

# For `python -c`: the `fps` command, patched to crash half way through tick 45.
CRASHING_GAME = """
import fps.cli.main, fps.sim.game as game
def update(world, original=game.level_end.update):
    world.player.money += 1
    if world.state.tick == 45:
        raise KeyError("boom")
    world.player.money -= 1
    original(world)
game.level_end.update = update
fps.cli.main.main()
"""


def run_fps(*arguments, script=None, timeout=120, cwd=None, **env):
    """`script` is the standard input. Other keywords set environment variables; None unsets."""
    command = [sys.executable, "-m", "fps", *map(str, arguments)]
    environment = {key: value for key, value in (os.environ | env).items() if value is not None}
    return subprocess.run(
        command,
        input=script,
        capture_output=True,
        text=True,
        env=environment,
        timeout=timeout,
        cwd=cwd,
    )
