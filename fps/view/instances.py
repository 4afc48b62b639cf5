"""Any number of one model in a single draw."""

import numpy as np
from numpy.typing import ArrayLike

from fps.view import gpu
from fps.view.assets import Clip, Model

# The columns of an instance, as model.vert reads them. Angles are radians.
PLACE = slice(0, 3)
X, Y, Z, YAW, FRAME, NEXT_FRAME, BLEND, GLOW, SCALE, TILT, HIT, RIM = range(12)
USUAL_GLOW = 2.4


def blank(count: int) -> gpu.Array:
    rows = np.zeros((count, 12), np.float32)
    rows[:, GLOW], rows[:, SCALE] = USUAL_GLOW, 1.0
    return rows


def play(rows: gpu.Array, clip: Clip, done: ArrayLike, loops: bool = False) -> None:
    """Pose instances a share of the way through a clip."""
    last = clip.frames - 1
    frame = np.mod(done, 1) * clip.frames if loops else np.clip(done, 0, 1) * last
    whole = np.floor(frame)
    rows[:, FRAME] = clip.first + whole % clip.frames
    rows[:, NEXT_FRAME] = clip.first + (whole + 1) % clip.frames
    rows[:, BLEND] = frame - whole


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
