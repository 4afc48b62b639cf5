"""Far meshes: a creature's bones and clips under a few triangles that keep its look at 40 pixels.

Each bone's rock becomes one fitted hull, the spikes that stand out most become three triangles
each, and what glows is gathered into slivers on the hulls.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.toolkit.geometry import Face, Shape, join
from modelling.toolkit.kinematics import directions
from modelling.toolkit.palette import LAVA, MOLTEN, Paint
from modelling.toolkit.primitives import hull, lathe, polygon, tube
from modelling.toolkit.rig import Bone, Model

MOST_CORNERS = 14  # of one hull
SLIVER_LIFT = 0.02  # metres, enough to stay clear in the depth buffer from far away
SHADE = 0.85  # stands in for the occlusion that the lost crevices had
Corner = tuple[float, ...]


@dataclass(frozen=True)
class Detail:
    """A spike or a sliver, and how much it adds to the look."""

    bone: str
    shape: Shape
    worth: float


def _area(face: Face) -> float:
    p = face.points
    return sum((p[b] - p[a]).cross(p[c] - p[a]).length for a, b, c in face.triangles()) / 2


def _count(shape: Shape) -> int:
    return sum(len(face.points) - 2 for face in shape.faces)


def _glows(face: Face) -> bool:
    return face.paint.finish == "glow"


def _corners(face: Face) -> list[Corner]:
    return [point.to_tuple(5) for point in face.points]


def _tree(shape: Shape) -> BVHTree:
    points: list[Vector] = []
    polygons = []
    for face in shape.faces:
        polygons.append(range(len(points), len(points) + len(face.points)))
        points += face.points
    return BVHTree.FromPolygons(points, [list(indices) for indices in polygons])


def _mean_paint(faces: Sequence[Face]) -> Paint:
    """The average colour of whichever covers more, what glows or what does not."""
    kinds = ([f for f in faces if _glows(f) == glow] for glow in (False, True))
    most = max(kinds, key=lambda kind: sum(map(_area, kind)))
    colour = np.average([f.paint.colour for f in most], axis=0, weights=list(map(_area, most)))
    return Paint(tuple(colour.round(4).tolist()), most[0].paint.finish)


def _lumps(shape: Shape) -> list[list[Face]]:
    """The groups of faces that share corners."""
    lumps: list[tuple[set[Corner], list[Face]]] = []
    for face in shape.faces:
        corners, faces = set(_corners(face)), [face]
        for touching in [lump for lump in lumps if lump[0] & corners]:
            lumps.remove(touching)
            corners, faces = corners | touching[0], touching[1] + faces
        lumps.append((corners, faces))
    return [faces for _, faces in lumps]


def _rim(lump: Sequence[Face]) -> list[Vector]:
    """The corners round a lump's opening: none for a rock, the base for a spike."""
    edges = {(c[i - 1], c[i]) for c in map(_corners, lump) for i in range(len(c))}
    return [Vector(a) for a, b in sorted(edges) if (b, a) not in edges]


def _is_spike(lump: Sequence[Face]) -> bool:
    return 3 <= len(_rim(lump)) <= 5 and len(lump) >= 3 and not all(map(_glows, lump))


def _fits(faces: Sequence[Face]) -> list[tuple[Shape, float]]:
    """Hulls of 4 corners and up, each with the area by which its outline is wrong."""
    cloud = np.array(sorted({corner for face in faces for corner in _corners(face)}))
    ways = np.array(directions(160))
    wanted = (ways @ cloud.T).max(axis=1)
    size = np.ptp(cloud, axis=0).max()
    paint = _mean_paint([face for face in faces if not _glows(face)] or faces).shade(SHADE)
    corners = cloud[[np.linalg.norm(cloud - cloud.mean(axis=0), axis=1).argmax()]]
    fits = []
    while len(corners) < MOST_CORNERS:
        worst = ways[(wanted - (ways @ corners.T).max(axis=1)).argmax()]
        corners = np.vstack([corners, cloud[(cloud @ worst).argmax()]])
        if len(corners) < 4:
            continue
        for _ in range(40):
            reaches = ways @ corners.T
            error = wanted - reaches.max(axis=1)
            leads = reaches.argmax(axis=1) == np.arange(len(corners))[:, None]
            corners = corners + (leads * error) @ ways / np.maximum(leads.sum(axis=1), 1)[:, None]
            corners = corners.clip(cloud.min(axis=0), cloud.max(axis=0))
        fits.append((hull(corners.round(3), paint), float(np.sqrt((error**2).mean()) * size)))
    return fits


