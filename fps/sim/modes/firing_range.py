"""The firing range: reserve ammunition refills, and target dummies respawn.

A level of any goal may set `practice`, so this is added to another mode.
"""

from dataclasses import replace

import numpy as np

from fps.core import exact
from fps.core.units import CELL, ticks
from fps.sim.entities import entity_factory
from fps.sim.game_mode import GameMode
from fps.sim.world import World

_RESET_INTERVAL = 3.0  # seconds


def add_to(mode: GameMode[World]) -> GameMode[World]:
    return replace(mode, systems=[*mode.systems, _update], is_practice=True)


def _update(world: World) -> None:
    if world.state.tick % ticks(_RESET_INTERVAL):
        return
    for gun in world.player.guns():
        gun.reserve = max(gun.reserve, world.tuning.weapons[gun.id].reserve_max)
    for placed in world.level.place:
        is_dummy = placed.still and placed.kind in world.tuning.enemies
        has_room = is_dummy and entity_factory.room_for(world, placed.kind)
        if has_room and _is_vacant(world, complex(*placed.at)):
            row = entity_factory.placed_enemy(world, placed)
            row.born_at = world.state.tick
            world.enemies.add([row])


def _is_vacant(world: World, at: complex) -> bool:
    bodies = np.append(world.enemies.at, world.player.at)
    return bool(exact.lengths(bodies - at).min() >= CELL / 2)
