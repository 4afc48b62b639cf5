"""Builds the scenery beyond the level: the sky, the sea, the volcano and each act's far land."""

import math

import numpy as np

from fps.content.schema.acts import Act
from fps.core.geometry import GOLDEN_ANGLE, Floats, Points, Vector, heading, with_z, xy
from fps.core.units import CELL
from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.culling.occlusion import OcclusionCuller
from fps.view.render.textures.noise import tiling_noise
from fps.view.view_culler import ViewCuller

_VOLCANO_DISTANCE = 1150.0  # metres from the level's edge to the crater
_VOLCANO_HEIGHT = 400.0
_ISLANDS = (  # yaw, distance, radius, height
    (58.0, 1500.0, 800.0, 190.0),
    (-62.0, 1700.0, 900.0, 230.0),
    (128.0, 1500.0, 330.0, 95.0),
    (166.0, 620.0, 70.0, 48.0),
    (205.0, 1900.0, 520.0, 130.0),
)
_GPU_DETAIL = 0.5  # above this `detail`, a draw call costs more than many triangles
_SEA_PATCH = 2  # cells along a square of sea that is tested for occlusion
_FIRST_RING = 1e-4  # metres; not 0, so that the shader can widen it
_SHORE_MARGIN = 1.0  # metres by which drawn rock, or the eye, may be nearer to the sea
_MESA_COUNT = 17
# Radius and height of each ring, from the foot up.
_MESA_PROFILE = np.array(
    [(1, 0), (0.7, 0.3), (0.66, 0.58), (0.55, 0.64), (0.5, 0.97), (0.4, 1), (0, 1)]
)
_WALL_PROFILE = np.array([(1, 0), (1.12, 0.14), (1.2, 0.42), (1.3, 0.55), (1.36, 0.82), (1.46, 1)])
_CONE_SCALE = 0.36  # of the volcano, for the cone that stands inside the caldera


def crater_position(act: Act, map_size: complex) -> Vector:
    scale = volcano_scale(act)
    at = map_size / 2 + heading(act.volcano_yaw) * (_VOLCANO_DISTANCE * scale + abs(map_size) / 2)
    return with_z(at, _VOLCANO_HEIGHT * act.volcano_size * scale**1.2)


def volcano_scale(act: Act) -> float:
    return _CONE_SCALE if act.backdrop == "caldera" else 1.0


