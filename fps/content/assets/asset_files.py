"""Finds the models, sounds, music and fonts of the game and of the config folders laid over it.

One set of files is current in a process, as an engine's search path is. A `Library` makes its own
current while it checks names, and a `Session` makes its library's current for play.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

from fps.content.assets.importing.source import side_files
from fps.content.loading.files import files_by_name, find_ignoring_case
from fps.content.mods import confinement
from fps.content.paths import DATA

MODEL_SUFFIXES = ".glb", ".gltf"
SOUND_SUFFIXES = ".wav", ".ogg", ".flac", ".mp3"
FONT_SUFFIXES = ".ttf", ".otf"
COMBAT_LAYER = "_combat"  # after a track's name


@dataclass(frozen=True)
class AssetFile:
    """It is equal to another only while the file is unchanged, so it can be a cache's key."""

    path: Path
    root: Path  # the config folder that holds it. Nothing that it refers to may be outside that
    stamp: tuple[int, int]  # its size and time
    side_stamps: tuple[tuple[int, int], ...] = ()  # those of a model's buffers and textures

    @property
    def is_shipped(self) -> bool:
        return self.root == DATA


@dataclass(frozen=True)
class AssetFiles:
    """Each kind's files by name."""

    models: dict[str, AssetFile] = field(default_factory=dict)
    # A sound's variants: `step_1.wav` and `step_2.wav` are both `step`.
    sounds: dict[str, list[AssetFile]] = field(default_factory=dict)
    music: dict[str, AssetFile] = field(default_factory=dict)
    fonts: dict[str, AssetFile] = field(default_factory=dict)

    def by_path(self) -> dict[Path, AssetFile]:
        variants = (file for files in self.sounds.values() for file in files)
        files = *self.models.values(), *variants, *self.music.values(), *self.fonts.values()
        return {file.path: file for file in files}

    def with_folder(self, root: Path) -> Self:
        """Return these with a folder's laid over them.

        Its sound replaces all of one's variants, and its track replaces one's combat layer too.
        """
        sounds: dict[str, list[AssetFile]] = {}
        for name, file in _find(root, root / "sounds", SOUND_SUFFIXES).items():
            sounds.setdefault(re.sub(r"_\d+$", "", name), []).append(file)
        music = _find(root, find_ignoring_case(root, "sounds") / "music", SOUND_SUFFIXES)
        layers = {name + COMBAT_LAYER for name in music}
        return type(self)(
            self.models | _find(root, root / "models", MODEL_SUFFIXES),
            self.sounds | sounds,
            {name: file for name, file in self.music.items() if name not in layers} | music,
            self.fonts | _find(root, root / "fonts", FONT_SUFFIXES),
        )


_in_use: list[AssetFiles] = []


@cache
def shipped() -> AssetFiles:
    files = AssetFiles().with_folder(DATA)
    return AssetFiles(files.models, files.sounds, files.music)  # the game's fonts are in `paths`


def of_folders(folders: Sequence[Path]) -> AssetFiles:
    """Return the shipped files with the folders' laid over them, later over earlier."""
    files = shipped()
    for folder in folders:
        files = files.with_folder(folder)
    return files


def current() -> AssetFiles:
    return _in_use[-1] if _in_use else shipped()


def use(files: AssetFiles) -> None:
    _in_use[-1:] = [files]


@contextmanager
def using(files: AssetFiles) -> Iterator[None]:
    _in_use.append(files)
    try:
        yield
    finally:
        _in_use.pop()


def model_file(path: Path, root: Path) -> AssetFile:
    return AssetFile(path, root, _stamp(path), tuple(map(_stamp, side_files(path, root))))


def _find(root: Path, folder: Path, suffixes: Sequence[str]) -> dict[str, AssetFile]:
    found = {}
    for name, path in files_by_name(folder, suffixes).items():
        if root != DATA:
            confinement.check_file(root, path)
        is_imported = root != DATA and suffixes == MODEL_SUFFIXES
        found[name] = model_file(path, root) if is_imported else AssetFile(path, root, _stamp(path))
    return found


def _stamp(path: Path) -> tuple[int, int]:
    """A missing file has zeros. Loading it says that it is missing."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns
