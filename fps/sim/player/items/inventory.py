"""The inventory: finding, adding, removing, stacking and equipping items.

Here a `slot` is a number that covers the backpack's slots, from 0, and then the weapon slots.
`Player.slot` is different: it is the selected weapon slot, from 1.
"""

from fps.core.units import INVENTORY_SLOTS, WEAPON_SLOTS
from fps.sim.player.weapons import weapon_handling
from fps.sim.state import events
from fps.sim.state.game_state import ItemStack, Player
from fps.sim.world import World

BACKPACK = range(INVENTORY_SLOTS)
EQUIPPED = range(INVENTORY_SLOTS, INVENTORY_SLOTS + WEAPON_SLOTS)
_ALL_SLOTS = range(INVENTORY_SLOTS + WEAPON_SLOTS)


def stack_at(player: Player, slot: int | None) -> ItemStack | None:
    if slot is None:
        return None
    if slot in BACKPACK:
        return player.inventory[slot]
    gun = player.weapons[slot - EQUIPPED[0]] if slot in EQUIPPED else None
    return ItemStack(id=gun.id, gun=gun) if gun else None


def find(player: Player, item: str) -> int | None:
    """Return the slot with the smallest stack of an item. The backpack wins a tie."""
    stacks = {slot: stack for slot in _ALL_SLOTS if (stack := stack_at(player, slot))}
    slots = (slot for slot, stack in stacks.items() if stack.id == item)
    return min(slots, key=lambda slot: stacks[slot].count, default=None)


def first_empty_slot(player: Player) -> int | None:
    return next((slot for slot in BACKPACK if player.inventory[slot] is None), None)


def default_slot(world: World, player: Player, weapon: str) -> int:
    """Return the slot to equip a weapon in: its own, or the last if only that one is empty."""
    own = world.tuning.weapons[weapon].slot - 1
    return EQUIPPED[-1] if player.weapons[own] and not player.weapons[-1] else EQUIPPED[own]


def slot_for(world: World, player: Player, item: str) -> int | None:
    """Return the slot to which one more of an item would go, or None if there is no room."""
    if item in world.tuning.weapons:
        slot = default_slot(world, player, item)
        is_duplicate = any(gun and gun.id == item for gun in player.weapons)
        return first_empty_slot(player) if is_duplicate or stack_at(player, slot) else slot
    for slot, stack in enumerate(player.inventory):
        if stack and stack.id == item and stack.count < world.tuning.rules.inventory.stack:
            return slot
    return first_empty_slot(player)


def add(world: World, player: Player, item: ItemStack) -> int:
    """Add a single item for which there is room, and return its slot."""
    slot = slot_for(world, player, item.id)
    assert slot is not None
    if stack := stack_at(player, slot):
        item = ItemStack(id=item.id, count=stack.count + 1)
    _set_slot(world, player, slot, item)
    return slot


def remove(world: World, player: Player, slot: int, count: int = 1) -> ItemStack:
    """Take up to `count` items out of a slot that is not empty."""
    stack = stack_at(player, slot)
    assert stack
    left = stack.count - count
    _set_slot(world, player, slot, ItemStack(id=stack.id, count=left) if left > 0 else None)
    return ItemStack(id=stack.id, count=min(count, stack.count), gun=stack.gun)


def move_refusal(player: Player, start: int, end: int) -> str | None:
    moved, other = stack_at(player, start), stack_at(player, end)
    assert moved
    if end not in _ALL_SLOTS or start == end:
        return "same_place"
    if (end in EQUIPPED and not moved.gun) or (start in EQUIPPED and other and not other.gun):
        return "not_a_weapon"
    return None


def move(world: World, player: Player, start: int, end: int) -> None:
    """Merge two stacks of one kind as far as they fit, or else swap the two slots."""
    moved, other = stack_at(player, start), stack_at(player, end)
    assert moved
    room = world.tuning.rules.inventory.stack - other.count if other else 0
    if other and other.id == moved.id and not moved.gun and room > 0:
        count = other.count + remove(world, player, start, room).count
        _set_slot(world, player, end, ItemStack(id=other.id, count=count))
    else:
        _set_slot(world, player, start, other)
        _set_slot(world, player, end, moved)
    world.emit(events.Moved(moved.id))


def unequip_refusal(player: Player, slot: int) -> str | None:
    if slot not in EQUIPPED:
        return "same_place"
    return "no_room" if first_empty_slot(player) is None else None


def unequip(world: World, player: Player, slot: int) -> None:
    empty = first_empty_slot(player)
    assert empty is not None
    move(world, player, slot, empty)


def _set_slot(world: World, player: Player, slot: int, stack: ItemStack | None) -> None:
    if slot in BACKPACK:
        player.inventory[slot] = stack
        return
    player.weapons[slot - EQUIPPED[0]] = stack.gun if stack else None
    if slot == EQUIPPED[player.slot - 1]:  # the held weapon has changed
        weapon_handling.on_weapon_changed(world, player)
