# /// script
# requires-python = "==3.11.*"
# dependencies = ["bpy>=4.5,<4.6", "numpy<2"]
# ///
"""Rebuild models/*.glb, all or those named: uv run tools/build_models.py [NAME...]"""

import argparse
import contextlib
import importlib
import io
import pkgutil
from collections.abc import Callable
from pathlib import Path

import bpy  # noqa: F401 (mathutils can be imported only after bpy)
import modelling
from modelling.toolkit.export import export_glb
from modelling.toolkit.rig import Model

MODELS_FOLDER = Path(__file__).resolve().parent.parent / "models"


def find_builders() -> dict[str, Callable[[], Model]]:
    """Gather the `MODELS` dict, of file stem to function, from each module that has one."""
    builders = {}
    for found in pkgutil.walk_packages(modelling.__path__, "modelling."):
        builders |= getattr(importlib.import_module(found.name), "MODELS", {})
    return builders


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--out", type=Path, default=MODELS_FOLDER, help="folder to write to")
    arguments = parser.parse_args()
    builders = find_builders()
    if unknown := sorted(set(arguments.names) - set(builders)):
        parser.error(f"no model {', '.join(unknown)}; there are: {', '.join(sorted(builders))}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or sorted(builders):
        model = builders[name]()
        with contextlib.redirect_stdout(io.StringIO()):
            triangles = export_glb(name, model, arguments.out / f"{name}.glb")
        print(f"{name}: {triangles} triangles")


if __name__ == "__main__":
    main()
