"""Any number of one model in a single draw."""

import numpy as np
from panda3d.core import PTA_int

from fps.view.render import gpu
from fps.view.render.models import AnimationClip, Model

# The columns of an instance, as model.vert reads them. Angles are radians.
POSITION, POSE = slice(0, 3), slice(4, 7)
X, Y, Z, YAW, FRAME, NEXT_FRAME, BLEND, GLOW, SCALE, TILT, HIT_FLASH, RIM = range(12)
DEFAULT_GLOW = 2.4
_DEFAULT_ROW = np.zeros((1, 12), np.float32)
_DEFAULT_ROW[:, GLOW], _DEFAULT_ROW[:, SCALE] = DEFAULT_GLOW, 1.0


def default_rows(count: int) -> gpu.Array:
    return _DEFAULT_ROW.repeat(count, axis=0)


def clip_pose(clip: AnimationClip, done: float, loops: bool = False) -> tuple[int, int, float]:
    """Return the POSE of one instance a share of the way through a clip."""
    whole, blend = divmod(
        done % 1 * clip.frames if loops else min(max(done, 0), 1) * (clip.frames - 1), 1
    )
    return clip.first + int(whole) % clip.frames, clip.first + int(whole + 1) % clip.frames, blend


def set_looping_poses(rows: gpu.Array, first: gpu.Array, count: gpu.Array, done: gpu.Array) -> None:
    """Pose instances in looping clips, each given by its first frame and its count of them."""
    rows[:, BLEND], whole = np.modf(done % 1 * count)
    rows[:, FRAME] = first + whole % count
    rows[:, NEXT_FRAME] = first + (whole + 1) % count


def _make_row_buffer() -> gpu.BufferTexture:
    table = gpu.BufferTexture()
    table.write(_DEFAULT_ROW)
    return table


class InstancedModel:
    def __init__(
        self,
        parent: gpu.Node,
        model: Model,
        variant: str = "PLAIN",
        shared_buffer: gpu.BufferTexture | None = None,
    ) -> None:
        """With a `shared` table of rows, its owner writes that and calls `draw`."""
        self.model = model
        self.poses = gpu.BufferTexture()
        self.poses.write(model.poses)
        self._row_buffer, self._first_row = (
            shared_buffer or _make_row_buffer(),
            PTA_int.empty_array(1),
        )
        self._count = -1
        self.node = gpu.attach(parent, "instances", model.mesh, never_cull=True)
        self.node.set_shader(
            gpu.shader("model", variant + " STILL" * (not model.clips and variant != "HELD"))
        )
        self.node.set_shader_inputs(
            poses=self.poses.texture,
            instances=self._row_buffer.texture,
            first_row=self._first_row,
            joints=model.poses.shape[1],
        )
        self.set_rows(default_rows(0))

    def set_rows(self, rows: gpu.Array) -> None:
        if len(rows):
            self._row_buffer.write(rows)
        self.set_range(0, len(rows))

    def set_range(self, first: int, count: int) -> None:
        self._first_row[0] = first
        if count != self._count:
            self._count = count
            self.node.set_instance_count(count)
            gpu.show(self.node, count)


class InstanceBatch:
    """Instances of many models, posed together and then drawn with one draw for each model."""

    def __init__(self, parent: gpu.Node, name: str) -> None:
        self.node = parent.attach_new_node(name)
        self.node.set_bin("solid", 0)
        self.draws: list[InstancedModel] = []
        self._visible: set[int] = set()
        self._row_buffer = _make_row_buffer()

    def add_model(self, model: Model, variant: str) -> int:
        self.draws.append(InstancedModel(self.node, model, variant, self._row_buffer))
        return len(self.draws) - 1

    def set_rows(self, rows: gpu.Array, which: gpu.Array) -> None:
        """`which` is each row's draw. Within a draw the rows keep their order."""
        start, shown = 0, set()
        if len(rows):
            self._row_buffer.write(rows[which.argsort(kind="stable")])
        for index, count in enumerate(np.bincount(which).tolist()):
            if count:
                self.draws[index].set_range(start, count)
                start += count
                shown.add(index)
        for index in self._visible - shown:
            self.draws[index].set_range(0, 0)
        self._visible = shown
