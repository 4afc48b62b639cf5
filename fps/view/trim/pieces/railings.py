"""Railings, and the posts at their corners. Each fills its collision box."""

from fps.core.units import CELL
from fps.sim.space.solids import RAIL_HALF_WIDTH, RAIL_HEIGHT
from fps.view.trim.pieces.shape import Finish, Point, Shape, Station, circle, rectangle
from fps.view.trim.pieces.styles import Style

_SPACING = 0.4  # metres between balusters
_SILL, _HANDRAIL = 0.14, RAIL_HEIGHT - 0.15  # the heights between which they stand
_BALUSTER = [
    Point(0.08, _SILL, shade=0.7),
    Point(0.14, 0.34),
    Point(0.06, 0.68),
    Point(0.12, _HANDRAIL, shade=0.65),
]
_PICKET = [Point(0.085, _SILL), Point(0.085, _HANDRAIL + 0.06, shade=0.7)]
_POST_SCALE = 1.08  # a post stands a little proud of the railings that it joins
_END_POST = 0.15  # metres from a post's middle, along the railing


def railing(style: Style, is_near: bool, west: float, east: float) -> Shape:
    """It runs along the x axis, from `west` to `east` of its cell's middle."""
    shape, half = Shape(), RAIL_HALF_WIDTH
    middle, length = (west + east) / 2, east - west
    if style.railing == "parapet":
        _block(shape, style, length / 2, half, middle)
        return shape
    is_stone = style.railing == "balusters"
    width = half if is_stone else 0.55 * half
    sill = [Point(width, 0, shade=0.7), Point(width, _SILL)]
    handrail = [Point(width - 0.1, _HANDRAIL, shade=0.8), Point(width, RAIL_HEIGHT - 0.09)]
    handrail = [*handrail[not is_near :], Point(width - 0.02, RAIL_HEIGHT)]
    sides = [Station(west, 1j), Station(east, 1j)], [Station(east, -1j), Station(west, -1j)]
    for bar in (sill, handrail):
        for path in sides:
            shape.sweep(bar, path)
        shape.lid([*sides[0], *sides[1]], bar[-1])
    count = round(length / _SPACING)
    for index in range(count):
        x = west + length * (index + 0.5) / count
        if is_near:
            profile, faces = (_BALUSTER, 6) if is_stone else (_PICKET, 4)
            shape.sweep(profile, circle(faces, x), is_round=is_stone)
        else:
            shape.sweep(_PICKET, [Station(x, -1), Station(x, 1), Station(x, -1)])
    return shape


def railing_end(style: Style, _is_near: bool) -> Shape:
    """The post that closes a railing, where it meets nothing else."""
    shape = Shape()
    if style.railing != "parapet":
        half = RAIL_HALF_WIDTH * (1.08 if style.railing == "balusters" else 0.65)
        top = [Point(0, RAIL_HEIGHT + 0.02), Point(-_END_POST, RAIL_HEIGHT + 0.09)]
        shape.sweep([Point(0, 0, shade=0.7), *top], rectangle(_END_POST, half))
    return shape


def pedestal(style: Style, _is_near: bool, half: float) -> Shape:
    """The post where railings meet. Where several posts crowd, it fills its cell."""
    shape = Shape(_POST_SCALE if half < CELL / 2 else 1.0)
    _block(shape, style, half, half, 0)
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
    shape.lid(path, coping[-1])
