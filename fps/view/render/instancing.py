"""Any number of one model in a single draw."""

import numpy as np
from panda3d.core import PTA_int

from fps.view.render import gpu
from fps.view.render.models import Clip, Model

# The columns of an instance, as model.vert reads them. Angles are radians.
PLACE, POSE = slice(0, 3), slice(4, 7)
X, Y, Z, YAW, FRAME, NEXT_FRAME, BLEND, GLOW, SCALE, TILT, HIT, RIM = range(12)
USUAL_GLOW = 2.4
_BLANK = np.zeros((1, 12), np.float32)
_BLANK[:, GLOW], _BLANK[:, SCALE] = USUAL_GLOW, 1.0


def blank(count: int) -> gpu.Array:
    return _BLANK.repeat(count, axis=0)


def frames(clip: Clip, done: float, loops: bool = False) -> tuple[int, int, float]:
    """Return the POSE of one instance a share of the way through a clip."""
    whole, blend = divmod(
        done % 1 * clip.frames if loops else min(max(done, 0), 1) * (clip.frames - 1), 1
    )
    return clip.first + int(whole) % clip.frames, clip.first + int(whole + 1) % clip.frames, blend


def cycle(rows: gpu.Array, first: gpu.Array, count: gpu.Array, done: gpu.Array) -> None:
    """Pose instances in looping clips, each given by its first frame and its count of them."""
    rows[:, BLEND], whole = np.modf(done % 1 * count)
    rows[:, FRAME] = first + whole % count
    rows[:, NEXT_FRAME] = first + (whole + 1) % count


def _table() -> gpu.Table:
    table = gpu.Table()
    table.write(_BLANK)
    return table


class Instances:
    def __init__(
        self,
        parent: gpu.Node,
        model: Model,
        variant: str = "PLAIN",
        shared: gpu.Table | None = None,
    ) -> None:
        """With a `shared` table of rows, its owner writes that and calls `draw`."""
        self.model = model
        self.poses = gpu.Table()
        self.poses.write(model.poses)
        self._rows, self._first = shared or _table(), PTA_int.empty_array(1)
        self._count = -1
        self.node = gpu.attach(parent, "instances", model.mesh, everywhere=True)
        self.node.set_shader(
            gpu.shader("model", variant + " STILL" * (not model.clips and variant != "HELD"))
        )
        self.node.set_shader_inputs(
            poses=self.poses.texture,
            instances=self._rows.texture,
            first_row=self._first,
            joints=model.poses.shape[1],
        )
        self.show(blank(0))

    def show(self, rows: gpu.Array) -> None:
        if len(rows):
            self._rows.write(rows)
        self.draw(0, len(rows))

    def draw(self, first: int, count: int) -> None:
        self._first[0] = first
        if count != self._count:
            self._count = count
            self.node.set_instance_count(count)
            gpu.show(self.node, count)


class Troupe:
    """Instances of many models, posed together and then drawn with one draw for each model."""

    def __init__(self, parent: gpu.Node, name: str) -> None:
        self.node = parent.attach_new_node(name)
        self.node.set_bin("solid", 0)
        self.draws: list[Instances] = []
        self._shown: set[int] = set()
        self._rows = _table()

    def add(self, model: Model, variant: str) -> int:
        self.draws.append(Instances(self.node, model, variant, self._rows))
        return len(self.draws) - 1

    def show(self, rows: gpu.Array, which: gpu.Array) -> None:
        """`which` is each row's draw. Within a draw the rows keep their order."""
        start, shown = 0, set()
        if len(rows):
            self._rows.write(rows[which.argsort(kind="stable")])
        for index, count in enumerate(np.bincount(which).tolist()):
            if count:
                self.draws[index].draw(start, count)
                start += count
                shown.add(index)
        for index in self._shown - shown:
            self.draws[index].draw(0, 0)
        self._shown = shown
