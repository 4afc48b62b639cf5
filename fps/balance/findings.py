"""The warnings that follow from the results."""

import math

from fps.balance import ranking
from fps.balance.measurements import MEASURES, FireMode, MeasurementKey, TuningResults

_FIRST_SHOT_SECONDS = 0.1  # added to both sides of a ratio, since a first-shot kill takes 0 s


def report_warnings(current: TuningResults, baseline: TuningResults | None) -> list[str]:
    """Return the warnings of both tunings. In a comparison, each warning names its tuning."""
    if not baseline:
        return find_warnings(current)
    return [
        f"In {results.label}: {warning}"
        for results in (current, baseline)
        for warning in find_warnings(results)
    ]


def find_warnings(results: TuningResults) -> list[str]:
    """Warn of a needless weapon or second fire, an enemy never hurt and a level never won."""
    cases = ranking.all_cases(results)
    contending = {mode for case in cases for mode in ranking.contenders(results, case)}
    needed = {FireMode.parse(mode).weapon for mode in contending}
    warnings = []
    for mode_id, name in results.weapons.items():
        mode = FireMode.parse(mode_id)
        if not mode.alt and mode.weapon not in needed:
            warnings.append(_never_best_warning(results, mode.weapon))
        if mode.alt and mode_id not in contending and not _beats_first_fire(results, mode):
            warnings.append(f"{name} is no better than the first fire in any trial.")
    for enemy, name in results.enemies.items():
        if not any(ranking.best_weapons(results, case) for case in cases if case.enemy == enemy):
            warnings.append(_unhurt_warning(results, enemy, name))
    for key, measurement in results.measurements.items():
        if key.measure == "bot_win_rate" and not measurement.value:
            runs = results.measurements[key._replace(measure="bot_runs")].format()
            warnings.append(f"The bot won 0 of {runs} runs of {results.describe_case(key)}.")
    return warnings


def _beats_first_fire(results: TuningResults, mode: FireMode) -> bool:
    """Damage for each round counts here too, since the two fires share their ammunition."""
    return any(
        ranking.standing(results, case, mode.id).seconds
        < ranking.standing(results, case, mode.weapon).seconds
        for case in (*ranking.all_cases(results), MeasurementKey("damage_per_round"))
    )


def _unhurt_warning(results: TuningResults, enemy: str, name: str) -> str:
    is_open_behind = any(
        key.measure == "flank_time" and key.enemy == enemy and measurement.result != "never"
        for key, measurement in results.measurements.items()
    )
    return f"No weapon hurts {name}{' from the front' * is_open_behind} at any distance tried."


def _never_best_warning(results: TuningResults, weapon: str) -> str:
    """Say that a weapon is never the best, and name the case in which it comes closest."""

    def ratio_to_best(key: MeasurementKey) -> float:
        own = ranking.standing(results, key, key.weapon).seconds
        best = ranking.standing(results, key, ranking.best_weapons(results, key)[0]).seconds
        return (own + _FIRST_SHOT_SECONDS) / (best + _FIRST_SHOT_SECONDS)

    opening = f"{results.weapons[weapon]} is never the best choice."
    useful = [
        case._replace(weapon=mode)
        for mode in results.weapons
        if FireMode.parse(mode).weapon == weapon
        for case in ranking.all_cases(results)
        if ranking.standing(results, case, mode).seconds < math.inf
    ]
    if not useful:
        return f"{opening} It hurts nothing in any trial, and holds nothing back."
    key = min(useful, key=ratio_to_best)
    rival = ranking.best_weapons(results, key)[0]
    rival_name = results.weapons[rival]
    own = _describe_result(results, key)
    theirs = _describe_result(results, key._replace(weapon=rival))
    where = _describe_case(results, key)
    if own == theirs:
        return f"{opening} At best it ties with {rival_name}, {where}: {own}."
    subject = "Its second fire" if key.weapon != weapon else "It"
    return f"{opening} {subject} comes closest {where}: {own}, to {theirs} for {rival_name}."


def _describe_case(results: TuningResults, key: MeasurementKey) -> str:
    conditions = results.describe_case(key)
    if key.enemy:
        return f"against {conditions}"
    if key.measure == "pack_damage":
        return f"against a pack {conditions}"
    return f"in {MEASURES[key.measure].title.lower()} {conditions}".rstrip()


def _describe_result(results: TuningResults, key: MeasurementKey) -> str:
    if estimate := results.estimate(key):
        return f"about {estimate.format('s')}"
    return results.measurements[key].format(MEASURES[key.measure].unit)
