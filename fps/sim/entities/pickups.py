"""Taking things: by touch, with the interact key, or from the console."""

import math
from collections.abc import Callable
from functools import partial

from fps.content.schema.tuning import POWER_UPS
from fps.core import exact
from fps.core.geometry import Vector, dot, heading, plan, unit
from fps.core.layers import Layer
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.ai import senses
from fps.sim.player import inventory, rewards, shop, status, weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import Gun, Pickup, Stack
from fps.sim.world import World

LAYERS = {
    "relic": Layer.RELIC,
    "totem": Layer.TOTEM,
    "health_boost": Layer.HEALTH_BOOST,
    "speed_boost": Layer.SPEED_BOOST,
    "money": Layer.MONEY,
    **dict.fromkeys(POWER_UPS, Layer.POWER_UP),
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
    if kind not in LAYERS and inventory.room_for(world, kind) is None:
        return "no_room"
    return None


def take(world: World, kind: str, amount: int = 1, gun: Gun | None = None) -> int:
    """Give the player as much as fits of a thing that `refusal` allows, and return how much."""
    if kind in _TAKERS:
        _TAKERS[kind](world, amount)
        return amount
    taken = 0
    while taken < amount and not refusal(world, kind):
        one = gun or (
            weapon_stats.new_gun(world.tuning, kind) if kind in world.tuning.weapons else None
        )
        place = inventory.stow(world, Stack(id=kind, gun=one))
        if place in inventory.HANDS:
            world.emit(events.PickWeapon(kind, inventory.HANDS.index(place) + 1))
            return taken + 1
        taken += 1
    world.emit(events.PickItem(kind, taken))
    return taken


def collect(world: World, pickup: Pickup) -> None:
    left = pickup.amount - take(world, pickup.kind, pickup.amount, pickup.gun)
    if pickup.secret:
        pickup.secret = False
        world.state.tally.secrets += 1
        world.emit(events.SecretFound())
    if left:
        pickup.amount = left
    else:
        world.state.pickups = [other for other in world.state.pickups if other is not pickup]


def prompted(world: World) -> Pickup | None:
    """Return the item that the interact key would take: in reach, in sight, and most ahead."""
    player, reach = world.player, world.tuning.player.body.interact_reach
    ahead = heading(player.yaw)

    def awkwardness(pos: Vector) -> float:
        offset = plan(pos) - player.at
        return exact.length(offset) / reach - dot(unit(offset), ahead)

    near = (
        pickup
        for pickup in world.state.pickups
        if pickup.kind not in LAYERS
        and math.dist(pickup.pos, player.pos) <= reach
        and world.terrain.surfaces.clear(world.eye, (*pickup.pos[:2], pickup.pos[2] + _ITEM_HEIGHT))
    )
    item = min(
        near, key=lambda it: (bool(refusal(world, it.kind)), awkwardness(it.pos)), default=None
    )
    trader = shop.trader_in_reach(world)
    stall = trader and trader != player.pos
    return (
        None if item and trader and stall and awkwardness(trader) < awkwardness(item.pos) else item
    )


def interact(world: World, command: Command) -> None:
    if not command.pressed & Button.INTERACT:
        return
    if pickup := prompted(world):
        if reason := refusal(world, pickup.kind):
            world.emit(events.Refused(reason, pickup.kind))
        else:
            collect(world, pickup)
    elif shop.trader_in_reach(world):
        world.emit(events.TraderMet())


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


def _power_up(kind: str, world: World, _amount: int) -> None:
    if kind == "extra_life":
        world.state.run.lives = min(world.state.run.lives + 1, MAX_NUMBER)
    else:
        status.start(world, kind, ticks(world.tuning.rules.power_ups.duration))
    world.emit(events.PowerUp(kind))


_TAKERS: dict[str, Callable[[World, int], None]] = {
    "relic": _relic,
    "totem": _totem,
    "health_boost": _health_boost,
    "speed_boost": _speed_boost,
    "money": rewards.pay,
    **{kind: partial(_power_up, kind) for kind in POWER_UPS},
}
