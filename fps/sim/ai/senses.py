"""How enemies notice the player: by sight, by noise, or by being hurt."""

from collections.abc import Iterable

from fps.core.geometry import Bools, true_rows
from fps.sim.state.events import Noticed
from fps.sim.world import World

_EYE_SHARE = 0.85  # of its height, from which an enemy looks


def alert(world: World, among: Bools) -> None:
    """Make these enemies hunt the player, if they are of a kind that pursues."""
    enemies = world.enemies
    alert_rows(world, true_rows(among & enemies.pursues & ~enemies.alert))


def alert_rows(world: World, rows: Iterable[int]) -> None:
    enemies = world.enemies
    for row in rows:
        if enemies.pursues[row] and not enemies.alert[row]:
            enemies.alert[row] = True
            world.emit(Noticed(*enemies.identity(row)))


def sees_player(world: World, row: int) -> bool:
    enemies = world.enemies
    at = enemies.at.item(row)
    eye = at.real, at.imag, enemies.z.item(row) + _EYE_SHARE * enemies.height.item(row)
    return world.space.is_clear(eye, world.eye)


def look_for_player(world: World) -> None:
    enemies, offsets, sight = world.enemies, world.enemy_offsets(), world.tuning.rules.pursuit.sight
    if offsets.nearest <= sight:
        rows = true_rows((offsets.distance <= sight) & enemies.pursues & ~enemies.alert)
        alert_rows(world, [row for row in rows if sees_player(world, row)])
