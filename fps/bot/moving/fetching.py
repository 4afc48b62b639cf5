"""Chooses the pickup that the bot goes to fetch: supplies that are worth a detour, or a relic."""

import math
from collections import Counter
from collections.abc import Iterable

from fps.bot import supplies
from fps.bot.moving import rising_lava
from fps.content.schema.bot import BotTactics
from fps.content.schema.tuning import POWER_UPS
from fps.core import exact
from fps.core.geometry import Vector, xy
from fps.sim.entities import pickup_index, pickups
from fps.sim.space.routes.navigation import NavGraph
from fps.sim.world import World

_LOW_AMMO_SHARE = 0.25  # below this share of its spare rounds, the bot goes to fetch more
_AMMO_DETOUR_FACTOR = 3  # how much farther it walks for ammunition than for a boost
_LOOT_DETOUR_SHARE = 0.5  # of its detour for a boost, that it walks for an item when it is safe
_MONEY_DETOUR_SHARE = 0.5  # of its detour for an item
_MAX_ATTEMPTS = 250  # how often it chooses the same pickup before it gives that one up
_TOTEM, _MONEY, _RELIC = (frozenset([kind]) for kind in ("totem", "money", "relic"))
_BOOSTS = _TOTEM | {"health_boost"}


def nearest_by_route(
    world: World, nav: NavGraph, here: int, positions: Iterable[Vector], limit: float = math.inf
) -> Vector | None:
    """Return the position with the shortest route from a node, if that is under `limit` metres."""
    best, shortest, origin = None, limit, world.player.at
    for pos in positions:
        if exact.length((at := xy(pos)) - origin) < limit:
            length = nav.distance(here, world.space.standing_node(at, pos[2]), limit)
            if length < shortest:
                best, shortest = pos, length
    return best


class Fetcher:
    def __init__(self, world: World, tactics: BotTactics, nav: NavGraph) -> None:
        self._tactics = tactics
        self._nav = nav
        self._attempts = Counter[Vector]()  # by the pickup's position
        items = world.tuning.items
        self._ammo_kinds = frozenset(name for name, item in items.items() if item.ammunition)
        self._item_kinds = frozenset([*POWER_UPS, *items])
        self._weapon_kinds = frozenset(world.tuning.weapons)

    def choose_supplies(self, world: World, here: int, is_safe: bool) -> Vector | None:
        """Return the nearest pickup of the most needed sort. `is_safe` says no pursuer is near."""
        tactics, player = self._tactics, world.player
        boosts = _BOOSTS if player.health <= tactics.heal_below else _TOTEM
        loot_range = tactics.detour * _LOOT_DETOUR_SHARE if is_safe else tactics.keep_away
        goal = (
            self._nearest(world, here, boosts, tactics.detour)
            or self._needed_ammo(world, here)
            or self._nearest(world, here, self._item_kinds, loot_range)
            or self._nearest(world, here, _MONEY, loot_range * _MONEY_DETOUR_SHARE)
            or self._nearest(world, here, self._weapon_kinds - {gun.id for gun in player.guns()})
        )
        if goal:
            self._attempts[goal] += 1
        return goal

    def nearest_relic(self, world: World, here: int) -> Vector | None:
        return self._nearest(world, here, _RELIC)

    def _needed_ammo(self, world: World, here: int) -> Vector | None:
        kinds = self._ammo_kinds
        if not pickup_index.of_kinds(world, kinds) or world.player.count(*kinds):
            return None
        if supplies.reserve_share(world) >= _LOW_AMMO_SHARE:
            return None
        return self._nearest(world, here, kinds, _AMMO_DETOUR_FACTOR * self._tactics.detour)

    def _nearest(
        self, world: World, here: int, kinds: frozenset[str], limit: float = math.inf
    ) -> Vector | None:
        player, positions = world.player, []
        for pickup in pickup_index.of_kinds(world, kinds):
            pos = pickup.landing or pickup.pos
            if (
                math.hypot(pos[0] - player.x, pos[1] - player.y) < limit
                and not pickup.secret
                and self._attempts[pos] < _MAX_ATTEMPTS
                and not pickups.refusal(world, player, pickup.kind)
                and (pickup.kind == "relic" or not rising_lava.will_cover(world, pos))
            ):
                positions.append(pos)
        return nearest_by_route(world, self._nav, here, positions, limit) if positions else None
