"""Words that hang over places in the world, and keep out of each other's way."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from fps.core.geometry import Vector
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import Canvas, Label, Words, box, group
from fps.view.camera import Eye
from fps.view.render.gpu import Node, show

_PAD, _GAP = 6, 2
_SHIFTS = 0.5, 0.97, 0.03  # the share of a plate that is left of its stem, best first
_TIERS = 3  # the most that stand over one another


class Tag(NamedTuple):
    name: Hashable
    over: Vector
    words: Words
    colour: Colour


class _Plate:
    def __init__(self, parent: Node, size: float) -> None:
        self.node = group(parent)
        self.stem = box(self.node, -0.75, 0, 1.5, 1, theme.PAPER)
        self.stem.set_bin("background", 1)  # under every other plate
        self.back = box(self.node, 0, 0, 1, 1, theme.PANEL)
        self.label = Label(self.node, 0, 0, size, align="centre", room=360)


class Tags:
    def __init__(self, parent: Node, canvas: Canvas, size: float, stem: float) -> None:
        self.node = group(parent)
        self._canvas, self._size, self._stem = canvas, size, stem
        self._plates: dict[Hashable, _Plate] = {}

    def draw(self, eye: Eye, tags: Iterable[Tag], keep_clear: Iterable[Rect] = ()) -> None:
        """Earlier tags have the better places. One that finds no room is left out."""
        old, self._plates, taken = self._plates, {}, list(keep_clear)
        for tag in tags:
            if place := eye.on_screen(tag.over):
                plate = old.pop(tag.name, None) or _Plate(self.node, self._size)
                self._plates[tag.name] = plate
                x, y = place[0] * self._canvas.half_width, place[1] * self._canvas.half_height
                self._hang(plate, tag, x, y, taken)
        for plate in old.values():
            plate.node.remove_node()

    def _hang(self, plate: _Plate, tag: Tag, x: float, y: float, taken: list[Rect]) -> None:
        label, canvas = plate.label, self._canvas
        label.set(tag.words, tag.colour)
        width, height = label.width + 2 * _PAD, label.depth + self._size * 1.45
        right, top = canvas.half_width - width, canvas.half_height - height
        lefts = [min(max(x - width * share, -canvas.half_width), right) for share in _SHIFTS]
        feet = [y + self._stem + tier * (height + _GAP) for tier in range(_TIERS)]
        feet.append(y - self._stem - height)
        places = (Rect(left, foot, width, height) for foot in feet if foot < top for left in lefts)
        rect = next((place for place in places if not any(_meet(place, it) for it in taken)), None)
        show(plate.node, rect)
        if rect is None:
            return
        taken.append(rect)
        plate.back.set_pos(rect.x, 0, rect.y)
        plate.back.set_scale(width, 1, height)
        label.node.set_pos(rect.centre.real, 0, rect.y + label.depth + self._size * 0.4)
        plate.stem.set_pos(x - 0.75, 0, min(y, rect.y + height))
        plate.stem.set_sz(max(rect.y - y, self._stem))
        plate.stem.set_color_scale(tag.colour)


def _meet(a: Rect, b: Rect) -> bool:
    apart = a.centre - b.centre
    return 2 * abs(apart.real) < a.width + b.width and 2 * abs(apart.imag) < a.height + b.height
