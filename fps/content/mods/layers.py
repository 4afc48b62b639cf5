"""Opens one layer of the config: a designer's folder, or a mod as a folder or a zip."""

import dataclasses
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from fps.content.errors import InputError, unreadable
from fps.content.loading import bug_report_files, file_kinds
from fps.content.loading.file_kinds import FileKind
from fps.content.loading.files import (
    ASSET_SUBFOLDERS,
    CONFIG_SUBFOLDERS,
    find_ignoring_case,
    is_config_file_name,
    is_junk,
    toml_files,
)
from fps.content.loading.toml import documents
from fps.content.mods import confinement, manifests, zip_cache
from fps.content.mods.manifests import MANIFEST_NAME
from fps.content.paths import CONFIG
from fps.content.schema.manifest import Manifest, ModId
from fps.content.typos import closest_match

_MANIFEST_PLACE, _CAMPAIGNS_PLACE = "mod", "campaigns"
_SUBFOLDERS = *CONFIG_SUBFOLDERS, *ASSET_SUBFOLDERS


@dataclass(frozen=True)
class ConfigLayer:
    source: Path  # the folder or the zip, as the user gave it
    root: Path  # the folder that holds the files. A zip's is in the cache
    files: dict[str, Path]  # by place in config/, such as `weapons` or `levels/shore`
    manifest: Manifest | None = None  # a mod's, with its name filled in; None for a plain folder
    is_zip: bool = False
    is_installed: bool = False  # it is in the player's mods folder

    def __post_init__(self) -> None:
        _open_layers[id(self)] = self

    @property
    def mod_id(self) -> ModId | None:
        return ModId(self.manifest.name, self.manifest.version) if self.manifest else None

    def campaigns(self) -> frozenset[str]:
        """Return the ids of the campaigns whose levels this layer lists."""
        path = self.files.get(_CAMPAIGNS_PLACE)
        return _campaigns_in(documents.read(path)) if path else frozenset()

    def needed_as(self) -> ModId | None:
        """Return what a stored file calls this layer. A plain folder counts for its assets only."""
        folders = (find_ignoring_case(self.root, name) for name in ASSET_SUBFOLDERS)
        if not self.manifest and any(map(Path.is_dir, folders)):
            return ModId(manifests.with_default_name(Manifest(), _folder_name(self.root)).name)
        return self.mod_id


# A library reads its files on first use, so the cache must keep the copy of each zip that one has.
_open_layers: WeakValueDictionary[int, ConfigLayer] = WeakValueDictionary()


def open_layers(source: Path) -> list[ConfigLayer]:
    """Open what --config names. That is one layer, but a report holds as many as its game had.

    A folder is a mod only if it has a manifest. A mistake raises `InputError`.
    """
    is_zip = not source.is_dir()
    if is_zip and not _may_be_zip(source):
        cure = "Give the folder that holds your weapons.toml or other changed files, or its zip."
        with file_kinds.expect_kind(source, FileKind.CONFIG_FOLDER):
            raise InputError(source, "there is no such folder", cure)
    folder = _unpacked(source) if is_zip else source
    if roots := bug_report_files.find_layer_folders(folder):
        confinement.check_contents(folder, _entries(folder))
        return [_open_root(source, root, is_zip, as_mod=False) for root in roots]
    if is_zip:
        return [_open_mod_folder(source, folder)]
    return [_open_root(source, _find_root(folder, as_mod=False), is_zip, as_mod=False)]


def open_mod(source: Path) -> ConfigLayer:
    """Open a player's installed folder or zip, which is a mod even if it has no manifest."""
    _check_present(source)
    folder = source if source.is_dir() else _unpacked(source)
    return dataclasses.replace(_open_mod_folder(source, folder), is_installed=True)


def peek_manifest(source: Path) -> Manifest:
    """Return a mod's manifest with its name filled in, without unpacking it."""
    if source.is_dir():
        return open_mod(source).manifest or Manifest()
    _check_present(source)
    return manifests.read_from_zip(source)


def peek_campaigns(source: Path) -> frozenset[str]:
    """Return the ids of the campaigns that a mod adds, without unpacking it."""
    if source.is_dir():
        return open_mod(source).campaigns()
    document = manifests.read_top_file(source, f"{_CAMPAIGNS_PLACE}.toml")
    return _campaigns_in(document) if document else frozenset()


@cache
def shipped_files() -> dict[str, Path]:
    return config_files(CONFIG)


