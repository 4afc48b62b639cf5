"""The tables of a level that add a squadron, a boss, a horde or starting equipment."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from fps.content.schema.abilities import SmallCount
from fps.content.schema.machinery import Names, Text, Wired
from fps.content.schema.map_rows import split_rows
from fps.content.schema.values import (
    Count,
    Id,
    LargeCount,
    Period,
    Positive,
    Real,
    Seconds,
    Section,
    Spot,
)

GAP = "."


class Wave(Section, frozen=True):
    at: tuple[Real, Real, Real]
    formation: Annotated[str, Meta(max_length=2000)]
    muster: Period | None = None
    after: Id | None = None

    def flyer_offsets(self) -> Iterator[tuple[str, complex]]:
        """Yield each flyer's letter and offset in cells: right of the middle, and upwards."""
        rows = " ".join(split_rows(self.formation.lower())).split()
        for up, row in enumerate(reversed(rows)):
            for across, letter in enumerate(row):
                if letter != GAP:
                    yield letter, complex(across - (len(row) - 1) / 2, up)


class Squadron(Section, frozen=True):
    middle: tuple[Real, Real]
    waves: Annotated[list[Wave], Meta(min_length=1, max_length=50)]
    letters: dict[str, Id] = field(default_factory=lambda: {"s": "soldier", "k": "kamikaze"})
    attackers: Positive | None = None
    interval: Period | None = None


class BossEncounter(Wired, frozen=True, kw_only=True):
    kind: Id
    after: Seconds
    lairs: Annotated[list[Spot], Meta(min_length=1, max_length=50)]


class HordeMixEntry(Section, frozen=True):
    kind: Id
    share: Annotated[float, Meta(ge=0.001, le=100)]
    first_wave: Positive = 1
    theme: Id | None = None


class HordeTheme(Section, frozen=True):
    name: Id
    text: Text = ""
    fires: Names = ()


class Horde(Section, frozen=True):
    first: Annotated[int, Meta(ge=1, le=5000)]
    growth: Annotated[float, Meta(ge=1, le=3)]
    pause: Period
    interval: Period
    mix: Annotated[list[HordeMixEntry], Meta(min_length=1, max_length=50)]
    bosses: Annotated[list[Id], Meta(max_length=50)] = field(default_factory=list)
    boss_every: Positive = 5
    reward: Count = 0
    themes: Annotated[list[HordeTheme], Meta(max_length=50)] = field(default_factory=list)
    lairs: Annotated[list[Spot], Meta(max_length=50)] = field(default_factory=list)

    def theme_of(self, wave: int) -> HordeTheme | None:
        """The themes take turns, from wave 1."""
        return self.themes[(wave - 1) % len(self.themes)] if self.themes and wave else None


class StartingKit(Section, frozen=True):
    weapons: dict[str, LargeCount] = field(default_factory=dict)  # with the XP of each
    items: dict[str, SmallCount] = field(default_factory=dict)
    money: Count = 0
    shield: Count = 0
