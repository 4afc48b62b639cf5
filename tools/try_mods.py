"""Smoke-test mods and the testers' commands in an installed game: `python -m tools.try_mods FPS`.

FPS is the path of an `fps` that was installed from a wheel. `try_build` does the same to a build.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from tests.window_driver import x_server

_EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
_MOD = "--config", "lagoon.zip"
_LOOK_AT_A_CRAB = """level lagoon
save before
spawn crab 17 9 still
give harpoon
press slot4
wait 1
press fire
screenshot crab.png
save after
"""

Run = Callable[..., subprocess.CompletedProcess[str]]


def check(passed: object, description: str) -> None:
    print(f"{'ok' if passed else 'FAILED':7}{description}", flush=True)
    if not passed:
        sys.exit(1)


def check_mods(run: Run, folder: Path) -> None:
    """`run` runs the game with some arguments, in `folder`, with no encoder on its PATH."""
    shutil.copytree(_EXAMPLES, folder / "examples")
    check(run("pack", "examples/lagoon", "lagoon.zip").returncode == 0, "it packs the example mod")
    won = run("bot", "lagoon", *_MOD, "--record", "lagoon.replay").stdout
    check(json.loads(won)["status"] == "won", "the bot wins the mod's campaign, from the zip")
    (folder / "crab.fps").write_text(_LOOK_AT_A_CRAB, encoding="utf-8")
    run("script", "crab.fps", "--offscreen", *_MOD)
    check((folder / "crab.png").is_file(), "it draws the mod's models")
    difference = run("diff", "before", "after", *_MOD)
    check(difference.returncode == 1 and "harpoon" in difference.stdout, "fps diff names a weapon")
    run("replay", "lagoon.replay", "--from", "3", "--to", "5", "--out", "part.replay", *_MOD)
    tested = run("test", "examples/tests", "part.replay", "--junit", "junit.xml", *_MOD)
    has_junit = (folder / "junit.xml").is_file()
    check(tested.returncode == 0 and has_junit, "fps test passes the examples and a cut recording")
    filmed = run("replay", "part.replay", "--video", "part.mp4", "--size", "640x360", *_MOD)
    if filmed.returncode == 0:
        check((folder / "part.mp4").stat().st_size, "it renders a video")
    else:
        explains = "ffmpeg" in filmed.stderr or "fps[video]" in filmed.stderr
        check(explains and "Traceback" not in filmed.stderr, "it says how to add a video encoder")


def main() -> None:
    program = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as name, x_server(Path(name)) as display:
        env = {"FPS_HOME": name, "DISPLAY": display.name, "PATH": os.devnull}

        def run(*arguments: str) -> subprocess.CompletedProcess[str]:
            command = [program, *arguments]
            result = subprocess.run(command, env=env, cwd=name, capture_output=True, text=True)
            print(result.stderr if result.returncode else "", end="")
            return result

        check_mods(run, Path(name))


if __name__ == "__main__":
    main()
