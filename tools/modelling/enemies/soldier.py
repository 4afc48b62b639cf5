"""The soldier: a wide-winged gargoyle of smoky quartz that spits fire from its core."""

import itertools

from mathutils import Vector

from modelling.parts.crust_plates import blade, two_sided_polygon, wing_membrane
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
from modelling.parts.stone_kinds import SMOKY_QUARTZ, in_stone
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import axis_rotation, sine
from modelling.toolkit.gait import bone_pair, pair_pose
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, EMBER, LAVA, OBSIDIAN, WHITE_HOT, Paint
from modelling.toolkit.primitives import hull, symmetric_hull, tube
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_poses,
    keyframe_clip,
    looping_clip,
)

SKIN = Paint((0.58, 0.52, 0.63))
BODY = (0, 0, 0.55)
CORE = (0, 0.25, 0.46)
SHOULDER, WRIST = (0.18, 0.02, 0.68), (0.72, 0.16, 0.94)
FLANK = (0.1, -0.26, 0.34)  # where the wing's skin meets the body
FINGERS = [(0.66, -0.36, 0.3), (1.08, -0.34, 0.34), (1.4, -0.22, 0.55), (1.52, 0, 0.95)]


def _body() -> Shape:
    chest = boulder((0, 0.02, 0.57), (0.26, 0.25, 0.24), seed=4, corners=16)
    routes = [((side * 0.16, 0.2, 0.62), (side * 0.15, -0.2, 0.7)) for side in (-1, 1)]
    belly = rock_limb((0, -0.02, 0.48), (0, -0.34, 0.3), (0.17, 0.16, 0.08), seed=2)
    belly = with_cracks(belly, [((0, -0.05, 0.25), (0.1, -0.4, 0.3))], width=0.03)
    setting = claw((0.17, 0.1, 0.55), (0.23, 0.27, 0.55), (0.14, 0.41, 0.53), 0.055)
    setting += claw((0.1, 0.08, 0.4), (0.16, 0.23, 0.31), (0.08, 0.38, 0.33), 0.05)
    spines = shard((0, -0.08, 0.72), (0, -0.34, 0.9), 0.08)
    spines += shard((0, -0.18, 0.52), (0, -0.44, 0.64), 0.07)
    return with_cracks(chest, routes, width=0.035) + belly + setting.with_mirror() + spines


def _head() -> Shape:
    skull = [(0.08, 0.1, 0.88), (0.11, 0.12, 0.72), (0.12, 0.3, 0.84), (0.09, 0.33, 0.72)]
    skull += [(0.03, 0.33, 0.89), (0.03, 0.5, 0.77), (0.01, 0.54, 0.68)]
    eye = [(0.04, 0.46, 0.79), (0.135, 0.32, 0.86), (0.115, 0.37, 0.775), (0.04, 0.33, 0.8)]
    horn = claw((0.06, 0.3, 0.85), (0.17, 0.16, 0.93), (0.16, -0.02, 1.1), 0.06)
    fang = shard((0.06, 0.38, 0.73), (0.07, 0.42, 0.64), 0.025)
    jaw = symmetric_hull([(0.08, 0.2, 0.72), (0.05, 0.22, 0.64), (0.03, 0.46, 0.64)], OBSIDIAN)
    jaw += symmetric_hull([(0.07, 0.22, 0.74), (0.07, 0.22, 0.68), (0.03, 0.44, 0.67)], EMBER)
    ear = shard((0.09, 0.22, 0.77), (0.27, 0.08, 0.84), 0.05)
    side = hull(eye, WHITE_HOT) + horn + fang + ear
    return with_ash(symmetric_hull(skull, CRUST), seed=2) + jaw + side.with_mirror()


def _rib(tip: Point, radius: float) -> Shape:
    start, end = Vector(WRIST), Vector(WRIST).lerp(Vector(tip), 1.08)
    bend = start.lerp(end, 0.45) + Vector((0.01, 0.01, 0.025))
    return tube([start, bend, end], [radius, radius * 0.75, 0], 3, OBSIDIAN)


def _wings() -> list[Bone]:
    arm = rock_limb(SHOULDER, WRIST, (0.1, 0.095, 0.05), seed=5, sides=4)
    arm = with_cracks(arm, [((0.25, 0.2, 0.7), (0.7, 0.25, 0.92))], width=0.03)
    arm += wing_membrane(WRIST, FLANK, FINGERS[0], SKIN) + two_sided_polygon(
        (SHOULDER, WRIST, FLANK), SKIN
    )
    hand = join(wing_membrane(WRIST, a, b, SKIN) for a, b in itertools.pairwise(FINGERS))
    hand += join(_rib(tip, 0.035) for tip in FINGERS[:-1]) + _rib(FINGERS[-1], 0.06)
    hand += molten_joint(WRIST, 0.07) + shard(WRIST, (0.68, 0.3, 1.12), 0.05)
    return [
        *bone_pair("wing_{side}", SHOULDER, arm, "body"),
        *bone_pair("hand_{side}", WRIST, hand, "wing_{side}"),
    ]


def _legs() -> Shape:
    leg = tube(
        [(0.1, -0.14, 0.38), (0.17, 0, 0.22), (0.15, -0.08, 0.1)], [0.08, 0.05, 0.035], 4, CRUST
    )
    talons = claw((0.15, -0.09, 0.12), (0.16, 0.04, 0.1), (0.16, 0.08, 0), 0.035, hot=True)
    return (leg + talons + shard((0.15, -0.07, 0.12), (0.15, -0.17, 0), 0.03)).with_mirror()


