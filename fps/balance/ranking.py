"""Ranks the fire modes in each case.

A case is a situation in which a player chooses a weapon: one enemy, or a pack, at one distance; or
a purpose, such as holding a pack back. It is written as a `MeasurementKey` with no weapon.
"""

import math
from typing import NamedTuple

from fps.balance.measurements import (
    CLOSE_RANGE,
    CROWD_DISTANCES,
    DISTANCES,
    MeasurementKey,
    TuningResults,
)

PURPOSES = (
    *(MeasurementKey("line_damage", distance=distance) for distance in CROWD_DISTANCES),
    *(MeasurementKey("crowd_damage", distance=distance) for distance in CROWD_DISTANCES),
    MeasurementKey("press_damage", distance=CLOSE_RANGE),
    MeasurementKey("hold_time"),
    MeasurementKey("damage_boost", distance=CLOSE_RANGE),
    MeasurementKey("core_streak_time", distance=CLOSE_RANGE),
)
RANKED_MEASURES = {"time_to_kill", "pack_damage", *(case.measure for case in PURPOSES)}
_LESS_IS_BETTER = ("time_to_kill", "core_streak_time")
_TIE_PLACES = 6  # two values that agree to this many decimal places are a tie
_WORK = 1e6  # arbitrary: it turns a rate into a time, so that less is better


class Standing(NamedTuple):
    """Less is better. Of two weapons that take the same time, the one with more damage wins."""

    seconds: float  # infinite if it is of no use here
    negated_sustained_damage: float


def all_cases(results: TuningResults) -> list[MeasurementKey]:
    single_enemies = [
        MeasurementKey("time_to_kill", enemy=enemy, distance=distance)
        for enemy in results.enemies
        for distance in DISTANCES
    ]
    packs = [MeasurementKey("pack_damage", distance=distance) for distance in DISTANCES]
    return [*single_enemies, *packs, *PURPOSES]


def best_weapons(results: TuningResults, case: MeasurementKey) -> list[str]:
    """Return the best fire modes in a case: several if they tie, and none if all are useless."""
    standings = {weapon: standing(results, case, weapon) for weapon in results.weapons}
    least = min(standings.values())
    return [weapon for weapon, own in standings.items() if own == least and own.seconds < math.inf]


def contenders(results: TuningResults, case: MeasurementKey) -> list[str]:
    """Return the best fire modes in a case, and those that are within uncertainty of them."""
    best = best_weapons(results, case)
    lead = results.figure(case._replace(weapon=best[0])) if best else None

    def is_close(weapon: str) -> bool:
        own = results.figure(case._replace(weapon=weapon))
        if not (own and lead) or standing(results, case, weapon).seconds == math.inf:
            return False
        # An interval as wide as its value says nothing, and must not flatter a hopeless weapon.
        widths = (min(side.uncertainty, abs(side.value) / 2) for side in (own, lead))
        return abs(own.value - lead.value) < math.hypot(*widths)

    return [weapon for weapon in results.weapons if weapon in best or is_close(weapon)]


def standing(results: TuningResults, case: MeasurementKey, weapon: str) -> Standing:
    figure = results.figure(case._replace(weapon=weapon))
    seconds = math.inf
    if figure and case.measure in _LESS_IS_BETTER:
        seconds = figure.value if figure.result == "measured" else math.inf
    elif figure and figure.value > 0:
        seconds = _WORK / figure.value
    sustained_key = MeasurementKey("sustained_damage", weapon, distance=case.distance)
    sustained = results.measurements.get(sustained_key)
    tie_break = -round(sustained.value, _TIE_PLACES) if sustained else 0.0
    return Standing(round(seconds, _TIE_PLACES), tie_break)
