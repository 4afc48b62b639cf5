"""Strings of coloured flags between poles, which swing in the wind."""

from mathutils import Vector

from modelling.parts.masonry import finial
from modelling.parts.monastery_paints import CORD, FLAGS, LACQUER, SLATE
from modelling.toolkit.curves import sine
from modelling.toolkit.geometry import Point, Shape
from modelling.toolkit.palette import GOLD
from modelling.toolkit.primitives import lathe, polygon, tube
from modelling.toolkit.rig import Bone, Model, Pose, Transform, looping_clip

HALF_SPAN = 6.0  # metres from the middle to each pole
FLAG_DROP = 0.62
FLAGS_ON_A_STRING = 17
FLAGS_ON_A_BONE = 2
# Each string's height at its two ends, and how far it sags.
STRINGS = (6.9, 5.9, 1.2), (5.2, 6.8, 1.7)


def _pole() -> Shape:
    outline = [(0.3, 0), (0.26, 0.5), (0.11, 0.62), (0.07, 7.0)]
    shaft = lathe(outline, 5, [SLATE, GOLD, LACQUER], caps=False)
    return shaft + finial(0.17, 0.6, GOLD).moved(z=6.95)


def _on_string(string: Point, fraction: float) -> Vector:
    left, right, sag = string
    z = left + (right - left) * fraction - 4 * sag * fraction * (1 - fraction)
    return Vector((HALF_SPAN * (2 * fraction - 1), 0, z))


def _flag(string: Point, index: int) -> Shape:
    left, right = (
        _on_string(string, (index + part) / (FLAGS_ON_A_STRING + 1)) for part in (0.6, 1.4)
    )
    drop = Vector((0.05, 0.14 * sine(index * 0.37), -FLAG_DROP))
    cloth = polygon([left, right, right + drop, left + drop], FLAGS[index % len(FLAGS)])
    return cloth.two_sided()


def flag_line() -> Model:
    frame, bones = _pole().moved(HALF_SPAN).with_mirror(), []
    for string in STRINGS:
        path = [_on_string(string, step / 6) for step in range(7)]
        frame += tube(path, [0.02] * len(path), 3, CORD)
        for first in range(0, FLAGS_ON_A_STRING, FLAGS_ON_A_BONE):
            flags = Shape()
            for index in range(first, min(first + FLAGS_ON_A_BONE, FLAGS_ON_A_STRING)):
                flags += _flag(string, index)
            pivot = _on_string(string, (first + 1.5) / (FLAGS_ON_A_STRING + 1))
            bones.append(Bone(f"flags_{len(bones)}", pivot, flags, "frame"))

    def flutter(phase: float) -> Pose:
        return {
            bone.name: Transform((22 + 20 * sine(phase + 0.29 * index), 0, 0))
            for index, bone in enumerate(bones)
        }

    return Model(
        bones=[Bone("frame", shape=frame), *bones],
        clips={"idle": looping_clip(30, flutter)},
        occlusion_distance=0.05,
    )


MODELS = {"flag_line": flag_line}
