"""Draws the simulation's columns of rock: basalt in its own shader, the rest in materials."""

import math
from collections.abc import Callable, Iterable

import numpy as np
from scipy import ndimage

from fps.content.levels.materials import BASALT, SIDES, TOP, UNDERSIDE
from fps.content.schema.quality import Quality
from fps.core.geometry import UP, Bools, Floats, Ints
from fps.core.units import CELL
from fps.sim.space.meshes.chunks import MARGIN, ChunkCache
from fps.sim.space.meshes.masonry import EAST, NORTH, BoxFaces, quad_triangles
from fps.sim.space.meshes.rock_columns import (
    COLUMN_VERTICES,
    INSET,
    KERB,
    NEIGHBOURS,
    ColumnMesh,
    Columns,
    column_mesh,
    hash_noise,
)
from fps.sim.space.meshes.rock_mesh import Rock
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.lod import cluster_points, is_nondegenerate
from fps.view.terrain.chunk_parts import (
    ChunkMesh,
    ChunkPart,
    MeshStyle,
    blocks_round,
    chunk_size,
    chunk_sphere,
    large_chunk_size,
)

Vertices = dict[str, gpu.Array]  # attributes by name
_FARTHEST = 2.6  # where the simplest rock starts, in multiples of `fine_range`
_FARTHEST_CELL = 1.5  # metres within which its columns are merged
_BEVEL_RANGE = 2.0  # of rock in a material, with no relief, in multiples of `fine_range`
_FLAT = 0.99999  # the cosine of the largest angle between two triangles of one quad
_HIGH_WALL = 3.0  # metres
_BINS = {"GROUND": "ground", "ROCK": "rock", "GRASS": "solid"}


def basalt_style(variant: str, quality: Quality) -> MeshStyle:
    """Return the style for a variant of the terrain shader."""
    kind = variant.split()[0]
    shader = "far_rock" if "FAR" in variant and "MOLTEN" not in variant else "terrain"
    return MeshStyle(shader, variant + " RELIEF" * quality.relief, _BINS[kind], kind == "GRASS")


