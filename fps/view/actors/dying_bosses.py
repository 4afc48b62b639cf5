"""Where a dying boss is, and how it is posed and glows. It all follows from the saved state."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.geometry import UP, Vector, along, with_z, xy
from fps.core.units import TICK
from fps.sim.entities import boss_deaths
from fps.sim.state.entities import BossDeath
from fps.sim.world import World
from fps.view.render import gpu, instancing
from fps.view.render.models import Model
from fps.view.render.tint import parse_tint

# Shares of a death's duration. The models' clips and the sounds follow the same beats.
CLIMAX = boss_deaths.CLIMAX  # the body breaks up
STUMBLES = 0.2, 0.333  # "crumble"
STALL = 0.31  # "fall": the top of her last climb
LAST_BEAT, REKINDLED = 0.4, 0.56  # "burst": it is dark between these
# The shares at which its racing heart is fullest.
BEATS = 0.052, 0.127, 0.185, 0.233, 0.276, 0.315, 0.351, 0.384

_BEAT_WIDTH = 0.012  # a share of the duration
_CLIMB = 4.0  # metres, where there is no roof in the way
_SINKING = 0.45  # of its height, by which its remains sink into the ground
# The glow of each style, as (share of the duration, brightness).
_GLOWS = {
    "crumble": [(0, 6), (0.15, 3), (0.5, 3), (CLIMAX, 10), (0.75, 2.5), (1.1, 0.05)],
    "fall": [(0, 5), (STALL, 11), (CLIMAX, 14), (0.75, 4), (1.2, 0.05)],
    "burst": [
        (0, 2.4),
        (LAST_BEAT, 7),
        (LAST_BEAT + 0.035, 0.25),
        (LAST_BEAT + 0.08, 0.03),
        (REKINDLED, 0.03),
        (CLIMAX, 22),
        (0.75, 4),
        (1.1, 0.05),
    ],
}


class DyingBoss(NamedTuple):
    death: BossDeath
    spec: Enemy
    style: str
    seconds: float  # since it was killed
    progress: float  # 1 at the end of its clip; its remains then sink
    sunk: float  # from 0 to 1
    feet: Vector
    step: Vector  # of its feet, in the latest tick
    is_on_slab: bool

    @property
    def centre(self) -> Vector:
        """The middle of the body, or after the climax, of its wreck."""
        standing = np.interp(self.progress, (CLIMAX, 0.85), (0.55, 0.1))
        return along(self.feet, UP, self.spec.height * float(standing))

    def glow(self, flashes: bool) -> float:
        shares, glows = np.transpose(_GLOWS[self.style])
        glow = float(np.interp(self.progress, shares, glows))
        if self.style == "burst" and flashes:
            glow *= 1 + math.exp(-min(((self.progress - at) / _BEAT_WIDTH) ** 2 for at in BEATS))
        return glow

    def row(self, model: Model, flashes: bool) -> gpu.Array:
        """Return its instance row. On a slab it shrinks away, or it would show from below."""
        rows, spec = instancing.default_rows(1), self.spec
        depth = self.sunk * _SINKING * spec.height * (not self.is_on_slab)
        rows[0, instancing.POSITION] = along(self.feet, UP, -depth)
        rows[0, instancing.YAW] = np.angle(complex(*self.death.facing) * -1j)
        rows[0, instancing.STEP], clip = self.step, model.clip("death")
        rows[0, instancing.POSE] = instancing.clip_pose(clip, self.progress)
        if 0 < self.progress < 1:
            rows[0, instancing.BLEND_STEP] = instancing.clip_step(
                clip, self.seconds / self.progress
            )
        rows[0, instancing.GLOW], rows[0, instancing.TINT] = (
            self.glow(flashes),
            parse_tint(spec.tint),
        )
        rows[0, instancing.SCALE] = spec.scale * (1 - self.sunk * self.is_on_slab)
        return rows


def now(world: World, seconds_since_end: float) -> list[DyingBoss]:
    """A win stops the game's clock, so a death goes on by the seconds since then."""
    found, floors = [], world.space.floors
    calm = max(world.tuning.rules.bosses.death_calm, TICK)
    for death, staged in boss_deaths.under_way(world):
        seconds = max((world.state.tick - death.since) * TICK + seconds_since_end, 0)
        if (sinking := max(seconds - staged.duration, 0) / calm) < 1:
            spec, progress = world.tuning.enemies[death.kind], seconds / staged.duration
            feet = _feet(world, death, spec, progress)
            earlier = _feet(world, death, spec, max(seconds - TICK, 0) / staged.duration)
            step = along(feet, earlier, -1)
            is_on_slab = floors.is_on_slab.item(floors.node_at(xy(death.landing), death.landing[2]))
            found.append(
                DyingBoss(
                    death, spec, staged.style, seconds, progress, sinking**2, feet, step, is_on_slab
                )
            )
    return found


def _feet(world: World, death: BossDeath, spec: Enemy, progress: float) -> Vector:
    """A flyer climbs, stalls and falls. What is on the ground follows a floor that falls."""
    start, end = xy(death.pos), xy(death.landing)
    floor = boss_deaths.floor_under(world, death.landing)[2]
    top = death.pos[2]
    if spec.flight:
        room = world.space.roof_over(start, top) - top - 1.5 * spec.height
        top += min(max(room, 0), _CLIMB) * math.sin(math.pi / 2 * min(progress / STALL, 1))
    falling = min(max((progress - STALL) / (CLIMAX - STALL), 0), 1)
    return with_z(start + (end - start) * falling, top + (floor - top) * falling**2)
