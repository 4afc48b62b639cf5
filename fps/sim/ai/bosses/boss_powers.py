"""The special attacks of bosses: the charge, the beam and the shock waves.

Each has a counter that stuns the boss. A new one is three functions and a line in `POWERS`.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.content.schema.abilities import BossTuning
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, direction_to, dot, move_toward, unit, with_z
from fps.core.units import TICK, ticks
from fps.sim.ai import senses
from fps.sim.ai.bosses import breakage
from fps.sim.combat import damage, sources
from fps.sim.combat.hit_tests import exposure, hit_detection, overlap
from fps.sim.combat.hits import Hit
from fps.sim.state.attacks import DamageSource
from fps.sim.state.entities import BossMode, BossState, ShockWave
from fps.sim.state.events import BossPower
from fps.sim.world import World

# Runs for one tick, and returns the boss's next mode, or None to stay in this one.
Think = Callable[[World, BossState, int, BossTuning], BossMode | None]

_SOFT_OBSTACLES = Layer.SEA  # they stop a charge, but there is nothing there to run into
_CHARGE_PROBE_RADIUS, _CHARGE_PROBE_STEP = 0.5, 0.25  # metres
_CHARGE_BRAKING = 0.15  # seconds for which a charge goes on after it hits the player
_FORWARD_KNOCKBACK = 0.5  # relative to the sideways part
_BEAM_RADIUS, _BEAM_RANGE = 0.45, 70.0  # metres
_BEAM_START = 7.0  # metres from the player at which a beam first touches the ground
_BEAM_HASTE = 3  # a boss's `haste` speeds its beam by one part in this many
_CHEST = 0.7  # metres below the eye
_FIRST_POUNDS = 2
_WAVE_HEIGHT = 1.0  # metres above its floor, from which a shock wave must have a line to the player
_FIST_REACH = 3.0  # metres ahead of a boss at which a shock wave starts


class Power(NamedTuple):
    can_start: Callable[[World, int, BossTuning], bool]
    signal: Think  # while the boss warns of it
    use: Think


def face_player(world: World, row: int) -> None:
    world.enemies.face(row, world.player.at - world.enemies.at.item(row))


def _can_see_player(world: World, row: int, _spec: BossTuning) -> bool:
    return senses.sees_player(world, row)


def _track_player(world: World, boss: BossState, row: int, _spec: BossTuning) -> None:
    """Turn to the player, until the aim locks just before the signal ends."""
    if boss.until - world.state.tick > ticks(world.tuning.rules.bosses.lock_time):
        face_player(world, row)


# The charge. The boss is stunned if the player dodges and it runs into rock.


def charge_distance(
    world: World, row: int, spec: BossTuning, direction: complex
) -> tuple[float, bool]:
    """Return how far a charge would go, and whether an obstacle would end it."""
    space, full_length = world.space, spec.speed * spec.duration
    distances = np.arange(0, full_length, _CHARGE_PROBE_STEP)
    points = world.enemies.at[row] + direction * distances
    own = slice(row, row + 1)
    footing = space.footings(np.array([_CHARGE_PROBE_RADIUS]), world.enemies.height[own])
    floors = space.standing_heights(points, world.enemies.z[own], footing)
    walls = np.flatnonzero(np.diff(floors) > world.tuning.player.movement.step_height)
    return (float(distances[walls[0]]), True) if len(walls) else (full_length, False)


def _can_charge(world: World, row: int, spec: BossTuning) -> bool:
    """A boss starts no charge that rock would stop more than a metre short of the player."""
    offset = world.player.at - world.enemies.at.item(row)
    free, _ = charge_distance(world, row, spec, unit(offset))
    return free > exact.length(offset) - 1 and senses.sees_player(world, row)


def _charge(world: World, boss: BossState, row: int, spec: BossTuning) -> BossMode | None:
    """Each phase gives the boss one more try after a charge that hit nothing."""
    enemies, player, body = world.enemies, world.player, world.enemies.spec(row)
    direction, at, tick = enemies.facing.item(row), enemies.at.item(row), world.state.tick
    free, is_blocked = charge_distance(world, row, spec, direction)
    if is_blocked and free < body.radius:
        if breakage.ram_into(world, row, at + direction * free):
            return "stunned"
        obstacle = world.space.layers_at(at + direction * (free + 1), enemies.z.item(row))
        is_hard = not obstacle & _SOFT_OBSTACLES
        return "stunned" if is_hard and not boss.counter_failed else "fighting"
    enemies.wish_velocity[row] = enemies.velocity[row] = direction * spec.speed
    is_touching = exact.length(player.at - at) < body.radius + world.tuning.player.body.radius
    is_level = math.fabs(player.z - enemies.z.item(row)) < body.height
    is_new_hit = is_touching and is_level and not boss.counter_failed
    if is_new_hit and not world.space.is_screened(enemies.centre(row), world.eye):
        boss.counter_failed = True
        aside = direction * 1j * math.copysign(1, dot(player.at - at, direction * 1j))
        push = unit(aside + direction * _FORWARD_KNOCKBACK)
        hit = Hit(player, spec.damage, enemies.pos(row), push)
        damage.deal(world, sources.from_enemy(enemies, row), [hit], body.melee_attack)
    if boss.counter_failed:
        boss.until = min(boss.until, tick + ticks(_CHARGE_BRAKING))
    if tick < boss.until:
        return None
    return "signal" if boss.repeats and not boss.counter_failed else "fighting"


# The beam. The boss is stunned if the player hits its weak point hard enough during the signal.


def beam_ends(world: World, boss: BossState, row: int) -> tuple[Vector, Vector]:
    """Return a beam's start, at the boss's weak point, and its end, on the first rock."""
    core = hit_detection.hitbox_centre(world.enemies, row, world.enemies.spec(row).weak_point)
    start = exposure.firing_point(world, row, core)
    far = along(start, direction_to(start, boss.aim), _BEAM_RANGE)
    rock = world.space.trace(start, far)
    return start, move_toward(start, far, _BEAM_RANGE * (rock.fraction if rock else 1))


def _charge_beam(world: World, boss: BossState, row: int, spec: BossTuning) -> BossMode | None:
    face_player(world, row)
    player = world.player
    toward_boss = unit(world.enemies.at.item(row) - player.at) * _BEAM_START
    boss.aim = with_z(player.at + toward_boss, player.z)
    needed = spec.breaks_at * (1 + spec.hardening * boss.phase)
    return "stunned" if boss.core_damage >= needed else None


def _fire_beam(world: World, boss: BossState, row: int, spec: BossTuning) -> BossMode | None:
    """The beam's aim chases the player, faster in each phase."""
    face_player(world, row)
    chest = along(world.eye, UP, -_CHEST)
    speed = spec.speed * (1 + spec.haste * boss.phase / _BEAM_HASTE)
    boss.aim = move_toward(boss.aim, chest, speed * TICK)
    if not (world.state.tick - boss.since) % ticks(world.tuning.rules.bosses.beam_interval):
        start, end = beam_ends(world, boss, row)
        nearest = move_toward(start, end, math.dist(start, chest))
        if overlap.touches_player(world, world.player, nearest, _BEAM_RADIUS):
            hit = Hit(world.player, spec.damage, world.enemies.pos(row))
            damage.deal(world, sources.from_enemy(world.enemies, row), [hit])
    return "fighting" if world.state.tick >= boss.until else None


