"""The pieces that span a gap: the frames of doorways and windows, and arches between columns."""

import math
from itertools import pairwise

from fps.core.geometry import Vector
from fps.core.units import CELL
from fps.view.trim.pieces.shape import Finish, Point, Shape, Station, band_rows
from fps.view.trim.pieces.styles import Style
from fps.view.trim.pieces.uprights import PIER_HALF

RING_WIDTH = 0.32  # metres, of the band round an opening
_FRAME_OUT, _SKIN = 0.15, 0.02  # metres from the wall, of a frame and of what fills its corners
_PLAIN_DOOR = 3.5  # metres across, beyond which a square frame grows with its opening
_NEAR_SEGMENTS, _FAR_SEGMENTS = 10, 6
_HOOD = [Point(0, 0), Point(0.18, 0), Point(0.18, 0.1), Point(0.4, 0.24), Point(0.4, 0.34)]
_BRACE, _BRACE_WIDTH = 0.75, 0.18  # metres along its beam, and across it
Outline = list[tuple[complex, complex]]  # points (x + z * 1j) from the left, with their normals


def frame(
    style: Style, is_near: bool, width: float, height: float, rise: float, headroom: float
) -> Shape:
    """Surround an opening that starts at x = 0. `headroom` is the free wall above it."""
    shape, spring = Shape(), height - rise
    if not style.beam_width:
        return shape
    if not rise:
        return _square_frame(style, is_near, width, height, headroom)
    outline = _ellipse(width, spring, rise, is_near)
    _spandrels(shape, outline, height, _SKIN, -CELL / 2)
    _soffit(shape, outline, _FRAME_OUT, -CELL / 2)
    _ring(shape, outline, style.frame, _FRAME_OUT, 0 if is_near else None)
    for left in (-RING_WIDTH, width):
        _jamb(shape, left, spring, has_impost=is_near)
    if is_near:
        _keystone(shape, width / 2, height, _FRAME_OUT + 0.07, 0)
    return shape


def _square_frame(style: Style, is_near: bool, width: float, height: float, room: float) -> Shape:
    """A great door gets a broader frame. An ornamented one gets a hood, if there is room."""
    scale = max(min(width, height) / _PLAIN_DOOR, 1)
    shape, width, height = Shape(scale), width / scale, height / scale
    outline = [(0j, -1 + 0j), (height * 1j, -1 + 1j), (width + height * 1j, 1 + 1j), (width, 1)]
    _soffit(shape, outline, _FRAME_OUT, 0)
    _ring(shape, outline, style.frame, _FRAME_OUT, 0 if is_near else None)
    if style.frame != Finish.TRIM and room > (RING_WIDTH + _HOOD[-1].z) * scale:
        top = height + RING_WIDTH
        path = [Station(-RING_WIDTH, -1, top), Station(-RING_WIDTH, -1 + 1j, top)]
        path += [Station(width + RING_WIDTH, 1 + 1j, top), Station(width + RING_WIDTH, 1, top)]
        shape.sweep([*_HOOD, Point(0, 0.42)], path)
    return shape


def arcade(style: Style, is_near: bool, width: float, rise: float) -> Shape:
    """An arch between two piers, from x = 0, in a wall that hangs from z = 0."""
    shape, half = Shape(), PIER_HALF - 0.04
    outline = _ellipse(width, -rise - RING_WIDTH, rise, is_near)
    _spandrels(shape, outline, 0, half, -half)
    _soffit(shape, outline, PIER_HALF + _SKIN, -PIER_HALF - _SKIN)
    for side in (1, -1):
        _ring(shape, outline, style.frame, side * (PIER_HALF + _SKIN), None)
    if is_near:
        _keystone(shape, width / 2, -RING_WIDTH - 0.06, PIER_HALF + 0.08, -PIER_HALF - 0.08)
    return shape


