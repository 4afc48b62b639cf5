"""The window onto the plan in the player's map. It pans and zooms, and holds the marks."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import Point3

from fps.core.geometry import QUAD_TRIANGLES, Floats, clamp, xy
from fps.ui.map import shapes
from fps.ui.map.floor_plan import DIMMED
from fps.ui.map.marks import Mark
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.widgets import add_group, add_icon
from fps.view.render import gpu
from fps.view.render.gpu import Node

_CORNERS = np.array([[0, 1], [2, 1], [2, 3], [0, 3]])  # as indices of a rectangle's edges
_OUTWARD = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
_MARK_SIZE, _BADGE_SIZE, _CONE_SIZE, _EDGE_MARGIN = 19, 30, 72, 20
_FULL_SIZE_ZOOM, _SMALLEST_MARK = 10.0, 0.6  # marks shrink with the plan, down to this share
_OTHER_STOREY_SIZE, _FADED, _SPENT = 0.75, 0.5, 0.55
_ALWAYS_SHOWN = "player", "objective"  # they stop at the window's edge


def make_mesh(rows: Floats) -> gpu.Geom:
    """Return the mesh of `Shapes.rows`, for the shader `plan`."""
    corners = rows[:, shapes.EDGES][:, _CORNERS].reshape(-1, 2)
    columns = {
        "vertex": np.insert(corners, 1, 0, axis=1),
        "spread": (rows[:, shapes.SPREAD, None, None] * _OUTWARD).reshape(-1, 2),
        "base_colour": rows[:, shapes.COLOUR].repeat(4, axis=0),
    }
    return gpu.make_geom(columns, 4 * np.arange(len(rows))[:, None] + QUAD_TRIANGLES)


class MapView:
    def __init__(self, parent: Node, rect: Rect) -> None:
        self.rect = rect
        window = add_group(parent)
        window.set_scissor(
            Point3(rect.x, 0, rect.y), Point3(rect.x + rect.width, 0, rect.y + rect.height)
        )
        self._plan, self._mark_layer = add_group(window), add_group(window)
        self._plan.set_shader(gpu.load_shader("plan"))
        self._marks: list[tuple[Mark, Node, float]] = []
        self._shown: tuple[complex, float] | None = None

    def add_storey(self, mesh: gpu.Geom, is_bright: bool) -> None:
        node = gpu.attach_mesh(self._plan, "storey", mesh, never_cull=True)
        node.set_color_scale(theme.NO_TINT if is_bright else DIMMED)

    def add_marks(self, marks: Sequence[tuple[Mark, int]], yaw: float) -> None:
        """Each comes with how many storeys it is above the bright one. `yaw` is the player's."""
        for mark, rise in sorted(
            marks, key=lambda pair: (pair[0].kind in _ALWAYS_SHOWN, not pair[1])
        ):
            self._marks.append((mark, *self._add_mark(mark, rise, yaw)))

    def _add_mark(self, mark: Mark, rise: int, yaw: float) -> tuple[Node, float]:
        """Return its node, and its size."""
        node = add_group(self._mark_layer)
        heading = add_group(node)
        if mark.kind == "player":
            heading.set_r(-yaw)
            add_icon(heading, "view_cone", 0, _CONE_SIZE / 2, _CONE_SIZE, theme.FAINT)
        add_icon(heading, "disc", 0, 0, _BADGE_SIZE, theme.DIALOG)
        symbol = add_icon(heading, mark.icon, 0, 0, _MARK_SIZE, mark.colour)
        if mark.kind in _ALWAYS_SHOWN:
            add_icon(node, "ring", 0, 0, _BADGE_SIZE, mark.colour)
            if rise:
                arrow = add_group(node, _BADGE_SIZE * 0.7)
                arrow.set_r(0 if rise > 0 else 180)
                add_icon(arrow, "up", 0, 0, _MARK_SIZE, mark.colour)
        elif rise:
            node.set_alpha_scale(_FADED)
            return node, _OTHER_STOREY_SIZE
        elif mark.is_spent:
            symbol.set_alpha_scale(_SPENT)
        return node, 1.0

    def show(self, centre: complex, zoom: float) -> None:
        """Put a point of the level in the middle, at so many pixels to a metre."""
        if (centre, zoom) == self._shown:
            return
        self._shown = centre, zoom
        origin = self.rect.centre - centre * zoom
        self._plan.set_pos(origin.real, 0, origin.imag)
        self._plan.set_scale(zoom)
        self._plan.set_shader_input("pixel_size", 1 / zoom)
        shrink = clamp(zoom / _FULL_SIZE_ZOOM, _SMALLEST_MARK, 1)
        for mark, node, size in self._marks:
            place = origin + xy(mark.pos) * zoom
            if mark.kind in _ALWAYS_SHOWN:
                place = self._keep_inside(place)
            else:
                node.set_scale(size * shrink)
            node.set_pos(place.real, 0, place.imag)

    def _keep_inside(self, place: complex) -> complex:
        offset = place - self.rect.centre
        room = complex(self.rect.width / 2 - _EDGE_MARGIN, self.rect.height / 2 - _EDGE_MARGIN)
        overshoot = max(abs(offset.real) / room.real, abs(offset.imag) / room.imag, 1)
        return self.rect.centre + offset / overshoot
