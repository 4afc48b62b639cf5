"""The arc: a copper coil, a rotor and three electrodes, fed by a glowing jar on the left."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.palette import TURQUOISE, Paint
from modelling.toolkit.primitives import lathe, tube
from modelling.toolkit.rig import Bone
from modelling.weapons.gun_parts import (
    BLUED,
    BRASS,
    COPPER,
    GRIP,
    INLAY,
    STEEL,
    WALNUT,
    band,
    beam,
    block,
    emblem,
    hoop,
    lens,
    pistol_grip,
    placement,
    rod,
    slab,
    transformed,
    trigger_group,
    with_edge_wear,
)
from modelling.weapons.hands import (
    HANDLE_GRASP,
    TRIGGER_GRASP,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon

MUZZLE = 520
ROTOR = Vector((0, 262, 0))
FOREGRIP = placement((0, 292, -126), (-6, 0, 0))
SUPPORT = FOREGRIP @ placement((0, 0, 0), (0, 0, -24))  # the left hand
SOCKET = placement((0, 132, -8), (0, 80, 0))  # the jar lies along its -Z axis
ELECTRODE_ROLLS = (0, 120, 240)  # degrees about the bore, from straight up
ELECTRODE_ROOT = Vector((0, 318, 14))  # of the upper electrode
BOLT_SCALE = 20  # the lightning is modelled this much too small, so that a part can hide it
PORCELAIN = Paint((0.3, 0.28, 0.24))


def _receiver() -> Shape:
    sections = [(-40, 14, -28, 4, 6), (-28, 20, -34, 18, 8), (44, 20, -34, 22, 8)]
    shape = beam([*sections, (52, 17, -34, 18, 8)], STEEL)
    shape += slab([(-22, -28), (-22, 8), (42, 11), (42, -28)], 43, WALNUT, bevel=2)
    shape += emblem(21.5, 10, -9, 46, 22) + lens(9, -40).moved(z=-12)
    shape += band(12.5, (-43, -38), BRASS).moved(z=-12)
    keel = [(44, -24), (222, -24), (240, -68), (326, -68), (318, -84), (230, -84), (208, -44)]
    shape += slab([*keel, (88, -44), (84, -32), (44, -32)], 20, BLUED, bevel=2)
    handle = [(-22, 48), (-16, 28), (-20, -46), (-22, -56), (22, -56), (18, -46), (19, 28)]
    shape += transformed(slab([*handle, (25, 48)], 31, WALNUT, bevel=6), FOREGRIP)
    cup = lathe([(23, -52), (25, -44), (17, -36), (17, -10)], 8, [BRASS, BRASS, BLUED])
    return shape + transformed(pistol_grip(), GRIP) + trigger_group() + transformed(cup, SOCKET)


def _coil() -> Shape:
    """Copper windings, with the core glowing between them, and a porcelain insulator ahead."""
    outline, paints = [(20, 50), (33, 54), (33, 62), (24, 64)], [BRASS, BRASS, BRASS]
    for y in (64, 112, 160):
        for turn in range(y, y + 42, 14):
            outline += [(32, turn + 7), (27, turn + 14)]
            paints += [COPPER.shade(0.8), COPPER.shade(0.3)]
        outline += [(33, y + 43), (27, y + 48)]
        paints += [INLAY.shade(0.6), INLAY.shade(0.6)]
    outline += [(31, 210), (31, 218), (10, 226), (10, 284)]
    paints += [BRASS, BRASS, BLUED, STEEL]
    shape = with_edge_wear(hoop(outline, paints))
    insulator = [(10, 282), (22, 292), (12, 298), (22, 308), (17, 312), (17, 330), (5, 342)]
    shape += hoop(insulator, [*[PORCELAIN] * 4, BRASS, BRASS], 6)
    shape += rod([(5, 342), (3, 410), (10, 424), (0, 452)], [COPPER, INLAY, INLAY], 4)
    shape += join(block((-11, y, 14), (11, y + 5, 24), BRASS) for y in (-22, 38))
    return shape + block((-9, -18, 18), (9, 40, 25), BLUED)


def _rotor() -> Shape:
    rim = [(50, -7), (59, -7), (59, 7), (50, 7), (50, -7)]
    spoke = block((-4, -3, 8), (4, 3, 50), COPPER, 0)
    magnet = block((-11, -11, 45), (11, 11, 64), BLUED, 2) + block(
        (-6, -12, 49), (6, 12, 65), INLAY, 1
    )
    arms = join((spoke + magnet).rotated(y=roll + 60) for roll in ELECTRODE_ROLLS)
    return (hoop(rim, BRASS, 12) + arms).moved(*ROTOR)


def _electrode() -> Shape:
    """The upper tine of the fork: a brass blade in a dark sleeve, with a glowing point."""
    back = [(312, 12), (340, 50), (380, 70), (450, 64), (486, 56)]
    shape = slab([*back, (484, 48), (388, 52), (356, 38), (332, 10)], 11, BRASS, bevel=2.5)
    shape += beam([(396, 8.5, 48, 72, 3), (432, 8.5, 47, 69, 3)], BLUED)
    point = [(0, 478, 53), (0, 492, 51), (0, MUZZLE + 16, 42)]
    return shape + tube(point, [5, 11, 0], 4, [INLAY, TURQUOISE])


def _lightning(centre: Vector) -> Shape:
    """A jagged bolt from the central electrode to each tine, shrunk about `centre`."""
    path = [(0, 0, 0), (8, 10, 14), (-9, 16, 24), (7, 28, 34), (-7, 34, 44), (0, 42, 56)]
    bolt = tube(path, [4, 3.2, 3.2, 2.8, 2.4, 1.5], 3, Paint((0.25, 0.95, 0.9), "glow"))
    bolts = join(bolt.rotated(y=roll) for roll in ELECTRODE_ROLLS)
    return bolts.scaled(1 / BOLT_SCALE).moved(*centre)


def _jar() -> Shape:
    """A glowing jar in a cage of brass, with its neck in the socket."""
    outline = [(18, -140), (27, -136), (27, -126), (24, -124), (26, -100), (24, -76), (16, -62)]
    paints = [BRASS, COPPER, BRASS, INLAY.shade(0.75), INLAY.shade(0.4), INLAY.shade(0.18)]
    shape = lathe([*outline, (16, -40), (4, -36), (4, -22)], 8, [*paints, COPPER, BRASS, BRASS])
    rib = tube([(0, 24, -126), (0, 26, -100), (0, 24, -76), (0, 15, -59)], [3] * 4, 3, BLUED)
    return transformed(shape + rib.rotated(z=22.5).radial_array(4), SOCKET)


def arc_weapon() -> Weapon:
    core = Vector((0, 424, 0))
    parts = [
        Bone("rotor", ROTOR, _rotor(), "weapon"),
        *(
            Bone(
                f"electrode_{index}",
                rotation(y=roll) @ ELECTRODE_ROOT,
                _electrode().rotated(y=roll),
                "weapon",
            )
            for index, roll in enumerate(ELECTRODE_ROLLS)
        ),
        Bone("lightning", core, _lightning(core), "weapon"),
        Bone("magazine", SOCKET.translation, _jar(), "weapon"),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, 12, 25), parent="weapon"),
    ]
    left = Arm(glove(HANDLE_GRASP).mirrored().transformed(SUPPORT), (-100, 290, -460))
    right = Arm(glove(TRIGGER_GRASP).transformed(GRIP), (320, 10, -360))
    return Weapon(
        placement((186, 355, -112), (1.5, 0, 5)), _receiver() + _coil(), parts, left, right
    )
