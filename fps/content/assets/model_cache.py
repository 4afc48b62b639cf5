"""Keeps each model's arrays on disk, because reading glTF is slow.

An entry is a checksum followed by MessagePack, so nothing is ever unpickled. The cache is only a
shortcut: an entry that cannot be read counts as missing, and one that cannot be written is skipped.
"""

import secrets
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np

from fps.content.assets.model_data import ImportedData, ModelData
from fps.content.paths import cache_root

_CHECKSUM_SIZE = 4  # bytes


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
    try:
        entry = memoryview(_entry_path(key).read_bytes())
        checksum, payload = entry[:_CHECKSUM_SIZE], entry[_CHECKSUM_SIZE:]
        return _decode(payload) if checksum == _checksum(key, payload) else None
    except (OSError, ValueError, TypeError, msgspec.DecodeError):
        return None


def store(key: str, model: ModelData) -> None:
    """Write an entry in one step, so that another process sees all of it or none."""
    path, payload = _entry_path(key), _encode(model)
    temporary = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(_checksum(key, payload) + payload)
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()


def _entry_path(key: str) -> Path:
    return cache_folder() / f"{key}.arrays"


def _checksum(key: str, payload: bytes | memoryview) -> bytes:
    """It covers the key too, so that an entry is not valid under another entry's name."""
    return zlib.crc32(payload, zlib.crc32(key.encode())).to_bytes(_CHECKSUM_SIZE, "little")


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
