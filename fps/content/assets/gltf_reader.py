"""Loads a glTF file with panda3d-gltf, and copies what the game needs into arrays.

The file must have one mesh with vertex colours, at most one skin, and no transform on any node
but a bone. Any change to what this module returns needs a new `models.EXTRACTION_VERSION`.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gltf
import gltf._converter
import numpy as np
from numpy.typing import NDArray
from panda3d import core

from fps.content.assets.model_data import FRAME_RATE, ModelData

_Array = NDArray[Any]
_KEY_TOLERANCE = 0.01  # of the gap between two keys; our exporter puts each key slightly late
_NUMERIC_TYPES: dict[int, type[np.generic]] = {
    core.Geom.NT_uint8: np.uint8,
    core.Geom.NT_uint16: np.uint16,
    core.Geom.NT_float32: np.float32,
}


def _lerp_factor(time: float, last_key: float, next_key: float) -> float:
    """Return how far a frame is between two keys. A frame that is all but on a key shows it."""
    factor = max((time - last_key) / (next_key - last_key), 0.0)
    return 1.0 if factor > 1 - _KEY_TOLERANCE else factor


# panda3d-gltf 1.3 clamps with max where it means min, so that every frame shows the next key.
gltf._converter.get_lerp_factor = _lerp_factor


def read_gltf(path: Path) -> ModelData:
    """Read a file. Its positions come through exactly, since the simulation collides with them.

    panda3d-gltf turns y-up into z-up with a matrix of zeros and ones. No product or sum in that
    rounds, so the result is the same in any order, fused or not.
    """
    settings = gltf.GltfSettings(animation_fps=FRAME_RATE)
    root = core.NodePath(gltf.load_model(core.Filename.from_os_specific(str(path)), settings))
    (mesh_path,) = root.find_all_matches("**/+GeomNode")
    mesh: Any = mesh_path.node()
    geoms = list(mesh.get_geoms())  # one for each material
    parts = [geom.get_vertex_data() for geom in geoms]
    sizes = [part.get_num_rows() for part in parts]
    starts = np.cumsum([0, *sizes[:-1]])
    indices = [_indices(geom) + start for geom, start in zip(geoms, starts, strict=True)]
    materials = np.array([_material(state) for state in mesh.get_geom_states()], np.float32)

    character_path = root.find("**/+Character")
    character: Any = character_path.node() if character_path else None
    bones = list(_joints_below(character.get_bundle(0))) if character else []
    bone_names = [bone.name for bone in bones]
    clips = _bind_clips(root, character) if character else {}
    skinning_matrices, bone_positions = _sample_clips(character, bones, list(clips.values()))
    return ModelData(
        # Adding zero turns -0.0 into 0.0: which of them Panda3D gives depends on its compiler.
        positions=np.concatenate([geom_column(part, "vertex") for part in parts]) + np.float32(0),
        normals=np.concatenate([geom_column(part, "normal") for part in parts]),
        colours=np.concatenate([_colours(part) for part in parts]),
        materials=materials.repeat(sizes, axis=0),
        vertex_bones=np.concatenate([_vertex_bones(part, bone_names) for part in parts]),
        indices=np.concatenate(indices).astype(np.uint32),
        bone_names=bone_names,
        clip_lengths={name: clip.get_num_frames() for name, clip in clips.items()},
        skinning_matrices=skinning_matrices,
        bone_positions=bone_positions,
    )


def geom_column(vertex_data: core.GeomVertexData, name: str) -> _Array:
    """Return one vertex attribute as (vertex, component), in the type in which it is stored."""
    layout = vertex_data.get_format()
    column = layout.get_column(name)
    array = vertex_data.get_array(layout.get_array_with(name))
    return np.ndarray(
        shape=(array.get_num_rows(), column.get_num_components()),
        dtype=_NUMERIC_TYPES[column.get_numeric_type()],
        buffer=array.get_handle().get_data(),
        offset=column.get_start(),
        strides=(array.get_array_format().get_stride(), column.get_component_bytes()),
    )


def _indices(geom: core.Geom) -> _Array:
    return np.array(geom.get_primitive(0).get_vertex_list())


def _colours(vertex_data: core.GeomVertexData) -> _Array:
    rgb = geom_column(vertex_data, "color")[:, :3]
    full_scale = 1 if rgb.dtype == np.float32 else np.iinfo(rgb.dtype).max
    return np.divide(rgb, full_scale, dtype=np.float32)


def _material(state: Any) -> tuple[bool, float]:
    """Return whether a part is emissive, and how metallic it is."""
    material = state.get_attrib(core.MaterialAttrib).get_material()
    return any(material.emission.xyz), material.metallic


def _vertex_bones(vertex_data: core.GeomVertexData, bone_names: list[str]) -> _Array:
    """Return the index of the bone that has the most weight in each vertex."""
    table = vertex_data.get_transform_blend_table()
    if table is None:
        return np.zeros(vertex_data.get_num_rows(), np.uint16)
    blend_bones = []
    for blend in table.get_blends():
        heaviest = max(range(blend.get_num_transforms()), key=blend.get_weight)
        transform: Any = blend.get_transform(heaviest)
        blend_bones.append(bone_names.index(transform.get_joint().name))
    return np.array(blend_bones, np.uint16)[geom_column(vertex_data, "transform_blend")[:, 0]]


def _joints_below(group: core.PartGroup) -> Iterator[core.CharacterJoint]:
    """Yield each joint before its children."""
    for child in group.get_children():
        if isinstance(child, core.CharacterJoint):
            yield child
        yield from _joints_below(child)


def _bind_clips(root: "core.NodePath[Any]", character: Any) -> dict[str, core.AnimControl]:
    """Return the clips by name. `idle` is first, as frame 0 stands in for a missing clip."""
    nodes: Any = root.find_all_matches("**/+AnimBundleNode")
    clips = [node.node().get_bundle() for node in nodes]
    clips.sort(key=lambda clip: (clip.name != "idle", clip.name))
    skeleton = character.get_bundle(0)
    lenient = core.PartGroup.HMF_ok_wrong_root_name | core.PartGroup.HMF_ok_part_extra
    return {clip.name: skeleton.bind_anim(clip, lenient) for clip in clips}


def _sample_clips(
    character: core.Character, bones: list[core.CharacterJoint], clips: list[core.AnimControl]
) -> tuple[_Array, _Array]:
    """Return the skinning matrix and the position of each bone, through every frame."""
    frames = [(clip, frame) for clip in clips for frame in range(clip.get_num_frames())]
    skinning_matrices = np.empty((len(frames), len(bones), 3, 4), np.float32)
    bone_positions = np.empty((len(frames), len(bones), 3), np.float32)
    transforms = [core.JointVertexTransform(bone) for bone in bones]
    skinning, placement = core.Mat4(), core.Mat4()
    for row, (clip, frame) in enumerate(frames):
        clip.pose(frame)
        character.force_update()
        for index, bone in enumerate(bones):
            transforms[index].get_matrix(skinning)
            bone.get_net_transform(placement)
            # Panda3D multiplies row vectors, so its columns are our rows.
            skinning_matrices[row, index] = [tuple(skinning.get_col(axis)) for axis in range(3)]
            bone_positions[row, index] = tuple(placement.get_row3(3))
    return skinning_matrices, bone_positions
