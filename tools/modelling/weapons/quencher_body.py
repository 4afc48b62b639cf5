"""The quencher: a glass tank of sea water on a hand pump, with a hose and a flared nozzle."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import SOOT, Paint
from modelling.toolkit.primitives import extrude, lathe, polygon, tube
from modelling.toolkit.rig import Bone
from modelling.weapons.gun_parts import (
    BLUED,
    BRASS,
    COPPER,
    GRIP,
    STEEL,
    WALNUT,
    band,
    beam,
    block,
    emblem,
    hoop,
    pistol_grip,
    placement,
    rod,
    screws,
    slab,
    stripe,
    transformed,
    trigger_group,
    with_edge_wear,
)
from modelling.weapons.hands import (
    TRIGGER_GRASP,
    cradling_hand,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon

MUZZLE = 524
TANK = Vector((0, 128, 62))
GAUGE_FACE = -94  # along the bore, from the tank's centre
PUMP = Vector((0, 300, -52))
VALVE = Vector((0, -48, -10))
WATER = Paint((0.008, 0.085, 0.26), "glow")
FOAM = Paint((0.3, 0.6, 0.75), "glow")
GLASS = Paint((0.1, 0.2, 0.27), "glow")
DIAL = Paint((0.6, 0.56, 0.44))
RED = Paint((0.3, 0.02, 0.015))
RUBBER = Paint((0.014, 0.03, 0.04))


def _receiver() -> Shape:
    sections = [(-38, 14, -28, 2, 6), (-26, 20, -34, 14, 8), (150, 20, -34, 14, 8)]
    shape = beam([*sections, (160, 16, -30, 12, 7)], STEEL)
    plate = [(-18, -28), (-18, 4), (118, 4), (104, -28)]
    shape += (
        slab(plate, 43, COPPER, bevel=1.5)
        + stripe((10, 78), (-24, 0), 21.7, BLUED)
        + emblem(21.7, 42, -12, 56, 20)
    )
    shape += screws(21.5, [(-6, -12), (94, -10)])
    saddle = beam([(0, 25, 10, 32, 6), (14, 25, 10, 32, 6)], BLUED)
    shape += saddle.moved(y=TANK.y - 76) + saddle.moved(y=TANK.y + 62)
    shape += block((-7, -18, 13), (7, 50, 18), BRASS, 2)
    return shape + transformed(pistol_grip(), GRIP) + trigger_group()


def _barrel() -> Shape:
    """A copper pipe, over the cylinder and the rod of the pump."""
    shape = rod([(15, 156), (15, 384)], COPPER) + band(19, (250, 286), BRASS)
    outline = [(12, 112), (19, 118), (19, 168), (21, 170), (21, 180), (7, 184), (7, 386)]
    pump = rod(outline, [BRASS, COPPER, BRASS, BRASS, BLUED, STEEL.shade(2)])
    yoke = beam([(378, 13, -66, 0, 6), (392, 13, -66, 0, 6)], BRASS)
    return (
        with_edge_wear(shape + pump.moved(z=PUMP.z))
        + yoke
        + block((-10, 322, 10), (10, 366, 21), BLUED)
    )


def _nozzle() -> Shape:
    """A ribbed brass horn, with water standing in its throat."""
    outline = [(21, 372), (21, 394), (16, 396), (17, 424), (27, 474), (44, 512), (49, 513)]
    outline += [(51, MUZZLE), (44, MUZZLE), (22, 480), (0, 484)]
    paints = [BRASS, BRASS, BLUED, BRASS, BRASS.shade(0.7), COPPER, COPPER, COPPER, BLUED, WATER]
    rib = extrude([(410, 14), (424, 24), (476, 34), (514, 51), (514, 40)], 4, BLUED)
    ribs = join(rib.rotated(y=72 * index + 36) for index in range(5))
    return hoop(outline, paints, 10) + ribs + rod([(8, 482), (5, 508), (0, 514)], BRASS, 5)


def _hose() -> Shape:
    """It sags along the left side, from under the tank to the neck of the nozzle."""
    path = [(-18, 134, -8), (-36, 136, -10), (-50, 148, -18), (-58, 176, -26), (-59, 184, -26)]
    path += [(-60, 226, -20), (-59, 234, -17), (-54, 282, 2), (-53, 290, 4), (-45, 346, 10)]
    path += [(-33, 376, 5), (-16, 383, 0)]
    paints = [BRASS, RUBBER, *[RUBBER, BRASS] * 3, RUBBER, RUBBER, BRASS]
    return tube(path, [11, 10, *[8] * 8, 9.5, 10.5], 6, paints)


def _valve() -> Shape:
    """A handwheel that faces the player."""
    rim = hoop([(14, 0), (17, -3), (20, 0), (17, 3), (14, 0)], RED)
    spokes = join(block((-2, -1.5, 0), (2, 1.5, 15), RED, 0).rotated(y=a) for a in (0, 120, 240))
    return (rim + spokes + rod([(3, -5), (5.5, -3), (5.5, 12)], BRASS, 6)).moved(*VALVE)


def _pump() -> Shape:
    outline = [(13, -58), (28, -52), (28, -44), (25, -42), (27, 0), (25, 44), (28, 46), (28, 54)]
    paints = [BRASS, BRASS, BRASS, WALNUT.shade(0.7), WALNUT.shade(0.7), BRASS, BRASS, BRASS]
    return with_edge_wear(rod([*outline, (13, 60)], paints)).moved(*PUMP)


def _gauge() -> Shape:
    """A dial that faces the player, centred on the origin."""
    bezel = [(0, 0), (20, 0), (21, -4), (25, -3), (25, 10)]
    shape = hoop(bezel, [DIAL, BRASS, BRASS, BRASS], 10)
    for step in range(-3, 4):
        tick = [(-1.2, -0.3, 12), (1.2, -0.3, 12), (1.6, -0.3, 18), (-1.6, -0.3, 18)]
        shape += polygon(tick, RED if step < -1 else SOOT).rotated(y=step * 38)
    return shape


def _needle() -> Shape:
    pointer = polygon([(-2.6, -1.5, -5), (2.6, -1.5, -5), (0, -1.5, 18)], RED).rotated(y=62)
    return (pointer + rod([(0, -3.5), (3.5, -1)], BRASS, 5)).moved(*TANK).moved(y=GAUGE_FACE)


def _tank() -> Shape:
    """A glass cylinder between copper domes. The top facets are the air above the water."""
    glass = hoop([(39, -60), (39, 60)], WATER, 10)
    glass = glass.painted(WATER.shade(0.45), lambda face: face.normal.z < -0.2)
    glass = glass.painted(GLASS, lambda face: face.normal.z > 0.9)
    glass += (
        stripe((-60, 60), (8, 12), 37.3, FOAM)
        .without_faces(lambda f: f.normal.x > 0)
        .rotated(y=54)
        .with_mirror()
    )
    bubble = polygon([(-1, -37.3, 0), (0, -37.3, -1), (1, -37.3, 0), (0, -37.3, 1)], FOAM)
    for y, offset, size, roll in (
        (-40, -3, 5, 18),
        (-22, 4, 3, 54),
        (20, 2, 5, 54),
        (38, -4, 4, 18),
        (-32, 2, 3, -18),
    ):
        glass += bubble.scaled(size, 1, size).moved(y, 0, offset).rotated(z=-90).rotated(y=roll)
    dome = [(39, 58), (43, 59), (43, 70), (36, 80), (20, 88)]
    cap = with_edge_wear(rod(dome, [BRASS, BRASS, COPPER.shade(0.7), BLUED], 10))
    rivet = lathe([(3.2, 0), (0, 2.5)], 4, BRASS, caps=False).rotated(x=-35).moved(0, 75, 37.4)
    cap += join(rivet.rotated(y=36 * index) for index in range(10))
    shape = glass + cap + cap.rotated(z=180) + band(42, (-5, 5), BRASS, 10)
    shape += lathe([(7, 36), (7, 48), (11, 49), (11, 55), (6, 58)], 6, BRASS).moved(y=66)
    return (shape + _gauge().moved(y=GAUGE_FACE)).moved(*TANK)


def quencher_weapon() -> Weapon:
    parts = [
        Bone("pump", PUMP, _pump(), "weapon"),
        Bone("valve", VALVE, _valve(), "weapon"),
        Bone("nozzle", (0, 384, 0), _nozzle(), "weapon"),
        Bone("magazine", TANK, _tank(), "weapon"),
        Bone("needle", TANK + Vector((0, GAUGE_FACE, 0)), _needle(), "magazine"),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, 344, 21), parent="weapon"),
    ]
    left = Arm(cradling_hand(PUMP), (-70, 300, -470))
    right = Arm(glove(TRIGGER_GRASP).transformed(GRIP), (330, 20, -390))
    body = _receiver() + _barrel() + _hose()
    return Weapon(placement((200, 385, -146), (2.5, 0, 5)), body, parts, left, right)
