"""Loads and checks the models of config folders."""

import filecmp
from contextlib import suppress
from functools import lru_cache

from fps.content.assets import asset_files, model_cache
from fps.content.assets.asset_files import AssetFile
from fps.content.assets.file_cache import cache_by_file
from fps.content.assets.importing.limits import BadModelError
from fps.content.assets.importing.source import read_source
from fps.content.assets.model_data import ImportedData
from fps.content.errors import InputError

# Raise this whenever `importing` returns something else, or old cache entries would be used.
IMPORT_VERSION = 1


def check(file: AssetFile) -> None:
    """Raise `InputError` if a model cannot be loaded."""
    if original_of(file) is None:
        load_imported(file)


@cache_by_file
def load_imported(file: AssetFile) -> ImportedData:
    """If a later version of the file is broken, a game goes on with the one that is cached."""
    try:
        return _read(file)
    except BadModelError as error:
        raise InputError(file.path, error.problem, error.cure) from None


@lru_cache(maxsize=1024)
def original_of(file: AssetFile) -> AssetFile | None:
    """Return the shipped model that a file is, or of which it is an unchanged copy."""
    if file.is_shipped:
        return file
    for shipped in asset_files.shipped().models.values():
        with suppress(OSError):
            if shipped.stamp[0] == file.stamp[0] and filecmp.cmp(shipped.path, file.path, False):
                return shipped
    return None


def _read(file: AssetFile) -> ImportedData:
    source = read_source(file.path, file.root)
    key = f"{source.digest}-imported-v{IMPORT_VERSION}"
    model = model_cache.load(key)
    if not isinstance(model, ImportedData):
        from fps.content.assets.importing.importer import import_gltf  # slow, and seldom needed

        model = import_gltf(source)
        model_cache.store(key, model)
    return model
