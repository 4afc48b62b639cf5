"""The patterns of cut and laid stone, brick and plaster."""

import numpy as np

from fps.view.materials.canvas import (
    TEXEL,
    Painting,
    Stones,
    X,
    Y,
    cobbles,
    courses,
    noise,
    ramp,
    repeated,
    squares,
    veins,
    within,
)


def ashlar() -> Painting:
    """Dressed blocks with chipped edges."""
    stones = courses([1] * 8, 4, irregular=0.2)
    edge = stones.edge - 0.012 * ramp(noise("fine", 1), 0.05, 0.5)
    joint, face = within(edge, 0.0018), stones.cut_from(noise("cloud"))
    return Painting(
        metres=4,
        shade=(1 + 0.16 * stones.random() + 0.2 * face + 0.16 * noise("grit")) * (1 - 0.2 * joint),
        accent=np.maximum(joint, 0.55 * ramp(noise("cloud", 2) + 0.3 * stones.random(2), 0, 0.5)),
        height=0.014 * ramp(edge, 0, 0.008) + 0.03 * face + 0.004 * noise("grit"),
        polish=1 - joint,
    )


def marble() -> Painting:
    """Walling in tall and short courses, each block with a sunken margin."""
    stones = courses([2, 1] * 4, 3)
    joint, boss = within(stones.edge, 0.0012), ramp(stones.edge, 0.009, 0.013)
    streaks = ramp(noise("grain").T + 0.5 * noise("broad"), 0, 0.5)
    shade = 0.97 + 0.085 * stones.random() + 0.06 * noise("fine") + 0.03 * boss - 0.06 * streaks
    return Painting(
        metres=4,
        shade=shade * (1 - 0.3 * joint),
        accent=np.maximum(joint, stones.cut_from(veins()) * (0.7 + 0.7 * stones.random(2))),
        height=0.006 * boss - 0.008 * joint + 0.005 * noise("fine"),
        polish=1 - joint,
    )


def veined() -> Painting:
    """One piece of marble, with no joints."""
    shade = 1 + 0.14 * noise("cloud", 2) + 0.07 * noise("fine") + 0.04 * noise("grit")
    return Painting(metres=3, shade=shade, accent=0.8 * veins(), height=0.002 * noise("fine"))


def slabs() -> Painting:
    """Square slabs, with a small dark diamond wherever four meet."""
    stones = squares(X, Y, 4)
    from_corner = (1 - np.abs(repeated(X, 4)) - np.abs(repeated(Y, 4))) / 4
    diamond, figure = within(from_corner, 0.036), stones.cut_from(veins())
    joint = np.maximum(
        within(stones.edge, 0.001) * (1 - diamond), within(np.abs(from_corner - 0.036), 0.0012)
    )
    shade = 1 + 0.1 * stones.random() - 0.16 * figure + 0.08 * noise("fine")
    return Painting(
        metres=4,
        shade=shade * (1 - 0.35 * joint),
        accent=np.maximum(diamond, 0.2 * figure),
        height=-0.005 * joint + 0.006 * stones.cut_from(noise("broad")),
        polish=(1 - joint) * (0.85 + 0.5 * noise("cloud")),
    )


