"""The shapes of the kindler's parts, and where its joints are."""

import itertools

from mathutils import Vector

from modelling.parts.garments import pleated_garment
from modelling.parts.lava_rock import molten_joint, shard
from modelling.toolkit.gait import Legs, bone_pair
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import CRUST, EMBER, LAVA, SOOT, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, lathe, loft, polygon, tube
from modelling.toolkit.rig import (
    Bone,
)

WHITE_ASH = Paint((0.8, 0.79, 0.77))
GREY_ASH = Paint((0.2, 0.195, 0.205))

HIPS = (0, -0.08, 1.12)
WAIST = (0, -0.12, 1.42)
CORE, CORE_RADIUS = (0, 0.12, 2.12), 0.18
HALO = (0, 0.05, 2.12)
NECK = (0, 0.16, 1.7)
SHOULDER, ELBOW, WRIST = (0.2, 0.04, 1.68), (0.39, 0.06, 1.47), (0.51, 0.28, 1.68)
LEGS = Legs("leg", (0.13, -0.08, 1.12), (0.18, 0.07, 0.78), (0.18, -0.05, 0.06), HIPS, 0)

# Sections from the top down: the y and z of the centre, and the radii along x and y.
ROBE = [(-0.08, 1.66, 0.17, 0.17), (-0.1, 1.24, 0.24, 0.25), (-0.15, 0.84, 0.33, 0.36)]
MANTLE = [(-0.04, 1.9, 0.1, 0.14), (-0.07, 1.78, 0.27, 0.29), (-0.13, 1.55, 0.33, 0.34)]
FAR_ROBE = [(-0.08, 1.6, 0.24, 0.22), ROBE[-1]]
FAR_MANTLE = [(-0.05, 1.88, 0.2, 0.22), MANTLE[-1]]


def build_torso() -> Shape:
    path = [(0.1, -0.24, 1.7), (0.19, -0.14, 1.93), (0.16, 0.02, 2.04)]
    yoke = tube(path, [0.07, 0.05, 0.035], 4, CRUST)
    spines = join(
        shard((0, y, z), (0, y - 0.18, z + 0.13), 0.065, CRUST)
        for y, z in ((-0.18, 1.82), (-0.3, 1.72), (-0.36, 1.58))
    )
    mantle = pleated_garment(MANTLE, WHITE_ASH, folds=7, tatters=0.17, train=0.08, singe=GREY_ASH)
    nape = lathe([(0.15, 1.87), (0, 1.96)], 6, WHITE_ASH, caps=False).moved(y=-0.04)
    return mantle + nape + yoke.with_mirror() + spines


def build_facing_forwards(shape: Shape) -> Shape:
    """Place a shape that faces +Z at the origin on the halo."""
    return shape.rotated(x=-90).moved(*HALO)


def build_halo() -> Shape:
    """A white ring round a sooty dish, against which the core stands out even in daylight."""
    outline = [
        (0, -0.13),
        (0.1, -0.11),
        (0.13, -0.09),
        (0.22, -0.07),
        (0.3, 0),
        (0.265, 0.06),
        (0.225, 0.02),
        (0, -0.02),
    ]
    paints = [GREY_ASH, EMBER, *[WHITE_ASH] * 4, SOOT]
    return build_facing_forwards(lathe(outline, 10, paints, caps=False).mottled(0.08))


def build_rays(count: int) -> Shape:
    rays = (
        shard(corner * 0.26, corner * (0.41 if index % 2 else 0.35), 0.055, WHITE_ASH)
        for index, corner in enumerate(circle(1, count))
    )
    return build_facing_forwards(join(rays))


def build_corona(count: int) -> Shape:
    """Tongues of fire. They hide inside the halo until healing enlarges them."""
    half_width = 0.42 / count
    tongue = polygon(((-half_width, 0.14, 0), (half_width, 0.14, 0), (0, 0.27, 0)), LAVA)
    return build_facing_forwards(tongue.two_sided().moved(z=-0.025).radial_array(count))