# The shock waves. The boss is stunned if the player jumps over every one.


def update_shock_waves(world: World) -> None:
    state, rules = world.state, world.tuning.rules.bosses
    for wave in state.shock_waves:
        spec = world.tuning.enemies[wave.kind].boss
        assert spec
        wave.radius = min(wave.radius + spec.speed * TICK, rules.quake_reach)
        if wave.passed_player:
            continue
        if wave.radius >= exact.length(world.player.at - complex(*wave.at)):
            wave.passed_player = True
            counter_failed = _hit_with_shock_wave(world, wave, spec)
        else:
            counter_failed = wave.radius >= rules.quake_reach  # outrunning it is safe, but no jump
        if counter_failed and (boss := state.boss_state(wave.source)):
            boss.counter_failed = True
    state.shock_waves = [wave for wave in state.shock_waves if wave.radius < rules.quake_reach]


def _hit_with_shock_wave(world: World, wave: ShockWave, spec: BossTuning) -> bool:
    """Hurt the player unless they have jumped it or are screened. Say whether they did not jump."""
    player = world.player
    floor = world.floor_under(player)
    if player.z - floor >= world.tuning.rules.bosses.quake_height:
        return False
    source = DamageSource("contact", wave.kind, wave.source)
    if not world.space.is_screened((*wave.at, wave.z + _WAVE_HEIGHT), world.eye):
        damage.deal(world, source, [Hit(player, spec.damage, (*wave.at, floor))])
    return True


def _can_pound(world: World, row: int, spec: BossTuning) -> bool:
    """A shock wave also reaches a player whom a low roof hides from the boss's eyes."""
    if _can_see_player(world, row, spec):
        return True
    low = along(world.enemies.pos(row), UP, _WAVE_HEIGHT)
    return world.space.has_architecture and world.space.is_clear(low, world.eye)


def _pound_ground(world: World, boss: BossState, row: int, spec: BossTuning) -> BossMode | None:
    """Send two shock waves, and one more for each phase."""
    state, enemies = world.state, world.enemies
    pound, ticks_into_pound = divmod(state.tick - boss.since - 1, ticks(spec.duration))
    if pound < _FIRST_POUNDS + boss.phase:
        if not ticks_into_pound:
            at = complex(enemies.at[row] + enemies.facing[row] * _FIST_REACH)
            enemy_id, kind, pos = enemies.identity(row)
            if world.space.is_screened(enemies.centre(row), with_z(at, pos[2] + _WAVE_HEIGHT)):
                at = enemies.at.item(row)
            wave = ShockWave(source=enemy_id, kind=kind, at=(at.real, at.imag), z=pos[2])
            state.shock_waves.append(wave)
            if pound:  # the change of mode has announced the first
                world.emit(BossPower(enemy_id, kind, pos))
        return None
    if boss.counter_failed:
        return "fighting"
    is_coming = any(wave.source == boss.id and not wave.passed_player for wave in state.shock_waves)
    return None if is_coming else "stunned"


POWERS = {
    "charge": Power(_can_charge, _track_player, _charge),
    "beam": Power(_can_see_player, _charge_beam, _fire_beam),
    "quake": Power(_can_pound, _track_player, _pound_ground),
}
