"""Joins every mesh, skin and moving node of a glTF scene into one mesh with one skeleton.

Any change to what this package returns needs a new `imported_models.IMPORT_VERSION`.
"""

from typing import NamedTuple

import numpy as np

from fps.content.assets import affine
from fps.content.assets.importing import limits, meshes
from fps.content.assets.importing.accessors import Accessors, Array, as_indices, check_finite
from fps.content.assets.importing.document import GltfDocument, GltfPrimitive, entry
from fps.content.assets.importing.images import TextureLayers
from fps.content.assets.importing.limits import BadModelError
from fps.content.assets.importing.meshes import MeshPart
from fps.content.assets.importing.poses import SceneGraph
from fps.content.assets.importing.source import GltfSource
from fps.content.assets.model_data import MARKERS, ImportedData

# glTF's up is +y and its front is +z. Ours are +z and +y.
_TO_GAME = np.array([[-1.0, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0]])
_SMALLEST_SIZE = 1e-6  # in the file's units, and as a share of its distance from the origin


class _Bone(NamedTuple):
    node: int | None  # None for the one that never moves
    unbind: Array  # from the joined mesh to the node's coordinates


class _Skeleton:
    """Hands out bones. A mesh is stored where it rests, unless it rests with no volume."""

    def __init__(self, document: GltfDocument, accessors: Accessors, graph: SceneGraph) -> None:
        self._document, self._accessors, self._graph = document, accessors, graph
        nodes = [document.nodes[node] for node in graph.shown]
        self._markers = [n for n in graph.shown if document.nodes[n].name.lower() in MARKERS]
        skins = {node.skin for node in nodes if node.skin is not None and node.mesh is not None}
        joints = {joint for skin in skins for joint in entry(document.skins, skin, "skin").joints}
        if joints:
            entry(document.nodes, max(joints), "node")
        holders = [node for node in graph.shown if document.nodes[node].mesh is not None]
        self._placed = graph.place({*joints, *holders, *self._markers})
        self._bones, self._ids = [_Bone(None, affine.IDENTITY)], dict[object, int]()

    def attach(self, part: MeshPart, node: int) -> MeshPart:
        """Return a part where a node puts it, with its joints as bones of this skeleton."""
        skin, total = self._document.nodes[node].skin, affine.row_sums(part.weights)[:, None]
        if skin is not None and total.any():
            matrix, joints = self._skin(skin, part.joints * (part.weights > 0))
            weights = np.where(total > 0, part.weights / np.maximum(total, 1e-30), (1, 0, 0, 0))
        else:
            matrix, bone = self._placed[node][0], 0
            if (mover := self._graph.movers[node]) is not None:
                if affine.is_regular(matrix):
                    bone = self._bone(mover, _with_inverse(self._placed[mover][0])[1])
                else:
                    matrix, bone = affine.IDENTITY, self._bone(node, affine.IDENTITY)
            joints = np.full(part.joints.shape, bone)
            weights = np.tile((1.0, 0, 0, 0), (len(joints), 1))
        matrix = affine.compose(_TO_GAME, matrix)
        return part._replace(
            positions=affine.apply(matrix, part.positions),
            normals=affine.turn_normals(matrix, part.normals),
            joints=joints,
            weights=weights,
            faces=part.faces[:, ::-1] if affine.determinant(matrix) < 0 else part.faces,
        )

    def finish(self) -> tuple[list[str], Array, Array]:
        """Return the bones' names, and their matrices and positions in every frame."""
        for node in sorted(set(self._markers) - {bone.node for bone in self._bones}):
            self._bone(node, _with_inverse(self._placed[node][0])[1])
        frames = self._graph.frames
        limits.POSES.check(frames * len(self._bones))
        matrices = np.empty((frames, len(self._bones), 3, 4))
        positions = np.empty((frames, len(self._bones), 3))
        for index, (owner, unbind) in enumerate(self._bones):
            placed = affine.IDENTITY if owner is None else self._placed[owner]
            placed = affine.compose(_TO_GAME, placed)
            matrices[:, index] = affine.compose(placed, affine.compose(unbind, _TO_GAME))
            positions[:, index] = placed[..., 3]
        check_finite(matrices)
        nodes = self._document.nodes
        names = ["" if bone.node is None else nodes[bone.node].name for bone in self._bones]
        return names, matrices, positions

    def _skin(self, index: int, joints: Array) -> tuple[Array, Array]:
        skin = self._document.skins[index]
        if skin.inverse_bind_matrices is None:
            unbinds = np.broadcast_to(affine.IDENTITY, (len(skin.joints), 3, 4))
        else:
            columns = self._accessors.read(skin.inverse_bind_matrices, [16])
            unbinds = columns.reshape(-1, 4, 4).transpose(0, 2, 1)[:, :3]
        joints = as_indices(joints, min(len(skin.joints), len(unbinds)))
        matrix, inverse = _with_inverse(affine.compose(self._placed[skin.joints[0]][0], unbinds[0]))
        used, places = np.unique(joints, return_inverse=True)
        self._accessors.spend(100 * len(used))  # about what a bone costs, beside a number
        inverses = affine.compose(unbinds[used], inverse)
        bones = [self._bone(skin.joints[at], m) for at, m in zip(used, inverses, strict=True)]
        return matrix, np.array(bones)[places].reshape(joints.shape)

    def _bone(self, node: int, unbind: Array) -> int:
        key = node, unbind.tobytes()
        if key not in self._ids:
            limits.BONES.check(len(self._bones))
            self._ids[key] = len(self._bones)
            self._bones.append(_Bone(node, unbind))
        return self._ids[key]


