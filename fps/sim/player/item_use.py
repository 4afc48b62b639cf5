"""Using things: potions, ammunition, kits and allies. One that would do nothing is refused."""

from fps.content.schema.tuning import Item
from fps.core import exact
from fps.sim.entities import allies
from fps.sim.player import inventory
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_POTION_KEYS = ((Button.HEAL, "health"), (Button.SHIELD, "shield"))


def use_refusal(world: World, place: int, onto: int | None = None) -> str | None:
    """`onto` is the place of the weapon for a kit; the held one unless given."""
    stack = inventory.at(world.player, place)
    assert stack
    item = world.tuning.items.get(stack.id)
    if item is None:
        return "not_usable"
    if item.ally:
        return allies.launch_refusal(world, stack.id)
    if item.is_kit:
        gun = _gun_at(world, onto)
        if gun is None:
            return "no_weapon"
        spec = world.tuning.weapons[gun.id]
        if item.magazine_factor == 1 and not spec.spread + spec.spread_growth:
            return "no_spread"
        return "already_fitted" if stack.id in gun.kits else None
    health, shield, rounds = _gains(world, item)
    if health or shield or any(count for _, count in rounds):
        return None
    if item.health or item.shield:
        return "health_full" if item.health else "shield_full"
    return "ammo_full" if rounds else "no_weapon"


def use(world: World, place: int, onto: int | None = None) -> None:
    name = inventory.remove(world, place).id
    item = world.tuning.items[name]
    if item.ally:
        allies.launch(world, name)
        return
    if item.is_kit and (gun := _gun_at(world, onto)):
        gun.kits.append(name)
        world.emit(events.KitFitted(name, gun.id))
        return
    health, shield, rounds = _gains(world, item)
    world.player.health += health
    world.player.shield += shield
    for gun, count in rounds:
        gun.reserve += count
    world.emit(events.ItemUsed(name, health, shield, exact.total(count for _, count in rounds)))


def drink(world: World, command: Command) -> None:
    """The keys that use a potion without opening the inventory."""
    for button, figure in _POTION_KEYS:
        if not command.pressed & button:
            continue
        places = (inventory.find(world.player, name) for name in restoring(world, figure))
        place = next((place for place in places if place is not None), None)
        if place is None:
            world.emit(events.Refused(f"no_{figure}_potion"))
        elif reason := use_refusal(world, place):
            world.emit(events.Refused(reason))
        else:
            use(world, place)


def restoring(world: World, figure: str) -> list[str]:
    """Return the kinds of item that restore `health` or `shield`."""
    return [
        name
        for name, item in world.tuning.items.items()
        if getattr(item, figure) and not item.is_kit
    ]


def _gun_at(world: World, place: int | None) -> Gun | None:
    if place is None:
        return world.player.gun
    stack = inventory.at(world.player, place)
    return stack.gun if stack else None


def _gains(world: World, item: Item) -> tuple[int, int, list[tuple[Gun, int]]]:
    player, body = world.player, world.tuning.player.body
    rounds = []
    for gun in player.guns() if item.ammunition else []:
        spec = world.tuning.weapons[gun.id]
        rounds.append((gun, max(min(spec.ammo_pack, spec.reserve_max - gun.reserve), 0)))
    health = max(min(item.health, body.health - player.health), 0)
    return health, max(min(item.shield, body.shield_max - player.shield), 0), rounds
