"""Draws dead enemies, which the simulation has removed, as they break up, cool and sink."""

import math
from typing import NamedTuple

from fps.content.schema.enemies import Enemy
from fps.core.geometry import Vector
from fps.core.units import TICK
from fps.sim.space.areas import area_holds
from fps.view.machinery.mover_motion import MoverMove
from fps.view.render import gpu, instancing
from fps.view.render.models import AnimationClip, Model
from fps.view.render.tint import parse_tint

_MAX_CORPSES = 16
_LYING_TIME, _SINKING_TIME = 1.1, 0.9  # seconds, after the death clip
_GRAVITY = 14.0  # m/s²
_ON_A_MOVER = 0.4  # metres from its top
_POSED = [*range(instancing.SCALE + 1), instancing.Z_STEP, instancing.BLEND_STEP]


class _Corpse(NamedTuple):
    kind: int
    pos: Vector
    yaw: float
    floor: float
    died_at: float
    is_on_slab: bool  # it shrinks away, since it would sink through into the room below
    lift: float = 0.0  # metres by which a mover has raised it in the latest tick


class CorpseList:
    def __init__(self) -> None:
        self.entries: list[_Corpse] = []

    def add(
        self, kind: int, pos: Vector, yaw: float, floor: float, time: float, is_on_slab: bool
    ) -> None:
        corpse = _Corpse(kind, pos, yaw, floor, time, is_on_slab)
        self.entries = [*self.entries[1 - _MAX_CORPSES :], corpse]

    def carry(self, move: MoverMove) -> None:
        """Move the corpses that lie on a mover."""
        for index, corpse in enumerate(self.entries if move.site.kind != "water" else ()):
            (x, y, z), rise = corpse.pos, move.new - move.old
            if area_holds(move.site.spec.area, x, y) and abs(corpse.floor - move.old) < _ON_A_MOVER:
                self.entries[index] = corpse._replace(
                    pos=(x, y, z + rise), floor=corpse.floor + rise, lift=move.step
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
        rows[:, instancing.TINT] = parse_tint(spec.tint)
        if corpses:
            rows[:, _POSED] = [_pose(one, clip, spec, lifetime, time) for one in corpses]
        return rows


def _pose(
    corpse: _Corpse, clip: AnimationClip, spec: Enemy, lifetime: float, time: float
) -> tuple[float, ...]:
    """Return the `_POSED` columns of its row."""
    (x, y, top), age = corpse.pos, time - corpse.died_at

    def gone(age: float) -> float:
        return max(1 - (lifetime - age) / _SINKING_TIME, 0) ** 2

    def height(age: float) -> float:
        sunk = gone(age) * 0.45 * spec.height * (not corpse.is_on_slab)
        return max(top - _GRAVITY / 2 * age**2, corpse.floor) - sunk

    z, scale = height(age), spec.scale * (1 - gone(age) * corpse.is_on_slab)
    glow = 6 * math.exp(-2.6 * age / clip.seconds) + 0.05
    pose = instancing.clip_pose(clip, age / clip.seconds)
    blend_step = instancing.clip_step(clip, clip.seconds) * (age < clip.seconds)
    z_step = z - height(max(age - TICK, 0)) + corpse.lift
    return x, y, z, corpse.yaw, *pose, glow, scale, z_step, blend_step
