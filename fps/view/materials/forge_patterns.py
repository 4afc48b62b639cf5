"""The patterns of the fort and the forge: stone under snow, shutters, pipes and cogs."""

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
from fps.view.render.gpu import Array


def rimed() -> Painting:
    """Rough blocks, with snow on the upper edge of each and frost blown across them."""
    rows = 6
    stones = courses([1] * rows, 3, irregular=0.22)
    joint, face = within(stones.edge, 0.003), stones.cut_from(noise("cloud"))
    below_top = 0.5 - repeated(Y, rows)
    icicles = ramp(noise("grain").T, 0.08, 0.35) * ramp(noise("broad", 1), -0.1, 0.2)
    depth = 0.07 + 0.4 * noise("cloud", 1) + 0.15 * stones.random(2) + 0.45 * icicles
    ledge = within(below_top, depth, 3 * rows)
    frost = 0.28 * ramp(noise("broad", 2) + 0.7 * noise("fine"), 0, 0.5)
    stone = (1 + 0.3 * stones.random() + 0.35 * face + 0.2 * noise("grit")) * (1 - 0.55 * joint)
    return Painting(
        metres=4,
        shade=stone + (1 - stone) * ledge,
        accent=np.maximum(ledge, frost),
        height=0.03 * ramp(stones.edge, 0, 0.015) + 0.04 * face + 0.012 * ledge,
        polish=1 - ledge,
    )


def drifted() -> Painting:
    """Setts, with snow in their joints and drifting over them."""
    stones = cobbles(9, 0.3)
    depth = noise("broad") + 0.4 * noise("cloud", 1) + 0.15 * noise("fine") - 9 * stones.edge
    snow = ramp(depth, -0.17, -0.04)
    stone = 1 + 0.4 * stones.random() + 0.3 * noise("fine", 1)
    return Painting(
        metres=4,
        shade=stone + (0.96 + 0.12 * noise("cloud", 2) - stone) * snow,
        accent=np.maximum(snow, 0.16),
        height=0.02 * snow + 0.03 * snow * noise("cloud", 1),
        polish=1 - snow,
    )


def slats() -> Painting:
    """A shutter's slats, strapped and riveted, with a painted chevron between the straps."""
    across, up = np.abs(repeated(X, 1)), repeated(Y, 8)
    strap, gap = 1 - within(across, 0.44), within(0.5 - np.abs(up), 0.07, 8)
    rivets = ramp(np.hypot(0.5 - across, up / 8), 0.025, 0.012)
    chevron = within(np.abs(repeated(Y + 0.7 * across, 1)), 0.14) * (1 - strap)
    slat = (1 - 0.35 * up) * (1 - 0.7 * gap)
    return Painting(
        metres=2,
        shade=slat + (0.7 + 0.7 * rivets - slat) * strap + 0.2 * noise("cloud"),
        accent=chevron * ramp(noise("fine") + noise("cloud", 1), 0.4, 0.25),
        height=(-0.02 * up - 0.01 * gap) * (1 - strap) + 0.02 * strap + 0.012 * rivets,
    )


def pipes() -> Painting:
    """Upright pipes of two widths, with collars of the accent's metal."""
    widths = np.array([3, 1, 1, 2, 1, 3, 2, 1, 2]) / 16
    ends = np.cumsum(widths)
    pipe = ends.searchsorted(X)
    across = (X - ends[pipe]) / widths[pipe] * 2 + 1
    roundness = np.sqrt(np.clip(1 - (across / 0.9) ** 2, 0, 1))
    from_joint = np.abs(repeated(Y + pipe * 0.19, 2)) / 2
    collar = within(from_joint, 0.018) * (1 - 0.6 * within(from_joint, 0.002))
    glint = ramp(np.abs(across + 0.35), 0.3, 0)
    return Painting(
        metres=4,
        shade=(0.22 + 0.8 * roundness + 0.25 * glint) * (1 + 0.3 * noise("grain").T),
        accent=np.maximum(np.maximum(collar, pipe % 4 == 1), 0.5 * ramp(noise("cloud"), 0.1, 0.4)),
        height=1.2 * widths[pipe] * roundness + 0.012 * collar,
    )


def tread() -> Painting:
    """Floor plates with a raised tread, edged in the accent's metal."""
    plates = squares(X, Y, 1)
    x, y = repeated(X, 10), repeated(Y, 10)
    lean = np.where((np.floor(X * 10) + np.floor(Y * 10)) % 2, 1, -1)
    edging = within(plates.edge, 0.035)
    lugs = ramp(np.hypot((x + lean * y) / 3.2, x - lean * y), 0.2, 0.12) * (1 - edging)
    seam = within(plates.edge, 0.004) + within(np.abs(plates.edge - 0.037), 0.003)
    return Painting(
        metres=2,
        shade=(0.92 + 0.35 * lugs + 0.3 * noise("cloud") + 0.12 * noise("fine")) * (1 - 0.5 * seam),
        accent=np.maximum(edging, 0.25 * lugs),
        height=0.005 * lugs + 0.004 * edging - 0.004 * seam,
    )


def _cog(x: Array, y: Array, radius: float, teeth: int, spokes: int) -> Array:
    out, angle = np.hypot(x, y), np.arctan2(y, x)
    outline = radius - 0.035 * ramp(np.cos(teeth * angle), 0.35, -0.35)
    rim = within(out, outline) * (1 - within(out, radius - 0.075))
    spoke = within(out * np.abs(np.sin(angle * spokes / 2)) / spokes, 0.006) * (out < radius - 0.05)
    solid = np.maximum(np.maximum(rim, spoke), within(out, radius * 0.22))
    return np.asarray(solid * (1 - within(out, radius * 0.09)))


def cogs() -> Painting:
    """Meshed cogs of the accent's metal, inlaid in a dark floor."""
    large = _cog(X - 0.5, Y - 0.5, 0.46, 24, 6)
    small = _cog(repeated(X + 0.5, 1), repeated(Y + 0.5, 1), 0.27, 14, 4)
    inlay = np.maximum(large, 0.6 * small)
    return Painting(
        metres=4,
        shade=1 + 0.3 * noise("cloud") + 0.15 * noise("fine") - 1.2 * large * (1 - large),
        accent=inlay * (0.9 + 0.4 * noise("cloud", 1)).clip(0, 1),
        height=0.005 * np.maximum(large, small),
    )
