"""The shapes of the spitter's parts, and where its joints are."""

import itertools

from mathutils import Vector

from modelling.parts.crust_plates import blade
from modelling.parts.lava_rock import molten_joint, shard, with_cracks
from modelling.toolkit.gait import Legs
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import EMBER, LAVA, WHITE_HOT, Paint
from modelling.toolkit.primitives import hull, polygon, symmetric_hull, tube
from modelling.toolkit.rig import (
    Bone,
)

GLASS = Paint((0.09, 0.42, 0.15), "metal")
DEEP_GLASS = Paint((0.012, 0.06, 0.028), "metal")
CHIPPED_GLASS = Paint((0.45, 0.8, 0.42))  # matte, so that it stays pale at night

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


def build_hood() -> Shape:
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


def build_far_hood() -> Shape:
    hub, hood = Vector(HOOD), Shape()
    for low, point, high in _hood_panes([HOOD_EDGE[index] for index in (0, 3, 4, 5, 6, 7, 10)]):
        hood += polygon((hub, point, low), CHIPPED_GLASS.shade(0.65))
        hood += polygon((hub, high, point), CHIPPED_GLASS)
    return hood + hood.flipped().painted(GLASS).mottled(0.4).moved(y=-0.02)


def build_frill(rays: int) -> Shape:
    """A fan of burning spears. It hides behind the hood until the wind-up enlarges it."""
    frill = Shape()
    for index in range(rays):
        width, length = 0.4 / rays, 0.27 if index % 2 else 0.32
        left, right, tip = (-width, 0.02, 0.18), (width, 0.02, 0.18), (0, 0.05, length)
        ray = polygon(((0, 0, 0), left, right), CHIPPED_GLASS) + polygon((left, tip, right), LAVA)
        ray += polygon(((0, -0.02, 0), right, left), DEEP_GLASS)
        ray += polygon((right, tip, left), EMBER)
        frill += ray.rotated(y=230 * (index / (rays - 1) - 0.5))
    return frill.mottled(0.25).moved(*FRILL)


def build_body() -> Shape:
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


def build_neck() -> Shape:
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
    return symmetric_hull([*points, (0.035, 0.44, 1.59), (0, 0.58, 1.5)], CHIPPED_GLASS.shade(0.45))


def build_head() -> Shape:
    eye = [(0.035, 0.45, 1.57), (0.145, 0.27, 1.645), (0.125, 0.32, 1.56), (0.04, 0.27, 1.58)]
    side = hull(eye, WHITE_HOT) + shard((0.04, 0.37, 1.615), (0.17, 0.12, 1.73), 0.04, DEEP_GLASS)
    side += shard((0.06, 0.36, 1.54), (0.065, 0.38, 1.42), 0.022, CHIPPED_GLASS)
    crest = blade((0, 0.36, 1.61), (0, -0.04, 1.79), 0.13, (1, 0, 0), CHIPPED_GLASS)
    skull = _skull().mottled(0.25, seed=1).painted(EMBER, lambda face: face.normal.z < -0.9)
    return skull + side.with_mirror() + crest


def build_jaw() -> Shape:
    bone = [(0.1, 0.13, 1.52), (0.05, 0.15, 1.44), (0.07, 0.3, 1.5), (0, 0.5, 1.46)]
    return symmetric_hull(bone, DEEP_GLASS).painted(LAVA, lambda face: face.normal.z > 0.9)


def build_tail() -> Shape:
    plume = blade((0, -0.6, 0.8), (0.17, -0.9, 0.98), 0.13, (0, 0.5, 1), GLASS, hot_tip=0.2)
    middle = blade((0, -0.62, 0.8), (0, -0.88, 1.16), 0.14, (1, 0, 0), CHIPPED_GLASS)
    return tube(TAIL, [0.07, 0.045, 0.03], 4, DEEP_GLASS) + plume.with_mirror() + middle


def build_legs() -> list[Bone]:
    hip, knee, ankle = Vector(LEGS.hip), Vector(LEGS.knee), Vector(LEGS.ankle)
    thigh = tube([hip.lerp(knee, -0.15), hip.lerp(knee, 0.25), knee], [0.07, 0.13, 0.055], 5, GLASS)
    thigh = with_cracks(thigh.triangulated().mottled(0.4), [((0.3, -0.1, 0.7), knee)], width=0.025)
    path = [knee.lerp(ankle, 0.05), knee.lerp(ankle, 0.25), ankle]
    shin = tube(path, [0.05, 0.085, 0.045], 5, GLASS).triangulated().mottled(0.4)
    shin += molten_joint(knee, 0.08)
    shin += shard(knee.lerp(ankle, 0.2), (knee.x, -0.48, 0.5), 0.04, CHIPPED_GLASS)
    foot = symmetric_hull([(0.045, -0.04, 0), (0.05, 0.05, 0), (0.025, 0, 0.1)], DEEP_GLASS)
    foot += join(
        shard((0, 0, 0.04), (x, y, 0), 0.04, GLASS)
        for x, y in ((-0.12, 0.19), (0, 0.26), (0.13, 0.19), (0, -0.15))
    )
    return LEGS.bones("body", thigh, shin, foot.moved(ankle.x, ankle.y))
