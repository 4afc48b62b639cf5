"""Enemies that the simulation has dropped, while they come apart, cool and sink."""

from typing import NamedTuple

import numpy as np

from fps.core.geometry import Vector
from fps.view import gpu, instances
from fps.view.assets import Model

_MOST = 16
_LYING_TIME, _SINKING_TIME = 1.1, 0.9  # after the clip
_GRAVITY = 14.0
_NOBODY = instances.blank(0)


class _Body(NamedTuple):
    kind: int
    pos: Vector
    yaw: float
    floor: float
    time: float


class Fallen:
    def __init__(self) -> None:
        self.bodies: list[_Body] = []

    def add(self, kind: int, pos: Vector, yaw: float, floor: float, time: float) -> None:
        self.bodies = [*self.bodies[1 - _MOST :], _Body(kind, pos, yaw, floor, time)]

    def rows(self, kind: int, model: Model, height: float, time: float) -> gpu.Array:
        if not self.bodies:
            return _NOBODY
        clip = model.clip("death")
        lasts = (clip.seconds + _LYING_TIME + _SINKING_TIME) * ("death" in model.clips)
        self.bodies = [b for b in self.bodies if b.kind != kind or time - b.time < lasts]
        mine = [(*b.pos, b.yaw, b.floor, time - b.time) for b in self.bodies if b.kind == kind]
        rows = instances.blank(len(mine))
        if mine:
            columns = np.array(mine)
            floor, age = columns[:, 4], columns[:, 5]
            sunk = np.maximum(1 - (lasts - age) / _SINKING_TIME, 0) ** 2 * 0.45 * height
            rows[:, :4] = columns[:, :4]
            rows[:, instances.Z] = np.maximum(columns[:, 2] - _GRAVITY / 2 * age**2, floor) - sunk
            rows[:, instances.GLOW] = 6 * np.exp(-2.6 * age / clip.seconds) + 0.05
            instances.play(rows, clip, age / clip.seconds)
        return rows
