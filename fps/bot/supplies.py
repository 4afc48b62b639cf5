"""Decides when the bot uses the items that it carries, and what it buys."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from fps.bot.fighting import loadout_choice
from fps.content.schema.items import Item
from fps.content.schema.weapons import Weapon
from fps.core import exact
from fps.core.units import ticks
from fps.sim import actions
from fps.sim.entities import loot_drops
from fps.sim.player.items import inventory, shop, upgrades
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.commands import Action, Button, Buy, Sell, Use
from fps.sim.state.game_state import Gun
from fps.sim.world import World

# How many of each kind of item the bot wants to carry, in the order in which it buys them. A key
# is the field of an item that gives it that effect.
_WANTED_COUNTS = {"ammunition": 3, "health": 3, "shield": 3}
_WELL_STOCKED_SHARE = 0.8  # of the most spare rounds; above this, spare ammo packs are kept
_MOST_AMMO_PACKS = 10  # it sells the rest, which would fill its inventory
_REVIEW_SECONDS = 2.0  # between two looks at its weapons, their perks and the costly wares
_DRONE_CROWD = 12  # with more alert enemies than this, the bot launches a drone
_KIT_SLOT_ORDER = (inventory.EQUIPPED[1], *inventory.EQUIPPED)  # the second weapon slot comes first


def potion_buttons(world: World) -> int:
    """Return the buttons for the potions that the bot can drink without wasting any of them."""
    player, body = world.player, world.tuning.player.body
    buttons = 0
    for stack in filter(None, player.inventory):
        if item := world.tuning.items.get(stack.id):
            if 0 < item.health <= body.health - player.health:
                buttons |= Button.HEAL
            if 0 < item.shield <= upgrades.most_shield(world.tuning, player) - player.shield:
                buttons |= Button.SHIELD
    return buttons


def reserve_share(world: World) -> float:
    """Return how full the equipped weapons' reserves of rounds are on average, from 0 to 1."""
    most = partial(upgrades.most_reserve, world.tuning, world.player)
    shares = [gun.reserve / max(most(gun), 1) for gun, _ in _equipped(world)]
    return exact.total(shares) / len(shares) if shares else 1.0


def is_at_stall(world: World) -> bool:
    return not world.mode.has_waves and bool(shop.trader_in_reach(world, world.player))


def choose_inventory_action(world: World) -> Action | None:
    """Return the next thing that the bot wants to do in the inventory or the shop, if any."""
    wanted = _wanted_actions(world)
    return next(
        (action for action in wanted if not actions.refusal(world, world.player, action)), None
    )


def _wanted_actions(world: World) -> Iterator[Action]:
    """Rating weapons is slow, so during play the bot does it only now and then."""
    yield from wanted_uses(world)
    is_shopping = not world.playing or is_at_stall(world)
    is_review = is_shopping or world.state.tick % ticks(_REVIEW_SECONDS) == 0
    if is_review:
        yield from loadout_choice.choose_perks(world)
        if swap := loadout_choice.choose_swap(world):
            yield swap
    if is_shopping or world.mode.is_shop_open(world):
        yield from _wanted_sales(world)
        yield from _wanted_purchases(world, is_review)


def _equipped(world: World) -> list[tuple[Gun, Weapon]]:
    return [(gun, weapon_stats.spec(world.tuning, gun)) for gun in world.player.weapons if gun]


def wanted_uses(world: World) -> Iterator[Use]:
    player, tuning, enemies = world.player, world.tuning, world.enemies
    wants_ammo: dict[bool, bool] = {}  # by whether the stack holds a spare pack
    for index, stack in enumerate(player.inventory):
        if not (stack and (item := tuning.items.get(stack.id))):
            continue
        if item.upgrade or item.fits:
            yield Use(index)
        elif item.is_kit:
            yield from (Use(index, weapon_slot) for weapon_slot in _KIT_SLOT_ORDER)
        elif item.ally and (enemies.bosses or np.count_nonzero(enemies.alert) > _DRONE_CROWD):
            yield Use(index)
        elif item.ammunition:
            is_stacked = stack.count > 1
            if is_stacked not in wants_ammo:
                wants_ammo[is_stacked] = _wants_ammo(world, has_spare=is_stacked)
            if wants_ammo[is_stacked]:
                yield Use(index)


def _wants_ammo(world: World, has_spare: bool) -> bool:
    is_low = any(
        gun.reserve < min(spec.ammo_pack, spec.reserve_max) for gun, spec in _equipped(world)
    )
    return is_low or (has_spare and reserve_share(world) < _WELL_STOCKED_SHARE)


def _wanted_sales(world: World) -> Iterator[Sell]:
    for kind, item in world.tuning.items.items():
        if item.ammunition and world.player.count(kind) > _MOST_AMMO_PACKS:
            slot = inventory.find(world.player, kind)
            assert slot is not None
            yield Sell(slot)


def _wanted_purchases(world: World, is_review: bool) -> Iterator[Buy]:
    """Yield purchases by priority: ammunition, health, shield, weapons, what lasts, and drones.

    While a weapon slot is empty, a weapon comes first. It saves up for what lasts, until the
    campaign's last stall, where it spends what it can on supplies and drones.
    """
    player, items = world.player, world.tuning.items
    carried = {gun.id for gun in player.guns()}
    in_stock = [kind for kind, count in world.state.stock.items() if count]
    new_weapons = [kind for kind in in_stock if kind not in items and kind not in carried]
    weapons = loadout_choice.worth_buying(world, new_weapons) if is_review else []
    if not all(player.weapons):
        yield from map(Buy, weapons)
    items_in_stock = [(kind, items[kind]) for kind in in_stock if kind in items]
    for effect, wanted_count in _WANTED_COUNTS.items():
        for kind, item in items_in_stock:
            if getattr(item, effect) and player.count(kind) < wanted_count:
                yield Buy(kind)
    yield from map(Buy, weapons)
    if not is_review:
        return
    lasting = [kind for kind, item in items_in_stock if _is_lasting_gain(world, kind, item)]
    yield from map(Buy, sorted(lasting, key=lambda kind: -items[kind].price))
    for kind, item in () if lasting else items_in_stock:
        if item.ally and not player.count(kind):
            yield Buy(kind)
    if _is_at_last_stall(world):
        for kind, item in items_in_stock:
            if _helps_in_a_fight(item) and not loot_drops.has_plenty(world, player, kind):
                yield Buy(kind)


def _is_at_last_stall(world: World) -> bool:
    is_last_level = world.level_id == world.tuning.rules.campaign.levels[-1]
    stall = shop.trader_in_reach(world, world.player)
    return is_last_level and world.playing and stall in world.terrain.traders[-1:]


def _helps_in_a_fight(item: Item) -> bool:
    return bool(item.health or item.shield or item.ally)


def _is_lasting_gain(world: World, kind: str, item: Item) -> bool:
    """Say whether an item is an upgrade, or a kit that an equipped weapon can take."""
    takers = (gun for gun, _ in _equipped(world) if item.fits in (None, gun.id))
    fits = item.is_kit and any(kind not in gun.kits for gun in takers)
    return bool(item.upgrade or fits) and not world.player.count(kind)
