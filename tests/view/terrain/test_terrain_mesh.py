import math

import numpy as np
import pytest
from panda3d.core import NodePath

from fps.sim.space.meshes.rock_columns import KERB, column_mesh
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.culling.occlusion import make_culler
from fps.view.render.culling.viewpoint import VERTICAL_SLACK
from fps.view.terrain import lightmap
from fps.view.terrain.chunk_parts import CHUNK_SIZE, join_parts
from fps.view.terrain.ground_chunks import GroundChunks
from fps.view.terrain.masonry_chunks import MasonryChunks, merge_faces
from fps.view.terrain.rock_chunks import RockChunks, _quads
from fps.view.terrain.terrain_mesh import TerrainRenderer
from fps.view.trim.trim_rays import TrimRays
from tests.arena import shipped
from tests.mixed_levels import level_terrain, mixed_table


class Stage:
    def __init__(self, name="low"):
        self.root = root = NodePath("root")
        quality = getattr(shipped().quality, name)
        self.surfaces = Surfaces(root, quality)
        self.renderer = TerrainRenderer(root, self.surfaces, quality, TrimRays())

    def show(self, table):
        terrain, act = level_terrain(**table), shipped().acts["1"]
        self.surfaces.set_level(terrain.layout.palette)
        self.renderer.set_level(terrain, lightmap.bake(terrain, act), act)
        return [part for part in self.renderer.parts if part.meshes]


def vertices(part):
    arrays = [mesh.geom.get_vertex_data().get_array(0) for mesh in part.meshes]
    data = b"".join(array.get_handle().get_data() for array in arrays)
    return np.frombuffer(data, np.float32).reshape(-1, 10)


def test_an_edit_rebuilds_only_the_chunks_round_it_and_draws_what_a_fresh_start_would():
    stage, table = Stage(), mixed_table(1)
    before = stage.show(table)
    assert stage.show(table | {"place": [{"kind": "basic", "at": [1, 1]}]}) == before
    edited = table | {"floor": ("." if table["floor"][0] == "#" else "#") + table["floor"][1:]}
    after = stage.show(edited)
    rebuilt = [part for part in after if part not in before]
    assert 0 < len(rebuilt) < len(after) / 3
    assert all(math.dist(part.blocks[:, :2].mean(axis=0), (1, 27)) < 24 for part in rebuilt)
    for kept, fresh in zip(after, Stage().show(edited), strict=True):
        assert np.array_equal(vertices(kept), vertices(fresh))


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_part_is_inside_the_cylinders_by_which_it_is_culled(quality):
    for part in Stage(quality).show(mixed_table(2)):
        x, y, z = vertices(part)[:, :3, None].transpose(1, 0, 2)
        east, north, radius, bottom, top = part.blocks.T
        is_inside = (np.hypot(x - east, y - north) <= radius + 0.01) & (z <= top + 0.01)
        # The foot of a rock column is buried, and may be lower than its cylinder.
        assert (is_inside & (z >= bottom - 0.1)).any(axis=1).all()


def test_the_scene_holds_just_the_meshes_that_are_in_range_and_may_be_visible():
    stage, table = Stage(), mixed_table(2)
    parts, culler = stage.show(table), make_culler(level_terrain(**table))
    counts = set()
    for eye in [(3, 3, 2), (25, 9, 2), (15, 15, 30), (300, 0, 2), (3, 3, 2)]:
        culler.update(eye)
        stage.renderer.cull(culler)
        wanted = []
        for part in parts:
            x, y, radius, bottom, top = part.blocks.T
            if culler.may_be_visible(x + 1j * y, radius, top, bottom).any():
                wanted += [mesh.geom.this for mesh in part.meshes if is_in_range(mesh, eye)]
        nodes = [
            node for node in stage.root.find_all_matches("**/+GeomNode") if not node.is_hidden()
        ]
        drawn = [geom.this for node in nodes for geom in node.node().get_geoms()]
        assert sorted(drawn) == sorted(wanted)
        counts.add(len(drawn))
    assert len(counts) == 4


def is_in_range(mesh, eye):
    is_inside = [
        math.dist(eye, sphere[:3]) < sphere.radius for sphere in (mesh.inside, mesh.outside)
    ]
    return is_inside == [True, False] and eye[2] + VERTICAL_SLACK > mesh.above