def config_files(folder: Path) -> dict[str, Path]:
    """Return a config folder's files by place."""
    files = toml_files(folder)
    for subfolder in CONFIG_SUBFOLDERS:
        files |= {
            f"{subfolder}/{name}": path for name, path in toml_files(folder / subfolder).items()
        }
    return files


def _campaigns_in(document: documents.Document) -> frozenset[str]:
    tables = document.table.items()
    return frozenset(name for name, keys in tables if isinstance(keys, dict) and "levels" in keys)


def _unpacked(source: Path) -> Path:
    return zip_cache.unpacked(source, in_use=[layer.root for layer in _open_layers.values()])


def _may_be_zip(path: Path) -> bool:
    if path.suffix.lower() == ".zip" and path.is_file():
        return True
    return file_kinds.identify(path) in (FileKind.MOD, FileKind.REPORT, FileKind.ZIP)


def _check_present(source: Path) -> None:
    if not (source.is_dir() or source.is_file()):
        cure = "Put it back, or turn it off under Mods."
        raise InputError(source, "there is no such folder or zip", cure)


def _open_mod_folder(source: Path, folder: Path) -> ConfigLayer:
    if bug_report_files.find_unpacked_report(folder):
        raise file_kinds.WrongKindError(source, FileKind.REPORT, FileKind.CONFIG_FOLDER.value[0])
    root = _find_root(folder, as_mod=True)
    layer = _open_root(source, root, is_zip=folder != source, as_mod=True)
    if not _holds_config(root):
        cure = f"A mod has {MANIFEST_NAME}, and files such as weapons.toml, levels/ or models/."
        raise InputError(source, "it holds nothing that the game reads", cure)
    return layer


def _open_root(source: Path, root: Path, is_zip: bool, as_mod: bool) -> ConfigLayer:
    """A plain folder is its user's own, so its config files may be links to anywhere."""
    files = config_files(root)
    manifest = Manifest() if as_mod else None
    if path := files.get(_MANIFEST_PLACE):
        confinement.check_file(root, path)
        if manifests.is_manifest(path):
            manifest = manifests.read_manifest(files.pop(_MANIFEST_PLACE))
    entries = _entries(root)
    if manifest:
        for path in files.values():
            confinement.check_file(root, path)
        manifest = manifests.with_default_name(
            manifest, source.stem if is_zip else _folder_name(root)
        )
    else:
        entries = [path for path in entries if path.name.lower() in ASSET_SUBFOLDERS]
    confinement.check_contents(root, entries)
    _check_names(root, files)
    return ConfigLayer(source, root, files, manifest, is_zip)


def _find_root(folder: Path, as_mod: bool) -> Path:
    """Return the folder itself, or the one top folder that zipping or unpacking has added."""
    entries = _entries(folder)
    inner = [path for path in entries if path.is_dir()]
    if len(inner) != 1 or any(is_config_file_name(path.name) for path in entries):
        return folder
    is_known = inner[0].name.lower() in _SUBFOLDERS
    has_manifest = inner[0].name.lower() != "levels" and _MANIFEST_PLACE in toml_files(inner[0])
    if not (has_manifest or (as_mod and not is_known)):
        return folder
    confinement.check_inside(folder, inner[0])
    return inner[0]


def _folder_name(folder: Path) -> str:
    return Path(os.path.abspath(folder)).name  # noqa: PTH100 - it resolves no link


def _holds_config(root: Path) -> bool:
    names = [path.name.lower() for path in _entries(root)]
    return any(name in _SUBFOLDERS or is_config_file_name(name) for name in names)


def _entries(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if not is_junk(path.name)]
    except OSError as error:
        raise unreadable(folder, error, "Give a folder that you may read.") from None


def _check_names(root: Path, files: dict[str, Path]) -> None:
    """Raise for a file that is misnamed or misplaced."""
    for name, path in files.items():
        if "/" in name or name in shipped_files():
            continue
        suggestion = closest_match(name, [*shipped_files(), _MANIFEST_PLACE])
        if suggestion and file_kinds.identify(path) is not FileKind.LEVEL:
            cure = f"Did you mean {suggestion}.toml?"
            raise InputError(path, "the game reads no file of this name", cure)
    nested = () if files else root.glob("config/*.toml")
    misplaced = [*root.glob("*.toml.txt"), *nested]
    if misplaced:
        cure = f"Put it straight in {root}, with a name that ends in .toml."
        raise InputError(misplaced[0], "the game would not read this file", cure)
