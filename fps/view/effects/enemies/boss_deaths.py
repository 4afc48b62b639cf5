"""The fire, rubble, light and shaking of a boss's staged death.

Each moment is shown as the death passes it, so a load in the middle repeats none.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from fps.core.geometry import UP, along
from fps.sim.world import World
from fps.view.actors.dying_bosses import BEATS, CLIMAX, LAST_BEAT, REKINDLED, STUMBLES, DyingBoss
from fps.view.effects.attacks import bursts, impacts
from fps.view.effects.attacks.attack_looks import MOLTEN
from fps.view.effects.debris import Debris
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.flash_light import Flare, FlashLight
from fps.view.render import gpu
from fps.view.render.sprites import SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_FIREBALL = replace(
    bursts.FIREBALL.tinted(MOLTEN), size=(0.25, 0.5), life=0.8, drag=5, see_through=0.5
)
_SPARK = replace(impacts.SPARK.tinted(MOLTEN), life=1.1)
_FLAME = SpriteStyle(
    SpriteImage.FLAME,
    (1.1, 0.3, 0.04),
    0.55,
    (0.85, 0.3),
    0.6,
    drag=2,
    gravity=-5,
    cooling=0.9,
    see_through=0.7,
)
_SMOKE = SpriteStyle(
    SpriteImage.SMOKE,
    (0.035, 0.03, 0.03),
    0.5,
    (0.6, 1.9),
    1.8,
    drag=1.5,
    gravity=-1.5,
    see_through=0.6,
    fade_in=0.15,
)
_DUST = replace(_SMOKE, colour=(0.26, 0.23, 0.2), opacity=0.4, drag=2.5, gravity=0)
_LAVA = SpriteStyle(
    SpriteImage.GLOW, (1.5, 0.4, 0.04), 0.6, (0.26, 0.1), 1.7, gravity=11, cooling=1
)
_EMBER = SpriteStyle(SpriteImage.GLOW, (1.4, 0.5, 0.08), 0.2, (0.1, 0.03), 3.0, gravity=1, drag=1.6)
_RAY = SpriteStyle(
    SpriteImage.LINE, (1.3, 0.55, 0.12), size=(0.1, 0.4), life=0.45, kind=SpriteKind.BEAM
)
_FLASH = SpriteStyle(SpriteImage.FLASH, (1.4, 0.9, 0.45), size=(1.2, 2.4), life=0.22, is_flash=True)
_SHELL = SpriteStyle(SpriteImage.RING, (1.1, 0.45, 0.1), size=(0.3, 3.2), life=0.55)
_RING = replace(_SHELL, size=(0.1, 1.0), life=0.8, kind=SpriteKind.DECAL)
_POOL = SpriteStyle(
    SpriteImage.SPLAT, (0.6, 0.11, 0.01), 0.8, (0.75, 0.85), 14, kind=SpriteKind.DECAL
)
_PUFF_RATE = 20  # times a second that a dying boss sheds fire and smoke
_FRESH = 0.25  # seconds; a death that is first seen later than this has been loaded
_LIGHT_PER_GLOW, _LIGHT_DECAY = 0.45, 14
_SHAKE_RANGE = 25.0  # metres at which a shake is halved


class BossDeathEffects:
    def __init__(self, emitter: ParticleEmitter, light: FlashLight, debris: Debris) -> None:
        self._emitter, self._light, self._debris = emitter, light, debris
        self._shake = 0.0  # degrees
        self._seen: dict[int, DyingBoss] = {}  # in the last frame, by id
        # For each style: what it sheds all along, and its moments by their shares of the duration.
        self._sheds = {"crumble": self._crack, "fall": self._burn, "burst": self._vent}
        self._moments: dict[str, list[tuple[float, Callable[[DyingBoss], None]]]] = {
            "crumble": [*((share, self._stumble) for share in STUMBLES), (CLIMAX, self._break_up)],
            "fall": [(CLIMAX, self._break_up), (CLIMAX, self._crash)],
            "burst": [
                *((share, self._beat) for share in BEATS),
                (REKINDLED, self._rekindle),
                (CLIMAX, self._break_up),
                (CLIMAX, self._burst),
            ],
        }

    def clear(self) -> None:
        self._seen = {}

    def draw(self, world: World, dying: Sequence[DyingBoss], time: float) -> float:
        """Emit what has come due since the last frame. Return the degrees of camera shake."""
        shake = 0.0
        for boss in dying:
            self._emitter.time, self._shake = time, 0.0
            last = self._seen.get(boss.death.id)
            if last is None and boss.seconds < _FRESH:
                self._strike(boss)
            last = last or boss
            for share, show in self._moments[boss.style]:
                if last.progress < share <= boss.progress:
                    show(boss)
            if int(boss.seconds * _PUFF_RATE) > int(last.seconds * _PUFF_RATE):
                (self._sheds[boss.style] if boss.progress < CLIMAX else self._smoulder)(boss)
            brightness = _LIGHT_PER_GLOW * boss.glow(self._emitter.flashes)
            self._light.offer(
                Flare(along(boss.centre, UP, 1), MOLTEN, brightness, time, _LIGHT_DECAY)
            )
            shake = max(shake, self._shake / (1 + math.dist(boss.centre, world.eye) / _SHAKE_RANGE))
        self._seen = {boss.death.id: boss for boss in dying}
        return shake

    def _strike(self, boss: DyingBoss) -> None:
        """The killing blow. The ring is what ends its minions."""
        self._emitter.add_one(_SHELL, boss.centre, size=boss.spec.radius)
        self._emitter.add_floor_decal(_RING, boss.death.landing, size=22)
        self._emitter.spray(_SPARK, boss.centre, count=60, motion=(0, 0, 4), scatter=6)
        self._shake = 2.5

    def _crack(self, boss: DyingBoss) -> None:
        """Its shell splits, and more and more light gets out."""
        emitter = self._emitter
        emitter.spray(_LAVA, self._on_body(boss, 1), count=1, motion=(0, 0, 3), scatter=2, size=0.6)
        if emitter.rng.random() < (boss.progress / CLIMAX) ** 2:
            self._rays(boss, count=1, length=5)

    def _stumble(self, boss: DyingBoss) -> None:
        self._throw_rubble(boss, count=8, speed=3)
        self._ring_of(_DUST, boss, count=8, speed=5)
        self._emitter.spray(_SPARK, boss.centre, count=35, motion=(0, 0, 4), scatter=4)
        self._shake = 2.0

    def _burn(self, boss: DyingBoss) -> None:
        """Fire spreads from her body along her wings, and she leaves a trail of smoke."""
        emitter, spread = self._emitter, min(0.25 + 3 * boss.progress, 1)
        emitter.spray(_FLAME, self._on_body(boss, 6, spread), count=6, motion=UP, scatter=0.8)
        emitter.spray(_SMOKE, self._on_body(boss, 1, spread), count=1, motion=UP, scatter=0.5)
        emitter.spray(_EMBER, self._on_body(boss, 3), count=3, scatter=2)

    def _crash(self, boss: DyingBoss) -> None:
        self._ring_of(_FLAME, boss, count=40, speed=13)
        self._emitter.spray(_EMBER, boss.centre, count=120, motion=(0, 0, 9), scatter=5)

    def _vent(self, boss: DyingBoss) -> None:
        """Once the heart has stopped, only a little smoke leaves its flues."""
        if boss.progress > LAST_BEAT:
            top = along(boss.feet, UP, 0.9 * boss.spec.height)
            self._emitter.spray(_SMOKE, top, count=1, motion=UP, scatter=0.6, size=0.5)

    def _beat(self, boss: DyingBoss) -> None:
        top = along(boss.feet, UP, boss.spec.height)
        self._emitter.spray(_LAVA, top, count=18, motion=(0, 0, 6), scatter=2.4)
        self._emitter.add_floor_decal(_RING, boss.feet, size=9)
        self._shake = 0.6 + 3 * boss.progress

    def _rekindle(self, boss: DyingBoss) -> None:
        self._rays(boss, count=14, length=13)

    def _burst(self, boss: DyingBoss) -> None:
        self._rays(boss, count=22, length=26)
        self._emitter.spray(_LAVA, boss.centre, count=220, motion=(0, 0, 7), scatter=7, size=1.4)
        self._emitter.spray(_EMBER, boss.centre, count=160, motion=(0, 0, 4), scatter=10)
        self._emitter.add_one(_SHELL, boss.centre, size=boss.spec.height)

    def _break_up(self, boss: DyingBoss) -> None:
        emitter, size = self._emitter, boss.spec.height
        self._throw_rubble(boss, count=40, speed=4 + 0.5 * size)
        self._ring_of(_DUST, boss, count=14, speed=13)
        emitter.spray(_FIREBALL, boss.centre, count=18, motion=UP, scatter=1.6 * size, size=size)
        emitter.spray(_SPARK, boss.centre, count=90, motion=(0, 0, 6), scatter=8, size=1.8)
        emitter.add_one(_FLASH, boss.centre, size=size)
        emitter.add_floor_decal(_RING, boss.feet, size=26)
        emitter.add_floor_decal(_POOL, boss.feet, persistent=True, size=2 * boss.spec.radius)
        self._light.offer(Flare(along(boss.centre, UP, 2), MOLTEN, 3 * size, emitter.time, decay=3))
        self._shake = 5.0

    def _smoulder(self, boss: DyingBoss) -> None:
        if boss.sunk:
            return
        at = self._emitter.rng.normal(along(boss.feet, UP, 0.7), (1.3, 1.3, 0.1), (2, 3))
        self._emitter.spray(_FLAME, at, count=2, motion=UP, scatter=0.5, size=1.7 - boss.progress)
        if self._emitter.rng.random() < 0.3:
            self._emitter.spray(_SMOKE, boss.centre, count=1, motion=(0, 0, 2), scatter=1)

    def _rays(self, boss: DyingBoss, count: int, length: float) -> None:
        if self._emitter.flashes:
            ways = self._emitter.rng.normal((0, 0, 0.5), 1, (count, 3))
            spans = ways * (length / np.linalg.norm(ways, axis=1, keepdims=True))
            self._emitter.particles.add(_RAY.rows(boss.centre, spans, self._emitter.time))

    def _ring_of(self, style: SpriteStyle, boss: DyingBoss, count: int, speed: float) -> None:
        """Send particles outward along the floor."""
        ways = np.exp(1j * self._emitter.rng.uniform(0, math.tau, count)) * speed
        motions = np.column_stack([ways.real, ways.imag, np.zeros(count)])
        start = along(boss.feet, UP, 0.6)
        self._emitter.particles.add(style.rows(start, motions, self._emitter.time))

    def _throw_rubble(self, boss: DyingBoss, count: int, speed: float) -> None:
        rng = self._emitter.rng
        sizes = rng.uniform(0.1, 0.32, count) * boss.spec.radius
        velocities = rng.normal((0, 0, speed), 0.7 * speed, (count, 3))
        self._debris.throw(
            "rubble", self._on_body(boss, count), velocities, sizes, boss.feet[2] + sizes * 0.6
        )

    def _on_body(self, boss: DyingBoss, count: int, spread: float = 1.0) -> gpu.Array:
        """Return random points in its hit shapes, drawn in toward its middle by `spread`."""
        rng, body = self._emitter.rng, boss.spec.body
        shapes = np.array([(shape.at, shape.radii) for shape in body])
        middles, radii = shapes[rng.integers(len(body), size=count)].transpose(1, 0, 2)
        x, y, z = (middles + radii * rng.uniform(-0.7, 0.7, (count, 3))).T
        turned = (y - 1j * x) * complex(*boss.death.facing) * spread
        return np.asarray(np.column_stack([turned.real, turned.imag, z]) + boss.feet)
