"""What lies beyond the level on every side: sky, sea, islands and the volcano."""

import math

import numpy as np

from fps.content.presentation import Act
from fps.core.geometry import Floats, Vector, heading, lifted
from fps.sim.level.rock import SEA_LEVEL
from fps.view import gpu
from fps.view.grain import noise

_DISTANCE = 1150.0  # from the level's edge to the crater
_HEIGHT = 400.0
_ISLANDS = (  # yaw, distance, radius, height
    (58.0, 1500.0, 800.0, 190.0),
    (-62.0, 1700.0, 900.0, 230.0),
    (128.0, 1500.0, 330.0, 95.0),
    (166.0, 620.0, 70.0, 48.0),
    (205.0, 1900.0, 520.0, 130.0),
)


def crater(act: Act, map_size: complex) -> Vector:
    at = map_size / 2 + heading(act.volcano_yaw) * (_DISTANCE + abs(map_size) / 2)
    return lifted(at, _HEIGHT * act.volcano_size)


def build_backdrop(parent: gpu.Node, act: Act, map_size: complex) -> None:
    rng = np.random.default_rng(21)
    peaks = [_mountain(rng, crater(act, map_size), _DISTANCE - 40, 96, hot=True)]
    for yaw, distance, radius, height in _ISLANDS:
        at = map_size / 2 + heading(yaw) * (distance + abs(map_size) / 2)
        peaks.append(_mountain(rng, lifted(at, height), radius, 32, hot=False))
    rings = np.concatenate([[0], np.geomspace(8, 4800, 16)])
    sea = _polar(rings, 32, np.full(len(rings), SEA_LEVEL))
    climb = np.radians(np.concatenate([np.linspace(90, 20, 11), np.linspace(16, -4, 11)]))
    sky = _polar(np.cos(climb), 48, np.sin(climb))
    meshes = [*(("mountain", peak) for peak in peaks), ("sea", sea), ("sky", sky)]
    for order, (name, mesh) in enumerate(meshes):
        node = gpu.attach(parent, name, mesh, everywhere=name != "mountain")
        node.set_shader(gpu.shader(name))
        node.set_two_sided(name != "mountain")
        node.set_bin("backdrop", order)


def _polar(radii: Floats, spokes: int, z: Floats) -> gpu.Geom:
    points = radii[:, None] * np.exp(1j * np.linspace(0, math.tau, spokes + 1))
    vertices = np.dstack([points.real, points.imag, np.broadcast_to(z[:, None], points.shape)])
    return gpu.geom({"vertex": vertices.reshape(-1, 3)}, gpu.lattice(*points.shape))


def _mountain(
    rng: np.random.Generator, peak: Vector, radius: float, spokes: int, hot: bool
) -> gpu.Geom:
    """Return a gullied cone, with the traits that mountain.vert reads."""
    rings = spokes // 4 + 2
    out = np.linspace(1, 0, rings)[:, None] ** 1.7 * 0.945 + (0.055 if hot else 0.02)
    turn = np.linspace(0, 1, spokes + 1)

    def lumps(slope: float, stretch: float) -> Floats:
        field = noise(rng, spokes, slope, stretch).T[:rings] - 0.5
        return np.concatenate([field, field[:, :1]], axis=1)

    cone = np.exp(-3.3 * out) - math.exp(-3.3)
    gullies = 0.2 - np.abs(lumps(1.35, 3.0)) * 2
    relief = (0.075 if hot else 0.5) * gullies + (0.1 if hot else 0.7) * lumps(2.0, 1.0)
    share = cone / cone.max() + relief * np.minimum(0.35 + 3 * out, 1) * np.sqrt(1.0001 - out)
    points = complex(*peak[:2]) + radius * out * np.exp(
        1j * math.tau * (turn + 0.25 + lumps(1, 1) / spokes)
    )
    z = share * peak[2] - 3
    points[-1], z[-1] = complex(*peak[:2]), z[-2].min() if hot else z[-2].max()
    order = gpu.lattice(rings, spokes + 1)
    vertices = np.dstack([points.real, points.imag, z]).reshape(-1, 3)
    traits = np.dstack(np.broadcast_arrays(turn, out, z / max(peak[2], _HEIGHT), float(hot)))
    normals = np.zeros_like(vertices)
    normals[order[:, 2]] = gpu.face_normals(vertices[order])
    return gpu.geom({"vertex": vertices, "normal": normals, "traits": traits.reshape(-1, 4)}, order)
