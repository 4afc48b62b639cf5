"""The titan's mesh and skeleton: a giant with a crater for a crown and a core behind its ribs."""

import random

from mathutils import Vector

from modelling.parts.crust_plates import ASH, DULL_EMBER, plated_boulder, plated_limb, with_plates
from modelling.parts.lava_rock import (
    boulder,
    claw,
    glowing_core,
    molten_joint,
    rock_limb,
    shard,
    with_ash,
    with_cracks,
)
from modelling.toolkit.gait import Legs, bone_pair
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import CINDER, CRUST, EMBER, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import circle, hull, lathe, loft, rock, symmetric_hull, tube
from modelling.toolkit.rig import Bone

HIPS = (0, -0.1, 3.2)
WAIST = (0, -0.1, 3.6)
CORE = (0, 0.35, 5.0)
NECK = (0, 0.15, 6.2)
SHOULDER, ELBOW, WRIST = (1.65, -0.1, 5.9), (2.0, -0.3, 4.1), (2.1, 0.2, 2.4)
FIST = (2.1, 0.32, 1.9)
LEGS = Legs("leg", (0.6, -0.1, 3.1), (0.85, 0.4, 1.8), (0.9, -0.15, 0.45), HIPS, toe_drop=40)
RIBS = [(5.62, 1.12, 0.42), (5.18, 1.2, 0.66), (4.74, 1.1, 0.6), (4.36, 0.86, 0.3)]  # z, flank, tip


def _hips() -> Shape:
    tasset = symmetric_hull(
        [(0.42, 0.3, 3.45), (0.3, 0.62, 3.3), (0.26, 0.62, 2.7), (0, 0.55, 2.05), (0.2, 0.3, 2.7)],
        CRUST,
    )
    tasset = with_cracks(with_ash(tasset, seed=2), [((0, 0.7, 3.3), (0, 0.6, 2.2))], width=0.12)
    flank = shard((0.65, -0.1, 3.3), (1.3, -0.15, 3.85), 0.3)
    return (
        plated_boulder((0, -0.1, 3.2), (0.85, 0.6, 0.48), 9, seed=3) + tasset + flank.with_mirror()
    )


def _torso() -> Shape:
    """The back and spine, and the hollow of the chest in front of them."""
    back = plated_boulder((0, -0.62, 5.45), (1.4, 0.72, 1.05), 22, seed=8, heat=0.65)
    waist = lathe(
        [(0.5, 3.4), (0.36, 3.9), (0.62, 4.5), (0.7, 4.8)], 6, [LAVA, EMBER, DULL_EMBER], caps=False
    )
    belly = join(
        boulder((0.24 * size, 0.16, z), (0.28 * size, 0.24, 0.2), seed, corners=8)
        for seed, (z, size) in enumerate(((3.72, 1), (4.05, 1.15)))
    )
    sinew = rock_limb((0.45, -0.25, 3.45), (0.85, -0.5, 4.9), (0.17, 0.22, 0.34), seed=2, sides=4)
    spine = join(
        shard((0, y, z), (0, y - 0.75, z + 0.35), 0.34)
        for y, z in ((-0.3, 3.8), (-0.5, 4.3), (-1.0, 4.95), (-1.1, 5.55))
    )
    collar = rock_limb((0.1, 0.62, 5.92), (1.35, 0.1, 6.2), (0.2, 0.3, 0.32), seed=5)
    return back + waist.mottled(0.3).moved(y=-0.15) + spine + (belly + collar + sinew).with_mirror()


def _ribs() -> Shape:
    ribs = Shape()
    for z, flank, tip in RIBS:
        path = [(flank - 0.25, -0.45, z + 0.2), (flank + 0.08, 0.1, z + 0.12), (flank, 0.75, z)]
        path += [((flank + tip) / 2, 1.1, z - 0.06), (tip - 0.14, 1.28, z - 0.14)]
        ribs += tube(path, [0.18, 0.19, 0.16, 0.12, 0], 4, [CRUST, CINDER, ASH, ASH])
    return ribs.mottled(0.15)


