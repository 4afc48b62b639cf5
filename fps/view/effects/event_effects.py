"""Owns the effects' pools and their light, and draws what enemies shed: blood and rubble."""

import numpy as np
from panda3d.core import Vec3

from fps.core.geometry import UP, Vector, along, direction_to, with_z, xy
from fps.sim.entities.boss_deaths import staging
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects import player_effects
from fps.view.effects.attacks import bursts, impacts
from fps.view.effects.attacks.attack_effects import AttackEffects
from fps.view.effects.attacks.attack_looks import MOLTEN
from fps.view.effects.attacks.burning_ground import BurningGround
from fps.view.effects.attacks.muzzle import Muzzle, charge_glow
from fps.view.effects.debris import Debris
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.enemies import boss_effects
from fps.view.effects.enemies.boss_deaths import BossDeathEffects
from fps.view.effects.flash_light import Flare, FlashLight
from fps.view.effects.machinery_effects import MachineryEffects
from fps.view.render import gpu
from fps.view.render.sprites import NO_SPRITES, SpriteKind, SpritePool, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from fps.view.terrain.props import CRYSTAL_HEIGHT, LIGHTING_TIME

_BLOOD = SpriteStyle(
    SpriteImage.CHIP, (1.0, 0.3, 0.03), opacity=0.9, size=(0.05, 0.015), life=0.55, gravity=13
)
_SPURT = SpriteStyle(
    SpriteImage.SMOKE,
    (0.85, 0.22, 0.02),
    opacity=0.35,
    size=(0.12, 0.4),
    life=0.2,
    drag=4,
    see_through=0.25,
)
_BLOOD_POOL = SpriteStyle(
    SpriteImage.SPLAT,
    (0.55, 0.1, 0.01),
    opacity=0.75,
    size=(0.9, 1.05),
    life=9,
    kind=SpriteKind.DECAL,
)
_BLAST = SpriteStyle(
    SpriteImage.GLOW, (1.1, 0.42, 0.08), size=(1.0, 1.8), life=0.16, see_through=0.9, is_flash=True
)
_SMOKE = SpriteStyle(
    SpriteImage.SMOKE,
    (0.07, 0.06, 0.06),
    opacity=0.4,
    size=(0.35, 1.0),
    life=0.9,
    drag=2.5,
    see_through=1,
)
_SHOCK = SpriteStyle(
    SpriteImage.RING, (0.9, 0.4, 0.1), size=(0.4, 3.4), life=0.35, kind=SpriteKind.DECAL
)
_MONUMENT_LIGHT = Vec3(2.5, 15, 13)
_FLOOR_SEARCH_DEPTH = 40.0  # metres
_BOSS_BLASTS = 7  # explosions in a boss's death that is not staged
_BOSS_BLAST_RADIUS = 4.5  # metres
_MAX_WOUNDS = 12  # that bleed in one frame; a spray or a blast can make hundreds


