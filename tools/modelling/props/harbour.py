"""What stands in a harbour: a wrecked ship, a crane, barrels, an anchor, piles and a buoy."""

import math

from modelling.parts.cloth import CANVAS, tattered_cloth
from modelling.parts.coast_paints import (
    BLEACHED_WOOD,
    BOAT_RED,
    BOAT_YELLOW,
    LIME,
    ROPE,
    TARRED_WOOD,
)
from modelling.parts.rigging import deck, hull_point, planking, rope, spar, transom
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, IRON, MOSS, SOOT, Paint
from modelling.toolkit.primitives import box, extrude, lathe, polygon, ring, tube
from modelling.toolkit.rig import Model

RUST = Paint((0.17, 0.06, 0.03))
SHIP = 21.0, 6.0, 4.2  # length, beam and depth
KEEL_HEIGHT = 2.3  # metres: the ship is caught on its rock, clear of anyone's head


def _mast(height: float, yards: int) -> Shape:
    mast = tube([(0, 0, 0), (0, 0, height)], [0.3, 0.12], 5, BLEACHED_WOOD.shade(0.6))
    for yard in range(yards):
        width, z = 7.5 - 2.2 * yard, height * (0.58 + 0.3 * yard)
        drops = [drop * (1 - 0.3 * yard) for drop in (3.6, 2.2, 4.1, 1.6, 3.0)]
        sail = tattered_cloth(
            width, drops, [CANVAS.shade(1.5), CANVAS.shade(1.25)] * 2 + [CANVAS], 2
        )
        sail += spar((-width / 2 - 0.4, 0, 0), (width / 2 + 0.4, 0, 0), 0.12, TARRED_WOOD, 3)
        mast += sail.rotated(y=12 - 20 * yard, z=35).moved(0.3, 0, z)
    shrouds = ((x, y, 0.5) for x in (-1.2, 0.4) for y in (-2.6, 2.6))
    return mast + join(rope(foot, (0, 0, height * 0.8), 0.04, TARRED_WOOD) for foot in shrouds)


def shipwreck() -> Model:
    """A brig that lies across a rock, with its ribs bare amidships."""
    paints = [MOSS, TARRED_WOOD, TARRED_WOOD.shade(1.6), BOAT_YELLOW.shade(0.6), TARRED_WOOD]
    stern, bow = (-1, -0.65, -0.25), (0.15, 0.45, 0.7, 0.88, 1)
    ship = transom(SHIP, len(paints), TARRED_WOOD.shade(1.6))
    for side in (1, -1):
        ship += join(planking(SHIP, paints, part, side) for part in (stern, bow))
    ship = (ship + join(deck(SHIP, 0.85, part, BLEACHED_WOOD) for part in (stern, bow))).two_sided()
    for side in (1, -1):
        for along in (-0.17, -0.05, 0.07):
            rib = [hull_point(SHIP, along, up, side) for up in (0, 0.2, 0.6, 1.05)]
            ship += tube(rib, [0.2, 0.2, 0.18, 0.08], 3, BLEACHED_WOOD)
        for along in (-0.75, -0.45, 0.3, 0.55):
            ship += box((0.7, 0.4, 0.55), SOOT).moved(*hull_point(SHIP, along, 0.7, side))
    ship += spar((-8.6, 0, 0), (8.6, 0, 0), 0.25, TARRED_WOOD)
    ship += box((4, 3, 1.9), BOAT_RED.shade(0.5)).moved(-8, 0, 4.9)
    ship += spar((9.5, 0, 5.4), (14.5, 0, 7.8), 0.17, BLEACHED_WOOD)
    ship += _mast(14, 2).moved(3.8, 0, 3.5) + _mast(10, 1).rotated(y=-14).moved(-4, 0, 3.5)
    ship += rope((14.3, 0, 7.7), (3.8, 0, 17), 0.04, TARRED_WOOD)
    lying = ship.rotated(x=9, y=-4).moved(z=KEEL_HEIGHT + 0.5)
    crag = lathe([(1.2, 0), (1.0, 1.7), (1.3, 2.4), (0.7, 3.6)], 4, MOSS.shade(0.8))
    return Model((lying + join(crag.moved(x) for x in (-6, 0, 6))).mottled(0.12))


def _barrel(hangs: bool = False) -> Shape:
    outline = [(0.33, 0), (0.4, 0.24), (0.41, 0.3), (0.41, 0.7), (0.4, 0.76), (0.33, 1)]
    staves = BLEACHED_WOOD.shade(0.85)
    barrel = lathe(outline, 7, [staves, IRON, staves, IRON, staves])
    return barrel if hangs else barrel.without_faces(lambda face: face.normal.z < -0.9)


