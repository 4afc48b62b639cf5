"""Draws bosses' powers and warnings: a charge's lane, a beam, shock waves, and the seal."""

import math

import numpy as np

from fps.content.schema.abilities import BossTuning
from fps.core.geometry import UP, Vector, along
from fps.core.units import TICK
from fps.sim import surfaces
from fps.sim.ai.bosses import boss_powers
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.entities import boss_spawn
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, POSITION, SpriteKind, SpriteStyle, stepping
from fps.view.render.textures.sprite_atlas import SpriteImage

_LANE_ARROW = SpriteStyle(
    SpriteImage.CHIP,
    (1.0, 0.2, 0.02),
    opacity=0.55,
    size=(1.0, 1.0),
    life=NO_FADE,
    kind=SpriteKind.DECAL,
)
_BEAM_WARNING = SpriteStyle(
    SpriteImage.LINE,
    (0.9, 0.2, 0.03),
    opacity=0.2,
    size=(0.05, 0.05),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_BEAM = SpriteStyle(
    SpriteImage.LINE,
    (1.5, 0.5, 0.08),
    opacity=0.5,
    size=(0.55, 0.55),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_BEAM_CHARGE = SpriteStyle(SpriteImage.RING, (1.4, 0.7, 0.15), size=(1.0, 1.0), life=NO_FADE)
_WAVE_FLAME = SpriteStyle(
    SpriteImage.FLAME,
    (0.95, 0.27, 0.03),
    opacity=0.8,
    size=(0.62, 0.62),
    life=NO_FADE,
    see_through=0.6,
)
_QUAKE_WARNING = SpriteStyle(
    SpriteImage.RING, (0.55, 0.13, 0.02), size=(1.0, 1.0), life=NO_FADE, kind=SpriteKind.DECAL
)
_SEAL_BAR = SpriteStyle(
    SpriteImage.LINE,
    (0.8, 0.2, 0.03),
    opacity=0.2,
    size=(0.07, 0.07),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_STUN_STAR = SpriteStyle(SpriteImage.STAR, (1.3, 1.0, 0.4), size=(0.45, 0.45), life=NO_FADE)
_SPARK = SpriteStyle(
    SpriteImage.BEAM,
    (1.6, 0.8, 0.25),
    size=(0.03, 0.01),
    life=0.5,
    kind=SpriteKind.STREAK,
    gravity=11,
)
_DUST = SpriteStyle(
    SpriteImage.SMOKE, (0.17, 0.14, 0.12), opacity=0.4, size=(0.6, 2.0), life=1.1, drag=2.5
)
_BURN = SpriteStyle(
    SpriteImage.SPLAT,
    (0.7, 0.16, 0.02),
    opacity=0.7,
    size=(0.6, 0.6),
    life=3.0,
    kind=SpriteKind.DECAL,
)
_SHOCK = SpriteStyle(
    SpriteImage.RING, (0.6, 0.24, 0.05), size=(1.0, 14.0), life=0.7, kind=SpriteKind.DECAL
)
_DENSE_ARC = 16.0  # metres of a shock wave, either side of the player, where its flames are dense
_DENSE_FLAMES = 64
_SEAL_DIRECTIONS = np.exp(1j * np.arange(10) * math.tau / 10)


def on_event(emitter: ParticleEmitter, event: events.Event, world: World) -> None:
    match event:
        case events.BossArrived(pos=pos) | events.BossPhase(pos=pos) | events.BossStunned(pos=pos):
            emitter.add_floor_decal(_SHOCK, pos)
            emitter.spray(_DUST, along(pos, UP, 1), count=10, motion=UP, scatter=4)
            emitter.spray(_SPARK, along(pos, UP, 2), count=50, motion=(0, 0, 6), scatter=6)
        case events.SealBroken() if world.terrain.monument:
            emitter.spray(
                _SPARK, along(world.terrain.monument, UP, 4), count=120, motion=(0, 0, 4), scatter=7
            )


def after_tick(emitter: ParticleEmitter, world: World) -> None:
    if world.state.tick % 3:
        return
    for boss_state, row, boss in world.active_bosses():
        if boss.power == "charge" and boss_state.mode in ("signal", "power"):
            emitter.spray(
                _DUST,
                world.enemies.pos(row),
                count=int(not world.state.tick % 9),
                motion=UP,
                scatter=1.5,
            )
        elif boss.power == "beam" and boss_state.mode == "power":
            _, end = boss_powers.beam_ends(world, boss_state, row)
            emitter.spray(_SPARK, end, count=5, motion=(0, 0, 4), scatter=3)
            emitter.add_floor_decal(_BURN, end)


def sprites(world: World, time: float) -> list[gpu.Array]:
    """Return the latest tick's sprites for every boss, shock wave and seal."""
    now, result = world.state.tick, []
    for boss_state, row, boss in world.active_bosses():
        duration = max(boss_state.until - boss_state.since, 1)
        progress = min(max((now - boss_state.since) / duration, 0), 1)
        spec = world.enemies.spec(row)
        weak_point = hit_detection.hitbox_centre(world.enemies, row, spec.weak_point)
        if boss_state.mode == "stunned":
            ring = np.exp(1j * (time * 3 + np.arange(5) * math.tau / 5)) * 1.3
            stars = np.column_stack([ring.real, ring.imag, np.full(5, 1.2)]) + weak_point
            result.append(_STUN_STAR.rows(stars))
        elif boss_state.mode == "signal" and boss.power == "charge":
            result.append(_charge_lane(world, row, boss, progress, time))
        elif boss_state.mode == "signal" and boss.power == "quake":
            ground = along(world.enemies.pos(row), UP, 0.1)
            radii = 14 * ((np.arange(3) / 3 - time) % 1) + 0.1  # three rings that close in
            result.append(_QUAKE_WARNING.rows([ground] * 3, UP, scale=radii))
        elif boss_state.mode in ("signal", "power") and boss.power == "beam":
            start, end = boss_powers.beam_ends(world, boss_state, row)
            style = _BEAM if boss_state.mode == "power" else _BEAM_WARNING
            flicker = 1 + 0.15 * math.sin(time * 40)
            result.append(style.rows(start, np.subtract(end, start), scale=flicker))
            if boss_state.mode == "signal":
                result.append(_BEAM_CHARGE.rows(weak_point, scale=0.7 + 3 * (1 - progress)))
    for quake in world.state.shock_waves:
        if boss_spec := world.tuning.enemies[quake.kind].boss:
            centre, radius = (*quake.at, quake.z), max(quake.radius, 0.1)
            flames = _shock_wave(world, centre, radius, time)
            growth = min(boss_spec.speed * TICK / radius, 1)
            result.append(stepping(flames, (flames[:, POSITION] - centre) * (growth, growth, 0)))
    if (
        boss_spawn.is_monument_sealed(world)
        and world.state.level_boss_id
        and (monument := world.terrain.monument)
    ):
        feet = _SEAL_DIRECTIONS * np.exp(0.3j * time) * 2.6
        offsets = np.column_stack([feet.real, feet.imag, np.zeros(len(feet))])
        result.append(_SEAL_BAR.rows(monument + offsets, (0, 0, 9.5) - offsets))
    return result


def _on_floor(world: World, xy: gpu.Array, z: float, lift: float) -> gpu.Array:
    """Drop the points that are not over open floor, and put the rest `lift` metres above it.

    `z` says which storey is meant. On a flooded floor they go above the water, to be seen.
    """
    space, size = world.space, world.space.size
    xy = xy[(xy.real > 0) & (xy.real < size.real) & (xy.imag > 0) & (xy.imag < size.imag)]
    xy = xy[space.are_open(xy, z)]
    points = np.column_stack([xy.real, xy.imag, space.floors_below(xy, z)])
    for point in points if any(site.kind == "water" for site in world.terrain.movers) else ():
        if (pool := surfaces.pool_at(world, tuple(point), "water")) is not None:
            point[2] = world.state.machinery.movers[pool].top
    points[:, 2] += lift
    return points


def _charge_lane(
    world: World, row: int, boss: BossTuning, progress: float, time: float
) -> gpu.Array:
    """Return arrowheads that run along the ground, as far as the charge would reach."""
    xy, direction = complex(world.enemies.at[row]), complex(world.enemies.facing[row])
    length, _ = boss_powers.charge_distance(world, row, boss, direction)
    steps = np.arange(2 + (time * 6) % 2.2, length * min(3 * progress, 1), 2.2)
    positions = _on_floor(world, xy + direction * steps, world.enemies.z[row], 0.08)
    return _LANE_ARROW.rows(
        positions, UP, scale=world.enemies.radius[row], rotation=np.angle(direction) + math.pi / 2
    )


def _shock_wave(world: World, centre: Vector, radius: float, time: float) -> gpu.Array:
    """Return a ring of flames, dense where it will meet the player and sparse elsewhere."""
    half_angle = min(_DENSE_ARC / radius, math.pi)
    near = np.linspace(-half_angle, half_angle, _DENSE_FLAMES)
    angles = np.concatenate(
        [near, np.linspace(half_angle, math.tau - half_angle, _DENSE_FLAMES // 2)]
    )
    middle = complex(*centre[:2])
    ring = middle + radius * np.exp(1j * (angles + np.angle(world.player.at - middle)))
    positions = _on_floor(world, ring, centre[2], 0.3)
    return _WAVE_FLAME.rows(
        positions, scale=1 + 0.2 * np.sin(time * 23 + np.arange(len(positions)) * 2.4)
    )
