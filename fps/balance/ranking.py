"""Ranks the weapons in each case, and words the warnings that follow from the results.

A case is a situation in which a player chooses a weapon: one enemy, or a pack, at one distance.
It is written as a `MeasurementKey` with no weapon.
"""

import math
from typing import NamedTuple

from fps.balance.measurements import DISTANCES, MeasurementKey, TuningResults

_TIE_PLACES = 6  # two values that agree to this many decimal places are a tie
_PACK_HEALTH = 1e6  # arbitrary: it turns damage a second into a time, so that less is better
_FIRST_SHOT_SECONDS = 0.1  # added to both sides of a ratio, since a first-shot kill takes 0 s


class _WeaponCost(NamedTuple):
    """Less is better. Of two weapons that take the same time, the one with more damage wins."""

    seconds: float
    negated_sustained_damage: float


def all_cases(results: TuningResults) -> list[MeasurementKey]:
    single_enemies = [
        MeasurementKey("time_to_kill", enemy=enemy, distance=distance)
        for enemy in results.enemies
        for distance in DISTANCES
    ]
    packs = [MeasurementKey("pack_damage", distance=distance) for distance in DISTANCES]
    return single_enemies + packs


def best_weapons(results: TuningResults, case: MeasurementKey) -> list[str]:
    """Return the best weapons in a case: several if they tie, and none if all are useless."""
    costs = {weapon: _cost(results, case, weapon) for weapon in results.weapons}
    least = min(costs.values())
    return [weapon for weapon, cost in costs.items() if cost == least and cost.seconds < math.inf]


def count_wins(results: TuningResults) -> dict[str, int]:
    """Return the number of cases in which each weapon is best."""
    winners = [weapon for case in all_cases(results) for weapon in best_weapons(results, case)]
    return {weapon: winners.count(weapon) for weapon in results.weapons}


def find_warnings(results: TuningResults) -> list[str]:
    """Warn of a weapon that is never best, an enemy that nothing hurts and a level never won."""
    warnings = [
        _never_best_warning(results, weapon)
        for weapon, wins in count_wins(results).items()
        if not wins
    ]
    for enemy, name in results.enemies.items():
        cases = (case for case in all_cases(results) if case.enemy == enemy)
        if not any(best_weapons(results, case) for case in cases):
            warnings.append(f"No weapon hurts {name} at any distance tried.")
    for key, measurement in results.measurements.items():
        if key.measure == "bot_win_rate" and not measurement.value:
            runs = results.measurements[key._replace(measure="bot_runs")].format()
            warnings.append(f"The bot won 0 of {runs} runs of {results.describe_case(key)}.")
    return warnings


def report_warnings(current: TuningResults, baseline: TuningResults | None) -> list[str]:
    """Return the warnings of both tunings. In a comparison, each warning names its tuning."""
    if not baseline:
        return find_warnings(current)
    return [
        f"In {results.label}: {warning}"
        for results in (current, baseline)
        for warning in find_warnings(results)
    ]


def _cost(results: TuningResults, case: MeasurementKey, weapon: str) -> _WeaponCost:
    key = case._replace(weapon=weapon)
    measurement = results.measurements[key]
    if key.measure == "pack_damage":
        seconds = _PACK_HEALTH / measurement.value if measurement.value else math.inf
    elif measurement.result == "measured":
        seconds = measurement.value
    else:
        estimate = results.estimate(key)
        seconds = estimate.value if estimate else math.inf
    sustained_key = MeasurementKey("sustained_damage", weapon, distance=key.distance)
    sustained = results.measurements[sustained_key].value
    return _WeaponCost(round(seconds, _TIE_PLACES), -round(sustained, _TIE_PLACES))


def _never_best_warning(results: TuningResults, weapon: str) -> str:
    """Say that a weapon is never the best, and name the case in which it comes closest."""

    def ratio_to_best(case: MeasurementKey) -> float:
        own = _cost(results, case, weapon).seconds
        best = _cost(results, case, best_weapons(results, case)[0]).seconds
        return (own + _FIRST_SHOT_SECONDS) / (best + _FIRST_SHOT_SECONDS)

    opening = f"{results.weapons[weapon]} is never the best choice."
    useful_cases = [
        case for case in all_cases(results) if _cost(results, case, weapon).seconds < math.inf
    ]
    if not useful_cases:
        return f"{opening} It hurts nothing in any trial."
    case = min(useful_cases, key=ratio_to_best)
    rival = best_weapons(results, case)[0]
    rival_name = results.weapons[rival]
    own = _describe_result(results, case._replace(weapon=weapon))
    theirs = _describe_result(results, case._replace(weapon=rival))
    target = results.describe_case(case)
    if not case.enemy:
        target = f"a pack {target}"
    if own == theirs:
        return f"{opening} At best it ties with {rival_name}, against {target}: {own}."
    return f"{opening} It comes closest against {target}: {own}, to {theirs} for {rival_name}."


def _describe_result(results: TuningResults, key: MeasurementKey) -> str:
    if key.measure == "pack_damage":
        return results.measurements[key].format("damage/s")
    if estimate := results.estimate(key):
        return f"about {estimate.format('s')}"
    return results.measurements[key].format("s")
