"""What each kind of terrain builds for one chunk, and keeps until that chunk changes."""

from dataclasses import dataclass, field

import numpy as np
from panda3d import core

from fps.core.geometry import Floats
from fps.core.units import CELL
from fps.sim.space.chunks import chunk_centre
from fps.view.render import gpu

CHUNK_SIZE = 6 * CELL
UNLIMITED_RANGE = 1e5  # metres
_USUAL_HEIGHT = 2.0  # metres, of the point of a chunk from which its range is measured


@dataclass(eq=False)
class ChunkPart:
    key: int
    node: gpu.Node = field(default_factory=lambda: core.NodePath("part"))
    casters: list[gpu.Geom] = field(default_factory=list)  # of the sun's shadow
    extent: Floats = field(default_factory=lambda: np.zeros((0, 3)))  # corners round the casters
    wall_tops: list[tuple[gpu.Node, float]] = field(default_factory=list)  # with their heights

    def within(self, near: float, far: float, z: float = _USUAL_HEIGHT) -> gpu.Node:
        """Return a parent for one mesh, drawn while the chunk's centre is in this range."""
        centre, lod = chunk_centre(self.key, CHUNK_SIZE), core.LODNode("range")
        lod.add_switch(far, near)
        lod.set_center(core.Point3(centre.real, centre.imag, z))
        return self.node.attach_new_node(lod)

    def cast_shadow(self, mesh: gpu.Geom, vertices: Floats) -> None:
        coordinates = np.ascontiguousarray(vertices.reshape(-1, 3).T)
        is_high = np.indices((2, 2, 2)).reshape(3, -1).T
        corners = np.where(is_high, coordinates.max(axis=1), coordinates.min(axis=1))
        self.casters.append(mesh)
        self.extent = np.concatenate([self.extent, corners])