def _tail() -> Shape:
    path = [(0, -0.3, 0.32), (0, -0.58, 0.18), (0, -0.86, 0.2)]
    barb = blade((0, -0.78, 0.19), (0, -1.14, 0.26), 0.22, (0, 0, 1), EMBER)
    return tube(path, [0.07, 0.045, 0.025], 4, CRUST) + barb.painted(LAVA, lambda f: f.normal.x > 0)


def _wing_pose(lift: float, sweep: float, fold: float) -> Pose:
    """Raise the wings by `lift`, swing them forward by `sweep` and fold the wrists, in degrees."""
    crease = Vector(WRIST) - Vector(FINGERS[0])
    return {
        **pair_pose("wing", Transform((0, -lift, sweep))),
        **pair_pose("hand", Transform(axis_rotation(crease, fold))),
    }


def _flap_pose(phase: float, pitch: float, amplitude: float) -> Pose:
    beat = sine(phase)
    return {
        "body": Transform(
            (pitch + 3 * sine(phase - 0.2), 0, 0), (0, 0, -0.05 * sine(phase - 0.08))
        ),
        "head": Transform((-0.8 * pitch - 3 * sine(phase - 0.2), 0, 0)),
        "legs": Transform((pitch + 8 * sine(phase - 0.3), 0, 0)),
        "tail": Transform((12 * sine(phase - 0.35), 0, 0)),
        **_wing_pose(amplitude * beat - 6, -10 * beat + pitch / 3, 6 - 24 * sine(phase - 0.17)),
    }


def _pose(pitch: float, push: float, head: float, core_scale: float) -> Pose:
    return {
        "body": Transform((pitch, 0, 0), (0, push, 0)),
        "head": Transform((head, 0, 0)),
        "legs": Transform((pitch, 0, 0)),
        "tail": Transform((pitch / 2, 0, 0)),
        "core": Transform(scale=core_scale),
    }


def soldier() -> Model:
    bones = [
        Bone("body", BODY, _body()),
        Bone("core", CORE, glowing_core(CORE, 0.17), "body"),
        Bone("head", (0, 0.14, 0.76), _head(), "body"),
        Bone("legs", (0, -0.14, 0.38), _legs(), "body"),
        Bone("tail", (0, -0.3, 0.32), _tail(), "body"),
        *_wings(),
    ]
    dip = add_poses(_pose(-6, 0, 0, 0.9), _wing_pose(-25, 12, 25))
    rear = add_poses(_pose(24, -0.16, 8, 1.45), _wing_pose(34, -18, -16))
    spit = add_poses(_pose(-12, 0.2, 26, 0.7), _wing_pose(-18, 42, 30))
    kick = add_poses(_pose(8, -0.12, 5, 0.85), _wing_pose(-28, 15, 20))
    flinch = add_poses(_pose(16, -0.12, 22, 1), _wing_pose(20, 25, 50))
    struck = add_poses(_pose(35, -0.15, 35, 1.4), _wing_pose(55, -15, -20))
    folded = add_poses(_pose(10, -0.1, -30, 1.2), _wing_pose(5, 40, 105))
    death_lead_in = keyframe_clip({0: {}, 3: struck, 8: folded})
    clips = {
        "idle": looping_clip(22, lambda phase: _flap_pose(phase, 0, 26)),
        "walk": looping_clip(16, lambda phase: _flap_pose(phase, -24, 36)),
        "windup": keyframe_clip(
            {0: {}, 4: dip, 11: add_poses(rear, _wing_pose(8, 0, 0)), 15: rear}
        ),
        "attack": keyframe_clip({0: rear, 3: spit, 7: kick, 15: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 9: {}}),
        "death": collapse_clip(
            bones, death_lead_in, frames=24, scatter=0.5, attached=["legs", "tail", "head"]
        ),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.2, on_ground=False)


def _lod_membrane(first: Point, second: Point) -> Shape:
    """A `wing_membrane` of only 6 triangles."""
    notch = Vector(first).lerp(Vector(second), 0.5).lerp(Vector(WRIST), 0.3)
    edge = notch.lerp(Vector(WRIST), -0.2)
    return two_sided_polygon((WRIST, first, notch, second), SKIN.shade(0.8)) + two_sided_polygon(
        (notch, edge, second), LAVA
    )


def soldier_far() -> Model:
    """The LOD. Its wings and legs are modelled here, since hulls would lose their outlines."""
    arm = _lod_membrane(FLANK, FINGERS[0]) + two_sided_polygon(
        (SHOULDER, WRIST, FLANK), SKIN.shade(0.8)
    )
    arm += shard(SHOULDER, WRIST, 0.13, CRUST)
    hand = join(_lod_membrane(a, b) for a, b in itertools.pairwise(FINGERS))
    hand += shard(WRIST, FINGERS[-1], 0.07)
    overrides = {"legs": shard((0.12, -0.1, 0.42), (0.17, 0, 0), 0.1, CRUST).with_mirror()}
    for name, shape in (("wing", arm), ("hand", hand)):
        overrides |= {f"{name}_right": shape, f"{name}_left": shape.mirrored()}
    lod = build_lod(soldier(), triangles=170, spikes=6, slivers=8, overrides=overrides)
    return in_stone(lod, SMOKY_QUARTZ)


MODELS = {"soldier": lambda: in_stone(soldier(), SMOKY_QUARTZ), "soldier_far": soldier_far}
