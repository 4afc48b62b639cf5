"""Enemies that the simulation has dropped, while they come apart, cool and sink."""

import math
from typing import NamedTuple

from fps.core.geometry import Vector
from fps.view.render import gpu, instancing
from fps.view.render.models import Model

_MAX_CORPSES = 16
_LYING_TIME, _SINKING_TIME = 1.1, 0.9  # after the clip
_GRAVITY = 14.0


class _Corpse(NamedTuple):
    kind: int
    pos: Vector
    yaw: float
    floor: float
    died_at: float


class CorpseList:
    def __init__(self) -> None:
        self.entries: list[_Corpse] = []

    def add(self, kind: int, pos: Vector, yaw: float, floor: float, time: float) -> None:
        self.entries = [*self.entries[1 - _MAX_CORPSES :], _Corpse(kind, pos, yaw, floor, time)]

    def rows(self, kind: int, model: Model, height: float, time: float) -> gpu.Array:
        clip = model.clip("death")
        lasts = (clip.seconds + _LYING_TIME + _SINKING_TIME) * ("death" in model.clips)
        self.entries = [b for b in self.entries if b.kind != kind or time - b.died_at < lasts]
        mine = [body for body in self.entries if body.kind == kind]
        rows = instancing.default_rows(len(mine))
        for row, (_, (x, y, z), yaw, floor, died) in zip(rows, mine, strict=True):
            age = time - died
            sunk = max(1 - (lasts - age) / _SINKING_TIME, 0) ** 2 * 0.45 * height
            z = max(z - _GRAVITY / 2 * age**2, floor) - sunk
            glow = 6 * math.exp(-2.6 * age / clip.seconds) + 0.05
            row[: instancing.SCALE] = (
                x,
                y,
                z,
                yaw,
                *instancing.clip_pose(clip, age / clip.seconds),
                glow,
            )
        return rows
