"""A level for practice: spare rounds never run out, and each still enemy stands up again."""

import numpy as np

from fps.core import exact
from fps.core.units import CELL, ticks
from fps.sim.entities import spawning
from fps.sim.world import World

_EVERY = 3.0  # seconds


def update(world: World) -> None:
    if not world.level.practice or world.state.tick % ticks(_EVERY):
        return
    for gun in world.player.guns():
        gun.reserve = max(gun.reserve, world.tuning.weapons[gun.id].reserve_max)
    for placed in world.level.place:
        at = complex(*placed.at)
        crowded = exact.lengths(np.append(world.enemies.at, world.player.at) - at).min() < CELL / 2
        fallen = placed.still and placed.kind in world.tuning.enemies and not crowded
        if fallen and spawning.room_for(world, placed.kind):
            row = spawning.placed_enemy(world, placed)
            row.born_at = world.state.tick
            world.enemies.add([row])
