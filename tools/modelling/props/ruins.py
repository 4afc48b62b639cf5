"""Ruins: an arch, a broken pillar and a brazier."""

import math
import random

from mathutils import Vector

from modelling.parts.masonry import (
    block,
    chipped_block,
    finial,
    moulding,
    strip,
    stud,
    sun_emblem,
    with_moss,
    with_soot,
)
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import (
    BRASS,
    DARK_STONE,
    EMBER,
    IRON,
    LAVA,
    MOLTEN,
    OBSIDIAN,
    PALE_STONE,
    STONE,
    WHITE_HOT,
)
from modelling.toolkit.primitives import circle, lathe, loft, polygon, rock, tube
from modelling.toolkit.rig import Model

ARCH_BASE_HEIGHT = 3.62  # the height at which the gate's arch leaves its legs


def _gate_leg(seed: int) -> Shape:
    leg = moulding([(0.6, 0), (0.6, 0.45), (0.5, 0.6)], [DARK_STONE, STONE], cut=0.04)
    for course in range(4):
        width = 1.04 if course % 2 else 0.97
        leg += block((width, width, 0.645), STONE, seed + course).moved(z=0.6 + course * 0.65)
    leg += moulding(
        [(0.48, 3.19), (0.6, 3.42), (0.6, ARCH_BASE_HEIGHT)], [STONE, PALE_STONE], cut=0.04
    )
    tablet = block((0.56, 0.1, 1.3), DARK_STONE, seed, chips=1).moved(0, 0.51, 1.25)
    tablet += stud(0.26, 0.6, 0.03, BRASS).moved(0, 0.562, 1.9)
    return leg + tablet.radial_array(2)


def _arch_stone(start: float, end: float, thickness: float, depth: float, seed: int) -> Shape:
    """A stone of the elliptical arch, between two angles in degrees."""
    corners = [
        ((3.45 + out) * math.cos(angle), y, ARCH_BASE_HEIGHT + (2.25 + out) * math.sin(angle))
        for angle in (math.radians(start + 0.15), math.radians(end - 0.15))
        for out in (0, thickness)
        for y in (-depth / 2, depth / 2)
    ]
    return chipped_block(corners, PALE_STONE if seed % 2 else STONE, seed)


def arch() -> Model:
    gate = _gate_leg(10).moved(4) + _gate_leg(20).moved(-4)
    thicknesses = (1.05, 0.85, 1.0, 0.8, 0.95, 0.75, 0.9, 0.8, 0.5, 0.42, 0.62, 0.95, 0.85, 1.05)
    for index, thickness in enumerate(thicknesses):
        start = 12 * index + (12 if index >= 7 else 0)
        gate += _arch_stone(start, start + 12, thickness, 1.04 if index % 2 else 0.92, index)
    gate += _arch_stone(83, 97, 1.35, 1.2, 31).moved(z=-0.15)
    gate += sun_emblem(0.42, BRASS).moved(0, 0.61, 6.42).radial_array(2)
    wall = [(4.1, 4.3, 1.0), (3.9, 4.92, 1.4), (4.15, 5.54, 0.9), (3.05, 5.54, 1.25)]
    wall += [(3.75, 6.16, 1.3), (-4.15, 4.3, 0.9), (-4.2, 4.92, 0.7)]
    gate += join(
        block((length, 0.8, 0.61), STONE, 40 + seed).moved(x, 0, z)
        for seed, (x, z, length) in enumerate(wall)
    )
    return Model(with_soot(with_moss(gate, seed=1, fraction=0.4), height=4), occlusion_distance=0.6)


def _flutes(radius: float, z: float) -> list[Vector]:
    corners = circle(radius, 24, z)
    return [c * Vector((0.87, 0.87, 1)) if i % 2 else c for i, c in enumerate(corners)]


