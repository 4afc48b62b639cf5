"""The kindler: a stooping, robed figure of white ash on stilts, that bears its core in a halo."""

from dataclasses import replace

from mathutils import Vector

from modelling.parts.far_face import far_core, far_eyes
from modelling.parts.garments import pleated_garment
from modelling.parts.lava_rock import glowing_core, molten_joint, shard
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import Legs, apply_leg_ik, bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import CRUST, EMBER, LAVA, SOOT, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, lathe, loft, polygon, tube
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

WHITE_ASH = Paint((0.8, 0.79, 0.77))
GREY_ASH = Paint((0.2, 0.195, 0.205))

STRIDE = 1.8  # metres covered by one walk cycle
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


def _torso() -> Shape:
    path = [(0.1, -0.24, 1.7), (0.19, -0.14, 1.93), (0.16, 0.02, 2.04)]
    yoke = tube(path, [0.07, 0.05, 0.035], 4, CRUST)
    spines = join(
        shard((0, y, z), (0, y - 0.18, z + 0.13), 0.065, CRUST)
        for y, z in ((-0.18, 1.82), (-0.3, 1.72), (-0.36, 1.58))
    )
    mantle = pleated_garment(MANTLE, WHITE_ASH, folds=7, tatters=0.17, train=0.08, singe=GREY_ASH)
    nape = lathe([(0.15, 1.87), (0, 1.96)], 6, WHITE_ASH, caps=False).moved(y=-0.04)
    return mantle + nape + yoke.with_mirror() + spines


def _facing_forwards(shape: Shape) -> Shape:
    """Place a shape that faces +Z at the origin on the halo."""
    return shape.rotated(x=-90).moved(*HALO)


def _halo() -> Shape:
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
    return _facing_forwards(lathe(outline, 10, paints, caps=False).mottled(0.08))


def _rays(count: int) -> Shape:
    rays = (
        shard(corner * 0.26, corner * (0.41 if index % 2 else 0.35), 0.055, WHITE_ASH)
        for index, corner in enumerate(circle(1, count))
    )
    return _facing_forwards(join(rays))


def _cowl(rings: list[list[Vector]], paints: list[Paint]) -> Shape:
    """Hang rings that face +Z from the neck, so that they look forwards and down."""
    cowl = loft(rings, paints, caps=False).rotated(z=180).scaled(0.9, 1.1, 1)
    return cowl.rotated(x=-102).moved(*NECK)


def _head() -> Shape:
    outline = [(0.11, -0.08), (0.18, 0.1), (0.17, 0.27), (0.13, 0.26), (0, 0.19)]
    rings = [circle(radius, 7, z) for radius, z in outline]
    for corner in (*rings[2], *rings[3]):
        corner.z += 0.35 * corner.y
    cowl = _cowl(rings, [WHITE_ASH, WHITE_ASH, WHITE_ASH, SOOT]).mottled(0.15)
    eye = [(0.015, 0.41, 1.645), (0.1, 0.41, 1.7), (0.08, 0.405, 1.635), (0.04, 0.34, 1.66)]
    beard = join(
        shard((x, 0.32, 1.54), (x * 0.8, 0.37, tip), 0.045, WHITE_ASH.shade(0.7))
        for x, tip in ((-0.065, 1.3), (0, 1.14), (0.065, 1.26))
    )
    return cowl + hull(eye, WHITE_HOT).with_mirror() + beard


def _sleeve() -> Shape:
    """It widens from the elbow, and hangs to a point under the wrist."""
    elbow, wrist = Vector(ELBOW), Vector(WRIST)
    cuff = elbow.lerp(wrist, 0.75)
    points = [elbow + Vector(offset) for offset in ((-0.05, -0.05, 0.04), (0, -0.04, -0.12))]
    points += [cuff + Vector(offset) for offset in ((-0.08, 0.03, 0.02), (0.08, -0.03, 0.02))]
    return hull([*points, cuff + Vector((0.02, 0, -0.58))], WHITE_ASH).mottled(0.2)


