"""How enemies come to notice the player."""

from fps.core.geometry import Flags, lifted, rows_of
from fps.sim.state.events import Noticed
from fps.sim.world import World

_EYE = 0.85  # the share of its height from which an enemy looks


def alert(world: World, among: Flags) -> None:
    """Set these enemies on the player, if they are of a kind that pursues."""
    enemies = world.enemies
    for row in rows_of(among & enemies.pursues & ~enemies.alert):
        _notice(world, row)


def sees_player(world: World, row: int) -> bool:
    enemies = world.enemies
    eye = lifted(enemies.at.item(row), enemies.z.item(row) + _EYE * enemies.height.item(row))
    return world.terrain.surfaces.clear(eye, world.eye)


def look_out(world: World) -> None:
    enemies, around, sight = world.enemies, world.around(), world.tuning.rules.pursuit.sight
    if around.nearest <= sight:
        for row in rows_of((around.distance <= sight) & enemies.pursues & ~enemies.alert):
            if sees_player(world, row):
                _notice(world, row)


def _notice(world: World, row: int) -> None:
    world.enemies.alert[row] = True
    world.emit(Noticed(*world.enemies.identity(row)))
