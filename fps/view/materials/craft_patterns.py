"""The patterns of wood and metal."""

import numpy as np

from fps.view.materials.canvas import (
    Painting,
    X,
    Y,
    courses,
    noise,
    ramp,
    repeated,
    squares,
    within,
)


def planks() -> Painting:
    """Boards with gaps between them, nailed to joists."""
    boards = courses([1] * 14, 2, irregular=0.2)
    gap, grain = within(boards.edge, 0.0018), boards.cut_from(noise("grain"))
    nails = within(np.hypot(repeated(X, 4) / 4, repeated(Y, 28) / 28), 0.0028)
    return Painting(
        metres=4,
        shade=(1 + 0.26 * boards.random() + 0.4 * grain) * (1 - 0.5 * np.maximum(gap, nails)),
        accent=np.maximum(gap, 0.6 * ramp(-grain + 0.4 * noise("cloud"), 0, 0.4)),
        ivory=0.14 * ramp(boards.random(2), 0.1, 0.5),
        height=0.008 * ramp(boards.edge, 0, 0.005) + 0.005 * grain,
    )


def timber() -> Painting:
    """One baulk, with growth rings and splits along it."""
    rings = np.abs(repeated(Y + 0.07 * noise("broad") + 0.03 * noise("grain", 1), 26)) * 2
    splits = ramp(noise("grain", 2), 0.26, 0.34)
    return Painting(
        metres=2,
        shade=1.1 + 0.45 * noise("grain") + 0.15 * noise("cloud") - 0.4 * splits,
        accent=np.maximum(0.55 * rings**3, splits),
        height=0.004 * noise("grain") - 0.005 * splits - 0.001 * rings,
    )


def iron() -> Painting:
    """Riveted plates that rust from their seams."""
    plates = courses([1] * 4, 2)
    seam = within(plates.edge, 0.002)
    from_rivet = np.hypot(repeated(X, 16), repeated(Y, 16)) / 16
    rivets = ramp(from_rivet, 0.012, 0.005) * (plates.edge < 0.05)
    decay = noise("cloud") + 0.5 * noise("grain").T + 0.5 * noise("fine") - 2.5 * plates.edge
    rust = ramp(decay, -0.08, 0.2)
    shade = 1 + 0.18 * plates.random() + 0.2 * noise("fine", 1) + 0.25 * rivets
    return Painting(
        metres=2,
        shade=shade * (1 - 0.55 * seam),
        accent=0.85 * rust,
        height=0.008 * rivets - 0.005 * seam + 0.01 * noise("cloud", 1),
        polish=1 - rust,
    )


def brass() -> Painting:
    """Cast panels with a boss in each, and verdigris in the hollows."""
    x, y = repeated(X, 2), repeated(Y, 2)
    panels, radius = squares(X, Y, 2), np.hypot(x, y)
    frame = ramp(panels.edge, 0.05, 0.04)
    ring, boss = ramp(np.abs(radius - 0.27), 0.03, 0.015), ramp(radius, 0.1, 0.04)
    rays = ramp(np.cos(12 * np.arctan2(y, x)), 0, 0.6) * within(np.abs(radius - 0.17), 0.05, 2)
    studs = ramp(np.hypot(repeated(X + 1 / 16, 8), repeated(Y + 1 / 16, 8)), 0.13, 0.06) * frame
    raised = np.clip(frame + ring + boss + rays, 0, 1)
    patina = ramp(noise("cloud") + 0.5 * noise("fine"), 0, 0.35) * (1 - 0.8 * raised)
    return Painting(
        metres=2,
        shade=0.8 + 0.24 * raised + 0.15 * studs + 0.2 * noise("grain"),
        accent=0.8 * patina,
        height=0.008 * raised + 0.008 * studs,
        polish=1 - patina,
    )
