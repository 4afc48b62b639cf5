"""Turns the events of an attack into its effects, as the attack's own keys describe them."""

import math
from collections import Counter, deque

import numpy as np

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import UP, Vector, along, direction_to
from fps.sim import surfaces
from fps.sim.player.weapons import targeting
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.attacks import bursts, impacts, surface_hits, tracers
from fps.view.effects.attacks.attack_looks import FRIENDLY, colours_of, enemy_attack, weapon_attack
from fps.view.effects.attacks.muzzle import Muzzle, add_distant_flash, add_flash, player_velocity
from fps.view.effects.attacks.sprays import Sprays
from fps.view.effects.debris import KINDS, Debris
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.flash_light import FlashLight
from fps.view.render import gpu

# The most that one frame draws. A designer's weapon can make thousands of each.
_FRAME_LIMITS = {"burst": 6, "impact": 16, "bounce": 4, "chain": 4, "flash": 8, "ally shot": 8}
_MAX_SHOTS = 3
_MAX_LINES = {"bullet": 100, "beam": 12, "lightning": 8}
_WEIGHT_PER_KICK, _MAX_WEIGHT = 0.5, 2.4  # of a tracer's width; pellets share the kick
_CONE_LINES = 7  # for a cone whose tracer is a line
_CASING_SCALE = 1.7  # larger than life, so that it can be seen
_MIN_CASING_VIEW = 0.5  # of the unzoomed view; in a narrower one a casing would fill the lens
_PORT = 0.13, -0.11  # metres right of the muzzle and above it, as they are seen
_EJECTION = 1.7, 2.3  # m/s, right and up
_ALLY_FLASH, _CANNON_FLASH = 0.12, 0.6  # metres
_PLAIN_ATTACK = AttackSpec()  # for a meteor, which has no keys for its look
_ALLY_ATTACK = AttackSpec(impact="energy")


