"""The visual effects of events: flashes, tracers, casings, decals, blood and rubble."""

import math

import numpy as np
from panda3d.core import Vec3

from fps.core.geometry import UP, Vector, along, direction_to, heading, with_z, xy
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects import boss_effects, player_effects
from fps.view.effects.debris import DebrisPool
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu
from fps.view.render.sprite_atlas import SpriteImage
from fps.view.render.sprites import SpriteKind, SpriteStyle
from fps.view.terrain.props import CRYSTAL_HEIGHT, LIGHTING_TIME

_FLASH = SpriteStyle(SpriteImage.FLASH, (1.5, 0.85, 0.3), size=(0.2, 0.27), life=0.05)
_TRACER = SpriteStyle(
    SpriteImage.BEAM, (0.12, 0.6, 0.52), size=(0.014, 0.006), life=0.08, kind=SpriteKind.BEAM
)
_SPARK = SpriteStyle(
    SpriteImage.BEAM,
    (1.6, 0.95, 0.35),
    size=(0.013, 0.006),
    life=0.32,
    kind=SpriteKind.STREAK,
    gravity=11,
)
_GLINT = SpriteStyle(SpriteImage.FLASH, (1.3, 0.75, 0.3), size=(0.16, 0.3), life=0.07)
_DUST = SpriteStyle(
    SpriteImage.SMOKE, (0.17, 0.155, 0.145), opacity=0.42, size=(0.1, 0.42), life=0.6, drag=3
)
_HOLE = SpriteStyle(
    SpriteImage.HOLE,
    (0.3, 0.28, 0.26),
    opacity=0.92,
    size=(0.1, 0.1),
    life=90,
    kind=SpriteKind.DECAL,
)
_BLOOD = SpriteStyle(
    SpriteImage.CHIP, (1.0, 0.3, 0.03), opacity=0.9, size=(0.05, 0.015), life=0.55, gravity=13
)
_SPURT = SpriteStyle(
    SpriteImage.SMOKE, (0.85, 0.22, 0.02), opacity=0.35, size=(0.12, 0.4), life=0.2, drag=4
)
_BLOOD_POOL = SpriteStyle(
    SpriteImage.SPLAT,
    (0.55, 0.1, 0.01),
    opacity=0.75,
    size=(0.9, 1.05),
    life=9,
    kind=SpriteKind.DECAL,
)
_BLAST = SpriteStyle(SpriteImage.GLOW, (1.1, 0.42, 0.08), size=(1.2, 2.2), life=0.16)
_SMOKE = SpriteStyle(
    SpriteImage.SMOKE, (0.07, 0.06, 0.06), opacity=0.4, size=(0.35, 1.0), life=0.9, drag=2.5
)
_SHOCK = SpriteStyle(
    SpriteImage.RING, (0.9, 0.4, 0.1), size=(0.4, 3.4), life=0.35, kind=SpriteKind.DECAL
)
_TRAIL = SpriteStyle(SpriteImage.GLOW, (0.1, 0.55, 0.5), size=(0.16, 0.04), life=0.35)
_FIREBALL = SpriteStyle(
    SpriteImage.SMOKE, (1.3, 0.5, 0.1), opacity=0.25, size=(0.7, 1.7), life=0.35, drag=6
)
_SOOT = SpriteStyle(
    SpriteImage.SMOKE, (0.07, 0.06, 0.06), opacity=0.45, size=(0.7, 1.8), life=1.2, drag=2.5
)
_SCORCH = SpriteStyle(
    SpriteImage.SMOKE, (0.0, 0.0, 0.0), opacity=0.8, size=(1.6, 1.6), life=30, kind=SpriteKind.DECAL
)
_PULSE = SpriteStyle(SpriteImage.RING, (0.15, 1.0, 0.9), size=(1.0, 5.5), life=0.3)
_MUZZLE_SMOKE = SpriteStyle(
    SpriteImage.SMOKE, (0.1, 0.1, 0.1), opacity=0.16, size=(0.03, 0.16), life=0.45, drag=3
)
_FIRE_LIGHT, _MONUMENT_LIGHT = Vec3(15, 8.5, 3.5), Vec3(2.5, 15, 13)
_FLOOR_SEARCH_DEPTH = 40.0  # metres
_BOSS_BLASTS = 7  # explosions in a boss's death
_CASING_SCALE = 1.7  # larger than life, so that it can be seen


