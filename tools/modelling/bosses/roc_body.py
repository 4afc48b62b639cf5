"""The roc's mesh and skeleton: a bird of ash, whose obsidian feathers glow at their tips."""

import itertools
import math

from mathutils import Vector

from modelling.parts.crust_plates import ASH, blade, plated_boulder, plated_limb
from modelling.parts.lava_rock import (
    claw,
    glowing_core,
    molten_joint,
    rock_limb,
    shard,
    with_ash,
    with_cracks,
)
from modelling.toolkit.gait import bone_pair
from modelling.toolkit.geometry import Point, Shape, join, rotation
from modelling.toolkit.palette import CINDER, CRUST, EMBER, LAVA, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, symmetric_hull, tube
from modelling.toolkit.rig import Bone

BODY = (0, 0, 1.5)
CORE = (0, 0.56, 1.5)
NAPE = (0, 0.42, 2.85)
SHOULDER, ELBOW, WRIST = (0.55, -0.1, 2.0), (1.75, -0.15, 2.3), (3.0, 0.1, 3.0)
TAIL = [(0, -0.55, 0.95), (0, -1.5, 0.5), (0, -2.5, 0.35), (0, -3.5, 0.45)]
CHORD = Vector((0, -0.5, -0.87))  # from a wing's leading edge towards its trailing edge
FACING = Vector((0, 0.87, -0.5))  # the underside of a wing


def _body() -> Shape:
    chest = plated_boulder((0, -0.05, 1.6), (0.78, 0.66, 0.75), 18, seed=3, heat=0.5)
    belly = plated_limb((0, -0.1, 1.35), (0, -0.6, 0.85), 0.52, 12, seed=6)
    spines = join(
        blade((0, y, z), (0, y - 0.85, z + rise), 0.36, (1, 0, 0))
        for y, z, rise in ((-0.25, 2.05, 0.55), (-0.45, 1.7, 0.35), (-0.6, 1.25, 0.2))
    )
    keel = blade((0, 0.4, 1.2), (0, 0.3, 0.45), 0.4, (0, 1, 0), ASH)
    return chest + belly + spines + keel


def _breast() -> Shape:
    """The feathers that close round one side of the core."""
    return join(
        blade((0.62, 0.3, high), (x, 0.92, low), 0.36, (1, 0.8, 0), ASH.shade(tone))
        for high, x, low, tone in (
            (2.1, 0.2, 1.8, 1.1),
            (1.75, 0.36, 1.35, 0.9),
            (1.35, 0.18, 1.02, 0.7),
        )
    )


def _enlarge_head(shape: Shape) -> Shape:
    """Scale a part of the head about the top of the neck, so that it shows from the ground."""
    return shape.moved(*-Vector(NAPE)).scaled(1.25).moved(*NAPE)


def _neck() -> Shape:
    throat = tube([(0, 0, 2.0), (0, 0.12, 2.5), (0, 0.45, 2.85)], [0.4, 0.29, 0.25], 6, EMBER)
    ruff = Shape()
    for z, y, size, paint, count in ((2.55, 0.12, 1.0, ASH, 9), (2.9, 0.36, 0.75, CINDER, 8)):
        feather = blade((0, 0.16, 0), (0, 0.72 * size, -0.62 * size), 0.4 * size, (0, 1, 1), paint)
        ruff += feather.radial_array(count).mottled(0.2).rotated(x=-8).moved(0, y, z)
    return throat + ruff


def _head() -> Shape:
    skull = [(0.2, 0.25, 3.12), (0.27, 0.3, 2.75), (0.3, 0.75, 3.05), (0.27, 0.85, 2.72)]
    skull += [(0.1, 0.7, 3.2), (0.12, 1.08, 3.02), (0.17, 1.1, 2.72)]
    beak = [
        (0.19, 1.0, 2.72),
        (0.12, 1.0, 3.0),
        (0.05, 1.45, 2.95),
        (0.1, 1.48, 2.68),
        (0, 1.7, 2.74),
    ]
    hook = shard((0, 1.54, 2.78), (0, 1.68, 2.36), 0.14, ASH.shade(1.3))
    eye = [(0.13, 1.12, 2.89), (0.33, 0.76, 3.03), (0.29, 0.88, 2.84), (0.1, 0.8, 2.9)]
    brow = blade((0.08, 1.2, 2.96), (0.58, 0.2, 3.35), 0.24, (0.3, 0, 1))
    cheek = blade((0.22, 0.85, 2.78), (0.7, 0.1, 2.85), 0.26, (1, 0.5, 0), hot_tip=0.25)
    head = (
        with_ash(symmetric_hull(skull, CRUST), seed=2) + symmetric_hull(beak, ASH.shade(1.3)) + hook
    )
    return head + (hull(eye, WHITE_HOT) + brow + cheek).with_mirror()


def _crest() -> Shape:
    middle = blade((0, 0.85, 3.05), (0, -0.05, 3.85), 0.3, (0.5, 1, 0.8), hot_tip=0.35)
    side = blade((0.08, 0.7, 3.05), (0.42, -0.2, 3.62), 0.28, (1, 1, 0.5), hot_tip=0.35)
    return (
        middle
        + side.with_mirror()
        + blade((0, 0.5, 3.05), (0, -0.6, 3.5), 0.3, (1, 0, 0), hot_tip=0.3)
    )


def _jaw() -> Shape:
    bone = [
        (0.22, 0.6, 2.72),
        (0.13, 0.65, 2.5),
        (0.13, 1.2, 2.64),
        (0, 1.5, 2.6),
        (0.04, 1.2, 2.5),
    ]
    tongue = [(0.17, 0.6, 2.78), (0.17, 0.6, 2.62), (0.07, 1.35, 2.62), (0.1, 1.2, 2.7)]
    return symmetric_hull(bone, ASH) + symmetric_hull(tongue, LAVA)


