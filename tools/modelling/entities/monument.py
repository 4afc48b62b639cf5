"""The monument: an obelisk whose stone feathers hold a crystal inside a sun of stone and brass."""

import itertools
import math

from mathutils import Vector

from modelling.parts.masonry import crystal, finial, inlay, moulding, strip, stud, sun_emblem
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.curves import pulse, sine, smoothstep, tilt_towards
from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, STONE, TURQUOISE, Paint
from modelling.toolkit.primitives import extrude, hull, lathe, loft, tube
from modelling.toolkit.rig import Bone, Model, Pose, Transform, looping_clip

CRYSTAL_HEIGHT = 6.0
RISE = 1.5  # metres that the sun climbs when it is lit
LIGHT_FRAMES, LIT_FRAMES = 75, 240
SHARDS = 6
RAYS = range(-3, 5)  # each ray's angle from the top when spread, in eighths of a turn
# For each feather: its radius, its arc in degrees, its depth and paint, the horizontal direction in
# which it opens, and the degrees by which it opens.
FEATHERS = [
    (*feather, (side, 0, 0), spread)
    for *feather, spread in (
        (1.27, 122, 0.36, PALE_STONE, 27),
        (1.52, 94, 0.28, STONE, 32),
        (1.75, 66, 0.22, PALE_STONE, 37),
    )
    for side in (1, -1)
] + [(1.36, 54, 0.3, PALE_STONE, (0, side, 0), 16) for side in (1, -1)]
SOCKET = (0.72, 0, 1.1)  # the position of the right socket, which the left mirrors
INLAY = TURQUOISE.shade(0.6)
RECESS = DARK_STONE.shade(0.45)


def _plinth() -> Shape:
    foot = [(1, 0), (1, 0.18), (0.96, 0.22), (0.96, 0.28), (0.88, 0.36)]
    cornice = [(0.88, 0.86), (0.92, 0.88), (0.99, 0.97), (0.99, 1.06), (0.95, 1.1)]
    paints = [DARK_STONE, STONE, STONE, PALE_STONE, STONE, BRASS, STONE, PALE_STONE, STONE]
    panel = strip(1.36, 0.41, 0.81, RECESS, 0.886) + sun_emblem(0.19, BRASS).moved(0, 0.895, 0.61)
    chevron = [(0, 0.61), (-0.09, 0.73), (-0.04, 0.73), (0.05, 0.61), (-0.04, 0.49), (-0.09, 0.49)]
    panel += join(inlay(chevron, INLAY, 0.895).moved(x) for x in (0.31, 0.44, 0.57)).with_mirror()
    post = moulding([(0.09, 0.3), (0.09, 0.92)], PALE_STONE).moved(0.85, 0.85)
    return moulding(foot + cornice, paints, cut=0.04) + (panel + post).radial_array(4)


def _socket() -> Shape:
    outline = [(0.22, 0), (0.15, 0.06), (0.25, 0.17), (0.2, 0.17), (0.17, 0.13), (0, 0.11)]
    cup = lathe(outline, 8, [STONE, BRASS, BRASS, INLAY, RECESS], caps=False)
    prong = tube([(0, 0.2, 0.12), (0, 0.29, 0.3), (0, 0.23, 0.5)], [0.04, 0.035, 0], 3, BRASS)
    return (cup + prong.radial_array(4).rotated(z=45)).moved(*SOCKET)


