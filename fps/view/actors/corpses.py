"""Draws dead enemies, which the simulation has removed, as they break up, cool and sink."""

import math
from typing import NamedTuple

from fps.content.schema.enemies import Enemy
from fps.core.geometry import Vector
from fps.view.render import gpu, instancing
from fps.view.render.models import Model
from fps.view.render.tint import parse_tint

_MAX_CORPSES = 16
_LYING_TIME, _SINKING_TIME = 1.1, 0.9  # seconds, after the death clip
_GRAVITY = 14.0  # m/s²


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

    def rows(self, kind: int, model: Model, spec: Enemy, time: float) -> gpu.Array:
        """Return an instance row for each corpse of this kind, and drop those that have sunk."""
        clip = model.clip("death")
        lifetime = clip.seconds + _LYING_TIME + _SINKING_TIME if "death" in model.clips else 0.0
        self.entries = [
            corpse
            for corpse in self.entries
            if corpse.kind != kind or time - corpse.died_at < lifetime
        ]
        corpses = [corpse for corpse in self.entries if corpse.kind == kind]
        rows = instancing.default_rows(len(corpses))
        rows[:, instancing.TINT], rows[:, instancing.SCALE] = parse_tint(spec.tint), spec.scale
        for row, (_, (x, y, z), yaw, floor, died_at) in zip(rows, corpses, strict=True):
            age = time - died_at
            sunk = max(1 - (lifetime - age) / _SINKING_TIME, 0) ** 2 * 0.45 * spec.height
            z = max(z - _GRAVITY / 2 * age**2, floor) - sunk
            glow = 6 * math.exp(-2.6 * age / clip.seconds) + 0.05
            pose = instancing.clip_pose(clip, age / clip.seconds)
            row[: instancing.SCALE] = x, y, z, yaw, *pose, glow
        return rows
