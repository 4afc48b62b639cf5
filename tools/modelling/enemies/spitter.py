"""The spitter: a wading bird of green glass, with a cobra's hood and its core in its throat."""

from mathutils import Vector

from modelling.enemies.spitter_body import (
    BODY,
    CHIPPED_GLASS,
    CORE,
    CORE_RADIUS,
    FRILL,
    GLASS,
    HOOD,
    LEGS,
    NECK,
    TAIL,
    build_body,
    build_far_hood,
    build_frill,
    build_head,
    build_hood,
    build_jaw,
    build_legs,
    build_neck,
    build_tail,
)
from modelling.parts.far_face import far_core, far_eyes
from modelling.parts.lava_rock import glowing_core
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import apply_leg_ik, bone_pair, foot_offset, pair_pose
from modelling.toolkit.lod import build_lod
from modelling.toolkit.primitives import hull, polygon, tube
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_shake,
    keyframe_clip,
    looping_clip,
)

STRIDE = 1.75  # metres covered by one walk cycle


def _idle_pose(phase: float) -> Pose:
    breath = sine(2 * phase)
    return {
        "body": Transform(translation=(0, 0, 0.012 * breath)),
        "neck": Transform((0, 4 * sine(phase), 0)),
        "head": Transform((0, -8 * sine(phase - 0.1), 14 * sine(phase + 0.1))),
        "jaw": Transform((-3 - 3 * breath, 0, 0)),
        "tail": Transform((0, 0, 14 * sine(phase - 0.2))),
        "core": Transform(scale=1 + 0.05 * breath),
        **pair_pose("hood", Transform((0, 0, -6 + 6 * breath))),
    }


def _walk_pose(phase: float) -> Pose:
    """A high-stepping strut, in which the head pecks forwards at each step."""
    peck = sine(2 * phase + 0.1)
    feet = [foot_offset(phase + lag, STRIDE, stance=0.45, lift=0.3) for lag in (0, 0.5)]
    return {
        "body": Transform((-3, 0, 0), (0, 0, -0.015 - 0.025 * sine(2 * phase + 0.2))),
        "neck": Transform((3 + 9 * peck, 3 * sine(phase), 0)),
        "head": Transform((-9 * peck, -3 * sine(phase), 0), (0, -0.03 * peck, 0)),
        "tail": Transform((8 * sine(2 * phase - 0.1), 0, 18 * sine(phase))),
        **pair_pose("hood", Transform((0, 0, -10 - 6 * sine(2 * phase - 0.1)))),
        **LEGS.foot_targets(*feet),
    }


def _display_pose(flare: float) -> Pose:
    """Reared back with the hood spread. The core stays level, in line with its hitbox."""
    return {
        "body": Transform((12 * flare, 0, 0), (0, -0.05, -0.03)),
        "neck": Transform((-4 * flare, 0, 0)),
        "head": Transform((32 * flare, 0, 0), (0, 0, 0.03)),
        "jaw": Transform((-42 * flare, 0, 0)),
        "tail": Transform((-45 * flare, 0, 0)),
        "core": Transform(scale=1 + 0.25 * flare),
        "frill": Transform(scale=1 + 2.2 * flare),
        **pair_pose("hood", Transform(scale=1 + 0.15 * flare)),
    }


