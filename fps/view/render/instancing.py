"""Instanced drawing: any number of copies of one model in a single draw call."""

import math

import numpy as np
from panda3d.core import PTA_int

from fps.core.units import TICK
from fps.view.render import draw_order, gpu
from fps.view.render.models import AnimationClip, Model, apply_shader

# Each instance is one row with these columns, as model.vert reads them. Angles are radians.
ROW_WIDTH = 24
POSITION, POSE, TINT = slice(0, 3), slice(4, 7), slice(12, 16)
X, Y, Z, YAW, FRAME, NEXT_FRAME, BLEND, GLOW, SCALE, TILT, HIT_FLASH, RIM = range(12)
# A row is written once a tick. A step is how much a column changed in that tick, and the shader
# takes back the share of it that a frame has yet to reach.
STEP = slice(16, 19)
X_STEP, Y_STEP, Z_STEP, YAW_STEP, BLEND_STEP, TILT_STEP = range(16, 22)
CRACKS = 22  # 1 for pale cracks, which only the shader's CRACKS variant draws
_STEPS, _STEPPED = slice(16, 22), np.array([X, Y, Z, YAW, BLEND, TILT])
_MAX_FRAMES_PER_TICK = 2  # a pose that has gone further is in another clip, or has looped
_MANY_TRIANGLES = 15_000  # in one draw, past which software OpenGL flushes it
DEFAULT_GLOW = 2.4
_DEFAULT_ROW = np.zeros((1, ROW_WIDTH), np.float32)
_DEFAULT_ROW[:, GLOW], _DEFAULT_ROW[:, SCALE] = DEFAULT_GLOW, 1.0
_DEFAULT_VALUES: list[float] = _DEFAULT_ROW[0].tolist()


def default_rows(count: int) -> gpu.Array:
    return _DEFAULT_ROW.repeat(count, axis=0)


def default_row() -> list[float]:
    """A list is quicker to fill than an array, so a few rows are made one at a time."""
    return _DEFAULT_VALUES.copy()


def clip_pose(clip: AnimationClip, progress: float, loops: bool = False) -> tuple[int, int, float]:
    """Return the POSE columns for a point in a clip, where `progress` goes from 0 to 1."""
    position = progress % 1 * clip.frames if loops else min(max(progress, 0), 1) * (clip.frames - 1)
    frame, blend = divmod(position, 1)
    return clip.first + int(frame) % clip.frames, clip.first + int(frame + 1) % clip.frames, blend


def clip_step(clip: AnimationClip, seconds: float) -> float:
    """Return the BLEND_STEP of a clip that takes so many seconds to play."""
    return clip.frames * TICK / seconds


def set_steps(rows: gpu.Array, earlier: gpu.Array, elapsed: float) -> None:
    """Work out the steps of some rows from the same rows as they were `elapsed` seconds ago."""
    change = rows - earlier
    change[:, YAW] = (change[:, YAW] + math.pi) % math.tau - math.pi
    change[:, BLEND] += change[:, FRAME]
    change *= TICK / elapsed if elapsed else 0
    change[:, BLEND] *= np.abs(change[:, BLEND]) < _MAX_FRAMES_PER_TICK
    rows[:, _STEPS] = change[:, _STEPPED]


def set_looping_poses(
    rows: gpu.Array, first: gpu.Array, count: gpu.Array, progress: gpu.Array
) -> None:
    """Pose many instances in looping clips, each given by its first frame and frame count."""
    rows[:, BLEND], frame = np.modf(progress % 1 * count)
    rows[:, FRAME] = first + frame % count
    rows[:, NEXT_FRAME] = first + (frame + 1) % count


def _make_row_buffer() -> gpu.BufferTexture:
    buffer = gpu.BufferTexture()
    buffer.write(_DEFAULT_ROW)
    return buffer


class InstancedModel:
    """One model, drawn once for each row of instance data."""

    def __init__(
        self,
        parent: gpu.Node,
        model: Model,
        variant: str = "PLAIN",
        shared_buffer: gpu.BufferTexture | None = None,
    ) -> None:
        """With a `shared_buffer`, its owner writes the rows and calls `set_range`."""
        self.model = model
        self.triangles = model.mesh.get_primitive(0).get_num_faces()  # of one instance
        is_posed_by_owner = variant == "VIEWMODEL"
        self.poses = gpu.BufferTexture() if is_posed_by_owner else model.pose_buffer
        self.poses.fill(model.poses[:1] if is_posed_by_owner else model.poses)
        self._row_buffer = shared_buffer or _make_row_buffer()
        self._first_row = PTA_int.empty_array(1)
        self._first, self._count = 0, -1
        self.node = gpu.attach_mesh(parent, "instances", model.mesh, never_cull=True)
        if not model.clips and not is_posed_by_owner:
            variant += " STATIC"
        apply_shader(self.node, model, "model", variant)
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
        """Draw this range of the buffer's rows."""
        if first != self._first:
            self._first = self._first_row[0] = first
        if count != self._count:
            if count:
                self.node.set_instance_count(count)
            # Panda3D visits a hidden node on every frame, but not a stashed one.
            if not count:
                self.node.stash()
            elif not self._count:
                self.node.unstash()
            self._count = count


class InstanceBatch:
    """Instances of many models in one buffer, with one draw call for each model."""

    def __init__(self, parent: gpu.Node, name: str) -> None:
        self.node = parent.attach_new_node(name)
        self.node.set_bin("solid", 0)
        gpu.skip_frustum_test(self.node.node())
        self.draws: list[InstancedModel] = []
        self._visible: set[int] = set()
        self._flushed: set[int] = set()
        self._draw_ids, self._order = b"", np.zeros(0, np.intp)  # of the latest rows
        self._row_buffer = _make_row_buffer()

    def add_model(self, model: Model, variant: str) -> int:
        """Return the model's draw id, which is its index in `draws`."""
        self.draws.append(InstancedModel(self.node, model, variant, self._row_buffer))
        return len(self.draws) - 1

    def set_rows(self, rows: gpu.Array, draw_ids: gpu.Array) -> None:
        """Draw each row with the model of its draw id. Rows of one model keep their order."""
        if draw_ids.tobytes() != self._draw_ids:
            self._draw_ids, self._order = draw_ids.tobytes(), draw_ids.argsort(kind="stable")
            self._share_out(draw_ids)
        if len(rows):
            self._row_buffer.write(rows.take(self._order, axis=0))

    def _share_out(self, draw_ids: gpu.Array) -> None:
        start, visible, flushed = 0, set(), set()
        for index, count in enumerate(np.bincount(draw_ids).tolist()):
            if count:
                self.draws[index].set_range(start, count)
                start += count
                visible.add(index)
                if count * self.draws[index].triangles > _MANY_TRIANGLES:
                    flushed.add(index)
        for index in self._visible - visible:
            self.draws[index].set_range(0, 0)
        for index in self._flushed ^ flushed:
            draw_order.set_flushed(self.draws[index].node, index in flushed)
        self._visible, self._flushed = visible, flushed
