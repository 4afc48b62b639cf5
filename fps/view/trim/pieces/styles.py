"""The styles of trim, as profiles. Lengths are in metres."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from fps.content.schema.materials import TrimStyle
from fps.view.trim.pieces.shape import Finish, Point, Profile

WALL, TRIM, OWN, SHADOW, MEANDER, ROSETTES = Finish
CORNICE_HEIGHT = 1.0  # no cornice is taller
_SKIN = 0.012  # a painted shadow lies this far off its wall


class Moulding(IntEnum):
    PLINTH = 0  # up from the floor
    DADO = 1  # the same, for a tall wall
    CORNICE = 2  # down from a ceiling, or from the top of a wall
    LIP = 3  # down from the edge of a floor, or from a sill
    FASCIA = 4  # down the edge of a slab, for one half a metre thick
    COURSE = 5  # up from a storey's underside, or from the foot of a wall that a colonnade carries


@dataclass(frozen=True, eq=False)
class Style:
    mouldings: dict[Moulding, Profile]
    base: Profile  # of a column, up from the floor; `out` is from the shaft
    capital: Profile  # down from its top
    column_sides: int = 8
    is_fluted: bool = False
    pilaster_width: float = 0.0
    windows: Literal["none", "plain", "shuttered"] = "none"  # drawn where pilasters would be
    corners: Literal["plain", "quoins", "posts"] = "quoins"
    arches: Literal["always", "under storeys", "never"] = "always"
    has_braces: bool = False
    frame: Finish = TRIM  # of the band round an opening
    beam_width: float = 0.5
    beam_soffit: Finish = TRIM
    railing: Literal["balusters", "parapet", "pickets"] = "parapet"
    has_swept_eaves: bool = False  # the corners of its roofs turn up


def _profile(*points: tuple[float, float] | Point) -> Profile:
    return [point if isinstance(point, Point) else Point(*point) for point in points]


def _shadow(z: float, height: float = 0.35) -> tuple[Point, Point]:
    """The wall darkens up to a moulding that begins at `z`."""
    return Point(_SKIN, z - height), Point(_SKIN, z, SHADOW, shade=0.6)


_CLASSICAL_FOOT = Point(0.14, 0, shade=0.7), (0.14, 0.2), (0.09, 0.25), (0.09, 0.31), (0.04, 0.38)
_CLASSICAL = Style(
    mouldings={
        Moulding.PLINTH: _profile(*_CLASSICAL_FOOT, (0, 0.4)),
        Moulding.DADO: _profile(
            *_CLASSICAL_FOOT[:2],
            Point(0.04, 0.3, shade=0.85),
            Point(0.04, 0.72, shade=0.95),
            Point(0.04, 0.97, MEANDER, shade=0.85),
            (0.11, 1.02),
            (0.11, 1.09),
            (0, 1.13),
        ),
        Moulding.CORNICE: _profile(
            *_shadow(-1),
            (0.08, -0.97),
            (0.08, -0.88),
            (0.04, -0.88),
            Point(0.04, -0.38, MEANDER, shade=0.75),
            (0.13, -0.34),
            Point(0.13, -0.26, shade=0.7),
            (0.34, -0.16),
            (0.36, 0),
            (0, 0.01),
        ),
        Moulding.LIP: _profile(
            *_shadow(-0.24, 0.25), (0.1, -0.15), (0.1, -0.03), (0.07, 0.008), (-0.22, 0.008)
        ),
        Moulding.FASCIA: _profile(
            (0, -0.5),
            (0.05, -0.5),
            (0.05, -0.42),
            Point(0.05, -0.17, ROSETTES, shade=0.8),
            (0.16, -0.1),
            (0.16, 0.008),
            (-0.22, 0.008),
        ),
        Moulding.COURSE: _profile(
            (0, 0),
            (0.06, 0),
            (0.06, 0.14),
            Point(0.06, 0.64, ROSETTES, shade=0.8),
            (0.18, 0.72),
            (0.18, 0.82),
            (0, 0.88),
        ),
    },
    base=_profile(Point(0.09, 0.16, shade=0.7), (0.11, 0.27), Point(-0.02, 0.4, shade=0.8)),
    capital=_profile(
        (0.01, -0.66),
        Point(0.02, -0.41, ROSETTES),
        Point(0.2, -0.17),
    ),
    column_sides=12,
    is_fluted=True,
    pilaster_width=0.7,
    corners="plain",
    arches="under storeys",
    frame=ROSETTES,
    beam_width=0.72,
    beam_soffit=MEANDER,
    railing="balusters",
)
_CASTLE_PLINTH = _profile(Point(0.16, 0, shade=0.7), (0.16, 0.35), (0, 0.55))
_CASTLE = Style(
    mouldings={
        Moulding.PLINTH: _CASTLE_PLINTH,
        Moulding.DADO: _profile(Point(0.2, 0, shade=0.7), Point(0.14, 0.75, WALL), (0, 0.98)),
        Moulding.CORNICE: _profile(
            *_shadow(-0.66),
            (0.1, -0.58),
            Point(0.1, -0.33, MEANDER, shade=0.75),
            (0.28, -0.22),
            (0.28, 0),
            (0, 0.01),
        ),
        Moulding.LIP: _profile(
            *_shadow(-0.26, 0.25), (0.09, -0.2), (0.09, -0.04), (0.05, 0.008), (-0.25, 0.008)
        ),
        Moulding.FASCIA: _profile(
            (0, -0.5), (0.11, -0.38), (0.11, -0.05), (0.06, 0.008), (-0.25, 0.008)
        ),
        Moulding.COURSE: _profile((0, 0), (0.12, 0.12), (0.12, 0.3), (0, 0.44)),
    },
    base=_profile((0.1, 0.16), (0.1, 0.4), (0, 0.55)),
    capital=_profile((0, -0.62), (0.05, -0.56), (0.02, -0.5), Point(0.18, -0.17, shade=0.75)),
)
_BRICK = replace(
    _CASTLE,
    mouldings=_CASTLE.mouldings
    | {
        Moulding.DADO: _CASTLE_PLINTH,
        Moulding.CORNICE: _profile(
            *_shadow(-0.5),
            (0.07, -0.5),
            Point(0.07, -0.34, WALL, shade=0.7),
            (0.15, -0.34),
            Point(0.15, -0.18, WALL, shade=0.7),
            (0.25, -0.18),
            (0.25, 0),
            (0, 0.01),
        ),
    },
    pilaster_width=0.8,
)


def _board(bottom: float, top: float, out: float = 0.09) -> Profile:
    return _profile((0, bottom), (out, bottom), (out, top - 0.02), (out - 0.02, top), (0, top))


_TIMBER = Style(
    mouldings={
        Moulding.PLINTH: _board(0, 0.28)[1:],
        Moulding.DADO: _board(0, 0.34)[1:],
        Moulding.CORNICE: _profile(*_shadow(-0.45), *_board(-0.45, 0.01, 0.18)[1:]),
        Moulding.LIP: _profile(*_board(-0.22, 0.008), (-0.15, 0.008)),
        Moulding.FASCIA: _profile(*_board(-0.5, 0.008), (-0.15, 0.008)),
        Moulding.COURSE: _board(0, 0.32, 0.12),
    },
    base=_profile((0.04, 0.16), (0.04, 0.34), (0, 0.36)),
    capital=_profile((0, -0.42), (0.04, -0.4), (0.04, -0.17)),
    pilaster_width=0.32,
    corners="posts",
    arches="never",
    has_braces=True,
    beam_width=0.36,
    railing="pickets",
)
_MONASTERY = replace(
    _TIMBER,
    mouldings=_TIMBER.mouldings
    | {
        Moulding.DADO: _profile(Point(0.1, 0, shade=0.6), Point(0.05, 0.62, shade=0.8), (0, 0.66)),
        Moulding.CORNICE: _profile(
            *_shadow(-1),
            (0.08, -0.96),
            (0.08, -0.86),
            Point(0.08, -0.22, MEANDER, shade=0.85),
            Point(0.3, -0.14, shade=0.7),
            (0.3, 0),
            (0, 0.01),
        ),
        Moulding.FASCIA: _CLASSICAL.mouldings[Moulding.FASCIA],
        Moulding.COURSE: _CLASSICAL.mouldings[Moulding.COURSE],
    },
    capital=_profile((0, -0.8), (0.05, -0.76), Point(0.05, -0.42, ROSETTES), (0.16, -0.17)),
    pilaster_width=0.0,
    beam_width=0.44,
    beam_soffit=ROSETTES,
    has_swept_eaves=True,
)
_BOATHOUSE = replace(_TIMBER, pilaster_width=0.0, windows="plain")
_COTTAGE = replace(
    _CASTLE,
    mouldings=_CASTLE.mouldings
    | {
        Moulding.PLINTH: _board(0, 0.3, 0.03)[1:],
        Moulding.DADO: _board(0, 0.65, 0.03)[1:],
        Moulding.CORNICE: _profile(*_shadow(-0.3), (0.1, -0.24), (0.1, 0), (0, 0.01)),
    },
    windows="shuttered",
    corners="plain",
    railing="pickets",
)
_FLANGE = _profile(
    (0, -0.5), (0.16, -0.5), (0.16, -0.45), (0.03, -0.43), Point(0.03, -0.07, shade=0.6)
)
_GIRDER = _profile(*_FLANGE, (0.16, -0.05), (0.16, 0.008), (-0.12, 0.008))
_IRON = replace(
    _TIMBER,
    mouldings=_TIMBER.mouldings | {Moulding.CORNICE: _GIRDER, Moulding.FASCIA: _GIRDER},
    base=_profile((0.1, 0.16), (0.1, 0.22), (0.03, 0.24), (0.03, 0.6), (0, 0.62)),
    column_sides=12,
    pilaster_width=0.4,
    has_braces=False,
)
_NONE = Style(
    mouldings={moulding: [] for moulding in Moulding},
    base=[],
    capital=[],
    corners="plain",
    arches="never",
    beam_width=0.0,
)
# The walls of a material in the roof style are trimmed as a castle's. Its top gets the tiles.
STYLES: dict[TrimStyle, Style] = {
    "none": _NONE,
    "classical": _CLASSICAL,
    "castle": _CASTLE,
    "brick": _BRICK,
    "timber": _TIMBER,
    "cottage": _COTTAGE,
    "boathouse": _BOATHOUSE,
    "iron": _IRON,
    "monastery": _MONASTERY,
    "roof": _CASTLE,
}
