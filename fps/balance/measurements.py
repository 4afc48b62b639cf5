"""The report's data: what is measured, under which conditions, and with what result."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fps.content.schema.tuning import Tuning

DISTANCES = (5, 10, 20, 30, 50)  # metres, the same as the lanes of the firing range
POINT_BLANK = 2  # metres
CLOSE_RANGE = 5  # metres; every shipped weapon reaches this far
ECONOMY_DISTANCE = 10  # metres; the ammunition economy is measured here
FLIGHT_DISTANCE = 20  # metres; the time that a shot takes to arrive is measured here
CROWD_DISTANCES = (5, 20)  # metres to the front of a line or a scattered crowd
_LEAST_SHOWN = 0.01
_ALT, _PERK = ".Alt", ".Perk."

Outcome = Literal["measured", "over", "never"]


class Measure(NamedTuple):
    """A kind of measurement."""

    title: str
    unit: str

    @property
    def shown_unit(self) -> str:
        """The unit to put after a figure that stands beside the title, which may imply it."""
        return "" if self.unit in ("rounds", "damage", "runs", "times") else self.unit


MEASURES = {
    "time_to_kill": Measure("Time to kill", "s"),
    "estimated_time": Measure("Time to kill, estimated", "s"),
    "rounds_to_kill": Measure("Rounds to kill", "rounds"),
    "estimated_rounds": Measure("Rounds to kill, estimated", "rounds"),
    "burst_damage": Measure("Burst damage", "damage/s"),
    "sustained_damage": Measure("Sustained damage", "damage/s"),
    "pack_damage": Measure("Sustained damage to a pack", "damage/s"),
    "line_damage": Measure("Sustained damage to a line", "damage/s"),
    "crowd_damage": Measure("Sustained damage to a scattered crowd", "damage/s"),
    "press_damage": Measure("Damage of one press to a pack", "damage"),
    "hold_time": Measure("Time that a pack is held back", "s"),
    "damage_boost": Measure("Extra damage for the next weapon", "%"),
    "flank_time": Measure("Time to kill from behind", "s"),
    "estimated_flank_time": Measure("Time to kill from behind, estimated", "s"),
    "core_streak_time": Measure("Time for a streak of weak-point kills", "s"),
    "first_shot_time": Measure("Press to first shot", "s"),
    "first_hit_time": Measure("Press to first hit", "s"),
    "empty_time": Measure("Empty to next shot", "s"),
    "refill_time": Measure("Empty to full", "s"),
    "zoom": Measure("Zoom", "times"),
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
# When a fight is stopped early, these measures hold the estimate that its pace so far gives.
ESTIMATED_MEASURES = {
    "time_to_kill": "estimated_time",
    "rounds_to_kill": "estimated_rounds",
    "flank_time": "estimated_flank_time",
}


class FireMode(NamedTuple):
    """One way to fire a weapon. The report gives each its own rows."""

    weapon: str
    alt: bool = False
    perk: str = ""

    @property
    def id(self) -> str:
        """Such as `pistol`, `pistol.Alt` or `pistol.Alt.Perk.forked`. No real id has capitals."""
        return self.weapon + _ALT * self.alt + (_PERK + self.perk if self.perk else "")

    @property
    def plain_id(self) -> str:
        """The id of the same fire with no perk."""
        return self._replace(perk="").id

    @classmethod
    def parse(cls, mode_id: str) -> "FireMode":
        fire, _, perk = mode_id.partition(_PERK)
        return cls(fire.removesuffix(_ALT), fire.endswith(_ALT), perk)


class MeasurementKey(NamedTuple):
    """Identifies one measurement. The fields that do not apply to its measure are left empty."""

    measure: str
    weapon: str = ""  # the id of a `FireMode`
    enemy: str = ""
    distance: int = 0
    weapon_level: int = 0
    level: str = ""
    skill: str = ""


class Measurement(NamedTuple):
    """One result. `over` means that the trial was cut short, so the value is a lower bound."""

    value: float = 0.0
    result: Outcome = "measured"
    uncertainty: float = 0.0  # half the width of the 95% interval; infinite if it is not known
    # What each seed gave, in order of seed, or nothing if chance plays no part. A seed that gave
    # no value has NaN.
    samples: tuple[float, ...] = ()

    def format(self, unit: str = "") -> str:
        """Return the result as the page shows it, to about three significant figures."""
        if self.result == "never":
            return "never"
        if self.value >= 100:
            number = f"{self.value:,.0f}"
        else:
            places = 1 if self.value >= 10 else 2
            number = f"{self.value:.{places}f}".rstrip("0").rstrip(".")
        prefix = "over " if self.result == "over" else ""
        suffix = unit if unit in ("", "%") else f" {unit}"
        return prefix + number + suffix

    def format_uncertainty(self) -> str:
        """Return the uncertainty to two significant figures, or nothing if the value is exact."""
        if not self.uncertainty:
            return ""
        if self.uncertainty == math.inf:
            return "\N{PLUS-MINUS SIGN}?"
        rounded = max(float(f"{self.uncertainty:.2g}"), _LEAST_SHOWN)
        return "\N{PLUS-MINUS SIGN}" + Measurement(rounded).format()


NEVER = Measurement(result="never")
Measurements = dict[MeasurementKey, Measurement]


@dataclass
class TuningResults:
    """One tuning and its measurements. `weapons`, `enemies`, `levels` and `perks` map ids to names.

    `weapons` has each first and second fire, and `perks` each of those as one perk changes it.
    """

    label: str
    tuning: Tuning
    weapons: dict[str, str]
    enemies: dict[str, str]
    levels: dict[str, str]
    perks: dict[str, str] = field(default_factory=dict)
    measurements: Measurements = field(default_factory=dict)

    def estimate(self, key: MeasurementKey) -> Measurement | None:
        """Return the estimate for a measurement whose fight was stopped early."""
        estimated_measure = ESTIMATED_MEASURES.get(key.measure, "")
        return self.measurements.get(key._replace(measure=estimated_measure))

    def figure(self, key: MeasurementKey) -> Measurement | None:
        """Return a measurement, or its estimate if its fight was stopped early."""
        return self.estimate(key) or self.measurements.get(key)

    def mode_name(self, mode_id: str) -> str:
        """Return the name of a fire mode, with that of its perk if it has one."""
        name = self.weapons.get(FireMode.parse(mode_id).plain_id, "")
        return f"{name} + {self.perks[mode_id]}" if mode_id in self.perks else name

    def describe_case(self, key: MeasurementKey) -> str:
        """Return a measurement's conditions in words, such as "Roller at 10 m"."""
        parts = [
            self.enemies.get(key.enemy),
            key.distance and f"at {key.distance} m",
            key.weapon_level and f"at level {key.weapon_level}",
            self.levels.get(key.level),
            key.skill and f"at {key.skill} skill",
        ]
        return " ".join(str(part) for part in parts if part)


def merge_results(current: TuningResults, baseline: TuningResults | None) -> TuningResults:
    """Return all that either tuning has. Where both have an entry, the current tuning's is used."""
    merged = TuningResults("", current.tuning, {}, {}, {})
    for results in filter(None, (current, baseline)):
        for table in ("weapons", "enemies", "levels", "perks", "measurements"):
            for key, value in getattr(results, table).items():
                getattr(merged, table).setdefault(key, value)
    return merged
