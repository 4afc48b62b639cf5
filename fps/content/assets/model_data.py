"""A model as plain arrays, which both the simulation and the view can use."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fps.content.assets import affine

FRAME_RATE = 30  # frames a second at which every clip is sampled
REST_CLIP = ""  # an imported model's pose when no clip plays
ALL_CLIPS = "all together"  # made of the clips of a model in which each moves its own objects
MARKERS = "muzzle", "weak_point"  # nodes of an imported model that say where a thing is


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


@dataclass(frozen=True, eq=False)
class ImportedData(ModelData):
    """A model from a config folder, in the file's own units, with textures and a smooth skin.

    Its first clip is `REST_CLIP`, and each clip has a frame at its very end. The first column of
    `materials` says whether a vertex is unlit, and `vertex_bones` has its heaviest bone.
    """

    joints: NDArray[np.uint16]  # (vertex, 4): the bones that it follows
    weights: NDArray[np.float32]  # (vertex, 4), which add up to 1
    emission: NDArray[np.float32]  # (vertex, rgb)
    texcoords: NDArray[np.float32]  # (vertex, 4): for the colour, and for the emission
    # (vertex, 4): the layers of those two or -1, the alpha below which it is cut out, wrap modes
    texturing: NDArray[np.float32]
    two_sided: NDArray[np.uint8]  # (triangle): 1 if its back may be seen
    textures: NDArray[np.uint8]  # (layer, row, column, rgba), in sRGB

    def first_frame(self, clip: str) -> int:
        lengths = list(self.clip_lengths.values())
        return sum(lengths[: list(self.clip_lengths).index(clip)])

    def posed(self, frame: int) -> NDArray[np.float64]:
        """Return the vertices in a frame."""
        points, matrices = np.zeros(self.positions.shape), self.skinning_matrices[frame]
        for joints, weights in zip(self.joints.T, self.weights.T, strict=True):
            if weights.any():
                points += affine.apply(matrices[joints], self.positions) * weights[:, None]
        return points

    def marker(self, name: str) -> int | None:
        """Return the bone that has one of the names in `MARKERS`."""
        return next((at for at, bone in enumerate(self.bone_names) if bone.lower() == name), None)