def build_stole() -> Shape:
    """Two charred bands down the front of the robe, each with embers stitched along it."""
    inner = [Vector(p) for p in ((0.09, 0.25, 1.62), (0.06, 0.235, 1.26), (0.07, 0.26, 0.92))]
    across = Vector((0.1, -0.035, 0))
    band = polygon((inner[2], inner[2] + across, inner[2] + Vector((0.05, 0, -0.16))), EMBER)
    for top, bottom in itertools.pairwise(inner):
        band += polygon((top, top + across, bottom + across, bottom), CRUST)
        for fraction in (0.3, 0.75):
            middle = top.lerp(bottom, fraction) + across / 2 + Vector((0, 0.008, 0))
            up = (top - bottom) * 0.15
            corners = (middle + up, middle + across * 0.3, middle - up, middle - across * 0.3)
            band += polygon(corners, EMBER.shade(1.3))
    return band.with_mirror()


def build_cowl(rings: list[list[Vector]], paints: list[Paint]) -> Shape:
    """Hang rings that face +Z from the neck, so that they look forwards and down."""
    cowl = loft(rings, paints, caps=False).rotated(z=180).scaled(0.9, 1.1, 1)
    return cowl.rotated(x=-102).moved(*NECK)


def build_head() -> Shape:
    outline = [(0.11, -0.08), (0.18, 0.1), (0.17, 0.27), (0.13, 0.26), (0, 0.19)]
    rings = [circle(radius, 7, z) for radius, z in outline]
    for corner in (*rings[2], *rings[3]):
        corner.z += 0.35 * corner.y
    cowl = build_cowl(rings, [WHITE_ASH, WHITE_ASH, WHITE_ASH, SOOT]).mottled(0.15)
    eye = [(0.015, 0.41, 1.645), (0.1, 0.41, 1.7), (0.08, 0.405, 1.635), (0.04, 0.34, 1.66)]
    beard = join(
        shard((x, 0.32, 1.54), (x * 0.8, 0.37, tip), 0.045, WHITE_ASH.shade(0.7))
        for x, tip in ((-0.065, 1.3), (0, 1.14), (0.065, 1.26))
    )
    return cowl + hull(eye, WHITE_HOT).with_mirror() + beard


def build_sleeve() -> Shape:
    """It widens from the elbow, and hangs to a point under the wrist."""
    elbow, wrist = Vector(ELBOW), Vector(WRIST)
    cuff = elbow.lerp(wrist, 0.75)
    points = [elbow + Vector(offset) for offset in ((-0.05, -0.05, 0.04), (0, -0.04, -0.12))]
    points += [cuff + Vector(offset) for offset in ((-0.08, 0.03, 0.02), (0.08, -0.03, 0.02))]
    return hull([*points, cuff + Vector((0.02, 0, -0.58))], WHITE_ASH).mottled(0.2)


def build_arms() -> list[Bone]:
    wrist = Vector(WRIST)
    upper = tube([SHOULDER, ELBOW], [0.07, 0.055], 5, WHITE_ASH).mottled(0.1)
    hand = tube([Vector(ELBOW).lerp(wrist, 0.7), wrist], [0.03, 0.04], 4, CRUST)
    for spread in (-1, 0, 1):
        knuckle = wrist + Vector((0.02 + 0.06 * spread, 0.06, 0.08))
        tip = knuckle + Vector((0.015 * spread - 0.02, 0, 0.14))
        hand += tube([wrist, knuckle, tip], [0.02, 0.02, 0], 3, [CRUST, LAVA])
    return build_arm_bones(upper, build_sleeve() + hand)


def build_arm_bones(upper: Shape, fore: Shape) -> list[Bone]:
    return [
        *bone_pair("arm_{side}", SHOULDER, upper, "torso"),
        *bone_pair("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def build_legs() -> list[Bone]:
    knee, ankle = Vector(LEGS.knee), Vector(LEGS.ankle)
    thigh = tube([LEGS.hip, knee], [0.065, 0.05], 4, GREY_ASH)
    path = [knee.lerp(ankle, fraction) for fraction in (0.04, 0.12, 0.24, 0.7, 1)]
    paints = [CRUST, CRUST, WHITE_ASH, GREY_ASH]
    stilt = tube(path, [0.05, 0.08, 0.062, 0.05, 0.036], 4, paints) + molten_joint(knee, 0.07)
    stilt += shard(path[2], path[2] + Vector((0, -0.14, 0.1)), 0.035, CRUST)
    foot = lathe([(0.03, 0.04), (0.055, 0.14)], 5, CRUST)
    foot += join(
        shard((0, 0, 0.09), (x, y, 0), 0.04, CRUST)
        for x, y in ((-0.08, 0.17), (0.09, 0.16), (0, -0.15))
    )
    return LEGS.bones("hips", thigh, stilt, foot.moved(ankle.x, ankle.y))
