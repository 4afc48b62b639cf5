"""The three special powers of bosses. Each says, every tick, what its boss should do next."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.content.schema.abilities import Boss
from fps.core import exact
from fps.core.geometry import UP, Vector, along, between, dot, lifted, toward, unit
from fps.core.units import TICK, ticks
from fps.sim.ai import senses
from fps.sim.combat import damage, enemy_projectiles, hit_detection
from fps.sim.player import movement
from fps.sim.state.actors import Duel, DuelMode, Quake
from fps.sim.state.events import BossPower
from fps.sim.world import World

Step = Callable[[World, Duel, int, Boss], DuelMode | None]  # None: go on as it is
_BEAM_RADIUS, _BEAM_START, _BEAM_REACH = 0.45, 7.0, 70.0
_FISTS = 3.0  # metres ahead of a boss at which it pounds


class Power(NamedTuple):
    fits: Callable[[World, int, Boss], bool]  # whether now is a time for it
    signal: Step
    act: Step


def lane(world: World, row: int, boss: Boss, way: complex) -> tuple[float, bool]:
    """Return how far a charge would get, and whether something then stops it."""
    enemies, footing = world.enemies, world.terrain.footing
    steps = np.arange(0, boss.speed * boss.duration, 0.25)
    points = enemies.at[row] + way * steps
    floors = footing.heights(points, footing.sizes(np.array([0.5])))
    walls = np.flatnonzero(np.diff(floors) > world.tuning.player.movement.step_height)
    return (float(steps[walls[0]]), True) if len(walls) else (boss.speed * boss.duration, False)


def beam(world: World, duel: Duel, row: int) -> tuple[Vector, Vector]:
    """Return a beam's ends: the boss's core, and the first rock beyond it."""
    start = hit_detection.centre(world.enemies, row, world.enemies.spec(row).weak_point)
    far = along(start, between(start, duel.aim), _BEAM_REACH)
    blocked = world.terrain.surfaces.trace(start, far)
    return start, toward(start, far, _BEAM_REACH * (blocked[0] if blocked else 1))


def face_player(world: World, row: int) -> None:
    way = world.player.at - complex(world.enemies.at[row])
    if exact.length(way) > 0.01:
        world.enemies.facing[row] = unit(way)


def spread_quakes(world: World) -> None:
    state, rules, player = world.state, world.tuning.rules.bosses, world.player
    for quake in state.quakes:
        boss = world.tuning.enemies[quake.kind].boss
        assert boss
        quake.radius = min(quake.radius + boss.speed * TICK, rules.quake_reach)
        if quake.passed or quake.radius < exact.length(player.at - complex(*quake.at)):
            continue
        quake.passed = True
        ground = world.terrain.clip.support(player.at, world.tuning.player.body.radius)
        if player.z - ground < rules.quake_height:
            damage.strike_player(
                world, (quake.source, quake.kind, (*quake.at, ground)), boss.damage
            )
            if duel := state.duel(quake.source):
                duel.landed = True
    for quake in state.quakes:  # to outrun a wave is safe, but is not the counter
        if (
            quake.radius >= rules.quake_reach
            and not quake.passed
            and (duel := state.duel(quake.source))
        ):
            duel.landed = True
    state.quakes = [quake for quake in state.quakes if quake.radius < rules.quake_reach]


def _in_sight(world: World, row: int, _boss: Boss) -> bool:
    return senses.sees_player(world, row)


def _has_a_run(world: World, row: int, boss: Boss) -> bool:
    """It begins no charge that rock would end before it reached the player."""
    way = world.player.at - complex(world.enemies.at[row])
    return lane(world, row, boss, unit(way))[0] > exact.length(way) - 1 and senses.sees_player(
        world, row
    )


def _take_aim(world: World, duel: Duel, row: int, _boss: Boss) -> None:
    if duel.until - world.state.tick > ticks(world.tuning.rules.bosses.lock_time):
        face_player(world, row)


def _charge(world: World, duel: Duel, row: int, boss: Boss) -> DuelMode | None:
    """Rock stuns it. Each phase gives it one more try after a run that met none."""
    enemies, player, spec = world.enemies, world.player, world.enemies.spec(row)
    way, at = complex(enemies.facing[row]), complex(enemies.at[row])
    free, stopped = lane(world, row, boss, way)
    if stopped and free < spec.radius:
        at_sea = world.terrain.grid.glyph_at(at + way * (free + 1)) == "="
        return "fighting" if duel.landed or at_sea else "stunned"
    enemies.wish[row] = enemies.velocity[row] = way * boss.speed
    met = exact.length(player.at - at) < spec.radius + world.tuning.player.body.radius
    if met and not duel.landed and math.fabs(player.z - enemies.z[row]) < spec.height:
        duel.landed = True
        side = way * 1j * math.copysign(1, dot(player.at - at, way * 1j))
        movement.shove(world, unit(side + way * 0.5) * spec.knockback)
        damage.strike_player(world, enemies.identity(row), boss.damage)
    if duel.landed and world.state.tick < duel.until - ticks(0.15):
        duel.until = world.state.tick + ticks(0.15)  # having hit, it pulls up short of any wall
    if world.state.tick < duel.until:
        return None
    return "signal" if duel.repeats and not duel.landed else "fighting"


def _gather(world: World, duel: Duel, row: int, boss: Boss) -> DuelMode | None:
    face_player(world, row)
    back = unit(complex(world.enemies.at[row]) - world.player.at) * _BEAM_START
    duel.aim = lifted(world.player.at + back, world.player.z)
    return "stunned" if duel.core_damage >= boss.breaks_at else None


def _sear(world: World, duel: Duel, row: int, boss: Boss) -> DuelMode | None:
    """Its end chases the player, more quickly in each phase. Rock stops it."""
    face_player(world, row)
    chest = along(world.eye, UP, -0.7)
    duel.aim = toward(duel.aim, chest, boss.speed * (1 + boss.haste * duel.phase / 3) * TICK)
    if not (world.state.tick - duel.since) % ticks(world.tuning.rules.bosses.beam_interval):
        start, end = beam(world, duel, row)
        nearest = toward(start, end, math.dist(start, chest))
        if enemy_projectiles.gap_to_player(world, nearest) < _BEAM_RADIUS:
            damage.strike_player(world, world.enemies.identity(row), boss.damage)
    return "fighting" if world.state.tick >= duel.until else None


def _pound(world: World, duel: Duel, row: int, boss: Boss) -> DuelMode | None:
    """Two blows, and one more for each phase. It is spent if the player jumps every wave."""
    state, enemies = world.state, world.enemies
    blow, into = divmod(state.tick - duel.since - 1, ticks(boss.duration))
    if blow < 2 + duel.phase:
        if not into:
            at = complex(enemies.at[row] + enemies.facing[row] * _FISTS)
            enemy_id, kind, pos = enemies.identity(row)
            state.quakes.append(Quake(source=enemy_id, kind=kind, at=(at.real, at.imag)))
            if blow:
                world.emit(BossPower(enemy_id, kind, pos))
        return None
    coming = any(quake.source == duel.id and not quake.passed for quake in state.quakes)
    if duel.landed:
        return "fighting"
    return None if coming else "stunned"


POWERS = {
    "charge": Power(_has_a_run, _take_aim, _charge),
    "beam": Power(_in_sight, _gather, _sear),
    "quake": Power(_in_sight, _take_aim, _pound),
}
