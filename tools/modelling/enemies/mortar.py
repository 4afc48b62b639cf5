"""The mortar: a squat crab of rusty ironstone, with a furnace for a mouth and a chimney."""

from mathutils import Vector

from modelling.enemies.mortar_body import (
    BODY,
    CHIMNEY,
    CORE,
    CORE_RADIUS,
    FLAKING_RUST,
    FORE,
    HIND,
    IRONSTONE,
    RUST,
    SHOULDER,
    STAVES,
    build_barrel,
    build_boiler,
    build_carapace,
    build_face,
    build_flame,
    build_flames,
    build_legs,
    build_melt,
    build_pincer,
    build_stave,
    corroded,
    on_chimney,
    up_chimney,
)
from modelling.parts.far_face import far_core, far_eyes
from modelling.parts.lava_rock import glowing_core, shard
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import rotation
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import EMBER, LAVA
from modelling.toolkit.primitives import circle, hull, lathe, polygon, symmetric_hull, tube
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_shake,
    keyframe_clip,
    looping_clip,
)

STRIDE = 0.96  # metres covered by one walk cycle


def _pressure_pose(pressure: float) -> Pose:
    """The chimney, from slack at 0 to bursting at 1."""
    return {
        "chimney": Transform(scale=1 + 0.14 * pressure),
        "melt": Transform(scale=1 + 0.4 * pressure),
        "barrel": Transform(translation=up_chimney(0, 0, 0.24 * pressure)),
        "flame": Transform(translation=(0, 0, 0.1 * pressure), scale=1 + 1.1 * pressure),
        **{
            f"stave_{index}": Transform(
                translation=up_chimney(*rotation(z=angle) @ Vector((0, 0.15, 0.04))) * pressure
            )
            for index, angle in enumerate(STAVES)
        },
    }


def _idle_pose(phase: float) -> Pose:
    breath = sine(phase)
    return {
        **_pressure_pose(0.07 + 0.07 * breath),
        "body": Transform(translation=(0, 0, -0.015 * breath)),
        "core": Transform(scale=1 + 0.05 * breath),
        **pair_pose("pincer", Transform((3 * breath, 0, 4 * sine(phase - 0.2)))),
    }


def _walk_pose(phase: float) -> Pose:
    """Diagonal legs step almost together, and the heavy chimney rocks from side to side."""
    fore, hind = (
        [foot_offset(phase + lag, STRIDE, stance=0.55, lift=0.15) for lag in lags]
        for lags in ((0, 0.5), (0.58, 0.08))
    )
    swing = sine(phase)
    return {
        "body": Transform((0, 4 * swing, 4 * sine(phase + 0.25)), (0, 0, 0.02 * sine(2 * phase))),
        "chimney": Transform((2 * sine(2 * phase - 0.2), 5 * sine(phase - 0.2), 0)),
        **pair_pose("pincer", Transform((6 + 8 * swing, 0, 0)), Transform((6 - 8 * swing, 0, 0))),
        **FORE.tip_targets(*fore),
        **HIND.tip_targets(*hind),
    }


def _braced_pose(pressure: float, drop: float) -> Pose:
    """The front legs are planted wide, and the body sinks by `drop` metres."""
    return {
        **_pressure_pose(pressure),
        "body": Transform(translation=(0, 0, -drop)),
        "core": Transform(scale=1 + 0.2 * pressure),
        **pair_pose("pincer", Transform((30, 0, -28))),
        **FORE.tip_targets((0.16, 0.1, 0)),
    }