class RockChunks:
    def __init__(self, surfaces: Surfaces, quality: Quality) -> None:
        self._surfaces, self._quality = surfaces, quality
        self._size = chunk_size(quality)
        self._border: ChunkCache[ChunkPart] = ChunkCache(self._size)
        self._basalt: ChunkCache[ChunkPart] = ChunkCache(self._size)
        self._natural: ChunkCache[ChunkPart] = ChunkCache(large_chunk_size(quality))

    def parts(self, rock: Rock) -> list[ChunkPart]:
        columns, cores = rock.columns, _border_cores(rock)
        is_basalt = (columns.faces[:, SIDES] == BASALT) & ~columns.hangs | columns.molten
        shades = self._border.update(
            cores.centres, cores.arrays, lambda _key, at: _caster_part(cores.take(at))
        )
        return [
            *self._update(self._basalt, columns.take(is_basalt), self._add_basalt),
            *self._update(self._natural, columns.take(~is_basalt), self._add_natural),
            *shades.values(),
        ]

    def _update(
        self,
        cache: ChunkCache[ChunkPart],
        columns: Columns,
        add_meshes: Callable[[int, ChunkPart, Columns], None],
    ) -> Iterable[ChunkPart]:
        def build(key: int, at: Ints) -> ChunkPart:
            own = columns.take(at)
            ends = [
                (own.centres.real, own.centres.imag, z) for z in (own.feet.min(axis=1), own.top)
            ]
            part = ChunkPart(blocks_round(np.array(ends).transpose(2, 0, 1)))
            add_meshes(key, part, own)
            return part

        shapes = [values for values in columns.arrays if values is not columns.faces]
        looks = self._surfaces.looks(columns.faces)
        return cache.update(columns.centres, [*shapes, looks], build).values()

    def _add_basalt(self, key: int, part: ChunkPart, columns: Columns) -> None:
        """The tops of high walls are meshes of their own, which a lower eye does not draw."""
        quality = self._quality
        fine, plain = (column_mesh(columns, columns.near & is_fine) for is_fine in (True, False))
        farthest, plain_vertices = _FARTHEST * quality.fine_range, _column_vertices(columns, plain)
        merged = _merge_columns(plain, _FARTHEST_CELL)
        middle, distant = ("ROCK", "ROCK") if quality.relief else ("ROCK FAR TEXTURED", "ROCK FAR")
        levels = [
            ("ROCK", _column_vertices(columns, fine), fine.faces, 0.0, quality.fine_range),
            (middle, plain_vertices, plain.faces, quality.fine_range, farthest),
            (
                distant,
                plain_vertices | {"vertex": merged.vertices},
                merged.faces,
                farthest,
                math.inf,
            ),
        ]
        is_high_wall = columns.wall & (columns.top - columns.base > _HIGH_WALL)
        for variant, vertices, faces, near, far in levels:
            inside, outside = (chunk_sphere(key, self._size, radius) for radius in (far, near))
            column_of = faces[:, 0] // COLUMN_VERTICES
            faces_up = vertices["normal"][faces[:, 2], 2] > (0.99 if quality.relief else 0.1)
            high_top, molten = faces_up & is_high_wall[column_of], columns.molten[column_of]
            for suffix, chosen in (("", ~high_top & ~molten), (" MOLTEN", molten), ("", high_top)):
                if not chosen.any():
                    continue
                used, local = np.unique(faces[chosen], return_inverse=True)
                mesh = gpu.make_geom({name: rows[used] for name, rows in vertices.items()}, local)
                above = (
                    float(vertices["vertex"][used, 2].min()) if chosen is high_top else -math.inf
                )
                style = basalt_style(variant + suffix, quality)
                part.meshes.append(ChunkMesh(mesh, style, inside, outside, above))
                if not near:
                    part.casters.append(mesh)

    def _add_natural(self, key: int, part: ChunkPart, columns: Columns) -> None:
        style = MeshStyle(self._surfaces.shader, "PLAIN", "rock")
        is_bevelled = columns.near & columns.wall
        mesh = ChunkMesh(self._natural_geom(columns, is_bevelled), style)
        part.casters.append(mesh.geom)
        if is_bevelled.any() and not self._quality.relief:
            height = float(columns.top[is_bevelled].mean())
            size, reach = large_chunk_size(self._quality), _BEVEL_RANGE * self._quality.fine_range
            near = chunk_sphere(key, size, reach, height)
            plain = self._natural_geom(columns, np.zeros_like(is_bevelled))
            part.meshes.append(ChunkMesh(plain, style, outside=near))
            mesh = mesh._replace(inside=near)
        part.meshes.append(mesh)

    def _natural_geom(self, columns: Columns, is_bevelled: Bools) -> gpu.Geom:
        mesh = column_mesh(columns, is_bevelled)
        corners = _quads(mesh)
        quads, column_of = mesh.vertices[corners], corners[:, 0] // COLUMN_VERTICES
        normals = gpu.face_normals(quads)
        # The lip of a walkable column is drawn as its floor, or it would look like a crack.
        normals[_are_lips(columns, column_of, normals)] = UP
        upward = normals[:, 2]
        face = np.where(upward > 0.1, TOP, np.where(upward < -0.1, UNDERSIDE, SIDES))
        # A floor is even, so that it does not look like paving.
        shade = np.where(face == TOP, 1, 0.72 + 0.36 * hash_noise(columns.centres, 5)[column_of])
        materials = columns.faces[column_of, face]
        return self._surfaces.geom(quads, materials, shade, normals.repeat(quads.shape[1], axis=0))


