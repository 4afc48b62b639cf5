"""What models/ and sounds/ hold, for code that has no window."""

import json
import re
import struct
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from fps.content.files import MODELS, SOUNDS
from fps.core.geometry import Floats

_COMPONENTS = {5121: "u1", 5123: "<u2", 5125: "<u4", 5126: "<f4"}  # glTF's codes


@cache
def model_names() -> list[str]:
    return sorted(path.stem for path in MODELS.glob("*.glb"))


@cache
def sound_files() -> dict[str, list[Path]]:
    """Return each sound's variants: `step_1.wav` and `step_2.wav` are both `step`."""
    files: dict[str, list[Path]] = {}
    for path in sorted([*SOUNDS.glob("*.wav"), *SOUNDS.glob("*.ogg")]):
        files.setdefault(re.sub(r"_\d+$", "", path.stem), []).append(path)
    return files


def weapon_models() -> list[str]:
    return [name.removesuffix("_item") for name in model_names() if name.endswith("_item")]


def sound_sets(suffix: str) -> list[str]:
    """Return the sets that have a sound of this ending: `smg` for `smg_shot`."""
    return [name.removesuffix(suffix) for name in sound_files() if name.endswith(suffix)]


@cache
def music_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((SOUNDS / "music").glob("*.ogg"))}


@cache
def model_triangles(name: str) -> Floats:
    """Return a still model's (triangle, corner, xyz), so that shots can hit what is drawn.

    panda3d-gltf would bring `direct` into the simulation, so the positions are read here.
    """
    raw = (MODELS / f"{name}.glb").read_bytes()
    (length,) = struct.unpack_from("<I", raw, 12)
    tree, binary = json.loads(raw[20 : 20 + length]), raw[28 + length :]

    def column(index: int, width: int) -> Any:
        accessor = tree["accessors"][index]
        start = tree["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        kind = _COMPONENTS[accessor["componentType"]]
        return np.frombuffer(binary, kind, accessor["count"] * width, start)

    corners = [
        column(part["attributes"]["POSITION"], 3).reshape(-1, 3)[column(part["indices"], 1)]
        for mesh in tree["meshes"]
        for part in mesh["primitives"]
    ]
    x, up, south = np.concatenate(corners).T
    return np.column_stack([x, -south, up]).astype(np.float64).reshape(-1, 3, 3)
