"""The fonts in use: the game's three, and a designer's in their place or beside them."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Literal, ParamSpec, TypeVar, cast, get_args

from fps.content.assets import asset_files
from fps.content.assets.asset_files import AssetFile
from fps.content.assets.fonts import font_reader
from fps.content.assets.fonts.font_reader import FontFile
from fps.content.errors import InputError
from fps.content.paths import fallback_font_file, font_file

P = ParamSpec("P")
T = TypeVar("T")

FontName = Literal["text", "title", "fallback"]
FontId = str  # a `FontName`, one of those after `SHIPPED`, or the name of another file in fonts/
SHIPPED = "shipped/"  # before the name of one of ours that a designer has replaced

_CACHE_SIZE = 8192
_cached_for: dict[str, AssetFile] = {}
_cache_clearers: list[Callable[[], None]] = []


def cache_until_fonts_change(function: Callable[P, T]) -> Callable[P, T]:
    """Cache what is worked out from the fonts, or made of them. A reload frees it all."""
    cached = lru_cache(maxsize=_CACHE_SIZE)(function)
    _cache_clearers.append(cached.cache_clear)

    @wraps(function)
    def checked(*args: P.args, **keywords: P.kwargs) -> T:
        if asset_files.current().fonts is not _cached_for:
            _notice_change()
        return cast(Callable[P, T], cached)(*args, **keywords)

    return checked


def font_path(font: FontName) -> Path:
    """Return the file of a shipped font."""
    return fallback_font_file() if font == "fallback" else font_file(title=font == "title")


@cache_until_fonts_change
def font_chain(style: FontName) -> tuple[FontId, ...]:
    """Return the fonts to try, in order, for a label that is set in a style."""
    own, other = _own_fonts(), "text" if style == "title" else "title"
    chain: list[FontId] = []
    for name in dict.fromkeys((style, "fallback", other)):
        chain += [name, SHIPPED + name] if name in own else [name]
    return (*chain, *sorted(own.keys() - set(get_args(FontName))))


def open_font(font: FontId) -> FontFile:
    return _own_fonts().get(font) or _open_shipped(font.removeprefix(SHIPPED))


def is_shipped(font: FontId) -> bool:
    return font not in _own_fonts()


@cache_until_fonts_change
def _own_fonts() -> dict[FontId, FontFile]:
    fonts = {}
    for name, file in asset_files.current().fonts.items():
        with suppress(InputError):  # the library reports it
            fonts[name] = font_reader.open_font(file)
    return fonts


@cache
def _open_shipped(font: FontName) -> FontFile:
    return font_reader.open_shipped(font_path(font))


def _notice_change() -> None:
    global _cached_for
    if asset_files.current().fonts != _cached_for:
        for clear in _cache_clearers:
            clear()
    _cached_for = asset_files.current().fonts
