"""What an enemy is doing and which way it will go, worked out without touching the simulation."""

import copy
import dataclasses

import numpy as np

from fps.core.geometry import UP, Flags, Points, along
from fps.core.units import TICK, ticks
from fps.sim.ai import pursuit
from fps.sim.world import World
from fps.ui.dev.collision_shapes import Outlines
from fps.view.render import debug_lines

_BLOW = ticks(0.25)  # a blow lasts one tick, which nobody could read
_CELLS = 64  # of a route that are shown
_LIFT = 0.1  # metres above the floor
_ROAM = 1.0  # seconds of a roamer's way that are shown


def state(world: World, row: int) -> str:
    """Return a key of [overlay] in the language files."""
    enemies, tick = world.enemies, world.state.tick
    if enemies.still[row]:
        return "still"
    if began := enemies.strike_from[row]:
        if tick < began:
            return "winding_up"
        if tick <= max(enemies.strike_until[row], began + _BLOW):
            return "striking"
    if not enemies.alert[row]:
        return "roaming" if enemies.wish[row] and not enemies.flies[row] else "idle"
    return "climbing" if _climbs(world, row) else "pursuing"


def ways(world: World, rows: list[int]) -> Outlines:
    """Yield the way that each of these enemies will take while the player stays put."""
    enemies, flights = world.enemies, {flight.id: flight for flight in world.state.flights}
    pursuers = []
    for row in rows:
        enemy_id, _, pos = enemies.identity(row)
        flight, duel = flights.get(enemy_id), world.state.duel(enemy_id)
        if flight:
            goal = flight.home if flight.mode == "formation" else flight.goal
            yield "goal", debug_lines.joined(enemies.middle(row), goal)
        elif duel and duel.mode in ("signal", "power"):
            yield "goal", debug_lines.joined(enemies.middle(row), duel.aim)
        elif enemies.alert[row] and not (enemies.driven[row] or enemies.flies[row]):
            pursuers.append(row)
        elif wish := complex(enemies.wish[row]):
            start = along(pos, UP, _LIFT)
            yield (
                "heading",
                debug_lines.joined(start, along(start, (wish.real, wish.imag, 0), _ROAM)),
            )
    if pursuers:
        yield from _routes(world, pursuers)


def _climbs(world: World, row: int) -> bool:
    enemies, footing, rows = world.enemies, world.terrain.footing, [row]
    ahead = enemies.at[rows] + enemies.velocity[rows] * TICK
    top = footing.heights(ahead, footing.sizes(enemies.radius[rows]))[0]
    ceiling = enemies.z[row] + world.tuning.player.movement.step_height
    return bool(not enemies.flies[row] and ceiling < top <= enemies.climb_to[row])


def _routes(world: World, rows: list[int]) -> Outlines:
    """Follow the flow field up to the first place from which the pursuer would go straight."""
    enemies, routes, player = world.enemies, world.terrain.pursuit, world.player
    onward = routes.toward(routes.standing_cell(player.at, player.z)).onward
    steps = [routes.cells(enemies.at[rows])]
    for _ in range(_CELLS):
        steps.append(onward[steps[-1]])
    cells = np.stack(steps, axis=1)
    at, z = routes.centres[cells], routes.tops[cells]
    at[:, 0], z[:, 0] = enemies.at[rows], enemies.z[rows]
    corners = debug_lines.points(at, z + _LIFT)
    for route, direct in zip(corners, _direct(world, rows, at), strict=True):
        last = int(direct.argmax()) if direct.any() else _CELLS
        yield "flow", debug_lines.chain(route[: last + 1])
        if direct.any():
            yield "straight", debug_lines.joined(route[last], along(player.pos, UP, _LIFT))


def _direct(world: World, rows: list[int], at: Points) -> Flags:
    """Ask pursuit itself about [row, place], of stand-ins, since it writes to those it steers."""
    ghosts, radius = copy.copy(world.enemies), world.enemies.radius[rows].repeat(at.shape[1])
    ghosts.at, ghosts.climb_to = at.ravel(), np.zeros(at.size)
    offset = world.player.at - ghosts.at
    gap = np.abs(offset) - radius - world.tuning.player.body.radius
    haunted, sizes = dataclasses.replace(world, enemies=ghosts), world.terrain.footing.sizes(radius)
    return pursuit.ways(haunted, np.arange(at.size), offset, gap, sizes)[1].reshape(at.shape)
