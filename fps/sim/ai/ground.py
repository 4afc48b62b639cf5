"""Moves every enemy at once on the plan: roaming, bouncing, sliding, climbing and falling."""

import numpy as np

from fps.core.geometry import Floats, Ints, Points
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
    if enemies.flyers:  # flight keeps them clear of the rock, and sets their height
        floor = np.where(enemies.flies, enemies.z, floor)
    blocked = floor - enemies.z > world.tuning.player.movement.step_height
    if blocked.any():
        roamers, pursuers = (
            np.flatnonzero(blocked & ~enemies.alert),
            np.flatnonzero(blocked & enemies.alert),
        )
        if len(roamers):
            strikes.reverse(world, roamers)
            to[roamers], floor[roamers] = enemies.at[roamers], enemies.z[roamers]
        if len(pursuers):
            to[pursuers], floor[pursuers] = _deflect(
                world, pursuers, floor[pursuers], sizes[pursuers]
            )
    enemies.at = to
    most = rules.fall_speed * TICK
    enemies.z += np.minimum(np.maximum(floor - enemies.z, -most), most)


def _deflect(world: World, rows: Ints, ahead: Floats, sizes: Ints) -> tuple[Points, Floats]:
    """Return where pursuers go that a wall or ledge stops, and the height that each makes for."""
    enemies, footing = world.enemies, world.terrain.footing
    at, z, velocity = enemies.at[rows], enemies.z[rows], enemies.velocity[rows]
    ceiling = z + world.tuning.player.movement.step_height
    climbing = ahead <= enemies.climb_to[rows]
    # All the speed goes into whichever axis is free, so that no corner holds a pursuer.
    pace = np.abs(velocity) * TICK * ~climbing
    east, north = at + np.sign(velocity.real) * pace, at + np.sign(velocity.imag) * pace * 1j
    north_free = footing.heights(north, sizes) <= ceiling
    slid = np.where(footing.heights(east, sizes) <= ceiling, east, np.where(north_free, north, at))
    lifted = z + world.tuning.rules.pursuit.climb_speed * TICK
    return slid, np.where(climbing, lifted, footing.heights(slid, sizes))