def test_far_off_the_ground_has_fewer_triangles_over_the_same_area():
    stage, terrain = Stage(), level_terrain(**mixed_table(1))
    stage.surfaces.set_level(terrain.layout.palette)
    light_map = lightmap.bake(terrain, shipped().acts["1"])
    parts = GroundChunks(stage.surfaces, shipped().quality.low).parts(terrain.rock, light_map)

    def areas(is_far):
        meshes = [m for part in parts for m in part.meshes if bool(m.outside.radius) == is_far]
        unpacked = [gpu.unpack_geom(mesh.geom) for mesh in meshes]
        a, b, c = np.concatenate([rows["vertex"][faces] for rows, faces in unpacked]).swapaxes(0, 1)
        return np.cross(b - a, c - a)[:, 2] / 2

    near, far = areas(is_far=False), areas(is_far=True)
    assert near.tolist() == [2] * len(terrain.rock.ground)
    assert len(far) < 0.8 * len(near)
    assert near.sum() < far.sum() < 1.03 * near.sum()


def test_the_quads_of_natural_rock_are_the_triangles_that_shots_hit():
    columns = level_terrain(**mixed_table(1)).rock.columns
    mesh = column_mesh(columns, columns.near & columns.wall)
    quads = _quads(mesh)
    halves = np.concatenate([quads[:, :3], quads[quads[:, 2] != quads[:, 3]][:, [0, 2, 3]]])

    def wound(faces):
        return sorted(min(face[i:] + face[:i] for i in range(3)) for face in faces.tolist())

    assert wound(halves) == wound(mesh.faces)
    assert len(quads) < 0.7 * len(mesh.faces)


def test_merged_faces_cover_the_same_area_of_each_material():
    faces = level_terrain(**mixed_table(3)).masonry_faces
    merged = merge_faces(faces)

    def areas(faces):
        quads = faces.quads
        area = np.linalg.norm(
            np.cross(quads[:, 1] - quads[:, 0], quads[:, 3] - quads[:, 0]), axis=1
        )
        return np.bincount(6 * faces.material + faces.facing, area)

    assert len(merged.facing) < 0.7 * len(faces.facing)
    assert np.ptp(merged.quads[..., :2], axis=1).max() <= CHUNK_SIZE + 0.5
    assert areas(merged) == pytest.approx(areas(faces))


def test_joined_parts_have_every_triangle_in_fewer_meshes_and_inside_their_cylinder():
    surfaces, terrain = Stage("high").surfaces, level_terrain(**mixed_table(2))
    surfaces.set_level(terrain.layout.palette)
    parts = MasonryChunks(surfaces, shipped().quality.high).parts(terrain)
    (joined,) = join_parts(parts)

    def triangles(parts):
        unpacked = [gpu.unpack_geom(mesh.geom) for part in parts for mesh in part.meshes]
        return np.concatenate([columns["vertex"][faces] for columns, faces in unpacked])

    assert len(joined.meshes) < sum(len(part.meshes) for part in parts)
    assert sorted(triangles([joined]).tolist()) == sorted(triangles(parts).tolist())
    ((east, north, radius, _, top),), (x, y, z) = joined.blocks, triangles(parts).T
    assert ((np.hypot(x - east, y - north) <= radius) & (z <= top + 0.01)).all()


@pytest.mark.parametrize(("top", "has_sides"), [(KERB, False), (0.3, True)])
def test_the_lip_of_a_walkable_column_is_drawn_as_its_floor_and_a_step_is_not(top, has_sides):
    surfaces, terrain = Stage().surfaces, level_terrain(**mixed_table(2))
    surfaces.set_level(terrain.layout.palette)
    columns = terrain.rock.columns.take(np.flatnonzero(~terrain.rock.columns.hangs)[:1])
    columns.top[:], columns.feet[:], columns.is_side_open[:] = top, 0, True
    mesh = RockChunks(surfaces, shipped().quality.low)._natural_geom(columns, np.array([False]))
    assert (gpu.unpack_geom(mesh)[0]["normal"][:, 2] < 0.9).any() == has_sides
