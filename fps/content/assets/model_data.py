"""A model as plain arrays, which both the simulation and the view can use."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

FRAME_RATE = 30  # frames a second at which every clip is sampled


@dataclass(frozen=True, eq=False)
class ModelData:
    """Lengths are in metres, and z is up.

    Each vertex follows one bone. A model with no skeleton has no bones, clips or frames.
    """

    positions: NDArray[np.float32]  # (vertex, xyz), at rest
    normals: NDArray[np.float32]  # (vertex, xyz)
    colours: NDArray[np.float32]  # (vertex, rgb), linear
    materials: NDArray[np.float32]  # (vertex, 2): whether it is emissive, and how metallic it is
    vertex_bones: NDArray[np.uint16]  # (vertex): an index into `bone_names`, or 0 if there are none
    indices: NDArray[np.uint32]  # the vertices of the triangles, three at a time
    bone_names: list[str]
    clip_lengths: dict[str, int]  # in frames. The clips follow each other in this order
    skinning_matrices: NDArray[np.float32]  # (frame, bone, 3, 4): moves a vertex from rest
    bone_positions: NDArray[np.float32]  # (frame, bone, xyz)
