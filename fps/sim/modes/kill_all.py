"""The mode of `goal = "clear"`: kill every enemy, including those that have yet to appear."""

from fps.content.schema.level import Level
from fps.sim.entities.machinery import groups
from fps.sim.game_mode import GameMode
from fps.sim.world import World


def create(level: Level) -> GameMode[World] | None:
    if level.goal != "clear":
        return None
    return GameMode(
        name="clear",
        is_won=_is_won,
        enemies_left=enemies_left,
        enemies_to_kill=lambda world: range(len(world.enemies)),
        must_clear=True,
    )


def _is_won(world: World) -> bool:
    """A level that starts empty is not won until something has been killed."""
    return world.state.kills > 0 and not enemies_left(world)


def enemies_left(world: World) -> int:
    boss_to_come = world.level.boss is not None and not world.state.level_boss_id
    waiting = [placed for placed in groups.waiting(world) if placed.kind in world.tuning.enemies]
    return len(world.enemies) + boss_to_come + len(waiting)
