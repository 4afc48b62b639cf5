"""Clips that move a model as a whole, for those that an imported model lacks."""

from typing import NamedTuple

import numpy as np

from fps.content.assets import affine
from fps.content.assets.model_data import FRAME_RATE
from fps.view.render import gpu


class BodyKey(NamedTuple):
    """A pose. Lengths are metres for a weapon, and shares of its height for an enemy."""

    at: float  # the share of the clip that has played
    right: float = 0.0
    ahead: float = 0.0
    up: float = 0.0
    yaw: float = 0.0  # degrees
    pitch: float = 0.0
    roll: float = 0.0
    stretch: float = 0.0  # the share by which it grows taller, and thinner


class StandIn(NamedTuple):
    seconds: float
    keys: list[BodyKey]  # it starts and ends at rest, unless there is a key there


_REARED = BodyKey(1.0, ahead=-0.14, pitch=17, stretch=0.08)
_FALLEN = BodyKey(1.0, ahead=-0.15, yaw=18, roll=90)
ENEMY = {
    "idle": StandIn(2.0, [BodyKey(0.5, stretch=0.025)]),
    "walk": StandIn(
        0.8,
        [
            BodyKey(0.0, stretch=-0.04, yaw=4),
            BodyKey(0.25, up=0.04, roll=5, stretch=0.02),
            BodyKey(0.5, stretch=-0.04, yaw=-4),
            BodyKey(0.75, up=0.04, roll=-5, stretch=0.02),
            BodyKey(1.0, stretch=-0.04, yaw=4),
        ],
    ),
    "windup": StandIn(0.5, [_REARED._replace(at=0.8), _REARED]),
    "attack": StandIn(
        0.5, [_REARED._replace(at=0.0), BodyKey(0.2, ahead=0.2, pitch=-13, stretch=-0.08)]
    ),
    "flinch": StandIn(0.33, [BodyKey(0.25, ahead=-0.07, pitch=8, roll=4, stretch=-0.06)]),
    "death": StandIn(
        0.8,
        [
            BodyKey(0.2, ahead=-0.08, up=0.06, pitch=12, roll=8),
            _FALLEN._replace(at=0.62),
            _FALLEN._replace(at=0.78, up=0.04, roll=82),
            _FALLEN,
        ],
    ),
}
BOSS = ENEMY | {
    "arrive": StandIn(2.0, [BodyKey(0.0, stretch=-0.25), _REARED._replace(at=0.65)]),
    "signal": StandIn(1.0, [_REARED._replace(at=0.4), _REARED._replace(at=0.85, roll=4)]),
    "power": StandIn(0.6, [BodyKey(0.1, pitch=-9, stretch=-0.09), BodyKey(0.7, up=0.07, pitch=6)]),
    "stunned": StandIn(
        1.6,
        [
            BodyKey(at, roll=roll, pitch=-7, stretch=-0.12)
            for at, roll in ((0.0, -6), (0.5, 6), (1.0, -6))
        ],
    ),
}
_LOWERED = BodyKey(0.25, right=-0.02, up=-0.08, yaw=24, pitch=9, roll=-32)
_CARRIED = BodyKey(0.0, right=-0.015, up=-0.02, yaw=12, pitch=-6)
WEAPON = {
    "idle": StandIn(2.0, [BodyKey(0.5, up=0.003, pitch=0.4)]),
    "run": StandIn(
        0.7, [_CARRIED, _CARRIED._replace(at=0.5, right=0.0, yaw=8), _CARRIED._replace(at=1.0)]
    ),
    "jump": StandIn(0.7, [BodyKey(0.2, up=-0.02, pitch=-3), BodyKey(0.6, up=0.01, pitch=2)]),
    "shot": StandIn(0.3, [BodyKey(0.12, ahead=-0.055, up=0.006, pitch=5)]),
    "reload": StandIn(
        1.5,
        [
            _LOWERED,
            _LOWERED._replace(at=0.55, up=-0.1, pitch=5),
            _LOWERED._replace(at=0.63, up=-0.06, pitch=12),
            _LOWERED._replace(at=0.75),
        ],
    ),
    "draw": StandIn(0.27, [BodyKey(0.0, up=-0.2, pitch=-35)]),
    "melee": StandIn(
        0.45,
        [
            BodyKey(0.12, right=0.04, ahead=-0.05, yaw=-12),
            BodyKey(0.35, right=-0.14, ahead=0.18, up=0.03, yaw=40, roll=-25),
        ],
    ),
    "charge": StandIn(1.0, [BodyKey(1.0, ahead=-0.04, up=0.008, roll=-8)]),
}


def motion(clip: StandIn, pivot: gpu.Array, unit: float) -> gpu.Array:
    """Return (frame, 3, 4) transforms that turn about a pivot. `unit` scales the keys' lengths."""
    by_time = {key.at: key for key in (BodyKey(0.0), BodyKey(1.0), *clip.keys)}
    keys = np.array(sorted(by_time.values()))
    shares = np.linspace(0, 1, round(clip.seconds * FRAME_RATE) + 1)
    eased, before = np.modf(np.interp(shares, keys[:, 0], np.arange(len(keys))))
    eased = before + eased * eased * (3 - 2 * eased)
    frames = np.column_stack([np.interp(eased, np.arange(len(keys)), part) for part in keys.T])
    return np.array([_transform(BodyKey(*frame), pivot, unit) for frame in frames.tolist()])


def _transform(key: BodyKey, pivot: gpu.Array, unit: float) -> gpu.Array:
    scale = 1 + key.stretch * np.array([-0.5, -0.5, 1])
    turn = affine.turn(key.yaw, key.pitch, key.roll)
    matrix = affine.compose(turn, affine.move(-pivot * scale, scale))
    matrix[:, 3] += pivot + np.multiply((key.right, key.ahead, key.up), unit)
    return matrix