class AttackEffects:
    def __init__(self, emitter: ParticleEmitter, light: FlashLight, debris: Debris) -> None:
        self._emitter, self._light, self._debris = emitter, light, debris
        self._sprays = Sprays(emitter, light)
        self._shots: deque[tuple[events.Shot, AttackSpec, float]] = deque(maxlen=_MAX_SHOTS)
        self._chains: list[tuple[events.Chained, AttackSpec]] = []
        self._drawn: Counter[str] = Counter()
        self._latest_shot: tuple[int, AttackSpec] = -1, _PLAIN_ATTACK  # its tick, and its attack

    def clear(self) -> None:
        self._shots.clear()
        self._chains.clear()
        self._sprays.clear()
        self._latest_shot = -1, _PLAIN_ATTACK

    def on_event(self, event: events.Event, world: World) -> None:
        weapons, enemies = world.tuning.weapons, world.tuning.enemies
        match event:
            case events.Shot():
                self._on_shot(event, world)
            case events.Attack(pos=pos, melee=False) if event.tick == self._latest_shot[0]:
                attack = self._latest_shot[1]
                if attack.impact != "sparks" and attack.delivery != "projectile":  # rock sparks
                    self._add_impact(attack, pos, direction_to(pos, world.eye), count=4)
            case events.Chained(weapon, alt) if weapon in weapons and self._has_room("chain"):
                self._chains.append((event, weapon_attack(world, weapon, alt)))
            case events.Explosion(weapon, pos, radius, alt) if weapon in weapons:
                self._add_burst(world, weapon_attack(world, weapon, alt), False, pos, radius)
            case events.Explosion(weapon, pos, radius):  # an ally's or a cannon's
                self._add_burst(world, _ALLY_ATTACK, False, pos, radius)
            case events.AllyShot() if self._has_room("ally shot"):
                self._on_ally_shot(event, world)
            case events.Fired() if self._has_room("flash"):
                self._on_enemy_shot(event, world)
            case events.BoltBurst(pos, kind, radius):
                self._add_burst(world, enemy_attack(world, kind), True, pos, radius)
            case events.DeathBlast(kind=kind, pos=pos, radius=radius):
                blast = enemies[kind].death_blast
                self._add_burst(world, blast.attack if blast else None, True, pos, radius)
            case events.MeteorHit(pos, radius):
                self._add_burst(world, None, True, pos, radius)
            case events.Bounced(kind, pos) if self._has_room("bounce"):
                own = weapon_attack(world, kind, alt=False) if kind in weapons else None
                attack = own or enemy_attack(world, kind) or _PLAIN_ATTACK
                sparks = impacts.SPARK.tinted(colours_of(attack, hostile=not own).shot)
                self._emitter.spray(sparks, along(pos, UP, 0.1), count=7, motion=UP, scatter=2)
                self._emitter.spray(impacts.DUST, pos, count=1, motion=UP)

    def draw(self, world: World, muzzle: Muzzle, aim: Vector, time: float) -> None:
        """Whatever leaves the muzzle starts here, because only now is its position known."""
        emitter, flashes = self._emitter, self._emitter.flashes
        for shot, attack, fired_at in self._shots if world.playing else ():
            # After a slow frame, a short flash would be over before it was ever drawn.
            emitter.time = max(fired_at, time - 0.02)
            colours = colours_of(attack, hostile=False)
            add_flash(emitter, self._light, world, muzzle, attack, colours)
            self._eject_casing(world, attack, muzzle)
            if shot.traces and attack.tracer in _MAX_LINES:
                ends = self._line_ends(world, shot, attack)[: _MAX_LINES[attack.tracer]]
                starts = np.broadcast_to(muzzle.pos, ends.shape)
                weight = (
                    min(0.85 + _WEIGHT_PER_KICK * attack.kick / len(ends), _MAX_WEIGHT)
                    if attack.tracer != "lightning"
                    else 1
                )
                lines = tracers.TracerLines(
                    starts, ends, colours.shot, world.eye, muzzle.scale, flashes, weight
                )
                tracers.add_tracers(emitter, attack.tracer, lines)
        emitter.time = time
        for chain, attack in self._chains:
            path = np.array(chain.path[: 1 + 2 * _MAX_LINES["lightning"]])
            hue = colours_of(attack, hostile=False).shot
            lines = tracers.TracerLines(path[:-1], path[1:], hue, world.eye, muzzle.scale, flashes)
            tracers.add_tracers(emitter, "lightning", lines)
        self._sprays.draw(world, muzzle, aim, time)
        self._shots.clear()
        self._chains.clear()
        self._drawn.clear()

    def _has_room(self, effect: str) -> bool:
        self._drawn[effect] += 1
        return self._drawn[effect] <= _FRAME_LIMITS[effect]

    def _on_shot(self, shot: events.Shot, world: World) -> None:
        attack, time = weapon_attack(world, shot.weapon, shot.alt), self._emitter.time
        self._shots.append((shot, attack, time))
        self._latest_shot = shot.tick, attack
        if attack.tracer in ("flame", "water"):
            aim = targeting.shot_aim(world, world.player).ray
            self._sprays.on_shot(world, shot, attack, aim, time)
        count = 6 if len(shot.traces) == 1 else 2
        for trace in shot.traces:
            if trace.hit == "surface" and self._has_room("impact"):
                self._hit_surface(world, attack, trace, count)

    def _hit_surface(
        self, world: World, attack: AttackSpec, trace: events.PelletTrace, count: int
    ) -> None:
        emitter, (pos, normal) = self._emitter, (trace.end, trace.normal)
        if entry := surfaces.water_entry(world, world.eye, pos):
            surface_hits.add_splash(emitter, entry)
            return
        pos, normal = emitter.trim.visible_hit(world.eye, pos, normal)
        if attack.impact == "sparks":
            substance = surfaces.substance_hit(world, trace.end, trace.normal)
            if surface_hits.add_bullet_hit(emitter, substance, pos, normal, count):
                return
        colours = colours_of(attack, hostile=False)
        impacts.add_impact(emitter, attack.impact, colours, pos, normal, count)
        impacts.add_mark(emitter, attack.impact, colours, pos, normal)

    def _on_enemy_shot(self, fired: events.Fired, world: World) -> None:
        spec = world.tuning.enemies[fired.kind].shot
        newest = (bolt for bolt in reversed(world.state.bolts) if bolt.source.id == fired.id)
        if spec and (bolt := next(newest, None)):
            hue = colours_of(spec.attack, hostile=True).shot
            add_distant_flash(self._emitter, bolt.pos, hue, spec.radius)

    def _on_ally_shot(self, shot: events.AllyShot, world: World) -> None:
        emitter, is_drone = self._emitter, shot.kind in world.tuning.items
        add_distant_flash(emitter, shot.start, FRIENDLY, _ALLY_FLASH if is_drone else _CANNON_FLASH)
        tracers.add_ray(emitter, shot.start, shot.end, FRIENDLY, 1 if is_drone else 5)
        if is_drone:
            self._add_impact(_ALLY_ATTACK, shot.end, direction_to(shot.end, shot.start), count=3)

    def _add_impact(self, attack: AttackSpec, pos: Vector, normal: Vector, count: int) -> None:
        if self._has_room("impact"):
            colours = colours_of(attack, hostile=False)
            impacts.add_impact(self._emitter, attack.impact, colours, pos, normal, count)

    def _add_burst(
        self, world: World, attack: AttackSpec | None, by_enemy: bool, pos: Vector, radius: float
    ) -> None:
        if not self._has_room("burst" if radius else "impact"):
            return
        attack = attack or _PLAIN_ATTACK
        colours = colours_of(attack, by_enemy)
        if attack.ground_fire:  # it matches the flames that it lights
            colours = colours._replace(fire=colours.shot)
        if attack.self_damage:
            colours = colours._replace(side=colours_of(attack, hostile=True).side)
        bursts.add_burst(self._emitter, self._light, world, attack.impact, colours, pos, radius)

    def _line_ends(self, world: World, shot: events.Shot, attack: AttackSpec) -> gpu.Array:
        """Return where a shot's lines end. A cone's are scattered over the whole cone."""
        ends = np.array([trace.end for trace in shot.traces])
        spans = ends - world.eye
        lengths = np.linalg.norm(spans, axis=1, keepdims=True) + 1e-6
        if attack.delivery != "cone":
            # A bullet flies on to its mark on the rock, but energy is spent at the weapon's range.
            reach = math.inf if attack.tracer == "bullet" else attack.range
            return np.asarray(world.eye + spans * np.minimum(reach / lengths, 1))
        spread, roll = self._emitter.rng.random((2, _CONE_LINES))
        angles = math.radians(attack.cone) * np.sqrt(spread)
        rays = tracers.rays_in_cone(spans[0] / lengths[0], angles, roll * math.tau)
        return np.asarray(world.eye + rays * attack.range)

    def _eject_casing(self, world: World, attack: AttackSpec, muzzle: Muzzle) -> None:
        if attack.casing not in KINDS or muzzle.scale < _MIN_CASING_VIEW:
            return
        axes = np.array([muzzle.right, muzzle.up]) * muzzle.scale
        velocity = self._emitter.rng.normal(_EJECTION @ axes + player_velocity(world), 0.25)
        floor = world.space.floor_below(*world.player.pos) + 0.02
        port, size = muzzle.pos + _PORT @ axes, _CASING_SCALE * muzzle.scale
        self._debris.throw(attack.casing, port[None], velocity, size, floor)