def spitter() -> Model:
    duck = {
        "body": Transform((-4, 0, 0), (0, 0, -0.04)),
        **pair_pose("hood", Transform((0, 0, -30))),
    }
    spit = {
        "body": Transform((-10, 0, 0), (0, 0.12, -0.02)),
        "neck": Transform((-10, 0, 0)),
        "head": Transform((36, 0, 0), (0, 0.05, 0)),
        "jaw": Transform((-46, 0, 0)),
        "tail": Transform((25, 0, 0)),
        "core": Transform(scale=0.75),
        "frill": Transform(scale=1.5),
        **pair_pose("hood", Transform((0, 0, 20))),
    }
    spent = {**spit, "frill": Transform(), **pair_pose("hood", Transform((0, 0, -25)))}
    flinch = {
        "body": Transform((6, 0, 0), (0, -0.08, -0.04)),
        "neck": Transform((8, 9, 14)),
        "head": Transform((18, 0, -24)),
        "jaw": Transform((-25, 0, 0)),
        **pair_pose("hood", Transform((0, 0, -40))),
    }
    throes = {**_display_pose(0.7), "neck": Transform((22, -12, 14))}
    bones = [
        Bone("body", BODY, build_body()),
        Bone("tail", TAIL[0], build_tail(), "body"),
        Bone("neck", (0, 0.06, 0.85), build_neck(), "body"),
        Bone("core", CORE, glowing_core(CORE, CORE_RADIUS), "neck"),
        Bone("frill", FRILL, build_frill(rays=11), "neck"),
        *bone_pair("hood_{side}", HOOD, build_hood(), "neck"),
        Bone("head", (0, 0.1, 1.55), build_head(), "neck"),
        Bone("jaw", (0, 0.14, 1.52), build_jaw(), "head"),
        *build_legs(),
    ]
    windup = keyframe_clip({0: {}, 2: duck, 7: _display_pose(1.05), 18: _display_pose(1)})
    clips = {
        "idle": looping_clip(48, _idle_pose),
        "walk": looping_clip(24, _walk_pose),
        "windup": add_shake(windup, 7, 18, {"frill": Transform((0, 5, 0))}),
        "attack": keyframe_clip({0: _display_pose(1), 2: spit, 5: spent, 14: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 9: {}}),
        "death": keyframe_clip({0: {}, 3: throes}),
    }
    clips = {name: apply_leg_ik(clip, "body", LEGS) for name, clip in clips.items()}
    clips["death"] = collapse_clip(
        bones,
        clips["death"],
        frames=21,
        scatter=0.8,
        attached=["jaw", "leg_foot"],
        burning=["core", "frill"],
    )
    return Model(bones=bones, clips=clips, occlusion_distance=0.16)


def spitter_far() -> Model:
    """The hood, neck and legs are too thin for a fitted hull, so they are drawn by hand."""
    hip, knee, ankle = Vector(LEGS.hip), Vector(LEGS.knee), Vector(LEGS.ankle)
    thigh = tube([hip.lerp(knee, -0.1), knee], [0.15, 0.075], 3, GLASS)
    shin = tube([knee, ankle], [0.1, 0.065], 3, GLASS)
    toes = polygon([(0, -0.1, 0.06), (0.13, 0.2, 0.01), (-0.12, 0.2, 0.01)], GLASS)
    skull = [
        (-0.14, 0.2, 1.52),
        (0.14, 0.2, 1.52),
        (0, 0.22, 1.72),
        (0, 0.58, 1.5),
        (0, -0.04, 1.76),
    ]
    eyes = far_eyes((0.025, 0.46, 1.565), (0.125, 0.3, 1.645), (0.11, 0.33, 1.555))
    parts = [
        Bone("neck", shape=tube([NECK[0], NECK[1], NECK[3]], [0.1, 0.12, 0.09], 3, GLASS)),
        Bone("frill", shape=build_frill(rays=7)),
        Bone("core", shape=far_core(CORE, CORE_RADIUS)),
        Bone("head", shape=hull(skull, CHIPPED_GLASS.shade(0.5)) + eyes),
        Bone("jaw"),
        Bone("tail", shape=tube([TAIL[0], TAIL[2], (0, -0.9, 1.14)], [0.06, 0.1, 0], 3, GLASS)),
        *bone_pair("hood_{side}", HOOD, build_far_hood(), "neck"),
        *LEGS.bones("body", thigh, shin, toes.moved(ankle.x, ankle.y)),
    ]
    overrides = {bone.name: bone.shape for bone in parts}
    return build_lod(spitter(), triangles=200, spikes=2, slivers=4, overrides=overrides)


MODELS = {"spitter": spitter, "spitter_far": spitter_far}