def _are_lips(columns: Columns, column_of: Ints, normals: Floats) -> Bools:
    """Say which faces are sides that stand no higher than a kerb over what is beside them."""
    side = (normals[:, :2] @ [NEIGHBOURS.real, NEIGHBOURS.imag]).argmax(axis=1)
    is_low = columns.top[column_of] - columns.feet[column_of, side] <= KERB + INSET
    return np.asarray(is_low & (np.abs(normals[:, 2]) < 0.1) & ~columns.hangs[column_of])


def _quads(mesh: ColumnMesh) -> Ints:
    """Join each triangle with the next, which shares an edge with it, if the two are flat.

    One that stays alone is a quad that ends on one corner.
    """
    normals = gpu.face_normals(mesh.triangles)
    is_flat = (normals[::2] * normals[1::2]).sum(axis=1) > _FLAT
    first, second = mesh.faces[::2][is_flat], mesh.faces[1::2][is_flat]
    is_same = first[:, :, None] == second[:, None]
    apex, other = is_same.any(axis=2).argmin(axis=1), ~is_same.any(axis=1)
    turned = np.take_along_axis(first, (apex[:, None] + [-1, 0, 1]) % 3, axis=1)
    alone = mesh.faces[~is_flat.repeat(2)][:, [0, 1, 2, 2]]
    return np.concatenate([np.column_stack([turned, second[other]]), alone])


def _border_cores(rock: Rock) -> BoxFaces:
    """The border cliff is hollow and has no back, so a low sun needs these to shade its foot."""
    is_border = np.ones(rock.wall.shape, np.bool_)
    is_border[MARGIN:-MARGIN, MARGIN:-MARGIN] = False
    beside_map = ndimage.binary_dilation(~is_border) & is_border & rock.wall
    rows, columns = beside_map.nonzero()
    west, south = rock.origin.real + columns * CELL, rock.origin.imag + rows * CELL
    across_x = np.isin(columns, [MARGIN - 1, rock.wall.shape[1] - MARGIN]) * CELL / 2
    across_y = CELL / 2 - across_x  # each is a sheet along the middle of its cell
    low = np.column_stack([west + across_x, south + across_y, np.zeros(len(rows))])
    high = np.column_stack([west + CELL - across_x, south + CELL - across_y, rock.tops[beside_map]])
    unused = np.zeros(len(rows), np.int64)
    return BoxFaces(low, high, np.where(across_x, EAST, NORTH), unused, unused > 0)


def _caster_part(faces: BoxFaces) -> ChunkPart:
    mesh = gpu.make_geom({"vertex": quad_triangles(faces.quads).reshape(-1, 3)})
    return ChunkPart(blocks_round(faces.quads), casters=[mesh])


def _merge_columns(mesh: ColumnMesh, cell: float) -> ColumnMesh:
    """Merge vertices horizontally only, which keeps the skyline, and drop the collapsed faces."""
    cluster, centres = cluster_points(mesh.vertices[:, :2], cell)
    vertices = np.column_stack([centres[cluster], mesh.vertices[:, 2]])
    corner, _ = cluster_points(vertices[:, 2:], 0.01, cluster)
    collapsed = (cluster[mesh.faces] == cluster[mesh.faces[:, :1]]).all(axis=1)
    return ColumnMesh(vertices, mesh.faces[is_nondegenerate(corner[mesh.faces]) & ~collapsed])


def _column_vertices(columns: Columns, mesh: ColumnMesh) -> Vertices:
    """A face takes its normal from its last vertex, so that faces can share their vertices."""
    normals = np.tile(UP, (len(mesh.vertices), 1))
    normals[mesh.faces[:, 2]] = gpu.face_normals(mesh.triangles)
    random_value = hash_noise(columns.centres, 5)
    shade = np.where(columns.wall, 0.6 + 0.5 * random_value, 0.9 + 0.25 * random_value)
    params = np.column_stack([shade, -columns.base, columns.molten, columns.wall])
    params = params.repeat(COLUMN_VERTICES, axis=0)
    params[:, 1] += mesh.vertices[:, 2]
    return {"vertex": mesh.vertices, "normal": normals, "params": params}
