"""Draws the powers of bosses and their signals: a charge's lane, a beam, shock waves, the seal."""

import math

import numpy as np

from fps.content.schema.abilities import Boss
from fps.core.geometry import UP, along
from fps.core.units import TICK
from fps.sim.ai import boss_powers
from fps.sim.combat import hit_detection
from fps.sim.entities import boss_spawn
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle

_LANE_ARROW = SpriteStyle(
    Picture.CHIP, (1.0, 0.2, 0.02), 0.55, (1.0, 1.0), NO_FADE, SpriteKind.DECAL
)
_BEAM_WARNING = SpriteStyle(
    Picture.LINE, (0.9, 0.2, 0.03), 0.2, (0.05, 0.05), NO_FADE, SpriteKind.BEAM
)
_BEAM = SpriteStyle(Picture.LINE, (1.5, 0.5, 0.08), 0.5, (0.55, 0.55), NO_FADE, SpriteKind.BEAM)
_BEAM_CHARGE = SpriteStyle(Picture.RING, (1.4, 0.7, 0.15), 0, (1.0, 1.0), NO_FADE)
_WAVE_FLAME = SpriteStyle(Picture.FLAME, (1.2, 0.34, 0.04), 0.55, (0.62, 0.62), NO_FADE)
_QUAKE_WARNING = SpriteStyle(
    Picture.RING, (0.55, 0.13, 0.02), 0, (1.0, 1.0), NO_FADE, SpriteKind.DECAL
)
_SEAL_BAR = SpriteStyle(Picture.LINE, (0.8, 0.2, 0.03), 0.2, (0.07, 0.07), NO_FADE, SpriteKind.BEAM)
_STUN_STAR = SpriteStyle(Picture.STAR, (1.3, 1.0, 0.4), 0, (0.45, 0.45), NO_FADE)
_SPARK = SpriteStyle(
    Picture.BEAM, (1.6, 0.8, 0.25), 0, (0.03, 0.01), 0.5, SpriteKind.STREAK, gravity=11
)
_DUST = SpriteStyle(Picture.SMOKE, (0.17, 0.14, 0.12), 0.4, (0.6, 2.0), 1.1, drag=2.5)
_BURN = SpriteStyle(Picture.SPLAT, (0.7, 0.16, 0.02), 0.7, (0.6, 0.6), 3.0, SpriteKind.DECAL)
_SHOCK = SpriteStyle(Picture.RING, (0.6, 0.24, 0.05), 0, (1.0, 14.0), 0.7, SpriteKind.DECAL)
_DENSE_ARC, _DENSE_FLAMES = (
    16.0,
    64,
)  # metres of a wave that are drawn close, either side of the player
_SEAL_DIRECTIONS = np.exp(1j * np.arange(10) * math.tau / 10)


def on_event(bursts: ParticleEmitter, event: events.Event, world: World) -> None:
    match event:
        case events.BossArrived(pos=pos) | events.BossPhase(pos=pos) | events.BossStunned(pos=pos):
            bursts.add_floor_decal(_SHOCK, pos)
            bursts.spray(_DUST, along(pos, UP, 1), 10, UP, 4)
            bursts.spray(_SPARK, along(pos, UP, 2), 50, (0, 0, 6), 6)
        case events.SealBroken() if world.terrain.monument:
            bursts.spray(_SPARK, along(world.terrain.monument, UP, 4), 120, (0, 0, 4), 7)


def after_tick(bursts: ParticleEmitter, world: World) -> None:
    if world.state.tick % 3:
        return
    for duel, row, boss in world.duelling():
        if boss.power == "charge" and duel.mode in ("signal", "power"):
            bursts.spray(_DUST, world.enemies.pos(row), int(not world.state.tick % 9), UP, 1.5)
        elif boss.power == "beam" and duel.mode == "power":
            _, end = boss_powers.beam(world, duel, row)
            bursts.spray(_SPARK, end, 5, (0, 0, 4), 3)
            bursts.add_floor_decal(_BURN, end)


