"""Runs the game briefly, and lists every module that it loads.

The argument is a working folder, and the list is written to modules.txt in it. The freezer follows
only import statements, so without this list it would miss what compiled code and importlib load.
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
from tools.standalone.launcher import stub_anyio

_SCRIPT = "level 1\nspawn basic 51 9 20\nhold fire\nwait 2\nsave\nload\nreport\nstate\n"


def _run_every_import() -> None:
    """Run every import statement in `fps`, even in functions, such as those that open a window."""
    for path in Path(fps.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            with suppress(ImportError):  # an optional package, or another system's module
                if isinstance(node, ast.Import):
                    for alias in node.names:
                        importlib.import_module(alias.name)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    __import__(node.module, fromlist=[alias.name for alias in node.names])


def main(folder: Path) -> None:
    os.environ["FPS_HOME"] = str(folder / "home")
    sys.modules["fontpkg"] = None  # type: ignore[assignment]  # a build has only the font files
    stub_anyio()
    _run_every_import()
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
