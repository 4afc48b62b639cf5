"""When the bot uses what it carries: only when none of it would be wasted."""

from fps.sim.model.commands import Button, Use
from fps.sim.world import World


def potion_keys(world: World) -> int:
    player, body, keys = world.player, world.tuning.player.body, 0
    for stack in filter(None, player.inventory):
        if item := world.tuning.items.get(stack.id):
            keys |= Button.HEAL * (0 < item.health <= body.health - player.health)
            keys |= Button.SHIELD * (0 < item.shield <= body.shield_max - player.shield)
    return keys


def rummage(world: World) -> Use | None:
    """Return what the bot would open the inventory for: an ammo pack, when a weapon is short."""
    player, tuning = world.player, world.tuning
    for place, stack in enumerate(player.inventory):
        if stack and stack.id in tuning.items and tuning.items[stack.id].ammunition:
            specs = ((gun, tuning.weapons[gun.id]) for gun in player.guns())
            short = any(gun.reserve < min(spec.ammo_pack, spec.reserve_max) for gun, spec in specs)
            return Use(place) if short else None
    return None