class EventEffects:
    def __init__(self, parent: gpu.Node) -> None:
        self.emitter = ParticleEmitter(parent)
        self.decals, self.particles = self.emitter.decals, self.emitter.particles
        self.rubble = DebrisPool(parent, "rubble", capacity=96, life=2.6)
        self.casings = {
            name: DebrisPool(parent, name, capacity=20, life=2.2) for name in ("casing", "shell")
        }
        self.clear()

    def clear(self) -> None:
        self._pending_shots: list[events.Shot] = []
        self._last_shot_time = -1.0
        self._blast: tuple[Vector, float, float] = (UP, -9.0, 0.0)  # position, time, brightness
        self.decals.clear()
        self.particles.clear()
        for debris in (self.rubble, *self.casings.values()):
            debris.clear()

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        self.emitter.time = time
        spray, add_floor_decal = self.emitter.spray, self.emitter.add_floor_decal
        player_effects.on_event(self.emitter, event, world)
        boss_effects.on_event(self.emitter, event, world)
        match event:
            case events.Shot():
                self._pending_shots, self._last_shot_time = [event], time
                for trace in event.traces:
                    if trace.hit == "surface":
                        self._add_bullet_impact(trace, 6 if len(event.traces) == 1 else 2)
            case events.Attack(pos=pos):
                back = direction_to(pos, world.eye)
                spray(
                    _BLOOD,
                    pos,
                    count=14 if event.weak_point else 8,
                    motion=along(UP, back, 1.6),
                    scatter=1.7,
                )
                spray(_SPURT, along(pos, back, 0.15), count=2, motion=back, scatter=0.7)
                spray(_GLINT, along(pos, back, 0.2), count=1)
            case events.EnemyKilled(kind=kind, pos=pos):
                self._add_death_effects(world, kind, pos)
            case events.Strike(kind=kind, pos=pos) if world.tuning.enemies[kind].knockback:
                add_floor_decal(_SHOCK, pos)
                spray(_DUST, pos, count=12, motion=UP, scatter=4.0)
            case events.SpawnRound(pos=pos):
                spray(_BLOOD, along(pos, UP, 2.2), count=30, motion=(0, 0, 6), scatter=2.0)
                add_floor_decal(_SHOCK, pos)
            case events.Explosion(weapon, pos, radius) if weapon not in world.tuning.weapons:
                spray(_PULSE, pos, count=1)  # an ally's
                spray(player_effects.MOTE, pos, count=30, motion=UP, scatter=radius * 1.4)
            case events.Harm(pos=pos):
                spray(_BLOOD, pos, count=5, motion=UP, scatter=1.7)
            case events.Explosion(pos=pos, radius=radius) | events.MeteorHit(pos, radius):
                self._add_explosion(world, pos, radius)
            case events.Win() if monument := world.terrain.monument:
                self.emitter.time += LIGHTING_TIME
                spray(
                    player_effects.MOTE,
                    along(monument, UP, CRYSTAL_HEIGHT),
                    count=200,
                    motion=UP,
                    scatter=6,
                )
                add_floor_decal(player_effects.WAVE, monument)

    def after_tick(self, world: World, time: float) -> None:
        self.emitter.time = time
        player_effects.after_tick(self.emitter, world)
        boss_effects.after_tick(self.emitter, world)
        for shot in world.state.projectiles:
            if math.dist(shot.pos, world.eye) > 1.5:
                self.particles.add(_TRAIL.rows(shot.pos, birth=time))

    def draw(
        self, world: World, muzzle: Vector, elapsed: float, time: float, flashes: bool
    ) -> None:
        """Muzzle effects start here, because only now is the barrel's position known."""
        self.emitter.time = self._last_shot_time
        for shot in self._pending_shots if world.playing else ():
            if flashes:
                self.emitter.spray(_FLASH, muzzle, count=1)
            self.emitter.spray(
                _MUZZLE_SMOKE, muzzle, count=1, motion=(*world.player.velocity, 0.5), scatter=0.1
            )
            self._eject_casing(world, shot.weapon, muzzle)
            if shot.traces:
                ends = np.array([trace.end for trace in shot.traces]) - muzzle
                ends *= np.minimum(60 / (np.linalg.norm(ends, axis=1, keepdims=True) + 1e-6), 1)
                self.particles.add(_TRACER.rows(muzzle, ends, self._last_shot_time))
        self._pending_shots = []
        for debris in (self.rubble, *self.casings.values()):
            debris.draw(elapsed)
        self.decals.upload(time)
        self.particles.upload(time)

    def point_light(
        self, world: World, muzzle: Vector, monument_brightness: float, time: float, flashes: bool
    ) -> tuple[Vec3, Vec3]:
        """Return the position and colour of the one dynamic light.

        It is the lit monument, or else the brighter of the latest shot and the latest blast.
        """
        if monument_brightness and world.terrain.monument:
            crystal = along(world.terrain.monument, UP, CRYSTAL_HEIGHT)
            return Vec3(*crystal), _MONUMENT_LIGHT * (6 * monument_brightness)
        blast_pos, blast_time, blast_brightness = self._blast
        shot = 0.75 * math.exp(-35 * (time - self._last_shot_time))
        brightness, source = max(
            (shot, muzzle), (blast_brightness * math.exp(-9 * (time - blast_time)), blast_pos)
        )
        return Vec3(*source), _FIRE_LIGHT * (brightness * flashes)

    def _eject_casing(self, world: World, weapon: str, muzzle: Vector) -> None:
        player, spec = world.player, world.tuning.weapons[weapon]
        if spec.casing in self.casings:
            right = heading(player.yaw - 90)
            port = along(
                along(muzzle, direction_to(muzzle, world.eye), 0.3), with_z(right, -0.3), 0.07
            )
            ground_velocity = complex(*player.velocity) + right * 1.7 + heading(player.yaw) * 0.7
            velocity = self.emitter.rng.normal(
                with_z(ground_velocity, 2.3 + player.vertical_speed), 0.25
            )
            floor = world.space.ground_at(player.at) + 0.02
            self.casings[spec.casing].throw(np.array([port]), velocity, _CASING_SCALE, floor)

    def _add_explosion(self, world: World, pos: Vector, radius: float) -> None:
        emitter = self.emitter
        self._blast = along(pos, UP, 1.0), emitter.time, 22.0
        emitter.spray(_SOOT, pos, count=9, motion=(0, 0, 1.5), scatter=radius * 0.45)
        emitter.spray(_FIREBALL, pos, count=12, motion=UP, scatter=radius * 0.9)
        emitter.spray(_SPARK, pos, count=40, motion=(0, 0, 4), scatter=radius * 1.8)
        space = world.space
        if space.contains(xy(pos)) and pos[2] - (floor := space.floor_below(*pos)) < 1.5:
            emitter.add_floor_decal(_SHOCK, with_z(xy(pos), floor))
            emitter.add_floor_decal(_SCORCH, with_z(xy(pos), floor), persistent=True)

    def _add_bullet_impact(self, trace: events.PelletTrace, sparks: int) -> None:
        emitter, pos = self.emitter, along(trace.end, trace.normal, 0.012)
        self.decals.add(
            _HOLE.rows(pos, trace.normal, emitter.time, rotation=emitter.rng.uniform(0, 6.3))
        )
        out = along(pos, trace.normal, 0.08)
        emitter.spray(
            _SPARK, out, count=sparks, motion=along((0, 0, 1), trace.normal, 3), scatter=2.0
        )
        emitter.spray(_DUST, out, count=1, motion=trace.normal, scatter=0.2)
        emitter.spray(_GLINT, out, count=1)

    def _add_death_effects(self, world: World, kind: str, feet: Vector) -> None:
        spec, emitter = world.tuning.enemies[kind], self.emitter
        centre, floor = along(feet, UP, spec.height * 0.55), floor_under(world, feet)
        push = along((0, 0, 0), direction_to(world.player.pos, feet), 2.5)
        count = int(min(4 + 3 * spec.height, 40))
        offset = emitter.rng.uniform((-1, -1, 0.15), (1, 1, 1), (count, 3))
        sizes = emitter.rng.uniform(0.15, 0.4, count) * spec.radius
        positions = np.add(feet, offset * (spec.radius * 0.7, spec.radius * 0.7, spec.height * 0.9))
        self.rubble.throw(positions, offset * (2.6, 2.6, 4.5) + push, sizes, floor + sizes * 0.6)
        emitter.spray(_SMOKE, centre, count=3, motion=UP, scatter=1.2)
        emitter.spray(_BLOOD, centre, count=22, motion=(0, 0, 3), scatter=2.6)
        emitter.spray(_BLAST, centre, count=1)
        if emitter.time - self._blast[1] > 0.3:
            self._blast = centre, emitter.time, 1.5
        if feet[2] - floor < 1:
            emitter.add_floor_decal(_BLOOD_POOL, with_z(xy(feet), floor), persistent=True)
        for index in range(_BOSS_BLASTS if spec.boss else 0):
            x, y, z = emitter.rng.normal(centre, spec.radius * 0.7)
            emitter.time += 0.25
            emitter.spray(_FIREBALL, (x, y, z), count=5 + index, motion=UP, scatter=4)
            emitter.spray(_SPARK, (x, y, z), count=16, motion=(0, 0, 4), scatter=7)


def floor_under(world: World, pos: Vector) -> float:
    """Return the height of the rock, or the sea's bed, under a point."""
    below = world.space.trace(along(pos, UP, 0.3), along(pos, UP, -_FLOOR_SEARCH_DEPTH))
    return pos[2] + 0.3 - (below[0] if below else 1) * (_FLOOR_SEARCH_DEPTH + 0.3)
