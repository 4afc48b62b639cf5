"""Where a standalone build starts: it does what `python` itself would have, then runs `fps`.

No compiled module can load until `launch` has set the paths, and pathlib loads one.
"""

import io
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

_LANGUAGE = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"
_ERROR_ICON = 0x10  # MB_ICONERROR
_LONGEST_ALERT = 1500  # characters


def utf8_environment(encoding: str, variables: Mapping[str, str]) -> dict[str, str] | None:
    """Return what to start again with, if no usable locale has left file names in ASCII."""
    if encoding != "ascii" or variables.get("LC_ALL") == "C.UTF-8":
        return None
    language = next(filter(None, map(variables.get, _LANGUAGE)), "C")
    return {**variables, "LC_ALL": "C.UTF-8", "LANGUAGE": language}


def mac_language(variables: Mapping[str, str]) -> dict[str, str]:
    """Return the variable that names the system's language, since the Finder sets none."""
    import plistlib
    from pathlib import Path

    if not any(map(variables.get, _LANGUAGE)):
        with suppress(OSError, ValueError, LookupError):
            preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
            return {"LANGUAGE": preferences["AppleLanguages"][0]}
    return {}


def without_console(game: Callable[[], None], alert: Callable[[str], object]) -> None:
    """Run a program that has no streams, and show its last words if it fails."""
    said = io.StringIO()
    sys.stdin, sys.stdout, sys.stderr = io.TextIOWrapper(io.BytesIO()), io.StringIO(), said
    try:
        game()
    except SystemExit as end:
        if end.code:
            alert(said.getvalue()[-_LONGEST_ALERT:])
        raise
    except Exception:
        import traceback

        alert(traceback.format_exc()[-_LONGEST_ALERT:])
        sys.exit(1)


def _message_box(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Ceniza", _ERROR_ICON)


def _game() -> None:
    from fps.cli.main import main

    main()


def launch() -> None:
    # Libraries are sought beside these, which are wrong after a link or a search of the PATH.
    program = os.path.realpath(sys.executable)
    folder = os.path.split(program)[0]
    sys.executable, sys.path[:] = program, [folder]
    vars(sys)["_stdlib_dir"] = f"{folder}{os.sep}data"  # frozen modules' `__file__` is in it
    if variables := utf8_environment(sys.getfilesystemencoding(), os.environ):
        os.execve(program, [program, *sys.argv[1:]], variables)
    if sys.platform == "darwin":
        os.environ.update(mac_language(os.environ))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding == "ascii":
            stream.reconfigure(encoding="utf-8")
    if sys.stderr is None:
        without_console(_game, _message_box)
    else:
        _game()


if __name__ == "__main__":
    launch()
