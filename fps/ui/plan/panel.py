"""One storey's panel: a part of the level between axes, with labels that do not overlap."""

import math

import numpy as np

from fps.content.schema.values import Area
from fps.core.geometry import Bools, unit
from fps.ui.map import shapes
from fps.ui.map.shapes import Shapes
from fps.ui.plan.sheet import Sheet, text_width
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.theme import Colour

BACKGROUND = 0.075, 0.073, 0.09, 1
MARGINS = complex(44 + 16, 44 + 30)  # of the axes and the title, across and down
ICON_SIZE = 16
_CORNER = complex(44, 44)  # of the plan, within those margins
_GRID_STEP, _GRID = 10, (1, 1, 1, 0.09)  # metres
_BADGE_SIZE, _LABEL_SIZE, _LABEL_HEIGHT, _LABEL_PAD = 22, 14, 17, 3
_LABEL_BACKGROUND = 0.02, 0.02, 0.03, 0.82
_LABEL_DISTANCES = 13, 30, 52, 80  # pixels from the point, best first
_LABEL_SIDES = 1, -1, -1j, 1j, 1 - 1j, 1 + 1j, -1 - 1j, -1 + 1j
_MAX_LABEL_LENGTH = 28


class Panel:
    def __init__(self, area: Area, scale: float) -> None:
        """`scale` is in pixels to a metre."""
        self._area, self._scale = area, scale
        west, south, east, north = area
        self.sheet = Sheet(
            round((east - west) * scale), round((north - south) * scale), theme.PAPER
        )
        size = self.sheet.size
        self._is_taken = np.zeros((int(size.imag), int(size.real)), bool)  # by an icon or a label

    def pixel(self, at: complex) -> complex:
        return complex(at.real - self._area[0], self._area[3] - at.imag) * self._scale

    def paint(self, drawing: Shapes, tint: Colour = theme.NO_TINT) -> None:
        rows = drawing.rows
        west, south, east, north = rows[:, shapes.EDGES].T
        spread, colours = rows[:, shapes.SPREAD], rows[:, shapes.COLOUR] * tint
        nudge = 0.01  # so that a line's edges, which are at half pixels, round the same way
        left = (west - self._area[0]) * self._scale - spread + nudge
        top = (self._area[3] - north) * self._scale - spread + nudge
        sizes = (side * self._scale + 2 * spread for side in (east - west, north - south))
        edges = zip(left.tolist(), top.tolist(), *(size.tolist() for size in sizes), strict=True)
        for rect, colour in zip(edges, colours.tolist(), strict=True):
            self.sheet.fill(Rect(*rect), colour)

    def add_grid(self) -> None:
        for x in self._ticks(0):
            self.sheet.fill(Rect(self.pixel(x).real, 0, 1, self.sheet.size.imag), _GRID)
        for y in self._ticks(1):
            self.sheet.fill(Rect(0, self.pixel(y * 1j).imag, self.sheet.size.real, 1), _GRID)

    def add_icon(self, at: complex, icon: str, colour: Colour, size: int = ICON_SIZE) -> None:
        centre, badge = self.pixel(at), size * _BADGE_SIZE // ICON_SIZE
        self.sheet.icon("disc", centre, badge + 2, theme.DIALOG)
        self.sheet.icon(icon, centre, size, colour)
        self._pixels_of(Rect(centre.real - badge / 2, centre.imag - badge / 2, badge, badge)).fill(
            True
        )

    def add_arrow(self, start: complex, end: complex, colour: Colour, dashed: bool) -> None:
        """It stops short of the icon at each end."""
        one, other = self.pixel(start), self.pixel(end)
        gap = unit(other - one) * min(_BADGE_SIZE / 2, abs(other - one) / 4)
        self.sheet.arrow(one + gap, other - gap, colour, dashed)

    def add_label(self, at: complex, text: str, colour: Colour) -> None:
        """One that is far from its point has a line to it. One that finds no room is left out."""
        if len(text) > _MAX_LABEL_LENGTH:
            text = text[:_MAX_LABEL_LENGTH] + "\N{HORIZONTAL ELLIPSIS}"
        point, width = self.pixel(at), text_width(text, _LABEL_SIZE) + 2 * _LABEL_PAD
        for distance in _LABEL_DISTANCES:
            for side in _LABEL_SIDES:
                anchor = point + unit(side) * distance
                centre = anchor + complex(side.real * width, side.imag * _LABEL_HEIGHT) / 2
                if rect := self._take(centre, width):
                    if distance > _LABEL_DISTANCES[0]:
                        self.sheet.line(point + unit(side) * _BADGE_SIZE / 2, anchor, theme.MUTED)
                    self.sheet.fill(rect, _LABEL_BACKGROUND)
                    self._write(rect, text, colour)
                    return

    def add_note(self, at: complex, text: str, colour: Colour) -> bool:
        """Write on the floor itself if there is room, and say whether there was."""
        if rect := self._take(self.pixel(at), text_width(text, _LABEL_SIZE) + 2 * _LABEL_PAD):
            self._write(rect, text, colour)
        return bool(rect)

    def paste_into(self, sheet: Sheet, corner: complex, title: str) -> None:
        origin = corner + _CORNER
        sheet.paste(self.sheet, origin)
        sheet.text(title, origin - 12j, 20, theme.BRASS)
        for x in self._ticks(0):
            place = complex(
                self.pixel(x).real - text_width(str(x), 14) / 2, self.sheet.size.imag + 18
            )
            sheet.text(str(x), origin + place, 14, theme.MUTED)
        for y in self._ticks(1):
            place = complex(-6 - text_width(str(y), 14), self.pixel(y * 1j).imag + 5)
            sheet.text(str(y), origin + place, 14, theme.MUTED)

    def _ticks(self, axis: int) -> range:
        first = math.ceil(self._area[axis] / _GRID_STEP) * _GRID_STEP
        return range(first, int(self._area[axis + 2]) + 1, _GRID_STEP)

    def _take(self, centre: complex, width: float) -> Rect | None:
        rect = Rect(centre.real - width / 2, centre.imag - _LABEL_HEIGHT / 2, width, _LABEL_HEIGHT)
        room = Rect(0, 0, self.sheet.size.real - width, self.sheet.size.imag - _LABEL_HEIGHT)
        if not room.contains(complex(rect.x, rect.y)) or self._pixels_of(rect).any():
            return None
        self._pixels_of(rect).fill(True)
        return rect

    def _pixels_of(self, rect: Rect) -> Bools:
        left, top = max(round(rect.x), 0), max(round(rect.y), 0)
        return self._is_taken[top : top + int(rect.height), left : left + int(rect.width)]

    def _write(self, rect: Rect, text: str, colour: Colour) -> None:
        self.sheet.text(text, complex(rect.x + _LABEL_PAD, rect.y + 13), _LABEL_SIZE, colour)
