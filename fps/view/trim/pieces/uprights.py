"""The pieces that stand up from a floor: columns, pilasters and the corners of walls."""

import math
from itertools import pairwise

from fps.sim.space.meshes.posts import SHAFT_RADIUS
from fps.view.trim.pieces.shape import Finish, Point, Shape, Station, circle, moved, rectangle
from fps.view.trim.pieces.styles import Style

PIER_HALF = 0.42  # metres, of the square block between a capital and the ceiling
_SLAB_HALF, _SLAB_HEIGHT = 0.57, 0.17  # of the square slabs under a base and over a capital
_TAPER = 0.86  # of a fluted shaft's radius, at its top
_FLUTES, _FLUTE_DEPTH, _FLUTE_SHADE = 12, 0.93, 0.66
_PLAIN_SIDES, _FAR_SIDES = 8, 6
_PILASTER_OUT = 0.16
_IN_CORNER = 0.4  # the shade of a pilaster's side, where it meets the wall
_QUOIN_HEIGHT, _QUOIN_OUT, _QUOIN_LENGTHS = 0.5, 0.045, (0.75, 0.42)


def column(style: Style, is_near: bool, height: float, drop: float) -> Shape:
    """Its capital is `drop` below its top, where arches or beams spring from a pier."""
    shape, top = Shape(), height - drop
    foot, neck = SHAFT_RADIUS, SHAFT_RADIUS * (_TAPER if style.is_fluted else 1)
    if not style.base or top < 1.5:
        plain = [Point(foot * 1.08, 0), Point(foot * 1.08, height, Finish.OWN)]
        shape.sweep([*plain, Point(0, height, Finish.OWN)], circle(_PLAIN_SIDES))
        return shape
    base = [point._replace(out=point.out + foot) for point in style.base]
    capital = [point._replace(out=point.out + neck) for point in moved(style.capital, top)]
    shaft = [base[-1]._replace(shade=0.9), capital[0]._replace(finish=Finish.OWN)]
    path = circle(style.column_sides if is_near else _FAR_SIDES)
    if is_near:
        shape.sweep(base, path, is_round=True)
    else:
        shaft[0] = shaft[0]._replace(z=_SLAB_HEIGHT)
        capital = [capital[0], capital[-1]]
    shape.sweep(capital, path, is_round=True)
    if style.is_fluted and is_near:
        _fluted_shaft(shape, *shaft)
    elif style.has_braces:
        _timber_shaft(shape, path, *shaft)
    else:
        shape.sweep(shaft, path, is_round=True)
    square = rectangle(0, 0)
    slab = [Point(_SLAB_HALF, 0, shade=0.75), Point(_SLAB_HALF, _SLAB_HEIGHT)]
    abacus = moved(slab, top - _SLAB_HEIGHT)
    for block in (slab, abacus):
        shape.sweep(block, square)
        shape.lid(square, block[1])
    shape.lid(square, abacus[0], faces_up=False)
    if drop:
        shape.sweep([Point(PIER_HALF, top), Point(PIER_HALF, height, shade=0.7)], square)
    return shape


def pilaster(style: Style, is_near: bool, height: float) -> Shape:
    shape, half, out = Shape(), style.pilaster_width / 2, _PILASTER_OUT
    if not half:
        return shape
    if style.corners == "posts":
        _post(shape, rectangle(half, out)[:4], height)
        return shape
    path = [Station(-half, -1, shade=_IN_CORNER), Station(-half + out * 1j, -1 + 1j)]
    path += [Station(half + out * 1j, 1 + 1j), Station(half, 1, shade=_IN_CORNER)]
    shaft = Finish.TRIM if style.is_fluted else Finish.WALL
    capital = [Point(0, height - 0.45, shaft), Point(0.12, height, shade=1.25)]
    if not is_near:
        shape.sweep([Point(0, 0), *capital], path)
        return shape
    base = [Point(0.08, 0, shade=0.7), Point(0.08, 0.36), Point(0, 0.48)]
    shape.sweep([*base, *capital], path)
    for side in (1, -1):  # the wall darkens toward it
        near, far = side * half, side * (half + 0.3)
        corners = [(far, 0.012, 0), (near, 0.012, 0), (near, 0.012, height), (far, 0.012, height)]
        shape.face(corners[::side], Finish.SHADOW, [1, 0.62, 0.62, 1][::side])
    for groove in range(4 if style.is_fluted else 0):
        x, y, low, high = (groove - 1.5) * half * 0.44, out + 0.006, 0.7, height - 0.65
        corners = [(x + 0.05, y, low), (x - 0.05, y, low), (x - 0.05, y, high), (x + 0.05, y, high)]
        shape.face(corners, shade=[0.95, 0.5, 0.5, 0.95])
    return shape


def corner(style: Style, is_near: bool, height: float) -> Shape:
    """It wraps the end of a wall that lies along the negative x axis."""
    shape = Shape()
    if style.corners == "posts":
        _post(shape, rectangle(0.22, 0.22, -0.1 - 0.1j), height)
    elif style.corners == "quoins" and is_near:
        for index in range(int(height / _QUOIN_HEIGHT)):
            along, across = _QUOIN_LENGTHS[:: 1 if index % 2 else -1]
            z = index * _QUOIN_HEIGHT
            path = [Station(-along, -1 + 1j), Station(0, 1 + 1j), Station(-across * 1j, 1 - 1j)]
            top, shade = z + _QUOIN_HEIGHT, 1 - 0.07 * (index % 3)
            edges = [(0.0, z, 0.5), (_QUOIN_OUT, z + 0.04, shade), (_QUOIN_OUT, top, shade)]
            shape.sweep([Point(out, level, shade=tone) for out, level, tone in edges], path)
    return shape


def _fluted_shaft(shape: Shape, low: Point, high: Point) -> None:
    path = circle(2 * _FLUTES)
    girth = math.tau * low.out / (2 * _FLUTES)
    for index in range(2 * _FLUTES):
        order = [(index + 1, low), (index, low), (index, high), (index + 1, high)]
        corners, shades = [], []
        for side, point in order:
            at = path[side].outward * point.out * (_FLUTE_DEPTH if side % 2 else 1)
            corners.append((at.real, at.imag, point.z))
            shades.append(point.shade * (_FLUTE_SHADE if side % 2 else 1.1))
        shape.face(corners, Finish.OWN, shades, [(-side * girth, point.z) for side, point in order])


def _timber_shaft(shape: Shape, path: list[Station], low: Point, high: Point) -> None:
    _post(shape, [Station(station.outward * low.out, 0) for station in path], high.z, low.z)


def _post(shape: Shape, path: list[Station], top: float, bottom: float = 0.0) -> None:
    """Its texture is turned, so that a grain runs up it."""
    across = 0.0
    for first, second in pairwise(path):
        beyond = across + abs(second.at - first.at)
        order = [(second, bottom), (first, bottom), (first, top), (second, top)]
        places = [(bottom, beyond), (bottom, across), (top, across), (top, beyond)]
        shape.face([(one.at.real, one.at.imag, z) for one, z in order], metres=places)
        across = beyond
