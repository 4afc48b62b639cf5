"""The spitter: a wading bird of green glass, with a cobra's hood and its core in its throat."""

import itertools

from mathutils import Vector

from modelling.parts.crust_plates import blade
from modelling.parts.far_face import far_core, far_eyes
from modelling.parts.lava_rock import glowing_core, molten_joint, shard, with_cracks
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import Legs, apply_leg_ik, bone_pair, foot_offset, pair_pose
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import EMBER, LAVA, WHITE_HOT, Paint
from modelling.toolkit.primitives import hull, polygon, symmetric_hull, tube
from modelling.toolkit.rig import (
    Bone,
    Model,
    Pose,
    Transform,
    add_shake,
    keyframe_clip,
    looping_clip,
)

GLASS = Paint((0.045, 0.2, 0.07), "metal")
DEEP_GLASS = Paint((0.012, 0.06, 0.028), "metal")
CHIPPED_GLASS = Paint((0.2, 0.42, 0.19))  # matte, so that it stays pale at night

STRIDE = 1.75  # metres covered by one walk cycle
BODY = (0, -0.1, 0.78)
CORE, CORE_RADIUS = (0, 0.18, 1.25), 0.165
HOOD = (0, 0.04, 1.33)  # the point from which the panes of the hood radiate
FRILL = (0, -0.035, 1.35)
LEGS = Legs("leg", (0.17, -0.08, 0.76), (0.17, -0.33, 0.44), (0.17, -0.04, 0.06), BODY, 200)
NECK = [(0, 0.02, 0.8), (0, 0.15, 0.96), (0, 0.06, 1.18), (0, 0.02, 1.42), (0, 0.13, 1.58)]
TAIL = [(0, -0.36, 0.82), (0, -0.56, 0.8), (0, -0.7, 0.88)]
# The x and z of the hood's edge, from the bottom up. Notches and points alternate.
HOOD_EDGE = [
    *((0, 0.98), (0.2, 1.04), (0.23, 1.12), (0.41, 1.23), (0.39, 1.3), (0.56, 1.5)),
    *((0.41, 1.52), (0.45, 1.75), (0.26, 1.63), (0.19, 1.72), (0, 1.62)),
]


def _hood_panes(edge: list[tuple[float, float]]) -> list[tuple[Vector, Vector, Vector]]:
    """Each pane's lower notch, point and upper notch. The hood is cupped forwards."""
    points = [Vector((x, HOOD[1] + 0.45 * x * x, z)) for x, z in edge]
    return list(zip(points[::2], points[1::2], points[2::2], strict=False))


def _hood() -> Shape:
    """The right half: ridged panes with pale, chipped edges, and a molten vein in each fold."""
    hub, hood = Vector(HOOD), Shape()
    for low, point, high in _hood_panes(HOOD_EDGE):
        front, back = (hub.lerp(point, 0.7) + Vector((0, y, 0)) for y in (0.025, -0.06))
        hood += polygon((hub, front, low), DEEP_GLASS) + polygon((hub, high, front), GLASS)
        hood += polygon((front, point, low), CHIPPED_GLASS.shade(0.55))
        hood += polygon((front, high, point), CHIPPED_GLASS)
        hood += polygon((hub, low, back), GLASS) + polygon((hub, back, high), DEEP_GLASS)
        hood += polygon((back, low, point), GLASS) + polygon((back, point, high), CHIPPED_GLASS)
        vein = (hub.lerp(low, 0.3), hub.lerp(front, 0.3), hub.lerp(low, 0.92))
        hood += polygon(vein, EMBER).moved(y=0.006)
    return hood.mottled(0.2, seed=3)


def _far_hood() -> Shape:
    hub, hood = Vector(HOOD), Shape()
    for low, point, high in _hood_panes([HOOD_EDGE[index] for index in (0, 3, 4, 5, 6, 7, 10)]):
        hood += polygon((hub, point, low), CHIPPED_GLASS.shade(0.5))
        hood += polygon((hub, high, point), CHIPPED_GLASS)
    return hood + hood.flipped().painted(GLASS).mottled(0.4).moved(y=-0.02)


