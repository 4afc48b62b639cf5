"""Gives Bullet a level's triangles in chunks, and keeps the chunks that an edit leaves alone."""

import numpy as np

from fps.content.assets.catalogue import model_checksum
from fps.core.geometry import Floats, Ints, xy
from fps.core.units import CELL
from fps.sim.space.collision.raycast import Raycaster, RayShape, ray_shape
from fps.sim.space.meshes.chunks import ChunkCache
from fps.sim.space.meshes.rock_columns import column_mesh
from fps.sim.space.meshes.rock_mesh import Rock
from fps.sim.space.terrain import Fixture, fixture_triangles

_CHUNK_SIZE = 12 * CELL


class RayShapes:
    def __init__(self) -> None:
        self._columns: ChunkCache[RayShape] = ChunkCache(_CHUNK_SIZE)
        self._flat_faces: ChunkCache[RayShape] = ChunkCache(_CHUNK_SIZE)
        self._fixtures: ChunkCache[RayShape] = ChunkCache(_CHUNK_SIZE)

    def raycaster(self, rock: Rock, masonry: Floats, fixtures: list[Fixture]) -> Raycaster:
        """Its answers depend on the level alone, and not on which chunks were kept."""
        flat = np.concatenate([rock.ground, masonry])
        places = np.array([xy(fixture.pos) for fixture in fixtures], complex)
        poses = np.array([(model_checksum(one.model), *one.pos, one.yaw) for one in fixtures])

        def columns_shape(_key: int, items: Ints) -> RayShape:
            columns = rock.columns.take(items)
            mesh = column_mesh(columns, columns.near)
            return ray_shape(mesh.vertices, mesh.faces)

        def fixtures_shape(_key: int, items: Ints) -> RayShape:
            return ray_shape(np.concatenate([fixture_triangles(fixtures[at]) for at in items]))

        chunks = (
            self._columns.update(rock.columns.centres, rock.columns.arrays, columns_shape),
            self._flat_faces.update(
                flat[:, 0, 0] + 1j * flat[:, 0, 1], [flat], lambda _, items: ray_shape(flat[items])
            ),
            self._fixtures.update(places, [poses], fixtures_shape),
        )
        return Raycaster(shape for shapes in chunks for shape in shapes.values())
