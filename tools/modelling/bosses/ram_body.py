"""The ram's mesh and skeleton: a quadruped with a mane of basalt columns and curled horns."""

import itertools
import math
import random

from mathutils import Vector

from modelling.parts.crust_plates import ASH, plated_boulder, plated_limb
from modelling.parts.lava_rock import (
    basalt_column,
    boulder,
    claw,
    glowing_core,
    molten_joint,
    molten_seam,
    shard,
    with_ash,
    with_cracks,
)
from modelling.toolkit.gait import Legs, bone_pair
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import BASALT, CRUST, EMBER, LAVA, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, lathe, symmetric_hull, tube
from modelling.toolkit.rig import Bone

BODY = (0, -0.2, 1.9)
NECK = (0, 1.15, 2.15)
CORE = (0, 2.12, 2.2)
FORE = Legs("fore", (0.82, 0.5, 1.85), (0.92, 0.2, 1.05), (0.92, 0.58, 0.36), BODY)
HIND = Legs("hind", (0.58, -1.5, 1.7), (0.72, -1.05, 1.02), (0.72, -1.62, 0.36), BODY)
MANE = [  # y of a row, its columns, the height of its middle, how far it rakes back in degrees
    (0.95, 5, 3.35, 4),
    (0.58, 6, 3.62, 10),
    (0.2, 5, 3.56, 17),
    (-0.18, 6, 3.35, 24),
    (-0.56, 5, 3.1, 31),
    (-0.92, 4, 2.85, 38),
    (-1.3, 3, 2.7, 46),
]


def _pillar(base: Point, tip: Point, radius: float, seed: int, split: bool = False) -> Shape:
    """A column between two points, with a molten seam if `split`."""
    span = Vector(tip) - Vector(base)
    pillar = basalt_column(0, 0, 0, span.length, radius, seed, BASALT.shade(0.8))
    if split:
        pillar += molten_seam(0, 0, span.length * 0.72, radius, seed)
    return pillar.aligned_to(span).moved(*base)


def _mane(row: int) -> Shape:
    y, count, peak, rake = MANE[row]
    rng = random.Random(row)
    mane = Shape()
    for index in range(count):
        x = (index - (count - 1) / 2) * 0.34
        top = peak - 0.8 * x * x - rng.uniform(0, 0.22)
        length = min(top - 1.75, 1.25)
        tip = (x * 1.25, y - length * math.tan(math.radians(rake)), top)
        mane += _pillar(
            (x * 0.85, y, top - length), tip, 0.21, 7 * row + index, (row + index) % 2 == 0
        )
    return mane


def _chest() -> Shape:
    beard = join(
        _pillar((x, y, 1.7), (x * 1.1, y + 0.05, low), 0.17, seed)
        for seed, (x, y, low) in enumerate(((0, 1.25, 0.62), (0.3, 1.1, 0.82), (-0.3, 1.1, 0.9)))
    )
    neck = boulder((0, 1.2, 2.05), (0.62, 0.6, 0.62), seed=4, corners=12)
    return plated_boulder((0, 0.3, 1.95), (0.92, 1.15, 0.92), 18, seed=2, heat=0.55) + neck + beard


def _hindquarters() -> Shape:
    belly = tube([(0, -0.3, 1.8), (0, -1.2, 1.8)], [0.68, 0.46], 7, EMBER).mottled(0.4)
    ribs = join(
        claw((0.3, y + 0.1, 2.35), (reach, y, 1.85), (reach * 0.45, y - 0.05, low), 0.18)
        for y, reach, low in ((-0.6, 0.7, 1.05), (-0.9, 0.6, 1.2))
    )
    return belly + ribs.with_mirror() + plated_boulder((0, -1.5, 1.8), (0.66, 0.7, 0.6), 11, seed=5)


def _skull() -> Shape:
    dome = [(0.4, 1.35, 2.6), (0.55, 1.4, 1.9), (0.5, 1.95, 2.5), (0.2, 1.95, 2.72)]
    dome += [(0.56, 2.05, 1.85), (0.2, 2.25, 1.85), (0.36, 1.6, 1.45), (0.36, 2.15, 1.45)]
    snout = [(0.17, 2.25, 1.92), (0.36, 2.0, 1.7), (0.36, 1.95, 1.36), (0.27, 2.58, 1.26)]
    snout += [(0.27, 2.6, 1.5), (0.12, 2.72, 1.52), (0.12, 2.7, 1.28)]
    brow = [(0.06, 2.42, 1.78), (0.1, 2.3, 1.95), (0.66, 2.12, 2.12), (0.55, 1.85, 2.2)]
    brow += [(0.58, 2.12, 1.93), (0.3, 2.0, 1.8)]
    eye = [(0.2, 2.34, 1.74), (0.58, 2.13, 1.94), (0.5, 2.17, 1.72), (0.3, 2.0, 1.75)]
    nostril = [(0.08, 2.73, 1.38), (0.24, 2.65, 1.5), (0.22, 2.66, 1.36), (0.12, 2.55, 1.4)]
    setting = shard((0.36, 2.0, 2.36), (0.44, 2.42, 2.52), 0.14)
    setting += shard((0.14, 1.95, 2.56), (0.2, 2.25, 2.92), 0.14)
    cheek = shard((0.42, 1.85, 1.65), (0.8, 1.5, 1.25), 0.18)
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + hull(nostril, LAVA) + setting + cheek
    muzzle = with_cracks(
        with_ash(symmetric_hull(snout, CRUST), seed=3),
        [((0.3, 2.2, 1.7), (0.3, 2.6, 1.3))],
        width=0.06,
    )
    return with_ash(symmetric_hull(dome, CRUST), seed=1) + muzzle + side.with_mirror()