def barrels() -> Model:
    places = (-0.42, -0.36), (0.42, -0.3), (-0.02, 0.42)
    return Model(
        join(_barrel().moved(x, y) for x, y in places).mottled(0.16), occlusion_distance=0.2
    )


def crane() -> Model:
    """A timber derrick, whose jib reaches forward with a barrel in its sling."""
    tip, head = (0, 5.5, 8.6), (0, 0, 7.5)
    shape = box((1.8, 1.8, 0.4), TARRED_WOOD).moved(z=0.2)
    shape += spar((0, 0, 0.4), head, 0.28, BLEACHED_WOOD)
    shape += spar((0.75, 0.75, 0.4), (0.1, 0.1, 3), 0.11, TARRED_WOOD).radial_array(4)
    shape += spar((0, 0.1, 2.8), tip, 0.2, BLEACHED_WOOD)
    shape += spar((0, -2.2, 7.1), (0, 5.7, 8.65), 0.15, BOAT_RED.shade(0.7))
    shape += box((0.9, 1.1, 0.9), RUST).moved(0, -1.8, 6.7)
    wheel = ring(0.7, 0.12, 0.1, 8, RUST) + rope((0, -0.7, 0), (0, 0.7, 0), 0.05, RUST)
    shape += wheel.rotated(x=90).moved(0, -0.7, 1.5)
    shape += rope(tip, (0, 5.5, 5.4), 0.04, ROPE) + _barrel(hangs=True).scaled(1.3).moved(
        0, 5.5, 4.1
    )
    return Model(shape.mottled(0.1), occlusion_distance=0.2)


def anchor() -> Model:
    angles = [math.radians(degrees) for degrees in (-70, -35, 0, 35, 70)]
    arms = [(0.85 * math.sin(angle), 0, 0.95 - 0.85 * math.cos(angle)) for angle in angles]
    iron = tube(arms, [0.06, 0.1, 0.13, 0.1, 0.06], 4, RUST)
    iron += spar((0, 0, 0.1), (0, 0, 2.3), 0.1, RUST)
    fluke = extrude([(-0.2, 0), (0.2, 0), (0, 0.55)], 0.07, RUST).rotated(y=12)
    iron += fluke.moved(0.77, 0, 0.5).with_mirror()
    iron += ring(0.2, 0.07, 0.07, 6, RUST).rotated(x=90).moved(z=2.47)
    iron += box((1.5, 0.18, 0.18), TARRED_WOOD.shade(2)).moved(z=2)
    coil = lathe([(0.55, 0), (0.55, 0.14), (0.45, 0.16), (0.45, 0.3), (0.2, 0.3)], 8, ROPE, False)
    return Model((iron.rotated(x=8) + coil).mottled(0.14), occlusion_distance=0.15)


def mooring_piles() -> Model:
    """Three piles lashed together, with a gull on the tallest."""
    shape = Shape()
    for turn, height in enumerate((2.6, 1.9, 1.5)):
        outline = [(0.22, 0), (0.2, height - 0.25), (0.2, height), (0, height + 0.06)]
        pile = lathe(outline, 5, [TARRED_WOOD.shade(2), LIME, LIME], caps=False)
        shape += pile.moved(y=0.22).rotated(z=120 * turn)
    shape += lathe([(0.45, 0.85), (0.45, 1.12)], 6, ROPE)
    body = tube(
        [(-0.3, 0, 0.14), (0, 0, 0.12), (0.14, 0, 0.3), (0.2, 0, 0.33)],
        [0, 0.11, 0.06, 0.04],
        4,
        LIME,
    )
    beak = tube([(0.2, 0, 0.33), (0.32, 0, 0.31)], [0.03, 0], 3, BOAT_YELLOW)
    return Model((shape + (body + beak).moved(0, 0.22, 2.63)).mottled(0.1), occlusion_distance=0.1)


def bell_buoy() -> Model:
    outline = [(0.55, 0), (0.92, 0.4), (0.92, 0.75), (0.7, 1)]
    shape = lathe(outline, 8, [MOSS, BOAT_RED, LIME])
    shape += rope((0.45, 0.45, 1), (0.1, 0.1, 3), 0.06, BOAT_RED).radial_array(4)
    shape += lathe([(0.3, 1.6), (0.2, 1.75), (0.15, 2.1), (0, 2.2)], 6, BRASS)
    shape += lathe([(0.4, 2.9), (0, 3.6)], 4, BOAT_RED)
    shape += polygon([(0, 0, 3.5), (0, 0, 4), (0.6, 0, 3.8)], LIME).two_sided()
    return Model(shape.mottled(0.1), occlusion_distance=0.1)


MODELS = {
    "shipwreck": shipwreck,
    "barrels": barrels,
    "crane": crane,
    "anchor": anchor,
    "mooring_piles": mooring_piles,
    "bell_buoy": bell_buoy,
}