def _cone(radius: float, height: float, sides: int, seed: int) -> Shape:
    """A volcano standing on the origin: a jagged rim, a molten pool, and lava down its sides."""
    rng = random.Random(seed)
    rim = [
        p + Vector((0, 0, height * rng.uniform(-0.12, 0.12)))
        for p in circle(radius * 0.5, sides, height)
    ]
    rings = [circle(radius, sides), circle(radius * 0.64, sides, height * 0.55), rim]
    slopes = with_plates(loft(rings, CRUST, caps=False), radius * 0.07, 0.45, seed)
    bowl = [rim, circle(radius * 0.3, sides, height * 0.85), circle(0, sides, height * 1.25)]
    return slopes + loft(bowl, [LAVA, MOLTEN], caps=False)


def _crown() -> Shape:
    """A crater whose wall is broken into points, round a dome of lava."""
    rng = random.Random(4)
    wall = Shape()
    for index in range(9):
        top = 8.0 - 0.3 * (index % 2) - rng.uniform(0, 0.1) * bool(index)
        point = [(0.2, 0.54, 6.95), (0.14, 0.36, 6.95), (0.22, 0.74, 7.42), (0.14, 0.58, 7.42)]
        wall += with_ash(symmetric_hull([*point, (0, 0.92, top)], OBSIDIAN), index).rotated(
            z=40 * index
        )
    outline = [(0.46, 6.95), (0.68, 7.42), (0.36, 7.62), (0, 7.7)]
    pool = lathe(outline, 9, [EMBER, LAVA, MOLTEN], caps=False).mottled(0.2)
    jets = shard((0, 0, 7.5), (0, -0.05, 8.25), 0.24, LAVA)
    jets += (
        shard((0, 0.25, 7.5), (0, 0.42, 7.98), 0.17, EMBER.shade(1.2)).radial_array(3).rotated(z=60)
    )
    return (wall + pool + jets.mottled(0.25)).moved(y=0.25)


def _head() -> Shape:
    skull = [(0.42, -0.2, 7.05), (0.36, -0.15, 6.3), (0.52, 0.5, 7.05), (0.2, 0.78, 7.05)]
    skull += [(0.5, 0.55, 6.55), (0.3, 0.78, 6.42), (0.08, 0.9, 6.45)]
    brow = [
        (0, 1.02, 6.74),
        (0, 0.95, 7.0),
        (0.6, 0.72, 7.04),
        (0.52, 0.5, 7.12),
        (0.52, 0.66, 6.9),
        (0, 0.7, 6.8),
    ]
    eye = [(0.09, 0.9, 6.7), (0.47, 0.7, 6.9), (0.4, 0.73, 6.66), (0.2, 0.6, 6.75)]
    cheek = shard((0.36, 0.6, 6.55), (0.85, 0.3, 6.85), 0.18)
    teeth = join(
        shard((x, y, 6.47), (x, y + 0.02, 6.24), 0.075) for x, y in ((0.08, 0.83), (0.25, 0.75))
    )
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + cheek + teeth
    return with_ash(symmetric_hull(skull, CRUST), seed=1) + side.with_mirror()


def _jaw() -> Shape:
    bone = [
        (0.46, 0.15, 6.4),
        (0.36, 0.25, 6.05),
        (0.36, 0.8, 6.2),
        (0.16, 0.95, 6.18),
        (0.12, 0.95, 5.9),
    ]
    tongue = [(0.34, 0.15, 6.55), (0.34, 0.15, 6.2), (0.26, 0.76, 6.18), (0.26, 0.72, 6.44)]
    tusk = shard((0.33, 0.76, 6.15), (0.48, 0.92, 6.55), 0.1)
    return (
        with_ash(symmetric_hull(bone, CRUST), seed=3)
        + symmetric_hull(tongue, LAVA)
        + tusk.with_mirror()
    )


