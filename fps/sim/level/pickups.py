"""Taking things: by touch, with the interact key, or from the console."""

import math
from collections.abc import Callable

from fps.core.geometry import dot, heading, plan, unit
from fps.core.layers import Layer
from fps.core.units import MAX_NUMBER, WEAPON_SLOTS, ticks
from fps.sim.model import events
from fps.sim.model.commands import Button, Command
from fps.sim.model.state import Pickup
from fps.sim.rules import senses, status, weapons
from fps.sim.world import World

LAYERS = {
    "relic": Layer.RELIC,
    "totem": Layer.TOTEM,
    "health_boost": Layer.HEALTH_BOOST,
    "speed_boost": Layer.SPEED_BOOST,
    "money": Layer.MONEY,
}
_ITEM_HEIGHT = 0.7  # where an item floats, and so what must be in sight


def refusal(world: World, kind: str) -> str | None:
    """Return the reason why the player cannot take a thing now."""
    player = world.player
    if kind == "relic" and player.relics >= world.tuning.rules.monument.relics:
        return "relics_full"
    if kind == "totem" and player.totem:
        return "totem_held"
    if kind == "health_boost" and player.health >= world.tuning.player.body.health:
        return "health_full"
    if kind in world.tuning.weapons and _free_slot(world, kind) is None:
        return "no_room"
    return None


def take(world: World, kind: str, amount: int = 1) -> None:
    """Give the player a thing that `refusal` allows."""
    if kind in _TAKERS:
        _TAKERS[kind](world, amount)
    elif slot := _free_slot(world, kind):
        world.player.weapons[slot - 1] = weapons.new_gun(world.tuning, kind)
        world.emit(events.PickWeapon(kind, slot))


def collect(world: World, pickup: Pickup) -> None:
    world.state.pickups = [other for other in world.state.pickups if other is not pickup]
    take(world, pickup.kind, pickup.amount)


def prompted(world: World) -> Pickup | None:
    """Return the item that the interact key would take: in reach, in sight, and most ahead."""
    player, reach = world.player, world.tuning.player.body.interact_reach
    ahead = heading(player.yaw)

    def awkwardness(pickup: Pickup) -> float:
        offset = plan(pickup.pos) - player.at
        return abs(offset) / reach - dot(unit(offset), ahead)

    near = (
        pickup
        for pickup in world.state.pickups
        if pickup.kind not in LAYERS
        and math.dist(pickup.pos, player.pos) <= reach
        and world.terrain.surfaces.clear(world.eye, (*pickup.pos[:2], pickup.pos[2] + _ITEM_HEIGHT))
    )
    return min(near, key=awkwardness, default=None)


def interact(world: World, command: Command) -> None:
    if command.pressed & Button.INTERACT and (pickup := prompted(world)):
        if reason := refusal(world, pickup.kind):
            world.emit(events.Refused(reason, pickup.kind))
        else:
            collect(world, pickup)


def _free_slot(world: World, kind: str) -> int | None:
    """A weapon goes to its own slot, or else to the last, which takes any."""
    slots = (world.tuning.weapons[kind].slot, WEAPON_SLOTS)
    return next((slot for slot in slots if world.player.weapons[slot - 1] is None), None)


def _relic(world: World, _amount: int) -> None:
    world.player.relics += 1
    world.emit(events.PickObject(world.player.relics))
    senses.alert(world, world.enemies.pursues)


def _totem(world: World, _amount: int) -> None:
    world.player.totem = True
    world.emit(events.PickTotem())


def _health_boost(world: World, _amount: int) -> None:
    player = world.player
    gain = min(
        world.tuning.rules.pickups.health_boost, world.tuning.player.body.health - player.health
    )
    player.health += gain
    world.emit(events.HealthBoost(gain))


def _speed_boost(world: World, _amount: int) -> None:
    status.start(world, status.BOOSTED, ticks(world.tuning.rules.pickups.speed_boost_time))
    world.emit(events.SpeedBoost())


def _money(world: World, amount: int) -> None:
    world.player.money = min(world.player.money + amount, MAX_NUMBER)
    world.emit(events.PickMoney(amount))


_TAKERS: dict[str, Callable[[World, int], None]] = {
    "relic": _relic,
    "totem": _totem,
    "health_boost": _health_boost,
    "speed_boost": _speed_boost,
    "money": _money,
}
