"""Works out the moves that a walker can make from each node, and what each costs."""

import math
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import CELL
from fps.sim.space.floors import SOLID_HEIGHT, TOLERANCE, Floors

STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_DIRECTIONS = sorted(STRAIGHT + DIAGONAL, reverse=True)  # the highest node first
_ROWS, _COLUMNS = np.array(_DIRECTIONS).T[..., None]
_STEP_LENGTHS = np.array([[CELL * math.hypot(*step)] for step in _DIRECTIONS])
# Indices into `_DIRECTIONS`: the diagonals, and the two straight steps beside each.
_DIAGONALS = [_DIRECTIONS.index(step) for step in DIAGONAL]
_DIAGONAL_SIDES = np.array(
    [(_DIRECTIONS.index((row, 0)), _DIRECTIONS.index((0, column))) for row, column in DIAGONAL]
).T
_LIFT_COST = 4.0  # metres that the wait for a lift is worth
_CRAMPED_COST = 200.0  # for a wide body, of a step in a place too narrow for it: it only gets out
_WALL_COST = 1.0  # for a wide body, of a node beside a wall


@dataclass(frozen=True)
class NavAgent:
    """What stops a walker, what it can climb, and how many metres it walks to avoid the rest."""

    mask: int
    step_height: float
    jump_height: float
    cliff_detour: float = math.inf
    lava_detour: float = 0.0
    height: float = 0.0
    is_wide: bool = False  # it is wider than a cell, and too heavy for a pad
    vaults: bool = False  # it takes the top of a railing or a prop for a floor
    flies: bool = False
    is_pursuer: bool = False  # it cannot wait for a lift that the player stays on
    outruns_lava: bool = False  # it gets to a pad before rising lava covers that


class PadFlight(NamedTuple):
    landing: int  # a node
    cells: Ints  # those that it passes through
    z: Floats  # the height of the feet in each


class Links(NamedTuple):
    """The ways between nodes other than walking."""

    lift_high: Floats  # for each node, how high its automatic lift goes, or else nan
    pads: Mapping[int, PadFlight]  # by the node of each working pad
    held_top: Floats | None = None  # for a pursuer, `lift_high` of the player's lift, or else -inf
    skyline: Floats | None = None  # for a flyer, the height at which it clears each node's walls


