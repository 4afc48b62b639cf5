"""Moves every ground enemy at once: roaming, bouncing, sliding, climbing and falling."""

import numpy as np

from fps.core.geometry import Floats, Ints
from fps.core.units import TICK
from fps.sim.ai import pursuit, strikes
from fps.sim.rules import senses
from fps.sim.world import World


def update(world: World) -> None:
    if not len(world.enemies):
        return
    sizes = world.terrain.footing.sizes(world.enemies.radius)
    if world.state.tick % pursuit.THINK_TICKS == 1:
        senses.look_out(world)
        pursuit.steer(world, sizes)
    _move(world, sizes)
    strikes.update(world)


def _move(world: World, sizes: Ints) -> None:
    enemies, rules = world.enemies, world.tuning.rules.pursuit
    enemies.velocity += (enemies.wish - enemies.velocity) * (rules.agility * TICK)
    to = enemies.at + enemies.velocity * TICK
    floor = world.terrain.footing.heights(to, sizes).astype(np.float64)
    blocked = np.flatnonzero(floor - enemies.z > world.tuning.player.movement.step_height)
    if len(blocked):
        floor[blocked] = _deflect(world, blocked, floor[blocked], sizes[blocked])
        to[blocked] = enemies.at[blocked]
    enemies.at = to
    most = rules.fall_speed * TICK
    enemies.z += np.minimum(np.maximum(floor - enemies.z, -most), most)


def _deflect(world: World, rows: Ints, ahead: Floats, sizes: Ints) -> Floats:
    """Move the enemies that a wall or ledge stops, and return the height that each makes for."""
    enemies, footing = world.enemies, world.terrain.footing
    at, z, velocity, alert = (
        c[rows] for c in (enemies.at, enemies.z, enemies.velocity, enemies.alert)
    )
    ceiling = z + world.tuning.player.movement.step_height
    climbing = alert & (ahead <= enemies.climb_to[rows])
    # A pursuer puts all its speed into whichever axis is free, so that no corner holds it.
    pace = np.abs(velocity) * TICK * (alert & ~climbing)
    east, north = at + np.sign(velocity.real) * pace, at + np.sign(velocity.imag) * pace * 1j
    north_free = footing.heights(north, sizes) <= ceiling
    slid = np.where(footing.heights(east, sizes) <= ceiling, east, np.where(north_free, north, at))
    enemies.at[rows] = slid
    strikes.reverse(world, rows[~alert])
    lifted = z + world.tuning.rules.pursuit.climb_speed * TICK
    return np.where(climbing, lifted, footing.heights(slid, sizes))
