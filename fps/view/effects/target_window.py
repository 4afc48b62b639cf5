"""Tells the sprite shader where the target is, so that fire and smoke thin out in front of it."""

import math

from panda3d.core import Vec3

from fps.sim.world import World

_FOLLOW_RATE = 22  # per second


class TargetWindow:
    """It glides from one target to the next, and opens and closes smoothly."""

    def __init__(self) -> None:
        self._centre = Vec3(0)
        self._shape = Vec3(1, 1, 0)  # half width, half height, and how far open it is

    def shader_inputs(self, world: World, elapsed: float) -> dict[str, Vec3]:
        enemies, step = world.enemies, 1 - math.exp(-_FOLLOW_RATE * elapsed)
        row = enemies.find(world.player.target) if world.playing else None
        if row is None:
            self._shape.z -= self._shape.z * step
        else:
            shape = Vec3(enemies.radius.item(row) * 1.2, enemies.height.item(row) * 0.55, 1)
            is_closed = self._shape.z < 0.1
            self._centre += (Vec3(*enemies.centre(row)) - self._centre) * (1 if is_closed else step)
            self._shape += (shape - self._shape) * step
        return {"target_at": self._centre, "target_shape": self._shape}
