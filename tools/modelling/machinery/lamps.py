"""The parts of which the game puts a lamp together. The origin of a head or a holder is the light.

What glows is white, and the game gives it the light's colour.
"""

from modelling.parts.masonry import crystal, finial, stud
from modelling.parts.temple_paints import BRONZE, WHITE_GLOW
from modelling.toolkit.palette import BRASS, IRON
from modelling.toolkit.primitives import box, lathe, ring, tube
from modelling.toolkit.rig import Model

STEM_TOP = -0.4  # metres from the light to the foot of a head
HANGER_TOP = 0.8
WALL_DISTANCE = 0.5
SEGMENT = 0.5  # metres of a chain or a pole


def lamp_bowl() -> Model:
    """Slits in its side glow, so that it is seen to be lit from below."""
    outline = [(0, STEM_TOP - 0.06), (0.07, STEM_TOP), (0.22, -0.31), (0.27, -0.24), (0.3, -0.18)]
    paints = [BRASS, BRONZE, BRONZE, WHITE_GLOW.shade(0.5), BRASS, BRASS, WHITE_GLOW]
    bowl = lathe([*outline, (0.35, -0.12), (0.27, -0.13), (0, -0.05)], 8, paints, caps=False)
    rib = tube([(0, 0.2, -0.33), (0, 0.33, -0.16), (0, 0.35, 0.02)], [0.03, 0.035, 0], 3, BRONZE)
    return Model(bowl + rib.radial_array(8), occlusion_distance=0.06, on_ground=False)


def lamp_crystal() -> Model:
    cup = lathe([(0, STEM_TOP - 0.06), (0.07, STEM_TOP), (0.15, -0.26)], 6, [BRASS, BRONZE])
    claw = tube([(0, 0.1, -0.32), (0, 0.3, -0.14), (0, 0.22, 0.14)], [0.03, 0.03, 0], 3, BRONZE)
    cage = claw.radial_array(3) + ring(0.3, 0.04, 0.04, 6, BRASS).moved(z=-0.14)
    gem = crystal(0.18, 0.62, paint=WHITE_GLOW)
    return Model(cup + cage + gem, occlusion_distance=0.06, on_ground=False)


def lamp_hanger() -> Model:
    rod = tube([(0, 0.3, -0.14), (0, 0.03, HANGER_TOP - 0.06)], [0.016, 0.016], 3, IRON)
    cap = lathe([(0.1, HANGER_TOP - 0.12), (0.03, HANGER_TOP)], 6, BRASS)
    return Model(rod.radial_array(3) + cap, occlusion_distance=0.02, on_ground=False)


def lamp_chain() -> Model:
    link = lathe([(0, -0.03), (0.055, SEGMENT / 4), (0, SEGMENT / 2 + 0.03)], 4, IRON, caps=False)
    link = link.rotated(z=45).scaled(1, 0.3, 1)
    return Model(
        link + link.rotated(z=90).moved(z=SEGMENT / 2), occlusion_distance=0.01, on_ground=False
    )


def lamp_bracket() -> Model:
    """The wall is behind it, toward -Y."""
    wall = -WALL_DISTANCE
    plate = box((0.2, 0.3, 0.7), BRONZE).moved(0, wall - 0.11, -0.55)
    plate += stud(0.14, 0.3, 0.05, BRASS).moved(0, wall + 0.04, -0.33)
    arm = tube(
        [(0, wall, -0.5), (0, -0.12, -0.56), (0, 0, STEM_TOP)], [0.035, 0.035, 0.045], 4, BRONZE
    )
    stay = tube([(0, wall, -0.84), (0, -0.3, -0.75), (0, -0.12, -0.56)], [0.025] * 3, 3, IRON)
    drop = finial(0.06, 0.16, BRASS).rotated(x=180).moved(0, wall + 0.02, -0.9)
    return Model(plate + arm + stay + drop, occlusion_distance=0.06, on_ground=False)


def lamp_pole() -> Model:
    outline = [(0.035, 0), (0.035, SEGMENT - 0.1), (0.065, SEGMENT - 0.05), (0.035, SEGMENT)]
    pole = lathe(outline, 5, [BRONZE, BRASS, BRASS], caps=False)
    return Model(pole, occlusion_distance=0.02, on_ground=False)


def lamp_foot() -> Model:
    leg = tube([(0, 0.02, 0.4), (0, 0.2, 0.26), (0, 0.3, 0)], [0.03, 0.035, 0.05], 4, BRONZE)
    knop = lathe([(0, 0.24), (0.08, 0.36), (0.035, 0.46)], 5, BRASS, caps=False)
    return Model(leg.radial_array(3) + knop, occlusion_distance=0.08)


MODELS = {
    model.__name__: model
    for model in (
        lamp_bowl,
        lamp_crystal,
        lamp_hanger,
        lamp_chain,
        lamp_bracket,
        lamp_pole,
        lamp_foot,
    )
}
