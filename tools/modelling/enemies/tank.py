"""The tank: a giant made of granite columns, with huge fists."""

from modelling.parts.lava_rock import (
    basalt_column,
    boulder,
    glowing_core,
    molten_joint,
    molten_seam,
    rock_limb,
    shard,
    with_ash,
    with_cracks,
)
from modelling.parts.stone_kinds import GRANITE, in_stone
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import Legs, bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, EMBER, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, lathe, symmetric_hull
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

STRIDE = 1.6  # metres covered by one walk cycle
HIPS = (0, -0.1, 1.1)
WAIST = (0, -0.1, 1.25)
CORE = (0, 0.44, 2.1)
SHOULDER, ELBOW = (0.76, 0, 2.3), (0.86, 0, 1.55)
LEGS = Legs("leg", (0.28, -0.1, 1.08), (0.34, 0.14, 0.66), (0.34, -0.08, 0.2), HIPS)
COLUMNS = [  # x, y, bottom, top, height of a molten seam
    (0, -0.44, 1.3, 2.8, 2.3),
    (0, -0.08, 1.9, 3.0, None),
    (0.29, -0.27, 1.42, 2.97, 2.0),
    (-0.29, -0.27, 1.36, 2.72, 1.8),
    (0.33, 0.08, 1.4, 2.66, 1.55),
    (-0.33, 0.08, 1.46, 2.88, 2.62),
    (0.17, -0.58, 1.7, 2.36, None),
    (-0.17, -0.6, 1.55, 2.15, 1.85),
    (0.42, 0.32, 1.74, 2.36, 2.0),
    (-0.42, 0.32, 1.66, 2.28, 1.92),
    (0.185, 0.3, 1.28, 1.78, None),
    (-0.185, 0.3, 1.36, 1.74, None),
]
COLUMN_GROUPS = [(0, 1, 6, 7), (2, 4, 8), (3, 5, 9), (10, 11)]  # each group is one bone


def _widen_upwards(shape: Shape) -> Shape:
    return shape.warped(lambda p: (p.x * (1 + 0.3 * (p.z - 2.1)), p.y, p.z))


def _torso() -> list[Bone]:
    """A molten trunk, and the groups of columns round it, which fall apart when the tank dies."""
    outline = [(0.2, 1.15), (0.36, 1.55), (0.42, 2.1), (0.3, 2.45)]
    trunk = lathe(outline, 6, [EMBER, EMBER.shade(0.5), EMBER.shade(0.5)], caps=False)
    bones = [Bone("torso", WAIST, _widen_upwards(trunk.moved(y=-0.06)), "hips")]
    for index, members in enumerate(COLUMN_GROUPS):
        group = Shape()
        for seed in members:
            x, y, low, high, seam_height = COLUMNS[seed]
            group += basalt_column(x, y, low, high, 0.18, seed)
            if seam_height:
                group += molten_seam(x, y, seam_height, 0.18, seed)
        bones.append(Bone(f"crag_{index}", WAIST, _widen_upwards(group), "torso"))
    return [*bones, *bone_pair("shoulder_{side}", SHOULDER, _shoulder(), "torso")]


def _shoulder() -> Shape:
    pad = boulder((0.76, 0.02, 2.28), (0.35, 0.4, 0.32), seed=5, corners=14)
    routes = [((0.72, 0.4, 2.3), (1.1, -0.2, 2.4)), ((0.8, -0.4, 2.2), (0.7, 0, 2.6))]
    spur = basalt_column(0, 0, 0, 0.42, 0.15, 30).rotated(14, 20).moved(0.78, -0.14, 2.38)
    return with_cracks(pad, routes, width=0.07) + spur


def _head() -> Shape:
    skull = [(0.2, 0.05, 2.36), (0.17, 0.05, 2.74), (0.19, 0.44, 2.4), (0.1, 0.54, 2.39)]
    skull += [(0.18, 0.42, 2.66), (0.07, 0.5, 2.66)]
    brow = [(0, 0.62, 2.55), (0, 0.58, 2.67), (0.26, 0.5, 2.65), (0.23, 0.46, 2.76)]
    brow += [(0.2, 0.3, 2.62), (0, 0.3, 2.76), (0, 0.4, 2.56)]
    eye = [(0.035, 0.535, 2.52), (0.18, 0.48, 2.61), (0.17, 0.49, 2.51), (0.06, 0.42, 2.58)]
    tusk = shard((0.17, 0.46, 2.36), (0.25, 0.6, 2.52), 0.06)
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + tusk
    return (with_ash(symmetric_hull(skull, CRUST), seed=1) + side.with_mirror()).moved(
        0, 0.04, 0.02
    )


def _fist() -> Shape:
    """A forearm of columns and a hand with three knuckles, hanging from the origin."""
    forearm = basalt_column(0, 0, -0.72, -0.08, 0.27, 41) + molten_seam(0, 0, -0.45, 0.27, 3)
    forearm += basalt_column(0.14, -0.17, -0.6, 0.22, 0.13, 42)
    hand = boulder((0, 0, -0.92), (0.31, 0.36, 0.3), seed=9, corners=14)
    hand = with_cracks(hand, [((0.05, 0.3, -0.75), (0.3, -0.2, -1.05))], width=0.06)
    knuckles = join(
        boulder((x, y, -1.1), (0.125, 0.17, 0.17), seed, corners=8)
        for seed, (x, y) in enumerate(((-0.19, 0.14), (0, 0.22), (0.19, 0.14)))
    )
    return forearm + hand + knuckles


