"""The dust, sparks and spray of a level's machinery, and of enemies that burst from the floor."""

import math
from dataclasses import replace

import numpy as np

from fps.content.levels.key_emblems import key_emblems
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import UP, Vector, along, heading, with_z
from fps.core.units import TICK
from fps.sim import surfaces
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.attacks import impacts, surface_hits
from fps.view.effects.attacks.attack_looks import FRIENDLY, MOLTEN
from fps.view.effects.debris import Debris
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.flash_light import Flare, FlashLight
from fps.view.machinery.collapses import SHAKE, burst_direction, side_toward
from fps.view.render import gpu
from fps.view.render.sprites import SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from fps.view.render.tint import glow_tint

_DUST = SpriteStyle(
    SpriteImage.SMOKE,
    (0.3, 0.28, 0.25),
    0.5,
    (0.25, 0.85),
    1.1,
    drag=2.5,
    see_through=0.6,
    fade_in=0.1,
)
_CLOUD = replace(_DUST, size=(0.8, 2.3), life=2.0, gravity=0.6, see_through=0.8)
_GRIT = SpriteStyle(SpriteImage.CHIP, (0.4, 0.37, 0.32), 1.0, (0.05, 0.035), 1.0, gravity=11)
_GLEAM = SpriteStyle(SpriteImage.GLOW, (1.3, 1.3, 1.3), size=(0.09, 0.02), life=0.9, drag=2)
_RING = SpriteStyle(
    SpriteImage.RING, (0.9, 0.9, 0.9), size=(0.4, 3.2), life=0.6, kind=SpriteKind.DECAL
)
_RIFT = SpriteStyle(
    SpriteImage.CRAZED, (1.6, 0.45, 0.05), 0.9, (1.0, 1.25), life=2.2, kind=SpriteKind.DECAL
)
_VEINS = replace(_RIFT, image=SpriteImage.SPLAT, colour=(1.3, 0.4, 0.05), opacity=0.3)
_CRACK = replace(_RIFT, colour=(0.0, 0.0, 0.0), life=1.0)
_FIRE = SpriteStyle(
    SpriteImage.FLAME,
    (1.2, 0.42, 0.06),
    0.4,
    (0.4, 0.15),
    0.6,
    drag=2,
    see_through=0.35,
    cooling=0.8,
)
_ASH = replace(_DUST, colour=(0.05, 0.04, 0.04), opacity=0.55, size=(0.4, 1.0), life=0.9)
_EMIT_TICKS, _WADING_TICKS = 4, 12
_RANGE = 40.0  # metres beyond which a mover sheds nothing
_MAX_ARRIVALS, _MAX_WADERS = 12, 8  # in one tick
_RING_OF_FIRE = np.array([with_z(0.6 * heading(yaw), 0.1) for yaw in range(0, 360, 30)])
_MAX_CRACK = 2.2  # metres from its centre
_WADING_SPEED = 0.5  # m/s