class Edges:
    """Each edge's end and cost, indexed [node, edge].

    A blocked edge costs infinity, and leads back to its own node. Edge 0 is always blocked, so a
    node with no route leads to itself.
    """

    def __init__(self, floors: Floors, links: Links, agent: NavAgent) -> None:
        self._floors, self._links, self._agent = floors, links, agent
        self._has_lifts = bool(np.isfinite(links.lift_high).any())
        count = 1 + len(_DIRECTIONS) + self._has_lifts * len(STRAIGHT)
        if agent.flies:
            count = 1 + len(STRAIGHT) * (floors.stack.shape[1] - 1)
        nodes = np.arange(len(floors.floor))
        self.ends: Ints = nodes[:, None].repeat(count, axis=1)
        self.costs: Floats = np.full(self.ends.shape, math.inf)
        self._is_cramped = np.zeros(len(nodes), np.bool_)  # too narrow for a wide body
        self.connect(nodes)

    def copy_onto(self, floors: Floors, links: Links) -> Self:
        """Return a copy that is valid only once it has been connected, even at no node."""
        other = copy(self)
        other._floors, other._links = floors, links
        other.ends, other.costs = self.ends.copy(), self.costs.copy()
        other._is_cramped = self._is_cramped.copy()
        return other

    def connect(self, nodes: Ints) -> None:
        """Work out the edges from these nodes again."""
        floors, agent = self._floors, self._agent
        pads = np.array(list(self._links.pads), np.int64)  # a mover anywhere may bar a flight
        is_chosen = np.zeros(len(floors.floor), np.bool_)
        is_chosen[nodes] = is_chosen[pads] = True
        nodes = is_chosen.nonzero()[0]
        self._is_machine = np.isfinite(self._links.lift_high)  # no route clips the corner of one
        self._is_machine[pads] = True
        self.throws: Bools = np.zeros(len(floors.floor), np.bool_)  # pads that work for this agent
        self.tops = floors.tops(agent.mask)  # of the floor, or of a solid on it
        self.walkable = floors.open_to(agent.mask) & (floors.floor < SOLID_HEIGHT)
        self._heights = floors.floor
        if agent.vaults:
            self.walkable |= np.isfinite(floors.solid_top)
            self._heights = np.where(self.walkable, self.tops, floors.floor)
        if (held_top := self._links.held_top) is not None:
            self.tops = np.maximum(self.tops, held_top)
            self._heights = np.maximum(self._heights, held_top)
        self._lava = (floors.layers & Layer.VOLCANIC > 0) * agent.lava_detour
        self.ends[nodes], self.costs[nodes] = nodes[:, None], math.inf
        # A walker can stand beside a prop, or climb it like a cliff.
        is_inside = floors.layers[nodes] & Layer.BORDER == 0
        if agent.flies:
            self._add_flights(nodes[is_inside & (floors.floor[nodes] < SOLID_HEIGHT)])
            return
        start = nodes[is_inside & (self.tops[nodes] < SOLID_HEIGHT)]
        self._add_steps(start)
        if self._has_lifts:
            self._add_lift_exits(start[np.isfinite(self._links.lift_high[start])])
        if not agent.is_wide:
            self._add_pads()

    def slab_climbs(self) -> Bools:
        """Return which edges scale a built wall or a slab."""
        rises = self.tops[self.ends] - self._heights[:, None]
        climbs: Bools = self._floors.is_on_slab[self.ends] & (rises > self._agent.jump_height)
        return climbs & (self.costs >= self._agent.cliff_detour) & np.isfinite(self.costs)

    def two_way_walks(self) -> Bools:
        """Return which edges can be walked or jumped in both directions."""
        rises = np.fabs(self._heights[self.ends] - self._heights[:, None])
        return np.isfinite(self.costs) & (rises <= self._agent.jump_height)

    def _entered(self, start: Ints, z: Floats, row: int, column: int) -> Ints:
        floors = self._floors
        cells = floors.cell[start] + row * floors.columns + column
        return floors.entered(cells, z, self._agent.height)

    def _has_room(self, start: Ints, end: Ints) -> Bools:
        """Say whether a walker can stand on each end, and rise to it under its own ceiling."""
        ceiling, top = self._floors.ceiling, self.tops[end]
        lowest = np.minimum(ceiling[start], ceiling[end])
        return (top < SOLID_HEIGHT) & (lowest + TOLERANCE >= top + self._agent.height)

    def _add_steps(self, start: Ints) -> None:
        agent, floor, walkable, lava = self._agent, self._heights, self.walkable, self._lava
        z = floor[start]
        # These are indexed [direction, start].
        cells = self._floors.cell[start] + _ROWS * self._floors.columns + _COLUMNS
        end = self._floors.entered(cells, z, agent.height)
        rise = self.tops[end] - z
        cost = _STEP_LENGTHS + lava[end] + np.maximum(rise, 0)
        cost += np.where(rise > agent.step_height, CELL, 0)
        cost += np.where((rise > agent.jump_height) | ~walkable[end], agent.cliff_detour, 0)
        allowed = self._has_room(start, end)
        # A diagonal may not cut a corner or cross a ledge.
        allowed[_DIAGONALS] &= walkable[start] & (rise[_DIAGONALS] == 0)
        for side in end[_DIAGONAL_SIDES]:
            allowed[_DIAGONALS] &= walkable[side] & (floor[side] == z) & ~self._is_machine[side]
            cost[_DIAGONALS] += lava[side]
        if agent.is_wide:
            cost += self._squeeze_costs(start, end)
        allowed &= np.isfinite(cost)
        edges = slice(1, 1 + len(_DIRECTIONS))
        self.ends[start, edges] = np.where(allowed, end, start).T
        self.costs[start, edges] = np.where(allowed, cost, math.inf).T

    def _add_flights(self, start: Ints) -> None:
        """A flyer can go to every span beside its own that it fits through to, over what is in it.

        It can leave a span that it has no route into, such as the corner beside a column.
        """
        floors, edge = self._floors, 0
        is_open_sky = np.isinf(floors.ceiling) & (floors.layers & Layer.BORDER == 0)
        is_wall = is_open_sky & (self.tops >= SOLID_HEIGHT)
        assert self._links.skyline is not None
        self.tops = np.where(is_wall, self._links.skyline, self.tops)
        has_room = floors.ceiling[start] - self.tops[start] >= self._agent.height
        z = np.where(has_room, self.tops[start], floors.floor[start])
        for row, column in STRAIGHT:
            stacks = floors.stack[floors.cell[start] + row * floors.columns + column]
            for end in stacks.T[:-1]:
                top = self.tops[end]
                room = np.minimum(floors.ceiling[start], floors.ceiling[end]) - np.maximum(z, top)
                allowed = (top < SOLID_HEIGHT) & (room >= self._agent.height)
                edge += 1
                self._set(start, edge, end, np.where(allowed, CELL + np.fabs(top - z), math.inf))

    def _squeeze_costs(self, start: Ints, ends: Ints) -> Floats:
        """A wide body enters only a cell that is one of a square of four with no wall in it."""
        floors, z = self._floors, self._heights[start]
        is_clear = {
            step: (self.tops[end] <= z + self._agent.height / 2) | (floors.layers[end] == Layer.SEA)
            for step, end in zip(_DIRECTIONS, ends, strict=True)
        }
        squares = [
            is_clear[row, 0] & is_clear[0, col] & is_clear[row, col] for row, col in DIAGONAL
        ]
        self._is_cramped[start] = ~np.any(squares, axis=0)
        costs = np.where(self._is_cramped[ends], math.inf, _WALL_COST * ~np.all(squares, axis=0))
        return np.where(self._is_cramped[start], _CRAMPED_COST, costs)

    def _add_lift_exits(self, start: Ints) -> None:
        """From a lift, a walker can also leave at the top."""
        floors, agent, high = self._floors, self._agent, self._links.lift_high[start]
        for edge, step in enumerate(STRAIGHT, 1 + len(_DIRECTIONS)):
            end = self._entered(start, high, *step)
            needs_lift = self.tops[end] > self._heights[start] + agent.jump_height
            allowed = needs_lift & self.walkable[end] & self._has_room(start, end)
            allowed &= self.tops[end] <= high + agent.step_height
            allowed &= floors.ceiling[start] + TOLERANCE >= high + agent.height
            cost = CELL + _LIFT_COST + high - self._heights[start]
            walk = 1 + _DIRECTIONS.index(step)
            doubled = start[allowed & (self.ends[start, walk] == end)]
            self.ends[doubled, walk], self.costs[doubled, walk] = doubled, math.inf
            self._set(start, edge, end, np.where(allowed, cost, math.inf))

    def _add_pads(self) -> None:
        """A pad is plain floor to one whose flight a mover or a low roof would cut short."""
        floors = self._floors
        for pad, (landing, cells, z) in self._links.pads.items():
            passed = floors.entered(cells, z, self._agent.height)
            is_open = floors.floor[passed] <= z + TOLERANCE
            if self._agent.outruns_lava:
                is_open |= floors.layers[passed] & Layer.VOLCANIC > 0
            is_open &= floors.layers[passed] & Layer.DOOR == 0
            if is_open.all() and self.tops[landing] < SOLID_HEIGHT:
                self.throws[pad] = True
                self.ends[pad], self.costs[pad] = pad, math.inf
                self.ends[pad, 1] = landing
                offset = floors.centre.item(landing) - floors.centre.item(pad)
                self.costs[pad, 1] = CELL + exact.length(offset)

    def _set(self, start: Ints, edge: int, end: Ints, cost: Floats) -> None:
        allowed = np.isfinite(cost)
        self.ends[start[allowed], edge] = end[allowed]
        self.costs[start[allowed], edge] = cost[allowed]
