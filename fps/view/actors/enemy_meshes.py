"""The enemies' meshes at each level of detail, and the choice between them."""

import math
from enum import IntEnum

import numpy as np

from fps.content.assets.fitting.refs import ModelRef, enemy_model, far_model
from fps.content.schema.enemies import Enemy
from fps.core.geometry import Floats, Ints
from fps.view.actors import enemy_animation
from fps.view.render import gpu
from fps.view.render.instancing import InstanceBatch
from fps.view.render.lod import simplify_model
from fps.view.render.models import Model, load_model


class EnemyDetail(IntEnum):
    FULL = 0
    FLAT = 1  # the full mesh with one colour to a face, which has a third of the vertices
    FAR = 2
    COARSE = 3


NEAR_RANGE = 10.0  # metres within which an enemy has its full mesh, whatever the quality or crowd
_MAN_HEIGHT = 1.9  # metres; the ranges are longer for a taller enemy
_WELD_CELL = 0.004  # metres
_COARSE_RANGE = 3.0  # times the range of the full mesh
_CROWDED_COARSE_RANGE = 1.4  # times the near range
# An enemy deep in a crowd is mostly hidden, so it takes a step down in detail sooner: when this
# many times the quality's `fine_range` enemies are nearer to the camera.
_FULL_SLOTS, _FAR_SLOTS = 0.5, 3.5
_USUAL_FIELD_OF_VIEW = 66  # degrees, vertical


def magnification(field_of_view: float) -> float:
    """Return how many times nearer a narrow view makes things look. A wide one counts as 1."""
    usual, actual = (math.tan(math.radians(f / 2)) for f in (_USUAL_FIELD_OF_VIEW, field_of_view))
    return max(usual / actual, 1.0)


def lod_ranges(spec: Enemy, fine_range: float) -> tuple[float, float]:
    """Return the metres within which it has its full mesh in any crowd, and when it is alone."""
    size = math.sqrt(spec.height / _MAN_HEIGHT) * (2 if spec.boss else 1)
    near = NEAR_RANGE * max(size, 1)
    alone = max(fine_range * size, near)
    return alone if spec.boss else near, alone


def choose_details(distances: Floats, near: Floats, alone: Floats, fine_range: float) -> Ints:
    """Return each enemy's `EnemyDetail`. They come nearest first, with their `lod_ranges`."""
    full_slots, far_slots = round(_FULL_SLOTS * fine_range), round(_FAR_SLOTS * fine_range)
    is_far, is_coarse = distances > alone, distances > _COARSE_RANGE * alone
    is_far[full_slots:] = distances[full_slots:] > near[full_slots:]
    is_coarse[far_slots:] = distances[far_slots:] > _CROWDED_COARSE_RANGE * near[far_slots:]
    details: Ints = is_far * int(EnemyDetail.FAR) + is_coarse
    details[full_slots:] += ~is_far[full_slots:]
    return details


class EnemyMeshes:
    """One draw call for each model and level of detail. Kinds that share a model share them."""

    def __init__(self, parent: gpu.Node) -> None:
        self.batch = InstanceBatch(parent, "enemies")
        self.clips = enemy_animation.clip_table([])  # a column for each draw
        self._first_draws: dict[ModelRef, int] = {}

    def first_draw(self, spec: Enemy) -> int:
        """Return the draw id of an enemy's full model. Its other details follow in order."""
        ref = enemy_model(spec)
        if ref not in self._first_draws:
            self._load(spec, ref)
        return self._first_draws[ref]

    def model(self, draw_id: int) -> Model:
        return self.batch.draws[draw_id].model

    def _load(self, spec: Enemy, ref: ModelRef) -> None:
        near, far, batch = load_model(ref), load_model(far_model(ref)), self.batch
        radius, height = np.divide((spec.radius, spec.height), spec.scale).tolist()
        self._first_draws[ref] = batch.add_model(near, "PER_PIXEL CRACKS")
        for model, cell in (
            (near, _WELD_CELL),
            (far, 0.01 * height),
            (far, min(0.45 * radius + 0.08 * height, 0.6)),
        ):
            batch.add_model(simplify_model(model, cell), "FLAT")
        self.clips = enemy_animation.clip_table([draw.model for draw in batch.draws])
