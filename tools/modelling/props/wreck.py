"""The front half of a wrecked boat, on the rocks."""

import itertools
import math

from mathutils import Vector

from modelling.parts.cloth import CANVAS, TEAL, tattered_cloth
from modelling.parts.masonry import finial
from modelling.props.rocks import crag
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BASALT, BRASS, IRON, Paint
from modelling.toolkit.primitives import lathe, polygon, tube
from modelling.toolkit.rig import Model

DRIFTWOOD = Paint((0.15, 0.1, 0.065))
STATIONS = (0, 0.16, 0.34, 0.56, 0.74, 0.89, 1)
STRAKES = 5


def _hull_point(along: float, up: float, side: int = 1, lap: float = 0) -> Vector:
    """A point on the boat's hull.

    `along` runs from 0 at the broken end to 1 at the bow, and `up` from 0 at the keel to 1 at the
    rail.
    """
    keel, rail = 0.9 * along**3 - 0.1, 1.5 + 1.15 * along**2
    beam = 0.92 * (1 - along**3.2) * math.sin(up * math.pi / 2) ** 0.55 + lap
    return Vector((along * (3.15 + 0.6 * up) - 0.95, side * beam, keel + (rail - keel) * up**1.2))


def _planking(side: int, breaks: tuple[int, ...]) -> Shape:
    """One side's rows of planks. `breaks` is the index in `STATIONS` where each row starts."""
    planks = Shape()
    for strake, start in enumerate(breaks):
        low, high = strake / STRAKES, (strake + 1) / STRAKES
        paint = DRIFTWOOD.shade((0.55, 0.8, 0.65, 1.1)[strake]) if strake < 4 else TEAL.shade(0.5)
        for aft, fore in itertools.pairwise(STATIONS[start:]):
            splinter = 0.09 * (aft == STATIONS[start])
            corners = [
                _hull_point(aft + splinter * (strake % 2), low, side),
                _hull_point(aft + splinter * (1 - strake % 2), high, side),
                _hull_point(fore, high, side),
                _hull_point(fore, low, side),
            ]
            plank = polygon(corners[::side], paint).triangulated()
            planks += plank + plank.flipped().painted(DRIFTWOOD.shade(0.3 + 0.2 * (strake % 2)))
    return planks


def _frames() -> Shape:
    ribs = join(
        tube(
            [_hull_point(along, up, side, -0.03) for up in (0.02, 0.25, 0.6, top)],
            [0.08, 0.08, 0.07, 0.03],
            3,
            DRIFTWOOD.shade(1.2),
        )
        for along, top in ((0.035, 1.05), (0.2, 1.2))
        for side in (1, -1)
    )
    deck = join(
        polygon(
            [
                _hull_point(aft, 0.85),
                _hull_point(aft, 0.85, -1),
                _hull_point(fore, 0.85, -1),
                _hull_point(fore, 0.85),
            ],
            DRIFTWOOD.shade(1.3),
        )
        for aft, fore in itertools.pairwise(STATIONS[3:])
    )
    stem = [_hull_point(1, 0), _hull_point(1, 1), (2.9, 0, 3.3), (2.7, 0, 3.75)]
    prow = tube(stem, [0.11, 0.14, 0.13, 0.08], 4, DRIFTWOOD)
    prow += finial(0.2, 0.6, BRASS).rotated(y=-35).moved(2.73, 0, 3.7)
    return ribs + deck.two_sided() + prow


def _mast() -> Shape:
    mast = tube([(0, 0, 0), (0, 0, 5.9), (0.06, 0, 6.4)], [0.16, 0.1, 0], 5, DRIFTWOOD)
    yard = tube([(-1.5, 0, 0), (1.4, 0, 0)], [0.05, 0.07], 3, DRIFTWOOD)
    paints = [CANVAS, TEAL.shade(0.6), CANVAS, CANVAS.shade(0.8), CANVAS]
    sail = tattered_cloth(2.5, (1.9, 2.2, 1.3, 1.7, 0.9), paints, 0.7)
    sail = sail.warped(lambda p: (p.x, 0.3 * math.sin(-p.z * 1.3) * (1.3 + math.sin(p.x * 3)), p.z))
    rig = (yard + sail).rotated(y=16, z=25).moved(0, 0.14, 5.6)
    return (mast + rig).rotated(x=4, y=-10).moved(1, 0, 0.1)


def wreck() -> Model:
    boat = _planking(1, (0, 0, 1, 2, 2)) + _planking(-1, (0, 0, 0, 1, 2)) + _frames()
    reef = crag((0.75, 0.46, 1), BASALT, seed=3, sides=4).moved(2.22, 0.52)
    reef += crag((0.7, 0.5, 1.35), BASALT, seed=8, sides=5).moved(2.28, -0.48)
    cask = lathe(
        [(0.3, 0), (0.38, 0.3), (0.38, 0.62), (0.3, 0.92)], 6, [DRIFTWOOD, IRON, DRIFTWOOD]
    )
    boat += cask.rotated(x=12, y=-10).moved(-0.35, 0.1, 0.05)
    return Model(cull_hidden((boat + reef).mottled(0.1) + _mast()), occlusion_distance=0.35)


MODELS = {"wreck": wreck}
