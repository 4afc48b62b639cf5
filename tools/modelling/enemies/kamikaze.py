"""The kamikaze: a dart of red jasper, with swept fins and a burning nose."""

from mathutils import Vector

from modelling.parts.crust_plates import blade, two_sided_polygon, with_plates
from modelling.parts.lava_rock import claw, shard
from modelling.parts.stone_kinds import JASPER, in_stone
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import bone_pair, pair_pose
from modelling.toolkit.geometry import Point, Shape
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, EMBER, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, lathe, loft
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_poses,
    keyframe_clip,
    looping_clip,
)

AXIS = 0.38  # the height of the line from nose to tail
BODY = (0, 0, AXIS)
CORE = (0, 0.66, AXIS)


def _along_body(shape: Shape) -> Shape:
    """Lay a shape that was built along +Z along the body's axis."""
    return shape.rotated(x=-90).moved(z=AXIS)


def _body() -> Shape:
    outline = [(0.07, -0.66), (0.11, -0.36), (0.16, -0.05), (0.21, 0.3), (0.16, 0.55)]
    shell = with_plates(lathe(outline, 5, CRUST), 0.025, 0.5, seed=3)
    prongs = (
        claw((0, 0.15, 0.38), (0, 0.25, 0.6), (0, 0.17, 0.86), 0.06).radial_array(5).rotated(z=36)
    )
    eye = [(0.07, 0.54, 0.53), (0.17, 0.36, 0.56), (0.16, 0.44, 0.49), (0.06, 0.4, 0.5)]
    brow = shard((0.07, 0.48, 0.55), (0.24, 0.02, 0.68), 0.05)
    return _along_body(shell + prongs) + (hull(eye, WHITE_HOT) + brow).with_mirror()


def _nose() -> Shape:
    outline = [(0, 0.42), (0.185, 0.57), (0.17, 0.72), (0.09, 0.89), (0, 1.06)]
    return _along_body(lathe(outline, 7, [EMBER, LAVA, MOLTEN, WHITE_HOT], caps=False).mottled(0.2))


def _fin(front: Point, back: Point, tip: Point, thickness: float) -> Shape:
    """A swept fin, thick at its root, whose trailing edge burns."""
    nose, heel, point = Vector(front), Vector(back), Vector(tip)
    shoulder = nose.lerp(point, 0.5) + (nose - heel) * 0.22
    notch = heel.lerp(point, 0.4) + (nose - heel) * 0.12
    outward = (point - nose).cross(heel - nose).normalized() * thickness
    ridges = [[nose.lerp(heel, 0.4) + outward * side] * 5 for side in (-1, 1)]
    fin = loft([ridges[0], [nose, shoulder, point, notch, heel], ridges[1]], OBSIDIAN.shade(1.3))
    flame = notch + (heel - nose) * 0.2
    return (
        fin.mottled(0.3)
        + two_sided_polygon((heel, notch, flame), EMBER)
        + two_sided_polygon((notch, point, flame), LAVA)
    )


def _flames() -> Shape:
    jet = lathe([(0, -1.08), (0.06, -0.8), (0.085, -0.66), (0, -0.55)], 5, [EMBER, LAVA, MOLTEN])
    tongues = blade((0, 0.04, -0.55), (0, 0.17, -0.95), 0.09, (1, 0, 0), hot_tip=0.35).radial_array(
        3
    )
    return _along_body(jet.mottled(0.2) + tongues)


def _pose(pitch: float, push: float, sweep: float, lift: float, burn: float) -> Pose:
    """`sweep` folds the fins back, `lift` raises them, and `burn` swells the nose and the jet."""
    return {
        "body": Transform((pitch, 0, 0), (0, push, 0)),
        "core": Transform(scale=1 + 0.3 * burn),
        "tail": Transform(scale=1 + 0.6 * burn),
        "crest": Transform((sweep * 0.5, 0, 0)),
        "keel": Transform((-sweep * 0.5, 0, 0)),
        **pair_pose("fin", Transform((0, -lift, -sweep))),
        **pair_pose("canard", Transform((0, lift, -sweep))),
    }


def _flight_pose(phase: float, sweep: float, beat: float, burn: float) -> Pose:
    pose = _pose(0, 0, sweep, beat * sine(2 * phase), burn + 0.12 * sine(4 * phase + 0.1))
    sway = Transform((0, beat * 0.5 * sine(phase), 0), (0, 0, -0.002 * beat * sine(2 * phase)))
    return add_poses(
        pose, {"body": sway, "tail": Transform((0, 0, 0.6 * beat * sine(2 * phase - 0.2)))}
    )


def kamikaze() -> Model:
    fin = _fin((0.15, 0.34, 0.44), (0.08, -0.3, 0.28), (0.72, -0.6, 0.52), 0.07)
    canard = blade((0.12, 0.42, 0.34), (0.46, 0.14, 0.17), 0.16, (0, 0, 1), hot_tip=0.25)
    crest = _fin((0, 0.14, 0.52), (0, -0.36, 0.46), (0, -0.68, 0.82), 0.05)
    keel = _fin((0, 0, 0.26), (0, -0.42, 0.3), (0, -0.68, 0), 0.045)
    bones = [
        Bone("body", BODY, _body()),
        Bone("core", CORE, _nose(), "body"),
        Bone("tail", (0, -0.58, AXIS), _flames(), "body"),
        Bone("crest", (0, 0.14, 0.52), crest, "body"),
        Bone("keel", (0, 0, 0.26), keel, "body"),
        *bone_pair("fin_{side}", (0.15, 0.25, AXIS), fin, "body"),
        *bone_pair("canard_{side}", (0.12, 0.42, 0.34), canard, "body"),
    ]
    dive = looping_clip(12, lambda phase: _flight_pose(phase, 20, 3, 1))
    flare = _pose(24, -0.25, -26, 22, 0.8)
    death_lead_in = keyframe_clip({0: {}, 3: _pose(30, -0.15, -35, 40, 1.3)})
    clips = {
        "idle": looping_clip(32, lambda phase: _flight_pose(phase, -6, 20, 0)),
        "walk": looping_clip(20, lambda phase: _flight_pose(phase, 5, 13, 0.3)),
        "windup": keyframe_clip({0: {}, 6: flare, 13: _pose(28, -0.32, -30, 28, 1.2), 18: dive[0]}),
        "attack": dive,
        "flinch": keyframe_clip(
            {0: {}, 2: {**flare, "body": Transform((12, 35, 10), (0, -0.1, 0))}, 8: {}}
        ),
        "death": collapse_clip(
            bones, death_lead_in, frames=21, scatter=0.7, burning=["core", "tail"]
        ),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.15, on_ground=False)


def kamikaze_far() -> Model:
    nose = lathe([(0, 0.4), (0.2, 0.66), (0, 1.06)], 6, [LAVA, MOLTEN], caps=False)
    jet = lathe([(0, -1.08), (0.1, -0.68), (0, -0.55)], 3, LAVA, caps=False)
    lod = build_lod(
        kamikaze(),
        triangles=150,
        spikes=5,
        slivers=18,
        overrides={"core": _along_body(nose), "tail": _along_body(jet)},
    )
    return in_stone(lod, JASPER)


MODELS = {"kamikaze": lambda: in_stone(kamikaze(), JASPER), "kamikaze_far": kamikaze_far}
