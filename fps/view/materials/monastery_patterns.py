"""The patterns of a mountain monastery: its windows, painted bands, rafters and courts."""

import numpy as np

from fps.view.materials.canvas import (
    Painting,
    X,
    Y,
    cobbles,
    courses,
    noise,
    ramp,
    repeated,
    squares,
    within,
)
from fps.view.materials.ornament_patterns import FRIEZE_BAND


def casements() -> Painting:
    """Streaked plaster, with a latticed window in a tapering surround, under a pleated valance."""
    x, y = np.abs(repeated(X, 1)), repeated(Y + 0.6, 1)
    surround = within(x, 0.135 - 0.1 * y) * within(np.abs(y), 0.2)
    pane = within(x, 0.075) * within(np.abs(y), 0.155)
    bars = np.maximum(*(within(np.abs(repeated(axis, 20)), 0.13, 20) for axis in (X, Y))) * pane
    lintel = within(x, 0.17) * within(np.abs(y - 0.235), 0.018)
    pleats = np.abs(repeated(X, 36))
    valance = within(x, 0.155) * within(np.abs(y - 0.19), 0.03 - 0.012 * pleats)
    dark = surround * (1 - bars) * (1 - valance)
    streaks = noise("grain").T
    return Painting(
        metres=4,
        shade=(1 + 0.2 * streaks + 0.12 * noise("cloud")) * (1 - 0.72 * dark - 0.15 * dark * pane),
        accent=np.clip(bars + lintel + 0.6 * dark, 0, 1),
        ivory=np.maximum(valance * (0.7 + 0.6 * pleats), 0.3 * ramp(streaks, 0, 0.3) * (1 - dark)),
        height=0.01 * noise("cloud", 1) - 0.02 * pane * (1 - bars) + 0.02 * lintel,
    )


def roundels() -> Painting:
    """Bands of white discs and of gilded clouds, in turn. It is laid out as the frieze is."""
    x, y = repeated(X, 4), repeated(Y, 4)
    is_clouds = (Y * 4).astype(np.intp) % 2
    radius = np.hypot(x, y)
    curl = within(np.abs(repeated(radius * 5.5 + np.arctan2(y, x) / np.pi / 2, 1)), 0.2, 22)
    clouds = curl * within(radius, 0.33, 4) * is_clouds
    border = 1 - within(np.abs(y), 0.42, 4)
    return Painting(
        metres=4 * FRIEZE_BAND,
        shade=1 + 0.25 * noise("grit") + 0.15 * noise("cloud"),
        accent=np.maximum(clouds, border),
        ivory=within(radius, 0.24, 4) * (1 - is_clouds),
        height=0.004 * np.maximum(clouds, border),
    )


def rafters() -> Painting:
    """Round poles with gilded collars, under painted boards."""
    across = np.abs(repeated(X, 4))
    pole = within(across, 0.24, 4)
    curve = np.sqrt(np.clip(1 - (across / 0.24) ** 2, 0, 1))
    boards = courses([1] * 10, 1)
    between = (0.6 + 0.4 * ramp(across, 0.24, 0.42)) * (1 - 0.4 * within(boards.edge, 0.003))
    return Painting(
        metres=2,
        shade=pole * (0.6 + 0.5 * curve) + (1 - pole) * between + 0.15 * noise("grain").T,
        accent=1 - pole,
        ivory=0.7 * pole * within(np.abs(repeated(Y, 1)), 0.012),
        height=0.03 * curve,
    )


def raked() -> Painting:
    """Gravel raked into waves, and into rings round one spot."""
    radius = np.hypot(repeated(X, 1), repeated(Y, 1))
    across = np.where(radius < 0.27, radius, Y + 0.018 * np.sin(X * (4 * np.pi)))
    ridges = np.abs(repeated(across, 26)) * 2
    return Painting(
        metres=8,
        shade=0.86 + 0.2 * ridges + 0.3 * noise("grit"),
        accent=0.7 * ramp(0.5 * noise("cloud") - ridges, -0.55, 0.1),
        height=0.022 * ridges + 0.003 * noise("grit"),
    )


def pebbles() -> Painting:
    """River pebbles, with pale ones set in rings that overlap."""
    stones = cobbles(30, 0.3)
    texels = np.bincount(stones.number.ravel()).clip(1)
    radii = np.hypot(repeated(X, 1), repeated(Y, 1))
    from_corner = np.hypot(repeated(X + 0.5, 1), repeated(Y + 0.5, 1))
    figure = (np.minimum(np.abs(radii - 0.48), np.abs(from_corner - 0.48)) < 0.024) | (radii < 0.1)
    is_pale = (np.bincount(stones.number.ravel(), figure.ravel()) / texels > 0.4)[stones.number]
    dome = ramp(stones.edge, 0, 0.009)
    return Painting(
        metres=4,
        shade=(1 + 0.22 * stones.random()) * (0.7 + 0.35 * dome),
        accent=is_pale * dome,
        height=0.008 * dome,
        polish=dome,
    )


def lattice() -> Painting:
    """A grille of crossed bars in a frame, with a stud at each crossing."""
    holes = squares(X + Y, X - Y, 4)
    frame = within(squares(X, Y, 1).edge, 0.04)
    bars = np.maximum(within(holes.edge, 0.026), frame)
    studs = ramp(np.hypot(repeated(X + Y + 0.125, 4), repeated(X - Y + 0.125, 4)), 0.2, 0.1)
    return Painting(
        metres=2,
        shade=0.9 + 0.3 * studs + 0.2 * noise("cloud"),
        accent=1 - np.maximum(bars, studs > 0),
        height=0.012 * bars + 0.008 * studs,
        polish=bars,
    )
