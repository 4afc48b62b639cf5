"""The firing range: reserve ammunition refills, and target dummies respawn.

A level of any goal may set `practice`, so this is added to another mode.
"""

from dataclasses import replace

import numpy as np

from fps.core import exact
from fps.core.units import CELL, ticks
from fps.sim.entities import entity_factory
from fps.sim.game_mode import GameMode
from fps.sim.player.items import inventory
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import ItemStack
from fps.sim.world import World

_RESET_INTERVAL = 3.0  # seconds


def add_to(mode: GameMode[World]) -> GameMode[World]:
    on_start, systems = [*mode.on_start, _issue_weapons], [*mode.systems, _update]
    return replace(mode, on_start=on_start, systems=systems, is_practice=True)


def _update(world: World) -> None:
    if world.state.tick % ticks(_RESET_INTERVAL):
        return
    for gun in world.player.guns():
        gun.reserve = max(gun.reserve, weapon_stats.spec(world.tuning, gun).reserve_max)
    _issue_weapons(world)
    for placed in world.level.place:
        is_dummy = placed.still and not placed.waits and placed.kind in world.tuning.enemies
        has_room = is_dummy and entity_factory.room_for(world, placed.kind)
        if has_room and _is_vacant(world, complex(*placed.at[:2])):
            row = entity_factory.placed_enemy(world, placed)
            row.born_at = world.state.tick
            world.enemies.add([row])


def _issue_weapons(world: World) -> None:
    """With `all_weapons`, give the player each weapon of the config that is nowhere to be had."""
    if not world.level.all_weapons:
        return
    state, player = world.state, world.player
    present = {gun.id for gun in player.guns()} | {pickup.kind for pickup in state.pickups}
    present |= {sale.stack.id for sale in state.sales}
    for kind in world.tuning.weapons:
        if kind in present:
            continue
        if inventory.slot_for(world, player, kind) is not None:
            gun = weapon_stats.new_gun(world.tuning, kind)
            inventory.add(world, player, ItemStack(id=kind, gun=gun))
        elif entity_factory.room_for(world, kind):
            entity_factory.spawn_pickups(world, kind, player.at, player.z)


def _is_vacant(world: World, at: complex) -> bool:
    bodies = np.append(world.enemies.at, world.player.at)
    return bool(exact.lengths(bodies - at).min() >= CELL / 2)
