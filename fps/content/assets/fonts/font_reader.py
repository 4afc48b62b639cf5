"""Checks a designer's font, and gives Panda3D a copy of what was checked.

FreeType reads a dozen formats, and makes a picture of whatever size a letter asks for. So only
TrueType and OpenType get as far as it, and a letter's outline is measured before it is drawn.
"""

import string
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
from panda3d.core import (
    DynamicTextFont,
    Filename,
    Geom,
    Notify,
    NS_fatal,
    TextFont,
    TextGlyph,
    TextNode,
)

from fps.content.assets.asset_files import AssetFile, AssetFiles
from fps.content.assets.file_cache import cache_by_file
from fps.content.assets.fonts import font_tables
from fps.content.assets.memory_file import MemoryFile
from fps.content.errors import InputError
from fps.content.loading.files import check_size, read_bytes

FontUse = Literal["map", "text", "fallback", "title"]
GLYPH_PIXELS = 96  # the size at which the game draws letters

_MAX_BYTES = 32 * 2**20
_MAX_FONTS = 32  # in one folder
_MAX_GLYPH_SIZE = 5.0  # times the font's size
_SIGNATURES = b"\0\1\0\0", b"true", b"OTTO"
_NO_CHAR = "\uffff"
_SAMPLE = f" {string.ascii_letters}{string.digits}{_NO_CHAR}"  # the rest are measured when wanted
_WEIGHTS: dict[FontUse, int] = {"map": 400, "text": 600, "fallback": 600, "title": 900}
_INSTANCE_SHIFT = 16  # FreeType takes a variable font's instance from the high bits of an index
_CUT_OFF = "it is cut off or damaged", "Copy or download it again."


class FontFile:
    """A font's file, as Panda3D can open it."""

    def __init__(self, name: Filename, raw: bytes) -> None:
        self.name = name
        self._weights = font_tables.instance_weights(font_tables.read(raw))
        self._finder = TextNode("finder")  # Panda3D looks a character up only through a node

    def face_index(self, use: FontUse) -> int:
        """Return what selects the nearest weight in a variable font, whose default may be thin."""
        if not self._weights:
            return 0
        nearest = min(self._weights, key=lambda index: abs(self._weights[index] - _WEIGHTS[use]))
        return nearest << _INSTANCE_SHIFT

    def has_glyph(self, char: str) -> bool:
        if not self._finder.has_font():
            self._finder.set_font(DynamicTextFont(self.name))
        return self._finder.has_exact_character(char)  # type: ignore[arg-type]  # it takes a str


class _OwnFontFile(FontFile):
    """A designer's font. A letter that is damaged, or absurdly large, counts as missing."""

    def __init__(self, raw: bytes) -> None:
        self._copy = MemoryFile(font_tables.stripped(raw), ".ttf")
        super().__init__(self._copy.name, raw)
        indices = set(map(self.face_index, _WEIGHTS))
        self._faces = [DynamicTextFont(self.name, index) for index in indices]
        self.is_valid = all(face.is_valid() for face in self._faces)
        for face in self._faces if self.is_valid else ():
            face.set_pixels_per_unit(GLYPH_PIXELS)
            face.set_render_mode(TextFont.RM_wireframe)  # it makes no picture
            self._finder.set_font(face)

    def has_glyph(self, char: str) -> bool:
        with _quiet_panda():
            if char == " ":  # Panda3D says that every font has one
                face = self._faces[0]
                return face.get_glyph(ord(char)) != face.get_glyph(ord(_NO_CHAR))
            return super().has_glyph(char) and not self.is_oversized(char)

    def is_oversized(self, char: str) -> bool:
        glyphs = (face.get_glyph(ord(char)) for face in self._faces)
        return not all(_reach(glyph) <= _MAX_GLYPH_SIZE for glyph in glyphs)


def _reach(glyph: TextGlyph) -> float:
    """The vertices are read as they are, since a contour of one point crashes a node's bounds."""
    outline = glyph.get_geom(Geom.UH_static)
    data = outline.get_vertex_data().get_array(0).get_handle().get_data() if outline else b""
    return float(np.abs(np.frombuffer(data, np.float32)).max(initial=abs(glyph.get_advance())))


def open_shipped(path: Path) -> FontFile:
    return FontFile(Filename.from_os_specific(str(path)), path.read_bytes())


@cache_by_file
def open_font(file: AssetFile) -> FontFile:
    """Raise `InputError` unless it is a whole TrueType or OpenType font."""
    path = file.path
    raw = read_bytes(path, _MAX_BYTES) if path.is_file() else b""
    check_size(path, raw, _MAX_BYTES, "Use one weight of it, or a version with fewer letters.")
    if not raw:
        raise InputError(path, "it is empty", _CUT_OFF[1])
    if not raw.startswith(_SIGNATURES):
        cure = "Use its .ttf or .otf file. A web font or a collection will not do, even renamed."
        raise InputError(path, "it is not a TrueType or OpenType font", cure)
    try:
        if font_tables.read(raw).keys().isdisjoint(font_tables.OUTLINE_TABLES):
            cure = "Use a font of outlines, and not one of pictures such as colour emoji."
            raise InputError(path, "it has no outlines of letters", cure)
        with _quiet_panda():
            font = _OwnFontFile(raw)
            is_oversized = font.is_valid and any(map(font.is_oversized, _SAMPLE))
    except struct.error:
        raise InputError(path, *_CUT_OFF) from None
    if not font.is_valid:
        raise InputError(path, *_CUT_OFF)
    if is_oversized:
        problem = f"it has letters more than {_MAX_GLYPH_SIZE:.0f} times its own size"
        raise InputError(path, problem, "Download it again, or use another font.")
    return font


def check(file: AssetFile) -> None:
    open_font(file)


def check_steps(assets: AssetFiles) -> list[Callable[[], None]]:
    """Return a step for each font. Each may fail alone."""
    steps: list[Callable[[], None]] = []
    for root in dict.fromkeys(file.root for file in assets.fonts.values()):
        files = [file for file in assets.fonts.values() if file.root == root]
        if len(files) > _MAX_FONTS:
            steps.append(partial(_refuse_many, files))
        else:
            steps += [partial(check, file) for file in files]
    return steps


def _refuse_many(files: list[AssetFile]) -> None:
    problem = f"it holds {len(files)} fonts, and the limit is {_MAX_FONTS}"
    raise InputError(files[0].path.parent, problem, "Keep one weight of each, and remove the rest.")


@contextmanager
def _quiet_panda() -> Iterator[None]:
    """Its messages would name a file in memory, and give no cure."""
    categories = [Notify.ptr().get_category(name) for name in (":pnmtext", ":text")]
    severities = [category.get_severity() for category in categories]
    for category in categories:
        category.set_severity(NS_fatal)
    try:
        yield
    finally:
        for category, severity in zip(categories, severities, strict=True):
            category.set_severity(severity)
