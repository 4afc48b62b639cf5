"""The bloater: a swollen sac of sulphur on stubby legs, which waddles up and bursts."""

import math
import random
from collections.abc import Sequence

from mathutils import Vector

from modelling.parts.crust_plates import cell_ellipsoid
from modelling.parts.lava_rock import claw, glowing_core, rock_limb, shard, with_ash
from modelling.toolkit.collapse import BURNT_OUT_SCALE
from modelling.toolkit.curves import axis_rotation, sine, smoothstep
from modelling.toolkit.gait import Legs, apply_leg_ik, bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import Face, Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, EMBER, MOLTEN, OBSIDIAN, WHITE_HOT, Paint
from modelling.toolkit.primitives import hull, lathe, loft, polygon, symmetric_hull
from modelling.toolkit.rig import (
    Bone,
    Clip,
    Model,
    Pose,
    Transform,
    add_poses,
    keyframe_clip,
    looping_clip,
)

SULPHUR = Paint((0.8, 0.6, 0.04))
SCORCHED = Paint((0.07, 0.04, 0.008))
CRYSTAL = Paint((0.8, 0.76, 0.22))
MAGMA = EMBER.shade(1.3)
STRIDE = 1.1  # metres covered by one walk cycle
HIPS = (0, 0, 0.42)
CENTRE, RADII = Vector((0, 0, 0.85)), (0.59, 0.57, 0.52)
CORE = (0, 0.56, 0.76)
LEGS = Legs("leg", (0.26, 0, 0.46), (0.3, 0.13, 0.27), (0.3, 0, 0.1), HIPS, toe_drop=100)
CELLS = cell_ellipsoid(RADII, count=22, seed=5, paint=SULPHUR).moved(*CENTRE).faces
WINDUP_FRAMES, DEATH_FRAMES = 30, 20
CHIP_SCALE = 0.3  # the size of a plate that has landed after the burst


def _plate(cell: Face, seed: int) -> Shape:
    """A blistered plate, scorched at its edges. Some on the back sprout crystals."""
    rng = random.Random(seed)
    centre, normal = cell.centre, cell.normal
    rim = [point.lerp(centre, rng.uniform(0.02, 0.11)) - normal * 0.015 for point in cell.points]
    top = [point.lerp(centre, rng.uniform(0.13, 0.2)) + normal * 0.03 for point in cell.points]
    peak = [centre + normal * rng.uniform(0.065, 0.1)] * len(rim)
    paint = SULPHUR.shade(rng.uniform(0.7, 1.05) + 0.2 * normal.z)
    plate = loft([rim, top, peak], [SCORCHED, paint]).mottled(0.1, seed)
    if normal.y < 0.25 and 0 < normal.z < 0.85:
        for corner, length in zip(top[::2], (0.25, 0.17), strict=False):
            base = centre.lerp(corner, 0.35)
            plate += shard(base, base.lerp(corner, 0.5) + normal * length, 0.085, CRYSTAL)
    return plate


def _magma(sides: int, bands: int) -> Shape:
    """The molten ball under the plates."""
    angles = [math.pi * band / bands for band in range(bands + 1)]
    ball = lathe(
        [(math.sin(angle), -math.cos(angle)) for angle in angles], sides, MAGMA, caps=False
    )
    return ball.mottled(0.3).scaled(*RADII).scaled(0.94).moved(*CENTRE)


def _face() -> Shape:
    """A dark, gaping mouth, which sets the core off from the yellow, and two small eyes."""
    outline = [(0.37, -0.2), (0.28, 0.02), (0.235, 0.055), (0.18, -0.03)]
    lips = lathe(outline, 8, [SULPHUR.shade(0.8), CRUST, OBSIDIAN], caps=False).mottled(0.25)
    teeth = shard((0, 0.26, 0.01), (0, 0.18, 0.17), 0.05).radial_array(6).rotated(z=30)
    mouth = (lips + teeth).scaled(1.08, 0.92, 1).rotated(x=-98).moved(*CORE)
    brow = [(0, 0.61, 1.1), (0, 0.52, 1.2), (0.3, 0.46, 1.25), (0.26, 0.3, 1.27), (0, 0.35, 1.22)]
    brow += [(0.3, 0.46, 1.19), (0, 0.4, 1)]
    mask = [(0.1, 0.56, 0.98), (0.3, 0.46, 1.02), (0.3, 0.42, 1.2), (0.1, 0.5, 1.15), (0.2, 0.3, 1)]
    eye = [(0.06, 0.575, 1.08), (0.26, 0.49, 1.17), (0.22, 0.525, 1.06), (0.12, 0.45, 1.1)]
    side = hull(brow, SULPHUR) + hull(eye, WHITE_HOT)
    return mouth + symmetric_hull(mask, OBSIDIAN) + side.with_mirror()


