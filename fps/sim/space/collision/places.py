"""Finds the node that a body stands on, or the nearest one that it could."""

import math

import numpy as np

from fps.core import exact
from fps.core.collision_layers import PLAYER_SOLID
from fps.core.units import CELL
from fps.sim.space.floors import SOLID_HEIGHT, TOLERANCE, Floors
from fps.sim.space.routes.nav_edges import DIAGONAL, STRAIGHT

_HEIGHT_WEIGHT = 3.0  # another storey counts as this many times as far as it is high


def nearest_open(floors: Floors, at: complex, z: float, height: float) -> int:
    """Return the nearest node that holds no solid, and has room for a body of this height."""
    has_room = floors.ceiling + TOLERANCE >= floors.floor + height
    is_open = floors.open_to(PLAYER_SOLID) & (floors.floor < SOLID_HEIGHT)
    nodes = np.flatnonzero(is_open & has_room if (is_open & has_room).any() else is_open)
    distances = exact.lengths(floors.centre[nodes] - at)
    if floors.is_stacked:
        level = max(z, floors.floor_of[floors.cell_at(at)])
        distances += _HEIGHT_WEIGHT * np.fabs(floors.floor[nodes] - level)
    return int(nodes[distances.argmin()])


def standing_node(floors: Floors, at: complex, z: float) -> int:
    """Return the node on which a body stands, even if its centre is over a drop."""

    def surface(node: int) -> float:
        """Return the height at which a body can stand in a node, or else infinity."""
        if not floors.layers_of[node] & PLAYER_SOLID:
            return floors.floor_of[node]
        top = floors.solid_top_of[node]
        return top if top <= z + TOLERANCE else math.inf

    own = floors.node_at(at, z)
    if surface(own) == z:
        return own
    steps = (complex(column, row) * CELL for row, column in STRAIGHT + DIAGONAL)
    around = [floors.node_at(at + step, z) for step in steps]

    def distance_to(node: int) -> float:
        offset = floors.centre.item(node) - at
        horizontal = max(math.fabs(offset.real), math.fabs(offset.imag), CELL / 2)
        return float(horizontal + math.fabs(surface(node) - z))

    candidates = (node for node in [own, *around] if surface(node) < math.inf)
    return min(candidates, key=distance_to, default=own)