class MachineryEffects:
    def __init__(self, emitter: ParticleEmitter, light: FlashLight, debris: Debris) -> None:
        self._emitter, self._light, self._debris = emitter, light, debris
        self._arrivals = 0

    def on_event(self, event: events.Event, world: World) -> None:
        match event:
            case events.MoverStarted(index, kind="collapse"):
                self._burst(world, world.terrain.movers[index])
            case events.MoverStarted(index, kind="door" | "lift") | events.MoverStopped(
                index, kind="door" | "lift"
            ):
                site = world.terrain.movers[index]
                self._emit(_DUST, self._round_edge(site, 20, site.base, site.base), scatter=0.9)
            case events.Emerged() if self._arrivals < _MAX_ARRIVALS:
                self._arrivals += 1
                self._erupt(world, event)
            case events.PickKey(name):
                hue = glow_tint(key_emblems(world.level)[name].tint)[:3]
                self._flourish(world.player.pos, along(world.player.pos, UP, 1), hue)
            case events.SwitchUsed(pos=pos):
                self._emitter.spray(_GLEAM.tinted(FRIENDLY), pos, count=18, scatter=1.4)
                self._light.offer(Flare(pos, FRIENDLY, 0.8, self._emitter.time, decay=5))
            case events.CheckpointReached(pos=pos) | events.Launched(pos=pos):
                self._flourish(pos, along(pos, UP, 0.4), FRIENDLY)
            case events.Landed(speed) if surface := _water_over(world, world.player.pos):
                surface_hits.add_splash(self._emitter, surface, size=min(1 + speed / 4, 3))

    def after_tick(self, world: World) -> None:
        tick, self._arrivals = world.state.tick, 0
        if tick % _EMIT_TICKS:
            return
        for site, mover in zip(world.terrain.movers, world.state.machinery.movers, strict=True):
            is_straining = site.kind == "collapse" and mover.moves_at > tick
            is_grinding = site.kind == "door" and mover.is_moving
            if (is_straining or is_grinding) and math.dist(
                site.centre(site.base), world.eye
            ) < _RANGE:
                top, count = (site.start, 6) if is_straining else (site.base, 2)
                self._emit(_DUST, self._round_edge(site, count, site.base, top), scatter=0.5)
                self._emit(
                    _GRIT, self._round_edge(site, 2 * count, site.base, mover.top), scatter=0.4
                )
                if is_straining:
                    self._spread_cracks(world, site, (mover.moves_at - tick) * TICK)
        if world.terrain.movers and not tick % _WADING_TICKS:
            self._wade(world)

    def _spread_cracks(self, world: World, site: MoverSite, seconds: float) -> None:
        """Cracks run over the top of a span. On a wall, the fire of what is behind it shows."""
        west, south, east, north = site.spec.area
        low, high = np.array([west, south, site.base]), np.array([east, north, site.start])
        push, emitter = side_toward(site, world.player.at), self._emitter
        normal = np.array(with_z(push, 0) if push else UP)
        size = min(float((high - low)[normal == 0].min()) / 3.5, _MAX_CRACK)
        middle, room = (low + high) / 2, (high - low) / 2
        spread = np.maximum(room - 1.3 * size, 0) * emitter.rng.triangular(-1, 0, 1, 3)
        pos = middle + np.where(normal, normal * (room + SHAKE + impacts.DECAL_LIFT), spread)
        style = replace(_VEINS if push else _CRACK, life=seconds, size=(0.7 * size, 1.3 * size))
        rotation = emitter.rng.uniform(0, math.tau)
        emitter.particles.add(style.rows(pos, normal, emitter.time, rotation=rotation))

    def _wade(self, world: World) -> None:
        player, enemies = world.player, world.enemies
        moving = (np.abs(enemies.velocity) > _WADING_SPEED).nonzero()[0]
        nearest = moving[np.abs(enemies.at[moving] - player.at).argsort()[:_MAX_WADERS]]
        feet = [enemies.pos(row) for row in nearest.tolist()]
        if abs(velocity := complex(*player.velocity)) > _WADING_SPEED:
            feet.append(with_z(player.at + velocity * 0.3, player.z))  # ahead, where it is seen
        for pos in feet:
            if surface := _water_over(world, pos):
                surface_hits.add_splash(self._emitter, surface, size=0.9)

    def _burst(self, world: World, site: MoverSite) -> None:
        push = burst_direction(world, site)
        self._emit(
            _CLOUD, self._round_edge(site, 34, site.base, site.start), 1.6, with_z(push * 8, 0)
        )
        self._emit(
            _GRIT, self._round_edge(site, 160, site.base, site.start), 2.6, with_z(push * 9, 2)
        )
        if push:
            middle = site.centre((site.base + site.start) / 2)
            flare = Flare(
                along(middle, with_z(push, 0), 4), MOLTEN, 5.0, self._emitter.time, decay=3
            )
            self._light.offer(flare)

    def _erupt(self, world: World, event: events.Emerged) -> None:
        """A walker climbs out of a glowing rift. A flyer comes out of a burst of fire."""
        spec, emitter, feet = world.tuning.enemies[event.kind], self._emitter, event.pos
        size = max(2.4 * spec.radius, 1.3)
        ring = feet + _RING_OF_FIRE * size
        emitter.spray(_FIRE, ring, len(ring), (0, 0, 2 * spec.height), scatter=0.6, size=size)
        emitter.spray(_ASH, along(feet, UP, spec.height / 3), 4, (0, 0, 2), scatter=0.9, size=size)
        emitter.spray(impacts.SPARK.tinted(MOLTEN), feet, count=16, motion=(0, 0, 6), scatter=2.2)
        self._light.offer(Flare(along(feet, UP, 1), MOLTEN, 2.0, emitter.time, decay=4))
        if not spec.flight:
            emitter.add_floor_decal(_RIFT, feet, size=size)
            velocities = emitter.rng.normal((0, 0, 5), 1.3, (6, 3))
            sizes = emitter.rng.uniform(0.07, 0.16, len(velocities))
            self._debris.throw(
                "rubble", feet + velocities * 0.05, velocities, sizes, feet[2] + sizes * 0.6
            )

    def _flourish(self, feet: Vector, middle: Vector, hue: tuple[float, float, float]) -> None:
        self._emitter.spray(_GLEAM.tinted(hue), middle, count=36, motion=(0, 0, 2.5), scatter=1.8)
        self._emitter.add_floor_decal(_RING.tinted(hue), feet)
        self._light.offer(Flare(along(feet, UP, 1.5), hue, 1.2, self._emitter.time, decay=4))

    def _round_edge(self, site: MoverSite, count: int, low: float, high: float) -> gpu.Array:
        """Return random points on a mover's sides, between two heights."""
        west, south, east, north = site.spec.area
        rng, width, depth = self._emitter.rng, east - west, north - south
        shares = rng.random((count, 3))
        across = (rng.random(count) < width / (width + depth)).astype(int)
        shares[np.arange(count), across] = rng.integers(2, size=count)
        return np.asarray((west, south, low) + shares * (width, depth, high - low))

    def _emit(
        self, style: SpriteStyle, points: gpu.Array, scatter: float, motion: Vector = (0, 0, 0)
    ) -> None:
        self._emitter.spray(style, points, len(points), motion, scatter)


def _water_over(world: World, feet: Vector) -> Vector | None:
    index = surfaces.pool_at(world, feet, "water")
    return None if index is None else (*feet[:2], world.state.machinery.movers[index].top)
