"""How enemies come to notice the player."""

import numpy as np

from fps.core.geometry import Flags, lifted
from fps.sim.model.events import Noticed
from fps.sim.world import World

_EYE = 0.85  # the share of its height from which an enemy looks


def alert(world: World, among: Flags) -> None:
    """Set these enemies on the player, if they are of a kind that pursues."""
    enemies = world.enemies
    for row in np.flatnonzero(among & enemies.pursues & ~enemies.alert).tolist():
        enemies.alert[row] = True
        world.emit(Noticed(*enemies.identity(row)))


def sees_player(world: World, row: int) -> bool:
    enemies = world.enemies
    eye = lifted(enemies.at[row], enemies.z[row] + _EYE * enemies.height[row])
    return world.terrain.surfaces.clear(eye, world.eye)


def look_out(world: World) -> None:
    enemies = world.enemies
    watching = np.abs(enemies.at - world.player.at) <= world.tuning.rules.pursuit.sight
    watching &= enemies.pursues & ~enemies.alert
    rows = np.flatnonzero(watching).tolist()
    if rows:
        watching[rows] = [sees_player(world, row) for row in rows]
        alert(world, watching)
