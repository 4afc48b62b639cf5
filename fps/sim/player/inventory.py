"""Where carried things are, and moving them about.

A place is a number: the inventory's slots from 0, and then the weapon slots.
"""

from fps.core import exact
from fps.core.geometry import heading
from fps.core.layers import Layer
from fps.core.units import INVENTORY_SLOTS, MAX_PICKUPS, WEAPON_SLOTS
from fps.sim.entities import item_placement
from fps.sim.state import events
from fps.sim.state.game_state import Pickup, Player, Stack
from fps.sim.world import World

BAG = range(INVENTORY_SLOTS)
HANDS = range(INVENTORY_SLOTS, INVENTORY_SLOTS + WEAPON_SLOTS)


def at(player: Player, place: int | None) -> Stack | None:
    if place is None:
        return None
    if place in BAG:
        return player.inventory[place]
    gun = player.weapons[place - HANDS[0]] if place in HANDS else None
    return Stack(id=gun.id, gun=gun) if gun else None


def find(player: Player, item: str) -> int | None:
    """Return the place of a kind of thing: its smallest stack, and the inventory before a hand."""
    held = {place: stack for place in (*BAG, *HANDS) if (stack := at(player, place))}
    places = (place for place, stack in held.items() if stack.id == item)
    return min(places, key=lambda place: held[place].count, default=None)


def free_place(player: Player) -> int | None:
    return next((place for place in BAG if player.inventory[place] is None), None)


def own_slot(world: World, weapon: str) -> int:
    """Return where a weapon is equipped: its own slot, or the last if only that one is free."""
    own, slots = world.tuning.weapons[weapon].slot - 1, world.player.weapons
    return HANDS[-1] if slots[own] and not slots[-1] else HANDS[own]


def room_for(world: World, item: str) -> int | None:
    """Return the place to which one more of a thing would go."""
    player = world.player
    if item in world.tuning.weapons:
        slot, spare = own_slot(world, item), any(gun and gun.id == item for gun in player.weapons)
        return free_place(player) if spare or at(player, slot) else slot
    most = world.tuning.rules.inventory.stack
    unfilled = (p for p in BAG if (s := player.inventory[p]) and s.id == item and s.count < most)
    return next(unfilled, free_place(player))


def stow(world: World, one: Stack) -> int:
    """Take in a single thing for which there is room, and return its place."""
    place = room_for(world, one.id)
    assert place is not None
    there = at(world.player, place)
    _put(world, place, Stack(id=one.id, count=there.count + 1) if there else one)
    return place


def remove(world: World, place: int, count: int = 1) -> Stack:
    """Take up to so many things out of a place that holds some."""
    stack = at(world.player, place)
    assert stack
    left = stack.count - count
    _put(world, place, Stack(id=stack.id, count=left) if left > 0 else None)
    return Stack(id=stack.id, count=min(count, stack.count), gun=stack.gun)


def move_refusal(world: World, start: int, end: int) -> str | None:
    moved, there = at(world.player, start), at(world.player, end)
    assert moved
    if end not in (*BAG, *HANDS) or start == end:
        return "same_place"
    if (end in HANDS and not moved.gun) or (start in HANDS and there and not there.gun):
        return "not_a_weapon"
    return None


def move(world: World, start: int, end: int) -> None:
    """Stack things of one kind as far as they go, and swap any others."""
    moved, there = at(world.player, start), at(world.player, end)
    assert moved
    room = world.tuning.rules.inventory.stack - there.count if there else 0
    if there and there.id == moved.id and not moved.gun and room > 0:
        _put(world, end, Stack(id=there.id, count=there.count + remove(world, start, room).count))
    else:
        _put(world, start, there)
        _put(world, end, moved)
    world.emit(events.Moved(moved.id))


def drop_refusal(world: World) -> str | None:
    return "pickup_limit" if len(world.state.pickups) >= MAX_PICKUPS else None


def drop(world: World, place: int, count: int) -> None:
    stack, pos = remove(world, place, count), item_placement.place(world, _landing(world))
    world.state.pickups.append(Pickup(kind=stack.id, pos=pos, amount=stack.count, gun=stack.gun))
    world.emit(events.Dropped(stack.id, stack.count, pos))


def _put(world: World, place: int, stack: Stack | None) -> None:
    player = world.player
    if place in BAG:
        player.inventory[place] = stack
        return
    player.weapons[place - HANDS[0]] = stack.gun if stack else None
    if place == HANDS[player.slot - 1]:
        player.reloading = 0
        world.emit(events.WeaponSwitched(player.slot))


def _landing(world: World) -> complex:
    """Return a spot ahead, short of any wall, drop or lava, and beside what lies there already."""
    player, clip = world.player, world.terrain.clip
    step, reach = (
        world.tuning.player.movement.step_height,
        world.tuning.rules.inventory.drop_distance,
    )
    ground = clip.support(player.at, world.tuning.player.body.radius)
    taken = [complex(*pickup.pos[:2]) for pickup in world.state.pickups]
    spots = []
    for share in (1.0, 0.7, 0.4):
        for turn in (0, 20, -20, 40, -40) if share == 1 else (0, 180):
            throw = heading(player.yaw + turn) * reach * share
            spot, _ = clip.slide(player.at, throw, item_placement.ITEM_RADIUS, ground + step)
            if clip.floor_at(spot) >= ground - step and not clip.layers_at(spot) & Layer.VOLCANIC:
                spots.append(spot)
    clear = (
        spot
        for spot in spots
        if all(exact.length(spot - other) > 2 * item_placement.ITEM_RADIUS for other in taken)
    )
    return next(clear, spots[0] if spots else player.at)
