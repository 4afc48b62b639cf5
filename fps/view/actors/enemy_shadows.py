"""Each enemy has a blob shadow. A far flyer also has a spark of constant size on screen."""

import numpy as np

from fps.core.geometry import UP, Floats, Ints
from fps.sim.world import World
from fps.view.actors.interpolation import EnemyInterpolator
from fps.view.render import gpu
from fps.view.render.sprite_atlas import SpriteImage
from fps.view.render.sprites import SpriteKind, SpriteStyle

_STEADY_LIFE = 1e4  # seconds: the sprite is written again every frame, and must not fade
_SHADOW = SpriteStyle(
    SpriteImage.GLOW,
    (0.0, 0.0, 0.0),
    opacity=0.85,
    size=(2.6, 2.6),
    life=_STEADY_LIFE,
    kind=SpriteKind.DECAL,
)
_SPARK = SpriteStyle(
    SpriteImage.GLOW, (1.5, 0.75, 0.15), opacity=0.3, size=(0.016, 0.016), life=_STEADY_LIFE
)
_SPARK_RANGE = 12.0  # metres beyond which a flyer also shows a spark
_MAX_SHADOWS = 96


def sprites(
    world: World, motion: EnemyInterpolator, indices: Ints, distances: Floats
) -> list[gpu.Array]:
    """`indices` is nearest first."""
    enemies, indices, sparks = world.enemies, indices[:_MAX_SHADOWS], []
    xy, radius, distances = motion.xy[indices], enemies.radius[indices], distances[:_MAX_SHADOWS]
    feet = np.column_stack([xy.real, xy.imag, motion.z[indices] + 0.05])
    if enemies.flyers and (flies := enemies.flies[indices]).any():
        far = (flies & ~enemies.is_boss[indices] & (distances > _SPARK_RANGE)).nonzero()[0]
        nose = motion.facing[indices[far]] * 0.6
        ahead = np.column_stack([nose.real, nose.imag, enemies.height[indices[far]] / 2])
        sparks.append(_SPARK.rows(feet[far] + ahead, scale=distances[far]))
        radius[flies] *= world.space.are_open(xy[flies], feet[flies, 2])
        feet[flies, 2] = world.space.floors_below(xy[flies], feet[flies, 2]) + 0.05
    return [*sparks, _SHADOW.rows(feet, UP, scale=radius)]