def _frill(rays: int) -> Shape:
    """A fan of burning spears. It hides behind the hood until the wind-up enlarges it."""
    frill = Shape()
    for index in range(rays):
        width, length = 0.36 / rays, 0.26 if index % 2 else 0.3
        left, right, tip = (-width, 0.02, 0.2), (width, 0.02, 0.2), (0, 0.05, length)
        ray = polygon(((0, 0, 0), left, right), CHIPPED_GLASS) + polygon((left, tip, right), LAVA)
        ray += polygon(((0, -0.02, 0), right, left), DEEP_GLASS)
        ray += polygon((right, tip, left), EMBER)
        frill += ray.rotated(y=230 * (index / (rays - 1) - 0.5))
    return frill.mottled(0.25).moved(*FRILL)


def _body() -> Shape:
    points = [(0.07, 0.2, 0.8), (0.17, 0.06, 0.86), (0.15, 0.05, 0.69), (0.03, 0.08, 0.6)]
    points += [(0.06, -0.06, 0.97), (0.19, -0.17, 0.82), (0.08, -0.2, 0.64), (0.05, -0.28, 0.93)]
    points += [(0.07, -0.44, 0.84), (0.03, -0.42, 0.75)]
    body = symmetric_hull(points, GLASS).mottled(0.3, seed=2)
    routes = [((side * 0.05, 0.22, 0.82), (side * 0.12, -0.15, 0.62)) for side in (-1, 1)]
    wing = join(
        blade((0.15, 0.14, z), tip, 0.16, (1, 0, 0.5), paint)
        for z, tip, paint in (
            (0.88, (0.24, -0.44, 1.08), CHIPPED_GLASS),
            (0.84, (0.31, -0.48, 0.92), GLASS),
            (0.8, (0.31, -0.36, 0.76), DEEP_GLASS),
        )
    )
    crest = shard((0, -0.08, 0.9), (0, -0.22, 1.12), 0.07, CHIPPED_GLASS)
    crest += shard((0, -0.24, 0.87), (0, -0.42, 1.04), 0.06, GLASS)
    return with_cracks(body, routes, width=0.03) + wing.with_mirror() + crest


def _neck() -> Shape:
    """Overlapping cups of glass, strung on a molten gullet."""
    neck = tube(NECK[:3], [0.07, 0.075, 0.07], 4, EMBER.shade(1.3))
    neck += tube(NECK[2:], [0.1, 0.095, 0.075], 5, GLASS)
    for start, end in itertools.pairwise(map(Vector, NECK[:3])):
        for low, high in ((0, 0.42), (0.52, 0.92)):
            neck += tube([start.lerp(end, low), start.lerp(end, high)], [0.09, 0.115], 5, GLASS)
    setting = join(
        shard((x * 0.6, 0.08, z), (x, 0.27, tip), 0.05, CHIPPED_GLASS)
        for x, z, tip in ((0.17, 1.3, 1.35), (0.12, 1.14, 1.12))
    )
    return neck.mottled(0.25, seed=5) + setting.with_mirror()


def _skull() -> Shape:
    points = [(0.06, 0.04, 1.66), (0.13, 0.14, 1.54), (0.1, 0.26, 1.65), (0.1, 0.3, 1.53)]
    return symmetric_hull([*points, (0.035, 0.44, 1.59), (0, 0.58, 1.5)], CHIPPED_GLASS.shade(0.6))


def _head() -> Shape:
    eye = [(0.035, 0.45, 1.57), (0.145, 0.27, 1.645), (0.125, 0.32, 1.56), (0.04, 0.27, 1.58)]
    side = hull(eye, WHITE_HOT) + shard((0.04, 0.37, 1.615), (0.17, 0.12, 1.73), 0.04, DEEP_GLASS)
    side += shard((0.06, 0.36, 1.54), (0.065, 0.38, 1.42), 0.022, CHIPPED_GLASS)
    crest = blade((0, 0.36, 1.61), (0, -0.04, 1.79), 0.13, (1, 0, 0), CHIPPED_GLASS)
    skull = _skull().mottled(0.25, seed=1).painted(EMBER, lambda face: face.normal.z < -0.9)
    return skull + side.with_mirror() + crest


