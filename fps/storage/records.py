"""The best that a player has done in a campaign level, on one difficulty."""

from typing import Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import Factor, LargeCount

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = get_args(Medal)  # the least first


class LevelRecord(Struct, frozen=True, kw_only=True):
    """One win, or the best of several. The time, secrets and medal may come from different wins."""

    campaign: str
    level: str
    difficulty: DifficultyName  # the easiest that the run had
    ticks: LargeCount
    aim: Aim  # this and the speed are the easiest of the run that set the time
    speed: Factor
    secrets: LargeCount
    secrets_in_level: LargeCount
    medal: Medal | None = None  # None in a level with no par time

    @property
    def key(self) -> tuple[str, str, DifficultyName]:
        return self.campaign, self.level, self.difficulty

    def improvements_on(self, earlier: Self | None) -> set[str]:
        """Return which of "time", "secrets" and "medal" are better here."""
        is_better = {
            "time": earlier is None or self.ticks < earlier.ticks,
            "secrets": self.secrets > (earlier.secrets if earlier else 0),
            "medal": _rank(self.medal) > _rank(earlier.medal if earlier else None),
        }
        return {name for name, better in is_better.items() if better}

    def merged_with(self, later: Self) -> Self:
        return replace(
            later if later.ticks < self.ticks else self,
            secrets=max(self.secrets, later.secrets),
            secrets_in_level=max(self.secrets_in_level, later.secrets_in_level),
            medal=max(self.medal, later.medal, key=_rank),
        )


def _rank(medal: Medal | None) -> int:
    return MEDALS.index(medal) + 1 if medal else 0
