"""Remembers what was made from an asset, until the file changes."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TypeVar

from fps.content.assets.asset_files import AssetFile

T = TypeVar("T")


def cache_by_file(make: Callable[[AssetFile], T]) -> Callable[[AssetFile], T]:
    """Like `functools.cache`, but a file that is saved again and again has only one entry."""
    latest: dict[Path, tuple[AssetFile, T]] = {}

    @wraps(make)
    def cached(file: AssetFile) -> T:
        if file.path not in latest or latest[file.path][0] != file:
            latest[file.path] = file, make(file)
        return latest[file.path][1]

    return cached
