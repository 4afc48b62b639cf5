"""Loads a glTF model as arrays: from the disk cache if it is there, or else with panda3d-gltf."""

import hashlib
from pathlib import Path

from fps.content.assets import model_cache
from fps.content.assets.model_data import ModelData

# Raise this whenever `gltf_reader` returns something else, or old cache entries would be used.
EXTRACTION_VERSION = 1


def load_model_data(path: Path) -> ModelData:
    """Return a file's arrays. The cache knows a file by its bytes, so it must be self-contained."""
    key = _cache_key(path)
    model = model_cache.load(key)
    if model is None:
        from fps.content.assets.gltf_reader import read_gltf  # a warm start is spared this import

        model = read_gltf(path)
        if _cache_key(path) == key:  # the file was not replaced while it was being read
            model_cache.store(key, model)
    return model


def _cache_key(path: Path) -> str:
    """BLAKE2 is quick even without OpenSSL, which a standalone build leaves out."""
    digest = hashlib.blake2b(path.read_bytes(), digest_size=20).hexdigest()
    return f"{digest}-v{EXTRACTION_VERSION}"
