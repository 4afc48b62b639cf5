"""The bulwark: a hunched brute that pushes a carved slab of pumice, with its core on its back."""

from collections.abc import Sequence

from mathutils import Vector

from modelling.parts import carved_slab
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
from modelling.parts.stone_kinds import SCORIA, in_stone
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import SIDES, Legs, apply_leg_ik, bone_pair, foot_offset
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.kinematics import pose_to_matrices, solve_arm_ik
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, LAVA, MOLTEN, WHITE_HOT
from modelling.toolkit.primitives import hull, lathe, symmetric_hull
from modelling.toolkit.rig import (
    Bone,
    Clip,
    Model,
    Pose,
    Transform,
    add_shake,
    keyframe_clip,
    looping_clip,
)

STRIDE = 1.5  # metres covered by one walk cycle
HIPS = (0, -0.38, 0.84)
SLAB = (0, 0.5, 1.15)
CORE, CORE_RADIUS = (0, -0.6, 1.52), 0.33
SHOULDER, ELBOW, GRIP = (0.52, -0.1, 1.55), (0.68, -0.22, 1.08), (0.56, 0.26, 1.02)
LEGS = Legs("leg", (0.25, -0.38, 0.82), (0.32, -0.1, 0.5), (0.32, -0.38, 0.15), HIPS, toe_drop=80)


def _on_back(shape: Shape) -> Shape:
    """Move a shape that faces +Y to the core, facing backwards and a little upwards."""
    return shape.rotated(x=22, z=180).moved(*CORE)


def _torso() -> Shape:
    back = boulder((0, -0.2, 1.44), (0.5, 0.44, 0.46), seed=14, corners=22)
    routes = [((side * 0.3, -0.5, 1.6), (side * 0.3, 0.1, 1.85)) for side in (-1, 1)]
    routes += [((side * 0.3, -0.5, 1.3), (side * 0.45, 0.1, 1.2)) for side in (-1, 1)]
    belly = boulder((0, -0.24, 1.08), (0.36, 0.32, 0.24), seed=6, corners=12)
    setting = claw((0, -0.2, 0.27), (0, -0.02, 0.42), (0, 0.16, 0.36), 0.09)
    setting = join(setting.rotated(y=angle) for angle in (-150, -35, 35, 150))
    spines = shard((0, -0.2, 1.8), (0, -0.36, 2.16), 0.13)
    spines += shard((0.24, -0.12, 1.76), (0.36, -0.26, 2.06), 0.11).with_mirror()
    waist = molten_joint((0, -0.36, 0.98), 0.27)
    return with_cracks(back, routes, width=0.05) + belly + waist + spines + _on_back(setting)


def _head() -> Shape:
    """A small, flat head, with its forehead against the slab."""
    skull = [(0.15, 0.08, 1.72), (0.17, 0.1, 1.44), (0.15, 0.34, 1.66), (0.13, 0.32, 1.4)]
    skull += [(0.06, 0.4, 1.62), (0.06, 0.38, 1.42)]
    eye = [(0.1, 0.38, 1.56), (0.175, 0.24, 1.62), (0.17, 0.28, 1.53), (0.08, 0.28, 1.56)]
    tusk = shard((0.13, 0.26, 1.42), (0.25, 0.33, 1.54), 0.045)
    return (
        with_ash(symmetric_hull(skull, CRUST), seed=3) + (hull(eye, WHITE_HOT) + tusk).with_mirror()
    )


