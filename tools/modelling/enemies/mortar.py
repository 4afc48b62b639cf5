"""The mortar: a squat crab of rusty ironstone, with a furnace for a mouth and a chimney."""

import random

from mathutils import Vector

from modelling.parts.crust_plates import cell_ellipsoid, with_plates
from modelling.parts.far_face import far_core, far_eyes
from modelling.parts.lava_rock import glowing_core, molten_joint, shard, with_cracks
from modelling.parts.splayed_legs import SplayedLegs
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import EMBER, LAVA, MOLTEN, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, lathe, loft, polygon, symmetric_hull, tube
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_shake,
    keyframe_clip,
    looping_clip,
)

RUST = Paint((0.2, 0.044, 0.026))
FLAKING_RUST = Paint((0.36, 0.125, 0.075))
IRONSTONE = Paint((0.042, 0.028, 0.03))

STRIDE = 0.96  # metres covered by one walk cycle
BODY = (0, -0.05, 0.52)
CORE, CORE_RADIUS = (0, 0.46, 0.5), 0.2
CHIMNEY = (0, -0.14, 0.7)  # the centre of its base
CHIMNEY_PITCH = -10  # degrees; it leans forwards
SHOULDER = (0.36, 0.3, 0.42)
FORE = SplayedLegs("fore", (0.42, 0.06, 0.48), (0.72, 0.14, 0.7), (0.82, 0.2, 0), BODY)
HIND = SplayedLegs("hind", (0.34, -0.3, 0.48), (0.58, -0.52, 0.7), (0.66, -0.6, 0), BODY)
STAVES = (45, 135, 225, 315)  # the direction of each plate of the boiler, in degrees


def _on_chimney(shape: Shape) -> Shape:
    """Place a shape that stands upright on the origin."""
    return shape.rotated(x=CHIMNEY_PITCH).moved(*CHIMNEY)


def _up_chimney(x: float, y: float, z: float) -> Vector:
    return rotation(x=CHIMNEY_PITCH) @ Vector((x, y, z))


def _corroded(shape: Shape, depth: float, seed: int) -> Shape:
    """Dent a shape by up to `depth` metres. Its rust flakes on top, and is dark underneath."""

    def dented(point: Vector) -> Vector:
        rng = random.Random(f"{seed} {[round(value * 500) for value in point]}")
        return point + Vector([rng.uniform(-depth, depth) for _ in range(3)])

    shape = shape.warped(dented).triangulated()
    shape = shape.painted(FLAKING_RUST, lambda face: face.paint == RUST and face.normal.z > 0.62)
    shape = shape.painted(IRONSTONE, lambda face: face.paint == RUST and face.normal.z < -0.6)
    return shape.mottled(0.3, seed)


def _carapace() -> Shape:
    shell = cell_ellipsoid((0.62, 0.5, 0.27), count=16, seed=4, paint=RUST)
    shell = shell.painted(IRONSTONE, lambda face: face.normal.z < -0.4)
    shell = with_plates(shell, groove=0.028, heat=0.25, seed=2).moved(0, -0.08, 0.55)
    horns = shard((0.4, 0.16, 0.64), (0.56, 0.36, 0.88), 0.09, IRONSTONE)
    horns += shard((0.2, -0.44, 0.62), (0.28, -0.72, 0.74), 0.09, IRONSTONE)
    return shell + horns.with_mirror()


def _face() -> Shape:
    """A heavy brow over the core, and a toothed lip under it."""
    brow = [(0, 0.58, 0.72), (0, 0.5, 0.81), (0.36, 0.46, 0.83), (0.38, 0.44, 0.76)]
    brow += [(0.3, 0.2, 0.82), (0, 0.2, 0.82), (0, 0.4, 0.7), (0.3, 0.25, 0.7)]
    eye = [(0.14, 0.51, 0.725), (0.33, 0.45, 0.765), (0.29, 0.46, 0.675), (0.2, 0.3, 0.7)]
    socket = [(0.12, 0.47, 0.72), (0.37, 0.41, 0.77), (0.33, 0.42, 0.56), (0.25, 0.2, 0.6)]
    lip = [(0.28, 0.25, 0.38), (0.24, 0.5, 0.36), (0.1, 0.6, 0.31), (0.14, 0.42, 0.22)]
    teeth = shard((0.2, 0.49, 0.33), (0.23, 0.58, 0.53), 0.055, FLAKING_RUST)
    teeth += shard((0.07, 0.56, 0.3), (0.075, 0.64, 0.41), 0.04, FLAKING_RUST)
    side = (
        _corroded(hull(brow, RUST), 0.008, seed=1)
        + hull(socket, IRONSTONE)
        + hull(eye, WHITE_HOT)
        + teeth
    )
    return side.with_mirror() + symmetric_hull(lip, IRONSTONE)


