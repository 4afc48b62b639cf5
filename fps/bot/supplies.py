"""When the bot uses what it carries, and what it buys."""

from collections.abc import Iterator

from fps.sim.player import actions, inventory
from fps.sim.state.commands import Action, Button, Buy, Use
from fps.sim.world import World

_POTIONS, _PACKS = 3, 3  # that it likes to carry
_WELL_STOCKED = 0.8
_CROWD = 12  # hunters for which it launches a drone


def potion_keys(world: World) -> int:
    """It drinks only when none of a potion would be wasted."""
    player, body, keys = world.player, world.tuning.player.body, 0
    for stack in filter(None, player.inventory):
        if item := world.tuning.items.get(stack.id):
            keys |= Button.HEAL * (0 < item.health <= body.health - player.health)
            keys |= Button.SHIELD * (0 < item.shield <= body.shield_max - player.shield)
    return keys


def fullness(world: World) -> float:
    """Return the mean share of their most spare rounds that its weapons have."""
    specs = world.tuning.weapons
    shares = [gun.reserve / max(specs[gun.id].reserve_max, 1) for gun in world.player.guns()]
    return sum(shares) / len(shares) if shares else 1.0


def rummage(world: World) -> Action | None:
    """Return what the bot would open the inventory or the shop for."""
    trading = not world.playing or (world.level.horde and world.state.waves.next_at)
    wishes = [*_uses(world), *(_purchases(world) if trading else ())]
    return next((wish for wish in wishes if not actions.refusal(world, wish)), None)


def _uses(world: World) -> Iterator[Use]:
    player, tuning, enemies = world.player, world.tuning, world.enemies
    for place, stack in enumerate(player.inventory):
        if not (stack and (item := tuning.items.get(stack.id))):
            continue
        if item.is_kit:
            yield from (Use(place, hand) for hand in (inventory.HANDS[1], *inventory.HANDS))
        elif item.ally and (enemies.bosses or enemies.alert.sum() > _CROWD):
            yield Use(place)
        elif item.ammunition:
            specs = [(gun, tuning.weapons[gun.id]) for gun in player.guns()]
            short = any(gun.reserve < min(spec.ammo_pack, spec.reserve_max) for gun, spec in specs)
            if short or (stack.count > 1 and fullness(world) < _WELL_STOCKED):
                yield Use(place)


def _purchases(world: World) -> Iterator[Buy]:
    """In order: a weapon that it lacks, rounds, health, shield, and then whatever is left."""
    player, items = world.player, world.tuning.items
    carried = {gun.id for gun in player.guns()}
    stock = [kind for kind, count in world.state.stock.items() if count]
    yield from (Buy(kind) for kind in stock if kind not in items and kind not in carried)
    wares = [(kind, items[kind]) for kind in stock if kind in items]
    for figure, most in (("ammunition", _PACKS), ("health", _POTIONS), ("shield", _POTIONS)):
        yield from (
            Buy(kind) for kind, item in wares if getattr(item, figure) and player.count(kind) < most
        )
    yield from (
        Buy(kind) for kind, item in wares if (item.is_kit or item.ally) and not player.count(kind)
    )