def _hulls(rocks: Mapping[str, Sequence[Face]], triangles: int) -> dict[str, Shape]:
    """Share the triangles out, to the hull that is most wrong first. Twins are kept alike."""
    fits = {name: _fits(faces) for name, faces in rocks.items() if not name.endswith("_left")}
    twins = {name: name.removesuffix("right") + "left" for name in fits if name.endswith("_right")}
    spent = 4 * len(rocks)
    while growing := [name for name in fits if len(fits[name]) > 1]:
        name = max(growing, key=lambda name: fits[name][0][1])
        spent += 4 if name in twins else 2
        if spent > triangles:
            break
        fits[name].pop(0)
    hulls = {name: left[0][0].mottled(0.15) for name, left in fits.items()}
    return hulls | {left: hulls[right].mirrored() for right, left in twins.items()}


def _spike(bone: str, lump: Sequence[Face], body: BVHTree) -> Detail:
    rim = _rim(lump)
    base = sum(rim, Vector()) / len(rim)
    tip = max((p for face in lump for p in face.points), key=lambda p: (p - base).length)
    radius = sum((corner - base).length for corner in rim) / len(rim)
    nearest, normal, _, clearance = body.find_nearest(tip)
    start = base.lerp(tip, -0.2)
    shape = Shape(tube([start, tip], [radius * 1.4, 0], 3, _mean_paint(lump)).faces[:-1])
    return Detail(bone, shape, radius * math.copysign(clearance, (tip - nearest).dot(normal)))


def _slivers(bone: Bone, rock: Shape, near: BVHTree) -> list[Detail]:
    """For each face of a hull, one triangle as large as the visible glow that lies nearest it."""
    tree = _tree(rock)
    gathered: dict[int, list[Face]] = {}
    for face in filter(_glows, bone.shape.faces):
        if near.ray_cast(face.centre + face.normal * 0.002, face.normal, 0.25)[0] is None:
            index = tree.find_nearest(face.centre + face.normal * 0.1)[2]
            gathered.setdefault(index, []).append(face)
    slivers = []
    for index, faces in gathered.items():
        under, paint = rock.faces[index], _mean_paint(faces)
        area = min(sum(map(_area, faces)), _area(under) / 2)
        points = [p for face in faces for p in face.points]
        spot = tree.find_nearest(sum(points, Vector()) / len(points))[0].lerp(under.centre, 0.3)
        spot -= under.normal * (under.normal.dot(spot - under.centre) - SLIVER_LIFT)
        along = max((p - spot for p in under.points), key=lambda spoke: spoke.length) * 0.8
        along -= along.project(under.normal)
        along.length = min(along.length, 2.2 * math.sqrt(area))
        across = under.normal.cross(along).normalized() * area / (1.3 * along.length)
        base = spot - along * 0.3
        sliver = polygon((base - across, spot + along, base + across), paint)
        slivers.append(Detail(bone.name, sliver, area * paint.colour[1]))
    return slivers


def _gem(core: Shape) -> Shape:
    """Twelve triangles that fill the same box as a core."""
    points = np.array([point for face in core.faces for point in face.points])
    low, high = points.min(axis=0), points.max(axis=0)
    gem = lathe([(0, -1.3), (1.1, 0.15), (0, 1.25)], 6, [LAVA, MOLTEN], caps=False).turned(x=-90)
    return gem.scaled(*(high - low) / 2).moved(*(high + low) / 2)


def _best(details: Sequence[Detail], count: int) -> list[Detail]:
    return sorted(details, key=lambda detail: -round(detail.worth, 6))[:count]


def far(
    model: Model, triangles: int, spikes: int, slivers: int, given: Mapping[str, Shape] = {}
) -> Model:
    """The model in at most `triangles`. Bones named in `given` take those shapes as they are."""
    shapes = {bone.name: _gem(bone.shape) for bone in model.bones if bone.name == "core"}
    shapes |= given
    reduced = [bone for bone in model.bones if bone.name not in shapes]
    lumps = {bone.name: _lumps(bone.shape) for bone in reduced}
    rocks = {
        name: faces
        for name, found in lumps.items()
        if (faces := [face for lump in found if not _is_spike(lump) for face in lump])
    }
    hulls = _hulls(rocks, triangles - _count(join(shapes.values())) - 3 * spikes - slivers)
    shapes |= hulls
    body, near = _tree(join(shapes.values())), _tree(join(bone.shape for bone in model.bones))
    points = [_spike(name, x, body) for name, found in lumps.items() for x in found if _is_spike(x)]
    glows = [s for b in reduced if b.name in hulls for s in _slivers(b, hulls[b.name], near)]
    for detail in _best(points, spikes) + _best(glows, slivers):
        shapes[detail.bone] = shapes.get(detail.bone, Shape()) + detail.shape
    bones = [replace(bone, shape=shapes.get(bone.name, Shape())) for bone in model.bones]
    return replace(model, bones=bones)
