"""The playthrough that a save belongs to, with its campaign and rank. It is not simulated."""

from typing import Annotated, Self, get_args

from msgspec import Meta, Struct

from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import LargeCount

MAIN_CAMPAIGN = "main"  # the id of the shipped list of levels

_DIFFICULTIES_EASIEST_FIRST = get_args(DifficultyName)
_AIMS_EASIEST_FIRST = get_args(Aim)


class Conditions(Struct, frozen=True):
    """The options that make a run easier or harder."""

    difficulty: DifficultyName
    aim: Aim
    speed: Annotated[float, Meta(ge=0.1, le=10)]

    def easiest(self, other: Self) -> Self:
        """Return the easier value of each option."""
        return type(self)(
            min(self.difficulty, other.difficulty, key=_DIFFICULTIES_EASIEST_FIRST.index),
            min(self.aim, other.aim, key=_AIMS_EASIEST_FIRST.index),
            min(self.speed, other.speed),
        )


class Playthrough(Struct, frozen=True, omit_defaults=True):
    """One game, from its start through all its levels, lives and saves.

    The default describes a script's game. It has no id, so that a script writes the same save
    each time.
    """

    id: Annotated[str, Meta(pattern=r"^[0-9a-z]{0,16}\Z")] = ""
    campaign: str = ""  # the id of the campaign whose Continue save it updates, if any
    ranked: Conditions | None = None  # the easiest conditions so far; None if it is unranked
    lost_ticks: LargeCount = 0  # played in this level, and undone by a checkpoint or a load

    def level_time(self, tick: int) -> int:
        """Return the ticks that the level has taken, when the game is at this tick."""
        return tick + self.lost_ticks
