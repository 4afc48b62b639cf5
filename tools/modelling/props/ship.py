"""A ship under sail, which is seen from far away at the end of the story."""

from modelling.parts.cloth import TEAL
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import WOOD, Paint
from modelling.toolkit.primitives import loft, polygon, symmetric_hull, tube
from modelling.toolkit.rig import Model

SUNLIT_CANVAS = Paint((0.42, 0.36, 0.28), "glow")  # the dawn shines through it


def _mast(height: float, width: float) -> Shape:
    """A mast with a pennant, and a square sail that bellies toward the bow."""
    mast = tube([(0, 0, 1), (0, 0, height + 2)], [0.2, 0.1], 3, WOOD)
    rows = (3.0, 1.0, 0.5), (height * 0.6, 0.95, 1.7), (height, 0.62, 0.2)
    rings = [
        [(x * share * width / 2, belly * (1 - 0.6 * x * x), z) for x in (-1, -0.4, 0.4, 1)]
        for z, share, belly in rows
    ]
    sail = loft(rings, SUNLIT_CANVAS, caps=False).mottled(0.25)
    pennant = polygon([(0, 0, height + 2), (0, 0, height + 1.1), (2.4, 1, height + 1.4)], TEAL)
    return mast + sail + pennant.two_sided()


def ship() -> Model:
    outline = [
        (0, 9, 2.6),
        (0, 6, -0.5),
        (2.3, 2, 1.6),
        (1.2, 0, -0.5),
        (1.8, -7, 2.6),
        (0.8, -6, -0.5),
    ]
    jib = polygon([(0, 11, 3.2), (0, 5, 3), (0, 3.8, 11)], SUNLIT_CANVAS.shade(1.2))
    masts = _mast(14, 9).rotated(z=30).moved(y=-2.5) + _mast(10.5, 7).rotated(z=30).moved(y=3.2)
    return Model(symmetric_hull(outline, WOOD) + masts + jib.two_sided(), on_ground=False)


MODELS = {"ship": ship}
