"""Shafts of sunlight in the air of a room, and the dust that drifts in them.

A shaft is a bundle of soft ribbons, each along one ray that enters by a window or a skylight. The
shader dims a ribbon wherever the sun's shadow falls on it, so a door or a column cuts it short.
"""

from typing import NamedTuple

import numpy as np
from panda3d.core import BoundingBox, ColorBlendAttrib, Point3

from fps.core.geometry import Bools, Floats, Vector
from fps.view.light import daylight
from fps.view.render import gpu
from fps.view.render.culling.occlusion import OcclusionCuller
from fps.view.render.voxels import VoxelGrid

_DENSITY = 0.8, 4.0  # rays through each square metre of a shaft, at no detail and at full
_HALF_WIDTH = 0.55  # metres, of a ribbon at a density of 1
_REACH = 2 * _HALF_WIDTH  # metres from its ray that the shader may move a vertex
_MAX_RAYS = 6000  # that are traced
_STEP, _SHORTEST, _LONGEST = 0.4, 5.0, 40.0  # metres along a ray
_SKY_FADE = 0.45, 0.8  # the shares of the sky between which a shaft is lost in daylight
_JOINTS = np.array([0, 0.12, 0.3, 0.5, 0.68, 0.85, 1])  # how far along a ribbon its vertices are
# Metres over its end between which a shaft thins to this share, so as not to veil an enemy.
_FIGHT_HEIGHTS, _FIGHT_SHARE = (1.0, 4.0), 0.45
_MOTES_PER_METRE = 0.9  # of a shaft one metre square
_CHUNK = 12.0  # metres along a square of rays that are culled together
_GOLDEN = (5**0.5 - 1) / 2
_EDGE = 0.1  # the share of an opening's width that is left clear at each side


class SunRays(NamedTuple):
    starts: Floats  # [ray, xyz]
    lengths: Floats
    strengths: Floats  # from 0 to 1


