"""Any number of one model in a single draw."""

import numpy as np
from panda3d.core import BoundingSphere, Point3

from fps.core.geometry import Vector
from fps.view import gpu
from fps.view.assets import Model

# The columns of an instance, as model.vert reads them. Angles are radians.
PLACE = slice(0, 3)
X, Y, Z, YAW, FRAME, NEXT_FRAME, BLEND, GLOW, SCALE, TILT, HIT, RIM = range(12)
USUAL_GLOW = 2.4


def blank(count: int) -> gpu.Array:
    rows = np.zeros((count, 12), np.float32)
    rows[:, GLOW], rows[:, SCALE] = USUAL_GLOW, 1.0
    return rows


class Instances:
    def __init__(self, parent: gpu.Node, model: Model, variant: str = "PLAIN") -> None:
        self.model = model
        self.poses = gpu.Table()
        self.poses.write(model.poses)
        self._rows = gpu.Table()
        self._count = -1
        self.node = gpu.attach(parent, "instances", model.mesh, everywhere=True)
        self.node.set_shader(gpu.shader("model", variant))
        self.node.set_shader_inputs(
            poses=self.poses.texture, instances=self._rows.texture, joints=model.poses.shape[1]
        )
        self.show(blank(0))

    def show(self, rows: gpu.Array) -> None:
        if len(rows):
            self._rows.write(rows)
        if len(rows) == self._count:
            return
        self._count = len(rows)
        if len(rows):
            self.node.set_instance_count(len(rows))
            self.node.show()
        else:
            self.node.hide()

    def stay_at(self, pos: Vector) -> None:
        """Promise that the only instance stays here, so that it is skipped when out of view."""
        self.node.node().set_bounds(BoundingSphere(Point3(*pos), self.model.radius))
