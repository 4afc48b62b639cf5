"""A picture that is painted without a display. A point is in pixels from its upper left corner."""

from functools import cache
from itertools import groupby
from operator import itemgetter

import numpy as np
from panda3d import core

from fps.content.assets.fonts.font_set import FontId, cache_until_fonts_change, open_font
from fps.content.assets.fonts.glyphs import choose_fonts
from fps.core.geometry import unit
from fps.ui.toolkit import icons
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.theme import Colour

_ARROW_HEAD, _HEAD_TURN = 11, complex(0.92, 0.39)  # pixels, and the turn of each barb
_DASH, _PEN_RADIUS = 7, 0.8  # pixels


class Sheet:
    def __init__(self, width: int, height: int, colour: Colour) -> None:
        self.image = core.PNMImage(width, height, 3)
        self.image.fill(*colour[:3])
        self.size = complex(width, height)
        self._painter = core.PNMPainter(self.image)

    def fill(self, rect: Rect, colour: Colour) -> None:
        left, top = round(rect.x), round(rect.y)
        right, bottom = round(rect.x + rect.width), round(rect.y + rect.height)
        self._painter.set_pen(core.PNMBrush.make_transparent())
        self._painter.set_fill(core.PNMBrush.make_pixel(core.LColorf(*colour)))
        self._painter.draw_rectangle(left, top, right - 1, bottom - 1)

    def line(self, start: complex, end: complex, colour: Colour) -> None:
        self._painter.set_pen(core.PNMBrush.make_spot(core.LColorf(*colour), _PEN_RADIUS, False))
        self._painter.draw_line(start.real, start.imag, end.real, end.imag)

    def arrow(self, start: complex, end: complex, colour: Colour, dashed: bool = False) -> None:
        ahead, length = unit(end - start), abs(end - start)
        strokes = [(start, end)]
        if dashed:
            marks = range(0, int(length), 2 * _DASH)
            strokes = [
                (start + ahead * at, start + ahead * min(at + _DASH, length)) for at in marks
            ]
        for turn in (_HEAD_TURN, _HEAD_TURN.conjugate()):
            strokes.append((end, end - ahead * turn * _ARROW_HEAD))
        for one, other in strokes:
            self.line(one, other, colour)

    def icon(self, name: str, centre: complex, size: int, colour: Colour) -> None:
        left, top = round(centre.real - size / 2), round(centre.imag - size / 2)
        self.image.blend_sub_image(_icon_image(name, size, colour), left, top)

    def text(self, text: str, baseline: complex, size: int, colour: Colour) -> int:
        """Write from a point rightward, and return the width."""
        x = round(baseline.real)
        for maker, run in _runs(text, size):
            maker.set_fg(core.LColor(*colour))
            x += maker.generate_into(run, self.image, x, round(baseline.imag))
        return x - round(baseline.real)

    def paste(self, other: "Sheet", corner: complex) -> None:
        self.image.copy_sub_image(other.image, round(corner.real), round(corner.imag))

    def encode(self, suffix: str) -> bytes:
        stream = core.StringStream()
        self.image.write(stream, f"plan{suffix}")
        return bytes(stream.get_data())


def text_width(text: str, size: int) -> int:
    return sum(maker.calc_width(run) for maker, run in _runs(text, size))


def _runs(text: str, size: int) -> list[tuple[core.PNMTextMaker, str]]:
    """A damaged letter may fail at only some sizes, and Panda3D would crash on it."""
    runs = []
    for font, pairs in groupby(choose_fonts(text, "text"), key=itemgetter(0)):
        maker = _text_maker(font, size)
        runs.append((maker, "".join(char for _, char in pairs if maker.get_glyph(ord(char)))))
    return runs


@cache_until_fonts_change
def _text_maker(font: FontId, size: int) -> core.PNMTextMaker:
    file = open_font(font)
    maker = core.PNMTextMaker(file.name, file.face_index("map"))
    maker.set_pixel_size(size)
    return maker


@cache
def _icon_image(name: str, size: int, colour: Colour) -> core.PNMImage:
    image = core.PNMImage(size, size, 4)
    image.fill(*colour[:3])
    for (row, column), share in np.ndenumerate(icons.coverage(name, size)[::-1]):
        image.set_alpha(column, row, float(share) * colour[3])
    return image