def mortar() -> Model:
    lifted = {"body": Transform((7, 0, 0), (0, 0, 0.04)), **FORE.tip_targets((0.1, 0.06, 0.25))}
    fired = {
        **_braced_pose(pressure=0, drop=0),
        "body": Transform((9, 0, 0), (0, -0.14, -0.17)),
        "barrel": Transform(translation=up_chimney(0, 0, -0.24)),
        "flame": Transform(translation=(0, 0, 0.3), scale=2.6),
    }
    rebound = {**_braced_pose(pressure=0, drop=-0.04), "chimney": Transform((-7, 0, 0))}
    flinch = {
        "body": Transform((6, 5, 6), (0, -0.07, -0.05)),
        "chimney": Transform((8, -7, 0)),
        **pair_pose("pincer", Transform((20, 0, -12))),
    }
    bones = [
        Bone("body", BODY, build_carapace()),
        Bone("face", BODY, build_face(), "body"),
        Bone("core", CORE, glowing_core(CORE, CORE_RADIUS), "body"),
        Bone("chimney", CHIMNEY, parent="body"),
        Bone("melt", CHIMNEY, build_melt(sides=8), "chimney"),
        *build_boiler(build_stave()),
        Bone("barrel", CHIMNEY, build_barrel(), "chimney"),
        Bone("flame", Vector(CHIMNEY) + up_chimney(0, 0, 0.7), build_flames(), "barrel"),
        *bone_pair("pincer_{side}", SHOULDER, build_pincer(), "body"),
        *build_legs(FORE),
        *build_legs(HIND),
    ]
    bursting = _braced_pose(pressure=1, drop=0.08)
    planted = _braced_pose(pressure=0.2, drop=0.09)
    windup = keyframe_clip({0: {}, 5: lifted, 8: planted, 20: bursting, 27: bursting})
    settling = {10: _braced_pose(0, drop=0), 14: lifted | {"body": Transform()}, 18: {}}
    clips = {
        "idle": looping_clip(40, _idle_pose),
        "walk": looping_clip(24, _walk_pose),
        "windup": add_shake(windup, 12, 27, {"chimney": Transform((0, 2.5, 0))}),
        "attack": keyframe_clip({0: bursting, 1: fired, 3: fired, 7: rebound, **settling}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 9: {}}),
        "death": keyframe_clip({0: {}, 4: {**flinch, **_pressure_pose(0.8)}}),
    }
    for legs in (FORE, HIND):
        clips = {name: legs.apply_ik(clip, "body") for name, clip in clips.items()}
    clips["death"] = collapse_clip(
        bones, clips["death"], frames=24, scatter=0.8, burning=["core", "melt", "flame"]
    )
    return Model(bones=bones, clips=clips, occlusion_distance=0.25)


def mortar_far() -> Model:
    """Most parts are drawn by hand, since fitted hulls would bury the core and the glow."""
    outline = [(0.27, 0.28), (0.27, 0.6), (0.33, 0.69), (0.31, 0.81)]
    barrel = lathe(outline, 6, [FLAKING_RUST, LAVA, IRONSTONE], caps=False)
    barrel += polygon(circle(0.31, 6, 0.81), EMBER)
    corners = [(0, 0.43, 0.16), (0.27, 0.3, 0), (0.2, 0.23, 0.36), (-0.2, 0.23, 0.36)]
    stave = hull([*corners, (-0.27, 0.3, 0)], RUST)
    brow = symmetric_hull([(0, 0.54, 0.76), (0.4, 0.42, 0.82), (0, 0.1, 0.84), (0, 0.2, 0.3)], RUST)
    eyes = far_eyes((0.13, 0.53, 0.71), (0.33, 0.46, 0.77), (0.27, 0.46, 0.66))
    parts = [
        Bone("face", shape=corroded(brow, depth=0, seed=1) + eyes),
        Bone("core", shape=far_core(CORE, CORE_RADIUS).scaled(1.12, 1, 1).moved(z=-0.035)),
        Bone("barrel", shape=on_chimney(barrel)),
        Bone("melt", shape=build_melt(sides=4)),
        Bone("flame", shape=on_chimney(build_flame())),
        *build_boiler(stave.mottled(0.3)),
    ]
    for legs in (FORE, HIND):
        knee = Vector(legs.knee)
        path = [knee + Vector((0, 0, 0.16)), knee.lerp(legs.tip, 0.2), legs.tip]
        shin = tube(path, [0, 0.19, 0], 4, [FLAKING_RUST.shade(0.8), RUST.shade(0.7)])
        parts += legs.bones("body", shard(knee, legs.hip, 0.09, IRONSTONE), shin)
    overrides = {bone.name: bone.shape for bone in parts}
    return build_lod(mortar(), triangles=250, spikes=2, slivers=2, overrides=overrides)


MODELS = {"mortar": mortar, "mortar_far": mortar_far}
