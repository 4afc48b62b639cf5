"""The kindler: a stooping, robed figure of white ash on stilts, that bears its core in a halo."""

from dataclasses import replace

from mathutils import Vector

from modelling.enemies.kindler_body import (
    CORE,
    CORE_RADIUS,
    ELBOW,
    FAR_MANTLE,
    FAR_ROBE,
    GREY_ASH,
    HALO,
    HIPS,
    LEGS,
    NECK,
    ROBE,
    SHOULDER,
    WAIST,
    WHITE_ASH,
    WRIST,
    build_arm_bones,
    build_arms,
    build_corona,
    build_cowl,
    build_facing_forwards,
    build_halo,
    build_head,
    build_legs,
    build_rays,
    build_sleeve,
    build_stole,
    build_torso,
)
from modelling.parts.far_face import far_core, far_eyes
from modelling.parts.garments import pleated_garment
from modelling.parts.lava_rock import glowing_core, shard
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import apply_leg_ik, foot_offset, pair_pose
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import CRUST, LAVA, SOOT
from modelling.toolkit.primitives import circle, lathe, polygon, tube
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_shake,
    keyframe_clip,
    looping_clip,
)

STRIDE = 1.8  # metres covered by one walk cycle


def _idle_pose(phase: float) -> Pose:
    """Stooped, with its hands hanging, so that it is plain when it starts to heal."""
    breath = sine(phase)
    return {
        "hips": Transform(translation=(0, 0, 0.008 * breath)),
        "torso": Transform((-2, 2 * sine(phase + 0.25), 0)),
        "head": Transform((-8 + 3 * breath, 0, 10 * sine(phase + 0.1))),
        "robe": Transform((0, -3 * sine(phase - 0.15), 0)),
        "core": Transform(scale=1 + 0.04 * breath),
        **pair_pose("arm", Transform((3 * breath, 8, 22))),
        **pair_pose("forearm", Transform((-42 + 4 * sine(phase - 0.15), -8, 10))),
    }


def _channelling_pose(phase: float) -> Pose:
    """Both hands are flung up, and a wheel of fire opens behind the halo."""
    throb = sine(2 * phase)
    return {
        "head": Transform((24 + 3 * throb, 0, 0)),
        "core": Transform(scale=1.12 + 0.08 * throb),
        "rays": Transform((0, 72 * phase, 0), scale=1.1),
        "corona": Transform((0, -72 * phase, 0), scale=2.7 + 0.15 * throb),
        **pair_pose("arm", Transform((30 + 3 * sine(2 * phase - 0.15), -42, -8))),
        **pair_pose("forearm", Transform((-12 + 5 * sine(2 * phase - 0.3), 34, 0))),
    }


def _heal_pose(phase: float) -> Pose:
    return {**_idle_pose(phase), **_channelling_pose(phase)}