def pillar() -> Model:
    rng = random.Random(3)
    base = block((1.2, 1.2, 0.34), DARK_STONE, seed=4, chips=2)
    torus = [(0.52, 0.34), (0.59, 0.42), (0.56, 0.52), (0.5, 0.56), (0.53, 0.63), (0.42, 0.7)]
    base += lathe(torus, 12, STONE, caps=False)
    drums = loft([_flutes(0.49, 0.62), _flutes(0.475, 1.5)], STONE, caps=False)
    band = [(0.4, 1.46), (0.52, 1.5), (0.52, 1.56), (0.48, 1.58), (0.48, 1.84), (0.52, 1.86)]
    paints = [STONE, PALE_STONE, STONE, DARK_STONE, STONE, PALE_STONE, STONE]
    drums += lathe([*band, (0.52, 1.92), (0.38, 1.96)], 12, paints, caps=False)
    drums += stud(0.17, 0.22, 0.05, BRASS).moved(0, 0.465, 1.71).radial_array(6)
    broken = _flutes(0.45, 2.78)
    for corner in broken:
        corner.z += 0.75 * corner.x + rng.uniform(-0.09, 0.09)
    heart = [Vector((c.x * 0.5, c.y * 0.5, c.z + rng.uniform(-0.15, 0.12))) for c in broken[::2]]
    top = loft([_flutes(0.47, 1.92), broken], PALE_STONE.shade(0.9), caps=False)
    for index, inner in enumerate(heart):
        before, middle, after = broken[2 * index - 2], broken[2 * index - 1], broken[2 * index]
        previous = heart[index - 1]
        for corners in (
            (before, middle, previous),
            (middle, inner, previous),
            (middle, after, inner),
            (previous, inner, (0, 0, 2.8)),
        ):
            top += polygon(corners, DARK_STONE.shade(1.2))
    shape = with_soot(with_moss(base, seed=2, fraction=0.3) + drums + top, height=2.4)
    return Model(shape.mottled(0.08), occlusion_distance=0.3)


def brazier() -> Model:
    outline = [(0.4, 0), (0.4, 0.14), (0.33, 0.2), (0.33, 0.26), (0.25, 0.33), (0.2, 0.78)]
    outline += [(0.26, 0.83), (0.26, 0.89)]
    paints = [DARK_STONE, STONE, STONE, STONE, STONE, STONE, PALE_STONE]
    stand = moulding(outline, paints, cut=0.04)
    plate = strip(0.2, 0.4, 0.72, DARK_STONE) + stud(0.13, 0.24, 0.03, BRASS).moved(0, 0.004, 0.56)
    stand += plate.warped(lambda p: (p.x, p.y + 0.255 - (p.z - 0.33) / 9, p.z)).radial_array(4)
    bowl = [(0.14, 0.89), (0.3, 1.0), (0.37, 1.15), (0.4, 1.16), (0.4, 1.22), (0.34, 1.22)]
    paints = [IRON, IRON, BRASS, BRASS, BRASS, EMBER, LAVA, MOLTEN]
    fire = lathe([*bowl, (0.33, 1.18), (0.18, 1.23), (0, 1.25)], 8, paints, caps=False)
    path = [(0, 0.27, 0.86), (0, 0.42, 1.02), (0, 0.44, 1.2)]
    strap = tube(path, [0.035, 0.035, 0.03], 4, BRASS) + finial(0.05, 0.17, BRASS).moved(*path[-1])
    coals = rock((0.09, 0.09, 0.06), WHITE_HOT, seed=1, corners=7).moved(z=1.25)
    for index in range(7):
        coal = rock((0.095, 0.08, 0.065), OBSIDIAN if index % 3 else MOLTEN, index, corners=7)
        coal = coal.painted(LAVA, lambda face: face.normal.z < 0.1)
        coals += coal.moved(0, 0.21, 1.235).rotated(z=360 * index / 7)
    shape = with_soot(stand, height=1.5) + fire + strap.radial_array(4).rotated(z=45) + coals
    return Model(shape.mottled(0.08), occlusion_distance=0.2)


MODELS = {"arch": arch, "pillar": pillar, "brazier": brazier}
