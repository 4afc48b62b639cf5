"""What the volcano made: the vent that enemies climb out of, and a tree it killed."""

import math
import random

from mathutils import Vector

from modelling.geometry import Shape, rotation
from modelling.lava import ashen, column, cracked
from modelling.palette import BARK, BASALT, CRUST, EMBER, LAVA, MOLTEN, WHITE_HOT
from modelling.rig import Model
from modelling.shapes import circle, lathe, loft, rock, tube

TREE_HEIGHT = 5


def _fang(height: float, seed: int) -> Shape:
    """A slab on the vent's +Y side that curls over the throat, red hot on the inside."""
    dice = random.Random(seed)
    rings = []
    for share, half, inner, outer in (
        (0, 0.3, 0.5, 0.96),
        (0.22, 0.25, 0.42, 0.84),
        (0.45, 0.22, 0.52, 0.88),
        (0.66, 0.19, 0.62, 0.94),
        (0.85, 0.12, 0.6, 0.83),
        (1, 0, 0.52, 0.52),
    ):
        flank = inner * 0.35 + outer * 0.65
        section = [(half, flank), (0, outer), (-half, flank), (-half / 2, inner), (half / 2, inner)]
        sway, step = dice.uniform(-0.05, 0.05), 0.1 if 0 < share < 1 else 0
        rings.append(
            [(x + sway, y, height * share + dice.uniform(-step, step)) for x, y in section]
        )
    slab = ashen(loft(rings, CRUST, caps=False).triangulated(), seed)
    slab = cracked(slab, [((0.1, 0.9, 0.15), (-0.1, 0.9, height * 0.7))], 0.07, seed)
    for paint, below in ((EMBER.shade(0.3), 0.95), (EMBER.shade(0.7), 0.8), (EMBER, 0.62)):
        slab = slab.painted(
            paint, lambda face, top=height * below: face.normal.y < -0.75 and face.centre.z < top
        )
    return slab


def spawner() -> Model:
    outline = [(0.8, 0), (0.64, 0.5), (0.6, 0.95), (0.42, 1.05)]
    vent = lathe(outline, 8, [EMBER.shade(0.6), EMBER, LAVA]).mottled(0.25)
    heart = rock((0.46, 0.46, 0.55), LAVA, seed=3, corners=26).moved(z=1.2)
    heart = heart.painted(MOLTEN, lambda face: face.centre.z > 1.15)
    vent += heart.painted(WHITE_HOT, lambda face: face.centre.z > 1.5).mottled(0.3)
    for index, height in enumerate((1.1, 2.35, 1.35, 2.6, 1.2, 2.5, 1.5, 2.15)):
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
        heading.z = min(max(heading.z, 0.05), 0.6)
        path.append(path[-1] + heading * (0.24 + 0.22 * forks))
    radii = [radius, radius * 0.76, radius * 0.52, 0]
    bough = Shape(tube(path, radii, 3 + forks, BARK).faces[:-1])
    for index in (1, 2, 2)[: forks + 1] if forks else ():
        turn = rotation(z=dice.choice((-1, 1)) * dice.uniform(35, 80))
        outward = turn @ heading + Vector((0, 0, dice.uniform(0, 0.8)))
        bough += _branch(path[index], outward, radii[index] * 0.85, forks - 1, dice)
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
        root = tube([(0, 0.1, 0.7), (0.02, 0.25, 0.25), (0, 0.4, 0.01)], [0.1, 0.12, 0.07], 4, BARK)
        tree += root.turned(z=45 + 90 * corner)
    for angle, start in ((10, (0, 0.06, 3.12)), (130, (-0.05, 0, 3.2)), (250, (0, 0.03, 3.15))):
        heading = Vector((math.cos(math.radians(angle)), math.sin(math.radians(angle)), 0.45))
        tree += _branch(Vector(start), heading, 0.19, 2, dice)
    tree += _branch(Vector((0.03, -0.04, 3.7)), Vector((0.1, 0, 1)), 0.13, 2, dice)
    squash = (TREE_HEIGHT - 3) / (max(p.z for face in tree.faces for p in face.points) - 3)
    tree = tree.warped(lambda p: (p.x, p.y, p.z if p.z < 3 else 3 + (p.z - 3) * squash))
    return Model(tree.mottled(0.22), shadow_reach=0.4)


MODELS = {"spawner": spawner, "dead_tree": dead_tree}
