"""Finds pickups by place and by kind, without a walk through all of them on every tick.

Each list is in the order of the state's own, and is made when it is first asked for.
"""

from fps.sim.derived import BLOCK, by_pickups, derived
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

_MARGIN = 0.01  # metres


def near(world: World, at: complex) -> list[Pickup]:
    """Return the pickups that a player at a point may be able to touch or take, and some others."""
    lists, block = _lists(world), (at.real // BLOCK, at.imag // BLOCK)
    if block not in lists:
        body = world.tuning.player.body
        reach = max(body.touch_reach, body.interact_reach) + _MARGIN
        west, south = block[0] * BLOCK - reach, block[1] * BLOCK - reach
        east, north = west + BLOCK + 2 * reach, south + BLOCK + 2 * reach
        lists[block] = [
            pickup
            for pickup in world.state.pickups
            if (west <= pickup.pos[0] <= east and south <= pickup.pos[1] <= north) or pickup.landing
        ]
    return lists[block]


def of_kinds(world: World, kinds: frozenset[str]) -> list[Pickup]:
    lists = _lists(world)
    if kinds not in lists:
        lists[kinds] = [pickup for pickup in world.state.pickups if pickup.kind in kinds]
    return lists[kinds]


@derived(by_pickups)
def _lists(_world: World) -> dict[object, list[Pickup]]:
    return {}
