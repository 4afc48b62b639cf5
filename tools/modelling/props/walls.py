"""Ruined masonry: a length of wall and a broken flight of stairs."""

import itertools
import random
from collections.abc import Sequence

from modelling.parts.masonry import (
    block,
    finial,
    inlay,
    moulding,
    stud,
    sun_emblem,
    with_moss,
    with_soot,
)
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, STONE, TURQUOISE, Paint
from modelling.toolkit.primitives import extrude, lathe, rock
from modelling.toolkit.rig import Model

RUN, RISE = 0.45, 0.36  # of one step


def _block_row(
    joints: Sequence[float], low: float, high: float, depth: float, paint: Paint, seed: int
) -> Shape:
    """A row of blocks along X, divided at `joints`. Alternate blocks are slightly recessed."""
    rng = random.Random(seed)
    return join(
        block(
            (right - left, depth - 0.07 * ((index + seed) % 2), high - low),
            paint.shade(rng.uniform(0.65, 1.1)),
            rng.randrange(999),
            chips=1,
        ).moved((left + right) / 2, 0, low)
        for index, (left, right) in enumerate(itertools.pairwise(joints))
    )


def ruin_wall() -> Model:
    wall = _block_row((-1, 0.4, 1.6, 3), 0, 0.45, 2, DARK_STONE, 1)
    wall += _block_row((-0.9, -0.1, 0.7, 1.4, 2.2, 2.95), 0.45, 0.95, 1.78, STONE, 2)
    wall += _block_row((-0.9, 0.3, 1.1, 1.85, 2.6), 0.95, 1.5, 1.78, STONE.shade(0.9), 3)
    wall += _block_row((-0.9, 1.1, 2.05), 1.5, 1.9, 1.7, DARK_STONE.shade(0.8), 4)
    wall += _block_row((-0.98, 0.1, 0.8, 1.6), 1.9, 2.15, 1.92, PALE_STONE, 5)
    wall += _block_row((-0.9, -0.1, 0.6), 2.15, 2.55, 0.7, STONE, 7).moved(y=0.52)
    wall += _block_row((-0.85, -0.25), 2.55, 2.95, 0.66, STONE, 3).moved(y=0.52)
    wall += _block_row((-0.9, -0.2), 2.15, 2.6, 0.7, STONE, 8).moved(y=-0.52)
    wall += _block_row((0.5, 1.3), 2.15, 2.55, 0.7, STONE, 9).moved(y=-0.52)
    wall += block((0.95, 0.8, 0.3), PALE_STONE, seed=3).rotated(y=33, z=6).moved(2.3, 0.36, 1.62)
    wall += block((0.55, 0.6, 0.45), STONE, seed=6).rotated(z=20).moved(2.4, -0.48, 1.5)
    wall += rock((0.22, 0.34, 0.26), STONE, seed=2, corners=8).moved(2.74, 0.1, 1.08)
    wall += rock((0.3, 0.24, 0.2), STONE, seed=5, corners=8).moved(1.05, 0.45, 2.24)
    pilaster = [(0.3, 0.5), (0.23, 0.62), (0.23, 1.72), (0.3, 1.9)]
    relief = moulding(pilaster, PALE_STONE).moved(-0.66, 0.69)
    for index, x in enumerate((-0.1, 0.35, 0.8, 1.55)):
        paint = BRASS if index % 2 else TURQUOISE.shade(0.12)
        relief += stud(0.26, 0.2, 0.09, paint).moved(x, 0.85 if x < 1 else 0.815, 1.7)
    wall += relief + relief.scaled(1, -1, 1)
    return Model(
        cull_hidden(with_soot(with_moss(wall, seed=3, fraction=0.45), height=2.2)),
        occlusion_distance=0.35,
    )


def _niche() -> Shape:
    """A bricked-up pointed doorway that faces +Y from the origin."""
    right = [(0.42, 0), (0.42, 1.2), (0.3, 1.55)]
    outline = [*right, (0, 1.8), *((-x, z) for x, z in reversed(right))]
    frame = extrude([(x * 1.45, z * 1.13) for x, z in outline], 0.2, PALE_STONE).rotated(z=90)
    door = inlay(outline, DARK_STONE.shade(0.3), 0.11)
    sign = sun_emblem(0.3, BRASS, TURQUOISE.shade(0.3)).scaled(1, 0.3, 1)
    return frame + door + sign.moved(0, 0.12, 1.1)


def broken_stairs() -> Model:
    flight = _block_row((-1, 0.3, 1.7, 3), 0, 0.72, 1.9, DARK_STONE, 1)
    rows = ((-0.5, 0.9, 2.1, 2.95), (0.4, 1.6, 2.95), (1.3, 2.2, 2.95), (2.2, 2.98))
    for row, joints in enumerate(rows, start=1):
        flight += _block_row(joints, 2 * RISE * row, 2 * RISE * (row + 1), 1.72, STONE, row + 11)
    corbel = [(2.7, 3.02), (3, 3.02), (3.3, 3.5), (4.4, 4.25), (4.3, 4.7), (2.7, 3.9)]
    flight += extrude(corbel, 0.9, STONE.shade(0.85)).rotated(z=-90).moved(y=-0.42)
    for step, width in enumerate((1.96,) * 9 + (1.7, 1.3, 0.75)):
        tread = block(
            (0.85, width, RISE), PALE_STONE, 30 + step, chips=2 if step > 8 else int(step % 3 == 0)
        )
        flight += tread.moved(RUN * step - 0.575, (width - 1.96) / 2, RISE * (step + 2))
    post = lathe([(0.24, 0), (0.2, 0.7), (0.28, 0.78), (0, 0.95)], 4, STONE, caps=False)
    flight += (post + finial(0.08, 0.3, BRASS).moved(z=0.9)).moved(-0.76, -0.76, 3 * RISE)
    parapet = [(-0.65, 1.1), (1.4, 2.7), (1.15, 2.85), (1.2, 3.15), (-0.65, 1.68)]
    flight += extrude(parapet, 0.2, STONE).rotated(z=-90).moved(y=-0.78)
    flight += _niche().moved(0, 0.86, 0.1).radial_array(2).moved(2.05)
    return Model(
        cull_hidden(with_soot(with_moss(flight, seed=2, fraction=0.25), height=3)),
        occlusion_distance=0.4,
    )


MODELS = {"ruin_wall": ruin_wall, "broken_stairs": broken_stairs}
