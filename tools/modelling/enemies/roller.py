"""The roller: a spiked boulder, split in two by a molten groove."""

import math
import random
from collections.abc import Sequence

from mathutils import Vector

from modelling.parts.lava_rock import with_cracks
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.geometry import Face, Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CINDER, CRUST, EMBER, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import circle, hull, lathe, polygon, tube
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

RADIUS = 0.6
CENTRE = (0, 0, RADIUS)
GROOVE = 0.075  # half the groove's width
PLATES = 3  # on each side


def _spike(angle: float, base: tuple[float, float], tip: tuple[float, float], size: float) -> Shape:
    """A spike between two (radius, z) points, turned `angle` degrees about the axle."""
    start, end = Vector((0, *base)), Vector((0, *tip))
    path = [start.lerp(end, -0.3), start.lerp(end, 0.7), end]  # rooted deep enough to slide out
    spike = tube(path, [size * 1.25, size * 0.4, 0], 4, [OBSIDIAN, CINDER])
    return Shape(spike.faces[:-1]).rotated(z=angle)


def _sector(point: Vector) -> int:
    return math.floor(math.atan2(point.y, point.x) / math.tau * PLATES) % PLATES


def _plate(shell: Sequence[Face], cracks: Sequence[Face]) -> Shape:
    """Part of the shell, closed underneath by faces that meet near the middle of the ball."""
    edges = [(face.points[i - 1], point) for face in shell for i, point in enumerate(face.points)]
    root = sum((face.centre for face in shell), Vector()) / len(shell) * 0.4
    root.z = max(root.z, GROOVE)
    walls = join(polygon((b, a, root), EMBER.shade(0.35)) for a, b in edges if (b, a) not in edges)
    return Shape((*shell, *cracks)) + walls.mottled(0.4)


def _half(seed: int) -> list[tuple[Shape, Shape]]:
    """One side of the roller, with its axle along +Z: each plate, and the spikes on it."""
    rng = random.Random(seed)
    points = circle(0.55, 12, GROOVE)
    for radius, sides, z in ((0.53, 9, 0.22), (0.4, 7, 0.4), (0.18, 4, 0.52)):
        for corner in circle(radius, sides, z):
            points.append(corner + Vector([rng.uniform(-0.025, 0.025) for _ in range(3)]))
    shell = hull(points, CRUST).mottled(0.3, seed)
    routes = [(corner, (corner.y * 0.3, -corner.x * 0.3, 0.55)) for corner in circle(0.55, 5, 0.15)]
    cracks = with_cracks(shell, routes, width=0.045, seed=seed).faces[len(shell.faces) :]
    faces = shell.without_faces(lambda face: face.normal.z < -0.99).faces
    spikes = [
        _spike(45 * index, (0.43, 0.18), (RADIUS + 0.03, rng.uniform(0.3, 0.36)), 0.11)
        for index in range(8)
    ]
    for index in range(5):
        angle = 72 * index + rng.uniform(0, 20)
        spikes.append(_spike(angle, (0.27, 0.38), (0.46, rng.uniform(0.58, 0.64)), 0.12))
    spikes.append(_spike(0, (0, 0.45), (0, 0.76), 0.14))

    def plate_under(face: Face) -> int:
        return _sector(max(faces, key=lambda other: other.normal.dot(face.normal)).centre)

    return [
        (
            _plate(
                [face for face in faces if _sector(face.centre) == sector],
                [face for face in cracks if plate_under(face) == sector],
            ),
            join(spike for spike in spikes if _sector(spike.faces[-1].points[-1]) == sector),
        )
        for sector in range(PLATES)
    ]


def _place_on_ground(shape: Shape) -> Shape:
    """Lay the axle along X, and set the ball on the ground."""
    return shape.rotated(y=90).moved(z=RADIUS)


