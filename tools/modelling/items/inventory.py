"""Inventory items, each centred on the origin and modelled to be seen from +X."""

from collections.abc import Callable

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import (
    BRASS,
    GOLD,
    IRON,
    LEATHER,
    RUBY,
    SOOT,
    STEEL,
    TURQUOISE,
    Paint,
)
from modelling.toolkit.primitives import Outline, box, extrude, lathe, tube
from modelling.toolkit.rig import Model
from modelling.weapons.gun_parts import marking, rod, stripe

CORK = Paint((0.3, 0.17, 0.07))
GLASS = Paint((0.42, 0.46, 0.5), "metal")
OLIVE = Paint((0.09, 0.12, 0.04))
COPPER = Paint((0.6, 0.2, 0.07), "metal")


def shade_glow(shape: Shape) -> Shape:
    """Bake directional shading into the glowing faces, which the game draws unlit."""
    sun = Vector((0.45, -0.45, 0.77))
    return join(
        Shape((face,)).painted(face.paint.shade(0.2 + 0.8 * (0.5 + face.normal.dot(sun) / 2) ** 2))
        if face.paint.finish == "glow"
        else Shape((face,))
        for face in shape.faces
    )


def _health_potion() -> Shape:
    bulb = [(0.07, -0.19), (0.13, -0.145), (0.158, -0.07), (0.15, 0), (0.11, 0.06), (0.045, 0.095)]
    shape = shade_glow(lathe(bulb, 10, RUBY, caps=False))
    foot = [(0, -0.205), (0.09, -0.205), (0.09, -0.19), (0.075, -0.18)]
    neck = [
        (0.068, 0.08),
        (0.042, 0.11),
        (0.04, 0.15),
        (0.06, 0.155),
        (0.06, 0.175),
        (0.036, 0.175),
    ]
    paints = [BRASS, GLASS, BRASS, GOLD, BRASS, CORK, CORK]
    shape += lathe(foot, 10, BRASS, caps=False)
    shape += lathe([*neck, (0.044, 0.215), (0, 0.215)], 8, paints, caps=False)
    path = [(0, 0.04, 0.14), (0, 0.11, 0.15), (0, 0.145, 0.1), (0, 0.125, 0.03)]
    cross = box((0.324, 0.12, 0.04), GOLD) + box((0.326, 0.04, 0.12), GOLD)
    return shape + tube(path, [0.013] * 4, 4, BRASS) + cross.moved(z=-0.045)


def _shield_potion() -> Shape:
    """A flask with a broad base, so that it is not mistaken for a relic's crystal."""
    body = [(0.15, -0.19), (0.19, -0.14), (0.05, 0.09)]
    shape = shade_glow(lathe(body, 6, TURQUOISE.shade(0.7), caps=False))
    shape += lathe([(0, -0.215), (0.15, -0.215), (0.168, -0.18), (0, -0.18)], 6, BRASS, caps=False)
    neck = [
        (0.072, 0.065),
        (0.042, 0.105),
        (0.04, 0.14),
        (0.064, 0.145),
        (0.064, 0.165),
        (0, 0.165),
    ]
    shape += lathe(neck, 6, [BRASS, GLASS, BRASS, GOLD, BRASS], caps=False)
    shape += shade_glow(lathe([(0.025, 0.165), (0.048, 0.19), (0, 0.23)], 4, TURQUOISE, caps=False))
    shield = [
        (0, -0.075),
        (0.048, -0.025),
        (0.052, 0.05),
        (0, 0.066),
        (-0.052, 0.05),
        (-0.048, -0.025),
    ]
    badge = extrude(shield, 0.016, GOLD)
    badge += marking([(y * 0.68, z * 0.68) for y, z in shield], 0.009, IRON)
    return shape.rotated(z=90) + badge.rotated(y=-28).moved(0.124, 0, -0.06).with_mirror()


def cartridge(radius: float, length: float) -> Shape:
    """A round that stands on the origin."""
    outline = [(1, 0), (1, 0.62), (0.72, 0.7), (0.6, 0.86), (0, 1)]
    sized = [(width * radius, height * length) for width, height in outline]
    return lathe(sized, 6, [GOLD, BRASS, COPPER, COPPER], caps=False)


