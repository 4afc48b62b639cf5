"""Moves every enemy at once on the plan: roaming, bouncing, sliding, climbing and falling."""

import numpy as np

from fps.core import exact
from fps.core.geometry import Floats, Ints, Points, heading
from fps.core.units import TICK
from fps.sim.ai import flight_steering, melee_attack, pursuit, senses
from fps.sim.world import World

_TICK = np.array(TICK, np.complex128)  # numpy would convert a number on every use
_TURNS = [heading(side * angle) * -1j for angle in range(15, 180, 15) for side in (1, -1)]
_BOUNCE, _ESCAPE = 0.8, 3.0  # metres that a roamer needs behind it, and looks for if it has less
_FEELER = 0.1


def update(world: World) -> None:
    if not len(world.enemies):
        return
    sizes = world.sizes()
    if world.state.tick % pursuit.THINK_TICKS == 1:
        senses.look_out(world)
        pursuit.steer(world, sizes)
    before = world.enemies.at
    _move(world, sizes)
    if world.enemies.flyers:
        flight_steering.fly(world, before)
    melee_attack.update(world)


def _move(world: World, sizes: Ints) -> None:
    enemies, rules = world.enemies, world.tuning.rules.pursuit
    enemies.velocity += (enemies.wish - enemies.velocity) * (rules.agility * TICK)
    to = enemies.at + enemies.velocity * _TICK
    if len(enemies.flyers) == len(to):  # flight keeps them off the rock, and sets their height
        enemies.at = to
        return
    rise = world.terrain.footing.heights(to, sizes) - enemies.z
    if enemies.flyers:
        rise[enemies.flies] = 0.0
    if np.count_nonzero(rise):
        if len(blocked := (rise > world.tuning.player.movement.step_height).nonzero()[0]):
            _stop(world, blocked, to, rise, sizes)
        most = rules.fall_speed * TICK
        enemies.z += np.minimum(np.maximum(rise, -most), most)
    enemies.at = to


def _stop(world: World, rows: Ints, to: Points, rise: Floats, sizes: Ints) -> None:
    """Change the moves of those that a wall or a ledge blocks."""
    enemies = world.enemies
    alert = enemies.alert[rows]
    for row in rows[~alert].tolist():
        _bounce(world, row, sizes.item(row))
        to[row], rise[row] = enemies.at.item(row), 0.0
    if len(pursuers := rows[alert]):
        to[pursuers], rise[pursuers] = _deflect(world, pursuers, to[pursuers], sizes[pursuers])


def _bounce(world: World, row: int, size: int) -> None:
    """Turn a roamer round. One that has no room to go back either turns to where there is some."""
    enemies, footing = world.enemies, world.terrain.footing
    melee_attack.reverse(world, row)
    at, back = enemies.at.item(row), enemies.facing.item(row)
    ceiling = enemies.z.item(row) + world.tuning.player.movement.step_height

    def free(way: complex, metres: float) -> bool:
        steps = (way * _FEELER * count for count in range(1, round(metres / _FEELER) + 1))
        return footing.clear(at, steps, size, ceiling)

    if not free(back, _BOUNCE):
        turns = (
            turn
            for run in (_ESCAPE, _BOUNCE)
            for turn in _TURNS
            if free(exact.multiply(back, turn), run)
        )
        turn = next(turns, 1)
        for column in (enemies.velocity, enemies.wish, enemies.facing):
            column[row] = exact.multiply(column.item(row), turn)


def _deflect(world: World, rows: Ints, to: Points, sizes: Ints) -> tuple[Points, Floats]:
    """Return where blocked pursuers go instead, and the rise that each makes for."""
    enemies = world.enemies
    at, z, velocity = enemies.at[rows], enemies.z[rows], enemies.velocity[rows]
    # All the speed goes into whichever axis is free, so that no corner holds a pursuer.
    pace = exact.lengths(velocity) * TICK
    east, north = at + np.sign(velocity.real) * pace, at + np.sign(velocity.imag) * pace * 1j
    places = np.array([east, north, at, to])
    floors = world.terrain.footing.heights(places, sizes)
    climbing = floors[3] <= enemies.climb_to[rows]
    free = (floors[:3] <= z + world.tuning.player.movement.step_height) & ~climbing
    free[2] = True
    chosen = free.argmax(axis=0), np.arange(len(rows))
    lifted = z + world.tuning.rules.pursuit.climb_speed * TICK
    return places[chosen], np.where(climbing, lifted, floors[chosen]) - z
