"""Gives the device its files. One that has gone bad since it was checked is silent."""

import logging
from collections.abc import Iterable
from pathlib import Path

from fps.content.assets.asset_files import AssetFile
from fps.content.assets.sounds import imported_sounds
from fps.content.errors import InputError

_log = logging.getLogger(__name__)

_MAX_EFFECT_SECONDS = 30.0  # a longer sound is streamed, and not held in memory


def paths(files: Iterable[AssetFile], mono: bool) -> list[Path]:
    found = []
    for file in files:
        try:
            found.append(imported_sounds.playable_path(file, mono))
        except InputError as error:
            _log.warning("%s", error)
    return found


def is_streamed(file: AssetFile) -> bool:
    """The shipped ambience is long: decoding it at once would take a quarter of a second."""
    if file.is_shipped:
        return file.path.suffix != ".wav"
    try:
        return imported_sounds.header(file).seconds > _MAX_EFFECT_SECONDS
    except InputError:
        return False
