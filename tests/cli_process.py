"""Runs the `fps` command in a process of its own."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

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
    if not env and "forkserver" in multiprocessing.get_all_start_methods():
        return _run_forked(command, script or "", timeout, cwd or Path.cwd(), environment)
    return subprocess.run(
        command,
        input=script,
        capture_output=True,
        text=True,
        env=environment,
        timeout=timeout,
        cwd=cwd,
    )


def _run_forked(command, script, timeout, cwd, environment):
    """Fork from a process that has imported the game already, which saves a second each time."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["fps.cli.main", "fps.cli.commands"])
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "error")]
        for path, text in zip(streams, (script, "", ""), strict=True):
            path.write_text(text, "utf-8")
        process = context.Process(target=_main, args=(command[3:], streams, cwd, environment))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(command, timeout)
        output = (path.read_text("utf-8") for path in streams[1:])
        return subprocess.CompletedProcess(command, process.exitcode, *output)


def _main(arguments, streams, cwd, environment):
    from fps.cli.main import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    for descriptor, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR), descriptor)
    sys.stdin, sys.argv = os.fdopen(0, encoding="utf-8"), ["fps", *arguments]
    main()
