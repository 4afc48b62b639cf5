"""Sets Ceniza up and runs it, on a machine that has only Python.

    python run.py [ARGUMENTS]          play; the arguments are those of `fps`
    python run.py test [ARGUMENTS]     run the tests; the arguments are those of pytest
    python run.py lint                 run ruff, mypy and the import rules
    python run.py build [PLATFORM...]  make standalone builds in dist/

The work is done by uv, at the versions in uv.lock. If uv is not on the path it is installed into
.uv/ beside this file. Nothing is installed anywhere else but .venv/ and uv's own cache.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LINT = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-logo"])
_APART = ["--isolated", "--no-dev", "--group=build", "--no-compile-bytecode"]  # leaves .venv alone
BUILD = [*_APART, "python", "-m", "tools.build_apps"]


def find_uv() -> str:
    home = ROOT / ".uv"
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    found = shutil.which("uv", path=str(programs)) or shutil.which("uv")
    if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
        return found
    print("Setting up. This happens once, and needs the internet.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(home)], stdout=sys.stderr):
        sys.exit("Python's venv module is missing. On Debian or Ubuntu, install python3-venv.")
    pip = [str(programs / "python"), "-m", "pip", "install", "--quiet", "uv"]
    if subprocess.call(pip, stdout=sys.stderr):
        sys.exit("uv could not be installed. Check the connection and try again.")
    return str(programs / "uv")


def main(arguments: list[str]) -> int:
    run = [find_uv(), "run", "--project", str(ROOT), "--frozen"]
    if arguments[:1] == ["test"]:
        return subprocess.call([*run, "pytest", "--numprocesses=2", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        return max(subprocess.call([*run, *check], cwd=ROOT) for check in LINT)
    if arguments[:1] == ["build"]:
        return subprocess.call([*run, *BUILD, *arguments[1:]], cwd=ROOT)
    extras = ["--extra", "balance"] if "balance" in arguments else []
    return subprocess.call([*run, "--no-dev", *extras, "fps", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