def import_gltf(source: GltfSource) -> ImportedData:
    document, accessors = source.document, Accessors(source)
    graph, layers = SceneGraph(document, accessors), TextureLayers(source)
    drawn = _drawn_primitives(document, accessors, graph)
    skeleton = _Skeleton(document, accessors, graph)
    primitives = {id(primitive): primitive for _, primitive in drawn}
    converted = meshes.convert_primitives(document, list(primitives.values()), accessors, layers)
    by_id = dict(zip(primitives, converted, strict=True))
    parts = [skeleton.attach(by_id[id(primitive)], node) for node, primitive in drawn]
    names, matrices, bone_positions = skeleton.finish()
    starts = np.cumsum([0, *(len(part.positions) for part in parts[:-1])])
    faces = np.concatenate([part.faces + at for part, at in zip(parts, starts, strict=True)])

    def joined(name: str, dtype: type[np.generic] = np.float32) -> Array:
        values = np.concatenate([getattr(part, name) for part in parts])
        check_finite(values)
        return values.astype(dtype)

    two_sided = np.repeat([_shows_back(part) for part in parts], [len(p.faces) for p in parts])
    model = ImportedData(
        positions=joined("positions"),
        normals=joined("normals"),
        colours=joined("colours"),
        materials=joined("materials"),
        vertex_bones=joined("joints", np.uint16)[:, 0].copy(),
        indices=faces.astype(np.uint32).ravel(),
        bone_names=names,
        clip_lengths=graph.clip_lengths,
        skinning_matrices=matrices.astype(np.float32),
        bone_positions=bone_positions.astype(np.float32),
        joints=joined("joints", np.uint16),
        weights=joined("weights"),
        emission=joined("emission"),
        texcoords=joined("texcoords"),
        texturing=joined("texturing"),
        two_sided=two_sided.astype(np.uint8),
        textures=layers.decode(),
    )
    _check_size(model)
    return model


def _drawn_primitives(
    document: GltfDocument, accessors: Accessors, graph: SceneGraph
) -> list[tuple[int, GltfPrimitive]]:
    """Return each node with each of its primitives. A mesh counts as often as it is shown."""
    shown = ((node, document.nodes[node].mesh) for node in graph.shown)
    holders = [(node, entry(document.meshes, at, "mesh")) for node, at in shown if at is not None]
    limits.PARTS.check(sum(len(mesh.primitives) for _, mesh in holders))
    pairs = [(node, primitive) for node, mesh in holders for primitive in mesh.primitives]
    counts = [meshes.triangle_count(primitive, accessors) for _, primitive in pairs]
    limits.TRIANGLES.check(sum(counts))
    if not any(counts):
        raise BadModelError("it has no triangles", "Export a mesh that has faces.")
    return [pair for pair, count in zip(pairs, counts, strict=True) if count]


def _with_inverse(matrix: Array) -> tuple[Array, Array]:
    if affine.is_regular(matrix):
        return matrix, affine.invert(matrix)
    return affine.IDENTITY, affine.IDENTITY


def _shows_back(part: MeshPart) -> bool:
    """Blender makes every material double-sided, but a closed mesh's inside cannot be seen."""
    if not part.is_double_sided or part.texturing[0, 2]:
        return part.is_double_sided
    points, welded = np.unique(part.positions + 0.0, axis=0, return_inverse=True)
    starts = welded.ravel()[part.faces]
    ends = np.roll(starts, 1, axis=1)
    edges, reverses = (
        np.sort(a * len(points) + b, None) for a, b in ((starts, ends), (ends, starts))
    )
    volume = np.linalg.det((points - points.mean(axis=0))[starts]).sum()
    return bool((edges != reverses).any() or volume <= 1e-9 * np.ptp(points) ** 3)


def _check_size(model: ImportedData) -> None:
    points = model.posed(0)
    check_finite(points)
    if np.ptp(points, axis=0).max() < _SMALLEST_SIZE * max(np.abs(points).max(), 1):
        raise BadModelError("it has no size", "Give it a scale that is not 0, near the origin.")