def chequer() -> Painting:
    """Light and dark squares, laid diagonally."""
    stones = squares(X + Y, X - Y, 4)
    is_dark = (stones.number + stones.number // 4) % 2
    joint, figure = within(stones.edge, 0.0018), stones.cut_from(veins())
    accent = np.where(is_dark, 0.95 - 0.35 * figure, 0.25 * figure)
    return Painting(
        metres=4,
        shade=(1 + 0.1 * stones.random() + 0.1 * noise("fine")) * (1 - 0.25 * joint),
        accent=accent + (0.6 - accent) * joint,
        height=-0.004 * joint + 0.006 * stones.cut_from(noise("broad")),
        polish=(1 - joint) * (0.85 + 0.5 * noise("cloud")),
    )


def flagstones() -> Painting:
    """Worn flags of several sizes, with moss in the joints."""
    stones = courses([3, 2, 4, 3, 2, 3], 4, irregular=0.24)
    edge = stones.edge + 0.009 * noise("cloud", 1) + 0.005 * noise("fine")
    joint, face = within(edge, 0.003), stones.cut_from(noise("cloud"))
    moss = ramp(edge - 0.06 * noise("broad") - 0.03 * noise("fine", 2), 0.012, 0)
    shade = 1 + 0.22 * stones.random() + 0.28 * face + 0.16 * noise("grit")
    return Painting(
        metres=4,
        shade=shade * (1 - 0.35 * joint),
        accent=np.maximum(joint, 0.7 * moss),
        height=0.014 * ramp(edge, 0, 0.012) + 0.035 * face + 0.003 * noise("grit"),
        polish=ramp(noise("broad", 1) - face, -0.25, 0.2) * (1 - joint),
    )


def rubble() -> Painting:
    """Rough, rounded stones in uneven courses, with damp stains."""
    stones = courses([3, 2, 3, 4, 2, 3, 2, 4, 3, 2, 3, 2], 7, irregular=0.3)
    rows, columns = (
        ((position + 0.04 * noise("broad", seed) + 0.02 * noise("cloud", seed)) / TEXEL).astype(int)
        % len(Y)
        for seed, position in enumerate((Y, X))
    )
    stones = Stones(stones.edge[rows, columns], stones.number[rows, columns])
    joint, bulge = within(stones.edge, 0.0035), ramp(stones.edge, 0.002, 0.022)
    bulge *= 2 - bulge
    face = stones.cut_from(noise("fine"))
    shade = 0.86 + 0.2 * bulge + 0.3 * stones.random() + 0.3 * face + 0.12 * noise("grit")
    damp = noise("broad", 2) + 0.6 * noise("grain").T + 0.5 * noise("fine") - 0.2 * bulge
    return Painting(
        metres=4,
        shade=shade * (1 - 0.35 * joint),
        accent=0.75 * ramp(damp, -0.12, 0.25),
        ivory=0.2 * ramp(stones.random(3), 0.2, 0.5) * bulge,
        height=0.035 * bulge + 0.02 * face,
        polish=bulge,
    )


def brick() -> Painting:
    stones = courses([1] * 16, 6)
    edge = stones.edge + 0.006 * noise("fine")
    mortar = within(edge, 0.0045)
    fired = 1 + 0.3 * stones.random() - 0.25 * (stones.random(2) > 0.4)
    return Painting(
        metres=2,
        shade=fired + (0.85 - fired) * mortar + 0.2 * noise("grit") + 0.2 * noise("cloud"),
        accent=np.maximum(mortar, 0.3 * ramp(noise("cloud", 1), 0.05, 0.4)),
        height=0.008 * ramp(edge, 0.003, 0.009) + 0.005 * noise("fine", 1),
        polish=1 - mortar,
    )


def plaster() -> Painting:
    """Trowelled, stained, and cracked here and there."""
    cracks = within(cobbles(5, 1.2).edge, 0.0008) * ramp(noise("broad", 1), 0.03, 0.15)
    stains = ramp(noise("cloud") + 0.6 * noise("grain").T, -0.05, 0.5)
    return Painting(
        metres=4,
        shade=1 + 0.08 * noise("fine") + 0.07 * noise("grit") - 0.25 * cracks,
        accent=np.maximum(0.7 * stains, cracks),
        height=0.025 * noise("cloud", 2) + 0.004 * noise("fine", 1) - 0.003 * cracks,
    )


def tiles() -> Painting:
    """Half-round roof tiles, whose ribs run down the slope."""
    across, down = repeated(X, 5), repeated(Y, 4)
    rib = np.sqrt(np.clip(1 - (across / 0.3) ** 2, 0, 1))
    gutter = ramp(np.abs(np.abs(across) - 0.3), 0.12, 0)
    number = (Y * 4).astype(np.intp) * 10 + (X * 10 + 0.5).astype(np.intp) % 10
    stones = squares(X, Y, 4)._replace(number=number)
    lap = ramp(down, 0.38, 0.5)
    shade = 0.9 + 0.22 * rib - 0.3 * gutter - 0.35 * lap + 0.16 * stones.random()
    return Painting(
        metres=2,
        shade=shade + 0.2 * noise("fine"),
        accent=ramp(stones.random(2) + noise("cloud"), -0.1, 0.7),
        height=0.05 * rib - 0.015 * down,
    )
