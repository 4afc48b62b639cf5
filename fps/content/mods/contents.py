"""Sorts the files of a folder into those that the game reads, and those that it never opens."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from fps.content.assets import asset_files
from fps.content.assets.importing.source import side_files
from fps.content.errors import InputError, unreadable
from fps.content.loading.files import ASSET_SUBFOLDERS, find_ignoring_case, is_junk, toml_files
from fps.content.mods.confinement import is_inside
from fps.content.mods.layers import ConfigLayer

_NOTE = re.compile(r".*(readme|leeme|licen[cs]|copying|credits|ofl)[^.]*(\.txt|\.md)?", re.I)
_ADVICE = {
    "models": "Export it as .glb or .gltf, straight into models/.",
    "sounds": "Save it as .wav, .ogg, .flac or .mp3, straight into sounds/ or sounds/music/.",
    "fonts": "Put a .ttf or .otf file straight into fonts/.",
}
_SUFFIXES = {
    "models": asset_files.MODEL_SUFFIXES,
    "sounds": asset_files.SOUND_SUFFIXES,
    "fonts": asset_files.FONT_SUFFIXES,
}
_SOURCE_SUFFIXES = ".blend", ".blend1"  # Blender's own file and its backup, beside an export


def game_files(layer: ConfigLayer) -> dict[str, Path]:
    """Return the files that the game reads, by their paths in the layer."""
    config = [*toml_files(layer.root).values(), *layer.files.values()]  # with the manifest
    return _by_name(layer.root, config) | own_assets(layer)


def own_assets(layer: ConfigLayer) -> dict[str, Path]:
    """Return a layer's models with their side files, and its sounds, music and fonts."""
    own = asset_files.AssetFiles().with_folder(layer.root)
    beside = (path for file in own.models.values() for path in side_files(file.path, file.root))
    paths = [file.path for file in own.by_path().values()]
    sides = set(filter(Path.is_file, beside))
    # A model may name a side file by a link, which must then become a copy.
    links = [path for path in (walk(layer.root) if sides else ()) if path.is_symlink()]
    paths += [*sides, *(link for link in links if Path(os.path.realpath(link)) in sides)]
    return _by_name(layer.root, paths)


def notes(layer: ConfigLayer) -> dict[str, Path]:
    """Return a layer's readme, licences and credits."""
    paths = [path for path in walk(layer.root) if _NOTE.fullmatch(path.name)]
    return _by_name(layer.root, [p for p in paths if p.is_file() and is_inside(layer.root, p)])


def all_files(layer: ConfigLayer) -> dict[str, Path]:
    return _by_name(layer.root, list(walk(layer.root)))


def unread_asset_warnings(layer: ConfigLayer) -> Iterator[str]:
    """Yield a warning for each asset that the game does not load, or that is outside its folder."""
    read = own_assets(layer)
    exported = {path.with_suffix("") for path in read.values()}
    for kind in ASSET_SUBFOLDERS:
        paths = list(walk(find_ignoring_case(layer.root, kind)))
        for name, path in _by_name(layer.root, paths).items():
            is_source = path.suffix.lower() in _SOURCE_SUFFIXES and path.with_suffix("") in exported
            if name not in read and not is_source and not _NOTE.fullmatch(path.name):
                yield str(InputError(path, "the game does not load this file", _ADVICE[kind]))
    for path in sorted(layer.root.glob("[!.]*")):
        for folder, suffixes in _SUFFIXES.items():
            if path.suffix.lower() in suffixes:
                cure = f"Move it into {folder}/."
                yield str(InputError(path, "the game does not look for it here", cure))


def read_all(files: dict[str, Path]) -> dict[str, bytes]:
    try:
        return {name: files[name].read_bytes() for name in sorted(files)}
    except OSError as error:
        raise unreadable(error.filename, error, "Make it readable, or take it out.") from None


def walk(folder: Path) -> Iterator[Path]:
    """Yield the files under a folder, but not hidden ones. A link to a folder is not followed."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_junk(name))
        yield from (Path(parent, name) for name in sorted(names) if not is_junk(name))


def _by_name(root: Path, paths: list[Path]) -> dict[str, Path]:
    """A side file's path may have had its links resolved."""
    names = {}
    for path in paths:
        start = root if path.is_relative_to(root) else root.resolve()
        names[Path(os.path.relpath(path, start)).as_posix()] = path
    return names
