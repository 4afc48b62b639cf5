"""The outlined strokes of the crosshair, the hit markers and the target's bracket."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import PTA_LVecBase2f

from fps.ui.toolkit import icons, theme
from fps.ui.toolkit.widgets import add_box
from fps.view.render import gpu
from fps.view.render.gpu import Node

_OUTLINE = 1
_QUAD = np.array([(0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1)])  # as two triangles


class Stroke(NamedTuple):
    centre: complex
    turn: complex  # 1 leaves it upright, and 1j turns it a quarter to the left
    outward: complex  # how far it moves for each unit of the spread


def add_stroke(parent: Node, x: float, y: float, width: int, height: int) -> Node:
    """Return one stroke, whose lower left corner is at x, y."""
    size = width + 2 * _OUTLINE, height + 2 * _OUTLINE
    texture = icons.make_stroke(width, height)
    return add_box(parent, x - _OUTLINE, y - _OUTLINE, *size, theme.NO_TINT, texture)


class StrokeSet:
    """Strokes of one size that open, close and fade together. Their one mesh never changes."""

    def __init__(
        self, parent: Node, size: tuple[int, int], strokes: Sequence[Stroke], variant: str = "PLAIN"
    ) -> None:
        corners = (_QUAD - 0.5) * np.add(size, 2 * _OUTLINE) @ (1, 1j)
        centres, turns, outward = np.repeat(strokes, len(_QUAD), axis=0).T
        points = centres + turns * np.tile(corners, len(strokes))
        columns = {
            "vertex": np.column_stack([points.real, np.zeros(len(points)), points.imag]),
            "outward": np.column_stack([outward.real, outward.imag]),
            "stroke_uv": np.tile(_QUAD, (len(strokes), 1)),
        }
        self.node = gpu.attach_mesh(parent, "strokes", gpu.make_geom(columns))
        self.node.set_texture(icons.make_stroke(*size))
        self.node.set_shader(gpu.load_shader("stroke", variant))
        self._look = PTA_LVecBase2f.empty_array(1)
        self.node.set_shader_input("spread_opacity", self._look)
        self.set(spread=0)

    def set(self, spread: float, opacity: float = 1.0) -> None:
        self.spread, self.opacity = spread, opacity
        self._look[0] = spread, opacity


def add_spokes(
    parent: Node, first_angle: float, size: tuple[int, int], count: int = 4
) -> StrokeSet:
    """Return strokes spaced evenly round a centre. The spread is how far from it they begin."""
    angles = (math.radians(first_angle + 360 * index / count) for index in range(count))
    turns = [cmath.rect(1, -angle) for angle in angles]
    return StrokeSet(
        parent, size, [Stroke(0.5j * size[1] * each, each, 1j * each) for each in turns]
    )