def _vent(sides: int) -> Shape:
    """A crooked chimney with a flame in it, like the fuse of a bomb."""
    outline = [(0.21, -0.08), (0.11, 0.09), (0.135, 0.16), (0.08, 0.15), (0, 0.28)]
    vent = lathe(outline, sides, [CRUST, CRUST, EMBER, MOLTEN], caps=False)
    return vent.mottled(0.25).rotated(x=14).moved(0, -0.08, 1.32)


def _limbs() -> list[Bone]:
    arm = rock_limb((0.52, 0.14, 0.82), (0.68, 0.2, 0.66), (0.09, 0.085, 0.06), seed=3, sides=4)
    arm += join(claw((0.66, y, 0.69), (0.72, y, 0.6), (0.69, y, 0.52), 0.04) for y in (0.17, 0.24))
    thigh = rock_limb((0.26, 0, 0.5), LEGS.knee, (0.17, 0.19, 0.13), seed=6)
    shin = rock_limb((0.3, 0.13, 0.3), (0.3, 0, 0.11), (0.13, 0.14, 0.11), seed=9)
    sole = [(0.08, -0.12, 0), (0.15, 0.13, 0), (0.07, -0.07, 0.15), (0.11, 0.11, 0.08)]
    foot = with_ash(symmetric_hull(sole, CRUST), seed=2)
    foot += join(shard((x, 0.09, 0.045), (x * 1.5, 0.25, 0), 0.055) for x in (-0.09, 0, 0.09))
    return [
        *bone_pair("arm_{side}", (0.52, 0.14, 0.82), arm, "sac"),
        *LEGS.bones("hips", thigh, shin, foot.moved(0.3)),
    ]


def _shell(bones: Sequence[Bone]) -> list[Bone]:
    """The bones that ride on the magma, and that the burst throws off."""
    return [bone for bone in bones if bone.parent == "sac" and bone.name != "magma"]


def _swollen_pose(bones: Sequence[Bone], swell: float) -> Pose:
    """The sac grows, and the magma pushes the plates apart. 1 is about to burst."""
    growth = 0.27 * swell
    pose = {
        bone.name: Transform(translation=(Vector(bone.pivot) - CENTRE) * growth)
        for bone in _shell(bones)
    }
    pose |= {
        "hips": Transform(translation=(0, 0, -0.05 * swell)),
        "sac": Transform(translation=(0, 0, 0.08 * swell), scale=1 + 0.12 * swell),
        "magma": Transform(scale=1 + 1.05 * growth),
    }
    flare = {"core": Transform(scale=1 + 0.15 * swell), "vent": Transform(scale=1 + 0.3 * swell)}
    return add_poses(pose, {**flare, **pair_pose("arm", Transform((0, -70 * swell, 0)))})


def _walk_pose(bones: Sequence[Bone], phase: float) -> Pose:
    """A waddle: the sac rolls over each planted foot, and its top lags behind."""
    roll, bounce = sine(phase), sine(2 * phase + 0.2)
    feet = [foot_offset(phase + lag, STRIDE, stance=0.46, lift=0.12) for lag in (0, 0.5)]
    waddle = {
        "hips": Transform(translation=(0, 0, -0.03 - 0.02 * bounce)),
        "sac": Transform((-3, 10 * roll, 8 * sine(phase + 0.25)), (0.02 * roll, 0, 0.02)),
        "vent": Transform((0, 12 * sine(phase - 0.2), 0)),
        **pair_pose("arm", Transform((0, 24 * roll - 22, 0)), Transform((0, -24 * roll - 22, 0))),
        **LEGS.foot_targets(*feet),
    }
    return add_poses(_swollen_pose(bones, 0.05 + 0.05 * bounce), waddle)


def _windup_pose(bones: Sequence[Bone], frame: int) -> Pose:
    """It swells in three gulps, and shakes harder and harder."""
    time = frame / WINDUP_FRAMES
    swell = sum(smoothstep(time, start, start + 0.25) for start in (0, 0.35, 0.7)) / 3
    shake = time**1.5
    angles = (4 * sine(0.23 * frame), 8 * sine(0.37 * frame), 6 * sine(0.29 * frame))
    tremble = Transform(Vector(angles) * shake, (0.03 * shake * sine(0.41 * frame), 0, 0))
    return add_poses(_swollen_pose(bones, swell), {"sac": tremble})


