"""Draws dead enemies, which the simulation has removed, as they break up, cool and sink."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.geometry import Ints, Vector
from fps.core.units import TICK
from fps.sim.space.areas import area_holds
from fps.view.machinery.mover_motion import MoverMove
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip
from fps.view.render.tint import parse_tint

_MAX_CORPSES = 16
_LYING_TIME, _SINKING_TIME = 1.1, 0.9  # seconds, after the death clip
_GRAVITY = 14.0  # m/s²
_ON_A_MOVER = 0.4  # metres from its top


class Corpse(NamedTuple):
    spec: Enemy
    clip: AnimationClip
    draw_id: int
    pos: Vector
    yaw: float
    floor: float
    died_at: float
    is_on_slab: bool  # it shrinks away, since it would sink through into the room below
    lift: float = 0.0  # metres by which a mover has raised it in the latest tick

    @property
    def lifetime(self) -> float:
        return self.clip.seconds + _LYING_TIME + _SINKING_TIME


class CorpseList:
    def __init__(self) -> None:
        self.entries: list[Corpse] = []

    def add(self, corpse: Corpse) -> None:
        self.entries = [*self.entries[1 - _MAX_CORPSES :], corpse]

    def carry(self, move: MoverMove) -> None:
        """Move the corpses that lie on a mover."""
        for index, corpse in enumerate(self.entries if move.site.kind != "water" else ()):
            (x, y, z), rise = corpse.pos, move.new - move.old
            if area_holds(move.site.spec.area, x, y) and abs(corpse.floor - move.old) < _ON_A_MOVER:
                self.entries[index] = corpse._replace(
                    pos=(x, y, z + rise), floor=corpse.floor + rise, lift=move.step
                )

    def rows(self, time: float) -> tuple[gpu.Array, Ints]:
        """Drop the corpses that have sunk. Return the instance rows and draw ids of the rest."""
        self.entries = corpses = [one for one in self.entries if time - one.died_at < one.lifetime]
        rows = np.array([_row(corpse, time - corpse.died_at) for corpse in corpses], np.float32)
        draw_ids = np.array([corpse.draw_id for corpse in corpses], np.int64)
        return rows.reshape(-1, instancing.ROW_WIDTH), draw_ids


def _row(corpse: Corpse, age: float) -> list[float]:
    row, (x, y, _), clip = instancing.default_row(), corpse.pos, corpse.clip
    (z, size), (earlier_z, _) = _sink(corpse, age), _sink(corpse, max(age - TICK, 0))
    row[instancing.POSITION], row[instancing.YAW] = (x, y, z), corpse.yaw
    row[instancing.POSE] = instancing.clip_pose(clip, age / clip.seconds)
    row[instancing.GLOW] = 6 * math.exp(-2.6 * age / clip.seconds) + 0.05
    row[instancing.SCALE], row[instancing.TINT] = size, parse_tint(corpse.spec.tint)
    row[instancing.Z_STEP] = z - earlier_z + corpse.lift
    row[instancing.BLEND_STEP] = instancing.clip_step(clip, clip.seconds) * (age < clip.seconds)
    return row


def _sink(corpse: Corpse, age: float) -> tuple[float, float]:
    """Return its height and its scale."""
    gone = max(1 - (corpse.lifetime - age) / _SINKING_TIME, 0) ** 2
    spec, z = corpse.spec, max(corpse.pos[2] - _GRAVITY / 2 * age**2, corpse.floor)
    if corpse.is_on_slab:
        return z, spec.scale * (1 - gone)
    return z - gone * 0.45 * spec.height, spec.scale
