"""Casts rays against the level as it is drawn. Bullet answers them, and simulates nothing."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, NodePath, PTA_int, PTA_LVecBase3f, load_prc_file_data

from fps.core.collision_layers import SHOT_SOLID, Layer
from fps.core.geometry import Floats, Ints, Vector

# Without a ShowBase nothing would free cached transforms.
load_prc_file_data("fps.sim", "transform-cache false")
_bit_mask = cache(BitMask32)
RayShape = bullet.BulletTriangleMeshShape


class TraceHit(NamedTuple):
    fraction: float  # of the way from the ray's start to its end
    normal: Vector
    mover: int | None = None  # its index, if the surface is a mover's


def ray_shape(vertices: Floats, faces: Ints | None = None) -> RayShape:
    """Return a mesh for rays to hit. Without `faces`, every three vertices make a triangle."""
    corners = vertices.reshape(-1, 3).astype(np.float32)
    points, indices = PTA_LVecBase3f(), PTA_int()
    points.set_data(corners.tobytes())
    order = np.arange(len(corners)) if faces is None else faces
    indices.set_data(order.astype(np.int32).tobytes())
    mesh = bullet.BulletTriangleMesh()
    mesh.add_array(points, indices)
    # A compressed tree takes a quarter of the memory, and is fine enough for one chunk.
    return RayShape(mesh, dynamic=False, compress=True)


class Raycaster:
    def __init__(self, shapes: Iterable[RayShape]) -> None:
        """The order of the shapes decides which is hit in a tie."""
        self._world = bullet.BulletWorld()
        for shape in shapes:
            body = bullet.BulletRigidBodyNode("surfaces")
            body.add_shape(shape)
            NodePath(body).set_collide_mask(BitMask32(Layer.SURFACE))
            self._world.attach(body)

    def trace(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> TraceHit | None:
        result = self._world.ray_test_closest(start, end, _bit_mask(mask))
        if not result.has_hit():
            return None
        normal = result.get_hit_normal()
        return TraceHit(result.get_hit_fraction(), (normal.x, normal.y, normal.z))

    def is_clear(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> bool:
        return not self._world.ray_test_closest(start, end, _bit_mask(mask)).has_hit()
