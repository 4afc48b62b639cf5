"""Railings, and the pedestals at their corners. Each fills its collision box."""

from fps.core.units import CELL
from fps.sim.space.solids import RAIL_HALF_WIDTH, RAIL_HEIGHT
from fps.view.trim.pieces.shape import Finish, Point, Shape, circle, rectangle
from fps.view.trim.pieces.styles import Style

_SPACING = 1 / 3  # metres between balusters
_SILL, _HANDRAIL = 0.14, RAIL_HEIGHT - 0.15  # the heights between which they stand
_BALUSTER = [
    Point(0.07, _SILL, shade=0.7),
    Point(0.14, 0.36),
    Point(0.055, 0.68),
    Point(0.1, _HANDRAIL, shade=0.65),
]
_PICKET = [Point(0.085, _SILL), Point(0.085, _HANDRAIL, shade=0.7)]
_BALUSTER_SIDES = 5
_END_POST = 0.16  # metres along the railing


def railing(style: Style, is_near: bool, west: float, east: float) -> Shape:
    """It runs along the x axis, from `west` to `east` of its cell's middle."""
    shape, half = Shape(), RAIL_HALF_WIDTH
    middle, length = (west + east) / 2, east - west
    if style.railing == "parapet":
        _block(shape, style, length / 2, half, middle)
        return shape
    is_stone = style.railing == "balusters"
    width = half if is_stone else 0.55 * half
    path = rectangle(length / 2, width, middle)
    path = [station._replace(outward=station.outward.imag * 1j) for station in path]
    shape.sweep([Point(0, 0, shade=0.7), Point(0, _SILL - 0.03), Point(-width, _SILL + 0.03)], path)
    handrail = [Point(-0.12, _HANDRAIL), Point(0, _HANDRAIL + 0.05), Point(0, RAIL_HEIGHT - 0.03)]
    shape.sweep([*handrail, Point(-0.04, RAIL_HEIGHT), Point(-width, RAIL_HEIGHT)], path)
    for x in (west + _END_POST / 2, east - _END_POST / 2):
        shape.sweep(_PICKET, rectangle(_END_POST / 2 - 0.085, width - 0.13, x))
    count = round(length / _SPACING) - 1
    for index in range(count):
        x = west + length * (index + 1) / (count + 1)
        if is_near:
            sides = _BALUSTER_SIDES if is_stone else 4
            shape.sweep(_BALUSTER if is_stone else _PICKET, circle(sides, x), is_round=is_stone)
        else:
            shape.sweep(_PICKET, circle(3, x))
    return shape


def pedestal(style: Style, _is_near: bool) -> Shape:
    shape = Shape()
    _block(shape, style, CELL / 2, CELL / 2, 0)
    return shape


def _block(shape: Shape, style: Style, half_x: float, half_y: float, x: float) -> None:
    """A solid block with a foot and a coping."""
    inset = -0.07
    body = [Point(inset, RAIL_HEIGHT - 0.2, Finish.WALL, shade=0.7)]
    if style.frame != Finish.TRIM:
        body[:0] = [Point(inset, RAIL_HEIGHT - 0.45, Finish.WALL)]
        body[-1] = body[-1]._replace(finish=style.frame)
    foot = [Point(0, 0, shade=0.7), Point(0, 0.16), Point(inset, 0.24)]
    coping = [Point(0, RAIL_HEIGHT - 0.15), Point(0, RAIL_HEIGHT - 0.04), Point(inset, RAIL_HEIGHT)]
    path = rectangle(half_x, half_y, x)
    if half_y < half_x:  # it goes on in the next cell
        path = [station._replace(outward=station.outward.imag * 1j) for station in path]
    shape.sweep([*foot, *body, *coping], path)
    top = (station.at + station.outward * inset for station in path[:0:-1])
    shape.face([(at.real, at.imag, RAIL_HEIGHT) for at in top])
