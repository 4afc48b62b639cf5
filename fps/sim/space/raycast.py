"""Casts rays against the level as it is drawn. Bullet answers them, and simulates nothing."""

from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, NodePath, PTA_int, PTA_LVecBase3f, load_prc_file_data

from fps.core.collision_layers import SHOT_SOLID, Layer
from fps.core.geometry import Floats, Vector

# Without a ShowBase nothing would free cached transforms.
load_prc_file_data("fps.sim", "transform-cache false")
_bit_mask = cache(BitMask32)


class TraceHit(NamedTuple):
    fraction: float  # of the way from the ray's start to its end
    normal: Vector
    mover: int | None = None  # its index, if the surface is a mover's


class Raycaster:
    def __init__(self, triangles: Floats) -> None:
        """`triangles` is indexed [triangle, corner, xyz]."""
        corners = triangles.reshape(-1, 3).astype(np.float32)
        points, indices = PTA_LVecBase3f(), PTA_int()
        points.set_data(corners.tobytes())
        indices.set_data(np.arange(len(corners), dtype=np.int32).tobytes())
        mesh = bullet.BulletTriangleMesh()
        mesh.add_array(points, indices)
        body = bullet.BulletRigidBodyNode("surfaces")
        # A compressed tree is coarse on a large map, and holds at most two million triangles.
        body.add_shape(bullet.BulletTriangleMeshShape(mesh, dynamic=False, compress=False))
        NodePath(body).set_collide_mask(BitMask32(Layer.SURFACE))
        self._world = bullet.BulletWorld()
        self._world.attach(body)

    def trace(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> TraceHit | None:
        result = self._world.ray_test_closest(start, end, _bit_mask(mask))
        if not result.has_hit():
            return None
        normal = result.get_hit_normal()
        return TraceHit(result.get_hit_fraction(), (normal.x, normal.y, normal.z))

    def is_clear(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> bool:
        return not self._world.ray_test_closest(start, end, _bit_mask(mask)).has_hit()
