"""Fits ellipsoids to an enemy's model, and chooses its weak point.

The model is sampled in whole millimetres, so that every machine makes the same choices.
"""

import math
from functools import lru_cache

import numpy as np

from fps.content.assets import affine
from fps.content.assets.fitting.placement import fitted_pose, marker_position
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.imported_models import load_imported
from fps.content.schema.enemies import HitEllipsoid
from fps.core.geometry import Ints

_PER_METRE = 1000
_SAMPLES = 4000
_SPREAD = 0.7548776662466927, 0.5698402909980532  # steps that cover a square evenly
_BOXES = 14
_CUTS = (1, 2), (1, 3), (2, 3), (1, 5), (4, 5)  # fractions of a side at which a box may be cut
_WORTH_CUTTING = 20  # a cut away from the middle must save one part in this many
_SWELL = 1.3  # of an ellipsoid beyond its box, so that it covers most of the corners
_CORE_SHARE = 6  # the first ellipsoid leaves out one sample in this many at each side
_THINNEST = 30  # millimetres of radius
_WEAK_HEIGHT, _WEAK_SIZE = 0.6, 0.1  # of its height, and of its mean size
_LEAST_WEAK_RADIUS = 0.08  # metres
_PROTRUSION = 0.7  # of its radius, by which the weak point stands out of the body


@lru_cache(maxsize=64)
def surface_samples(ref: ModelRef) -> Ints:
    """Return points that are spread evenly over the model, in millimetres."""
    corners = fitted_pose(ref).points[load_imported(ref.file).indices.reshape(-1, 3)] * _PER_METRE
    start, one, other = corners[:, 0], corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    normals = affine.cross(one, other)
    areas = np.cumsum(np.sqrt(affine.row_sums(normals * normals)).astype(np.int64) + 1)
    steps = np.arange(_SAMPLES)
    faces = areas.searchsorted((2 * steps + 1) * int(areas[-1]) // (2 * _SAMPLES), "right")
    shares = steps[:, None] * _SPREAD % 1
    shares = np.where(shares[:, :1] + shares[:, 1:] > 1, 1 - shares, shares)
    points = start[faces] + one[faces] * shares[:, :1] + other[faces] * shares[:, 1:]
    samples: Ints = np.rint(points).astype(np.int64)
    return samples


def fit_body(ref: ModelRef) -> list[HitEllipsoid]:
    """The first ellipsoid is the bulk of the model, which auto-aim tries first."""
    samples = surface_samples(ref)
    groups = [samples]
    for _ in range(_BOXES - 1):
        groups.sort(key=_volume)
        groups += _cut(groups.pop())
    margin = _SAMPLES // _CORE_SHARE
    core = _ellipsoid(np.sort(samples, axis=0)[margin:-margin], swell=1.0)
    return [core, *(_ellipsoid(group, _SWELL) for group in sorted(groups, key=len, reverse=True))]


def fit_weak_point(ref: ModelRef, body: list[HitEllipsoid]) -> HitEllipsoid:
    """It is at the node `weak_point`, or else in the front of the chest."""
    samples = surface_samples(ref)
    mean_size = int(np.ptp(samples, axis=0).sum()) / 3 / _PER_METRE
    radius = round(max(_WEAK_SIZE * mean_size, _LEAST_WEAK_RADIUS), 3)
    sides = [(1, 1)]
    if marker := marker_position(ref, "weak_point"):
        at, sides = [round(part, 3) for part in marker], [*sides, (1, -1), (2, 1), (0, 1), (0, -1)]
    else:
        at = _chest(samples, int(radius * _PER_METRE))
    # A shot must meet it before the body, so it is stretched toward the nearest way out.
    depth, axis = min((_depth(body, at, axis, sign), axis) for axis, sign in sides)
    radii = [radius] * 3
    radii[axis] = round(max(radius, depth + _PROTRUSION * radius), 3)
    return HitEllipsoid(at=(at[0], at[1], at[2]), radii=(radii[0], radii[1], radii[2]))


def _chest(samples: Ints, radius: int) -> list[float]:
    low, high = samples.min(axis=0), samples.max(axis=0)
    line = np.array([(low[0] + high[0]) // 2, low[2] + int(_WEAK_HEIGHT * (high[2] - low[2]))])
    misses = np.abs(samples[:, ::2] - line).max(axis=1)
    if misses.min() > radius // 2:
        line = samples[misses.argmin(), ::2]
        misses = np.abs(samples[:, ::2] - line).max(axis=1)
    front = samples[misses <= radius // 2, 1].max()
    return [int(part) / _PER_METRE for part in (line[0], front, line[1])]


def _depth(body: list[HitEllipsoid], point: list[float], axis: int, sign: int) -> float:
    """Return how far a line from a point goes along an axis, until it has left the body."""
    depth = 0.0
    for shape in body:
        a, b = ((point[i] - shape.at[i]) / shape.radii[i] for i in range(3) if i != axis)
        if (room := 1 - a * a - b * b) > 0:
            beyond = sign * (shape.at[axis] - point[axis]) + shape.radii[axis] * math.sqrt(room)
            depth = max(depth, beyond)
    return depth


def _volume(points: Ints) -> int:
    return math.prod((np.ptp(points, axis=0) + 2 * _THINNEST).tolist())


def _cut(points: Ints) -> list[Ints]:
    """Cut points in two where that saves the most room, or else across their longest side."""
    low, sides = points.min(axis=0), np.ptp(points, axis=0)
    best, least = [points], math.inf
    for axis in np.argsort(-sides, kind="stable"):
        for above, below in _CUTS if sides[axis] else ():
            is_low = points[:, axis] <= low[axis] + sides[axis] * above // below
            halves = [points[is_low], points[~is_low]]
            if (volume := _volume(halves[0]) + _volume(halves[1])) < least:
                best, least = halves, volume - volume // _WORTH_CUTTING
    return best


def _ellipsoid(points: Ints, swell: float) -> HitEllipsoid:
    low, high = points.min(axis=0), points.max(axis=0)
    x, y, z = ((low + high) // 2 / _PER_METRE).tolist()
    a, b, c = (np.maximum(np.rint((high - low) / 2 * swell), _THINNEST) / _PER_METRE).tolist()
    return HitEllipsoid(at=(x, y, z), radii=(a, b, c))
