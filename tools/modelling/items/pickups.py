"""Pickups that take effect when touched, each centred on the origin."""

from modelling.parts.masonry import crystal, finial, inlay, moulding, strip, stud
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, GOLD, RUBY, SOOT, TURQUOISE
from modelling.toolkit.primitives import box, extrude, lathe, loft, polygon, ring, tube
from modelling.toolkit.rig import Model


def _pickup_model(shape: Shape) -> Model:
    return Model(shape, occlusion_distance=0.07, on_ground=False)


def relic() -> Model:
    cap = lathe([(0, 0.2), (0.085, 0.2), (0.06, 0.25), (0.02, 0.27)], 6, BRASS, caps=False)
    cap += finial(0.04, 0.1, BRASS).moved(z=0.25)
    path = [(0, 0.05, -0.23), (0, 0.16, -0.13), (0, 0.19, 0), (0, 0.16, 0.13), (0, 0.05, 0.23)]
    rib = tube(path, [0.016] * 5, 3, BRASS) + stud(0.07, 0.13, 0.04, GOLD).moved(y=0.2)
    cage = cap + cap.rotated(x=180) + rib.radial_array(3) + ring(0.2, 0.02, 0.035, 9, BRASS)
    return _pickup_model(cage + crystal(0.14, 0.52))


def totem() -> Model:
    """An idol with a face on both sides, so that it is never seen from behind."""
    outline = [(0.13, -0.35), (0.13, -0.31), (0.085, -0.28), (0.1, -0.08), (0.07, -0.05)]
    outline += [(0.125, -0.02), (0.135, 0.16), (0.155, 0.165), (0.155, 0.205)]
    dull = BRASS.shade(0.55)
    idol = moulding(outline, [dull, BRASS, BRASS, dull, BRASS, BRASS, dull, GOLD], cut=0.03)
    eye = stud(0.085, 0.06, 0.02, TURQUOISE).moved(0.058, 0.138, 0.1)
    eye += inlay([(0.005, 0.06), (0.104, 0.06), (0.104, 0.145), (0.005, 0.13)], SOOT, 0.136)
    arm = tube([(0.11, 0, -0.09), (0.11, 0.09, -0.19), (0.035, 0.11, -0.21)], [0.028] * 3, 3, GOLD)
    face = (eye + arm).with_mirror() + stud(0.05, 0.11, 0.05, GOLD).moved(0, 0.137, 0.075)
    face += strip(0.13, -0.005, 0.025, SOOT, 0.13)
    face += stud(0.05, 0.07, 0.02, TURQUOISE).moved(0, 0.1, -0.14)
    crown = join(
        finial(0.05, 0.19 - 0.012 * abs(index), GOLD).moved(z=0.16).rotated(y=20 * index)
        for index in range(-2, 3)
    )
    ear = box((0.045, 0.06, 0.13), dull).moved(0.15, 0, 0.06)
    return _pickup_model(idol + face.radial_array(2) + crown + ear.with_mirror())


def health_boost() -> Model:
    right = [(0.12, -0.1), (0.2, 0.01), (0.215, 0.1), (0.17, 0.18), (0.08, 0.19)]
    outline = [(0, -0.21), *right, (0, 0.12), *((-x, z) for x, z in reversed(right))][::-1]

    def layer(scale: float, y: float) -> list[tuple[float, float, float]]:
        return [(x * scale, y, 0.02 + (z - 0.02) * scale) for x, z in outline]

    rim = loft([layer(1.08, 0), layer(1.02, 0.03), layer(0.9, 0.03)], BRASS, caps=False)
    girdle, table = layer(0.9, 0.03), layer(0.52, 0.085)
    gem = Shape()
    for index in range(len(outline)):
        light = 0.75 + 2 * girdle[index][2]
        for corners, tone in (
            ((girdle[index - 1], girdle[index], table[index]), 0.35),
            ((girdle[index - 1], table[index], table[index - 1]), 0.65),
            ((table[index - 1], table[index], (0, 0.105, 0.01)), 1.1 if index % 2 else 0.8),
        ):
            gem += polygon(corners, RUBY.shade(tone * light))
    return _pickup_model((rim + gem).radial_array(2))


def speed_boost() -> Model:
    chevron = [(0, 0.08), (0.1, -0.01), (0.1, -0.08), (0, 0), (-0.1, -0.08), (-0.1, -0.01)]
    glow = [
        (0, 0.062),
        (0.085, -0.016),
        (0.085, -0.05),
        (0, 0.02),
        (-0.085, -0.05),
        (-0.085, -0.016),
    ]
    badge = extrude(chevron, 0.06, BRASS).rotated(z=90) + inlay(
        glow, TURQUOISE, 0.033
    ).radial_array(2)
    badges = join(badge.moved(z=z) for z in (-0.14, -0.03, 0.08))
    wing = Shape()
    for length, lean, z in ((0.25, 30, 0.02), (0.22, 50, -0.04), (0.17, 70, -0.1)):
        feather = [
            (-0.02, 0),
            (0.025, 0),
            (0.04, length * 0.65),
            (0, length),
            (-0.025, length * 0.6),
        ]
        blade = extrude(feather, 0.03, GOLD, bevel=0.01).rotated(z=-90)
        wing += blade.rotated(y=lean).moved(0.085, 0, z)
    return _pickup_model(badges + wing.with_mirror())


def money() -> Model:
    coin = lathe([(0.092, -0.013), (0.092, 0.013)], 8, GOLD.shade(0.8)).rotated(x=90)
    coin += stud(0.085, 0.115, 0.014, GOLD).moved(y=0.013).radial_array(2)
    coins = coin.rotated(x=12, z=25).moved(-0.065, 0.02, -0.05)
    coins += coin.rotated(x=-15, z=-50).moved(0.075, 0, -0.04)
    return _pickup_model(coins + coin.rotated(x=20, z=80).moved(0, -0.01, 0.065))


MODELS = {
    "relic": relic,
    "totem": totem,
    "health_boost": health_boost,
    "speed_boost": speed_boost,
    "money": money,
}
