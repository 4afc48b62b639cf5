"""Puts a level's movers at their heights: in the floors, for bodies, and as boxes, for rays."""

import math
from collections.abc import Sequence
from itertools import accumulate
from operator import or_

import numpy as np

from fps.content.levels.areas import area_cells
from fps.content.levels.mover_sites import MoverSite
from fps.core.collision_layers import Layer
from fps.core.geometry import Ints, Vector
from fps.core.units import CELL, HEIGHT_STEP
from fps.sim.space.floors import SOLID_HEIGHT, TOLERANCE, Floors
from fps.sim.space.raycast import TraceHit

WADING_DEPTH = 0.5  # metres; deeper water stops everyone, and so does a door that stands higher
_AXES: tuple[Vector, ...] = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


def route_height(site: MoverSite, top: float) -> float:
    """Return the height that routes assume. It changes seldom, and depends only on the state."""
    if site.is_automatic_lift:
        return site.start
    if site.kind == "collapse":
        return site.start if top == site.start else site.end
    if site.kind == "door":
        return site.base if top <= site.base + WADING_DEPTH else max(site.start, site.end)
    return top if top in (site.start, site.end) else math.floor(top / HEIGHT_STEP) * HEIGHT_STEP


def place_mover(floors: Floors, built: Floors, site: MoverSite, nodes: Ints, top: float) -> None:
    """Change `floors` to have a mover's top at a height. `built` is the level without movers."""
    if site.kind == "collapse":
        _place_span(floors, built, nodes, is_whole=top == site.start)
        return
    base = built.floor[nodes]
    if site.kind != "water":
        floors.floor[nodes] = np.maximum(base, np.minimum(top, floors.ceiling[nodes]))
    if site.kind == "lava":
        floors.layers[nodes] = built.layers[nodes] | (top > base) * Layer.VOLCANIC
    elif site.kind == "lift":
        floors.layers[nodes] = built.layers[nodes] & ~((top > base) * Layer.VOLCANIC)
    else:
        is_barred = top > base + WADING_DEPTH
        barrier = Layer.DOOR if site.kind == "door" else Layer.SEA
        floors.layers[nodes] = built.layers[nodes] | is_barred * barrier
        floors.floor[nodes] = np.where(is_barred, base, floors.floor[nodes])
        filled = {"half_x": CELL / 2, "half_y": CELL / 2, "solid_top": math.inf}
        for name, value in (filled | {"climb_top": SOLID_HEIGHT}).items():
            getattr(floors, name)[nodes] = np.where(is_barred, value, getattr(built, name)[nodes])


def _place_span(floors: Floors, built: Floors, nodes: Ints, is_whole: bool) -> None:
    """The space over a fallen span becomes part of the space under it."""
    floors.floor[nodes] = built.floor[nodes] if is_whole else SOLID_HEIGHT
    stacks = floors.stack[floors.cell[nodes]]
    ceiling = np.full(len(nodes), -math.inf)  # of the fallen spans just above, if there are any
    for layer in stacks.T[::-1]:
        exists = layer != floors.nowhere
        is_gone = exists & (floors.floor[layer] == SOLID_HEIGHT)
        ceiling = np.where(exists, np.maximum(ceiling, built.ceiling[layer]), ceiling)
        floors.ceiling[layer[exists]] = np.where(is_gone, -math.inf, ceiling)[exists]
        ceiling[~is_gone] = -math.inf


class MoverBoxes:
    """Casts rays against the movers. Water stops none."""

    def __init__(self, sites: Sequence[MoverSite], size: complex) -> None:
        self._sites = sites
        self._tops = [site.start for site in sites]
        # The broad phase, as sets of bits: the movers that begin at or before each row and column,
        # and those that end at or after it.
        self._begun: list[list[int]] = []
        self._unended: list[list[int]] = []
        for axis, metres in ((1, size.real), (0, size.imag)):
            begins, ends = ([0] * round(metres / CELL) for _ in range(2))
            for index, site in enumerate(sites):
                cells = area_cells(site.spec.area)[axis]
                begins[cells.start] |= (site.kind != "water") << index
                ends[cells.stop - 1] |= 1 << index
            self._begun.append(list(accumulate(begins, or_)))
            self._unended.append(list(accumulate(ends[::-1], or_))[::-1])

    def set_top(self, index: int, top: float) -> None:
        self._tops[index] = top

    def trace(self, start: Vector, end: Vector) -> TraceHit | None:
        near = -1
        for axis in (0, 1):
            low, high = sorted((start[axis], end[axis]))
            last = len(self._begun[axis]) - 1
            near &= self._begun[axis][max(min(int(high // CELL), last), 0)]
            near &= self._unended[axis][max(min(int(low // CELL), last), 0)]
        first = None
        while near:
            index = near.bit_length() - 1
            near ^= 1 << index
            hit = self._trace_box(index, start, end)
            if hit and (first is None or hit.fraction <= first.fraction):
                first = hit
        return first

    def _trace_box(self, index: int, start: Vector, end: Vector) -> TraceHit | None:
        """A ray that begins inside a box hits it at once."""
        site, top = self._sites[index], self._tops[index]
        if top <= site.base or (site.kind == "collapse" and top != site.start):
            return None
        west, south, east, north = site.spec.area
        enters, leaves, normal = 0.0, 1.0, _AXES[2]
        for axis, (low, high) in enumerate(((west, east), (south, north), (site.base, top))):
            origin, travel = start[axis], end[axis] - start[axis]
            if not travel:
                if not low <= origin <= high:
                    return None
                continue
            near, far = sorted(((low - origin) / travel, (high - origin) / travel))
            if near > enters:
                x, y, z = _AXES[axis]
                enters, normal = near, (x, y, z) if travel < 0 else (-x, -y, -z)
            leaves = min(leaves, far)
            if leaves - enters < TOLERANCE * TOLERANCE:
                return None
        return TraceHit(enters, normal, index)