def braces(style: Style, _is_near: bool, width: float) -> Shape:
    """A strut in each corner under a beam, whose underside is at z = 0."""
    shape = Shape()
    if style.has_braces:
        half = _BRACE_WIDTH / 2
        section = [Point(0, 0), Point(0, 2 * half * math.sqrt(2))]
        for foot, head in ((0, _BRACE), (width, width - _BRACE)):
            ends = [Station(foot, 0, -_BRACE - half), Station(head, 0, -half)]
            ends.sort(key=lambda end: end.at.real)
            near, far = ([end._replace(at=end.at + y * 1j) for end in ends] for y in (half, -half))
            shape.sweep(section, near)
            shape.sweep(section, far[::-1])
            shape.face([(end.at.real, end.at.imag, end.z) for end in [*near, *far[::-1]]])
    return shape


def _ellipse(width: float, spring: float, rise: float, is_near: bool) -> Outline:
    segments, outline = _NEAR_SEGMENTS if is_near else _FAR_SEGMENTS, []
    for index in range(segments + 1):
        cosine, sine = (f(math.pi * index / segments) for f in (math.cos, math.sin))
        normal = complex(-cosine * rise, sine * width / 2)
        point = complex(width / 2 * (1 - cosine), spring + rise * sine)
        outline.append((point, normal / abs(normal)))
    return outline


def _at(point: complex, y: float) -> Vector:
    return point.real, y, point.imag


def _spandrels(shape: Shape, outline: Outline, top: float, front: float, back: float) -> None:
    for (left, _), (right, _) in pairwise(outline):
        points = [left, complex(left.real, top), complex(right.real, top), right]
        shape.face([_at(point, front) for point in points], Finish.WALL)
        shape.face([_at(point, back) for point in points[::-1]], Finish.WALL)


def _soffit(shape: Shape, outline: Outline, front: float, back: float) -> None:
    for index, ((left, _), (right, _)) in enumerate(pairwise(outline)):
        corners = [_at(left, back), _at(left, front), _at(right, front), _at(right, back)]
        shape.face(corners, shade=1.1 - 0.1 * (index % 2))


def _ring(shape: Shape, outline: Outline, finish: Finish, y: float, wall: float | None) -> None:
    """The band outside an outline. With `wall`, its outer edge returns to that y."""
    outer = [point + normal * RING_WIDTH for point, normal in outline]
    (low, high), is_arch = band_rows(Finish.ROSETTES), len(outline) > _FAR_SEGMENTS
    lengths = [abs(b - a) for a, b in pairwise(outer)]
    scale, start = round(sum(lengths) / RING_WIDTH) * (high - low) / sum(lengths), 0.0
    for index, length in enumerate(lengths):
        end, order = start + length * scale, 1 if y > 0 else -1
        points = [outline[index][0], outer[index], outer[index + 1], outline[index + 1][0]]
        inner = [start, end]
        if not is_arch:  # a mitre cuts through the motifs, and must not shear them
            way = (outer[index + 1] - outer[index]).conjugate() / length * scale
            inner = [start + ((points[at] - outer[index]) * way).real for at in (0, 3)]
        places = [(inner[0], low), (start, high), (end, high), (inner[1], low)]
        is_voussoir = is_arch and finish == Finish.TRIM
        shade = 1 - 0.16 * (index % 2) * is_voussoir
        shape.face([_at(point, y) for point in points][::order], finish, shade, places[::order])
        if wall is not None:
            left, right = outer[index : index + 2]
            shape.face([_at(left, y), _at(left, wall), _at(right, wall), _at(right, y)], shade=0.8)
        start = end


def _keystone(shape: Shape, x: float, z: float, front: float, back: float) -> None:
    shape.box((x - 0.16, back, z - 0.05), (x + 0.16, front, z + RING_WIDTH + 0.06))


def _jamb(shape: Shape, left: float, height: float, has_impost: bool) -> None:
    right = left + RING_WIDTH
    path = [Station(left, -1), Station(left + _FRAME_OUT * 1j, -1 + 1j)]
    path += [Station(right + _FRAME_OUT * 1j, 1 + 1j), Station(right, 1)]
    profile = [Point(0, 0, shade=0.75), Point(0, height)]
    if has_impost:
        impost = [Point(0, height - 0.24), Point(0.07, height - 0.12), Point(0.07, height)]
        profile[1:] = [*impost, Point(0, height)]
    shape.sweep(profile, path)