def _arms() -> list[Bone]:
    upper = rock_limb((0.78, 0, 2.3), (0.85, 0, 1.68), (0.22, 0.28, 0.2), seed=3)
    fore = _fist().rotated(x=14).moved(0.84, 0, 1.55) + molten_joint(ELBOW, 0.22)
    return [
        *bone_pair("arm_{side}", SHOULDER, upper, "torso"),
        *bone_pair("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = rock_limb((0.28, -0.1, 1.12), (0.34, 0.12, 0.72), (0.22, 0.27, 0.2), seed=8)
    shin = basalt_column(0, 0, 0, 0.56, 0.24, 50).rotated(x=-20).moved(0.34, -0.06, 0.14)
    sole = [
        (0.19, -0.25, 0),
        (0.24, 0.22, 0),
        (0.12, 0.38, 0),
        (0.17, -0.2, 0.26),
        (0.16, 0.24, 0.17),
    ]
    foot = with_ash(symmetric_hull(sole, CRUST), seed=4).moved(0.34, -0.06)
    return LEGS.bones("hips", thigh, shin + molten_joint((0.34, 0.1, 0.68), 0.2), foot)


def _pose(hips: Transform, torso: float, arm: Transform, forearm: Transform) -> Pose:
    return {
        "hips": hips,
        **LEGS.solve_ik(hips),
        "torso": Transform((torso, 0, 0)),
        "head": Transform((-0.4 * torso, 0, 0)),
        **pair_pose("arm", arm),
        **pair_pose("forearm", forearm),
    }


def _idle_pose(phase: float) -> Pose:
    breath = sine(phase)
    hips = Transform(translation=(0, 0, 0.015 * breath))
    return {
        **_pose(hips, breath, Transform((0, -1.5 * sine(phase - 0.1), 0)), Transform()),
        "core": Transform(scale=1 + 0.04 * breath),
    }


def _walk_pose(phase: float) -> Pose:
    swing = sine(phase + 0.25)
    bob = -0.06 - 0.04 * sine(2 * phase + 0.1)
    hips = Transform((0, 0, 4 * swing), (0.05 * sine(phase), 0, bob))
    feet = [foot_offset(phase + lag, STRIDE, stance=0.55, lift=0.2) for lag in (0, 0.5)]
    lag = sine(phase + 0.12)
    return {
        "hips": hips,
        **LEGS.solve_ik(hips, *feet),
        "torso": Transform((-2, 3 * sine(phase), -10 * swing), (0, 0, 0.03)),
        "head": Transform((0, 0, 5 * swing)),
        **pair_pose("arm", Transform((-14 * swing, -2, 0)), Transform((14 * swing, -2, 0))),
        **pair_pose("forearm", Transform((9 - 8 * lag, 0, 0)), Transform((9 + 8 * lag, 0, 0))),
    }


def _raised_fists_pose(fraction: float) -> Pose:
    arm, forearm = Transform((150 * fraction, 28, 0)), Transform((10, 44, 0))
    pose = _pose(Transform(translation=(0, -0.06, 0.03)), 9 * fraction, arm, forearm)
    return {**pose, "core": Transform(scale=1.18)}


def _slam_pose(depth: float) -> Pose:
    hips = Transform(translation=(0, 0.08, -0.24 * depth))
    return _pose(hips, -38 * depth, Transform((74, 0, 12)), Transform((-6, 0, 0)))


def tank() -> Model:
    gather = _pose(
        Transform(translation=(0, 0, -0.1)), -8, Transform((8, -8, 0)), Transform((25, 0, 0))
    )
    flinch = _pose(
        Transform(translation=(0, -0.07, -0.04)), 7, Transform((6, -9, 0)), Transform((14, 0, 0))
    )
    recoil = _pose(
        Transform(translation=(0, -0.16, -0.04)), 20, Transform((30, -55, 0)), Transform((40, 0, 0))
    )
    recoil = {**recoil, "head": Transform((22, 0, 0)), "core": Transform(scale=1.3)}
    sag = _pose(
        Transform(translation=(0, -0.12, -0.22)), 12, Transform((20, -40, 0)), Transform((25, 0, 0))
    )
    death_lead_in = keyframe_clip({0: {}, 3: recoil, 9: {**sag, "core": Transform(scale=1.5)}})
    bones = [
        Bone("hips", HIPS, boulder((0, -0.1, 1.08), (0.46, 0.36, 0.26), seed=2, corners=10)),
        *_torso(),
        Bone("core", CORE, glowing_core(CORE, 0.28), "torso"),
        Bone("head", (0, 0.2, 2.45), _head(), "torso"),
        *_arms(),
        *_legs(),
    ]
    clips = {
        "idle": looping_clip(30, _idle_pose),
        "walk": looping_clip(30, _walk_pose),
        "windup": keyframe_clip(
            {0: {}, 5: gather, 18: _raised_fists_pose(1.06), 23: _raised_fists_pose(1)}
        ),
        "attack": keyframe_clip(
            {
                0: _raised_fists_pose(1),
                4: _slam_pose(1),
                7: _slam_pose(0.94),
                12: _slam_pose(1),
                27: {},
            }
        ),
        "flinch": keyframe_clip({0: {}, 2: flinch, 10: {}}),
        "death": collapse_clip(
            bones,
            death_lead_in,
            frames=36,
            scatter=0.9,
            attached=["leg_foot"],
            burning=["core", "torso"],
        ),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.4)


LOD_OVERRIDES = {"torso": Shape()}  # the columns hide the torso
MODELS = {
    "tank": lambda: in_stone(tank(), GRANITE),
    "tank_far": lambda: in_stone(
        build_lod(tank(), triangles=260, spikes=0, slivers=22, overrides=LOD_OVERRIDES), GRANITE
    ),
}