def _arms() -> list[Bone]:
    wrist = Vector(WRIST)
    upper = tube([SHOULDER, ELBOW], [0.07, 0.055], 5, WHITE_ASH).mottled(0.1)
    hand = tube([Vector(ELBOW).lerp(wrist, 0.7), wrist], [0.03, 0.04], 4, CRUST)
    for spread in (-1, 0, 1):
        knuckle = wrist + Vector((0.02 + 0.06 * spread, 0.06, 0.08))
        tip = knuckle + Vector((0.015 * spread - 0.02, 0, 0.14))
        hand += tube([wrist, knuckle, tip], [0.02, 0.02, 0], 3, [CRUST, LAVA])
    return _arm_bones(upper, _sleeve() + hand)


def _arm_bones(upper: Shape, fore: Shape) -> list[Bone]:
    return [
        *bone_pair("arm_{side}", SHOULDER, upper, "torso"),
        *bone_pair("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    knee, ankle = Vector(LEGS.knee), Vector(LEGS.ankle)
    thigh = tube([LEGS.hip, knee], [0.05, 0.04], 4, GREY_ASH)
    path = [knee.lerp(ankle, fraction) for fraction in (0.04, 0.12, 0.24, 0.7, 1)]
    paints = [CRUST, CRUST, WHITE_ASH, GREY_ASH]
    stilt = tube(path, [0.04, 0.06, 0.04, 0.036, 0.03], 4, paints) + molten_joint(knee, 0.055)
    stilt += shard(path[2], path[2] + Vector((0, -0.14, 0.1)), 0.035, CRUST)
    foot = lathe([(0.018, 0), (0.045, 0.12)], 5, CRUST).moved(ankle.x, ankle.y)
    return LEGS.bones("hips", thigh, stilt, foot)


def _idle_pose(phase: float) -> Pose:
    """Channelling: the hands are raised to the core, which throbs as the rays wheel round it."""
    throb = sine(2 * phase)
    return {
        "hips": Transform(translation=(0, 0, 0.008 * throb)),
        "torso": Transform((2, 2 * sine(phase), 0)),
        "head": Transform((8 + 3 * throb, 0, 0)),
        "robe": Transform((0, -3 * sine(phase - 0.15), 0)),
        "core": Transform(scale=1.08 + 0.08 * throb),
        "rays": Transform((0, 72 * phase, 0), scale=1.1 + 0.05 * throb),
        **pair_pose("arm", Transform((58 + 4 * sine(2 * phase - 0.15), -4, -20))),
        **pair_pose("forearm", Transform((-44 + 6 * sine(2 * phase - 0.3), 4, 0))),
    }


def _walk_pose(phase: float) -> Pose:
    """A stiff, swaying stalk, under a halo that is held level."""
    sway, swing = sine(phase), sine(phase + 0.25)
    feet = [foot_offset(phase + lag, STRIDE, stance=0.5, lift=0.12) for lag in (0, 0.5)]
    return {
        "hips": Transform(translation=(0, 0, -0.028 - 0.028 * sine(2 * phase + 0.25))),
        "torso": Transform((-2, 4 * sway, -7 * swing), (0, 0, 0.02)),
        "halo": Transform((2, -7 * sine(phase - 0.1), 7 * swing)),
        "head": Transform((4 * sine(2 * phase), 0, 5 * swing)),
        "robe": Transform((-2 + 2 * sine(2 * phase - 0.1), -3 * sine(phase - 0.1), 12 * swing)),
        **pair_pose("arm", Transform((-9 * swing, 8, 14)), Transform((9 * swing, 8, 14))),
        **pair_pose("forearm", Transform((-18 + 6 * sine(2 * phase), -8, 0))),
        **LEGS.foot_targets(*feet),
    }


def kindler() -> Model:
    raised = {
        "hips": Transform(translation=(0, -0.04, 0)),
        "torso": Transform((6, -4, -24)),
        "halo": Transform((-6, 0, 24)),
        "head": Transform((10, 0, 20)),
        "arm_right": Transform((60, -20, -55)),
        "forearm_right": Transform((-35, 0, 0)),
    }
    swipe = {
        "hips": Transform(translation=(0, 0.1, -0.03)),
        "torso": Transform((-12, 3, 26)),
        "halo": Transform((12, 0, -26)),
        "robe": Transform((-8, 0, 12)),
        "arm_right": Transform((45, 0, 30)),
        "forearm_right": Transform((-85, 0, 0)),
    }
    limp = {**swipe, "arm_right": Transform((15, 0, 45))}
    flinch = {
        "hips": Transform(translation=(0, -0.07, -0.03)),
        "torso": Transform((8, 4, 10)),
        "halo": Transform((-8, -9, -10)),
        "head": Transform((-18, 0, -16)),
        "robe": Transform((8, 0, 0)),
        **pair_pose("arm", Transform((20, 0, 30))),
        **pair_pose("forearm", Transform((5, 0, 0))),
    }
    throes = {
        **flinch,
        "torso": Transform((22, -6, 10)),
        "head": Transform((25, 0, 0)),
        "core": Transform(scale=1.4),
        **pair_pose("arm", Transform((30, -30, -40))),
    }
    robe = pleated_garment(ROBE, WHITE_ASH, folds=9, tatters=0.28, train=0.2, singe=GREY_ASH)
    bones = [
        Bone("hips", HIPS),
        Bone("robe", (0, -0.08, 1.6), robe, "hips"),
        Bone("torso", WAIST, _torso(), "hips"),
        Bone("halo", (0, 0, 1.92), _halo(), "torso"),
        Bone("rays", HALO, _rays(count=10), "halo"),
        Bone("core", CORE, glowing_core(CORE, CORE_RADIUS), "halo"),
        Bone("head", NECK, _head(), "torso"),
        *_arms(),
        *_legs(),
    ]
    clips = {
        "idle": looping_clip(48, _idle_pose),
        "walk": looping_clip(24, _walk_pose),
        "windup": keyframe_clip({0: {}, 9: raised, 12: raised}),
        "attack": keyframe_clip({0: raised, 4: swipe, 8: limp, 17: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 10: {}}),
        "death": keyframe_clip({0: {}, 4: throes}),
    }
    clips = {name: apply_leg_ik(clip, "hips", LEGS) for name, clip in clips.items()}
    clips["death"] = collapse_clip(
        bones, clips["death"], frames=25, scatter=0.6, attached=["rays", "leg_foot"]
    )
    return Model(bones=bones, clips=clips, occlusion_distance=0.14)


def kindler_far() -> Model:
    """Every part is drawn by hand, since fitted hulls would blunt the halo, robe and stilts."""
    outline = [(0, -0.12), (0.34, 0.02), (0.26, 0.03)]
    halo = lathe(outline, 6, WHITE_ASH, caps=False) + polygon(circle(0.26, 6, 0.03), SOOT)
    cowl = [circle(radius, 5, z) for radius, z in ((0.23, 0), (0.13, 0.28))]
    face = _cowl([cowl[1], circle(0, 5, 0.26)], [SOOT])
    face += far_eyes((0.01, 0.44, 1.63), (0.085, 0.45, 1.675), (0.07, 0.44, 1.61))
    stilt = tube([LEGS.knee, (*LEGS.ankle[:2], 0.005)], [0.065, 0.03], 3, WHITE_ASH.shade(0.7))
    hand = shard(Vector(ELBOW).lerp(WRIST, 0.7), Vector(WRIST) + Vector((0, 0.06, 0.2)), 0.05, LAVA)
    robe = pleated_garment(FAR_ROBE, WHITE_ASH, folds=6, tatters=0.28, train=0.2)
    mantle = pleated_garment(FAR_MANTLE, WHITE_ASH, folds=4, tatters=0.17, train=0.08)
    shoulders = (
        lathe([(0.23, 1.87), (0, 1.96)], 4, WHITE_ASH, caps=False).rotated(z=45).moved(y=-0.05)
    )
    parts = [
        Bone("halo", shape=_facing_forwards(halo.rotated(z=30))),
        Bone("rays", shape=_rays(count=5)),
        Bone("core", shape=far_core(CORE, CORE_RADIUS)),
        Bone("head", shape=_cowl(cowl, [WHITE_ASH]) + face),
        Bone("torso", shape=mantle + shoulders),
        Bone("robe", shape=robe),
        *_arm_bones(shard(ELBOW, SHOULDER, 0.07, WHITE_ASH), _sleeve() + hand),
        *LEGS.bones("hips", shard(LEGS.knee, LEGS.hip, 0.06, GREY_ASH), stilt, Shape()),
    ]
    shapes = {bone.name: bone.shape for bone in parts}
    model = kindler()
    return replace(
        model, bones=[replace(b, shape=shapes.get(b.name, b.shape)) for b in model.bones]
    )


MODELS = {"kindler": kindler, "kindler_far": kindler_far}
