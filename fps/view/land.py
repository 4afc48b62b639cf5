"""Draws a level's rock as the simulation built it, and adds grass, which stops nothing."""

import numpy as np

from fps.core.geometry import Floats
from fps.sim.level.rock import scatter
from fps.sim.physics.terrain import Terrain
from fps.view import gpu
from fps.view.lightmap import MOSS, LightMap

_CHUNK = 20.0  # metres; each is culled on its own
_TUFTS_TRIED = 5.0  # for each square metre, at full detail
_MOST_TUFTS = 60_000
_BLADES = 5


def build_land(parent: gpu.Node, terrain: Terrain, light: LightMap, detail: float) -> None:
    rock = terrain.rock
    traits = np.broadcast_to([1.0, 0.0, 0.0, 0.0], (len(rock.ground), 3, 4))
    _chunks(parent, "GROUND", rock.ground, gpu.face_normals(rock.ground), traits)
    _columns(parent, terrain)
    _grass(parent, terrain, light, detail)


def _columns(parent: gpu.Node, terrain: Terrain) -> None:
    rock, owners = terrain.rock, terrain.rock.owners
    centres = rock.columns.centres
    normals = gpu.face_normals(rock.faces)
    traits = np.empty((len(rock.faces), 3, 4))
    shade = np.where(rock.columns.wall, 0.62, 0.85) + 0.45 * scatter(centres, 5)
    traits[..., 0] = shade[owners, None]
    traits[..., 1] = rock.faces[..., 2] - rock.columns.base[owners, None]
    traits[..., 2] = rock.columns.molten[owners, None]
    traits[..., 3] = ((normals[:, 2] > 0.1) & (normals[:, 2] < 0.9))[:, None]
    _chunks(parent, "ROCK", rock.faces, normals, traits)


def _grass(parent: gpu.Node, terrain: Terrain, light: LightMap, detail: float) -> None:
    rng, size, routes = np.random.default_rng(3), terrain.grid.size, terrain.pursuit
    count = int(min(size.real * size.imag * _TUFTS_TRIED, _MOST_TUFTS) * detail)
    spots = rng.uniform(0.4, size.real - 0.4, count) + 1j * rng.uniform(0.4, size.imag - 0.4, count)
    floors = routes.floors[routes.cells(spots)]
    rooted = routes.open[routes.cells(spots)] & (
        light.at(spots)[:, MOSS] > rng.uniform(0.45, 0.6, count)
    )
    for side in (1, 1j, -1, -1j):  # not on a brink, where the rock may have drawn back
        rooted &= routes.floors[routes.cells(spots + 0.35 * side)] >= floors
    spots, floors = spots[rooted].repeat(_BLADES), floors[rooted].repeat(_BLADES)
    out = np.exp(2j * np.pi * rng.random(len(spots)))
    tall = rng.uniform(0.12, 0.36, len(spots))
    root = spots + out * 0.05
    corners = np.column_stack([root - out * 0.028j, root + out * 0.028j, root + out * tall * 0.55])
    tip = np.array([0.0, 0.0, 1.0])
    blades = np.dstack([corners.real, corners.imag, floors[:, None] + tall[:, None] * tip])
    traits = np.zeros((len(blades), 3, 4))
    traits[..., 0], traits[..., 3] = rng.uniform(0.3, 1.0, (len(blades), 1)), tip
    _chunks(parent, "GRASS", blades, np.broadcast_to(tip, (len(blades), 3)), traits)


def _chunks(
    parent: gpu.Node, variant: str, triangles: Floats, normals: Floats, traits: Floats
) -> None:
    group = parent.attach_new_node(variant.lower())
    group.set_shader(gpu.shader("land", variant))
    group.set_two_sided(variant == "GRASS")
    group.set_bin("ground" if variant == "GROUND" else "solid", 0)
    tiles = np.floor(triangles[:, 0, :2] / _CHUNK).astype(int) @ [1, 1000]
    order = tiles.argsort(kind="stable")
    for mine in np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1):
        if len(mine):
            columns = {
                "vertex": triangles[mine].reshape(-1, 3),
                "normal": normals[mine].repeat(3, axis=0),
                "traits": traits[mine].reshape(-1, 4),
            }
            gpu.attach(group, "chunk", gpu.geom(columns))
