"""The arch that is drawn under a span until it collapses."""

import math

import numpy as np

from fps.content.levels.materials import SIDES
from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.machinery import Collapse
from fps.core.geometry import Floats, Points
from fps.view.machinery.block_mesh import QuadList, Side, sides_of, size_of

_STONES = 21  # round the arch; an odd number has a keystone
_RING_WIDTH, _RING_OUT = 0.55, 0.05  # metres
_STONE_SHADES = 1 - 0.18 * (np.arange(_STONES) % 2)


def add_arch(quads: QuadList, site: MoverSite, trim: int) -> None:
    """Add half an ellipse from end to end, ringed with stones of the `trim` material."""
    assert isinstance(site.spec, Collapse)
    if not (rise := site.spec.arch):
        return
    (width, depth), corner = size_of(site), complex(*site.spec.area[:2])
    length, thickness = max(width, depth), min(width, depth)
    # Points on a side are (along it) + (height) * 1j.
    turns = np.exp(1j * np.linspace(math.pi, 0, _STONES + 1))
    curve = length / 2 * (1 + turns.real) + 1j * (site.base + rise * (turns.imag - 1))
    ring, top = curve + _RING_WIDTH * turns, curve.real + 1j * site.base
    sides = sides_of(width, depth)
    for side in sides[::2] if width >= depth else sides[1::2]:
        placed = side._replace(origin=side.origin + corner)
        edge, middle = _points(placed, curve, _RING_OUT), _points(placed, curve, -thickness / 2)
        quads.add(_strip(_points(placed, curve), _points(placed, top)), site.faces[SIDES])
        quads.add(_strip(edge, _points(placed, ring, _RING_OUT)), trim, _STONE_SHADES)
        quads.add(_strip(middle, edge), trim, _STONE_SHADES)


def _points(side: Side, outline: Points, out: float = 0.0) -> Floats:
    return np.array([side.point(point.real, point.imag, out) for point in outline.tolist()])


def _strip(lower: Floats, upper: Floats) -> Floats:
    return np.stack([lower[:-1], lower[1:], upper[1:], upper[:-1]], axis=1)
