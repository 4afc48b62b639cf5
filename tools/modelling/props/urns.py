"""Amphorae, stacked on a plinth."""

from modelling.parts.cloth import TEAL
from modelling.parts.masonry import block, moulding, with_soot
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import DARK_STONE, SOOT, STONE, Paint
from modelling.toolkit.primitives import lathe, tube
from modelling.toolkit.rig import Model

CLAY = Paint((0.17, 0.08, 0.05))
BUFF = Paint((0.26, 0.195, 0.125))


def _amphora(clay: Paint, band: Paint) -> Shape:
    """An amphora one metre high, with its handles along X."""
    outline = [(0.11, 0), (0.29, 0.42), (0.3, 0.58), (0.22, 0.72), (0.08, 0.8), (0.13, 1), (0, 0.9)]
    jar = lathe(outline, 7, [clay, band, clay, clay, clay.shade(0.8), SOOT], caps=False)
    handle = tube([(0.08, 0, 0.92), (0.25, 0, 0.91), (0.22, 0, 0.68)], [0.03] * 3, 3, clay)
    return (jar + handle.with_mirror()).mottled(0.06)


def urns() -> Model:
    plinth = moulding(
        [(0.75, 0), (0.68, 0.24), (0.75, 0.3), (0.75, 0.42)], [DARK_STONE, *[STONE] * 2]
    )
    plinth += block((0.7, 0.7, 0.62), STONE, seed=2, chips=1).moved(-0.33, -0.33, 0.42)
    jars = _amphora(BUFF, TEAL.shade(0.6)).scaled(1.2).rotated(z=20).moved(-0.33, -0.33, 1.04)
    jars += (
        _amphora(CLAY, SOOT.shade(2)).scaled(1.15, 1.15, 1.3).rotated(z=70).moved(0.38, -0.3, 0.42)
    )
    jars += _amphora(CLAY, BUFF).scaled(1.1).rotated(z=-25).moved(-0.38, 0.39, 0.42)
    jars += _amphora(BUFF.shade(0.7), CLAY).scaled(0.9).rotated(x=24, z=-40).moved(0.48, 0.52, 0.4)
    return Model(cull_hidden(with_soot(plinth, height=1) + jars), occlusion_distance=0.3)


MODELS = {"urns": urns}
