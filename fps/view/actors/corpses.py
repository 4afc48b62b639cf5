"""Draws dead enemies, which the simulation has removed, as they break up, cool and sink."""

import math
from typing import NamedTuple

from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.enemies import Enemy
from fps.core.geometry import Vector
from fps.sim.surfaces import area_holds
from fps.view.render import gpu, instancing
from fps.view.render.models import Model
from fps.view.render.tint import parse_tint

_MAX_CORPSES = 16
_LYING_TIME, _SINKING_TIME = 1.1, 0.9  # seconds, after the death clip
_GRAVITY = 14.0  # m/s²
_ON_A_MOVER = 0.4  # metres from its top


class _Corpse(NamedTuple):
    kind: int
    pos: Vector
    yaw: float
    floor: float
    died_at: float
    is_on_slab: bool  # it shrinks away, since it would sink through into the room below


class CorpseList:
    def __init__(self) -> None:
        self.entries: list[_Corpse] = []

    def add(
        self, kind: int, pos: Vector, yaw: float, floor: float, time: float, is_on_slab: bool
    ) -> None:
        corpse = _Corpse(kind, pos, yaw, floor, time, is_on_slab)
        self.entries = [*self.entries[1 - _MAX_CORPSES :], corpse]

    def carry(self, site: MoverSite, old: float, new: float) -> None:
        """Move the corpses that lie on a mover, whose top has gone from one height to another."""
        for index, corpse in enumerate(self.entries if site.kind != "water" else ()):
            (x, y, z), rise = corpse.pos, new - old
            if area_holds(site.spec.area, x, y) and abs(corpse.floor - old) < _ON_A_MOVER:
                self.entries[index] = corpse._replace(
                    pos=(x, y, z + rise), floor=corpse.floor + rise
                )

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
        for row, (_, (x, y, z), yaw, floor, died_at, is_on_slab) in zip(rows, corpses, strict=True):
            age = time - died_at
            gone = max(1 - (lifetime - age) / _SINKING_TIME, 0) ** 2
            sunk = gone * 0.45 * spec.height * (not is_on_slab)
            row[instancing.SCALE] *= 1 - gone * is_on_slab
            z = max(z - _GRAVITY / 2 * age**2, floor) - sunk
            glow = 6 * math.exp(-2.6 * age / clip.seconds) + 0.05
            pose = instancing.clip_pose(clip, age / clip.seconds)
            row[: instancing.SCALE] = x, y, z, yaw, *pose, glow
        return rows
