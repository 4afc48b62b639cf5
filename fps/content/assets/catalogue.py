"""Lists the files in models/ and sounds/. It needs no window."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from fps.content.assets.models import load_model_data
from fps.content.paths import MODELS, SOUNDS
from fps.core.geometry import Floats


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
    """Return the models that have a version without hands, `NAME_item`."""
    return [name.removesuffix("_item") for name in model_names() if name.endswith("_item")]


def sound_sets(suffix: str) -> list[str]:
    """Return the sound sets that have a sound with this suffix: `smg` for `smg_shot`."""
    return [name.removesuffix(suffix) for name in sound_files() if name.endswith(suffix)]


@cache
def music_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((SOUNDS / "music").glob("*.ogg"))}


@cache
def model_triangles(name: str) -> Floats:
    """Return a model at rest as (triangle, corner, xyz), so that shots can hit what is drawn."""
    model = load_model_data(MODELS / f"{name}.glb")
    return model.positions[model.indices].astype(np.float64).reshape(-1, 3, 3)
