"""The patterns of a fishing village and its harbour."""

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
    within,
)


def limewash() -> Painting:
    """Many coats of lime over rough stones, of which a few are bare."""
    stones = cobbles(13, 0.4)
    bulge = ramp(stones.edge, 0, 0.03)
    bulge *= 2 - bulge
    is_bare = stones.random(4) > 0.475
    bare = is_bare * ramp(stones.edge + 0.03 * noise("cloud"), 0.005, 0.009)
    stains = ramp(noise("cloud", 1) + 0.7 * noise("grain").T, 0.05, 0.6)
    return Painting(
        metres=4,
        shade=0.98 + 0.03 * bulge + 0.06 * noise("fine") + 0.35 * bare * noise("grit"),
        accent=np.maximum(0.55 * bare, 0.25 * stains),
        height=0.007 * bulge + 0.02 * noise("cloud", 2) + 0.004 * noise("fine", 1),
    )


def beach_cobbles() -> Painting:
    """Round stones from the beach, bedded in sand."""
    stones = cobbles(18, 0.35)
    dome = ramp(stones.edge, 0.001, 0.014)
    dome *= 2 - dome
    sand = ramp(stones.edge - 0.012 * noise("broad"), 0.005, 0.002)
    tone = 0.82 + 0.2 * dome + 0.34 * stones.random()
    return Painting(
        metres=4,
        shade=tone + (0.8 - tone) * sand + 0.14 * noise("grit"),
        accent=np.maximum(sand, 0.6 * ramp(stones.random(2), 0.1, 0.5)),
        ivory=0.45 * ramp(stones.random(3), 0.3, 0.5) * (1 - sand),
        height=0.022 * dome,
        polish=1 - sand,
    )


def sea_rock() -> Painting:
    """Pitted rock, with streaks of weed and crusts of barnacles."""
    pits = ramp(noise("fine", 2), 0.15, 0.35)
    shells = cobbles(40, 0.3)
    barnacles = ramp(shells.edge, 0.003, 0.005) * (noise("broad", 1) + 0.3 * shells.random() > 0.22)
    weed = ramp(noise("cloud") + 0.8 * noise("grain").T, 0.02, 0.3)
    return Painting(
        metres=4,
        shade=1 + 0.12 * noise("grain") + 0.3 * noise("cloud", 1) - 0.25 * pits,
        accent=0.8 * weed,
        ivory=0.55 * barnacles,
        height=0.09 * noise("cloud", 3) - 0.008 * pits + 0.008 * barnacles,
        polish=0.4 + 0.6 * weed,
    )


def clapboard() -> Painting:
    """Boards that overlap, with their paint worn to the wood."""
    boards = courses([1] * 14, 2, irregular=0.2)
    up, grain = repeated(Y, 14), boards.cut_from(noise("grain"))
    worn = ramp(grain + 0.6 * noise("cloud") + 0.3 * noise("fine"), 0.2, 0.3)
    shadow = np.maximum(ramp(up, 0.25, 0.5), within(boards.edge, 0.001))
    return Painting(
        metres=4,
        shade=(1 + 0.18 * boards.random() + 0.2 * grain) * (1 - 0.5 * shadow),
        accent=0.8 * worn,
        height=-0.012 * up + 0.003 * grain,
    )


def piles() -> Painting:
    """Round posts with darkness between them, tied by a rail, and hung with weed."""
    across = repeated(X, 5)
    post = np.sqrt(np.clip(1 - (across / 0.3) ** 2, 0, 1))
    rail = within(np.abs(repeated(Y, 2)), 0.06, 2)
    wood = np.maximum(ramp(post, 0, 0.3) * (0.6 + 0.45 * post), 0.9 * rail)
    return Painting(
        metres=4,
        shade=0.16 + wood * (0.85 + 0.5 * noise("grain").T),
        accent=ramp(noise("cloud") + noise("grain", 1).T, -0.05, 0.3),
        ivory=0.4 * wood * ramp(noise("grit") + 0.5 * noise("broad"), 0.33, 0.4),
        height=0.1 * np.maximum(post, rail),
    )


def shingles() -> Painting:
    """Split wooden tiles, with lichen on them."""
    tiles = courses([1] * 10, 12, irregular=0.25)
    up, grain = repeated(Y, 10), tiles.cut_from(noise("grain").T)
    shadow = np.maximum(ramp(up, 0.25, 0.5), within(tiles.edge, 0.002))
    return Painting(
        metres=4,
        shade=(1 + 0.35 * tiles.random() + 0.3 * grain) * (1 - 0.5 * shadow),
        accent=0.7 * ramp(noise("cloud") + 0.6 * noise("fine"), 0.1, 0.35),
        height=-0.015 * up + 0.004 * grain,
    )