class EventEffects:
    def __init__(self, parent: gpu.Node) -> None:
        self.emitter = ParticleEmitter(parent)
        self.decals, self.particles = self.emitter.decals, self.emitter.particles
        self.debris = Debris(parent)
        self._light = FlashLight()
        self._attacks = AttackEffects(self.emitter, self._light, self.debris)
        self._machinery = MachineryEffects(self.emitter, self._light, self.debris)
        self.boss_deaths = BossDeathEffects(self.emitter, self._light, self.debris)
        self.burning_ground = BurningGround(parent)
        self.charge = SpritePool(parent, "charge", capacity=16, sort=1)
        self.is_charging = False  # as of the last `draw_charge`
        self._wounds = 0  # since the last `draw`

    def clear(self) -> None:
        pools = self.decals, self.particles, self.debris
        for part in (*pools, self._light, self._attacks, self.boss_deaths, self.burning_ground):
            part.clear()

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        self.emitter.time = time
        spray, add_floor_decal = self.emitter.spray, self.emitter.add_floor_decal
        player_effects.on_event(self.emitter, event, world)
        boss_effects.on_event(self.emitter, event, world)
        self._attacks.on_event(event, world)
        self._machinery.on_event(event, world)
        match event:
            case events.Attack(pos=pos) if self._wounds < _MAX_WOUNDS:
                self._wounds += 1
                back = direction_to(pos, world.eye)
                spray(
                    _BLOOD,
                    pos,
                    count=14 if event.weak_point else 8,
                    motion=along(UP, back, 1.6),
                    scatter=1.7,
                )
                spray(_SPURT, along(pos, back, 0.15), count=2, motion=back, scatter=0.7)
                self.emitter.add_one(impacts.GLINT, along(pos, back, 0.2))
            case events.EnemyKilled(kind=kind, pos=pos) if not staging(world.tuning, kind):
                self._add_death_effects(world, kind, pos)
            case events.Strike(kind=kind, pos=pos) if world.tuning.enemies[kind].knockback:
                add_floor_decal(_SHOCK, pos)
                spray(impacts.DUST, pos, count=12, motion=UP, scatter=4.0)
            case events.SpawnRound(pos=pos):
                spray(_BLOOD, along(pos, UP, 2.2), count=30, motion=(0, 0, 6), scatter=2.0)
                add_floor_decal(_SHOCK, pos)
            case events.Harm(pos=pos) if self._wounds < _MAX_WOUNDS:
                self._wounds += 1
                spray(_BLOOD, pos, count=5, motion=UP, scatter=1.7)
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
        self._machinery.after_tick(world)
        self.burning_ground.after_tick(world, time)

    def draw(self, world: World, muzzle: Muzzle, aim: Vector, elapsed: float, time: float) -> None:
        """Update the pools. `time` is this frame's, and `elapsed` is since the last call."""
        self._wounds = 0
        self._attacks.draw(world, muzzle, aim, time)
        self.burning_ground.draw(world, time)
        self.debris.draw(elapsed, world.space)
        self.decals.upload(time)
        self.particles.upload(time)

    def draw_charge(self, world: World, muzzle: Muzzle, time: float) -> None:
        """While a weapon charges, call this on every frame, to keep its glow on the barrel."""
        glow = charge_glow(world, muzzle, self._light, time)
        self.is_charging = bool(glow)
        self.charge.set_rows(np.concatenate(glow) if glow else NO_SPRITES)

    def point_light(
        self, world: World, monument_brightness: float, time: float
    ) -> tuple[Vec3, Vec3]:
        """Return the position and colour of the one dynamic light. A lit monument comes first."""
        if monument_brightness and world.terrain.monument:
            crystal = along(world.terrain.monument, UP, CRYSTAL_HEIGHT)
            return Vec3(*crystal), _MONUMENT_LIGHT * (6 * monument_brightness)
        pos, colour = self._light.shader_inputs(time)
        return pos, colour * self.emitter.flashes

    def _add_death_effects(self, world: World, kind: str, feet: Vector) -> None:
        spec, emitter = world.tuning.enemies[kind], self.emitter
        centre, floor = along(feet, UP, spec.height * 0.55), floor_under(world, feet)
        push = along((0, 0, 0), direction_to(world.player.pos, feet), 2.5)
        count = int(min(4 + 3 * spec.height, 40))
        offset = emitter.rng.uniform((-1, -1, 0.15), (1, 1, 1), (count, 3))
        sizes = emitter.rng.uniform(0.15, 0.4, count) * spec.radius
        positions = np.add(feet, offset * (spec.radius * 0.7, spec.radius * 0.7, spec.height * 0.9))
        self.debris.throw(
            "rubble", positions, offset * (2.6, 2.6, 4.5) + push, sizes, floor + sizes * 0.6
        )
        emitter.spray(_SMOKE, centre, count=3, motion=UP, scatter=1.2)
        emitter.spray(_BLOOD, centre, count=22, motion=(0, 0, 3), scatter=2.6)
        emitter.add_one(_BLAST, centre)
        self._light.offer(Flare(centre, MOLTEN, 1.5, emitter.time, decay=9))
        if feet[2] - floor < 1:
            emitter.add_floor_decal(_BLOOD_POOL, with_z(xy(feet), floor), persistent=True)
        fireball, spark = bursts.FIREBALL.tinted(MOLTEN), impacts.SPARK.tinted(MOLTEN)
        for index in range(_BOSS_BLASTS if spec.boss else 0):
            x, y, z = emitter.rng.normal(centre, spec.radius * 0.7)
            emitter.time += 0.25
            emitter.spray(
                fireball, (x, y, z), count=5 + index, motion=UP, scatter=6, size=_BOSS_BLAST_RADIUS
            )
            emitter.spray(spark, (x, y, z), count=16, motion=(0, 0, 4), scatter=7)


def floor_under(world: World, pos: Vector) -> float:
    """Return the height of the rock, or the sea's bed, under a point."""
    below = world.space.trace(along(pos, UP, 0.3), along(pos, UP, -_FLOOR_SEARCH_DEPTH))
    return pos[2] + 0.3 - (below[0] if below else 1) * (_FLOOR_SEARCH_DEPTH + 0.3)