def find_rays(
    grid: VoxelGrid, is_open: Bools, sky: gpu.Array, sun: Vector, density: float
) -> SunRays:
    """Return the rays that cross dim air. `sky` is each voxel's share of the sky."""
    starts = _entries(grid, is_open, sun, density)
    starts = starts[:: len(starts) // _MAX_RAYS + 1]
    distances = np.arange(_STEP / 2, _LONGEST, _STEP)
    lengths, flying = np.full(len(starts), _LONGEST), np.arange(len(starts))
    for distance in distances.tolist():
        is_clear = is_open[grid.voxels_at(starts[flying] - np.multiply(sun, distance))]
        lengths[flying[~is_clear]] = distance
        flying = flying[is_clear]
    middles = starts - np.multiply(sun, lengths[:, None] / 2)
    strengths = np.interp(sky[grid.voxels_at(middles)], _SKY_FADE, (1, 0))
    kept = (lengths >= _SHORTEST) & (strengths > 0)
    return SunRays(starts[kept], lengths[kept], strengths[kept])


def _entries(grid: VoxelGrid, is_open: Bools, sun: Vector, density: float) -> Floats:
    """Return points, evenly spread, on each face through which sunlight may go indoors."""
    is_indoors = daylight.indoors(is_open)
    size, points = grid.voxel_size, []
    for axis, run, across in ((0, 2, 1), (1, 2, 0), (2, 0, 1)):
        is_sunward = sun[axis] > 0
        is_outside = ~np.roll(is_indoors, -1 if is_sunward else 1, 2 - axis)
        corners = np.argwhere(is_indoors & is_open & is_outside)[:, ::-1] * size
        corners[:, axis] += size[axis] * is_sunward
        # A Fibonacci lattice: the points are evenly spaced along `run`, and scattered across it.
        per_metre = density * size[across] * abs(sun[axis])
        first, last = (np.ceil((corners[:, run] + end) * per_metre) for end in (0, size[run]))
        counts = (last - first).astype(np.int64)
        numbers = (first - counts.cumsum() + counts).repeat(counts) + np.arange(counts.sum())
        on_faces = corners.repeat(counts, axis=0)
        on_faces[:, run] = numbers / per_metre
        on_faces[:, across] += (_EDGE + numbers * _GOLDEN % 1 * (1 - 2 * _EDGE)) * size[across]
        points.append(on_faces + grid.corner)
    return np.concatenate(points)


def ray_density(detail: float) -> float:
    return float(np.interp(detail**2, (0, 1), _DENSITY))


class ShaftRenderer:
    def __init__(self, parent: gpu.Node, rays: SunRays, sun: Vector, density: float) -> None:
        root = parent.attach_new_node("shafts")
        blend = ColorBlendAttrib  # a screen, so that no number of shafts adds up to white
        root.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_color))
        root.set_depth_write(False)
        root.set_two_sided(True)
        root.set_bin("fixed", 0)
        ends = rays.starts - np.multiply(sun, rays.lengths[:, None])
        squares, chunk_of = np.unique(rays.starts[:, :2] // _CHUNK, axis=0, return_inverse=True)
        self._nodes: list[gpu.Node] = []
        self._low, self._high = np.zeros((2, len(squares), 3))
        for chunk in range(len(squares)):
            chosen = chunk_of.ravel() == chunk
            mesh = _mesh(SunRays(*(column[chosen] for column in rays)), sun, density)
            points = np.concatenate([rays.starts[chosen], ends[chosen]])
            self._low[chunk], self._high[chunk] = points.min(axis=0), points.max(axis=0)
            low, high = self._low[chunk] - _REACH, self._high[chunk] + _REACH
            mesh.set_bounds(BoundingBox(Point3(*low), Point3(*high)))
            self._nodes.append(gpu.attach_mesh(root, "shaft", mesh))
            self._nodes[-1].set_shader(gpu.load_shader("shaft"))

    def cull(self, culler: OcclusionCuller) -> None:
        low, high = (corner[:, 0] + 1j * corner[:, 1] for corner in (self._low, self._high))
        radius = np.abs(high - low) / 2 + _REACH
        visible = culler.may_be_visible((low + high) / 2, radius, self._high[:, 2], self._low[:, 2])
        for node, is_visible in zip(self._nodes, visible.tolist(), strict=True):
            gpu.set_visible(node, is_visible)


def _mesh(rays: SunRays, sun: Vector, density: float) -> gpu.Geom:
    """Return ribbons and motes with the attributes that shaft.vert reads."""
    rng, count = np.random.default_rng(7), len(rays.starts)
    paths = -np.multiply(sun, rays.lengths[:, None])
    ribbons = np.zeros((count, len(_JOINTS), 2, 9))  # position, corner and params
    ribbons[..., :3] = (rays.starts[:, None] + paths[:, None] * _JOINTS[:, None])[:, :, None]
    ribbons[..., 3], ribbons[..., 4] = (-1, 1), _JOINTS[:, None]
    half_width = _HALF_WIDTH / density**0.5
    widths = half_width * rng.uniform(0.6, 1.3, count)
    strengths = rays.strengths * rng.uniform(0.55, 1.45, count) / (density * half_width)
    params = widths, strengths, rng.random(count), np.zeros(count)
    ribbons[..., 5:] = np.column_stack(params)[:, None, None]
    heights = -paths[:, 2:] * (1 - _JOINTS)
    ribbons[..., 6] *= np.interp(heights, _FIGHT_HEIGHTS, (_FIGHT_SHARE, 1))[..., None]
    strip = gpu.grid_indices(len(_JOINTS), 2)
    ribbon_faces = strip + 2 * len(_JOINTS) * np.arange(count)[:, None, None]

    ray = rng.choice(count, int(rays.lengths.sum() * _MOTES_PER_METRE / density))
    places = rays.starts[ray] + paths[ray] * rng.uniform(0.3, 1, (len(ray), 1))
    motes = np.ones((len(ray), 4, 9))
    motes[..., :3] = (places + rng.normal(0, half_width / 2, places.shape))[:, None]
    motes[..., 3:5] = (-1, -1), (1, -1), (-1, 1), (1, 1)
    motes[..., 6], motes[..., 7] = rays.strengths[ray, None], rng.random((len(ray), 1))
    first_mote = ribbons[..., 0].size
    mote_faces = gpu.grid_indices(2, 2) + first_mote + 4 * np.arange(len(ray))[:, None, None]

    rows = np.concatenate([ribbons.reshape(-1, 9), motes.reshape(-1, 9)])
    columns = {"vertex": rows[:, :3], "corner": rows[:, 3:5], "params": rows[:, 5:]}
    return gpu.make_geom(columns, np.concatenate([ribbon_faces.ravel(), mote_faces.ravel()]))
