"""What is measured, where, and how a result is written."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fps.content.schema.tuning import Tuning

DISTANCES = (5, 10, 20, 30, 50)  # metres, as the lanes of the firing range
POINT_BLANK = 2
USUAL = 10  # the distance at which the economy is reckoned


class Measure(NamedTuple):
    title: str
    unit: str


MEASURES = {
    "time_to_kill": Measure("Time to kill", "s"),
    "estimated_time": Measure("Time to kill, estimated", "s"),
    "rounds_to_kill": Measure("Rounds to kill", "rounds"),
    "estimated_rounds": Measure("Rounds to kill, estimated", "rounds"),
    "burst_damage": Measure("Burst damage", "damage/s"),
    "sustained_damage": Measure("Sustained damage", "damage/s"),
    "pack_damage": Measure("Sustained damage to a pack", "damage/s"),
    "damage_per_round": Measure("Damage of a round", "damage"),
    "starting_rounds": Measure("Rounds when new", "rounds"),
    "most_rounds": Measure("Rounds in a full load", "rounds"),
    "load_damage": Measure("Damage in a full load", "damage"),
    "load_time": Measure("Fire in a full load", "s"),
    "ammo_pack_damage": Measure("Damage in an ammo pack", "damage"),
    "looted_rounds": Measure("Rounds looted for a kill", "rounds"),
    "level_damage": Measure("Sustained damage by weapon level", "damage/s"),
    "level_xp": Measure("XP to reach a weapon level", "XP"),
    "level_time": Measure("Fire to reach a weapon level", "min"),
    "bot_runs": Measure("Bot runs", "runs"),
    "bot_win_rate": Measure("Bot win rate", "%"),
    "bot_win_time": Measure("Median time of a bot's win", "s"),
    "bot_damage_taken": Measure("Mean damage that the bot takes", "damage"),
}
# For a fight that was stopped, from its pace until then.
ESTIMATES = {"time_to_kill": "estimated_time", "rounds_to_kill": "estimated_rounds"}


class Key(NamedTuple):
    """Which figure. The parts that do not apply to its measure are left empty."""

    measure: str
    weapon: str = ""
    enemy: str = ""
    distance: int = 0
    weapon_level: int = 0
    level: str = ""
    skill: str = ""


class Reading(NamedTuple):
    value: float = 0.0
    result: Literal["measured", "over", "never"] = "measured"  # over: the value is only a floor

    def text(self, unit: str = "") -> str:
        if self.result == "never":
            return "never"
        places = 0 if self.value >= 100 else 1 if self.value >= 10 else 2
        number = f"{self.value:,.{places}f}"
        number = number.rstrip("0").rstrip(".") if places else number
        prefix = "over " if self.result == "over" else ""
        return prefix + number + (unit if unit in ("", "%") else f" {unit}")


NEVER = Reading(result="never")
Figures = dict[Key, Reading]


@dataclass
class Sheet:
    """One tuning and its figures. Weapons, enemies and levels are their names, by id."""

    label: str
    tuning: Tuning
    weapons: dict[str, str]
    enemies: dict[str, str]
    levels: dict[str, str]
    figures: Figures = field(default_factory=dict)

    def estimate(self, key: Key) -> Reading | None:
        return self.figures.get(key._replace(measure=ESTIMATES.get(key.measure, "")))

    def case(self, key: Key) -> str:
        """Return where a figure was taken, in words and without its weapon."""
        parts = [
            self.enemies.get(key.enemy),
            key.distance and f"at {key.distance} m",
            key.weapon_level and f"at level {key.weapon_level}",
            self.levels.get(key.level),
            key.skill and f"at {key.skill} skill",
        ]
        return " ".join(str(part) for part in parts if part)


def joined(sheets: list[Sheet]) -> Sheet:
    """Return everything that any of the sheets has; where they differ, as the first has it."""
    whole = Sheet("", sheets[0].tuning, {}, {}, {})
    for sheet in sheets:
        for part in ("weapons", "enemies", "levels", "figures"):
            for key, value in getattr(sheet, part).items():
                getattr(whole, part).setdefault(key, value)
    return whole
