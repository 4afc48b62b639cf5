"""What the volcano made: the vent that enemies climb out of, and a tree it killed."""

import math
import random

from mathutils import Vector

from modelling.geometry import Shape, rotation
from modelling.lava import ashen, column, cracked
from modelling.palette import BARK, BASALT, CRUST, EMBER, LAVA, MOLTEN, WHITE_HOT
from modelling.rig import Model
from modelling.shapes import circle, hull, lathe, loft, tube


def _fang(height: float, seed: int) -> Shape:
    """A slab on the vent's +Y side that leans over the throat and glows on the inside."""
    dice = random.Random(seed)
    points = [(x, y, 0) for x, y in ((-0.27, 0.93), (0.27, 0.93), (-0.17, 0.5), (0.17, 0.5))]
    for share, half, inner, outer in ((0.4, 0.21, 0.46, 0.86), (0.75, 0.14, 0.42, 0.7)):
        for x, y in ((-half, outer - 0.12), (0, outer), (half, outer - 0.12), (0, inner)):
            points.append(
                (x + dice.uniform(-0.03, 0.03), y, height * share + dice.uniform(-0.1, 0.1))
            )
    slab = ashen(hull([*points, (dice.uniform(-0.08, 0.08), 0.42, height)], CRUST), seed)
    route = ((dice.uniform(-0.1, 0.1), 0.9, 0.25), (dice.uniform(-0.2, 0.2), 0.7, height * 0.8))
    slab = cracked(slab, [route], 0.06, seed)
    return slab.painted(EMBER.shade(0.6), lambda face: face.normal.y < -0.55)


def spawner() -> Model:
    outline = [(0.8, 0), (0.62, 0.5), (0.5, 0.95), (0.36, 1.1), (0.2, 1.45), (0.1, 1.85), (0, 2.15)]
    paints = [EMBER, LAVA, LAVA, MOLTEN, WHITE_HOT, WHITE_HOT]
    vent = lathe(outline, 7, paints, caps=False).mottled(0.25)
    for index, height in enumerate((1.25, 2.35, 1.7, 2.6, 1.45, 2.5, 1.8, 2.2)):
        vent += _fang(height, index).turned(z=45 * index)
    dice = random.Random(2)
    for corner in range(4):
        cluster = Shape()
        for x, y, low, high in (
            (0.78, 0.8, 0.5, 0.9),
            (0.44, 0.82, 0.2, 0.45),
            (0.79, 0.46, 0.2, 0.6),
        ):
            cluster += column(x, y, 0, dice.uniform(low, high), 0.205, dice.randrange(99), BASALT)
        vent += cluster.turned(z=90 * corner)
    return Model(vent, shadow_reach=0.4)


def _branch(
    start: Vector, heading: Vector, radius: float, forks: int, dice: random.Random
) -> Shape:
    """A crooked bough, and the thinner ones that fork from it."""
    path = [start]
    for _ in range(3):
        crook = Vector([dice.uniform(-0.55, 0.55) for _ in range(3)])
        heading = (heading.normalized() + crook).normalized()
        heading.z = max(heading.z, 0.1)
        path.append(path[-1] + heading * (0.2 + 0.17 * forks))
    radii = [radius, radius * 0.72, radius * 0.45, 0]
    bough = Shape(tube(path, radii, 3 + forks, BARK).faces[:-1])
    for index in (1, 2, 2)[: forks + 1] if forks else ():
        turn = rotation(z=dice.choice((-1, 1)) * dice.uniform(35, 80))
        outward = turn @ heading + Vector((0, 0, dice.uniform(0, 0.8)))
        bough += _branch(path[index], outward, radii[index] * 0.8, forks - 1, dice)
    return bough


def dead_tree() -> Model:
    dice = random.Random(5)
    spine = [(0, 0, 0, 0.36), (0.01, 0, 0.45, 0.29), (-0.06, 0.03, 1.1, 0.26)]
    spine += [(0.02, -0.06, 1.75, 0.24), (0.1, 0.02, 2.35, 0.22), (0, 0.06, 2.95, 0.25)]
    spine += [(-0.1, 0, 3.4, 0.18), (0.05, -0.05, 3.9, 0.1)]
    rings = []
    for x, y, z, radius in spine:
        twist = rotation(z=z * 38)
        ridges = [c * (0.72 if i % 2 else 1) for i, c in enumerate(circle(radius * 0.97, 10))]
        rings.append([twist @ corner + Vector((x, y, z)) for corner in ridges])
    tree = loft(rings, BARK)
    for corner in range(4):
        root = tube(
            [(0, 0.1, 0.7), (0.02, 0.25, 0.25), (0, 0.39, 0.03)], [0.1, 0.11, 0.06], 4, BARK
        )
        tree += root.turned(z=45 + 90 * corner)
    for angle, start in ((10, (0, 0.06, 3.12)), (130, (-0.05, 0, 3.2)), (250, (0, 0.03, 3.15))):
        heading = Vector((math.cos(math.radians(angle)), math.sin(math.radians(angle)), 0.6))
        tree += _branch(Vector(start), heading, 0.16, 2, dice)
    tree += _branch(Vector((0.03, -0.04, 3.65)), Vector((0.1, 0, 1)), 0.12, 2, dice)
    return Model(tree.mottled(0.22), shadow_reach=0.4)


MODELS = {"spawner": spawner, "dead_tree": dead_tree}
