"""The player's mods folder, and the list of the mods in it that are turned on."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from fps.content.errors import InputError
from fps.content.loading.files import find_ignoring_case, is_junk, read_text
from fps.content.mods import layers, manifests
from fps.content.schema.manifest import Manifest, ModId, one_line
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.disk import archives
from fps.storage.disk.folders import home

FORMAT = 1
# Only a zip can be opened. The others are listed so that the player is told to unpack them.
_ARCHIVE_SUFFIXES = ".zip", ".7z", ".rar"
_MAX_REMEMBERED_ZIPS = 1024


class InstalledMod(NamedTuple):
    path: Path
    manifest: Manifest  # with its name filled in
    problem: str = ""  # why it cannot even be opened
    campaigns: frozenset[str] = frozenset()  # the ids of those that it adds

    @property
    def mod_id(self) -> ModId:
        return ModId(self.manifest.name, self.manifest.version)


class _ModList(msgspec.Struct):
    format: int = FORMAT
    enabled: list[str] = []  # names in the folder, later over earlier


def folder() -> Path:
    return home() / "mods"


def create() -> None:
    with suppress(OSError):  # the game can do without it
        folder().mkdir(parents=True, exist_ok=True)


def entries() -> list[Path]:
    """Return the folders and zips in the mods folder, in alphabetical order."""
    try:
        paths = [path for path in folder().iterdir() if not is_junk(path.name)]
        mods = [path for path in paths if path.suffix.lower() in _ARCHIVE_SUFFIXES or path.is_dir()]
    except OSError:
        return []
    return sorted(mods, key=lambda path: path.name.casefold())


def stamp(path: Path) -> tuple[int, ...]:
    """Return what changes when a zip does, or the top of a folder, or its manifest."""
    found: list[int] = []
    with suppress(OSError):
        for file in (path, find_ignoring_case(path, manifests.MANIFEST_NAME)):
            status = file.stat()
            found += status.st_size, status.st_mtime_ns
    return tuple(found)


def installed() -> list[InstalledMod]:
    """Describe each mod. This unpacks no zip."""
    return [
        _describe(path) if path.is_dir() else _describe_zip(path, stamp(path)) for path in entries()
    ]


def read_enabled() -> list[str]:
    """A missing or damaged list means that no mod is on."""
    with suppress(InputError, msgspec.DecodeError, RecursionError):
        stored = msgspec.json.decode(read_text(_list_path(), MAX_CONFIG_BYTES), type=_ModList)
        return list(dict.fromkeys(stored.enabled))
    return []


def write_enabled(names: list[str]) -> None:
    """A name that is not Unicode cannot be stored, so that mod is on for this run alone."""
    storable = [name for name in names if name == name.encode(errors="replace").decode()]
    data = msgspec.json.format(msgspec.json.encode(_ModList(enabled=storable)), indent=1)
    archives.write(_list_path(), data + b"\n", "list of mods")


def _list_path() -> Path:
    return home() / "mods.json"


@lru_cache(maxsize=_MAX_REMEMBERED_ZIPS)
def _describe_zip(path: Path, _stamp: object) -> InstalledMod:
    return _describe(path)


def _describe(path: Path) -> InstalledMod:
    try:
        mod = InstalledMod(path, layers.peek_manifest(path))
    except InputError as error:
        return InstalledMod(path, Manifest(name=one_line(path.name)), str(error))
    with suppress(InputError):  # the mistake is reported when the mod is turned on
        mod = mod._replace(campaigns=layers.peek_campaigns(path))
    return mod
