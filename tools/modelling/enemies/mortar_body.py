"""The shapes of the mortar's parts, and where its joints are."""

import random

from mathutils import Vector

from modelling.parts.crust_plates import cell_ellipsoid, with_plates
from modelling.parts.lava_rock import molten_joint, shard, with_cracks
from modelling.parts.splayed_legs import SplayedLegs
from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.palette import EMBER, LAVA, MOLTEN, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, lathe, loft, symmetric_hull, tube
from modelling.toolkit.rig import (
    Bone,
)

RUST = Paint((0.17, 0.034, 0.018))
FLAKING_RUST = Paint((0.72, 0.4, 0.24))  # pale, to stand out from a canyon's rusty floor
IRONSTONE = Paint((0.042, 0.028, 0.03))

BODY = (0, -0.05, 0.52)
CORE, CORE_RADIUS = (0, 0.46, 0.5), 0.2
CHIMNEY = (0, -0.14, 0.7)  # the centre of its base
CHIMNEY_PITCH = -10  # degrees; it leans forwards
SHOULDER = (0.36, 0.3, 0.42)
FORE = SplayedLegs("fore", (0.42, 0.06, 0.48), (0.72, 0.14, 0.7), (0.82, 0.2, 0), BODY)
HIND = SplayedLegs("hind", (0.34, -0.3, 0.48), (0.58, -0.52, 0.7), (0.66, -0.6, 0), BODY)
STAVES = (45, 135, 225, 315)  # the direction of each plate of the boiler, in degrees


def on_chimney(shape: Shape) -> Shape:
    """Place a shape that stands upright on the origin."""
    return shape.rotated(x=CHIMNEY_PITCH).moved(*CHIMNEY)


def up_chimney(x: float, y: float, z: float) -> Vector:
    return rotation(x=CHIMNEY_PITCH) @ Vector((x, y, z))


def corroded(shape: Shape, depth: float, seed: int) -> Shape:
    """Dent a shape by up to `depth` metres. Its rust flakes on top, and is dark underneath."""

    def dented(point: Vector) -> Vector:
        rng = random.Random(f"{seed} {[round(value * 500) for value in point]}")
        return point + Vector([rng.uniform(-depth, depth) for _ in range(3)])

    shape = shape.warped(dented).triangulated()
    shape = shape.painted(FLAKING_RUST, lambda face: face.paint == RUST and face.normal.z > 0.5)
    shape = shape.painted(IRONSTONE, lambda face: face.paint == RUST and face.normal.z < -0.6)
    return shape.mottled(0.3, seed)


def build_carapace() -> Shape:
    shell = cell_ellipsoid((0.62, 0.5, 0.27), count=16, seed=4, paint=RUST)
    shell = shell.painted(IRONSTONE, lambda face: face.normal.z < -0.4)
    shell = with_plates(shell, groove=0.028, heat=0.25, seed=2).moved(0, -0.08, 0.55)
    horns = shard((0.4, 0.16, 0.64), (0.56, 0.36, 0.88), 0.09, IRONSTONE)
    horns += shard((0.2, -0.44, 0.62), (0.28, -0.72, 0.74), 0.09, IRONSTONE)
    return shell + horns.with_mirror()


def build_face() -> Shape:
    """A heavy brow over the core, and a toothed lip under it."""
    brow = [(0, 0.58, 0.72), (0, 0.5, 0.81), (0.36, 0.46, 0.83), (0.38, 0.44, 0.76)]
    brow += [(0.3, 0.2, 0.82), (0, 0.2, 0.82), (0, 0.4, 0.7), (0.3, 0.25, 0.7)]
    eye = [(0.14, 0.51, 0.725), (0.33, 0.45, 0.765), (0.29, 0.46, 0.675), (0.2, 0.3, 0.7)]
    socket = [(0.12, 0.47, 0.72), (0.37, 0.41, 0.77), (0.33, 0.42, 0.56), (0.25, 0.2, 0.6)]
    lip = [(0.28, 0.25, 0.38), (0.24, 0.5, 0.36), (0.1, 0.6, 0.31), (0.14, 0.42, 0.22)]
    teeth = shard((0.2, 0.49, 0.33), (0.23, 0.58, 0.53), 0.055, FLAKING_RUST)
    teeth += shard((0.07, 0.56, 0.3), (0.075, 0.64, 0.41), 0.04, FLAKING_RUST)
    side = (
        corroded(hull(brow, RUST), 0.008, seed=1)
        + hull(socket, IRONSTONE)
        + hull(eye, WHITE_HOT)
        + teeth
    )
    return side.with_mirror() + symmetric_hull(lip, IRONSTONE)


