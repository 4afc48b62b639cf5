"""Labels that hang over places in the world, and keep out of each other's way."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from fps.core.geometry import Vector
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Label, LabelText
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import add_box, add_group
from fps.view.camera import PlayerCamera
from fps.view.render.gpu import Node, set_visible

_PAD, _GAP = 6, 2
_SHIFTS = 0.5, 0.97, 0.03  # the fraction of a label that is left of its stem, best first
_TIERS = 3  # the most labels that are stacked over one another


class WorldLabel(NamedTuple):
    name: Hashable
    position: Vector
    text: LabelText
    colour: Colour


class _LabelWidget:
    def __init__(self, parent: Node, size: float) -> None:
        self.node = add_group(parent)
        self.stem = add_box(self.node, -0.75, 0, 1.5, 1, theme.WHITE)
        self.stem.set_bin("background", 1)  # drawn under every label
        self.background = add_box(self.node, 0, 0, 1, 1, theme.PANEL)
        self.label = Label(self.node, 0, 0, size, align="centre", max_width=360)


class WorldLabelLayer:
    def __init__(self, parent: Node, canvas: Canvas, size: float, stem: float) -> None:
        self.node = add_group(parent)
        self._canvas, self._size, self._stem = canvas, size, stem
        self._widgets: dict[Hashable, _LabelWidget] = {}

    def draw(
        self, eye: PlayerCamera, specs: Iterable[WorldLabel], keep_clear: Iterable[Rect] = ()
    ) -> None:
        """Earlier labels get the better places. One that finds no room is left out."""
        old, self._widgets = self._widgets, {}
        taken = list(keep_clear)
        for spec in specs:
            if place := eye.project(spec.position):
                widget = old.pop(spec.name, None) or _LabelWidget(self.node, self._size)
                self._widgets[spec.name] = widget
                x, y = place[0] * self._canvas.half_width, place[1] * self._canvas.half_height
                self._place(widget, spec, x, y, taken)
        for widget in old.values():
            widget.node.remove_node()

    def _place(
        self, widget: _LabelWidget, spec: WorldLabel, x: float, y: float, taken: list[Rect]
    ) -> None:
        label, canvas = widget.label, self._canvas
        label.set(spec.text, spec.colour)
        width, height = label.width + 2 * _PAD, label.extra_height + self._size * 1.45
        right, top = canvas.half_width - width, canvas.half_height - height
        lefts = [min(max(x - width * fraction, -canvas.half_width), right) for fraction in _SHIFTS]
        bottoms = [y + self._stem + tier * (height + _GAP) for tier in range(_TIERS)]
        bottoms.append(y - self._stem - height)
        places = (
            Rect(left, bottom, width, height)
            for bottom in bottoms
            if bottom < top
            for left in lefts
        )
        free = (place for place in places if not any(map(place.overlaps, taken)))
        rect = next(free, None)
        set_visible(widget.node, rect)
        if rect is None:
            return
        taken.append(rect)
        widget.background.set_pos(rect.x, 0, rect.y)
        widget.background.set_scale(width, 1, height)
        label.node.set_pos(rect.centre.real, 0, rect.y + label.extra_height + self._size * 0.4)
        widget.stem.set_pos(x - 0.75, 0, min(y, rect.y + height))
        widget.stem.set_sz(max(rect.y - y, self._stem))
        widget.stem.set_color_scale(spec.colour)
