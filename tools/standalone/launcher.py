"""The entry point of a standalone build. It does Python's own start-up work, then runs `fps`.

No compiled module can load until `launch` has set the paths. pathlib loads one, so it must not be
imported at the top of this file.
"""

import io
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"
_ERROR_ICON = 0x10  # MB_ICONERROR
_MAX_ALERT_LENGTH = 1500  # characters


def utf8_environment(encoding: str, variables: Mapping[str, str]) -> dict[str, str] | None:
    """Return the environment to restart with, if a missing locale has made file names ASCII."""
    if encoding != "ascii" or variables.get("LC_ALL") == "C.UTF-8":
        return None
    language = next(filter(None, map(variables.get, _LANGUAGE_VARIABLES)), "C")
    return {**variables, "LC_ALL": "C.UTF-8", "LANGUAGE": language}


def mac_language_environment(variables: Mapping[str, str]) -> dict[str, str]:
    """Return a LANGUAGE variable for the system's language, because the Finder sets none."""
    import plistlib
    from pathlib import Path

    if not any(map(variables.get, _LANGUAGE_VARIABLES)):
        with suppress(OSError, ValueError, LookupError):
            preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
            return {"LANGUAGE": preferences["AppleLanguages"][0]}
    return {}


def run_without_console(game: Callable[[], None], alert: Callable[[str], object]) -> None:
    """Run the game with no standard streams. If it fails, alert the user with its last errors."""
    errors = io.StringIO()
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    sys.stdout = io.StringIO()
    sys.stderr = errors
    try:
        game()
    except SystemExit as exit_request:
        if exit_request.code:
            alert(errors.getvalue()[-_MAX_ALERT_LENGTH:])
        raise
    except Exception:
        import traceback

        alert(traceback.format_exc()[-_MAX_ALERT_LENGTH:])
        sys.exit(1)


def _show_message_box(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Ceniza", _ERROR_ICON)


def stub_anyio() -> None:
    """watchfiles imports anyio for async functions that the game never calls.

    A frozen anyio would load all of itself at once, and with it OpenSSL, which a build lacks.
    """
    sys.modules["anyio"] = type(sys)("anyio")


def _run_game() -> None:
    stub_anyio()
    from fps.cli.main import main

    main()


def launch() -> None:
    # Libraries are found through sys.executable and sys.path. Both are wrong if the program was
    # started through a symbolic link or found on the PATH.
    program = os.path.realpath(sys.executable)
    folder = os.path.split(program)[0]
    sys.executable = program
    sys.path[:] = [folder]
    vars(sys)["_stdlib_dir"] = f"{folder}{os.sep}data"  # frozen modules' `__file__` is in it
    if variables := utf8_environment(sys.getfilesystemencoding(), os.environ):
        os.execve(program, [program, *sys.argv[1:]], variables)
    if sys.platform == "darwin":
        os.environ.update(mac_language_environment(os.environ))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding == "ascii":
            stream.reconfigure(encoding="utf-8")
    if sys.stderr is None:
        run_without_console(_run_game, _show_message_box)
    else:
        _run_game()


if __name__ == "__main__":
    launch()
