# /// script
# requires-python = "==3.11.*"
# dependencies = ["bpy>=4.5,<4.6", "numpy<2"]
# ///
"""Rebuild the example mod's models: uv run tools/build_example_models.py

They are exported with Blender's default settings, as a designer's would be.
"""

import argparse
import contextlib
import io
import tempfile
from pathlib import Path

import bpy
from modelling.examples import crab, harpoon

FOLDER = Path(__file__).resolve().parent.parent / "examples" / "lagoon" / "models"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write to")
    folder = parser.parse_args().out.absolute()
    folder.mkdir(parents=True, exist_ok=True)
    for name, build in {"crab": crab.build, "harpoon": harpoon.build}.items():
        path = folder / f"{name}.glb"
        with tempfile.TemporaryDirectory() as images, contextlib.redirect_stdout(io.StringIO()):
            bpy.ops.wm.read_factory_settings(use_empty=True)
            build(Path(images))
            bpy.ops.export_scene.gltf(filepath=str(path))
        print(f"{name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
