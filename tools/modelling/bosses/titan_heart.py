"""The heart in the middle of the titan: its molten muscle, its crust, its veins and its flues."""

import math
import random
from collections.abc import Sequence

import numpy as np
from mathutils import Vector, noise

from modelling.parts.clockwork import FORGED
from modelling.parts.crust_plates import plated_boulder, with_plates
from modelling.parts.lava_rock import shard
from modelling.toolkit.geometry import Face, Point, Shape, join
from modelling.toolkit.palette import BRASS, CRUST, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT, Paint
from modelling.toolkit.primitives import lathe, loft, tube

MIDDLE = (0, 0, 4.7)
CORE = (0, 1.3, 4.75)
CROWN = (0, -0.1, 6.3)
# The height and the half-width of each ring of the muscle, from the apex up.
_PROFILE = [
    (1.55, 0.0),
    (1.85, 0.36),
    (2.4, 0.8),
    (3.05, 1.24),
    (3.75, 1.62),
    (4.45, 1.88),
    (5.15, 2.05),
    (5.8, 2.0),
    (6.35, 1.62),
    (6.6, 0.9),
    (6.3, 0.0),
]
_SIDES = 16
_DEPTH = 0.76  # of its width
_BLOOD_HEAT = (0.045, 0.002, 0.001), (0.26, 0.014, 0.002), (0.8, 0.13, 0.01)  # from cool to hot
# Each vein is a line of (degrees from the front, height).
_VEINS = [
    [(4, 6.05), (24, 5.5), (36, 4.8), (27, 4.0), (8, 3.4), (2, 2.7), (14, 2.0)],
    [(36, 4.8), (58, 4.3), (62, 3.5), (82, 2.8)],
    [(-8, 6.05), (-30, 5.55), (-42, 4.8), (-40, 4.0), (-56, 3.2), (-50, 2.5)],
    [(8, 3.4), (-16, 3.0), (-24, 2.4)],
    [(-30, 5.55), (-62, 5.4), (-84, 4.9), (-96, 4.0), (-92, 3.1)],
    [(24, 5.5), (56, 5.55), (84, 5.2), (100, 4.3), (112, 3.3)],
    [(24, 5.5), (40, 6.1), (62, 6.5)],
    [(-30, 5.55), (-36, 6.15), (-70, 6.5)],
    [(180, 4.2), (166, 3.3), (186, 2.6), (176, 1.9)],
]


def surface(degrees: float, z: float, lift: float = 0) -> Vector:
    """A point `lift` metres outside the muscle. The angle runs anticlockwise from the front."""
    heights, widths = zip(*_PROFILE[:-1], strict=True)
    return _ring_point(degrees, z, float(np.interp(z, heights, widths)), lift)


def _ring_point(degrees: float, z: float, width: float, lift: float = 0) -> Vector:
    """The apex curls forward and to one side, and a cleft parts the two lobes at the top."""
    angle, curl = math.radians(degrees), max(4.7 - z, 0) ** 2 / 10
    x = -(width + lift) * math.sin(angle)
    y = (width * _DEPTH + lift) * math.cos(angle)
    cleft = 0.62 * max(z - 5.15, 0) * math.exp(-((x / 0.7) ** 2))
    return Vector((x - 0.45 * curl, y + 0.55 * curl, z - cleft))


def _molten_paint(face: Face) -> Paint:
    """A glow has no shading, so the form is painted: hot round the core, and cool at the edges."""
    near_core = math.exp(-(((face.centre - Vector(CORE)).length / 1.35) ** 2))
    near_apex = max(2.9 - face.centre.z, 0) / 1.35
    swirl = noise.noise(face.centre * Vector((1.5, 1.5, 0.7)), noise_basis="PERLIN_ORIGINAL")
    heat = 0.4 + 0.52 * near_core + 0.55 * near_apex + 0.42 * swirl + 0.14 * face.normal.z
    red, green, blue = (np.interp(heat, (0, 0.5, 1), ramp) for ramp in np.transpose(_BLOOD_HEAT))
    return Paint((float(red), float(green), float(blue)), "glow")


def muscle() -> Shape:
    """The ventricles. Crust has formed on their back and on top, and black veins hold the rest."""
    rng = random.Random(3)
    rings = [
        [
            _ring_point(360 * (side + 0.25 * row) / _SIDES, z, width * rng.uniform(0.97, 1.03))
            for side in range(_SIDES)
        ]
        for row, (z, width) in enumerate(_PROFILE)
    ]
    skin = loft(rings, CRUST, caps=False)

    def is_crusted(face: Face) -> bool:
        return face.centre.y < -0.75 and face.centre.z > 4.3 and face.normal.z < 0.8

    bare = skin.without_faces(is_crusted).triangulated()
    molten = Shape(tuple(Face(face.points, _molten_paint(face)) for face in bare.faces))
    crust = with_plates(skin.without_faces(lambda face: not is_crusted(face)), 0.09, 0.9, seed=2)
    return molten + crust + join(map(_vein, _VEINS))