class Backdrop:
    """The sky, the sea and the far land, which are skipped while a room hides them."""

    def __init__(self, parent: gpu.Node, act: Act, terrain: Terrain, detail: float) -> None:
        *self._land, self._sea, self._sky = _attach_meshes(parent, act, terrain.grid.size, detail)
        self._can_be_hidden, rock = terrain.layout.is_stacked, terrain.rock
        low, high = np.array([node.get_tight_bounds() for node in self._land]).transpose(1, 2, 0)
        self._centres, self._tops = (low[0] + high[0] + 1j * (low[1] + high[1])) / 2, high[2]
        self._radii = np.hypot(*(high - low)[:2]) / 2
        rows, columns = rock.sea.nonzero()
        patches = np.unique(columns // _SEA_PATCH + rows // _SEA_PATCH * 1j) + (0.5 + 0.5j)
        self._sea_patches = rock.origin + patches * _SEA_PATCH * CELL
        self._sees_inland_sea = True
        self._map_size = terrain.grid.size
        self.sea_gap = 0.0  # metres round the eye within which no sea shows

    def cull(self, culler: OcclusionCuller) -> None:
        eye, radius = xy(culler.viewpoint.pos), _SEA_PATCH * CELL / math.sqrt(2)
        patches = self._sea_patches
        if self._can_be_hidden:
            land = culler.may_be_visible(self._centres, self._radii, self._tops, SEA_LEVEL)
            for node, is_visible in zip(self._land, land.tolist(), strict=True):
                gpu.set_visible(node, is_visible)
            patches = patches[culler.may_be_visible(patches, radius, SEA_LEVEL, SEA_LEVEL)]
            self._sees_inland_sea = len(patches) > 0
        to_corner = self._map_size - eye
        to_border = min(eye.real, eye.imag, to_corner.real, to_corner.imag)
        to_patch = np.abs(patches - eye).min(initial=math.inf) - radius
        self.sea_gap = min(float(to_patch), to_border) - _SHORE_MARGIN

    def draw(self, culler: ViewCuller) -> None:
        """The sky and the sea surround the camera, so they depend on which way it faces."""
        if self._can_be_hidden:
            sees_sea = culler.may_see_beyond(0.0) or self._sees_inland_sea
            gpu.set_visible(self._sky, culler.may_see_beyond())
            gpu.set_visible(self._sea, sees_sea)


def _attach_meshes(parent: gpu.Node, act: Act, map_size: complex, detail: float) -> list[gpu.Node]:
    """Return the mountains, then the sea, and then the sky."""
    rng = np.random.default_rng(21)
    radius = (_VOLCANO_DISTANCE - 40) * volcano_scale(act)
    volcano = _mountain(
        rng,
        crater_position(act, map_size),
        radius,
        96 if detail > _GPU_DETAIL else 56,
        is_volcano=True,
    )
    far_land = {"coast": _islands, "canyon": _mesas, "caldera": _crater_wall}[act.backdrop]
    lands = [volcano, *far_land(rng, act, map_size)]
    if detail > _GPU_DETAIL:
        lands = [gpu.join_geoms(lands)]
    rings = np.concatenate([[_FIRST_RING], np.geomspace(8, 4800, 12)])
    sea = _ring_mesh(rings, 24, np.full(len(rings), SEA_LEVEL))
    elevations = np.radians(np.concatenate([np.linspace(90, 20, 9), np.linspace(16, -4, 9)]))
    meshes = [
        *(("mountain", "PLAIN", land) for land in lands),
        ("sea", act.sea.upper(), sea),
        (
            "sky",
            "STARS" if act.stars else "PLAIN",
            _ring_mesh(np.cos(elevations), 36, np.sin(elevations)),
        ),
    ]
    nodes = []
    for sort, (name, variant, mesh) in enumerate(meshes):
        node = gpu.attach_mesh(parent, name, mesh, never_cull=name != "mountain")
        node.set_shader(gpu.load_shader(name, variant))
        node.set_two_sided(name != "mountain")
        node.set_bin("backdrop", sort)
        nodes.append(node)
    return nodes


def _islands(rng: np.random.Generator, _act: Act, map_size: complex) -> list[gpu.Geom]:
    peaks = []
    for yaw, distance, radius, height in _ISLANDS:
        at = map_size / 2 + heading(yaw) * (distance + abs(map_size) / 2)
        peaks.append(_mountain(rng, with_z(at, height), radius, 24, is_volcano=False))
    return peaks


def _mesas(rng: np.random.Generator, act: Act, map_size: complex) -> list[gpu.Geom]:
    """Stepped buttes all round, with a gap toward the volcano."""
    mesas = []
    for index in range(_MESA_COUNT):
        yaw = act.volcano_yaw + 30 + (GOLDEN_ANGLE * index) % 300
        distance, spokes = 130 + 26 * index, 22
        radius, height = distance * rng.uniform(0.3, 0.52), distance * rng.uniform(0.24, 0.46)
        centre = map_size / 2 + heading(yaw) * (distance + abs(map_size) / 2)
        turns = np.linspace(0, 1, spokes + 1)
        outline = _close_rings(
            rng.uniform(0.72, 1.2, (1, spokes)) + rng.normal(0, 0.04, (7, spokes))
        )
        points = centre + radius * _MESA_PROFILE[:, :1] * outline * np.exp(1j * math.tau * turns)
        z = height * _MESA_PROFILE[:, 1:] * _close_rings(rng.uniform(0.96, 1.04, (7, spokes))) - 3
        mesas.append(
            _slope_mesh(points, z, (turns, _MESA_PROFILE[:, :1], z / _VOLCANO_HEIGHT, 0.0))
        )
    return mesas


def _crater_wall(rng: np.random.Generator, _act: Act, map_size: complex) -> list[gpu.Geom]:
    """A jagged ring with lava running down it, in quarters so that those behind are skipped."""
    spokes, rings = 160, len(_WALL_PROFILE)
    turns = np.linspace(0, 1, spokes + 1)
    swell, jags = (
        _close_rings(tiling_noise(rng, spokes, slope)[:rings]) - 0.5 for slope in (1.9, 0.9)
    )
    radius = (430 + abs(map_size) / 2) * (_WALL_PROFILE[:, :1] + 0.3 * swell[0] + 0.05 * jags)
    points = map_size / 2 + radius * np.exp(-1j * math.tau * turns)
    z = 205 * _WALL_PROFILE[:, 1:] * (1 + 1.3 * swell[-1] + 0.42 * jags[::-1]) - 3
    params = np.broadcast_arrays(
        turns * 4, 0.3 * (1 - _WALL_PROFILE[:, 1:]), 0.15 + z / _VOLCANO_HEIGHT, 0.75
    )
    quarters = [
        np.s_[:, first : first + spokes // 4 + 1] for first in range(0, spokes, spokes // 4)
    ]
    return [
        _slope_mesh(points[quarter], z[quarter], tuple(t[quarter] for t in params))
        for quarter in quarters
    ]


def _close_rings(values: Floats) -> Floats:
    """Repeat each ring's first value at its end."""
    return np.concatenate([values, values[:, :1]], axis=1)


def _ring_mesh(radii: Floats, spokes: int, z: Floats) -> gpu.Geom:
    points = radii[:, None] * np.exp(1j * np.linspace(0, math.tau, spokes + 1))
    vertices = np.dstack([points.real, points.imag, np.broadcast_to(z[:, None], points.shape)])
    return gpu.make_geom({"vertex": vertices.reshape(-1, 3)}, gpu.grid_indices(*points.shape))


def _mountain(
    rng: np.random.Generator, peak: Vector, radius: float, spokes: int, is_volcano: bool
) -> gpu.Geom:
    """Return a gullied cone."""
    rings = spokes // 4 + 2
    radii = np.linspace(1, 0, rings)[:, None] ** 1.7 * 0.945 + (0.055 if is_volcano else 0.02)
    turns = np.linspace(0, 1, spokes + 1)

    def lumps(slope: float, stretch: float) -> Floats:
        return _close_rings(tiling_noise(rng, spokes, slope, stretch).T[:rings] - 0.5)

    cone = np.exp(-3.3 * radii) - math.exp(-3.3)
    gullies = 0.2 - np.abs(lumps(1.35, 3.0)) * 2
    relief = (0.075 if is_volcano else 0.5) * gullies + (0.1 if is_volcano else 0.7) * lumps(
        2.0, 1.0
    )
    height_fraction = cone / cone.max() + relief * np.minimum(0.35 + 3 * radii, 1) * np.sqrt(
        1.0001 - radii
    )
    points = complex(*peak[:2]) + radius * radii * np.exp(
        1j * math.tau * (turns + 0.25 + lumps(1, 1) / spokes)
    )
    z = height_fraction * peak[2] - 3
    points[-1], z[-1] = complex(*peak[:2]), z[-2].min() if is_volcano else z[-2].max()
    return _slope_mesh(
        points,
        z,
        (turns, radii, z / (peak[2] if is_volcano else _VOLCANO_HEIGHT), float(is_volcano)),
    )


def _slope_mesh(points: Points, z: Floats, params: tuple[Floats | float, ...]) -> gpu.Geom:
    """Join rings of points, from the foot up, with the `params` that mountain.vert reads."""
    indices = gpu.grid_indices(*points.shape)
    vertices = np.dstack([points.real, points.imag, z]).reshape(-1, 3)
    normals = np.zeros_like(vertices)
    normals[indices[:, 2]] = gpu.face_normals(vertices[indices])
    columns = np.dstack(np.broadcast_arrays(*params)).reshape(-1, 4)
    return gpu.make_geom({"vertex": vertices, "normal": normals, "params": columns}, indices)
