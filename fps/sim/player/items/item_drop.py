"""Drops an item from the inventory onto the floor, where the player can take it again."""

from fps.core import exact
from fps.core.geometry import heading, xy
from fps.core.units import MAX_PICKUPS
from fps.sim.entities import item_placement
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.player.items import inventory
from fps.sim.state.events import Dropped
from fps.sim.state.game_state import Pickup, Player
from fps.sim.world import World

# The throws to try, in order: a share of the full distance, and degrees to the left of the view.
_THROWS = (
    *((1.0, degrees) for degrees in (0, 20, -20, 40, -40)),
    *((share, degrees) for share in (0.7, 0.4) for degrees in (0, 180)),
)


def drop_refusal(world: World) -> str | None:
    return "pickup_limit" if len(world.state.pickups) >= MAX_PICKUPS else None


def drop(world: World, player: Player, slot: int, count: int) -> None:
    stack = inventory.remove(world, player, slot, count)
    reach_up = world.floor_under(player) + world.player_body.step_height
    pos = item_placement.resting_point(world, _landing_point(world, player), reach_up)
    world.state.pickups.append(Pickup(kind=stack.id, pos=pos, amount=stack.count, gun=stack.gun))
    world.emit(Dropped(stack.id, stack.count, pos))


def _landing_point(world: World, player: Player) -> complex:
    """Return a point ahead that is short of any wall, drop or lava, and clear of other pickups."""
    space = world.space
    step = world.tuning.player.movement.step_height
    distance = world.tuning.rules.inventory.drop_distance
    floor = world.floor_under(player)
    safe_points = []
    for share, degrees in _THROWS:
        throw = heading(player.yaw + degrees) * distance * share
        at, _ = space.slide(player.at, floor, throw, item_placement.item_body(world))
        is_level = space.floor_below(at.real, at.imag, floor + step) >= floor - step
        if is_level and not item_placement.is_lava(world, at, floor + step):
            safe_points.append(at)
    others = [xy(pickup.pos) for pickup in world.state.pickups]
    for at in safe_points:
        if all(exact.length(at - other) > 2 * ITEM_RADIUS for other in others):
            return at
    return safe_points[0] if safe_points else player.at
