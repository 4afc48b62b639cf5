"""The basic enemy: a hunched, horned biped of ash-covered basalt, with long clawed arms."""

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
from modelling.parts.stone_kinds import ASHEN_BASALT, in_stone
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import Legs, bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, LAVA, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, symmetric_hull
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

STRIDE = 1.6  # metres covered by one walk cycle
HIPS = (0, -0.1, 0.82)
CORE = (0, 0.24, 1.1)
SHOULDER, ELBOW, WRIST = (0.34, 0.06, 1.44), (0.44, -0.04, 1.08), (0.42, 0.2, 0.74)
LEGS = Legs("leg", (0.16, -0.1, 0.8), (0.22, 0.12, 0.48), (0.22, -0.1, 0.11), HIPS)


def _torso() -> Shape:
    ribs = boulder((0, 0, 1.2), (0.3, 0.25, 0.29), seed=3, corners=18)
    routes = [((side * 0.15, 0.2, 1.15), (side * 0.3, -0.2, 1.1)) for side in (-1, 1)]
    routes += [((0, -0.25, 1.2), (side * 0.2, -0.1, 0.95)) for side in (-1, 1)]
    breast = boulder((0.17, 0.17, 1.33), (0.17, 0.13, 0.11), seed=5, corners=9)
    cage = claw((0.2, 0.1, 1.17), (0.23, 0.25, 1.17), (0.14, 0.36, 1.15), 0.055)
    cage += claw((0.14, 0.08, 1.03), (0.17, 0.22, 0.98), (0.09, 0.33, 1.0), 0.05)
    return (
        with_cracks(ribs, routes, width=0.035)
        + (breast + cage).with_mirror()
        + molten_joint((0, -0.07, 0.95), 0.16)
    )


def _hump() -> Shape:
    hump = boulder((0, -0.04, 1.54), (0.33, 0.33, 0.29), seed=8, corners=20)
    routes = [((side * 0.2, 0.22, 1.6), (side * 0.15, -0.35, 1.45)) for side in (-1, 1)]
    routes += [((0, -0.35, 1.4), (side * 0.3, -0.05, 1.75)) for side in (-1, 1)]
    spines = shard((0, 0.04, 1.74), (0, -0.04, 1.95), 0.1)
    spines += shard((0, -0.17, 1.68), (0, -0.4, 1.88), 0.11)
    spines += shard((0, -0.27, 1.5), (0, -0.56, 1.6), 0.1)
    spines += shard((0.17, -0.08, 1.68), (0.29, -0.22, 1.89), 0.09).with_mirror()
    return with_cracks(hump, routes, width=0.04) + spines


def _head() -> Shape:
    skull = [(0.11, 0.18, 1.7), (0.14, 0.2, 1.52), (0.11, 0.42, 1.5), (0.04, 0.5, 1.49)]
    skull += [(0.12, 0.41, 1.64), (0.02, 0.49, 1.6), (0.05, 0.34, 1.72)]
    brow = [(0, 0.53, 1.585), (0, 0.44, 1.68), (0.17, 0.42, 1.665), (0.14, 0.32, 1.68)]
    brow += [(0.13, 0.38, 1.6), (0, 0.44, 1.58)]
    eye = [(0.03, 0.502, 1.56), (0.125, 0.44, 1.625), (0.11, 0.45, 1.555), (0.05, 0.4, 1.58)]
    horn = claw((0.1, 0.3, 1.66), (0.25, 0.36, 1.72), (0.25, 0.47, 1.88), 0.06)
    fang = shard((0.045, 0.465, 1.51), (0.045, 0.48, 1.43), 0.025)
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + horn + fang
    return with_ash(symmetric_hull(skull, CRUST), seed=1) + side.with_mirror()


def _jaw() -> Shape:
    bone = [(0.12, 0.22, 1.48), (0.09, 0.25, 1.37), (0.09, 0.47, 1.42), (0.04, 0.46, 1.35)]
    tongue = [(0.1, 0.24, 1.52), (0.1, 0.24, 1.44), (0.07, 0.44, 1.41), (0.07, 0.41, 1.49)]
    tusk = shard((0.09, 0.44, 1.41), (0.125, 0.5, 1.53), 0.03)
    return symmetric_hull(bone, CRUST) + symmetric_hull(tongue, LAVA) + tusk.with_mirror()


