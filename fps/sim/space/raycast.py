"""Rays against the level as it is drawn. Bullet answers them, and simulates nothing."""

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, NodePath, PTA_int, PTA_LVecBase3f, load_prc_file_data

from fps.core.geometry import Floats, Vector
from fps.core.layers import Contact, Layer, mask

# Without a ShowBase nothing would free cached transforms.
load_prc_file_data("fps.sim", "transform-cache false")
_SHOT = BitMask32(mask(Layer.SHOT, Contact.BLOCK))


class Surfaces:
    def __init__(self, triangles: Floats) -> None:
        """`triangles` is (triangle, corner, xyz)."""
        corners = triangles.reshape(-1, 3).astype(np.float32)
        points, order = PTA_LVecBase3f(), PTA_int()
        points.set_data(corners.tobytes())
        order.set_data(np.arange(len(corners), dtype=np.int32).tobytes())
        mesh = bullet.BulletTriangleMesh()
        mesh.add_array(points, order)
        body = bullet.BulletRigidBodyNode("surfaces")
        # A compressed tree is coarse on a large map, and holds at most two million triangles.
        body.add_shape(bullet.BulletTriangleMeshShape(mesh, dynamic=False, compress=False))
        NodePath(body).set_collide_mask(BitMask32(Layer.SURFACE))
        self._world = bullet.BulletWorld()
        self._world.attach(body)

    def trace(self, start: Vector, end: Vector) -> tuple[float, Vector] | None:
        """Return how much of the way a shot gets, and the normal of what stops it."""
        hit = self._world.ray_test_closest(start, end, _SHOT)
        if not hit.has_hit():
            return None
        normal = hit.get_hit_normal()
        return hit.get_hit_fraction(), (normal.x, normal.y, normal.z)

    def clear(self, start: Vector, end: Vector) -> bool:
        return not self._world.ray_test_closest(start, end, _SHOT).has_hit()