def _vein(line: Sequence[tuple[float, float]]) -> Shape:
    radii = np.linspace(0.085 + 0.016 * len(line), 0.02, len(line)).tolist()
    path = [surface(degrees, z, 0.07) for degrees, z in line]
    return Shape(tube(path, radii, 4, OBSIDIAN).faces[:-2]).mottled(0.25)


def core() -> Shape:
    """The weak point: a white-hot valve in a toothed brass collar."""
    gem = [(0.66, 0.1), (0.56, 0.42), (0.3, 0.6), (0, 0.66)]
    paints = [MOLTEN, WHITE_HOT, Paint((1.0, 0.72, 0.3), "glow")]
    collar = [(0.92, -0.1), (0.86, 0.3), (0.7, 0.34), (0.62, 0.1)]
    fangs = shard((0, 0.8, 0.26), (0, 0.46, 0.6), 0.13, FORGED).radial_array(6).rotated(z=30)
    valve = lathe(gem, 12, paints, caps=False).mottled(0.12) + fangs
    valve += lathe(collar, 12, [FORGED, BRASS, OBSIDIAN], caps=False)
    return valve.rotated(x=-90).moved(*CORE)


def atria() -> Shape:
    """Two lobes of cracked crust, which beat just before the muscle does."""
    right = plated_boulder((1.25, -0.45, 6.3), (0.85, 0.8, 0.6), 12, seed=6, heat=0.9)
    return right + plated_boulder((-1.3, -0.45, 6.25), (0.78, 0.78, 0.55), 11, seed=9, heat=0.9)


# Each flue's foot, mouth and radius. Three stand on the aorta, and one is the great vein.
_FLUES = [
    ((0.32, 0.1, 7.0), (0.72, 0.2, 7.95), 0.23),
    ((-0.15, -0.15, 7.2), (-0.1, -0.15, 8.2), 0.26),
    ((-0.6, -0.45, 7.1), (-0.92, -0.5, 7.9), 0.21),
    ((1.3, -0.45, 6.6), (1.6, -0.5, 7.5), 0.3),
]


def _flue(foot: Point, mouth: Point, radius: float) -> Shape:
    span = Vector(mouth) - Vector(foot)
    top, lip = span.length, 1.4 * radius
    outline = [(radius, 0), (radius, top - 0.3), (lip, top - 0.2), (lip, top), (0, top - 0.1)]
    pipe = lathe(outline, 6, [FORGED, BRASS, BRASS, LAVA], caps=False)
    return pipe.aligned_to(span).moved(*foot)


def vessels() -> Shape:
    """The aorta, an arch of rock in brass hoops, and the flues of the forge that rise from it."""
    arch = [
        (0.2, 0.3, 5.5),
        (0.4, 0.28, 6.4),
        (0.28, 0.12, 6.95),
        (-0.25, -0.22, 7.12),
        (-0.75, -0.62, 6.85),
        (-0.85, -0.95, 6.0),
    ]
    aorta = with_plates(Shape(tube(arch, [0.47] * len(arch), 6, CRUST).faces[:-2]), 0.05, 0.85, 4)
    trunk = [(-0.1, 0.7, 5.5), (-0.35, 0.65, 6.5), (-0.9, 0.4, 6.95)]
    artery = tube(trunk, [0.36, 0.32, 0.27], 6, CRUST).mottled(0.25)
    artery += _flue(trunk[-1], (-1.55, 0.25, 7.25), 0.27)
    return aorta + artery + join(_flue(*flue) for flue in _FLUES)


def flames() -> Shape:
    """A jet for each flue. They sink into the flues as their bone shrinks."""
    jets, rng = Shape(), random.Random(5)
    for foot, mouth, radius in _FLUES:
        tongues = shard((0, 0, -0.1), (0, 0, 2.9 * radius), 0.7 * radius, MOLTEN)
        for turn in (0, 120, 240):
            tip = (1.05 * radius, 0.3 * radius, radius * rng.uniform(1.2, 2.2))
            tongues += shard((0.4 * radius, 0, -0.1), tip, 0.6 * radius, LAVA).rotated(z=turn)
        jets += tongues.mottled(0.3).aligned_to(Vector(mouth) - Vector(foot)).moved(*mouth)
    return jets
