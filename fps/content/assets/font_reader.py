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

import numpy as np
from panda3d.core import DynamicTextFont, Filename, Geom, Notify, NS_fatal, TextFont, TextNode

from fps.content.assets import font_tables
from fps.content.assets.asset_files import AssetFile, AssetFiles
from fps.content.assets.file_cache import cache_by_file
from fps.content.assets.memory_file import MemoryFile
from fps.content.errors import InputError
from fps.content.loading.files import check_size, read_bytes

GLYPH_PIXELS = 96  # the size at which the game draws letters

_MAX_BYTES = 32 * 2**20
_MAX_FONTS = 32  # in one folder
_MAX_GLYPH_SIZE = 5.0  # times the font's size
_SIGNATURES = b"\0\1\0\0", b"true", b"OTTO"
_NO_CHAR = 0xFFFF
_INSTANCE_SHIFT = 16  # FreeType takes a variable font's instance from the high bits of an index
_CUT_OFF = "it is cut off or damaged", "Copy or download it again."


class FontFile:
    """A font's file, as Panda3D can open it. A designer's is a `copy` in memory."""

    def __init__(self, name: Filename, raw: bytes, copy: MemoryFile | None = None) -> None:
        self.name, self._copy = name, copy
        self._weights = font_tables.instance_weights(font_tables.read(raw))
        self._finder = TextNode("finder")  # Panda3D looks a character up only through a node
        with _quiet_panda():
            self._font = DynamicTextFont(name)
            if self._font.is_valid():
                if copy:
                    self._font.set_pixels_per_unit(GLYPH_PIXELS)
                    self._font.set_render_mode(TextFont.RM_wireframe)  # it makes no picture
                self._finder.set_font(self._font)

    @property
    def is_valid(self) -> bool:
        return self._font.is_valid()

    def face_index(self, weight: int) -> int:
        """Return what selects the nearest weight in a variable font, whose default may be thin."""
        if not self._weights:
            return 0
        nearest = min(self._weights, key=lambda index: abs(self._weights[index] - weight))
        return nearest << _INSTANCE_SHIFT

    def has_glyph(self, char: str) -> bool:
        """A designer's letter that is damaged, or absurdly large, counts as missing."""
        return self._lists(char) and not (self._copy and self._is_oversized(char))

    def has_oversized(self, text: str) -> bool:
        return any(map(self._is_oversized, text))

    def _lists(self, char: str) -> bool:
        with _quiet_panda():
            if char == " " and self._copy:  # Panda3D says that every font has one
                return self._font.get_glyph(ord(char)) != self._font.get_glyph(_NO_CHAR)
            return self._finder.has_exact_character(char)  # type: ignore[arg-type]  # takes a str

    def _is_oversized(self, char: str) -> bool:
        """The vertices are read as they are: a contour of one point crashes a node's bounds."""
        with _quiet_panda():
            glyph = self._font.get_glyph(ord(char))
        reach = abs(glyph.get_advance())
        if outline := glyph.get_geom(Geom.UH_static):
            points = np.frombuffer(
                outline.get_vertex_data().get_array(0).get_handle().get_data(), np.float32
            )
            reach = np.abs(points).max(initial=reach)
        return not reach <= _MAX_GLYPH_SIZE


def open_shipped(path: Path) -> FontFile:
    return FontFile(Filename.from_os_specific(str(path)), path.read_bytes())


@cache_by_file
def open_font(file: AssetFile) -> FontFile:
    """Raise `InputError` unless it is a whole TrueType or OpenType font."""
    path, cure = file.path, "Use one weight of it, or a version with fewer letters."
    raw = (
        check_size(path, read_bytes(path, _MAX_BYTES), _MAX_BYTES, cure) if path.is_file() else b""
    )
    if not raw:
        raise InputError(path, "it is empty", _CUT_OFF[1])
    if not raw.startswith(_SIGNATURES):
        cure = "Use its .ttf or .otf file. A web font or a collection will not do, even renamed."
        raise InputError(path, "it is not a TrueType or OpenType font", cure)
    try:
        if font_tables.read(raw).keys().isdisjoint(font_tables.OUTLINE_TABLES):
            cure = "Use a font of outlines, and not one of pictures such as colour emoji."
            raise InputError(path, "it has no outlines of letters", cure)
        copy = MemoryFile(font_tables.stripped(raw), ".ttf")
        font = FontFile(copy.name, raw, copy)
    except struct.error:
        raise InputError(path, *_CUT_OFF) from None
    if not font.is_valid:
        raise InputError(path, *_CUT_OFF)
    if font.has_oversized(f" {string.ascii_letters}{string.digits}{chr(_NO_CHAR)}"):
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
        is_too_many = len(files) > _MAX_FONTS
        steps += (
            [partial(_refuse_many, files)] if is_too_many else [partial(check, f) for f in files]
        )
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
