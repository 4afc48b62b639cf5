"""What stands about the mine: an ore cart, obsidian, pit props, kegs and an agave."""

import random

from modelling.parts.masonry import slab
from modelling.parts.struts import PINE, TARRED, strut
from modelling.props.mine_timbers import ENGINE_GREEN, SIGNAL_YELLOW, VOLCANIC_GLASS
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import IRON, SOOT, STEEL, Paint
from modelling.toolkit.primitives import box, lathe, rock, tube
from modelling.toolkit.rig import Model

_SHEEN = Paint((0.085, 0.035, 0.24), "glow")
_SAWN = Paint((0.55, 0.4, 0.2))
_LEAF = Paint((0.1, 0.22, 0.12))


def _shards(count: int, spread: float, height: float, seed: int) -> Shape:
    """Blades of obsidian that lean outward. One facet of each catches the light."""
    rng, shape = random.Random(seed), Shape()
    for index in range(count):
        out = index / count
        tall = height * (1 - 0.65 * out) * rng.uniform(0.85, 1)
        girth = spread * rng.uniform(0.4, 0.55) * (1 - 0.3 * out)
        outline = [(girth, -0.1), (girth * 0.9, tall * 0.6), (0, tall)]
        blade = lathe(outline, 4, VOLCANIC_GLASS, caps=False).mottled(0.5, seed + index)
        facet = blade.faces[-1 - index % 4]
        blade = blade.painted(_SHEEN, facet.__eq__).rotated(z=rng.uniform(0, 90))
        shape += blade.rotated(x=-16 * out).moved(y=spread * 0.65 * out**0.5).rotated(z=137 * index)
    return shape


def ore_cart() -> Model:
    outline = [(0.22, 0.42), (0.04, 1.02), (0, 1.02), (0, 1.14), (0.08, 1.14), (0.1, 0.98)]
    tub = slab(1.3, 1.8, outline, [ENGINE_GREEN, IRON, SIGNAL_YELLOW, STEEL, SOOT])
    wheel = lathe([(0.29, -0.05), (0.24, 0.05), (0.08, 0.03), (0, 0.1)], 8, [IRON, STEEL, IRON])
    wheels = join(wheel.rotated(y=90).moved(0.55, y, 0.28) for y in (0.5, -0.5))
    ribs = join(strut((0.44, y, 0.42), (0.62, y, 1.02), 0.07, IRON) for y in (0.3, -0.3))
    chassis = box((0.8, 1.88, 0.16), TARRED).moved(z=0.36)
    load = join(
        _shards(3, 0.5, 0.6, seed).moved(0, y, 0.98) for seed, y in enumerate((0.35, -0.35))
    )
    shape = (tub + (wheels + ribs).with_mirror() + chassis).mottled(0.08) + load
    return Model(shape, occlusion_distance=0.25)


def obsidian_seam() -> Model:
    bed = rock((0.85, 0.85, 0.35), VOLCANIC_GLASS, seed=4, corners=10).moved(z=0.1)
    return Model(bed + _shards(9, 0.72, 3.0, seed=7), occlusion_distance=0.3)


def log_stack() -> Model:
    rng, logs = random.Random(3), Shape()
    for row, count in enumerate((4, 3, 2)):
        for index in range(count):
            log = lathe([(0.215, -1.7), (0.2, 1.7)], 6, PINE.shade(rng.uniform(0.5, 0.9)))
            log = log.painted(_SAWN, lambda face: abs(face.normal.z) > 0.9).rotated(y=90)
            across = (index - (count - 1) / 2) * 0.41
            logs += log.moved(1 + rng.uniform(-0.15, 0.15), across, 0.2 + 0.34 * row)
    stakes = join(
        strut((x, y, 0), (x, y, 1.2), 0.1, TARRED) for x in (-0.1, 2.1) for y in (0.86, -0.86)
    )
    return Model(logs + stakes, occlusion_distance=0.25)


def kegs() -> Model:
    outline = [(0.33, 0), (0.39, 0.2), (0.41, 0.27), (0.41, 0.6), (0.39, 0.67), (0.33, 0.86)]
    keg = lathe(outline, 7, [PINE, IRON, ENGINE_GREEN, IRON, PINE])
    places = ((-0.42, -0.3, 0), (0.42, -0.3, 0), (0, 0.42, 0), (0, -0.06, 0.86))
    stack = join(keg.rotated(z=40 * index).moved(*at) for index, at in enumerate(places))
    return Model(cull_hidden(stack).mottled(0.12), occlusion_distance=0.25)


def agave() -> Model:
    leaves = Shape()
    for index in range(15):
        out, tall = 0.2 + 0.042 * index, 1.6 - 0.08 * index
        path = [(0, 0.05, 0), (0, out * 0.6, tall * 0.5), (0, out, tall)]
        leaf = tube(path, [0.1, 0.13, 0], 3, [_LEAF.shade(0.7), _LEAF]).scaled(1.7, 1, 1)
        leaves += leaf.rotated(z=137.5 * index)
    stalk = tube([(0, 0, 0.5), (0.06, 0, 2.4), (0.2, 0, 3.9)], [0.07, 0.05, 0.02], 3, _LEAF)
    bloom = lathe([(0, -0.12), (0.24, 0.04), (0, 0.14)], 4, SIGNAL_YELLOW)
    blooms = join(
        bloom.moved(0.1 + 0.025 * index + 0.16 * (-1) ** index, 0, 2.9 + 0.26 * index)
        for index in range(5)
    )
    return Model((leaves + stalk + blooms).mottled(0.18), occlusion_distance=0.25)


MODELS = {
    "ore_cart": ore_cart,
    "obsidian_seam": obsidian_seam,
    "log_stack": log_stack,
    "kegs": kegs,
    "agave": agave,
}
