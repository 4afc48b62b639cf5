"""An obelisk of pale stone, inscribed with glowing glyphs."""

import itertools

from mathutils import Vector

from modelling.parts.masonry import block, inlay, moulding, stud, with_moss, with_soot
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, STONE, TURQUOISE
from modelling.toolkit.primitives import Outline
from modelling.toolkit.rig import Model

FOOT, NECK = 1.3, 6.1  # the heights of the shaft's ends
GLYPHS = (  # strokes, each a line through points in a square from -1 to 1
    [[(0, 1), (1, 0), (0, -1), (-1, 0), (0, 1)], [(0, 0.1), (0, -0.1)]],
    [[(-1, 0.2), (-0.4, 0.8), (0.4, 0.2), (1, 0.8)], [(-1, -0.8), (-0.4, -0.2), (0.4, -0.8)]],
    [[(-1, -1), (-1, 1), (1, 1), (1, -0.5), (0, -0.5), (0, 0.2)]],
    [[(-1, 0.7), (-0.6, -0.3), (0.6, -0.3), (1, 0.7)], [(0, 1), (0, 0.5)], [(-0.5, -1), (0.5, -1)]],
    [[(-1, -0.9), (0, 0.2), (1, -0.9), (-1, -0.9)], [(-0.5, 0.9), (0.5, 0.9)]],
    [[(-1, 0), (1, 0)], [(-0.6, 1), (-0.6, 0.6)], [(0.6, 1), (0.6, 0.6)], [(0, -0.5), (0, -1)]],
    [[(-1, -1), (-1, -0.1), (0, -0.1), (0, 0.9), (1, 0.9)], [(0.8, -0.5), (0.8, -0.9)]],
)


def _stroke(line: Outline) -> Shape:
    pieces = []
    for start, end in itertools.pairwise(map(Vector, line)):
        along = (end - start).normalized() * 0.16
        across = along.orthogonal()
        start, end = start - along / 2, end + along / 2
        corners = [start - across, end - across, end + across, start + across]
        pieces.append(inlay(corners, TURQUOISE.shade(0.3)))
    return join(pieces)


def _half_width(z: float) -> float:
    return 0.6 - 0.24 * (z - FOOT) / (NECK - FOOT)


def _inscription(side: int) -> Shape:
    panel = [(-0.3, 1.6), (0.3, 1.6), (0.19, 5.25), (0, 5.5), (-0.19, 5.25)]
    face = inlay(panel, DARK_STONE.shade(0.5), 0.008) + stud(0.26, 0.36, 0.07, BRASS).moved(z=5.78)
    for row in range(6):
        glyph = join(map(_stroke, GLYPHS[(3 * side + row * (side + 1)) % len(GLYPHS)]))
        face += glyph.scaled(0.17 - 0.012 * row, 1, 0.19).moved(0, 0.018, 1.98 + 0.6 * row)
    return face.warped(lambda p: (p.x, p.y + _half_width(p.z), p.z)).rotated(z=90 * side)


def obelisk() -> Model:
    base = block((1.6, 1.6, 0.42), DARK_STONE, seed=7)
    die = [(0.74, 0.42), (0.66, 0.54), (0.66, 1), (0.76, 1.12), (0.76, 1.22), (0.6, FOOT)]
    base += moulding(die, [STONE, STONE, STONE, PALE_STONE, STONE])
    base += stud(0.7, 0.3, 0.06, DARK_STONE).moved(0, 0.66, 0.77).radial_array(4)
    shaft = moulding([(_half_width(z), z) for z in (FOOT, 2.9, 4.6, NECK)], PALE_STONE, cut=0.07)
    cap = moulding([(0.33, NECK), (0.42, 6.18), (0.42, 6.26), (0, 7)], [STONE, STONE, BRASS])
    needle = (
        with_moss(base, seed=4, fraction=0.4)
        + shaft.mottled(0.1)
        + cap
        + join(map(_inscription, range(4)))
    )
    return Model(cull_hidden(with_soot(needle, height=4)), occlusion_distance=0.35)


MODELS = {"obelisk": obelisk}