def _thrown(bone: Bone, time: float) -> Transform:
    """A piece of the shell in the burst. Every third plate lands as a chip; the rest burn up."""
    rng = random.Random(bone.name)
    start = Vector(bone.pivot)
    outward = (start - CENTRE).normalized()
    flight = min(time / rng.uniform(0.75, 1), 1)
    offset = outward * (0.16 + rng.uniform(1.1, 1.7) * (1 - (1 - flight) ** 2.5))
    height = max(start.z + offset.z, 0.2) + 0.8 * flight
    offset.z = height + (0.03 - height) * flight**2 - start.z
    is_chip = bone.name in [f"plate_{index}" for index in range(0, len(CELLS), 3)]
    scale = 1 + ((CHIP_SCALE if is_chip else BURNT_OUT_SCALE) - 1) * smoothstep(flight, 0, 0.9)
    axis, angle = outward.rotation_difference((0, 0, 1)).to_axis_angle()  # to land face up
    return Transform(axis_rotation(axis, (math.degrees(angle) + 360) * flight), offset, scale)


def _death_clip(bones: Sequence[Bone]) -> Clip:
    """The magma flashes and throws off the shell, leaving two legs that sag."""
    clip = [_swollen_pose(bones, 0.7), _swollen_pose(bones, 1.2)]
    for frame in range(1, DEATH_FRAMES):
        time = frame / (DEATH_FRAMES - 1)
        flash = max(1.9 * (1 - (time / 0.26) ** 2), BURNT_OUT_SCALE)
        sag = 0.14 * smoothstep(time, 0.4, 0.9)
        clip.append(
            {
                **{bone.name: _thrown(bone, time) for bone in _shell(bones)},
                "hips": Transform(translation=(0, 0, -sag)),
                "sac": Transform(translation=(0, 0, sag)),
                "magma": Transform(translation=(0, 0, 0.15 - 0.9 * time**2), scale=flash),
            }
        )
    return clip


def bloater() -> Model:
    bones = [
        Bone("hips", HIPS),
        Bone("sac", HIPS, parent="hips"),
        Bone("magma", CENTRE, _magma(sides=10, bands=6), "sac"),
        Bone("core", CORE, glowing_core(CORE, 0.2), "sac"),
        Bone("face", (0, 0.5, 0.88), _face(), "sac"),
        Bone("vent", (0, -0.08, 1.34), _vent(sides=6), "sac"),
        *(Bone(f"plate_{i}", cell.centre, _plate(cell, i), "sac") for i, cell in enumerate(CELLS)),
        *_limbs(),
    ]
    windup = [_windup_pose(bones, frame) for frame in range(WINDUP_FRAMES + 1)]
    flinch = add_poses(_swollen_pose(bones, 0.25), {"sac": Transform((12, 7, 8))})
    attack = {0: windup[-1], 2: _swollen_pose(bones, 1.6), 8: _swollen_pose(bones, -0.1), 12: {}}
    clips = {
        "idle": looping_clip(36, lambda phase: _swollen_pose(bones, 0.07 + 0.07 * sine(phase))),
        "walk": looping_clip(20, lambda phase: _walk_pose(bones, phase)),
        "windup": windup,
        "attack": keyframe_clip(attack),
        "flinch": keyframe_clip({0: {}, 2: flinch, 9: {}}),
        "death": _death_clip(bones),
    }
    clips = {name: apply_leg_ik(clip, "hips", LEGS) for name, clip in clips.items()}
    return Model(bones=bones, clips=clips, occlusion_distance=0.18)


def _far_face() -> Shape:
    lips = lathe([(0.37, -0.2), (0.28, 0.05), (0, 0)], 6, [SULPHUR, CRUST], caps=False)
    mask = hull(
        [(0, 0.62, 1.02), (0, 0.55, 1.19), (0.33, 0.45, 1.27), (0.3, 0.49, 1), (0, 0.3, 1.2)], CRUST
    )
    eye = polygon([(0.05, 0.62, 1.08), (0.27, 0.52, 1.19), (0.24, 0.55, 1.05)], WHITE_HOT)
    mask = mask.painted(SULPHUR, lambda face: face.normal.y < 0.7)
    return lips.rotated(x=-98).moved(*CORE) + (mask + eye).with_mirror()


def bloater_far() -> Model:
    """The LOD. Each plate is one polygon, so that the plates still part in the wind-up."""
    overrides = {"magma": _magma(sides=7, bands=4), "face": _far_face(), "vent": _vent(sides=3)}
    for index, cell in enumerate(CELLS):
        rim = [point + (point - CENTRE) * 0.06 for point in cell.points]
        overrides[f"plate_{index}"] = polygon(rim, SULPHUR.shade(0.85)).mottled(0.25, index)
    return build_lod(bloater(), triangles=250, spikes=0, slivers=0, overrides=overrides)


MODELS = {"bloater": bloater, "bloater_far": bloater_far}