def _ammo_pack() -> Shape:
    shape = box((0.2, 0.38, 0.16), OLIVE, bevel=0.012).moved(z=-0.09)
    shape += box((0.212, 0.392, 0.025), IRON).moved(z=-0.015)
    shape += join(box((0.208, 0.03, 0.15), BRASS).moved(0, y, -0.098) for y in (-0.14, 0.14))
    for y in (-0.055, 0, 0.055):
        stencil = [(-0.015, -0.145), (0.015, -0.145), (0.015, -0.085), (0, -0.05), (-0.015, -0.085)]
        shape += marking(stencil, 0.101, GOLD).moved(y=y)
    lid = box((0.02, 0.38, 0.17), OLIVE.shade(0.6)).moved(z=0.085).rotated(y=-24).moved(x=-0.1)
    rounds = join(
        cartridge(0.036, length).moved(x, y, -0.01)
        for x, length in ((0.045, 0.18), (-0.04, 0.21))
        for y in (-0.132, -0.044, 0.044, 0.132)
    )
    return (shape + lid + rounds).moved(0.03, 0, -0.015)


def _magazine_kit() -> Shape:
    spine = [(-0.045, 0.16), (-0.045, 0.07), (-0.03, -0.02), (0.005, -0.1), (0.06, -0.175)]
    slants = (0, 0.08, 0.28, 0.52, 0.65)

    def strip(back: float, front: float, start: int = 0) -> Outline:
        rows = list(zip(spine, slants, strict=True))[start:]
        edges = [
            [tuple(Vector(p) + Vector((1, slant)).normalized() * offset) for p, slant in rows]
            for offset in (back, front)
        ]
        return edges[0] + edges[1][::-1]

    shape = extrude(strip(-0.066, 0.066), 0.06, STEEL, bevel=0.008)
    shape += marking(strip(-0.034, 0.034, 1), 0.031, SOOT)
    shape += marking(strip(-0.022, 0.022, 1), 0.032, GOLD)
    shape += box((0.076, 0.165, 0.04), BRASS, bevel=0.008).rotated(x=33).moved(0, 0.064, -0.181)
    shape += box((0.072, 0.146, 0.04), BRASS, bevel=0.006).moved(0, -0.045, 0.095)
    shape += stripe((-0.08, -0.01), (0.088, 0.102), 0.037, TURQUOISE)
    top = cartridge(0.03, 0.18) + lathe([(0, 0), (0.03, 0)], 6, BRASS, caps=False)
    return shape + top.rotated(x=-82).moved(0, -0.11, 0.175)


def _sight_kit() -> Shape:
    outline = [(0.05, -0.2), (0.052, -0.165), (0.05, -0.13), (0.034, -0.1), (0.034, 0.06)]
    outline += [(0.072, 0.12), (0.074, 0.145), (0.074, 0.16), (0.08, 0.185)]
    paints = [LEATHER, BRASS, BRASS, BRASS, GOLD, BRASS, TURQUOISE, BRASS]
    shape = rod(outline, paints)
    # The lenses bulge, so that they show from the side.
    shape += shade_glow(rod([(0.068, 0.185), (0.045, 0.212), (0, 0.225)], TURQUOISE))
    shape += shade_glow(rod([(0, -0.215), (0.038, -0.2)], TURQUOISE))
    dial = lathe([(0.018, 0.03), (0.018, 0.055), (0.03, 0.055), (0.028, 0.08)], 6, GOLD)
    shape += dial.moved(y=-0.02)
    shape += join(box((0.076, 0.026, 0.125), IRON).moved(0, y, -0.024) for y in (-0.078, 0.038))
    shape += box((0.07, 0.2, 0.03), STEEL, bevel=0.007).moved(0, -0.02, -0.095)
    return shape.moved(z=0.015).scaled(1.25, 0.95, 1.25)


def model_builder(shape: Callable[[], Shape]) -> Callable[[], Model]:
    return lambda: Model(shape(), occlusion_distance=0.05, on_ground=False)


MODELS = {
    "health_potion": model_builder(_health_potion),
    "shield_potion": model_builder(_shield_potion),
    "ammo_pack": model_builder(_ammo_pack),
    "magazine_kit": model_builder(_magazine_kit),
    "sight_kit": model_builder(_sight_kit),
}