def sprites(world: World, share: float, time: float) -> list[gpu.Array]:
    now, found = world.state.tick - 1 + share, []
    for duel, row, boss in world.duelling():
        done = min(max((now - duel.since) / max(duel.until - duel.since, 1), 0), 1)
        spec = world.enemies.spec(row)
        core = hit_detection.centre(world.enemies, row, spec.weak_point)
        if duel.mode == "stunned":
            ring = np.exp(1j * (time * 3 + np.arange(5) * math.tau / 5)) * 1.3
            found.append(
                _STUN_STAR.rows(np.column_stack([ring.real, ring.imag, np.full(5, 1.2)]) + core)
            )
        elif duel.mode == "signal" and boss.power == "charge":
            found.append(_charge_lane(world, row, boss, done, time))
        elif duel.mode == "signal" and boss.power == "quake":
            ground = along(world.enemies.pos(row), UP, 0.1)
            found.append(
                _QUAKE_WARNING.rows(
                    [ground] * 3, UP, scale=14 * ((np.arange(3) / 3 - time) % 1) + 0.1
                )
            )
        elif duel.mode in ("signal", "power") and boss.power == "beam":
            start, end = boss_powers.beam(world, duel, row)
            style = _BEAM if duel.mode == "power" else _BEAM_WARNING
            found.append(
                style.rows(start, np.subtract(end, start), scale=1 + 0.15 * math.sin(time * 40))
            )
            if duel.mode == "signal":
                found.append(_BEAM_CHARGE.rows(core, scale=0.7 + 3 * (1 - done)))
    for quake in world.state.quakes:
        if boss_spec := world.tuning.enemies[quake.kind].boss:
            radius = max(quake.radius + boss_spec.speed * TICK * (share - 1), 0.1)
            found.append(_shock_wave(world, complex(*quake.at), radius, time))
    if boss_spawn.sealed(world) and world.state.boss and (monument := world.terrain.monument):
        feet = _SEAL_DIRECTIONS * np.exp(0.3j * time) * 2.6
        offsets = np.column_stack([feet.real, feet.imag, np.zeros(len(feet))])
        found.append(_SEAL_BAR.rows(monument + offsets, (0, 0, 9.5) - offsets))
    return found


def _on_floor(world: World, at: gpu.Array, lift: float) -> gpu.Array:
    """Return those of some points that are over open floor, at its height."""
    size, routes = world.terrain.grid.size, world.terrain.pursuit
    at = at[(at.real > 0) & (at.real < size.real) & (at.imag > 0) & (at.imag < size.imag)]
    at = at[routes.open[routes.cells(at)]]
    return np.column_stack([at.real, at.imag, routes.floors[routes.cells(at)] + lift])


def _charge_lane(world: World, row: int, boss: Boss, done: float, time: float) -> gpu.Array:
    """Arrowheads run along it as far as the charge would get."""
    at, way = complex(world.enemies.at[row]), complex(world.enemies.facing[row])
    length, _ = boss_powers.lane(world, row, boss, way)
    steps = np.arange(2 + (time * 6) % 2.2, length * min(3 * done, 1), 2.2)
    spots = _on_floor(world, at + way * steps, 0.08)
    return _LANE_ARROW.rows(
        spots, UP, scale=world.enemies.radius[row], rotation=np.angle(way) + math.pi / 2
    )


def _shock_wave(world: World, centre: complex, radius: float, time: float) -> gpu.Array:
    """Its flames stand close where it will meet the player, and far apart elsewhere."""
    reach = min(_DENSE_ARC / radius, math.pi)
    near = np.linspace(-reach, reach, _DENSE_FLAMES)
    turns = np.concatenate([near, np.linspace(reach, math.tau - reach, _DENSE_FLAMES // 2)])
    ring = centre + radius * np.exp(1j * (turns + np.angle(world.player.at - centre)))
    spots = _on_floor(world, ring, 0.3)
    return _WAVE_FLAME.rows(spots, scale=1 + 0.2 * np.sin(time * 23 + np.arange(len(spots)) * 2.4))
