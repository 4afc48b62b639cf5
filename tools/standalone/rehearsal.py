"""Plays a little, and writes down each module that this loads. Its argument is a folder to use.

The freezer reads only import statements, so it misses what compiled code and importlib load.
"""

import ast
import importlib
import os
import sys
from contextlib import suppress
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

import fps
from fps.cli.main import app

_SCRIPT = "level 1\nspawn basic 51 9 20\nhold fire\nwait 2\nsave\nload\nreport\nstate\n"


def _import_all_that_is_named() -> None:
    """Also what a function imports only when it runs, as those that open the window do."""
    for path in Path(fps.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            with suppress(ImportError):  # matplotlib, or another system's
                if isinstance(node, ast.Import):
                    for alias in node.names:
                        importlib.import_module(alias.name)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    __import__(node.module, fromlist=[alias.name for alias in node.names])


def main(folder: Path) -> None:
    os.environ["FPS_HOME"] = str(folder / "home")
    sys.modules["fontpkg"] = None  # type: ignore[assignment]  # a build has only the font files
    _import_all_that_is_named()
    load_prc_file_data("", "audio-library-name null")
    ShowBase(windowType="none")
    script = folder / "script.txt"
    script.write_text(_SCRIPT, encoding="utf-8")
    for command in (["--help"], ["script", str(script)], ["config", str(folder / "config")]):
        if app(command, standalone_mode=False):
            sys.exit(f"`fps {command[0]}` failed.")
    names = (name for name, module in sys.modules.items() if getattr(module, "__file__", None))
    (folder / "modules.txt").write_text("\n".join(names), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
