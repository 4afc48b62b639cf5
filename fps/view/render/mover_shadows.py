"""Keeps the shadows of doors, lifts and collapsing spans where those movers are."""

import math
from collections.abc import Sequence

import numpy as np

from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import BOX_CORNERS, BOX_QUADS, QUAD_TRIANGLES, Floats
from fps.sim.world import World
from fps.view.render import gpu
from fps.view.render.shadows import MapPart, ShadowMap

_FACES = BOX_QUADS[:, QUAD_TRIANGLES]
_MAX_SHARE = 0.03  # of the shadow map, beyond which movers that are far apart take turns


def mover_tops(world: World) -> list[float]:
    return [mover.top for mover in world.state.machinery.movers]


class MoverShadows:
    def __init__(self, shadows: ShadowMap, sites: Sequence[MoverSite] = ()) -> None:
        self._shadows = shadows
        self._sites: Sequence[MoverSite] = ()
        self._nodes: dict[int, gpu.Node] = {}
        self._heights: dict[int, float] = {}  # of each caster, as it was last drawn
        self._stale: dict[int, float] = {}  # the new heights, with the longest wait first
        self._rests = False
        self.is_catching_up = False  # with a load, one turn for each update
        self.set_sites(sites)

    def set_sites(self, sites: Sequence[MoverSite]) -> None:
        """Call after the map's `set_casters`. A mover that an edit has left keeps its shadow."""
        earlier = {_sweep(self._sites[index]).tobytes(): index for index in self._nodes}
        nodes, heights = {}, {}
        for index, site in enumerate(sites):
            if site.kind not in ("door", "lift", "collapse"):
                continue
            old = earlier.pop(_sweep(site).tobytes(), None)
            if old is None:
                nodes[index] = gpu.attach_mesh(self._shadows.moving_casters, "mover", _caster(site))
            else:
                nodes[index], heights[index] = self._nodes[old], self._heights.get(old, math.nan)
        for old in earlier.values():
            self._nodes[old].remove_node()
            self._shadows.redraw(self._shadows.part_round(_sweep(self._sites[old])))
        self._sites, self._nodes, self._heights, self._stale = sites, nodes, heights, {}
        self._parts = {index: self._shadows.part_round(_sweep(sites[index])) for index in nodes}

    def postpone(self) -> None:
        """Leave the next update out, since a load's frame is long already, unless all is new."""
        self._rests = self.is_catching_up = self._heights.keys() == self._nodes.keys()

    def update(self, tops: Sequence[float], all_at_once: bool = False) -> None:
        """Ask for the part of the shadow map to be drawn in which movers have moved."""
        rests, self._rests = self._rests, False
        if rests and not all_at_once:
            return
        for index in self._nodes:
            height = _caster_height(self._sites[index], tops[index])
            if height != self._heights.get(index):
                self._stale[index] = height
        part: MapPart | None = None
        for index, height in list(self._stale.items()):
            wider = part.joined(self._parts[index]) if part else self._parts[index]
            if all_at_once or not part or wider.share < _MAX_SHARE:
                part, self._heights[index] = wider, self._stale.pop(index)
                gpu.set_visible(self._nodes[index], height)
                self._nodes[index].set_z(self._sites[index].base)
                self._nodes[index].set_sz(height or 1)
        if part:
            self._shadows.redraw(part)
        self.is_catching_up &= bool(self._stale)


def _caster_height(site: MoverSite, top: float) -> float:
    if site.kind == "collapse":
        return (top - site.base) * (top == site.start)
    return max(top - site.base, 0)


def _sweep(site: MoverSite) -> Floats:
    """Return the corners of the box in which a mover stays."""
    west, south, east, north = site.spec.area
    return np.where(BOX_CORNERS, (east, north, max(site.start, site.end)), (west, south, site.base))


def _caster(site: MoverSite) -> gpu.Geom:
    """Return a box from z = 0 to 1."""
    west, south, east, north = site.spec.area
    return gpu.make_geom(
        {"vertex": np.where(BOX_CORNERS, (east, north, 1), (west, south, 0))}, _FACES
    )
