"""The decorated patterns: mosaic, frieze, coffers and fresco."""

import numpy as np

from fps.view.materials.canvas import Painting, X, Y, noise, ramp, repeated, squares, within
from fps.view.render.gpu import Array

FRIEZE_BAND = 0.5  # metres: the height of each of the frieze's bands, and the length of its motifs
PLAIN_GROUND = 0.125 * FRIEZE_BAND, 1.17 * FRIEZE_BAND  # a place in the frieze that no motif covers
_TESSERAE = 64  # along a cell
_MEANDER = """
#########
.........
#######.#
#.....#.#
#.###.#.#
#.#...#.#
#.#####.#
#.......#
#########
"""
_MEANDER_KEY = np.array([[cell == "#" for cell in row] for row in _MEANDER.split()[::-1]])


def _rosette(x: Array, y: Array, radius: float, petals: int, repeats: float) -> Array:
    outline = radius * (0.5 + 0.5 * np.abs(np.cos(np.arctan2(y, x) * petals / 2)))
    return within(np.hypot(x, y), outline, repeats)


def mosaic() -> Painting:
    """A sun in a roundel for each cell, in small tesserae."""
    stones = squares(X + 0.006 * noise("cloud"), Y + 0.006 * noise("cloud", 1), _TESSERAE)
    y, x = ((index + 0.5) / _TESSERAE - 0.5 for index in np.divmod(stones.number, _TESSERAE))
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    from_corner = np.hypot(0.5 - np.abs(x), 0.5 - np.abs(y))
    rays = radius < 0.14 + 0.17 * np.abs(repeated(angle / np.pi, 4)) * 2
    halo = np.abs(radius - 0.105) < 0.014
    gold = (rays & ~halo) | (np.abs(radius - 0.37) < 0.016) | (from_corner < 0.07)
    ivory = (radius > 0.42) & (from_corner > 0.16) | (np.abs(from_corner - 0.095) < 0.012)
    grout = within(stones.edge, 0.0009)
    shade = 1 + 0.2 * stones.random() + 0.18 * noise("cloud", 2)
    return Painting(
        metres=2,
        shade=shade * (1 - 0.22 * grout),
        accent=gold * 1.0,
        ivory=np.maximum(0.8 * ivory, 0.12 * (stones.random(2) > 0.3) + 0.15 * grout),
        height=-0.0015 * grout + 0.001 * stones.random(3),
        polish=1 - grout,
    )


def frieze() -> Painting:
    """Bands of a meander and of rosettes, in turn."""
    x, y = repeated(X, 4), repeated(Y, 4)
    cells = len(_MEANDER_KEY)
    row = np.floor((y / 0.72 + 0.5) * cells).astype(np.intp)
    meander = _MEANDER_KEY[row.clip(0, cells - 1), ((x + 0.5) * cells).astype(np.intp)]
    meander = meander & (row >= 0) & (row < cells)
    flower = _rosette(x, y, 0.32, 8, 4) - within(np.abs(np.hypot(x, y) - 0.09), 0.016, 4)
    dart = within(0.5 - np.abs(x) + 0.35 * np.abs(y), 0.09, 4)
    motif = np.where((Y * 4).astype(np.intp) % 2, np.maximum(flower, dart), meander)
    border = 1 - within(np.abs(y), 0.44, 4)
    return Painting(
        metres=4 * FRIEZE_BAND,
        shade=1 + 0.2 * noise("cloud") + 0.1 * noise("grit"),
        accent=motif * (0.92 + 0.3 * noise("fine")).clip(0, 1),
        ivory=np.maximum(border, 0.3 * ramp(noise("fine", 1), 0.1, 0.4)),
        height=0.004 * np.maximum(motif, border),
    )


def coffers() -> Painting:
    """Sunken squares with stepped sides, each with a star on a painted ground."""
    x, y = repeated(X, 2), repeated(Y, 2)
    square = np.maximum(np.abs(x), np.abs(y))
    steps = [ramp(square, edge, edge - 0.025) for edge in (0.41, 0.34, 0.275)]
    depth = steps[0] + steps[1] + steps[2]
    slopes = 4 * sum(step * (1 - step) for step in steps)
    star = within(np.sqrt(np.abs(x)) + np.sqrt(np.abs(y)), 0.44, 4)
    star = np.maximum(star, _rosette(x, y, 0.1, 8, 2))
    beads = within(np.abs(square - 0.36), 0.012, 2) * (repeated(X + Y, 32) > 0)
    shade = 1 - 0.09 * depth - 0.2 * slopes - 0.12 * beads + 0.25 * star + 0.12 * noise("cloud")
    return Painting(
        metres=4,
        shade=shade + 0.25 * steps[2] * ramp(square, 0.26, 0.1) * (1 - star),
        accent=steps[2] * (1 - star),
        height=-0.035 * depth + 0.015 * star,
    )


def fresco() -> Painting:
    """Painted plaster: a panel to each cell, parted by a band with a climbing vine."""
    from_edge = repeated(X + 0.25, 2) / 2  # of a cell
    side = np.abs(from_edge)
    band = within(side, 0.036)
    lines = within(np.abs(side - 0.039), 0.003) + within(np.abs(side - 0.058), 0.0012)
    sway = np.sin(Y * (16 * np.pi))
    stem = within(np.abs(from_edge - 0.012 * sway), 0.0018)
    leaves = within(np.hypot(from_edge + 0.014 * np.sign(sway), repeated(Y, 16) / 26), 0.0095)
    flowers = _rosette(repeated(X, 2) / 2, repeated(Y, 4) / 4, 0.028, 6, 1)
    flaked = ramp(noise("cloud", 1) + 0.35 * noise("fine"), 0.34, 0.38)
    painted = np.clip(lines + stem + leaves + 0.7 * flowers, 0, 1)
    ground = 1 - 0.45 * band * (1 - painted) * (1 - flaked)
    return Painting(
        metres=4,
        shade=ground * (1 + 0.22 * noise("cloud") + 0.12 * noise("fine", 1)),
        accent=0.85 * painted,
        ivory=np.maximum(0.55 * flaked, 0.12 * ramp(noise("cloud", 3), 0, 0.4)),
        height=0.012 * noise("cloud", 2) - 0.002 * flaked,
        polish=1 - flaked,
    )