def _bones() -> list[Bone]:
    outline = [(0.48, -GROOVE), (0.52, -GROOVE / 3), (0.52, GROOVE / 3), (0.48, GROOVE)]
    paints = [LAVA, LAVA, WHITE_HOT, LAVA, LAVA]
    core = lathe([(0, -0.36), *outline, (0, 0.36)], 12, paints, caps=False).mottled(0.3)
    bones = [Bone("ball", CENTRE), Bone("core", CENTRE, _place_on_ground(core), "ball")]
    other = [[shape.rotated(x=180, z=22.5) for shape in pair] for pair in _half(2)]
    for index, (plate, spikes) in enumerate([*_half(1), *other]):
        bones.append(Bone(f"plate_{index}", CENTRE, _place_on_ground(plate), "ball"))
        bones.append(Bone(f"spikes_{index}", CENTRE, _place_on_ground(spikes), f"plate_{index}"))
    return bones


def _flared_pose(bones: Sequence[Bone], fraction: float, ball: Transform) -> Pose:
    """Lift the plates off the molten core and slide the spikes out. 1 is fully flared."""
    lifted = Vector(ball.translation) + Vector((0, 0, 0.16 * max(fraction, 0)))
    pose = {"ball": Transform(ball.rotation, lifted), "core": Transform(scale=1 + 0.12 * fraction)}
    for bone in bones:
        if bone.name.startswith("plate"):
            middle = sum((face.centre for face in bone.shape.faces), Vector())
            outward = (middle / len(bone.shape.faces) - Vector(CENTRE)).normalized()
            pose[bone.name] = Transform(translation=outward * 0.17 * fraction)
        elif bone.name.startswith("spikes"):
            pose[bone.name] = Transform(scale=1 + 0.2 * fraction)
    return pose


def roller() -> Model:
    bones = _bones()

    def idle(phase: float) -> Pose:
        return _flared_pose(
            bones, 0.08 + 0.08 * sine(phase), Transform((5 * sine(phase + 0.2), 0, 0))
        )

    wound_up = _flared_pose(bones, 1, Transform((40, 0, 0), (0, -0.15, 0)))
    windup = {0: {}, 3: _flared_pose(bones, -0.15, Transform((10, 0, 0))), 12: wound_up}
    windup[8] = _flared_pose(bones, 1.15, Transform((34, 0, 0), (0, -0.12, 0)))
    attack = {0: wound_up, 4: _flared_pose(bones, 1.3, Transform((-150, 0, 0), (0, 0.35, 0.08)))}
    attack[9] = _flared_pose(bones, -0.1, Transform((-330, 0, 0), (0, 0.12, 0)))
    attack[15] = {"ball": Transform((-360, 0, 0))}
    flinch = _flared_pose(bones, 0.45, Transform((14, 8, 6), (0, -0.08, 0)))
    burst = _flared_pose(bones, 1.2, Transform((25, 10, 0), (0, -0.1, 0.15)))
    death_lead_in = keyframe_clip(
        {0: {}, 3: {name: transform for name, transform in burst.items() if "spikes" not in name}}
    )
    clips = {
        "idle": looping_clip(30, idle),
        "walk": looping_clip(30, lambda phase: {"ball": Transform((-360 * phase, 0, 0))}),
        "windup": keyframe_clip(windup),
        "attack": keyframe_clip(attack),
        "flinch": keyframe_clip({0: {}, 2: flinch, 8: {}}),
        "death": collapse_clip(bones, death_lead_in, frames=21, scatter=1.0, attached=["spikes"]),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.2, on_ground=False)


def roller_far() -> Model:
    core = lathe([(0.52, -GROOVE), (0.52, GROOVE)], 8, MOLTEN).painted(
        EMBER, lambda face: abs(face.normal.z) > 0.9
    )
    return build_lod(
        roller(), triangles=200, spikes=20, slivers=8, overrides={"core": _place_on_ground(core)}
    )


MODELS = {"roller": roller, "roller_far": roller_far}
