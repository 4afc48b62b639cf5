"""The patterns of a mine and an aqueduct: track, gravel and brick paving."""

import numpy as np

from fps.view.materials.canvas import (
    Painting,
    Stones,
    X,
    Y,
    cobbles,
    noise,
    ramp,
    repeated,
    within,
)
from fps.view.render.gpu import Array

_HALF_GAUGE = 0.27  # of a cell, which the texture of track just covers
_BRICK_LENGTH, _BRICKS_ACROSS = 3, 12  # in widths of a brick


def track_north() -> Painting:
    return _track(X, Y, noise("grain"))


def track_east() -> Painting:
    return _track(Y, X, noise("grain").T)


def _track(across: Array, along: Array, grain: Array) -> Painting:
    """Two bright rails on sleepers, which have the accent colour, over ballast."""
    stones = cobbles(22, 0.8)
    from_rail, from_sleeper = np.abs(np.abs(across - 0.5) - _HALF_GAUGE), np.abs(repeated(along, 3))
    sleeper = within(from_sleeper, 0.22, 3) * within(np.abs(across - 0.5), 0.43)
    head, foot = within(from_rail, 0.017), within(from_rail, 0.036)
    plates = within(from_rail, 0.06) * within(from_sleeper, 0.12, 3)
    ballast = 0.55 + 0.45 * ramp(stones.edge, 0, 0.008) + 0.4 * stones.random()
    ballast *= 0.6 + 0.4 * ramp(from_sleeper, 0.22, 0.3)
    bed = ballast + (1 + 0.7 * grain - ballast) * sleeper
    return Painting(
        metres=2,
        shade=bed * (1 - 0.7 * np.maximum(foot, plates)) * (1 - head) + 0.9 * head,
        accent=sleeper,
        ivory=head,
        height=0.012 * sleeper + 0.02 * ramp(from_rail, 0.036, 0.012),
        polish=head,
    )


def gravel() -> Painting:
    """Trodden dust, with drifts of chippings in the accent colour."""
    stones = cobbles(46, 0.8)
    is_chip = stones.random() + 1.3 * noise("cloud") > 0.42
    chips = ramp(stones.edge, 0.002, 0.004) * is_chip
    return Painting(
        metres=4,
        shade=1 + 0.25 * noise("grit") + 0.25 * noise("cloud", 1) + 0.5 * chips * stones.random(2),
        accent=np.maximum(0.85 * chips, 0.3 * ramp(noise("cloud"), -0.1, 0.4)),
        height=0.008 * chips + 0.01 * noise("fine"),
    )


def herringbone() -> Painting:
    """Paving bricks in zigzag rows, with a few in the accent colour."""
    x, y = np.broadcast_arrays(X * _BRICKS_ACROSS, Y * _BRICKS_ACROSS)
    column, row = x.astype(np.intp), y.astype(np.intp)
    place = (column - row) % (2 * _BRICK_LENGTH)
    lies_east = place < _BRICK_LENGTH
    passed = np.where(lies_east, place, 2 * _BRICK_LENGTH - 1 - place)  # squares of this brick
    along, across = np.where(lies_east, [x % 1, y % 1], [y % 1, x % 1])
    along += passed
    edge = np.minimum(np.minimum(along, _BRICK_LENGTH - along), np.minimum(across, 1 - across))
    first = np.array([column - passed * lies_east, row - passed * ~lies_east]) % _BRICKS_ACROSS
    bricks = Stones(edge / _BRICKS_ACROSS, first[0] * _BRICKS_ACROSS + first[1])
    joint = within(bricks.edge, 0.003)
    shade = 1 + 0.16 * bricks.random() + 0.25 * noise("fine") + 0.15 * noise("cloud")
    return Painting(
        metres=2,
        shade=shade * (1 - 0.4 * joint),
        accent=ramp(bricks.random(2) + 0.3 * lies_east, -0.1, 0.7),
        height=0.005 * ramp(bricks.edge, 0, 0.008) + 0.002 * noise("fine"),
        polish=1 - joint,
    )
