"""Puts a level's movers at their heights in the floors, where bodies and routes meet them."""

import math
from bisect import bisect_left

import numpy as np

from fps.content.levels.mover_sites import MoverSite
from fps.core.collision_layers import Layer
from fps.core.geometry import Ints
from fps.core.units import CELL, HEIGHT_STEP
from fps.sim.space.floors import SOLID_HEIGHT, Floors

WADING_DEPTH = 0.5  # metres; deeper water stops everyone, and so does a door that stands higher


def route_height(site: MoverSite, top: float) -> float:
    """Return the height that routes assume. It changes seldom, and depends only on the state."""
    if site.is_automatic_lift:
        return site.start
    if site.kind == "collapse":
        return site.start if top == site.start else site.end
    if site.kind == "door":
        return site.base if top <= site.base + WADING_DEPTH else max(site.start, site.end)
    # Water bars a floor as soon as it is over a step, so no route may lead there meanwhile.
    to_step = math.ceil if site.kind == "water" else math.floor
    return top if top in (site.start, site.end) else to_step(top / HEIGHT_STEP) * HEIGHT_STEP


class PlacedMover:
    """Keeps one mover's nodes in some floors up to date. `built` is the level without movers."""

    def __init__(self, floors: Floors, built: Floors, site: MoverSite, nodes: Ints) -> None:
        self._floors, self._built, self._kind, self._start = floors, built, site.kind, site.start
        self._nodes, self._base = nodes, built.floor[nodes]
        # A node is covered, or for a door or water barred, once the top is over its own depth.
        self._depths = self._base + (WADING_DEPTH if site.kind in ("door", "water") else 0.0)
        self._levels: list[float] = sorted(set(self._depths.tolist()))
        self.top: float | None = None
        self._levels_covered = -1

    def place(self, top: float) -> bool:
        """Put its top at a height, and say whether that changed the floors."""
        old_top, self.top = self.top, top
        if self._kind == "collapse":
            is_whole = top == self._start
            if is_new := old_top is None or is_whole != (old_top == self._start):
                _place_span(self._floors, self._built, self._nodes, is_whole)
            return is_new
        was_covered, self._levels_covered = self._levels_covered, bisect_left(self._levels, top)
        is_shut = self._kind == "door" and was_covered == len(self._levels)
        if was_covered != self._levels_covered:
            self._set_layers(top)
        elif self._kind == "water" or is_shut or top == old_top:
            return False
        if self._kind != "water":
            self._set_floors(top)
        return True

    def _set_floors(self, top: float) -> None:
        floor = np.maximum(self._base, np.minimum(top, self._floors.ceiling[self._nodes]))
        if self._kind == "door":
            floor = np.where(top > self._depths, self._base, floor)
        self._floors.floor[self._nodes] = floor

    def _set_layers(self, top: float) -> None:
        floors, built, nodes, is_covered = (
            self._floors,
            self._built,
            self._nodes,
            top > self._depths,
        )
        if self._kind == "lava":
            floors.layers[nodes] = built.layers[nodes] | is_covered * Layer.VOLCANIC
        elif self._kind == "lift":
            floors.layers[nodes] = built.layers[nodes] & ~(is_covered * Layer.VOLCANIC)
        else:
            barrier = Layer.DOOR if self._kind == "door" else Layer.SEA
            floors.layers[nodes] = built.layers[nodes] | is_covered * barrier
            filled = {"half_x": CELL / 2, "half_y": CELL / 2, "solid_top": math.inf}
            for name, value in (filled | {"climb_top": SOLID_HEIGHT}).items():
                getattr(floors, name)[nodes] = np.where(
                    is_covered, value, getattr(built, name)[nodes]
                )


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
