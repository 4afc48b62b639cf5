"""The `fps` command, run as a person would."""

import os
import subprocess
import sys

# The same command, in a game that crashes half way through a tick.
CRASHING = """
import fps.cli.main, fps.sim.game as game
def update(world, usual=game.objectives.update):
    world.player.money += 1
    if world.state.tick == 45:
        raise KeyError("boom")
    world.player.money -= 1
    usual(world)
game.objectives.update = update
fps.cli.main.main()
"""


def fps(*arguments, script=None, timeout=120, cwd=None, **env):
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
