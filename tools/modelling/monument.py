"""The monument: an obelisk whose wings hold a crystal inside a sun of stone and brass."""

import itertools

from mathutils import Vector

from modelling.geometry import Shape, join, rotation
from modelling.masonry import crystal, finial, inlay, moulding, strip, stud, sun_sign
from modelling.palette import BRASS, DARK_STONE, PALE_STONE, STONE, TURQUOISE, Paint
from modelling.rig import Model
from modelling.shapes import lathe, loft, profile, ring, tube

CRYSTAL_HEIGHT = 6.0
SOCKET = (0.72, 0, 1.1)  # the right one's seat; the left mirrors it
INLAY = TURQUOISE.shade(0.6)
RECESS = DARK_STONE.shade(0.45)


def _plinth() -> Shape:
    foot = [(1, 0), (1, 0.18), (0.96, 0.22), (0.96, 0.28), (0.88, 0.36)]
    cornice = [(0.88, 0.86), (0.92, 0.88), (0.99, 0.97), (0.99, 1.06), (0.95, 1.1)]
    paints = [DARK_STONE, STONE, STONE, PALE_STONE, STONE, BRASS, STONE, PALE_STONE, STONE]
    panel = strip(1.36, 0.41, 0.81, RECESS, 0.886) + sun_sign(0.19, BRASS).moved(0, 0.895, 0.61)
    chevron = [(0, 0.61), (-0.09, 0.73), (-0.04, 0.73), (0.05, 0.61), (-0.04, 0.49), (-0.09, 0.49)]
    panel += join(inlay(chevron, INLAY, 0.895).moved(x) for x in (0.31, 0.44, 0.57)).paired()
    post = moulding([(0.09, 0.3), (0.09, 0.92)], PALE_STONE).moved(0.85, 0.85)
    return moulding(foot + cornice, paints, cut=0.04) + (panel + post).around(4)


def _socket() -> Shape:
    outline = [(0.22, 0), (0.15, 0.06), (0.25, 0.17), (0.2, 0.17), (0.17, 0.13), (0, 0.11)]
    cup = lathe(outline, 8, [STONE, BRASS, BRASS, INLAY, RECESS], caps=False)
    prong = tube([(0, 0.2, 0.12), (0, 0.29, 0.3), (0, 0.23, 0.5)], [0.04, 0.035, 0], 3, BRASS)
    return (cup + prong.around(4).turned(z=45)).moved(*SOCKET)


def _shaft() -> Shape:
    outline = [(0.47, 1.1), (0.47, 1.28), (0.41, 1.36), (0.41, 2.15), (0.46, 2.2), (0.46, 2.3)]
    outline += [(0.4, 2.36), (0.3, 4.1), (0.35, 4.13), (0.35, 4.22), (0.3, 4.25), (0.44, 4.52)]
    outline += [(0.44, 4.62), (0.2, 4.85)]
    paints = [STONE, PALE_STONE, STONE, STONE, BRASS, STONE, PALE_STONE]
    paints += [BRASS, BRASS, BRASS, STONE, PALE_STONE, STONE]
    channel = inlay([(-0.2, 2.45), (0.2, 2.45), (0.14, 3.85), (0, 4.03), (-0.14, 3.85)], RECESS)
    channel += strip(0.04, 2.45, 3.95, INLAY, 0.007)
    for z, size in ((2.75, 0.3), (3.22, 0.26), (3.64, 0.22)):
        channel += stud(size, size * 1.4, 0.02, BRASS).moved(0, 0.01, z)
        channel += stud(size * 0.62, size * 0.87, 0.07, TURQUOISE).moved(0, 0.012, z)
    channel = channel.warped(lambda p: (p.x, p.y + 0.406 - (p.z - 2.36) * 0.1 / 1.74, p.z))
    niche = inlay([(-0.22, 1.4), (0.22, 1.4), (0.22, 1.88), (0, 2.1), (-0.22, 1.88)], RECESS, 0.416)
    niche += stud(0.16, 0.42, 0.05, INLAY).moved(0, 0.42, 1.72)
    fin = [(0.4, 1.1), (1.12, 1.1), (1.12, 1.32), (0.86, 1.5), (0.68, 1.95), (0.62, 2.6), (0.4, 3)]
    buttress = profile(fin, 0.17, PALE_STONE) + finial(0.08, 0.4, BRASS).moved(0, 1.02, 1.33)
    return (
        moulding(outline, paints, cut=0.07)
        + (channel + niche).around(4)
        + (buttress.around(4).turned(z=45))
    )


def _feather(radius: float, reach: float, depth: float, paint: Paint) -> Shape:
    """A ridged blade that follows a circle about the crystal, from below it up `reach` degrees."""
    steps = 6
    rings = []
    for step in range(steps + 1):
        share = step / steps
        width = (0.7, 1, 1, 1, 0.95, 0.7, 0)[step]
        middle = radius + 0.3 * share**4
        section = [(0.15, 0), (0.03, 0.5), (-0.02, 0.5), (-0.15, 0), (-0.02, -0.5), (0.03, -0.5)]
        turn = rotation(y=-4 - (reach - 4) * share)
        rings.append(
            [turn @ Vector((0, y * depth * width, -middle - out * width)) for out, y in section]
        )
    blade = Shape()
    for band, pair in enumerate(itertools.pairwise(rings)):
        length = loft(pair, BRASS if band == steps - 1 else paint, caps=False)
        ridges = length.faces[2::3] if 0 < band < steps - 1 else ()
        blade += length.painted(INLAY, lambda face, ridges=ridges: face in ridges)
    return blade


def _wings() -> Shape:
    """Three feathers on each side of the sun, and a short one before and behind it."""
    side = _feather(1.27, 122, 0.36, PALE_STONE) + _feather(1.52, 94, 0.28, STONE)
    side += _feather(1.75, 66, 0.22, PALE_STONE)
    return side.paired() + _feather(1.36, 54, 0.3, PALE_STONE).turned(z=90).around(2)


def _sun() -> Shape:
    outline = [(0.92, -0.07), (0.98, -0.13), (1.04, -0.13), (1.13, -0.09), (1.13, 0.09)]
    outline += [(1.04, 0.13), (0.98, 0.13), (0.92, 0.07), (0.92, -0.07)]
    paints = [BRASS, INLAY, BRASS, STONE, BRASS, INLAY, BRASS, DARK_STONE]
    halo = lathe(outline, 20, paints, caps=False).turned(x=90)
    for index in range(-3, 4):
        length = (0.85, 0.42, 0.6, 0.34)[abs(index)]
        halo += finial(0.1, length, BRASS).moved(z=1.1).turned(y=16 * index)
    orbit = ring(0.84, 0.05, 0.07, 14, BRASS)
    orbits = orbit.turned(y=90) + orbit.scaled(0.93).turned(x=-24)
    motes = crystal(0.07, 0.28, sides=3).moved(0, 0.98, 0).around(2)
    cradle = finial(0.14, 0.3, BRASS).moved(z=-0.95)
    return halo + orbits + motes + cradle + crystal(0.42, 1.4) + _wings()


def monument() -> Model:
    shape = _plinth() + _socket().paired() + _shaft() + _sun().moved(z=CRYSTAL_HEIGHT)
    return Model(shape.mottled(0.05), shadow_reach=0.45)


MODELS = {"monument": monument}