def _shaft() -> Shape:
    outline = [(0.47, 1.1), (0.47, 1.28), (0.41, 1.36), (0.41, 2.15), (0.46, 2.2), (0.46, 2.3)]
    outline += [(0.4, 2.36), (0.3, 4.1), (0.35, 4.13), (0.35, 4.22), (0.3, 4.25), (0.44, 4.52)]
    outline += [(0.44, 4.62), (0.2, 4.85)]
    paints = [STONE, PALE_STONE, STONE, STONE, BRASS, STONE, PALE_STONE]
    paints += [BRASS, BRASS, BRASS, STONE, PALE_STONE, STONE]
    channel = inlay([(-0.2, 2.45), (0.2, 2.45), (0.14, 3.85), (0, 4.03), (-0.14, 3.85)], RECESS)
    channel += strip(0.04, 2.45, 3.95, INLAY, 0.007)
    for z, size in ((2.75, 0.3), (3.22, 0.26), (3.64, 0.22)):
        channel += stud(size, size * 1.4, 0.02, BRASS).moved(0, 0.01, z)
        channel += stud(size * 0.62, size * 0.87, 0.07, TURQUOISE).moved(0, 0.012, z)
    channel = channel.warped(lambda p: (p.x, p.y + 0.406 - (p.z - 2.36) * 0.1 / 1.74, p.z))
    niche = inlay([(-0.22, 1.4), (0.22, 1.4), (0.22, 1.88), (0, 2.1), (-0.22, 1.88)], RECESS, 0.416)
    niche += stud(0.16, 0.42, 0.05, INLAY).moved(0, 0.42, 1.72)
    fin = [(0.4, 1.1), (1.12, 1.1), (1.12, 1.32), (0.86, 1.5), (0.68, 1.95), (0.62, 2.6), (0.4, 3)]
    buttress = extrude(fin, 0.17, PALE_STONE) + finial(0.08, 0.4, BRASS).moved(0, 1.02, 1.33)
    return (
        moulding(outline, paints, cut=0.07)
        + (channel + niche).radial_array(4)
        + (buttress.radial_array(4).rotated(z=45))
    )


def _feather(radius: float, reach: float, depth: float, paint: Paint) -> Shape:
    """A ridged blade that follows a circle about the crystal, from below it up `reach` degrees."""
    steps = 6
    rings = []
    for step in range(steps + 1):
        fraction = step / steps
        width = (0.7, 1, 1, 1, 0.95, 0.7, 0)[step]
        middle = radius + 0.3 * fraction**4
        section = [(0.15, 0), (0.03, 0.5), (-0.02, 0.5), (-0.15, 0), (-0.02, -0.5), (0.03, -0.5)]
        turn = rotation(y=-4 - (reach - 4) * fraction)
        rings.append(
            [turn @ Vector((0, y * depth * width, -middle - out * width)) for out, y in section]
        )
    blade = Shape()
    for band, pair in enumerate(itertools.pairwise(rings)):
        length = loft(pair, BRASS if band == steps - 1 else paint, caps=False)
        ridges = length.faces[2::3] if 0 < band < steps - 1 else ()
        blade += length.painted(INLAY, lambda face, ridges=ridges: face in ridges)
    return blade


def _halo() -> Shape:
    outline = [(0.92, -0.07), (0.98, -0.13), (1.04, -0.13), (1.13, -0.09), (1.13, 0.09)]
    outline += [(1.04, 0.13), (0.98, 0.13), (0.92, 0.07), (0.92, -0.07)]
    paints = [BRASS, INLAY, BRASS, STONE, BRASS, INLAY, BRASS, DARK_STONE]
    return lathe(outline, 16, paints, caps=False).rotated(x=90)


def _orbit_ring(radius: float) -> Shape:
    """An upright hoop of brass that glows on the inside."""
    section = [(radius - 0.04, -0.05), (radius + 0.04, 0), (radius - 0.04, 0.05)]
    return lathe([*section, section[0]], 16, [BRASS, BRASS, INLAY], caps=False).rotated(x=90)


def _shard() -> Shape:
    """One of the plates that enclose the crystal, on the crystal's +Y side."""
    points = [(0, 0.2, 0.6), (0, 0.2, -0.6), (0.15, 0.42, 0), (-0.15, 0.42, 0), (0, 0.56, 0)]
    plate = hull(points, PALE_STONE).painted(TURQUOISE, lambda face: face.normal.y < 0)
    return plate + stud(0.1, 0.3, 0.1, BRASS).moved(y=0.49)


def _rest_angle(ray: int) -> float:
    """A ray's angle from the top, in degrees, at rest. The lowest ray is hidden in the shaft."""
    return 180 if ray == 4 else 16 * ray