def _arms() -> list[Bone]:
    pad = boulder((0.37, 0.05, 1.48), (0.17, 0.2, 0.16), seed=11, corners=12)
    pad = with_cracks(pad, [((0.33, 0.25, 1.45), (0.5, -0.1, 1.55))], width=0.035)
    upper = pad + shard((0.42, 0.03, 1.54), (0.56, -0.04, 1.75), 0.08)
    upper += rock_limb(
        (0.38, 0.04, 1.4), (0.44, -0.03, 1.13), (0.095, 0.125, 0.08), seed=2, sides=4
    )
    fore = rock_limb((0.44, -0.02, 1.04), WRIST, (0.075, 0.135, 0.1), seed=4)
    fore = with_cracks(
        fore,
        [((0.44, 0.3, 0.85), (0.5, 0.02, 1.1)), ((0.55, 0.1, 0.8), (0.35, -0.1, 0.95))],
        width=0.035,
    ) + molten_joint(ELBOW, 0.08)
    fore += shard((0.45, 0, 0.98), (0.5, -0.22, 1.14), 0.06)
    fore += join(
        claw((x, 0.19, 0.78), (x + spread, 0.31, 0.62), (x + spread, 0.27, 0.44), 0.05, hot=True)
        for x, spread in ((0.36, -0.04), (0.42, 0), (0.48, 0.03))
    )
    return [
        *bone_pair("arm_{side}", SHOULDER, upper, "torso"),
        *bone_pair("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = rock_limb((0.16, -0.11, 0.84), (0.22, 0.1, 0.52), (0.1, 0.145, 0.085), seed=6)
    thigh = with_cracks(thigh, [((0.2, 0.15, 0.7), (0.35, -0.15, 0.75))], width=0.025)
    shin = rock_limb((0.22, 0.08, 0.44), (0.22, -0.1, 0.1), (0.095, 0.13, 0.08), seed=7)
    shin = with_cracks(shin, [((0.25, 0.15, 0.3), (0.3, -0.15, 0.12))], width=0.025)
    shin += molten_joint(LEGS.knee, 0.085) + shard((0.22, 0.1, 0.38), (0.23, 0.24, 0.58), 0.07)
    sole = [(0.07, -0.12, 0), (0.12, 0.14, 0), (0.06, -0.07, 0.17), (0.09, 0.1, 0.08)]
    foot = symmetric_hull(sole, CRUST)
    foot += shard((0.06, 0.1, 0.04), (0.09, 0.26, 0), 0.055).with_mirror()
    return LEGS.bones("hips", thigh, shin, foot.moved(0.22, -0.08))


def _standing_pose(hips: Transform) -> Pose:
    return {"hips": hips, **LEGS.solve_ik(hips)}


def _idle_pose(phase: float) -> Pose:
    breath = sine(phase)
    return {
        **_standing_pose(Transform(translation=(0, 0, 0.012 * breath))),
        "torso": Transform((2 * breath, 0, 0)),
        "head": Transform((-3 * breath, 0, 0)),
        "jaw": Transform((-5 - 5 * breath, 0, 0)),
        "core": Transform(scale=1 + 0.05 * breath),
        **pair_pose("arm", Transform((3 * sine(phase - 0.15), -2 * breath, 0))),
    }


def _walk_pose(phase: float) -> Pose:
    swing = sine(phase + 0.25)
    bob = -0.06 - 0.03 * sine(2 * phase + 0.15)
    hips = Transform((0, 0, 5 * swing), (0.025 * sine(phase), 0, bob))
    feet = [foot_offset(phase + lag, STRIDE, stance=0.5, lift=0.17) for lag in (0, 0.5)]
    return {
        "hips": hips,
        **LEGS.solve_ik(hips, *feet),
        "torso": Transform((-2, 4 * sine(phase), -14 * swing), (0, 0, 0.03)),
        "head": Transform((3 + 3 * sine(2 * phase), 0, 8 * swing)),
        "jaw": Transform((-8 - 5 * sine(2 * phase), 0, 0)),
        **pair_pose("arm", Transform((-26 * swing, -3, 0)), Transform((26 * swing, -3, 0))),
        **pair_pose(
            "forearm",
            Transform((12 - 14 * sine(phase + 0.15), 0, 0)),
            Transform((12 + 14 * swing, 0, 0)),
        ),
    }


def _windup_pose(fraction: float) -> Pose:
    """Both claws are raised high and wide, and the jaw is open. 1 is the full pose."""
    return {
        **_standing_pose(Transform(translation=(0, -0.06, -0.03))),
        "torso": Transform((14 * fraction, 0, 0)),
        "head": Transform((4, 0, 0)),
        "jaw": Transform((-34, 0, 0)),
        "core": Transform(scale=1.2),
        **pair_pose("arm", Transform((140 * fraction, 58, 0))),
        **pair_pose("forearm", Transform((5, 18, 0))),
    }


def basic() -> Model:
    crouch = {
        **_standing_pose(Transform(translation=(0, 0, -0.07))),
        "torso": Transform((-8, 0, 0)),
        **pair_pose("arm", Transform((10, -10, 0))),
    }
    strike = {
        **_standing_pose(Transform(translation=(0, 0.18, -0.12))),
        "torso": Transform((-24, 0, 0)),
        "head": Transform((18, 0, 0)),
        "jaw": Transform((-25, 0, 0)),
        **pair_pose("arm", Transform((80, 0, 14))),
        **pair_pose("forearm", Transform((-20, 0, 0))),
    }
    follow = {**strike, **pair_pose("arm", Transform((45, 0, 20)))}
    flinch = {
        **_standing_pose(Transform(translation=(0, -0.08, -0.04))),
        "torso": Transform((15, 4, 12)),
        "head": Transform((16, 0, -14)),
        "jaw": Transform((-22, 0, 0)),
        **pair_pose("arm", Transform((18, -22, 0))),
    }
    recoil = {
        **_standing_pose(Transform(translation=(0, -0.16, -0.04))),
        "torso": Transform((30, -6, 14), (0, 0, 0.05)),
        "head": Transform((32, 0, -12)),
        "jaw": Transform((-42, 0, 0)),
        "core": Transform(scale=1.4),
        **pair_pose("arm", Transform((35, -70, 0)), Transform((55, -45, 0))),
        **pair_pose("forearm", Transform((35, 0, 0))),
    }
    bones = [
        Bone("hips", HIPS, boulder((0, -0.1, 0.8), (0.21, 0.17, 0.14), seed=1, corners=10)),
        Bone("torso", (0, -0.07, 0.95), _torso(), "hips"),
        Bone("hump", (0, -0.04, 1.54), _hump(), "torso"),
        Bone("core", CORE, glowing_core(CORE, 0.16), "torso"),
        Bone("head", (0, 0.22, 1.55), _head(), "torso"),
        Bone("jaw", (0, 0.24, 1.48), _jaw(), "head"),
        *_arms(),
        *_legs(),
    ]
    clips = {
        "idle": looping_clip(30, _idle_pose),
        "walk": looping_clip(24, _walk_pose),
        "windup": keyframe_clip({0: {}, 3: crouch, 10: _windup_pose(1.08), 14: _windup_pose(1)}),
        "attack": keyframe_clip({0: _windup_pose(1), 3: strike, 6: follow, 15: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 9: {}}),
        "death": collapse_clip(
            bones,
            keyframe_clip({0: {}, 3: recoil}),
            frames=21,
            scatter=0.8,
            attached=["jaw", "leg_foot"],
        ),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.3)


MODELS = {
    "basic": lambda: in_stone(basic(), ASHEN_BASALT),
    "basic_far": lambda: in_stone(
        build_lod(basic(), triangles=200, spikes=8, slivers=16), ASHEN_BASALT
    ),
}