def _stave() -> Shape:
    """A quarter of the boiler's wall, facing +Y."""
    outline = [(0.33, -0.02), (0.4, 0.17), (0.28, 0.36)]
    points = [
        rotation(z=angle) @ Vector((0, radius, z))
        for radius, z in outline
        for angle in (-41, 0, 41)
    ]
    stave = _corroded(hull(points, RUST), 0.018, seed=5)
    stave = with_cracks(stave, [((0.25, 0.3, 0.1), (-0.1, 0.3, 0.3))], width=0.022)
    return stave + shard((0, 0.33, 0.17), (0, 0.5, 0.28), 0.08, IRONSTONE)


def _boiler(stave: Shape) -> list[Bone]:
    """Four staves, which part to show the melt inside."""
    return [
        Bone(f"stave_{index}", CHIMNEY, _on_chimney(stave.rotated(z=angle)), "chimney")
        for index, angle in enumerate(STAVES)
    ]


def _barrel() -> Shape:
    """Its sooty lip is broken like a crater's, and a molten ring shows under it."""
    outline = [(0.24, 0.2), (0.225, 0.42), (0.245, 0.58), (0.235, 0.63), (0.315, 0.66)]
    rings = [circle(radius, 8, z) for radius, z in (*outline, (0.3, 0.76), (0.22, 0.74), (0, 0.64))]
    for lip in rings[5:7]:
        for corner, rise in zip(lip, (0, 0.07, 0, 0.1, 0.03, 0.09, 0, 0.05), strict=True):
            corner.z += rise
    paints = [IRONSTONE, RUST, LAVA, IRONSTONE, RUST, IRONSTONE, EMBER]
    return _on_chimney(_corroded(loft(rings, paints, caps=False), 0.014, seed=6))


def _melt(sides: int) -> Shape:
    ball = lathe([(0.24, 0), (0.35, 0.17), (0.22, 0.36)], sides, [EMBER, LAVA], caps=False)
    return _on_chimney(ball.rotated(z=180 / sides).mottled(0.3))


def _flames() -> Shape:
    """They lie in the barrel's mouth, and rise out of it during the wind-up."""
    tongues = join(
        tube([(0, 0, 0.58), corner, corner * Vector((1.3, 1.3, 1.17))], [0, 0.06, 0], 3, LAVA)
        for corner in circle(0.09, 3, 0.71)
    )
    return _on_chimney(tongues + _flame())


def _flame() -> Shape:
    return lathe([(0, 0.56), (0.11, 0.7), (0, 0.9)], 3, MOLTEN, caps=False)


def _pincer() -> Shape:
    palm = [(0.38, 0.38, 0.42), (0.54, 0.36, 0.44), (0.58, 0.4, 0.26), (0.4, 0.4, 0.22)]
    palm += [(0.38, 0.6, 0.46), (0.52, 0.58, 0.52), (0.62, 0.58, 0.34), (0.46, 0.62, 0.17)]
    palm = _corroded(hull(palm, RUST), 0.01, seed=3)
    upper = [(0.48, 0.54, 0.41), (0.45, 0.74, 0.45), (0.35, 0.9, 0.3)]
    lower = [(0.48, 0.55, 0.26), (0.45, 0.72, 0.19), (0.37, 0.85, 0.25)]
    fingers = tube(upper, [0.1, 0.075, 0], 4, [RUST, IRONSTONE])
    fingers += tube(lower, [0.075, 0.055, 0], 3, [RUST, IRONSTONE])
    return palm + _corroded(fingers, 0.005, seed=3) + molten_joint((0.42, 0.33, 0.38), 0.09)


def _shin(legs: SplayedLegs) -> Shape:
    """A bowed slab of armour, on an iron spike."""
    knee, tip = Vector(legs.knee), Vector(legs.tip)
    bow = (tip - Vector(legs.hip)).xy.to_3d() * 0.1
    path = [knee.lerp(tip, -0.1), knee.lerp(tip, 0.2) + bow, knee.lerp(tip, 0.62) + bow]
    slab = _corroded(tube(path, [0.09, 0.165, 0.08], 5, RUST), 0.022, seed=8)
    slab = with_cracks(slab, [(knee + Vector((0.05, 0.2, -0.1)), path[2] + bow * 2)], width=0.022)
    return slab + shard(path[2].lerp(knee, 0.15), tip, 0.09, IRONSTONE)


