"""Every floor of a level as arrays, from which collision and navigation are built.

A node is one open span of one cell: a floor, a ceiling, and perhaps a solid that stands between
them. The lowest span of each cell has the cell's own number, and the spans over those follow.
"""

import copy
import math
from typing import Self

import numpy as np

from fps.content.levels.layout import ROUNDING, Layout
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints, Points
from fps.core.units import CELL

SOLID_HEIGHT = 1e6  # the top of a solid that nothing can climb; finite, so that it subtracts safely
TOLERANCE = 1e-6  # metres
NO_MOVER = -1
_ALL = slice(None)
_FEET = 0.05  # metres over a point within which a ceiling is taken for the floor that it stands on
_CHANGED_BY_MOVERS = ("floor", "ceiling", "layers", "half_x", "half_y", "solid_top", "climb_top")


class Floors:
    """Cells are numbered row by row from the south-west, with a ring of border round the map.

    The last node is no place: it is what a body finds in a cell that has no room for it.
    """

    def __init__(self, layout: Layout) -> None:
        depth, width, spans = layout.floor.shape
        self.columns: int = width + 2
        self.size = complex(width, depth) * CELL
        self.is_stacked = spans > 1
        exists = np.pad(layout.exists, ((1, 1), (1, 1), (0, 0)))
        exists[..., 0] = True
        levels, self.cell = exists.reshape(-1, spans).T.nonzero()
        self.nowhere = len(self.cell)
        # Each cell's nodes from the lowest up, and then `nowhere` at least once.
        self.stack: Ints = np.full((exists[..., 0].size, spans + 1), self.nowhere)
        self.stack[self.cell, levels] = np.arange(self.nowhere)
        self.stacks: list[list[int]] = [
            row[: row.index(self.nowhere)] for row in self.stack.tolist()
        ]
        self.cell = np.append(self.cell, 0)
        rows, columns = np.divmod(self.cell, self.columns)

        # The rest are indexed by node.
        self.centre: Points = np.asarray((columns - 0.5 + (rows - 0.5) * 1j) * CELL, complex)
        self.floor: Floats = self.spread(layout, layout.floor, 0.0)
        self.floor[self.nowhere] = SOLID_HEIGHT
        self.ceiling: Floats = self.spread(layout, layout.ceiling, math.inf)
        self.material: Ints = self.spread(layout, layout.material, 0)
        self.is_on_slab: Bools = self.spread(
            layout, layout.floor > layout.grid.heights[..., None], 0
        )
        self.layers: Ints = np.full(len(self.cell), int(Layer.BORDER))
        # Half the size of the solid in the middle of the cell, if its layers have one.
        self.half_x: Floats = np.full(len(self.cell), CELL / 2)
        self.half_y: Floats = self.half_x.copy()
        self.solid_top: Floats = np.full(len(self.cell), math.inf)  # finite if one can stand on it
        self.climb_top: Floats = np.full(len(self.cell), SOLID_HEIGHT)  # for a pursuer with no way
        self.mover: Ints = np.full(len(self.cell), NO_MOVER)
        self._make_views()

    def nodes_of(self, rows: Ints | int, columns: Ints | int, spans: Ints | int) -> Ints:
        """Return the nodes that an index into a `Layout` stands for."""
        return np.asarray(self.stack[(rows + 1) * self.columns + columns + 1, spans])

    def spread(self, layout: Layout, per_span: np.ndarray, outside: float) -> np.ndarray:
        """Turn one of a layout's arrays into one with an entry for each node."""
        values = np.full(self.nowhere + 1, outside, per_span.dtype)
        values[self.nodes_of(*layout.exists.nonzero())] = per_span[layout.exists]
        return values

    def copy(self) -> Self:
        """Return floors that movers can change without changing these."""
        other = copy.copy(self)
        for name in _CHANGED_BY_MOVERS:
            setattr(other, name, getattr(self, name).copy())
        other._make_views()
        return other

    def open_to(self, mask: int) -> Bools:
        """Return which nodes hold no solid of these layers."""
        is_open: Bools = (self.layers & mask) == 0
        return is_open

    def tops(self, mask: int, nodes: Ints | slice = _ALL) -> Floats:
        """Return the height that an enemy must climb to in each node."""
        floor, is_open = self.floor[nodes], (self.layers[nodes] & mask) == 0
        return np.where(is_open, floor, np.maximum(self.climb_top[nodes], floor))

    def top_of(self, mask: int, node: int) -> float:
        """Return `tops` for one node."""
        floor = self.floor_of[node]
        return max(self.climb_top.item(node), floor) if self.layers_of[node] & mask else floor

    def cell_at(self, at: complex) -> int:
        return (math.floor(at.imag / CELL) + 1) * self.columns + math.floor(at.real / CELL) + 1

    def cells_at(self, points: Points) -> Ints:
        cell = points * (1 / CELL) + (1 + 1j)
        return cell.imag.astype(np.int64) * self.columns + cell.real.astype(np.int64)

    def node_at(self, at: complex, z: float) -> int:
        """Return the span that holds a point, or the next above it if the point is in a block."""
        for node in self.stacks[self.cell_at(at)]:
            if self.ceiling_of[node] > z + _FEET:
                break
        return node

    def nodes_at(self, points: Points, z: Floats | float) -> Ints:
        """Return `node_at` for many points."""
        cells = self.cells_at(points)
        if not self.is_stacked:
            return cells
        options = self.stack.take(cells, axis=0, mode="clip")
        return _first(options, self.ceiling.take(options) > np.add(z, _FEET)[..., None])

    def crowd_node_at(self, at: complex, z: float) -> int:
        """Return `nodes_at` for one point. On a cell's very edge, `node_at` rounds another way."""
        cell = int(at.imag / CELL + 1) * self.columns + int(at.real / CELL + 1)
        if not self.is_stacked:
            return cell
        for node in self.stacks[cell]:
            if self.ceiling_of[node] > z + _FEET:
                return node
        return self.nowhere

    def node_below(self, at: complex, z: float) -> int:
        """Return the node of the highest floor at or below a point, or else of the lowest."""
        nodes = self.stacks[self.cell_at(at)]
        if len(nodes) > 1:
            for node in nodes[:0:-1]:
                if self.floor_of[node] <= z + ROUNDING:
                    return node
        return nodes[0]

    def entered(self, cells: Ints, z: Floats, height: Floats | float) -> Ints:
        """Return the node that a body with its feet at `z` would enter in each cell.

        That is the lowest with room for it. Its floor may be too high to step onto.
        """
        if not self.is_stacked:
            return cells
        options = self.stack.take(cells, axis=0, mode="clip")
        feet = np.maximum(self.floor.take(options), z[..., None])
        head = feet + np.subtract(height, TOLERANCE)[..., None]
        return _first(options, self.ceiling.take(options) >= head)

    def entered_node(self, cell: int, z: float, height: float) -> int:
        """Return `entered` for one cell."""
        if not self.is_stacked:
            return cell
        for node in self.stacks[cell]:
            floor = self.floor_of[node]
            if self.ceiling_of[node] >= (floor if floor > z else z) + (height - TOLERANCE):
                return node
        return self.nowhere

    def _make_views(self) -> None:
        """One entry of a memoryview is read several times faster than one of an array."""
        self.floor_of, self.ceiling_of = _view(self.floor), _view(self.ceiling)
        self.half_x_of, self.half_y_of = _view(self.half_x), _view(self.half_y)
        self.solid_top_of = _view(self.solid_top)
        self.layers_of: memoryview[int] = self.layers.data


def _view(values: Floats) -> "memoryview[float]":
    return values.data.cast("B").cast("d")


def _first(options: Ints, is_allowed: Bools) -> Ints:
    """Return the first allowed option along the last axis."""
    flat = options.reshape(-1, options.shape[-1])
    chosen: Ints = flat[np.arange(len(flat)), is_allowed.argmax(axis=-1).ravel()]
    return chosen.reshape(options.shape[:-1])
