"""The roller, a spiked boulder split by a molten groove, and the rubble that enemies burst into."""

import random

from mathutils import Vector

from modelling.geometry import Shape
from modelling.lava import cracked
from modelling.palette import CINDER, CRUST, EMBER, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT
from modelling.rig import Bone, Model, Move, cycle
from modelling.shapes import circle, hull, lathe, rock, tube

RADIUS = 0.6
GROOVE = 0.075  # half its width


def _spike(angle: float, base: tuple[float, float], tip: tuple[float, float], size: float) -> Shape:
    """A spike between two (radius, z) points, turned `angle` degrees about the axle."""
    start, end = Vector((0, *base)), Vector((0, *tip))
    path = [start, start.lerp(end, 0.7), end]
    spike = tube(path, [size, size * 0.4, 0], 4, [OBSIDIAN, CINDER])
    return Shape(spike.faces[:-1]).turned(z=angle)


def _half(seed: int) -> Shape:
    """One side of the roller, with its axle along +Z."""
    dice = random.Random(seed)
    points = circle(0.55, 12, GROOVE)
    for radius, sides, z in ((0.53, 9, 0.22), (0.4, 7, 0.4), (0.18, 4, 0.52)):
        for corner in circle(radius, sides, z):
            points.append(corner + Vector([dice.uniform(-0.025, 0.025) for _ in range(3)]))
    shell = hull(points, CRUST).mottled(0.3, seed)
    routes = [(corner, (corner.y * 0.3, -corner.x * 0.3, 0.55)) for corner in circle(0.55, 5, 0.15)]
    shell = cracked(shell, routes, 0.045, seed)
    shell = shell.painted(EMBER, lambda face: face.normal.z < -0.99)
    for index in range(8):
        tip = (RADIUS + 0.03, dice.uniform(0.3, 0.36))
        shell += _spike(45 * index, (0.43, 0.18), tip, 0.11)
    for index in range(5):
        angle = 72 * index + dice.uniform(0, 20)
        shell += _spike(angle, (0.27, 0.38), (0.46, dice.uniform(0.58, 0.64)), 0.12)
    return shell + _spike(0, (0, 0.45), (0, 0.76), 0.14)


def roller() -> Model:
    outline = [(0.48, -GROOVE), (0.52, -GROOVE / 3), (0.52, GROOVE / 3), (0.48, GROOVE)]
    groove = lathe(outline, 12, [LAVA, WHITE_HOT, LAVA], caps=False).mottled(0.3)
    ball = _half(1) + _half(2).turned(x=180, z=22.5) + groove
    bone = Bone("ball", (0, 0, RADIUS), ball.turned(y=90).moved(z=RADIUS))
    walk = cycle(30, lambda phase: {"ball": Move((-360 * phase, 0, 0))})
    return Model(bones=[bone], clips={"walk": walk}, shadow_reach=0.2, grounded=False)


def rubble() -> Model:
    chunk = rock((1.01, 0.92, 0.8), CRUST, seed=6, corners=12, rough=0.4).mottled(0.3)
    faces = sorted(chunk.faces, key=lambda face: face.centre.x + face.centre.z)
    for hot, paint in ((faces[0], MOLTEN), (faces[-1], LAVA), (faces[-2], EMBER)):
        chunk = chunk.painted(paint, lambda face, hot=hot: face is hot)
    return Model(chunk, grounded=False)


MODELS = {"roller": roller, "rubble": rubble}
