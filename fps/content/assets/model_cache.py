"""Keeps each model's arrays on disk, because reading glTF is slow.

An entry is MessagePack, so nothing is ever unpickled.
"""

from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np

from fps.content.assets.cache_entries import read_entry, write_entry
from fps.content.assets.model_data import ImportedData, ModelData
from fps.content.paths import cache_root


class _StoredArray(msgspec.Struct):
    dtype: Literal["<f4", "<u2", "<u4", "|u1"]
    shape: list[int]
    data: memoryview


class _StoredModel(msgspec.Struct):
    arrays: dict[str, _StoredArray]  # by their field names in `ModelData`
    bone_names: list[str]
    clip_lengths: dict[str, int]


def cache_folder() -> Path:
    return cache_root() / "models"


def load(key: str) -> ModelData | None:
    """Return None if the entry is missing or damaged."""
    payload = read_entry(_entry_path(key))
    try:
        return _decode(payload) if payload else None
    except (ValueError, TypeError, msgspec.DecodeError):
        return None


def store(key: str, model: ModelData) -> None:
    write_entry(_entry_path(key), _encode(model))


def _entry_path(key: str) -> Path:
    return cache_folder() / f"{key}.arrays"


def _encode(model: ModelData) -> bytes:
    arrays = {
        name: _StoredArray(value.dtype.str, list(value.shape), memoryview(value.tobytes()))
        for name, value in vars(model).items()
        if isinstance(value, np.ndarray)
    }
    return msgspec.msgpack.encode(_StoredModel(arrays, model.bone_names, model.clip_lengths))


def _decode(payload: memoryview) -> ModelData:
    stored = msgspec.msgpack.decode(payload, type=_StoredModel)
    arrays: dict[str, Any] = {
        name: np.frombuffer(array.data, array.dtype).reshape(array.shape).copy()  # to align it
        for name, array in stored.arrays.items()
    }
    kind = ImportedData if "textures" in arrays else ModelData
    return kind(bone_names=stored.bone_names, clip_lengths=stored.clip_lengths, **arrays)