def _bones() -> list[Bone]:
    centre = (0, 0, CRYSTAL_HEIGHT)
    parts = [
        ("sun", Shape(), "root"),
        ("crystal", crystal(0.42, 1.3), "sun"),
        ("halo", _halo(), "sun"),
        ("outer", _orbit_ring(0.85), "sun"),
        ("inner", _orbit_ring(0.74), "outer"),
        ("shards", Shape(), "sun"),
    ]
    for ray in RAYS:
        spike = finial(0.12, (0.85, 0.45, 0.7, 0.4, 0.7)[abs(ray)], BRASS).moved(z=1.08)
        parts.append((f"ray{ray}", spike.rotated(y=_rest_angle(ray)), "halo"))
    parts += [(f"shard{i}", _shard().rotated(z=_shard_angle(i)), "shards") for i in range(SHARDS)]
    bones = [
        Bone(
            "root", shape=cull_hidden(_plinth() + _socket().with_mirror() + _shaft()).mottled(0.05)
        )
    ]
    bones += [Bone(name, centre, shape.moved(*centre), parent) for name, shape, parent in parts]
    for index, (radius, reach, depth, paint, (x, y, _), _) in enumerate(FEATHERS):
        blade = _feather(radius, reach, depth, paint).rotated(z=math.degrees(math.atan2(y, x)))
        root = (0, 0, CRYSTAL_HEIGHT - radius)
        bones.append(Bone(f"feather{index}", root, blade.moved(*centre).mottled(0.05), "root"))
    return bones


def _shard_angle(shard: int) -> float:
    return 360 * (shard + 0.5) / SHARDS


def _pose(time: float, spin: float, phase: float) -> Pose:
    """The pose during and after the lighting.

    `time` runs from 0 to 1 through the lighting, `spin` is the number of turns made, and `phase` is
    the phase of the `lit` loop.
    """
    jolt = 0.14 * smoothstep(time, 0, 0.08) * (1 - smoothstep(time, 0.16, 0.3))
    risen, burst, turn = smoothstep(time, 0.18, 0.72), smoothstep(time, 0.62, 0.95), 360 * spin
    pose = {
        "sun": Transform(translation=(0, 0, RISE * risen - jolt + 0.07 * sine(2 * phase))),
        "crystal": Transform((0, 0, -turn)),
        "halo": Transform((0, 0, turn)),
        "outer": Transform((2 * turn, 0, -turn)),
        "inner": Transform((0, 0, 3 * turn)),
        "shards": Transform((0, 0, -turn)),
    }
    for ray in RAYS:
        spread = (45 * ray - _rest_angle(ray)) * smoothstep(time, 0.45, 0.9)
        out = rotation(y=45 * ray) @ Vector(
            (0, 0, burst * (0.16 + 0.07 * sine(4 * phase + ray / 2)))
        )
        pose[f"ray{ray}"] = Transform((0, spread, 0), out)
    for index in range(SHARDS):
        outward = rotation(z=_shard_angle(index)) @ Vector((0, 1, 0))
        bob = Vector((0, 0, 0.35 * burst * sine(2 * phase + index / 3)))
        pose[f"shard{index}"] = Transform(
            translation=outward * (0.1 * smoothstep(time, 0, 0.1) + 2 * burst) + bob
        )
    for index, (*_, outward, spread) in enumerate(FEATHERS):
        delay = 0.07 * (3 - index // 2)
        opened = smoothstep(time, 0.05 + delay, 0.45 + delay)
        lean = opened * (spread + 2.5 * sine(2 * phase - delay)) + 20 * jolt
        pose[f"feather{index}"] = Transform(
            tilt_towards(outward, lean), Vector(outward) * 0.2 * opened
        )
    return pose


def _lighting_pose(time: float) -> Pose:
    """The sun makes one whole turn, and slows to the speed of the `lit` loop that follows."""
    fraction = max(time - 0.3, 0) / 0.7
    pace = 0.7 * LIGHT_FRAMES / LIT_FRAMES
    return _pose(time, smoothstep(fraction, 0, 1) + pace * fraction * fraction * (fraction - 1), 0)


def _idle_pose(phase: float) -> Pose:
    return {
        "crystal": Transform((0, 0, 8 * sine(phase)), (0, 0, 0.04 * pulse(phase))),
        "inner": Transform((0, 0, 7 * sine(phase))),
    }


def monument() -> Model:
    clips = {
        "idle": looping_clip(120, _idle_pose),
        "light": [_lighting_pose(frame / (LIGHT_FRAMES - 1)) for frame in range(LIGHT_FRAMES)],
        "lit": looping_clip(LIT_FRAMES, lambda phase: _pose(1, phase, phase)),
    }
    return Model(bones=_bones(), clips=clips, occlusion_distance=0.45)


MODELS = {"monument": monument}
