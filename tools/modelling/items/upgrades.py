"""What the trader sells for good, each centred on the origin and modelled to be seen from +X."""

import math

from modelling.items.inventory import cartridge, model_builder, shade_glow
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, GOLD, IRON, LEATHER, STEEL, TURQUOISE
from modelling.toolkit.primitives import box, extrude, lathe, ring, tube
from modelling.weapons.gun_parts import marking


def _bandolier() -> Shape:
    """A belt of rounds, closed in a ring and tilted toward the viewer."""
    belt = lathe(
        [(0.17, -0.04), (0.19, -0.04), (0.19, 0.04), (0.17, 0.04), (0.17, -0.04)],
        14,
        LEATHER,
        caps=False,
    )
    rounds = join(
        cartridge(0.026, 0.19).moved(0.205, 0, -0.085).rotated(z=angle)
        for angle in (-130, -104, -78, -52, -26, 26, 52, 78, 104, 130)
    )
    buckle = box((0.024, 0.1, 0.11), GOLD, bevel=0.008) + box((0.03, 0.055, 0.06), IRON)
    return (belt + rounds + buckle.moved(x=0.195)).rotated(y=22).rotated(x=18)


def _wind_charm() -> Shape:
    """A glowing stone between two brass wings."""
    stone = shade_glow(lathe([(0, -0.13), (0.065, 0), (0, 0.11)], 6, TURQUOISE, caps=False))
    feather = [(0, -0.02), (0.12, -0.035), (0.19, 0.01), (0.11, 0.025), (0, 0.02)]
    wing = join(
        extrude(feather, 0.02 + 0.004 * index, GOLD if index % 2 else BRASS, bevel=0.004)
        .scaled(1, 0.7 + 0.13 * index, 1)
        .rotated(x=-25 + 25 * index)
        for index in range(4)
    ).moved(y=0.05)
    loop = [
        (0, 0.04 * math.sin(turn * math.tau / 8), 0.15 - 0.04 * math.cos(turn * math.tau / 8))
        for turn in range(9)
    ]
    setting = ring(0.07, 0.014, 0.03, 6, GOLD).moved(z=-0.015) + tube(loop, [0.01] * 9, 4, BRASS)
    return (stone + wing + wing.rotated(z=180) + setting).moved(z=-0.03)


def _shield_plate() -> Shape:
    outline = [(0, -0.22), (0.13, -0.11), (0.17, 0.03), (0.17, 0.16), (0, 0.21)]
    outline += [(-y, z) for y, z in reversed(outline[1:-1])]

    def inset(share: float) -> list[tuple[float, float]]:
        return [(y * share, z * share) for y, z in outline]

    plate = extrude(outline, 0.04, BRASS, bevel=0.01) + extrude(
        inset(0.82), 0.06, STEEL, bevel=0.01
    )
    flame = [(0, -0.1), (0.06, -0.02), (0.025, 0.05), (0, 0.12), (-0.025, 0.05), (-0.06, -0.02)]
    rivets = join(box((0.056, 0.018, 0.018), GOLD).moved(0, y, z) for y, z in inset(0.9))
    return plate + rivets + marking(flame, 0.032, TURQUOISE)


def _weapon_kit() -> Shape:
    """A cog, with a spanner across it."""
    cog = ring(0.11, 0.06, 0.05, 12, BRASS).moved(z=-0.025)
    cog += join(
        box((0.06, 0.055, 0.05), GOLD, bevel=0.008).moved(x=0.155).rotated(z=angle)
        for angle in range(0, 360, 45)
    )
    hub = shade_glow(lathe([(0, -0.03), (0.085, 0), (0, 0.03)], 8, TURQUOISE, caps=False))
    jaw = extrude(
        [
            (0.018, 0.1),
            (0.062, 0.15),
            (0.056, 0.24),
            (0.028, 0.24),
            (0.026, 0.17),
            (0, 0.15),
            (0, 0.1),
        ],
        0.024,
        STEEL,
    )
    spanner = box((0.022, 0.04, 0.34), STEEL, bevel=0.006).moved(z=-0.05) + jaw + jaw.rotated(z=180)
    spanner += box((0.032, 0.05, 0.12), LEATHER, bevel=0.008).moved(z=-0.16)
    return (cog + hub).rotated(y=90) + spanner.rotated(x=-40).moved(x=0.045)


MODELS = {
    "bandolier": model_builder(_bandolier),
    "wind_charm": model_builder(_wind_charm),
    "shield_plate": model_builder(_shield_plate),
    "weapon_kit": model_builder(_weapon_kit),
}