def _pauldron() -> Shape:
    pad = plated_boulder((1.62, -0.1, 6.0), (0.72, 0.8, 0.58), 14, seed=6)
    vent = _cone(0.62, 0.75, 6, seed=2).rotated(8, 12).moved(1.52, -0.2, 6.3)
    return pad + vent + shard((1.9, 0.1, 6.0), (2.6, 0.15, 6.65), 0.3)


def _fist() -> Shape:
    fingers = join(
        boulder((0.12, y, -0.42), (0.42, 0.17, 0.32), seed, corners=8)
        for seed, y in enumerate((-0.4, -0.13, 0.14, 0.41))
    )
    thumb = rock_limb((-0.2, 0.35, 0.15), (-0.42, 0.5, -0.4), (0.2, 0.22, 0.14), seed=3, sides=4)
    heat = rock((0.4, 0.5, 0.3), LAVA, seed=2, corners=8).moved(0.08, 0, -0.32)
    studs = join(shard((0.35, y, -0.2), (0.7, y * 1.2, -0.3), 0.18) for y in (-0.32, 0, 0.32))
    palm = boulder((0.05, 0, 0.05), (0.52, 0.6, 0.46), seed=7, corners=12)
    return (palm + fingers + thumb + heat + studs).scaled(1.15).moved(*FIST)


def _arms() -> list[Bone]:
    upper = plated_limb(SHOULDER, ELBOW, 0.5, 14, seed=4)
    fore = plated_limb((2.1, 0.17, 2.5), ELBOW, 0.64, 17, seed=18) + molten_joint(ELBOW, 0.45)
    fore += claw((2.05, -0.3, 3.6), (2.25, -0.85, 4.0), (2.3, -1.05, 4.75), 0.28)
    return [
        *bone_pair("pauldron_{side}", (1.0, -0.1, 6.0), _pauldron(), "torso"),
        *bone_pair("arm_{side}", SHOULDER, upper, "torso"),
        *bone_pair("forearm_{side}", ELBOW, fore, "arm_{side}"),
        *bone_pair("fist_{side}", WRIST, _fist() + molten_joint(WRIST, 0.36), "forearm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = plated_limb(LEGS.hip, LEGS.knee, 0.54, 14, seed=12)
    shin = plated_limb(LEGS.ankle, LEGS.knee, 0.56, 14, seed=21) + molten_joint(LEGS.knee, 0.42)
    shin += shard((0.86, 0.45, 1.45), (0.9, 0.95, 2.3), 0.32)
    sole = [(0.4, -0.6, 0), (0.56, 0.45, 0), (0.3, -0.45, 0.6), (0.34, 0.3, 0.5), (0.42, 0.6, 0.2)]
    toes = join(shard((x, 0.5, 0.17), (x * 1.3, 1.05, 0), 0.22) for x in (-0.34, 0, 0.34))
    return LEGS.bones(
        "hips", thigh, shin, (with_ash(symmetric_hull(sole, CRUST), seed=4) + toes).moved(0.9, -0.1)
    )


def _missile() -> Shape:
    """The rock that the titan throws. It is hidden in the right fist until a clip scales it up."""
    lump = rock((0.25, 0.25, 0.25), CRUST, seed=5, corners=12)
    routes = [(corner, (corner.y, -corner.x, -0.25)) for corner in circle(0.25, 4, 0.15)]
    return with_cracks(with_ash(lump, seed=5), routes, width=0.06).moved(*FIST)


def titan_bones() -> list[Bone]:
    return [
        Bone("hips", HIPS, _hips()),
        Bone("torso", WAIST, _torso(), "hips"),
        Bone("core", CORE, glowing_core(CORE, 0.8, sides=10), "torso"),
        *bone_pair("ribs_{side}", (0.95, -0.3, 5.0), _ribs(), "torso"),
        Bone("head", NECK, _head(), "torso"),
        Bone("crown", (0, 0.25, 7.0), _crown(), "head"),
        Bone("jaw", (0, 0.2, 6.4), _jaw(), "head"),
        *_arms(),
        Bone("missile", FIST, _missile(), "fist_right"),
        *_legs(),
    ]
