"""A fisherman's gear: his boat, his nets and his drying fish."""

import itertools
import math

from modelling.parts.coast_paints import (
    BLEACHED_WOOD,
    BOAT_BLUE,
    BOAT_RED,
    BOAT_YELLOW,
    LIME,
    NET,
    ROPE,
)
from modelling.parts.rigging import deck, hull_point, planking, rope, spar, transom
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import SOOT, Paint
from modelling.toolkit.primitives import box, lathe, polygon, tube
from modelling.toolkit.rig import Model

BOAT = 3.8, 1.75, 0.95  # length, beam and depth
STATIONS = (-1, -0.6, -0.15, 0.3, 0.62, 0.85, 1)
FISH = Paint((0.4, 0.42, 0.42))


def _float(paint: Paint) -> Shape:
    return lathe([(0, -0.12), (0.1, 0), (0, 0.12)], 4, paint, caps=False)


def fishing_boat() -> Model:
    paints = [BOAT_RED, LIME, BOAT_BLUE, BOAT_BLUE.shade(1.5)]
    shell = join(planking(BOAT, paints, STATIONS, side) for side in (1, -1))
    shell += transom(BOAT, len(paints), BOAT_BLUE)
    inside = shell.without_faces(lambda face: face.centre.z < 0.3).flipped()
    boat = shell + inside.painted(LIME.shade(0.7)) + deck(BOAT, 0.5, STATIONS, BLEACHED_WOOD)
    for side in (1, -1):
        rail = [hull_point(BOAT, along, 1, side) for along in STATIONS]
        boat += tube(rail, [0.06] * len(rail), 3, BOAT_YELLOW)
    for along in (-0.55, 0.25):
        edge = hull_point(BOAT, along, 0.8)
        boat += box((0.3, 2 * edge.y, 0.05), BLEACHED_WOOD.shade(1.4)).moved(edge.x, 0, edge.z)
    boat += tube([(1.56, 0, 0.02), (1.88, 0, 1.3), (1.9, 0, 1.8)], [0.06, 0.07, 0.08], 4, BOAT_RED)
    boat += spar((0.5, 0, 0.4), (0.6, 0, 4.2), 0.06, BLEACHED_WOOD)
    # The sail is brailed up to its yard.
    head, foot = (-1.5, 0.1, 5.6), (1.9, 0.1, 2.1)
    boat += rope(head, foot, 0.04, BLEACHED_WOOD) + rope(head, (-1.8, 0, 1.15), 0.015, ROPE)
    sail = [head, (-0.75, 0.35, 3.7), (0.45, 0.3, 2.7), foot]
    boat += polygon(sail, LIME.shade(0.85)).triangulated().two_sided()
    boat += join(_float(LIME).moved(x, side * 0.86, 0.62) for x in (-0.6, 0.2) for side in (1, -1))
    return Model(boat.mottled(0.06).moved(x=1), occlusion_distance=0.2)


def _trestles(height: float) -> Shape:
    """Two pairs of crossed poles, with a rail across them. They span two cells."""
    legs = join(
        spar((x, 0.45 * side, 0), (x, -0.1 * side, height + 0.35), 0.06, BLEACHED_WOOD)
        for x in (-0.8, 2.8)
        for side in (1, -1)
    )
    return legs + spar((-0.98, 0, height + 0.05), (2.98, 0, height + 0.05), 0.05, BLEACHED_WOOD)


def _net_point(across: float, down: float) -> Point:
    hem = 0.55 + 0.3 * math.cos(across * 2 * math.tau)
    return -0.7 + 3.4 * across, 0.25 * down * math.sin(across * 9), 2.6 - (2.6 - hem) * down


def net_rack() -> Model:
    columns, rows, cord = 16, 8, 0.018
    net = Shape()
    for row, slant in itertools.product(range(0, rows, 2), (1, -1)):
        for column in range(columns + 1):
            if column % 2 == 0 and 0 <= column + 2 * slant <= columns:
                ends = [
                    _net_point((column + step * slant) / columns, (row + step) / rows)
                    for step in (0, 2)
                ]
                corners = [(x + cord * sign, y, z) for x, y, z in ends for sign in (-1.5, 1.5)]
                net += polygon([corners[index] for index in (0, 1, 3, 2)], NET)
    floats = join(
        _float(BOAT_YELLOW if index % 2 else LIME).moved(*_net_point(index / 8, 1))
        for index in range(9)
    )
    heap = lathe([(0.46, 0), (0.36, 0.25), (0, 0.36)], 6, NET, caps=False).scaled(1.8, 1, 1)
    shape = _trestles(2.6) + net.two_sided() + floats + heap.moved(0.3)
    return Model(shape.mottled(0.1), occlusion_distance=0.1)


def fish_rack() -> Model:
    body = [(0, 0, -0.62), (0.1, 0, -0.42), (0.02, 0, -0.12), (-0.02, 0, -0.12), (-0.1, 0, -0.42)]
    fish = polygon(body, FISH) + polygon([(0, 0, -0.16), (0.09, 0, 0), (-0.09, 0, 0)], SOOT)
    catch = join(
        fish.two_sided().rotated(z=25 * math.sin(index * 2.3 + z)).moved(-0.5 + 0.375 * index, 0, z)
        for index in range(9)
        for z in (2.2, 1.4)
    )
    line = rope((-0.8, 0, 1.4), (2.8, 0, 1.4), 0.025, ROPE)
    return Model((_trestles(2.2) + line + catch).mottled(0.15), occlusion_distance=0.1)


MODELS = {"fishing_boat": fishing_boat, "net_rack": net_rack, "fish_rack": fish_rack}
