"""Builds a creature's distant level of detail (LOD), which looks the same at about 40 pixels.

The LOD keeps the bones and clips. Each bone's mesh becomes one fitted convex hull. The most
prominent spikes are kept, as three triangles each. Glowing faces are merged into slivers: single
thin triangles that lie on the hulls.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.toolkit.faces import boundary, connected_parts, face_area, is_glowing, mean_paint
from modelling.toolkit.geometry import Face, Shape, join
from modelling.toolkit.hull_fitting import allocate_hulls
from modelling.toolkit.palette import LAVA, MOLTEN
from modelling.toolkit.primitives import lathe, polygon, tube
from modelling.toolkit.rig import Bone, Model

SLIVER_LIFT = 0.02  # metres above the hull, enough to avoid z-fighting at a distance


@dataclass(frozen=True)
class Detail:
    """A spike or a sliver that the LOD may keep. The most important ones are kept."""

    bone: str
    shape: Shape
    importance: float


def _triangle_count(shape: Shape) -> int:
    return sum(len(face.points) - 2 for face in shape.faces)


def _build_bvh(shape: Shape) -> BVHTree:
    points: list[Vector] = []
    polygons = []
    for face in shape.faces:
        polygons.append(range(len(points), len(points) + len(face.points)))
        points += face.points
    return BVHTree.FromPolygons(points, [list(indices) for indices in polygons])


def _is_spike(part: Sequence[Face]) -> bool:
    return 3 <= len(boundary(part)) <= 5 and len(part) >= 3 and not all(map(is_glowing, part))


def _simplify_spike(bone: str, part: Sequence[Face], body: BVHTree) -> Detail:
    """Reduce a spike to three triangles. It is more important the further it sticks out."""
    rim = boundary(part)
    base = sum(rim, Vector()) / len(rim)
    tip = max((p for face in part for p in face.points), key=lambda p: (p - base).length)
    radius = sum((corner - base).length for corner in rim) / len(rim)
    nearest, normal, _, clearance = body.find_nearest(tip)
    start = base.lerp(tip, -0.2)
    shape = Shape(tube([start, tip], [radius * 1.4, 0], 3, mean_paint(part)).faces[:-1])
    return Detail(bone, shape, radius * math.copysign(clearance, (tip - nearest).dot(normal)))


def _glow_slivers(bone: Bone, body: Shape, full_mesh: BVHTree) -> list[Detail]:
    """For each face of a hull, one triangle with the area of the visible glow nearest to it."""
    tree = _build_bvh(body)
    gathered: dict[int, list[Face]] = {}
    for face in filter(is_glowing, bone.shape.faces):
        if full_mesh.ray_cast(face.centre + face.normal * 0.002, face.normal, 0.25)[0] is None:
            index = tree.find_nearest(face.centre + face.normal * 0.1)[2]
            gathered.setdefault(index, []).append(face)
    slivers = []
    for index, faces in gathered.items():
        under, paint = body.faces[index], mean_paint(faces)
        area = min(sum(map(face_area, faces)), face_area(under) / 2)
        points = [p for face in faces for p in face.points]
        position = tree.find_nearest(sum(points, Vector()) / len(points))[0].lerp(under.centre, 0.3)
        position -= under.normal * (under.normal.dot(position - under.centre) - SLIVER_LIFT)
        along = max((p - position for p in under.points), key=lambda offset: offset.length) * 0.8
        along -= along.project(under.normal)
        along.length = min(along.length, 2.2 * math.sqrt(area))
        across = under.normal.cross(along).normalized() * area / (1.3 * along.length)
        base = position - along * 0.3
        sliver = polygon((base - across, position + along, base + across), paint)
        slivers.append(Detail(bone.name, sliver, area * paint.colour[1]))
    return slivers


def _simplify_core(core: Shape) -> Shape:
    """Reduce a glowing core to twelve triangles with the same bounding box."""
    points = np.array([point for face in core.faces for point in face.points])
    low, high = points.min(axis=0), points.max(axis=0)
    gem = lathe([(0, -1.3), (1.1, 0.15), (0, 1.25)], 6, [LAVA, MOLTEN], caps=False).rotated(x=-90)
    return gem.scaled(*(high - low) / 2).moved(*(high + low) / 2)


def _most_important(details: Sequence[Detail], count: int) -> list[Detail]:
    return sorted(details, key=lambda detail: -round(detail.importance, 6))[:count]


def build_lod(
    model: Model, triangles: int, spikes: int, slivers: int, overrides: Mapping[str, Shape] = {}
) -> Model:
    """Reduce a model to at most `triangles`, keeping up to `spikes` spikes and `slivers` slivers.

    A bone named in `overrides` takes that shape unchanged.
    """
    shapes = {bone.name: _simplify_core(bone.shape) for bone in model.bones if bone.name == "core"}
    shapes |= overrides
    reduced = [bone for bone in model.bones if bone.name not in shapes]
    parts = {bone.name: connected_parts(bone.shape) for bone in reduced}
    bodies = {
        name: faces
        for name, found in parts.items()
        if (faces := [face for part in found if not _is_spike(part) for face in part])
    }
    hull_budget = triangles - _triangle_count(join(shapes.values())) - 3 * spikes - slivers
    hulls = allocate_hulls(bodies, hull_budget)
    shapes |= hulls

    reduced_mesh = _build_bvh(join(shapes.values()))
    full_mesh = _build_bvh(join(bone.shape for bone in model.bones))
    spike_details = [
        _simplify_spike(name, part, reduced_mesh)
        for name, found in parts.items()
        for part in found
        if _is_spike(part)
    ]
    sliver_details = [
        sliver
        for bone in reduced
        if bone.name in hulls
        for sliver in _glow_slivers(bone, hulls[bone.name], full_mesh)
    ]
    for detail in _most_important(spike_details, spikes) + _most_important(sliver_details, slivers):
        shapes[detail.bone] = shapes.get(detail.bone, Shape()) + detail.shape
    bones = [replace(bone, shape=shapes.get(bone.name, Shape())) for bone in model.bones]
    return replace(model, bones=bones)