def _feathers(start: Point, end: Point, angles: tuple[float, float], lengths: list[float]) -> Shape:
    """A row of flight feathers and their coverts, fanned outwards from the chord by `angles`."""
    row = Shape()
    for index, length in enumerate(lengths):
        fraction = (index + 0.5) / len(lengths)
        base = Vector(start).lerp(Vector(end), fraction)
        angle = math.radians(angles[0] + (angles[1] - angles[0]) * fraction)
        direction = CHORD * math.cos(angle) + Vector((math.sin(angle), 0, 0))
        facing = rotation(z=12) @ FACING  # so that each overlaps the next
        tone = 1.2 + 0.5 * (index % 2)
        row += blade(
            base - direction * 0.15,
            base + direction * length,
            0.5,
            facing,
            OBSIDIAN.shade(tone),
            0.27,
        )
        glow = base + FACING * 0.06 + Vector((0.12, 0, 0))
        row += blade(
            glow, glow + direction * length * 0.62, 0.3, facing, EMBER.shade(0.5 + 0.2 * tone)
        )
        for side, paint in ((1, ASH), (-1, CINDER)):
            root = base + FACING * 0.13 * side - direction * 0.2
            row += blade(
                root, root + direction * length * 0.58, 0.46, facing, paint.shade(0.5 * tone + 0.5)
            )
    return row


def _wing_limb(start: Point, end: Point, radii: Point, seed: int) -> Shape:
    routes = [
        (Vector(start) + Vector((0, y, 0)), Vector(end) + Vector((0, y, 0))) for y in (-0.3, 0.3)
    ]
    return with_cracks(rock_limb(start, end, radii, seed), routes, width=0.08, seed=seed)


def _wings() -> list[Bone]:
    knuckle = (3.6, 0.12, 3.12)
    arm = _wing_limb(SHOULDER, ELBOW, (0.33, 0.32, 0.18), 3)
    arm += _feathers(SHOULDER, ELBOW, (-4, 12), [1.35, 1.6, 1.75, 1.85])
    fore = _wing_limb(ELBOW, WRIST, (0.2, 0.25, 0.16), 5) + molten_joint(ELBOW, 0.25)
    fore += _feathers(ELBOW, WRIST, (10, 28), [1.95, 2.1, 2.2, 2.3])
    hand = rock_limb(WRIST, (4.1, 0.15, 3.25), (0.18, 0.17, 0.05), 7) + molten_joint(WRIST, 0.23)
    hand += _feathers(WRIST, knuckle, (24, 112), [2.45, 2.55, 2.55, 2.45, 2.25, 2.0])
    hand += claw(WRIST, (2.98, 0.3, 3.45), (2.7, 0.55, 3.7), 0.16, hot=True)
    return [
        *bone_pair("wing_{side}", SHOULDER, arm, "body"),
        *bone_pair("forewing_{side}", ELBOW, fore, "wing_{side}"),
        *bone_pair("pinion_{side}", WRIST, hand, "forewing_{side}"),
    ]


def _legs() -> list[Bone]:
    hip, hock, ankle = (0.36, -0.2, 1.15), (0.55, -0.1, 0.62), (0.58, 0.22, 0.36)
    leg = rock_limb(hip, hock, (0.24, 0.28, 0.13), 9) + molten_joint(hock, 0.14)
    leg += tube([hock, ankle], [0.1, 0.13], 5, CRUST)
    leg += join(
        claw(ankle, (0.58 + x, 0.22 + y, 0.34), (0.58 + x * 1.2, 0.22 + y * 1.2, 0), 0.11, hot=True)
        for x, y in ((-0.22, 0.3), (0.02, 0.4), (0.26, 0.26), (0, -0.28))
    )
    return bone_pair("leg_{side}", hip, leg, "body")


def _tail() -> list[Bone]:
    bones = []
    for index, (start, end) in enumerate(itertools.pairwise(TAIL)):
        radius = 0.26 - 0.05 * index
        _, y, z = start
        link = rock_limb(start, end, (radius, radius, radius * 0.6), index) + molten_joint(
            start, radius * 1.1
        )
        vane = blade(
            (0.05, y, z),
            (1.25 - 0.18 * index, y - 1.2, end[2] - 0.3),
            0.5,
            (0.5, 0, 1),
            hot_tip=0.25,
        )
        parent = bones[-1].name if bones else "body"
        bones.append(Bone(f"tail_{index}", start, link + vane.with_mirror(), parent))
    plumes = blade((0, -3.3, 0.45), (0, -5.7, 0.75), 0.55, (0, 0, 1), hot_tip=0.4)
    plumes += blade(
        (0, -3.3, 0.45), (0.95, -5.1, 0.95), 0.48, (-0.7, 0, 1), hot_tip=0.4
    ).with_mirror()
    return [*bones, Bone(f"tail_{len(bones)}", TAIL[-1], plumes, bones[-1].name)]


def roc_bones() -> list[Bone]:
    return [
        Bone("body", BODY, _body()),
        Bone("core", CORE, glowing_core(CORE, 0.44, sides=9), "body"),
        *bone_pair("breast_{side}", (0.62, 0.3, 1.7), _breast(), "body"),
        Bone("neck", (0, 0, 2.1), _neck(), "body"),
        Bone("head", NAPE, _enlarge_head(_head()), "neck"),
        Bone("crest", (0, 0.7, 3.05), _enlarge_head(_crest()), "head"),
        Bone("jaw", (0, 0.62, 2.7), _enlarge_head(_jaw()), "head"),
        *_wings(),
        *_legs(),
        *_tail(),
    ]