def _arms() -> list[Bone]:
    pad = boulder((0.55, -0.08, 1.6), (0.24, 0.27, 0.23), seed=21, corners=13)
    upper = with_cracks(pad, [((0.6, -0.35, 1.6), (0.75, 0.1, 1.65))], width=0.04)
    upper += rock_limb((0.58, -0.12, 1.5), (0.67, -0.21, 1.14), (0.14, 0.17, 0.12), seed=5)
    fore = rock_limb((0.68, -0.16, 1.07), (0.58, 0.18, 1.02), (0.12, 0.19, 0.14), seed=8)
    fore = with_cracks(fore, [((0.85, -0.1, 1.1), (0.7, 0.2, 0.95))], width=0.04)
    fore += molten_joint(ELBOW, 0.125) + shard((0.7, -0.12, 1.02), (0.74, -0.46, 0.92), 0.08)
    fore += boulder(GRIP, (0.18, 0.15, 0.2), seed=2, corners=10)
    return [
        *bone_pair("arm_{side}", SHOULDER, upper, "torso"),
        *bone_pair("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = rock_limb((0.25, -0.4, 0.86), (0.32, -0.13, 0.54), (0.16, 0.21, 0.14), seed=11)
    thigh = with_cracks(thigh, [((0.45, -0.4, 0.8), (0.45, -0.1, 0.55))], width=0.035)
    shin = rock_limb((0.32, -0.14, 0.46), (0.32, -0.37, 0.18), (0.13, 0.17, 0.12), seed=12)
    sole = [(0.11, -0.18, 0), (0.17, 0.16, 0), (0.09, 0.27, 0), (0.1, -0.12, 0.22)]
    foot = with_ash(symmetric_hull([*sole, (0.12, 0.16, 0.11)], CRUST), seed=5)
    return LEGS.bones("hips", thigh, shin + molten_joint(LEGS.knee, 0.13), foot.moved(0.32, -0.38))


def _slab() -> list[Bone]:
    """Two halves, which part when the bulwark dies.

    The relief and the slits have bones of their own because the game, when it simplifies a distant
    model, merges only vertices that follow the same bone.
    """
    bones = [Bone("slab", SLAB)]
    for seed, (side, sign) in enumerate(zip(SIDES, (1, -1), strict=True)):
        half = f"half_{side}"
        for name, shape, parent in (
            (half, carved_slab.slab_half(seed), "slab"),
            (f"relief_{side}", carved_slab.slab_relief(seed), half),
            (f"slits_{side}", carved_slab.slab_slits(), half),
        ):
            bones.append(Bone(name, SLAB, shape.scaled(sign, 1, 1), parent))
    return bones


def _with_limbs(bones: Sequence[Bone], clip: Clip) -> Clip:
    """Keep the feet on their targets and the fists on the slab, in every frame."""
    frames = []
    for pose in apply_leg_ik(clip, "hips", LEGS):
        slab = pose_to_matrices(bones, pose)["slab"]
        for side, sign in zip(SIDES, (1, -1), strict=True):
            grip = Vector(GRIP) * Vector((sign, 1, 1))
            pose = solve_arm_ik(bones, pose, f"forearm_{side}", grip, slab @ grip)
        frames.append(pose)
    return frames


def _pose(hips: Point, lean: float, slab: Transform, core_scale: float = 1) -> Pose:
    """`hips` moves the body, and `lean` bends it towards the slab, in degrees."""
    return {
        "hips": Transform(translation=hips),
        "torso": Transform((-lean, 0, 0)),
        "head": Transform((lean, 0, 0)),
        "slab": slab,
        "core": Transform(scale=core_scale),
    }


def _idle_pose(phase: float) -> Pose:
    breath = sine(phase)
    slab = Transform((0.5 * sine(phase - 0.15), 0, 0), (0, 0, 0.008 * breath))
    return _pose((0, 0, 0.02 * breath - 0.01), -2 * breath, slab, 1 + 0.05 * breath)


def _walk_pose(phase: float) -> Pose:
    """A trudge: the shoulders heave at each step, and the slab only rocks."""
    heave = sine(2 * phase + 0.15)
    slab = Transform(
        (0.7 * heave, 1.3 * sine(phase), sine(phase + 0.25)), (0, 0, 0.005 - 0.018 * heave)
    )
    feet = [foot_offset(phase + lag, STRIDE, stance=0.54, lift=0.16) for lag in (0, 0.5)]
    return {
        **_pose((0, 0, -0.07 - 0.035 * heave), 0, slab, 1 + 0.03 * heave),
        "torso": Transform((-1 - 2 * heave, 5 * sine(phase), -7 * sine(phase + 0.25))),
        **LEGS.foot_targets(*feet),
    }


def bulwark() -> Model:
    bones = [
        Bone("hips", HIPS, boulder((0, -0.4, 0.82), (0.34, 0.26, 0.19), seed=4, corners=10)),
        Bone("torso", (0, -0.34, 0.98), _torso(), "hips"),
        Bone("core", CORE, _on_back(glowing_core((0, 0, 0), CORE_RADIUS, sides=8)), "torso"),
        Bone("head", (0, 0.1, 1.56), _head(), "torso"),
        *_arms(),
        *_legs(),
        *_slab(),
    ]
    dip = _pose((0, -0.03, -0.1), 4, Transform((-2, 0, 0), (0, 0, -0.05)))
    drawn = _pose((0, -0.24, -0.08), -13, Transform((12, 0, 0), (0, -0.22, 0.24)), 1.2)
    shove = _pose((0, 0.36, -0.14), 12, Transform((-9, 0, 0), (0, 0.72, 0.04)))
    shove = {**shove, **LEGS.foot_targets((0, 0.5, 0), (0, 0, 0))}
    planted = {**shove, "slab": Transform((-3, 0, 0), (0, 0.64, -0.05))}
    step = LEGS.foot_targets((0, 0.25, 0.14), (0, 0, 0))
    lunge = {**_pose((0, 0.06, -0.06), 2, Transform((2, 0, 0), (0, 0.24, 0.18))), **step}
    retreat = {**_pose((0, 0.16, -0.05), 5, Transform(translation=(0, 0.3, 0.04))), **step}
    flinch = _pose((0, -0.03, -0.07), -4, Transform((3, 1.5, 2), (0, -0.05, 0)), 1.12)
    recoil = _pose((0, -0.12, -0.04), -20, Transform((5, 0, 0), (0, -0.06, 0.06)), 1.35)
    windup = keyframe_clip({0: {}, 4: dip, 14: drawn, 21: drawn})
    clips = {
        "idle": looping_clip(36, _idle_pose),
        "walk": looping_clip(24, _walk_pose),
        "windup": add_shake(windup, 11, 21, {"slab": Transform((0, 1.6, 1))}),
        "attack": keyframe_clip({0: drawn, 2: lunge, 4: shove, 8: planted, 14: retreat, 20: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 9: {}}),
        "death": keyframe_clip({0: {}, 4: recoil}),
    }
    clips = {name: _with_limbs(bones, clip) for name, clip in clips.items()}
    clips["death"] = collapse_clip(
        bones, clips["death"], frames=32, scatter=0.9, attached=["leg_foot", "relief", "slits"]
    )
    return Model(bones=bones, clips=clips, occlusion_distance=0.25)


def bulwark_far() -> Model:
    """The LOD. Its slab is modelled by hand, since a hull would lose the face."""
    gem = lathe([(0, -0.9), (1.1, 0), (0.7, 0.75), (0, 1.03)], 6, [LAVA, LAVA, MOLTEN], caps=False)
    overrides = {"core": _on_back(gem.scaled(CORE_RADIUS).rotated(x=-90))}
    for name, shape in (
        ("half", carved_slab.far_slab_half()),
        ("relief", carved_slab.far_slab_relief()),
        ("slits", carved_slab.far_slab_slits()),
    ):
        overrides |= {f"{name}_right": shape, f"{name}_left": shape.mirrored()}
    lod = build_lod(bulwark(), triangles=300, spikes=3, slivers=8, overrides=overrides)
    return in_stone(lod, SCORIA)


MODELS = {"bulwark": lambda: in_stone(bulwark(), SCORIA), "bulwark_far": bulwark_far}
