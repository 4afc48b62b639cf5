"""Notes where the player has been. The map works out from this what they have seen."""

from collections.abc import Iterator

from fps.core.geometry import Vector
from fps.core.units import CELL, MAX_MAP_CELLS
from fps.sim.state.commands import Command
from fps.sim.state.game_state import Player
from fps.sim.world import World

_INTERVAL = 15  # ticks


def update(world: World, player: Player, _command: Command) -> None:
    if world.state.tick % _INTERVAL != 1 or player.noclip:
        return
    floors = world.space.floors
    span = floors.stacks[floors.cell_at(player.at)].index(floors.node_at(player.at, player.z))
    row, column = int(player.y // CELL), int(player.x // CELL)
    code = (span * MAX_MAP_CELLS + row) * MAX_MAP_CELLS + column
    if code not in world.state.trail:
        world.state.trail.append(code)


def visited(world: World, first: int = 0) -> Iterator[Vector]:
    """Yield the middle of each floor that the player has been on, in order, skipping `first`."""
    floor = world.terrain.layout.floor
    for code in world.state.trail[first:]:
        rest, column = divmod(code, MAX_MAP_CELLS)
        span, row = divmod(rest, MAX_MAP_CELLS)
        if span < floor.shape[2] and row < floor.shape[0] and column < floor.shape[1]:
            yield (column + 0.5) * CELL, (row + 0.5) * CELL, floor.item(row, column, span)
