"""What a killed enemy drops: money, and sometimes a consumable or a power-up."""

import math

from fps.content.schema.items import Item
from fps.core import exact
from fps.core.geometry import Vector
from fps.core.units import MAX_PICKUPS
from fps.sim.entities import falling_loot, item_placement
from fps.sim.player import rewards
from fps.sim.player.items import upgrades
from fps.sim.state import events
from fps.sim.state.game_state import Pickup, Player
from fps.sim.world import World

_LOOT_SPACING = 0.4  # metres between a kill's money and its consumable, at most
_NEAR = 25.0  # metres


def drop_loot(world: World, player: Player, row: int) -> None:
    enemies, stream = world.enemies, world.state.streams.loot
    spec = enemies.spec(row)
    money = stream.integer(*spec.money)
    drops_item = spec.drops and stream.random() < world.tuning.rules.loot.chance
    item = _choose_consumable(world, player) if drops_item else None
    if spec.flight:
        _drop_from_the_air(world, player, enemies.centre(row), money, item)
        return
    at, z = enemies.at.item(row), enemies.z.item(row) + world.player_body.step_height
    _drop_on_the_floor(world, "money", money, at, z)
    if item:
        beside = at + stream.direction() * min(_LOOT_SPACING, spec.radius)
        _drop_on_the_floor(world, item, 1, beside, z)


def has_plenty(world: World, player: Player, kind: str) -> bool:
    """Say whether the player carries so many of an item that a boss gives no more."""
    item = world.tuning.items.get(kind)
    return bool(item and item.plenty and player.count(kind) >= item.plenty)


def _drop_from_the_air(
    world: World, player: Player, pos: Vector, money: int, item: str | None
) -> None:
    """A flyer may die out of reach, so its money is paid at once, and the rest glides down."""
    rules, stream = world.tuning.rules.power_ups, world.state.streams.loot
    rewards.add_money(world, player, money)
    weights = rules.weights | ({"extra_life": 0.0} if world.mode.is_endless else {})
    power_up = stream.weighted(weights) if stream.random() < rules.chance else None
    for kind in filter(None, (item, power_up)):
        falling_loot.drop(world, kind, pos)


def _drop_on_the_floor(world: World, kind: str, amount: int, at: complex, z: float) -> None:
    if amount and len(world.state.pickups) < MAX_PICKUPS:
        # The player's radius keeps it clear of rock that juts out from a cliff.
        pos = item_placement.resting_point(world, at, z, world.tuning.player.body.radius)
        world.state.pickups.append(Pickup(kind=kind, pos=pos, amount=amount))
        world.emit(events.Drop(kind, amount, pos))


def _choose_consumable(world: World, player: Player) -> str | None:
    """Choose at random, favouring what the player needs and does not already carry."""
    weights = {
        name: _weight(world, player, name, item)
        for name, item in world.tuning.items.items()
        if not _has_enough(world, player, name, item)
    }
    return world.state.streams.loot.weighted(weights)


def _weight(world: World, player: Player, name: str, item: Item) -> float:
    rules, difficulty = world.tuning.rules.loot, world.tuning.difficulty(world.state.run.difficulty)
    lean = rules.lean * math.prod([_need_for(world, player, item)] * rules.lean_curve)
    weight = item.loot * (1 + lean / (1 + player.count(name)))
    return weight * difficulty.potions if item.health or item.shield else weight


def _has_enough(world: World, player: Player, name: str, item: Item) -> bool:
    """Those that lie near the player count, as well as those that are carried."""
    if item.enough is None:
        return False
    lying = (pickup.pos for pickup in world.state.pickups if pickup.kind == name)
    near = exact.total(math.dist(pos, player.pos) < _NEAR for pos in lying)
    return player.count(name) + near >= item.enough


def _need_for(world: World, player: Player, item: Item) -> float:
    """Return, from 0 to 1, how short the player is of what an item gives."""
    tuning = world.tuning
    shares = [1.0]
    if item.health:
        shares.append(player.health / tuning.player.body.health)
    if item.shield:
        shares.append(player.shield / max(upgrades.most_shield(tuning, player), 1))
    if item.ammunition:
        shares += [gun.reserve / max(tuning.weapons[gun.id].reserve, 1) for gun in player.guns()]
    return 1 - min(shares)