def _heal_walk_pose(phase: float) -> Pose:
    return {**_walk_pose(phase), **_channelling_pose(phase)}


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
        "hips": Transform(translation=(0, -0.06, 0)),
        "torso": Transform((8, -7, -32)),
        "halo": Transform((-8, 7, 32)),
        "head": Transform((16, 0, 30)),
        "robe": Transform((8, 0, -14)),
        "arm_right": Transform((55, -62, -25)),
        "forearm_right": Transform((-40, 30, 0), scale=1.2),
        "arm_left": Transform((35, 0, -25)),
        "forearm_left": Transform((-70, 0, 0)),
    }
    tremble = {"forearm_right": Transform((6, 0, 0))}
    swipe = {
        "hips": Transform(translation=(0, 0.12, -0.06)),
        "torso": Transform((-15, 3, 30)),
        "halo": Transform((15, 0, -30)),
        "robe": Transform((-8, 0, 12)),
        "arm_right": Transform((45, 0, 30)),
        "forearm_right": Transform((-85, 0, 0)),
    }
    limp = {**swipe, "arm_right": Transform((15, 0, 45))}
    flinch = {
        "hips": Transform(translation=(0, -0.07, -0.03)),
        "torso": Transform((13, 8, 16)),
        "halo": Transform((-13, -16, -16)),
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
        Bone("robe", (0, -0.08, 1.6), robe + build_stole(), "hips"),
        Bone("torso", WAIST, build_torso(), "hips"),
        Bone("halo", (0, 0, 1.92), build_halo(), "torso"),
        Bone("rays", HALO, build_rays(count=10), "halo"),
        Bone("corona", HALO, build_corona(count=10), "halo"),
        Bone("core", CORE, glowing_core(CORE, CORE_RADIUS), "halo"),
        Bone("head", NECK, build_head(), "torso"),
        *build_arms(),
        *build_legs(),
    ]
    clips = {
        "idle": looping_clip(48, _idle_pose),
        "walk": looping_clip(24, _walk_pose),
        "heal": looping_clip(36, _heal_pose),
        "heal_walk": looping_clip(24, _heal_walk_pose),
        "windup": add_shake(keyframe_clip({0: {}, 7: raised, 17: raised}), 7, 17, tremble),
        "attack": keyframe_clip({0: raised, 4: swipe, 8: limp, 17: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 10: {}}),
        "death": keyframe_clip({0: {}, 4: throes}),
    }
    clips = {name: apply_leg_ik(clip, "hips", LEGS) for name, clip in clips.items()}
    clips["death"] = collapse_clip(
        bones, clips["death"], frames=25, scatter=0.6, attached=["rays", "corona", "leg_foot"]
    )
    return Model(bones=bones, clips=clips, occlusion_distance=0.14)


def kindler_far() -> Model:
    """Every part is drawn by hand, since fitted hulls would blunt the halo, robe and stilts."""
    outline = [(0, -0.12), (0.34, 0.02), (0.26, 0.03)]
    halo = lathe(outline, 6, WHITE_ASH, caps=False) + polygon(circle(0.26, 6, 0.03), SOOT)
    cowl = [circle(radius, 5, z) for radius, z in ((0.23, 0), (0.13, 0.28))]
    face = build_cowl([cowl[1], circle(0, 5, 0.26)], [SOOT])
    face += far_eyes((0.01, 0.44, 1.63), (0.085, 0.45, 1.675), (0.07, 0.44, 1.61))
    stilt = tube([LEGS.knee, (*LEGS.ankle[:2], 0.005)], [0.085, 0.05], 3, WHITE_ASH.shade(0.7))
    hand = shard(Vector(ELBOW).lerp(WRIST, 0.7), Vector(WRIST) + Vector((0, 0.06, 0.2)), 0.05, LAVA)
    robe = pleated_garment(FAR_ROBE, WHITE_ASH, folds=6, tatters=0.28, train=0.2)
    mantle = pleated_garment(FAR_MANTLE, WHITE_ASH, folds=4, tatters=0.17, train=0.08)
    stole = polygon(((0.07, 0.27, 1.6), (0.19, 0.23, 1.6), (0.12, 0.27, 0.8)), CRUST)
    shoulders = (
        lathe([(0.23, 1.87), (0, 1.96)], 4, WHITE_ASH, caps=False).rotated(z=45).moved(y=-0.05)
    )
    parts = [
        Bone("halo", shape=build_facing_forwards(halo.rotated(z=30))),
        Bone("rays", shape=build_rays(count=5)),
        Bone("corona", shape=build_corona(count=5)),
        Bone("core", shape=far_core(CORE, CORE_RADIUS)),
        Bone("head", shape=build_cowl(cowl, [WHITE_ASH]) + face),
        Bone("torso", shape=mantle + shoulders),
        Bone("robe", shape=robe + stole.with_mirror()),
        *build_arm_bones(shard(ELBOW, SHOULDER, 0.07, WHITE_ASH), build_sleeve() + hand),
        *LEGS.bones("hips", shard(LEGS.knee, LEGS.hip, 0.06, GREY_ASH), stilt, Shape()),
    ]
    shapes = {bone.name: bone.shape for bone in parts}
    model = kindler()
    return replace(
        model, bones=[replace(b, shape=shapes.get(b.name, b.shape)) for b in model.bones]
    )


MODELS = {"kindler": kindler, "kindler_far": kindler_far}
