"""Chooses a level's game mode."""

from collections.abc import Callable

from fps.content.schema.level import Level
from fps.sim.game_mode import GameMode
from fps.sim.modes import firing_range, horde, kill_all, monument, squadron
from fps.sim.world import World

# Each returns None for a level that is not of its kind. The first that fits is used.
_MODES: tuple[Callable[[Level], GameMode[World] | None], ...] = (
    horde.create,
    squadron.create,
    kill_all.create,
    monument.create,
)


def mode_for(level: Level) -> GameMode[World]:
    fitting = (mode for create in _MODES if (mode := create(level)))
    mode = next(fitting, GameMode[World](name=level.goal))
    return firing_range.add_to(mode) if level.practice else mode
