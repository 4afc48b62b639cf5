"""The monument mode: bring the relics to the monument, after killing the boss if there is one."""

from fps.content.schema.level import Level
from fps.sim.entities import boss_spawn
from fps.sim.game_mode import GameMode
from fps.sim.modes import level_end
from fps.sim.state.events import PlaceObjects, Refused
from fps.sim.state.game_state import Player
from fps.sim.world import World


def create(level: Level) -> GameMode[World] | None:
    if level.goal != "monument":
        return None
    return GameMode(
        name="monument",
        on_touch_monument=_place_relics,
        is_boss_due=lambda world: not _missing_relics(world, world.player),
        needs_relics=True,
    )


def _missing_relics(world: World, player: Player) -> int:
    return max(world.relics_needed - player.relics, 0)


def _place_relics(world: World, player: Player) -> None:
    """Win the level, or say what is missing: once, when the player first touches the monument."""
    missing = _missing_relics(world, player)
    is_sealed = boss_spawn.is_monument_sealed(world)
    if (missing or is_sealed) and player.at_monument:
        return
    if is_sealed and not missing:
        world.emit(Refused("monument_sealed"))
        return
    if player.relics:
        world.emit(PlaceObjects(player.relics, missing))
    if missing:
        world.emit(Refused("relic_missing" if missing == 1 else "relics_missing", str(missing)))
    else:
        level_end.win(world)
