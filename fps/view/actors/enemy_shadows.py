"""Each enemy has a blob shadow. A far flyer also has a spark of constant size on screen."""

import numpy as np

from fps.core.geometry import UP
from fps.sim.world import World
from fps.view.actors.drawn_enemies import DrawnEnemies
from fps.view.actors.enemy_motion import EnemyMotion
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_SHADOW = SpriteStyle(
    SpriteImage.GLOW,
    (0.0, 0.0, 0.0),
    opacity=0.85,
    size=(2.6, 2.6),
    life=NO_FADE,
    kind=SpriteKind.DECAL,
)
_SPARK = SpriteStyle(
    SpriteImage.GLOW, (1.5, 0.75, 0.15), opacity=0.3, size=(0.016, 0.016), life=NO_FADE
)
_SPARK_RANGE = 12.0  # metres beyond which a flyer also shows a spark
_MAX_SHADOWS = 96
_LIFT = 0.05  # metres over the floor


def sprites(world: World, motion: EnemyMotion, drawn: DrawnEnemies) -> list[gpu.Array]:
    enemies, indices, sparks = world.enemies, drawn.rows[:_MAX_SHADOWS], []
    radius, distances = enemies.radius[indices], drawn.distances[:_MAX_SHADOWS]
    feet, steps = drawn.feet[:_MAX_SHADOWS].copy(), drawn.steps[:_MAX_SHADOWS].copy()
    z = motion.z[indices]  # one that rises out of the ground has its shadow on top
    feet[:, 2], steps[:, 2] = z + _LIFT, z - motion.previous_z[indices]
    if enemies.flyers and (flies := enemies.flies[indices]).any():
        far = (flies & ~enemies.is_boss[indices] & (distances > _SPARK_RANGE)).nonzero()[0]
        nose, xy = motion.facing[indices[far]] * 0.6, motion.xy[indices[flies]]
        ahead = np.column_stack([nose.real, nose.imag, enemies.height[indices[far]] / 2])
        sparks.append(_SPARK.steady_rows(feet[far] + ahead, distances[far, None], steps[far]))
        radius[flies] *= world.space.are_open(xy, z[flies] + _LIFT)
        feet[flies, 2], steps[flies, 2] = world.space.floors_below(xy, z[flies] + _LIFT) + _LIFT, 0
    return [*sparks, _SHADOW.steady_rows(feet, radius[:, None], steps, UP)]
