"""What each kind of terrain builds for one chunk, and keeps until that chunk changes."""

from dataclasses import dataclass, field

import numpy as np
from panda3d import core

from fps.core.geometry import Floats
from fps.core.units import CELL
from fps.sim.space.meshes.chunks import ORIGIN, chunk_centre
from fps.view.render import gpu

CHUNK_SIZE = 6 * CELL
UNLIMITED_RANGE = 1e5  # metres
_USUAL_HEIGHT = 2.0  # metres, of the point of a chunk from which its range is measured


@dataclass(eq=False)
class ChunkPart:
    """Some meshes of a chunk, which are drawn if any of their blocks may be visible."""

    key: int
    blocks: Floats  # upright cylinders that hold it: rows of x, y, radius, bottom and top
    node: gpu.Node = field(default_factory=lambda: core.NodePath("part"))
    casters: list[gpu.Geom] = field(default_factory=list)  # of the sun's shadow
    wall_tops: list[tuple[gpu.Node, float]] = field(default_factory=list)  # with their heights

    def within(self, near: float, far: float, z: float = _USUAL_HEIGHT) -> gpu.Node:
        """Return a parent for one mesh, drawn while the chunk's centre is in this range."""
        centre = chunk_centre(self.key, CHUNK_SIZE)
        return attach_range(self.node, near, far, core.Point3(centre.real, centre.imag, z))


def attach_range(parent: gpu.Node, near: float, far: float, centre: core.Point3) -> gpu.Node:
    lod = core.LODNode("range")
    lod.add_switch(far, near)
    lod.set_center(centre)
    return parent.attach_new_node(lod)


def blocks_round(faces: Floats, size: float = 2 * CELL, overhang: float = 0.7) -> Floats:
    """Return the cylinders round the squares of a grid that hold some faces: (face, corner, xyz).

    A face may jut out of the squares that it counts as being in by `overhang` metres.
    """
    corners = np.ascontiguousarray(faces.transpose(1, 2, 0))
    low, high = corners.min(axis=0), corners.max(axis=0)
    middle, origin = (low[:2] + high[:2]) / 2, np.array([[ORIGIN.real], [ORIGIN.imag]])
    first, last = (
        ((edge - origin) // size).astype(np.int64)
        for edge in (
            np.minimum(low[:2] + overhang, middle),
            np.maximum(high[:2] - overhang, middle),
        )
    )
    start = first.min(axis=1, keepdims=True)
    grid = np.indices(last.max(axis=1) - start[:, 0] + 1).reshape(2, -1) + start
    holds = ((first[:, None] <= grid[..., None]) & (grid[..., None] <= last[:, None])).all(axis=0)
    bottom, top = (
        np.where(holds, low[2], np.inf).min(axis=1),
        np.where(holds, high[2], -np.inf).max(axis=1),
    )
    radius = np.full(len(top), (size / 2 + overhang) * 2**0.5)
    blocks = np.column_stack([*((grid + 0.5) * size + origin), radius, bottom, top])
    return np.asarray(blocks[bottom <= top])