def build_stave() -> Shape:
    """A quarter of the boiler's wall, facing +Y."""
    outline = [(0.33, -0.02), (0.4, 0.17), (0.28, 0.36)]
    points = [
        rotation(z=angle) @ Vector((0, radius, z))
        for radius, z in outline
        for angle in (-41, 0, 41)
    ]
    stave = corroded(hull(points, RUST), 0.018, seed=5)
    stave = with_cracks(stave, [((0.25, 0.3, 0.1), (-0.1, 0.3, 0.3))], width=0.022)
    return stave + shard((0, 0.33, 0.17), (0, 0.5, 0.28), 0.08, IRONSTONE)


def build_boiler(stave: Shape) -> list[Bone]:
    """Four staves, which part to show the melt inside."""
    return [
        Bone(f"stave_{index}", CHIMNEY, on_chimney(stave.rotated(z=angle)), "chimney")
        for index, angle in enumerate(STAVES)
    ]


def build_barrel() -> Shape:
    """A pale stack. Its sooty lip is broken like a crater's, over a molten ring."""
    outline = [(0.24, 0.2), (0.225, 0.42), (0.245, 0.58), (0.235, 0.63), (0.315, 0.66)]
    rings = [circle(radius, 8, z) for radius, z in (*outline, (0.3, 0.76), (0.22, 0.74), (0, 0.64))]
    for lip in rings[5:7]:
        for corner, rise in zip(lip, (0, 0.07, 0, 0.1, 0.03, 0.09, 0, 0.05), strict=True):
            corner.z += rise
    paints = [IRONSTONE, FLAKING_RUST, LAVA, IRONSTONE, IRONSTONE, IRONSTONE, EMBER]
    return on_chimney(corroded(loft(rings, paints, caps=False), 0.014, seed=6))


def build_melt(sides: int) -> Shape:
    ball = lathe([(0.24, 0), (0.35, 0.17), (0.22, 0.36)], sides, [EMBER, LAVA], caps=False)
    return on_chimney(ball.rotated(z=180 / sides).mottled(0.3))


def build_flames() -> Shape:
    """They lie in the barrel's mouth, and rise out of it during the wind-up."""
    tongues = join(
        tube([(0, 0, 0.58), corner, corner * Vector((1.3, 1.3, 1.17))], [0, 0.06, 0], 3, LAVA)
        for corner in circle(0.09, 3, 0.71)
    )
    return on_chimney(tongues + build_flame())


def build_flame() -> Shape:
    return lathe([(0, 0.56), (0.11, 0.7), (0, 0.9)], 3, MOLTEN, caps=False)


def build_pincer() -> Shape:
    palm = [(0.38, 0.38, 0.42), (0.54, 0.36, 0.44), (0.58, 0.4, 0.26), (0.4, 0.4, 0.22)]
    palm += [(0.38, 0.6, 0.46), (0.52, 0.58, 0.52), (0.62, 0.58, 0.34), (0.46, 0.62, 0.17)]
    palm = corroded(hull(palm, RUST), 0.01, seed=3)
    upper = [(0.48, 0.54, 0.41), (0.45, 0.74, 0.45), (0.35, 0.9, 0.3)]
    lower = [(0.48, 0.55, 0.26), (0.45, 0.72, 0.19), (0.37, 0.85, 0.25)]
    fingers = tube(upper, [0.1, 0.075, 0], 4, [RUST, IRONSTONE])
    fingers += tube(lower, [0.075, 0.055, 0], 3, [RUST, IRONSTONE])
    return palm + corroded(fingers, 0.005, seed=3) + molten_joint((0.42, 0.33, 0.38), 0.09)


def _shin(legs: SplayedLegs) -> Shape:
    """A bowed slab of armour, on an iron spike."""
    knee, tip = Vector(legs.knee), Vector(legs.tip)
    bow = (tip - Vector(legs.hip)).xy.to_3d() * 0.1
    path = [knee.lerp(tip, -0.1), knee.lerp(tip, 0.2) + bow, knee.lerp(tip, 0.62) + bow]
    slab = corroded(tube(path, [0.09, 0.165, 0.08], 5, RUST), 0.022, seed=8)
    slab = with_cracks(slab, [(knee + Vector((0.05, 0.2, -0.1)), path[2] + bow * 2)], width=0.022)
    return slab + shard(path[2].lerp(knee, 0.15), tip, 0.09, IRONSTONE)


def build_legs(legs: SplayedLegs) -> list[Bone]:
    hip, knee = Vector(legs.hip), Vector(legs.knee)
    thigh = tube([hip, hip.lerp(knee, 0.62), knee], [0.12, 0.1, 0.06], 4, [IRONSTONE, EMBER])
    spur = shard(knee, knee + Vector((0.05, 0, 0.22)), 0.06, IRONSTONE)
    return legs.bones("body", thigh, _shin(legs) + spur)
