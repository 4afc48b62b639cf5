"""The monument: an obelisk whose wings hold a crystal inside a sun of stone and brass."""

import math

from modelling.geometry import Shape, join
from modelling.masonry import crystal, finial, inlay, moulding, strip, stud, sun_sign
from modelling.palette import BRASS, DARK_STONE, PALE_STONE, STONE, TURQUOISE
from modelling.rig import Model
from modelling.shapes import lathe, profile, ring, tube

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


def _wing() -> Shape:
    """Three stone feathers that sweep from the capital up round the sun's right side."""
    feathers = Shape()
    for radius, reach, depth, paint in (
        (1.3, 122, 0.3, PALE_STONE),
        (1.52, 92, 0.22, STONE),
        (1.72, 64, 0.14, PALE_STONE),
    ):
        inner, outer = [], []
        for step in range(6):
            angle = math.radians(6 + (reach - 6) * step / 6)
            for edge, distance in ((inner, radius - 0.16), (outer, radius + 0.1)):
                edge.append((distance * math.sin(angle), -distance * math.cos(angle)))
        angle = math.radians(reach)
        tip = ((radius + 0.3) * math.sin(angle), -(radius + 0.3) * math.cos(angle))
        feathers += profile([*inner, tip, *reversed(outer)], depth, paint)
    return feathers.turned(z=-90)


def _sun() -> Shape:
    outline = [(0.92, -0.07), (0.98, -0.13), (1.04, -0.13), (1.13, -0.09), (1.13, 0.09)]
    outline += [(1.04, 0.13), (0.98, 0.13), (0.92, 0.07), (0.92, -0.07)]
    paints = [BRASS, INLAY, BRASS, STONE, BRASS, INLAY, BRASS, DARK_STONE]
    halo = lathe(outline, 20, paints, caps=False).turned(x=90)
    for index in range(-3, 4):
        length = (0.85, 0.42, 0.6, 0.34)[abs(index)]
        halo += finial(0.1, length, BRASS).moved(z=1.1).turned(y=16 * index)
    orbit = ring(0.84, 0.05, 0.07, 14, BRASS)
    orbits = orbit.turned(y=90) + orbit.scaled(0.9).turned(x=14)
    motes = crystal(0.07, 0.28, sides=3).moved(0, 0.98, 0).around(2)
    cradle = finial(0.14, 0.3, BRASS).moved(z=-0.95)
    return halo + orbits + motes + cradle + crystal(0.36, 1.3) + _wing().paired()


def monument() -> Model:
    shape = _plinth() + _socket().paired() + _shaft() + _sun().moved(z=CRYSTAL_HEIGHT)
    return Model(shape.mottled(0.05), shadow_reach=0.45)


MODELS = {"monument": monument}
