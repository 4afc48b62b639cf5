"""Sets up Ceniza and runs it. The machine needs only Python.

    python run.py [ARGUMENTS]          play; the arguments are those of `fps`
    python run.py test [ARGUMENTS]     run the tests; the arguments are those of pytest
    python run.py lint                 check the code's style, types, structure and exact maths
    python run.py build [PLATFORM...]  make standalone builds in dist/

uv does the work, using the versions in uv.lock. If uv is not on the path, it is installed into .uv/
beside this file. The only other places that are written to are .venv/ and uv's own cache.

This file must run on Python 3.6, so that it can tell the user that their Python is too old. Type
annotations that need a newer Python are therefore in quotes.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

ROOT: Path = Path(__file__).resolve().parent  # Python 2 stops here: use `python3 run.py`.
LINT = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["python", "-m", "tools.check_exact"],
    ["python", "-m", "tools.check_structure"],
)
# A build runs in a temporary environment, so that it does not change .venv.
_BUILD_ENVIRONMENT = ["--isolated", "--no-dev", "--group=build", "--no-compile-bytecode"]
BUILD = [*_BUILD_ENVIRONMENT, "python", "-m", "tools.build_apps"]

# What the libraries in uv.lock have wheels for. tests/test_run.py checks these against it.
OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 14)
OLDEST_FREE_THREADED = (3, 14)
OLDEST_GLIBC = (2, 27)
OLDEST_MACOS = {"x86_64": (11, 0), "arm64": (12, 0)}
_PROCESSOR_ALIASES = {"amd64": "x86_64", "aarch64": "arm64"}
_MACOS_COMPAT_VERSION = (10, 16)  # what macOS 11 and later report to an older Python
_OLDEST_PYTHON_FOR_UV = (3, 8)
_SUPPORTED_VERSIONS = "{}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
# Makes `uv sync` check, without installing anything, that every library has a wheel.
_CHECK_WHEELS = ["--frozen", "--no-dev", "--dry-run", "--no-build", "--no-install-project"]


class Host(NamedTuple):
    system: str
    release: "tuple[int, ...]"  # of glibc or macOS; empty with another C library or system
    processor: str
    implementation: str
    version: "tuple[int, ...]"
    bits: int
    free_threaded: bool


def detect_host() -> Host:
    system = platform.system()
    processor = platform.machine().lower()
    release = ""
    if system == "Windows":  # use Python's own architecture, because Arm can emulate x86-64
        processor = sysconfig.get_platform().replace("win-", "")
    elif system == "Darwin":
        release = platform.mac_ver()[0]
    elif platform.libc_ver()[0] == "glibc":
        release = platform.libc_ver()[1]
    return Host(
        system,
        tuple(int(number) for number in release.split(".")[:2] if number.isdigit()),
        _PROCESSOR_ALIASES.get(processor, processor),
        platform.python_implementation(),
        tuple(sys.version_info[:2]),
        bits=64 if sys.maxsize > 2**32 else 32,
        free_threaded=bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
    )


def system_problem(host: Host) -> str:
    """Return an error message if this system lacks the wheels, or else an empty string."""
    if host.system == "Windows":
        return ""
    if host.system not in ("Linux", "Darwin"):
        return _no_wheels_message(host.system, "use Windows, macOS or Linux")
    if host.processor not in ("x86_64", "arm64"):
        return _no_wheels_message(
            f"{host.processor} processors", "use a 64-bit system on x86 or Arm"
        )
    if host.system == "Darwin":
        oldest = OLDEST_MACOS[host.processor]
        if host.release and host.release < oldest and host.release != _MACOS_COMPAT_VERSION:
            advice = f"update to macOS {oldest[0]} or later"
            return _no_wheels_message(f"macOS {_format_version(host.release)}", advice)
    elif host.release < OLDEST_GLIBC:
        library = f"glibc {_format_version(host.release)}" if host.release else "musl"
        advice = (
            f"use one with glibc {_format_version(OLDEST_GLIBC)} or later, such as Debian or Ubuntu"
        )
        return _no_wheels_message(f"a Linux with {library}", advice)
    return ""


def python_problem(host: Host) -> str:
    """Return an error message if this Python lacks the wheels, or else an empty string."""
    version = _format_version(host.version)
    wanted = "Python"
    if host.system == "Windows" and host.processor == "arm64":
        what, wanted = "Python for Windows on Arm", "the x86-64 build of Python"
    elif host.implementation != "CPython":
        what, wanted = host.implementation, "CPython"
    elif host.bits != 64:
        what, wanted = "32-bit Python", "64-bit Python"
    elif not OLDEST_PYTHON <= host.version <= NEWEST_PYTHON:
        what = f"Python {version}"
    elif host.free_threaded and host.version < OLDEST_FREE_THREADED:
        what, wanted = f"free-threaded Python {version}", "the usual build of Python"
    else:
        return ""
    return _no_wheels_message(
        what, f"install {wanted} {_SUPPORTED_VERSIONS} from python.org, and run this with it"
    )


def _no_wheels_message(what: str, advice: str) -> str:
    return f"The libraries that Ceniza needs have no wheels for {what}: {advice}."


def _format_version(version: "tuple[int, ...]") -> str:
    return ".".join(map(str, version))


def _succeeds(command: "list[str]") -> bool:
    return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0


def find_uv(host: Host) -> str:
    """Return the path of uv, after installing it into .uv/ if there is none."""
    home = ROOT / ".uv"
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    found = shutil.which("uv", path=str(programs)) or shutil.which("uv")
    if found and _succeeds([found, "--version"]):
        return found
    if host.version < _OLDEST_PYTHON_FOR_UV:
        sys.exit(python_problem(host))
    problem = system_problem(host)  # if there is one, it matters more than the errors below
    print("Setting up. This happens once, and needs the internet.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(home)], stdout=sys.stderr):
        advice = "Python's venv module is missing. On Debian or Ubuntu, install python3-venv."
        sys.exit(problem or advice)
    pip = [str(programs / "python"), "-m", "pip", "install", "--quiet", "uv"]
    if subprocess.call(pip, stdout=sys.stderr):
        sys.exit(problem or "uv could not be installed. Check the connection and try again.")
    return str(programs / "uv")


def choose_python(uv: str, host: Host) -> "list[str]":
    """Return the uv options that select a Python for which every library has a wheel.

    uv may find or download a different Python from this one, so give up only if that fails too.
    """
    problem = system_problem(host) or python_problem(host)
    if not problem and (ROOT / ".venv").is_dir():
        return []
    choices: list[list[str]] = [[]]
    if not problem:
        choices.append(["--python", sys.executable])
    elif host.system == "Windows":
        choices.append(
            ["--python", f"cpython-{_format_version(NEWEST_PYTHON)}-windows-x86_64-none"]
        )
    elif not system_problem(host):
        too_new = _format_version((NEWEST_PYTHON[0], NEWEST_PYTHON[1] + 1))
        choices.append(["--python", f"cpython>={_format_version(OLDEST_PYTHON)},<{too_new}"])
    for choice in choices:
        if _succeeds([uv, "sync", "--project", str(ROOT), *_CHECK_WHEELS, *choice]):
            return choice
    if problem:
        sys.exit(problem)
    return []  # something else is wrong, and uv will say what


def main(arguments: "list[str]") -> int:
    host = detect_host()
    uv = find_uv(host)
    run = [uv, "run", "--project", str(ROOT), "--frozen", *choose_python(uv, host)]
    if arguments[:1] == ["test"]:
        return subprocess.call(
            [*run, "pytest", "--numprocesses=2", "--dist=worksteal", *arguments[1:]], cwd=ROOT
        )
    if arguments == ["lint"]:
        return max(subprocess.call([*run, *check], cwd=ROOT) for check in LINT)
    if arguments[:1] == ["build"]:
        return subprocess.call([*run, *BUILD, *arguments[1:]], cwd=ROOT)
    extras = ["--extra", "balance"] if "balance" in arguments else []
    if any(argument.partition("=")[0] == "--video" for argument in arguments):
        extras += ["--extra", "video"]
    return subprocess.call([*run, "--no-dev", *extras, "fps", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
