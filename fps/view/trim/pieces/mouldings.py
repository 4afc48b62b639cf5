"""The pieces that run along an edge: mouldings, steps and beams.

Their first three sizes are a length and the `Joint` at each end, so that runs can be merged.
"""

from enum import IntEnum
from itertools import pairwise

from fps.core.units import HEIGHT_STEP
from fps.view.trim.pieces.shape import Finish, Point, Profile, Shape, Station, band_rows, moved
from fps.view.trim.pieces.styles import Moulding, Style

_NOSING, _NOSING_THICKNESS, _NOSING_DEPTH = 0.035, 0.04, 0.09  # metres
_SMALL = 0.4  # metres of a moulding's height that its far form draws as one face


class Joint(IntEnum):
    INSIDE = -1  # a mitre in the corner of a room
    STRAIGHT = 0
    OUTSIDE = 1
    FREE = 2  # it ends here, and is capped


def run(profile: Profile, length: float, start: float, end: float, heights: list[float]) -> Shape:
    """Sweep a profile along a wall, through `heights` at even spacing."""
    shape, last = Shape(), len(heights) - 1
    path = [Station(length * index / last, 1j, z) for index, z in enumerate(heights)]
    for index, joint, direction in ((0, start, -1), (-1, end, 1)):
        if joint == Joint.FREE:
            shape.cap(profile, path[index], is_end=direction > 0)
        else:
            path[index] = path[index]._replace(outward=1j + joint * direction)
    shape.sweep(profile, path)
    return shape


def moulding(
    style: Style, is_near: bool, length: float, start: float, end: float, kind: float, scale: float
) -> Shape:
    profile = moved(style.mouldings[Moulding(int(kind))], scale=scale)
    if is_near:
        return run(profile, length, start, end, [0, 0])
    return run(
        _simplified(profile),
        length,
        Joint.STRAIGHT if start == Joint.FREE else start,
        Joint.STRAIGHT if end == Joint.FREE else end,
        [0, 0],
    )


def steps(
    _style: Style,
    is_near: bool,
    length: float,
    start: float,
    end: float,
    count: float,
    going: float,
) -> Shape:
    """Divide one step of the height map into `count` risers, with treads `going` deep."""
    profile, riser = [], HEIGHT_STEP / count
    for index in range(int(count)):
        out, z = going * (count - 1 - index) + 0.01, riser * (index + 1) + 0.004
        profile += [Point(out, z - riser, Finish.OWN, shade=0.8)]
        if is_near:
            profile += [
                Point(out, z - _NOSING_THICKNESS, shade=0.42),
                Point(out + _NOSING, z - _NOSING_THICKNESS),
                Point(out + _NOSING, z),
                Point(out - _NOSING_DEPTH, z),
            ]
        else:
            profile += [Point(out, z - _NOSING_THICKNESS, shade=0.5), Point(out, z)]
    return run(profile, length, start, end, [0, 0])


def beam(
    style: Style, is_near: bool, length: float, start: float, _end: float, depth: float
) -> Shape:
    """It hangs from z = 0, along the x axis."""
    shape, half = Shape(), style.beam_width / 2
    if not half:
        return shape
    side = [Point(half, -depth), Point(half, 0, shade=0.65)]
    if is_near and style.beam_soffit != Finish.TRIM:
        side[1:] = [
            Point(half, -0.2, shade=0.8),
            Point(half + 0.04, -0.18),
            Point(half + 0.04, -0.12),
            Point(half + 0.12, 0, shade=0.8),
        ]
    for path in ([Station(0, 1j), Station(length, 1j)], [Station(length, -1j), Station(0, -1j)]):
        shape.sweep(side, path)
        if start == Joint.FREE:
            shape.cap(side, path[0], is_end=False)
            shape.cap(side, path[1], is_end=True)
    soffit = [
        (0, -half, -depth),
        (0, half, -depth),
        (length, half, -depth),
        (length, -half, -depth),
    ]
    low, high = band_rows(Finish.MEANDER)
    along = (high - low) * round(length / style.beam_width)
    shape.face(soffit, style.beam_soffit, 1.3, [(0, low), (0, high), (along, high), (along, low)])
    return shape


def _simplified(profile: Profile) -> Profile:
    """Drop the painted shadow, and each point that lies between two faces of one small part."""
    if len(profile) > 1 and profile[1].finish == Finish.SHADOW:
        profile = profile[1:]
    kept = list(profile[:1])
    for point, following in pairwise(profile[1:]):
        is_one_part = following.finish == point.finish and following.out >= point.out
        if not (is_one_part and following.z - kept[-1].z < _SMALL):
            kept.append(point)
    return [*kept, *profile[1:][-1:]]
