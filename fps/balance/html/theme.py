"""The colours and the font of the page and its plots, which follow the game's own screens."""

import base64
from typing import NamedTuple

from fps.content.paths import font_file

# Each of these is also a CSS variable of the same name.
COLOURS = {
    "background": "#0d0b0d",
    "panel": "#17161c",
    "border": "#2e2c34",
    "text": "#f5eddb",
    "muted": "#aaa69e",
    "brass": "#e6b85c",
    "turquoise": "#4dedd6",
    "orange": "#ff7524",
}
_SERIES_COLOURS = (
    COLOURS["brass"],
    COLOURS["turquoise"],
    "#ff7a66",
    "#a996ff",
    "#b4e05a",
    "#ff9ad5",
    "#6cb4ff",
    COLOURS["text"],
)
_MARKERS = (("o", "●○"), ("s", "■□"), ("^", "▲△"), ("D", "◆◇"), ("v", "▼▽"))


class SeriesStyle(NamedTuple):
    """How one fire is marked throughout the page. A second fire is its weapon's mark, hollow."""

    colour: str
    marker: str  # matplotlib's code for the shape
    symbol: str  # the same shape as a character
    is_hollow: bool


def series_style(index: int, alt: bool) -> SeriesStyle:
    colour = _SERIES_COLOURS[index % len(_SERIES_COLOURS)]
    marker, symbols = _MARKERS[index % len(_MARKERS)]
    return SeriesStyle(colour, marker, symbols[alt], alt)


def title_font_base64() -> str:
    return base64.b64encode(font_file(title=True).read_bytes()).decode()
