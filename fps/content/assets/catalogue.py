"""Lists the models, sounds and music that are in use. It needs no window."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np

from fps.content.assets import asset_files
from fps.content.assets.asset_files import COMBAT_LAYER, AssetFile
from fps.content.assets.fitting.placement import fitted_triangles
from fps.content.assets.fitting.refs import AnyModel, ModelRef, as_ref
from fps.content.assets.models import load_model_data
from fps.core.geometry import Floats


def model_names() -> list[str]:
    return sorted(asset_files.current().models)


def sound_files() -> dict[str, list[AssetFile]]:
    """Return each sound's variants."""
    return asset_files.current().sounds


def weapon_models() -> list[str]:
    """Return a folder's models, and the game's that have a version without hands, `NAME_item`."""
    files = asset_files.current().models
    return [name for name in sorted(files) if f"{name}_item" in files or not files[name].is_shipped]


def music_files() -> dict[str, Path]:
    return {name: file.path for name, file in asset_files.current().music.items()}


def track_layers(name: str) -> list[AssetFile]:
    """Return a track's file, and then its combat layer's if it has one."""
    music = asset_files.current().music
    return [music[layer] for layer in (name, name + COMBAT_LAYER) if layer in music]


def model_triangles(model: AnyModel) -> Floats:
    """Return a model at rest as (triangle, corner, xyz), so that shots can hit what is drawn."""
    return _triangles(as_ref(model))


@cache
def model_checksum(model: ModelRef) -> int:
    """Return a number that changes with a model's shape."""
    return zlib.crc32(_triangles(model).tobytes())


@cache
def _triangles(ref: ModelRef) -> Floats:
    if ref.is_imported:
        return fitted_triangles(ref)
    model = load_model_data(ref.file.path)
    return model.positions[model.indices].astype(np.float64).reshape(-1, 3, 3)
