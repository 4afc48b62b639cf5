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

from modelling.toolkit.geometry import Face, Shape, join, sphere_directions
from modelling.toolkit.palette import LAVA, MOLTEN, Paint
from modelling.toolkit.primitives import hull, lathe, polygon, tube
from modelling.toolkit.rig import Bone, Model

MAX_HULL_CORNERS = 14
FIT_DIRECTIONS = 160  # along which a hull's extent is compared with the original's
FIT_ITERATIONS = 40
SLIVER_LIFT = 0.02  # metres above the hull, enough to avoid z-fighting at a distance
HULL_SHADE = 0.85  # makes up for the ambient occlusion of the crevices that a hull leaves out
Corner = tuple[float, ...]


@dataclass(frozen=True)
class Detail:
    """A spike or a sliver that the LOD may keep. The most important ones are kept."""

    bone: str
    shape: Shape
    importance: float


def _area(face: Face) -> float:
    p = face.points
    return sum((p[b] - p[a]).cross(p[c] - p[a]).length for a, b, c in face.triangles()) / 2


def _triangle_count(shape: Shape) -> int:
    return sum(len(face.points) - 2 for face in shape.faces)


def _is_glowing(face: Face) -> bool:
    return face.paint.finish == "glow"


def _corners(face: Face) -> list[Corner]:
    return [point.to_tuple(5) for point in face.points]


def _build_bvh(shape: Shape) -> BVHTree:
    points: list[Vector] = []
    polygons = []
    for face in shape.faces:
        polygons.append(range(len(points), len(points) + len(face.points)))
        points += face.points
    return BVHTree.FromPolygons(points, [list(indices) for indices in polygons])


def _mean_paint(faces: Sequence[Face]) -> Paint:
    """The mean colour of the glowing faces or of the others, whichever have the larger area."""
    kinds = ([f for f in faces if _is_glowing(f) == glow] for glow in (False, True))
    dominant = max(kinds, key=lambda kind: sum(map(_area, kind)))
    colour = np.average(
        [f.paint.colour for f in dominant], axis=0, weights=list(map(_area, dominant))
    )
    return Paint(tuple(colour.round(4).tolist()), dominant[0].paint.finish)


def _connected_parts(shape: Shape) -> list[list[Face]]:
    """Group the faces that are connected by shared vertices."""
    parts: list[tuple[set[Corner], list[Face]]] = []
    for face in shape.faces:
        corners, faces = set(_corners(face)), [face]
        for touching in [part for part in parts if part[0] & corners]:
            parts.remove(touching)
            corners, faces = corners | touching[0], touching[1] + faces
        parts.append((corners, faces))
    return [faces for _, faces in parts]


def _boundary(part: Sequence[Face]) -> list[Vector]:
    """The vertices on a part's open edges: none for a closed rock, and the base for a spike."""
    edges = {(c[i - 1], c[i]) for c in map(_corners, part) for i in range(len(c))}
    return [Vector(a) for a, b in sorted(edges) if (b, a) not in edges]


def _is_spike(part: Sequence[Face]) -> bool:
    return 3 <= len(_boundary(part)) <= 5 and len(part) >= 3 and not all(map(_is_glowing, part))


def _fit_hulls(faces: Sequence[Face]) -> list[tuple[Shape, float]]:
    """Fit hulls with 4, 5, 6 and more corners. Each comes with its silhouette's error in area."""
    cloud = np.array(sorted({corner for face in faces for corner in _corners(face)}))
    directions = np.array(sphere_directions(FIT_DIRECTIONS))
    target_extents = (directions @ cloud.T).max(axis=1)
    size = np.ptp(cloud, axis=0).max()
    paint = _mean_paint([face for face in faces if not _is_glowing(face)] or faces).shade(
        HULL_SHADE
    )
    corners = cloud[[np.linalg.norm(cloud - cloud.mean(axis=0), axis=1).argmax()]]
    fits = []
    while len(corners) < MAX_HULL_CORNERS:
        # Add a corner where the hull falls shortest, then move all corners to reduce the error.
        worst = directions[(target_extents - (directions @ corners.T).max(axis=1)).argmax()]
        corners = np.vstack([corners, cloud[(cloud @ worst).argmax()]])
        if len(corners) < 4:
            continue
        for _ in range(FIT_ITERATIONS):
            extents = directions @ corners.T
            error = target_extents - extents.max(axis=1)
            is_outermost = extents.argmax(axis=1) == np.arange(len(corners))[:, None]
            corners = (
                corners
                + (is_outermost * error)
                @ directions
                / np.maximum(is_outermost.sum(axis=1), 1)[:, None]
            )
            corners = corners.clip(cloud.min(axis=0), cloud.max(axis=0))
        fits.append((hull(corners.round(3), paint), float(np.sqrt((error**2).mean()) * size)))
    return fits


def _allocate_hulls(bodies: Mapping[str, Sequence[Face]], triangles: int) -> dict[str, Shape]:
    """Spend a triangle budget, always refining the worst hull. Left bones mirror right ones."""
    fits = {name: _fit_hulls(faces) for name, faces in bodies.items() if not name.endswith("_left")}
    mirror_names = {
        name: name.removesuffix("right") + "left" for name in fits if name.endswith("_right")
    }
    # A hull starts as a tetrahedron, and each further corner costs two triangles.
    spent = 4 * len(bodies)
    while growing := [name for name in fits if len(fits[name]) > 1]:
        name = max(growing, key=lambda name: fits[name][0][1])
        spent += 4 if name in mirror_names else 2
        if spent > triangles:
            break
        fits[name].pop(0)
    hulls = {name: remaining[0][0].mottled(0.15) for name, remaining in fits.items()}
    return hulls | {left: hulls[right].mirrored() for right, left in mirror_names.items()}


def _simplify_spike(bone: str, part: Sequence[Face], body: BVHTree) -> Detail:
    """Reduce a spike to three triangles. It is more important the further it sticks out."""
    rim = _boundary(part)
    base = sum(rim, Vector()) / len(rim)
    tip = max((p for face in part for p in face.points), key=lambda p: (p - base).length)
    radius = sum((corner - base).length for corner in rim) / len(rim)
    nearest, normal, _, clearance = body.find_nearest(tip)
    start = base.lerp(tip, -0.2)
    shape = Shape(tube([start, tip], [radius * 1.4, 0], 3, _mean_paint(part)).faces[:-1])
    return Detail(bone, shape, radius * math.copysign(clearance, (tip - nearest).dot(normal)))


def _glow_slivers(bone: Bone, body: Shape, full_mesh: BVHTree) -> list[Detail]:
    """For each face of a hull, one triangle with the area of the visible glow nearest to it."""
    tree = _build_bvh(body)
    gathered: dict[int, list[Face]] = {}
    for face in filter(_is_glowing, bone.shape.faces):
        if full_mesh.ray_cast(face.centre + face.normal * 0.002, face.normal, 0.25)[0] is None:
            index = tree.find_nearest(face.centre + face.normal * 0.1)[2]
            gathered.setdefault(index, []).append(face)
    slivers = []
    for index, faces in gathered.items():
        under, paint = body.faces[index], _mean_paint(faces)
        area = min(sum(map(_area, faces)), _area(under) / 2)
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
    parts = {bone.name: _connected_parts(bone.shape) for bone in reduced}
    bodies = {
        name: faces
        for name, found in parts.items()
        if (faces := [face for part in found if not _is_spike(part) for face in part])
    }
    hull_budget = triangles - _triangle_count(join(shapes.values())) - 3 * spikes - slivers
    hulls = _allocate_hulls(bodies, hull_budget)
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
