"""The spawner: a molten vent ringed by fangs of crust, which open to let enemies out."""

import random

from mathutils import Vector

from modelling.parts.lava_rock import basalt_column, with_ash, with_cracks
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.curves import pulse, sine, smoothstep, tilt_towards
from modelling.toolkit.geometry import Shape, rotation
from modelling.toolkit.palette import BASALT, CRUST, EMBER, LAVA, MOLTEN, WHITE_HOT
from modelling.toolkit.primitives import lathe, loft, rock
from modelling.toolkit.rig import Bone, Model, Pose, Transform, looping_clip

FANGS = (1.1, 2.35, 1.35, 2.6, 1.2, 2.5, 1.5, 2.15)  # heights, anticlockwise from +Y
ROUND_FRAMES = 48


def _fang(height: float, seed: int) -> Shape:
    """A slab on the vent's +Y side that curls over the throat, red hot on the inside."""
    rng = random.Random(seed)
    rings = []
    for fraction, half, inner, outer in (
        (0, 0.3, 0.5, 0.96),
        (0.22, 0.25, 0.42, 0.84),
        (0.45, 0.22, 0.52, 0.88),
        (0.66, 0.19, 0.62, 0.94),
        (0.85, 0.12, 0.6, 0.83),
        (1, 0, 0.52, 0.52),
    ):
        flank = inner * 0.35 + outer * 0.65
        section = [(half, flank), (0, outer), (-half, flank), (-half / 2, inner), (half / 2, inner)]
        sway, step = rng.uniform(-0.05, 0.05), 0.1 if 0 < fraction < 1 else 0
        rings.append(
            [(x + sway, y, height * fraction + rng.uniform(-step, step)) for x, y in section]
        )
    slab = with_ash(loft(rings, CRUST, caps=False).triangulated(), seed)
    slab = with_cracks(slab, [((0.1, 0.9, 0.15), (-0.1, 0.9, height * 0.7))], width=0.07, seed=seed)
    for paint, below in ((EMBER.shade(0.3), 0.95), (EMBER.shade(0.7), 0.8), (EMBER, 0.62)):
        slab = slab.painted(
            paint, lambda face, top=height * below: face.normal.y < -0.75 and face.centre.z < top
        )
    return slab


def _outward(index: int) -> Vector:
    return rotation(z=45 * index) @ Vector((0, 1, 0))


def _columns() -> Shape:
    rng = random.Random(2)
    positions = ((0.78, 0.8, 0.5, 0.9), (0.44, 0.82, 0.2, 0.45), (0.79, 0.46, 0.2, 0.6))
    columns = Shape()
    for corner in range(4):
        for x, y, low, high in positions:
            stump = basalt_column(x, y, 0, rng.uniform(low, high), 0.205, rng.randrange(99), BASALT)
            columns += stump.rotated(z=90 * corner)
    return columns


def _molten_core() -> Shape:
    heart = rock((0.46, 0.46, 0.55), LAVA, seed=3, corners=26).moved(z=1.2)
    heart = heart.painted(MOLTEN, lambda face: face.centre.z > 1.15)
    heart = heart.painted(WHITE_HOT, lambda face: face.centre.z > 1.5)
    gullet = lathe([(0.42, 0.3), (0.24, 0.9)], 6, LAVA, caps=False)
    return (heart + gullet).mottled(0.3)


def _pose(gapes: list[float], lift: float, twist: float = 0) -> Pose:
    """Tilt each fang outwards by its angle in `gapes`, and raise the core by `lift` metres."""
    fangs = {f"fang{i}": Transform(tilt_towards(_outward(i), gape)) for i, gape in enumerate(gapes)}
    return {**fangs, "heart": Transform((0, 0, twist), (0, 0, lift))}


def _idle_pose(phase: float) -> Pose:
    gapes = [pulse(phase) * (2.5 + 1.2 * sine(phase + index / 8)) for index in range(len(FANGS))]
    return _pose(gapes, 0.11 * pulse(phase), 6 * sine(phase))


def _spawn_pose(time: float) -> Pose:
    """The fangs clench and shudder over the rising core, fly open, and then close."""
    closing = 1 - smoothstep(time, 0.72, 1)
    strain = smoothstep(time, 0, 0.35) * (1 - smoothstep(time, 0.45, 0.58))
    gape = smoothstep(time, 0.46, 0.65) * closing
    gapes = [
        gape * (22 if index % 2 else 30) + strain * (1.8 * sine(9 * time + index / 3) - 5)
        for index in range(len(FANGS))
    ]
    lift = (0.3 * smoothstep(time, 0, 0.45) + 0.4 * smoothstep(time, 0.48, 0.65)) * closing
    return _pose(gapes, lift, 70 * smoothstep(time, 0, 0.7) * closing)


def spawner() -> Model:
    outline = [(0.8, 0), (0.64, 0.5), (0.6, 0.95), (0.42, 1.05)]
    throat = lathe(outline, 8, [EMBER.shade(0.6), EMBER, LAVA]).mottled(0.25)
    bones = [Bone("root", shape=cull_hidden(throat + _columns()))]
    bones.append(Bone("heart", (0, 0, 1.2), _molten_core(), "root"))
    for index, height in enumerate(FANGS):
        fang = _fang(height, index).rotated(z=45 * index)
        bones.append(Bone(f"fang{index}", _outward(index) * 0.5, fang, "root"))
    clips = {
        "idle": looping_clip(96, _idle_pose),
        "round": [_spawn_pose(frame / (ROUND_FRAMES - 1)) for frame in range(ROUND_FRAMES)],
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.4)


MODELS = {"spawner": spawner}
