"""Coloured lines in the world, and the outlines of simple shapes. Lines are [line, end, xyz]."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import GeomNode, NodePath, OmniBoundingVolume, TransparencyAttrib

from fps.core.geometry import Floats, Points
from fps.view.render import gpu

ColouredLines = tuple[tuple[float, float, float, float], Floats]  # a colour, and its lines
_RIBBON_INDICES = np.array([0, 1, 2, 2, 1, 3])
_CIRCLE = np.exp(2j * np.pi * np.arange(25) / 24)
_SQUARE = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j, 1 + 1j])


def points(at: ArrayLike, z: ArrayLike) -> Floats:
    """Return [..., xyz] for places on the plan and their heights."""
    flat, height = np.broadcast_arrays(np.asarray(at, complex), np.asarray(z, float))
    return np.stack([flat.real, flat.imag, height], axis=-1)


def joined(starts: ArrayLike, ends: ArrayLike) -> Floats:
    pairs = np.broadcast_arrays(np.asarray(starts, float), np.asarray(ends, float))
    return np.stack(pairs, axis=-2).reshape(-1, 2, 3)


def chain(corners: Floats) -> Floats:
    """Join each of [..., corner, xyz] to the next."""
    return joined(corners[..., :-1, :], corners[..., 1:, :])


def circles(at: ArrayLike, z: ArrayLike, radius: ArrayLike) -> Floats:
    return _horizontal_outlines(_CIRCLE, at, z, radius)


def squares(at: ArrayLike, z: ArrayLike, half_width: ArrayLike) -> Floats:
    return _horizontal_outlines(_SQUARE, at, z, half_width)


def ellipsoids(centres: ArrayLike, radii: ArrayLike, facing: ArrayLike = 1j) -> Floats:
    """Return three rings for each. Its second radius lies along the way that it faces."""
    cos, sin, flat = _CIRCLE.real[::2], _CIRCLE.imag[::2], np.zeros(13)
    rings = np.array([[cos, sin, flat], [cos, flat, sin], [flat, cos, sin]]).transpose(0, 2, 1)
    local = rings * np.reshape(radii, (-1, 1, 1, 3))
    turned = (local[..., 0] + 1j * local[..., 1]) * np.reshape(facing, (-1, 1, 1)) * -1j
    return chain(points(turned, local[..., 2]) + np.reshape(centres, (-1, 1, 1, 3)))


def _horizontal_outlines(outline: Points, at: ArrayLike, z: ArrayLike, size: ArrayLike) -> Floats:
    middle, height, scale = (np.reshape(column, (-1, 1)) for column in (at, z, size))
    return chain(points(middle + outline * scale, height))


class Wires:
    """Lines in one draw, which fade out toward `reach`. Those drawn `through` nothing hides."""

    def __init__(self, fade_distance: float, through: bool) -> None:
        self._mesh = GeomNode("wires")
        self._mesh.set_bounds(OmniBoundingVolume())
        self._mesh.set_final(True)
        self.node: gpu.Node = NodePath(self._mesh)
        self.node.set_shader(gpu.shader("wire", "THROUGH" if through else "PLAIN"))
        self.node.set_shader_input("reach", fade_distance)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_two_sided(True)
        self.node.set_depth_write(False)
        self.node.set_bin("fixed", 10 + through)

    def set(self, strands: Iterable[ColouredLines]) -> None:
        self._mesh.remove_all_geoms()
        drawn = [(colour, lines) for colour, lines in strands if len(lines)]
        if not drawn:
            return
        ends = np.concatenate([lines for _, lines in drawn], dtype=np.float32)
        colours = np.array([colour for colour, _ in drawn], np.float32)
        span = ends[:, 1] - ends[:, 0]
        columns = {
            "vertex": ends.repeat(2, axis=1).reshape(-1, 3),
            "span": np.stack([span, -span, span, -span], axis=1).reshape(-1, 3),
            "paint": colours.repeat([4 * len(lines) for _, lines in drawn], axis=0),
        }
        self._mesh.add_geom(gpu.geom(columns, 4 * np.arange(len(ends))[:, None] + _RIBBON_INDICES))
