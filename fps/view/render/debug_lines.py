"""Draws coloured lines in the world, and builds the outlines of simple shapes.

A set of lines is an array of shape (line, 2 ends, xyz).
"""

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


def points(xy: ArrayLike, z: ArrayLike) -> Floats:
    """Return (..., xyz) for complex ground positions and their heights."""
    plane_points, height = np.broadcast_arrays(np.asarray(xy, complex), np.asarray(z, float))
    return np.stack([plane_points.real, plane_points.imag, height], axis=-1)


def segments(starts: ArrayLike, ends: ArrayLike) -> Floats:
    """Return a line from each start to its end."""
    pairs = np.broadcast_arrays(np.asarray(starts, float), np.asarray(ends, float))
    return np.stack(pairs, axis=-2).reshape(-1, 2, 3)


def polyline(corners: Floats) -> Floats:
    """Return the lines that join each point of (..., point, xyz) to the next."""
    return segments(corners[..., :-1, :], corners[..., 1:, :])


def subdivided(lines: Floats, max_length: float) -> Floats:
    """Cut lines into short ones. A long line that passes near the eye would be drawn too wide."""
    spans = lines[:, 1] - lines[:, 0]
    counts = np.maximum(np.ceil(np.linalg.norm(spans, axis=1) / max_length), 1).astype(int)
    steps = (spans / counts[:, None]).repeat(counts, axis=0)
    numbers = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)
    starts = lines[:, 0].repeat(counts, axis=0) + steps * numbers[:, None]
    return segments(starts, starts + steps)


def circles(xy: ArrayLike, z: ArrayLike, radius: ArrayLike) -> Floats:
    return _horizontal_outlines(_CIRCLE, xy, z, radius)


def squares(xy: ArrayLike, z: ArrayLike, half_width: ArrayLike) -> Floats:
    return _horizontal_outlines(_SQUARE, xy, z, half_width)


def box(area: tuple[float, float, float, float], bottom: float, top: float) -> Floats:
    """Return the edges of a box over an area of west, south, east and north."""
    west, south, east, north = area
    ring = (
        np.array([west, east, east, west, west])
        + np.array([south, south, north, north, south]) * 1j
    )
    low, high = points(ring, bottom), points(ring, top)
    return np.concatenate([polyline(low), polyline(high), segments(low[1:], high[1:])])


def ellipsoids(centres: ArrayLike, radii: ArrayLike, facing: ArrayLike = 1j) -> Floats:
    """Return three rings for each ellipsoid. Its second radius lies along `facing`."""
    cos, sin, zeros = _CIRCLE.real[::2], _CIRCLE.imag[::2], np.zeros(13)
    rings = np.array([[cos, sin, zeros], [cos, zeros, sin], [zeros, cos, sin]]).transpose(0, 2, 1)
    local = rings * np.reshape(radii, (-1, 1, 1, 3))
    rotated = (local[..., 0] + 1j * local[..., 1]) * np.reshape(facing, (-1, 1, 1)) * -1j
    return polyline(points(rotated, local[..., 2]) + np.reshape(centres, (-1, 1, 1, 3)))


def _horizontal_outlines(outline: Points, xy: ArrayLike, z: ArrayLike, size: ArrayLike) -> Floats:
    centre, height, scale = (np.reshape(column, (-1, 1)) for column in (xy, z, size))
    return polyline(points(centre + outline * scale, height))


class LineRenderer:
    """Draws any number of lines in one call. They fade out toward `fade_distance` metres.

    In X-ray mode, nothing in the level hides them.
    """

    def __init__(self, fade_distance: float, x_ray: bool) -> None:
        self._mesh = GeomNode("lines")
        self._mesh.set_bounds(OmniBoundingVolume())
        self._mesh.set_final(True)
        self.node: gpu.Node = NodePath(self._mesh)
        self.node.set_shader(gpu.load_shader("line", "X_RAY" if x_ray else "PLAIN"))
        self.node.set_shader_input("fade_distance", fade_distance)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_two_sided(True)
        self.node.set_depth_write(False)
        self.node.set_bin("fixed", 10 + x_ray)

    def set_lines(self, groups: Iterable[ColouredLines]) -> None:
        self._mesh.remove_all_geoms()
        filled = [(colour, lines) for colour, lines in groups if len(lines)]
        if not filled:
            return
        ends = np.concatenate([lines for _, lines in filled], dtype=np.float32)
        colours = np.array([colour for colour, _ in filled], np.float32)
        span = ends[:, 1] - ends[:, 0]
        columns = {
            "vertex": ends.repeat(2, axis=1).reshape(-1, 3),
            "span": np.stack([span, -span, span, -span], axis=1).reshape(-1, 3),
            "base_colour": colours.repeat([4 * len(lines) for _, lines in filled], axis=0),
        }
        self._mesh.add_geom(
            gpu.make_geom(columns, 4 * np.arange(len(ends))[:, None] + _RIBBON_INDICES)
        )