def _jaw() -> Shape:
    bone = [(0.1, 0.13, 1.52), (0.05, 0.15, 1.44), (0.07, 0.3, 1.5), (0, 0.5, 1.46)]
    return symmetric_hull(bone, DEEP_GLASS).painted(LAVA, lambda face: face.normal.z > 0.9)


def _tail() -> Shape:
    plume = blade((0, -0.6, 0.8), (0.17, -0.9, 0.98), 0.13, (0, 0.5, 1), GLASS, hot_tip=0.2)
    middle = blade((0, -0.62, 0.8), (0, -0.88, 1.16), 0.14, (1, 0, 0), CHIPPED_GLASS)
    return tube(TAIL, [0.07, 0.045, 0.03], 4, DEEP_GLASS) + plume.with_mirror() + middle


def _legs() -> list[Bone]:
    hip, knee, ankle = Vector(LEGS.hip), Vector(LEGS.knee), Vector(LEGS.ankle)
    thigh = tube([hip.lerp(knee, -0.15), hip.lerp(knee, 0.25), knee], [0.06, 0.11, 0.04], 5, GLASS)
    thigh = with_cracks(thigh.triangulated().mottled(0.4), [((0.3, -0.1, 0.7), knee)], width=0.025)
    path = [knee.lerp(ankle, 0.05), knee.lerp(ankle, 0.25), ankle]
    shin = tube(path, [0.04, 0.07, 0.032], 5, GLASS).triangulated().mottled(0.4)
    shin += molten_joint(knee, 0.065)
    shin += shard(knee.lerp(ankle, 0.2), (knee.x, -0.48, 0.5), 0.04, CHIPPED_GLASS)
    foot = symmetric_hull([(0.045, -0.04, 0), (0.05, 0.05, 0), (0.025, 0, 0.1)], DEEP_GLASS)
    foot += join(
        shard((0, 0, 0.04), (x, y, 0), 0.04, GLASS)
        for x, y in ((-0.12, 0.19), (0, 0.26), (0.13, 0.19), (0, -0.15))
    )
    return LEGS.bones("body", thigh, shin, foot.moved(ankle.x, ankle.y))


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
        Bone("body", BODY, _body()),
        Bone("tail", TAIL[0], _tail(), "body"),
        Bone("neck", (0, 0.06, 0.85), _neck(), "body"),
        Bone("core", CORE, glowing_core(CORE, CORE_RADIUS), "neck"),
        Bone("frill", FRILL, _frill(rays=11), "neck"),
        *bone_pair("hood_{side}", HOOD, _hood(), "neck"),
        Bone("head", (0, 0.1, 1.55), _head(), "neck"),
        Bone("jaw", (0, 0.14, 1.52), _jaw(), "head"),
        *_legs(),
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
    thigh = tube([hip.lerp(knee, -0.1), knee], [0.13, 0.05], 3, GLASS)
    shin = tube([knee, ankle], [0.07, 0.04], 3, GLASS)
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
        Bone("frill", shape=_frill(rays=7)),
        Bone("core", shape=far_core(CORE, CORE_RADIUS)),
        Bone("head", shape=hull(skull, CHIPPED_GLASS.shade(0.5)) + eyes),
        Bone("jaw"),
        Bone("tail", shape=tube([TAIL[0], TAIL[2], (0, -0.9, 1.14)], [0.06, 0.1, 0], 3, GLASS)),
        *bone_pair("hood_{side}", HOOD, _far_hood(), "neck"),
        *LEGS.bones("body", thigh, shin, toes.moved(ankle.x, ankle.y)),
    ]
    overrides = {bone.name: bone.shape for bone in parts}
    return build_lod(spitter(), triangles=200, spikes=2, slivers=4, overrides=overrides)


MODELS = {"spitter": spitter, "spitter_far": spitter_far}
