"""The titan's skeleton: a heart in a cage of rock and brass, which walks on four forge hammers."""

from dataclasses import replace

from mathutils import Vector

from modelling.bosses import titan_heart as heart
from modelling.parts.clockwork import FORGED, TARNISHED, chain, gear, gear_rim, riveted_band
from modelling.parts.crust_plates import DULL_EMBER, plated_limb
from modelling.parts.lava_rock import boulder, rock_limb, shard
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.gait import Legs, bone_pair
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import BRASS, CINDER, CRUST, EMBER, IRON, MOLTEN, OBSIDIAN
from modelling.toolkit.primitives import lathe, tube
from modelling.toolkit.rig import Bone

FRAME = (0, -0.3, 4.3)
WHEEL = (0, -1.9, 5.6)
FORE = Legs("fore", (2.3, 0, 4.45), (2.8, 1.6, 4.5), (2.55, 1.15, 1.3), FRAME, toe_drop=25)
HIND = Legs("hind", (1.55, -1.15, 3.75), (2.15, -2.6, 3.4), (1.95, -1.9, 1.0), FRAME, toe_drop=25)
_WHEEL_RADIUS, _SPOKES = 3.05, 6
_RIBS = [(5.2, 50), (3.85, 30), (3.1, 30)]  # the height of each tip, and its angle from the front


def _frame() -> Shape:
    """A spine of rock, and the brass girdle that carries the limbs. Its front has burst open."""
    girdle = [heart.surface(degrees, 4.45, 0.24) for degrees in range(62, 299, 26)]
    torn = [heart.surface(46, 4.4, 0.6), *girdle, heart.surface(312, 4.6, 0.55)]
    hoop = [heart.surface(degrees, 2.55, 0.17) for degrees in range(40, 341, 50)]
    hoop.append(heart.surface(372, 2.3, 0.5))
    spine = join(
        boulder(heart.surface(180, z, 0.2), (size, 0.42, 0.5), seed, corners=9)
        + shard(heart.surface(180, z, 0.3), heart.surface(180, z - 0.45, 1.15), 0.26)
        for seed, (z, size) in enumerate(((2.7, 0.4), (3.35, 0.55), (4.0, 0.7)))
    )
    hips = rock_limb((0.2, -1.45, 4.0), HIND.hip, (0.42, 0.46, 0.36), seed=2).with_mirror()
    axle = tube([(0, -1.2, 5.5), WHEEL], [0.5, 0.3], 6, IRON)
    bands = riveted_band(torn, (0, 0, 4.45), 0.52) + riveted_band(hoop, (-0.2, 0.25, 2.8), 0.3)
    return bands + spine + hips + axle


def _ribs() -> Shape:
    """The right half of the cage: talons of black rock that close round the muscle."""
    ribs = Shape()
    for z, tip in _RIBS:
        steps = [
            (150, 0.3, 0.1),
            (116, 0.22, 0.36),
            (84, 0.1, 0.42),
            (56, 0, 0.4),
            (tip, -0.2, 0.26),
        ]
        path = [heart.surface(-degrees, z + rise, lift) for degrees, rise, lift in steps]
        # The two halves are mirror images, so neither may follow the curl of the apex.
        path = [Vector((point.x + 0.06 * max(4.7 - z, 0) ** 2, *point.yz)) for point in path]
        talon = tube(path, [0.22, 0.3, 0.3, 0.24, 0], 4, [CRUST, OBSIDIAN, CRUST, CINDER])
        ribs += talon + shard(path[2], path[2] + Vector((0.55, 0.1, 0.5)), 0.2)
    return ribs.mottled(0.2)


def _wheel() -> Shape:
    """The forge's flywheel, which stands behind the heart like a broken halo."""
    rim = gear_rim(_WHEEL_RADIUS, 0.66, 24, 0.34, missing=2)
    spokes = Shape()
    for index in range(_SPOKES):
        length = (_WHEEL_RADIUS - 0.5) * (1 if index else 0.62)  # the first has snapped
        spoke = tube([(0.4, 0, 0), (length, 0, 0)], [0.2, 0.13], 4, TARNISHED)
        spokes += spoke.rotated(z=15 + 360 * index / _SPOKES)
    wheel = rim + spokes + gear(0.72, 6, 0.36, MOLTEN)
    return wheel.rotated(z=118).rotated(x=90).moved(*WHEEL)


def _beam(start: Point, end: Point, radius: float) -> Shape:
    """An iron beam with a brass collar at its end."""
    span = Vector(end) - Vector(start)
    collar = 1.35 * radius
    stations = [(radius, 0), (0.85 * radius, 0.8), (collar, 0.84), (collar, 1)]
    paints = [FORGED, BRASS, BRASS]
    outline = [(out, share * span.length) for out, share in stations]
    return lathe(outline, 4, paints, caps=False).aligned_to(span).moved(*start)


def _hammer(ankle: Point, toe_out: float) -> Shape:
    """A sledge's head that lies on the ground, whose face has an edge still red from the forge."""
    radius = ankle[2] / 2
    outline = [(0.95, -1.3), (1.1, -1.15), (1.1, -0.75), (0.96, -0.7), (0.96, 0.7), (1.1, 0.75)]
    outline += [(1.1, 1.0), (1.0, 1.05), (1.12, 1.6), (0.92, 1.78), (0.8, 1.8), (0, 1.82)]
    paints = [FORGED, BRASS, IRON, FORGED, IRON, BRASS, IRON, FORGED, EMBER, DULL_EMBER, IRON]
    head = lathe(outline, 8, paints).mottled(0.12).scaled(radius).rotated(x=-90)
    return head.rotated(z=-toe_out).moved(*ankle[:2], ankle[2] / 2)


def _limb(legs: Legs, size: float, toe_out: float) -> list[Bone]:
    def joint(pos: Point, radius: float, teeth: int) -> Shape:
        return gear(radius * size, teeth, 0.36 * size, EMBER).rotated(y=90).moved(*pos)

    hip, knee, ankle = map(Vector, (legs.hip, legs.knee, legs.ankle))
    thigh = joint(hip, 0.9, 9) + _beam(hip, knee, 0.3 * size)
    shin = joint(knee, 0.6, 6) + _beam(knee, ankle - Vector((0, 0, 0.15)), 0.3 * size)
    shin += plated_limb(knee.lerp(ankle, 0.2), knee.lerp(ankle, 0.7), 0.55 * size, 9, seed=12)
    shin += shard(knee, knee + (knee - ankle).normalized() * 1.5 * size, 0.32 * size)
    return legs.bones("frame", thigh, shin, _hammer(ankle, toe_out))


def titan_bones() -> list[Bone]:
    hook = (1.5, 0.75, 3.9)
    bones = [
        Bone("frame", FRAME, _frame()),
        Bone("muscle", heart.MIDDLE, heart.muscle(), "frame"),
        Bone("core", heart.CORE, heart.core(), "muscle"),
        Bone("atria", (0, 0, 5.6), heart.atria(), "frame"),
        Bone("vessels", heart.CROWN, heart.vessels(), "frame"),
        Bone("flames", (0.2, -0.1, 7.0), heart.flames(), "vessels"),
        Bone("wheel", WHEEL, _wheel(), "frame"),
        *bone_pair("ribs_{side}", (1.0, -1.3, 4.5), _ribs(), "frame"),
        *bone_pair("chain_{side}", hook, chain(hook, 4, 0.55), "frame"),
        *_limb(FORE, 1.0, toe_out=24),
        *_limb(HIND, 0.78, toe_out=150),
    ]
    return [replace(bone, shape=cull_hidden(bone.shape)) for bone in bones]
