"""Tremors and lightning. Their timing follows from the tick, so a loaded save repeats it."""

import math

import numpy as np

from fps.content.schema.acts import Act
from fps.core.geometry import UP, Vector, along, heading, with_z, xy
from fps.core.units import TICK, ticks
from fps.sim.world import World
from fps.view.render import gpu
from fps.view.render.sprites import SpriteKind, SpritePool, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_TREMOR_TIME, _THUNDER_DELAY = 3.0, 0.7  # seconds
_BOLT = SpriteStyle(
    SpriteImage.LINE, (0.6, 0.68, 1.0), size=(2.6, 1.6), life=0.42, kind=SpriteKind.BEAM
)
_SKY_FLASH = SpriteStyle(SpriteImage.GLOW, (0.22, 0.25, 0.42), size=(190, 230), life=0.4)
_GRIT = SpriteStyle(
    SpriteImage.CHIP, (0.2, 0.17, 0.16), opacity=0.9, size=(0.04, 0.04), life=1.1, gravity=14
)
_DUST = SpriteStyle(
    SpriteImage.SMOKE, (0.17, 0.12, 0.1), opacity=0.3, size=(0.5, 1.6), life=1.8, gravity=1.2
)
_BOLT_SEGMENTS = 14
_ROD_GLOW = SpriteStyle(SpriteImage.GLOW, (0.5, 0.62, 1.0), size=(5, 1), life=0.7)
_ROD_SPARK = SpriteStyle(SpriteImage.GLOW, (0.9, 1.1, 1.7), size=(0.2, 0.05), life=1.3, gravity=9)
_ROD_SPARKS, _ROD_SPARK_SPEED = 24, 4.0  # m/s
_ROD_BOLT_STEP = (0, 0, 4.0), (1.7, 1.7, 1.0)  # metres: the mean and the deviation
_ROD_BOLT_WIDTH = 0.14  # of a distant bolt's
_STRIKE_ANGLE = 40.0  # degrees to either side of where the player looks


def _seconds_since_last(tick: int, interval: float) -> float:
    """Return the seconds since an event that happens once, at an uneven time, in each interval."""
    interval_ticks = ticks(interval)
    if not interval_ticks:
        return math.inf
    period = tick // interval_ticks
    starts = (
        interval_ticks * (n + 0.3 + 0.6 * (n * 0.618 % 1)) for n in (period, period - 1) if n >= 0
    )
    return next(((tick - int(start)) * TICK for start in starts if int(start) <= tick), math.inf)


class Storm:
    def __init__(self, particles: SpritePool, act: Act, world: World) -> None:
        self._particles, self._act = particles, act
        self._rng = np.random.default_rng()
        columns = world.terrain.rock.columns
        is_edge = columns.wall & columns.near & (columns.top > 0)
        self._wall_edges, self._heights = columns.centres[is_edge], columns.top[is_edge]
        rods = [fixture for fixture in world.terrain.fixtures if fixture.rod_height]
        self._rod_tips = [along(rod.pos, UP, rod.rod_height) for rod in rods]
        self.reset()

    def reset(self) -> None:
        self.shake = 0.0  # degrees of camera shake
        self._lightning_age = math.inf

    @property
    def lightning_flash(self) -> float:
        """How much lightning lights the level, from 0 to 1. It flickers twice at most."""
        age = self._lightning_age
        return math.exp(-7 * age) * (0.75 + 0.25 * math.cos(age * 38)) if age < 1 else 0.0

    def after_tick(self, world: World, time: float) -> list[str]:
        """Advance the storm. Return the sounds that start now."""
        tremor_age = _seconds_since_last(world.state.tick, self._act.tremor_interval)
        self._lightning_age = _seconds_since_last(world.state.tick, self._act.lightning_interval)
        self.shake = 0.0
        if tremor_age < _TREMOR_TIME:
            self.shake = 0.55 * math.sin(math.pi * tremor_age / _TREMOR_TIME)
        if self.shake and not world.state.tick % 6:
            self._drop_grit(world, time)
        if not self._lightning_age:
            self._particles.add(self._lightning_sprites(world, time))
            if tip := self._rod_in_view(world):
                self._particles.add(self._strike_sprites(tip, time))
        thunder = self._lightning_age == ticks(_THUNDER_DELAY) * TICK
        sounds = []
        if not tremor_age:
            sounds.append("tremor")
        if thunder:
            sounds.append("thunder")
        return sounds

    def _drop_grit(self, world: World, time: float) -> None:
        """Grit and dust fall from the walls near the player."""
        near = np.flatnonzero(np.abs(self._wall_edges - world.player.at) < 16)
        for index in self._rng.choice(near, 2).tolist() if len(near) else ():
            toward = world.player.at - self._wall_edges[index]
            pos = with_z(self._wall_edges[index] + toward / abs(toward) * 0.7, self._heights[index])
            self._particles.add(_GRIT.rows(pos, self._rng.normal(0, 0.6, (4, 3)), time))
            self._particles.add(_DUST.rows(pos, (0, 0, -0.8), time, rotation=index))

    def _rod_in_view(self, world: World) -> Vector | None:
        ahead, limit = heading(world.player.yaw), math.radians(_STRIKE_ANGLE)
        tips = [
            t for t in self._rod_tips if abs(np.angle((xy(t) - world.player.at) / ahead)) < limit
        ]
        return tips[self._rng.integers(len(tips))] if tips else None

    def _strike_sprites(self, tip: Vector, time: float) -> gpu.Array:
        """A bolt from the tip of a lightning rod up into the clouds, and a shower of sparks."""
        steps = self._rng.normal(*_ROD_BOLT_STEP, (_BOLT_SEGMENTS, 3))
        points = tip + np.cumsum(steps, axis=0) - steps
        sparks = self._rng.normal(0, _ROD_SPARK_SPEED, (_ROD_SPARKS, 3))
        return np.concatenate(
            [
                _BOLT.rows(points, steps, time, scale=_ROD_BOLT_WIDTH),
                _ROD_GLOW.rows(tip, birth=time),
                _ROD_SPARK.rows(tip, sparks, time),
            ]
        )

    def _lightning_sprites(self, world: World, time: float) -> gpu.Array:
        rng = self._rng
        foot = world.player.at + heading(world.player.yaw + rng.uniform(-50, 50)) * 300
        steps = rng.normal((0, 0, -260 / _BOLT_SEGMENTS), (11, 11, 5), (_BOLT_SEGMENTS, 3))
        points = with_z(foot, 260) + np.cumsum(steps, axis=0) - steps
        forks = rng.normal((0, 0, -22), (24, 24, 6), (_BOLT_SEGMENTS // 2, 3))
        return np.concatenate(
            [
                _SKY_FLASH.rows(points[1], birth=time),
                _BOLT.rows(points, steps, time),
                _BOLT.rows(points[::2], forks, time, scale=0.5),
            ]
        )