def _legs(legs: SplayedLegs) -> list[Bone]:
    hip, knee = Vector(legs.hip), Vector(legs.knee)
    thigh = tube([hip, hip.lerp(knee, 0.62), knee], [0.12, 0.1, 0.06], 4, [IRONSTONE, EMBER])
    spur = shard(knee, knee + Vector((0.05, 0, 0.22)), 0.06, IRONSTONE)
    return legs.bones("body", thigh, _shin(legs) + spur)


def _pressure_pose(pressure: float) -> Pose:
    """The chimney, from slack at 0 to bursting at 1."""
    return {
        "chimney": Transform(scale=1 + 0.14 * pressure),
        "melt": Transform(scale=1 + 0.32 * pressure),
        "barrel": Transform(translation=_up_chimney(0, 0, 0.14 * pressure)),
        "flame": Transform(translation=(0, 0, 0.1 * pressure), scale=1 + 0.7 * pressure),
        **{
            f"stave_{index}": Transform(
                translation=_up_chimney(*rotation(z=angle) @ Vector((0, 0.15, 0.04))) * pressure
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
        "barrel": Transform(translation=_up_chimney(0, 0, -0.24)),
        "flame": Transform(translation=(0, 0, 0.3), scale=2.6),
    }
    rebound = {**_braced_pose(pressure=0, drop=-0.04), "chimney": Transform((-7, 0, 0))}
    flinch = {
        "body": Transform((6, 5, 6), (0, -0.07, -0.05)),
        "chimney": Transform((8, -7, 0)),
        **pair_pose("pincer", Transform((20, 0, -12))),
    }
    bones = [
        Bone("body", BODY, _carapace()),
        Bone("face", BODY, _face(), "body"),
        Bone("core", CORE, glowing_core(CORE, CORE_RADIUS), "body"),
        Bone("chimney", CHIMNEY, parent="body"),
        Bone("melt", CHIMNEY, _melt(sides=8), "chimney"),
        *_boiler(_stave()),
        Bone("barrel", CHIMNEY, _barrel(), "chimney"),
        Bone("flame", Vector(CHIMNEY) + _up_chimney(0, 0, 0.7), _flames(), "barrel"),
        *bone_pair("pincer_{side}", SHOULDER, _pincer(), "body"),
        *_legs(FORE),
        *_legs(HIND),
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
    barrel = lathe(outline, 6, [RUST.shade(0.6), LAVA, RUST], caps=False)
    barrel += polygon(circle(0.31, 6, 0.81), EMBER)
    corners = [(0, 0.43, 0.16), (0.27, 0.3, 0), (0.2, 0.23, 0.36), (-0.2, 0.23, 0.36)]
    stave = hull([*corners, (-0.27, 0.3, 0)], RUST)
    brow = symmetric_hull([(0, 0.54, 0.76), (0.4, 0.42, 0.82), (0, 0.1, 0.84), (0, 0.2, 0.3)], RUST)
    eyes = far_eyes((0.13, 0.53, 0.71), (0.33, 0.46, 0.77), (0.27, 0.46, 0.66))
    parts = [
        Bone("face", shape=_corroded(brow, depth=0, seed=1) + eyes),
        Bone("core", shape=far_core(CORE, CORE_RADIUS).scaled(1.12, 1, 1).moved(z=-0.035)),
        Bone("barrel", shape=_on_chimney(barrel)),
        Bone("melt", shape=_melt(sides=4)),
        Bone("flame", shape=_on_chimney(_flame())),
        *_boiler(stave.mottled(0.3)),
    ]
    for legs in (FORE, HIND):
        knee = Vector(legs.knee)
        path = [knee + Vector((0, 0, 0.16)), knee.lerp(legs.tip, 0.2), legs.tip]
        shin = tube(path, [0, 0.19, 0], 4, [FLAKING_RUST.shade(0.8), RUST.shade(0.7)])
        parts += legs.bones("body", shard(knee, legs.hip, 0.09, IRONSTONE), shin)
    overrides = {bone.name: bone.shape for bone in parts}
    return build_lod(mortar(), triangles=250, spikes=2, slivers=2, overrides=overrides)


MODELS = {"mortar": mortar, "mortar_far": mortar_far}
