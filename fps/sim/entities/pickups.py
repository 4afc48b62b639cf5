"""Taking pickups: by touch, with the interact key, or from the console."""

import math
from collections.abc import Callable
from functools import partial

from fps.content.schema.tuning import POWER_UPS
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, dot, heading, unit, xy
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.ai import senses
from fps.sim.entities import pickup_index
from fps.sim.entities.machinery import signals, switches
from fps.sim.player import rewards, status
from fps.sim.player.items import inventory, shop
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import Gun, ItemStack, Pickup, Player
from fps.sim.world import World

# The kinds that are taken by touch. Any other is an item or a weapon, taken with the interact key.
LAYERS = {
    "relic": Layer.RELIC,
    "totem": Layer.TOTEM,
    "health_boost": Layer.HEALTH_BOOST,
    "speed_boost": Layer.SPEED_BOOST,
    "money": Layer.MONEY,
    **dict.fromkeys(POWER_UPS, Layer.POWER_UP),
}
_ITEM_HEIGHT = 0.7  # metres above the floor at which an item floats; that point must be in sight


def centre(pickup: Pickup) -> Vector:
    return along(pickup.pos, UP, _ITEM_HEIGHT)


def refusal(world: World, player: Player, kind: str) -> str | None:
    """Return the reason why the player cannot take a pickup of this kind now."""
    if kind == "relic" and player.relics >= world.relics_needed:
        return "relics_full"
    if kind == "totem" and player.totem:
        return "totem_held"
    if kind == "health_boost" and player.health >= world.tuning.player.body.health:
        return "health_full"
    if kind not in LAYERS and inventory.slot_for(world, player, kind) is None:
        return "no_room"
    return None


def give(world: World, player: Player, kind: str, amount: int = 1, gun: Gun | None = None) -> int:
    """Give as much as fits of a kind that `refusal` allows, and return how much that was."""
    if kind in _TOUCH_EFFECTS:
        _TOUCH_EFFECTS[kind](world, player, amount)
        return amount
    taken = 0
    while taken < amount and not refusal(world, player, kind):
        stack = ItemStack(id=kind, gun=gun)
        if gun is None and kind in world.tuning.weapons:
            stack.gun = weapon_stats.new_gun(world.tuning, kind)
        slot = inventory.add(world, player, stack)
        taken += 1
        if slot in inventory.EQUIPPED:
            world.emit(events.PickWeapon(kind, inventory.EQUIPPED.index(slot) + 1))
            return taken
    world.emit(events.PickItem(kind, taken))
    return taken


def collect(world: World, player: Player, pickup: Pickup) -> None:
    """Take a pickup from the level. What does not fit stays there."""
    left = pickup.amount - give(world, player, pickup.kind, pickup.amount, pickup.gun)
    if pickup.secret:
        pickup.secret = False
        world.state.tally.secrets += 1
        world.emit(events.SecretFound())
    if left:
        pickup.amount = left
    else:
        world.state.pickups = [other for other in world.state.pickups if other is not pickup]
        if pickup.placed is not None:
            signals.send_placed(world, pickup.placed)


def item_in_reach(world: World, player: Player) -> Pickup | None:
    """Return the item that the interact key would take, unless it would go to a trader.

    Of the items in reach and in sight, one that fits comes first, and then the most nearly ahead.
    """
    if not (near := pickup_index.near(world, player.at)):
        return None
    reach, ahead = world.tuning.player.body.interact_reach, heading(player.yaw)

    def cost(pos: Vector) -> float:
        offset = xy(pos) - player.at
        return exact.length(offset) / reach - dot(unit(offset), ahead)

    def rank(pickup: Pickup) -> tuple[bool, float]:
        return bool(refusal(world, player, pickup.kind)), cost(pickup.pos)

    candidates = (
        pickup
        for pickup in near
        if pickup.kind not in LAYERS
        and math.dist(pickup.pos, player.pos) <= reach
        and world.space.is_clear(world.eye_of(player), centre(pickup))
    )
    item = min(candidates, key=rank, default=None)
    if item and not world.mode.is_shop_open(world):
        trader = shop.trader_in_reach(world, player)
        if trader and cost(trader) < cost(item.pos):
            return None
    return item


def interact(world: World, player: Player, command: Command) -> None:
    if not command.pressed & Button.INTERACT:
        return
    pickup = item_in_reach(world, player)
    reason = refusal(world, player, pickup.kind) if pickup else None
    if pickup and not reason:
        collect(world, player, pickup)
    elif switch := switches.in_reach(world, player):
        switches.use(world, switch)
    elif pickup and reason:
        world.emit(events.Refused(reason, pickup.kind))
    elif shop.trader_in_reach(world, player):
        world.emit(events.TraderMet())


def relic_alerts_everyone(world: World) -> bool:
    """It does not in a level that wakes its groups by firing them."""
    wiring = world.terrain.wiring
    return not any(
        entity.spec.name in wiring.fired_names
        and world.level.place[entity.number].kind in world.tuning.enemies
        for entity in wiring.of("place")
    )


def _take_relic(world: World, player: Player, _amount: int) -> None:
    player.relics += 1
    world.emit(events.PickObject(player.relics))
    if relic_alerts_everyone(world):
        senses.alert(world, world.enemies.pursues)


def _take_totem(world: World, player: Player, _amount: int) -> None:
    player.totem = True
    world.emit(events.PickTotem())


def _take_health_boost(world: World, player: Player, _amount: int) -> None:
    missing = world.tuning.player.body.health - player.health
    gain = min(world.tuning.rules.pickups.health_boost, missing)
    player.health += gain
    world.emit(events.HealthBoost(gain))


def _take_speed_boost(world: World, player: Player, _amount: int) -> None:
    status.start(player, status.BOOSTED, ticks(world.tuning.rules.pickups.speed_boost_time))
    world.emit(events.SpeedBoost())


def _take_power_up(kind: str, world: World, player: Player, _amount: int) -> None:
    if kind == "extra_life":
        world.state.run.lives = min(world.state.run.lives + 1, MAX_NUMBER)
    else:
        status.start(player, kind, ticks(world.tuning.rules.power_ups.duration))
    world.emit(events.PowerUp(kind))


_TOUCH_EFFECTS: dict[str, Callable[[World, Player, int], None]] = {
    "relic": _take_relic,
    "totem": _take_totem,
    "health_boost": _take_health_boost,
    "speed_boost": _take_speed_boost,
    "money": rewards.add_money,
    **{kind: partial(_take_power_up, kind) for kind in POWER_UPS},
}
