"""A dead tree."""

import math
import random

from mathutils import Vector

from modelling.toolkit.geometry import Shape, rotation
from modelling.toolkit.palette import BARK
from modelling.toolkit.primitives import circle, loft, tube
from modelling.toolkit.rig import Model

TREE_HEIGHT = 5


def _branch(start: Vector, heading: Vector, radius: float, forks: int, rng: random.Random) -> Shape:
    """A crooked bough, and the thinner ones that fork from it."""
    path = [start]
    for _ in range(3):
        crook = Vector([rng.uniform(-0.55, 0.55) for _ in range(3)])
        heading = (heading.normalized() + crook).normalized()
        heading.z = min(max(heading.z, 0.05), 0.6)
        path.append(path[-1] + heading * (0.24 + 0.22 * forks))
    radii = [radius, radius * 0.76, radius * 0.52, 0]
    bough = Shape(tube(path, radii, 3 + forks, BARK).faces[:-1])
    for index in (1, 2, 2)[: forks + 1] if forks else ():
        turn = rotation(z=rng.choice((-1, 1)) * rng.uniform(35, 80))
        outward = turn @ heading + Vector((0, 0, rng.uniform(0, 0.8)))
        bough += _branch(path[index], outward, radii[index] * 0.85, forks - 1, rng)
    return bough


def dead_tree() -> Model:
    rng = random.Random(5)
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
        tree += root.rotated(z=45 + 90 * corner)
    for angle, start in ((10, (0, 0.06, 3.12)), (130, (-0.05, 0, 3.2)), (250, (0, 0.03, 3.15))):
        heading = Vector((math.cos(math.radians(angle)), math.sin(math.radians(angle)), 0.45))
        tree += _branch(Vector(start), heading, 0.19, 2, rng)
    tree += _branch(Vector((0.03, -0.04, 3.7)), Vector((0.1, 0, 1)), 0.13, 2, rng)
    squash = (TREE_HEIGHT - 3) / (max(p.z for face in tree.faces for p in face.points) - 3)
    tree = tree.warped(lambda p: (p.x, p.y, p.z if p.z < 3 else 3 + (p.z - 3) * squash))
    return Model(tree.mottled(0.22), occlusion_distance=0.4)


MODELS = {"dead_tree": dead_tree}