def _jaw() -> Shape:
    bone = [(0.36, 1.7, 1.42), (0.26, 1.8, 1.1), (0.25, 2.56, 1.2), (0.14, 2.45, 1.0)]
    tongue = [(0.28, 1.8, 1.48), (0.28, 1.8, 1.3), (0.2, 2.55, 1.18), (0.2, 2.55, 1.27)]
    tusk = claw((0.22, 2.35, 1.15), (0.42, 2.5, 1.28), (0.46, 2.6, 1.58), 0.09)
    chin = shard((0, 2.25, 1.12), (0, 2.15, 0.68), 0.17)
    return symmetric_hull(bone, CRUST) + symmetric_hull(tongue, LAVA) + tusk.with_mirror() + chin


def _horn() -> Shape:
    """The right horn. It curls up, back, down and forward, and its grooves glow more at the tip."""
    spine = [(0.3, 1.75, 2.35), (0.62, 1.8, 2.68), (0.95, 1.62, 2.84), (1.18, 1.3, 2.76)]
    spine += [(1.3, 1.08, 2.46), (1.36, 1.08, 2.06), (1.4, 1.32, 1.74), (1.4, 1.72, 1.6)]
    spine += [(1.36, 2.14, 1.68), (1.3, 2.5, 1.94)]
    path, radii, paints = [], [], []
    for index, (start, end) in enumerate(itertools.pairwise(map(Vector, spine))):
        radius = 0.33 - 0.021 * index
        path += [start, start.lerp(end, 0.94)]
        radii += [radius * 0.88, radius * 1.05]
        paints += [ASH.shade(1.25 - 0.07 * index), EMBER.shade(0.5 + 0.1 * index)]
    path += [spine[-1], (1.25, 2.66, 2.2), (1.18, 2.76, 2.52)]
    return tube(path, [*radii, 0.13, 0.085, 0], 5, [*paints, EMBER, LAVA]).mottled(0.12)


def _legs(legs: Legs, bulk: float, seed: int) -> list[Bone]:
    x, y, z = legs.hip
    thigh = plated_limb((x, y, z + 0.2), legs.knee, bulk * 0.85, 10, seed)
    for index, (out, ahead, top) in enumerate(
        ((0.26, 0.2, 0.35), (0.34, -0.12, 0.6), (0.2, -0.4, 0.3))
    ):
        foot = Vector(legs.knee) + Vector((out * 0.7, ahead * 0.7, 0.12 + 0.1 * index))
        thigh += _pillar(
            foot, (x + out, y + ahead, z + top * bulk * 2), bulk * 0.38, seed + index, index == 1
        )
    shin = _pillar(legs.ankle, legs.knee, bulk * 0.66, seed, split=True) + molten_joint(
        legs.knee, bulk * 0.66
    )
    toe = [(0.03, -0.26, 0), (0.28, -0.22, 0), (0.34, 0.16, 0), (0.07, 0.46, 0)]
    toe += [(0.03, -0.2, 0.42), (0.24, -0.14, 0.42), (0.24, 0.12, 0.38), (0.05, 0.24, 0.38)]
    cleft = lathe([(0.24, 0.03), (0.2, 0.45)], 4, EMBER, caps=False)
    hoof = (hull(toe, OBSIDIAN).with_mirror() + cleft).scaled(bulk * 2, bulk * 2, 1)
    return legs.bones("body", thigh, shin, hoof.moved(*legs.ankle[:2]))


def _tail() -> Shape:
    path = [(0, -2.0, 2.0), (0, -2.35, 1.9), (0, -2.48, 1.5), (0, -2.5, 1.25), (0, -2.48, 0.85)]
    return tube(path, [0.17, 0.12, 0.08, 0.17, 0], 5, [CRUST, CRUST, EMBER, LAVA]).mottled(0.2)


def ram_bones() -> list[Bone]:
    return [
        Bone("body", BODY, _chest()),
        Bone("loins", BODY, _hindquarters(), "body"),
        *(Bone(f"mane_{i}", (0, row[0], 2.1), _mane(i), "body") for i, row in enumerate(MANE)),
        Bone("head", NECK, _skull(), "body"),
        Bone("core", CORE, glowing_core(CORE, 0.37, sides=9), "head"),
        Bone("jaw", (0, 1.8, 1.4), _jaw(), "head"),
        *bone_pair("horn_{side}", (0.3, 1.85, 2.45), _horn(), "head"),
        Bone("tail", (0, -2.05, 2.0), _tail(), "loins"),
        *_legs(FORE, 0.5, seed=11),
        *_legs(HIND, 0.44, seed=14),
    ]
