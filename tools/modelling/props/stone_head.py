"""The fallen head of a colossal statue, among its rubble."""

from modelling.parts.masonry import block, finial, inlay, stud, sun_emblem, with_moss, with_soot
from modelling.props.rocks import crag
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, STONE, TURQUOISE, Paint
from modelling.toolkit.primitives import hull, loft, rock
from modelling.toolkit.rig import Model

# Level sections of the right half: z, then (x, y) from the middle of the face round to the ear.
SECTIONS = (
    (-1.5, (0, 0.55), (0.15, 0.55), (0.3, 0.48), (0.45, 0.25), (0.6, -0.1)),
    (-1.25, (0, 0.84), (0.22, 0.82), (0.42, 0.66), (0.65, 0.4), (0.84, 0)),
    (-1.0, (0, 0.76), (0.22, 0.74), (0.44, 0.66), (0.74, 0.44), (0.94, 0.05)),
    (-0.44, (0, 0.8), (0.24, 0.78), (0.34, 0.75), (0.84, 0.58), (1.02, 0.12)),
    (-0.34, (0, 1.1), (0.22, 0.94), (0.32, 0.75), (0.85, 0.59), (1.03, 0.13)),
    (0.0, (0, 0.98), (0.13, 0.88), (0.27, 0.73), (0.88, 0.66), (1.06, 0.18)),
    (0.32, (0, 0.85), (0.1, 0.8), (0.24, 0.54), (0.84, 0.48), (1.05, 0.18)),
    (0.5, (0, 0.88), (0.12, 0.9), (0.36, 0.89), (0.88, 0.68), (1.06, 0.2)),
    (0.85, (0, 0.83), (0.14, 0.83), (0.4, 0.8), (0.85, 0.6), (1.04, 0.2)),
)


def _face() -> Shape:
    rings = [[(x, y, z) for x, y in reversed(points)] for z, *points in SECTIONS]
    half = join(
        Shape(loft(rings[row : row + 2], PALE_STONE.shade(0.85), caps=False).faces[1:])
        for row in range(len(rings) - 1)
    )
    corner, parting = (0.42, 0.69, -0.8), (0, 0.82, -0.77)
    upper = [corner, parting, (0, 0.93, -0.69), (0.14, 0.92, -0.66), (0.14, 0.76, -0.56)]
    lower = [corner, parting, (0, 0.91, -0.86), (0.18, 0.87, -0.87), (0.16, 0.73, -1)]
    half += hull([*upper, (0, 0.76, -0.6)], STONE) + hull([*lower, (0, 0.73, -1)], STONE)
    return half.with_mirror()


def _eye(paint: Paint) -> Shape:
    almond = [(-0.27, -0.03), (-0.08, 0.09), (0.12, 0.09), (0.27, 0), (0.02, -0.08)]
    return inlay(almond, paint).rotated(x=12, z=-6).moved(0.53, 0.655, 0.2)


def _cowl() -> Shape:
    """The headcloth, its diadem, and the stump of the neck."""

    def section(z: float, width: float, front: float, back: float) -> list[tuple[float, ...]]:
        right = [(0.6, back), (1, back * 0.4), (0.97, min(front, 0.3)), (0.5, front)]
        return [(x * width, y, z) for x, y in [*right, *((-x, y) for x, y in reversed(right))]]

    sides = [(-1.62, 0.66, 0.25, -0.6), (-1.15, 1.2, 0.15, -0.9), (0, 1.3, 0.25, -0.9)]
    crown = [(0.72, 1.2, 0.3, -0.9), (0.76, 1.22, 0.95, -0.92), (1.08, 1.22, 0.95, -0.9)]
    crown += [(1.1, 1.1, 0.82, -0.82), (1.55, 0.62, 0.4, -0.5)]
    paints = [DARK_STONE, STONE, STONE, DARK_STONE, DARK_STONE.shade(1.2), STONE, STONE]
    cowl = loft([section(*row) for row in sides + crown], paints)
    for index, length in enumerate((0.85, 0.6, 1.1, 0.7, 1.2, 0.3, 0.55)):
        ray = finial(0.2, length, BRASS.shade(0.7)).scaled(1, 0.5, 1)
        cowl += ray.moved(0, 0.5 - 0.06 * abs(index - 3), 1.2).rotated(y=15 * (index - 3.5))
    sign = sun_emblem(0.68, BRASS.shade(0.7), DARK_STONE).scaled(1, 0.25, 1)
    cowl += sign.rotated(z=180).moved(0, -0.91, -0.15)
    return cowl.mottled(0.1) + stud(0.4, 0.46, 0.1, BRASS).moved(0, 0.955, 0.92)


def stone_head() -> Model:
    eyes = _eye(TURQUOISE.shade(0.25)).mirrored() + _eye(DARK_STONE.shade(0.3))
    head = (_face() + eyes + _cowl()).scaled(1.12, 0.97, 1.12).rotated(y=28).moved(0.8, -0.08, 1.62)
    rubble = block((1.4, 1.8, 0.7), STONE, seed=3).moved(2.28)
    rubble += block((0.9, 1.1, 0.75), STONE, seed=8).rotated(z=14).moved(2.35, -0.2, 0.7)
    rubble += rock((0.5, 0.35, 0.4), STONE, seed=4, corners=9).moved(1.35, 0.6, 0.15)
    rubble += crag((0.45, 0.45, 0.55), DARK_STONE, seed=2, sides=5).moved(-0.53, 0.52)
    rubble += crag((0.5, 0.5, 0.8), STONE, seed=6, sides=5).moved(-0.48, -0.46)
    return Model(
        cull_hidden(head + with_soot(with_moss(rubble, seed=1, fraction=0.3), height=2)),
        occlusion_distance=0.5,
    )


MODELS = {"stone_head": stone_head}
