"""Gathers the data of each section of the page, for the template of the same name."""

from typing import Any

from fps.balance import comparison, ranking, weapon_trials
from fps.balance.html.elements import ElementBuilder, ValueCell
from fps.balance.measurements import (
    DISTANCES,
    ECONOMY_DISTANCE,
    MEASURES,
    POINT_BLANK,
    MeasurementKey,
    TuningResults,
)

SectionData = dict[str, Any]

_UNITS_IN_TITLES = ("rounds", "damage", "runs")  # a measure's title already names these units
_ECONOMY_MEASURES = (
    "starting_rounds",
    "most_rounds",
    "load_time",
    "damage_per_round",
    "load_damage",
    "ammo_pack_damage",
    "looted_rounds",
)
_GROWTH_TITLES = {
    "level_damage": "Sustained damage",
    "level_time": "Minutes of fire to reach a level",
}


def warnings(builder: ElementBuilder) -> SectionData:
    return {"warnings": ranking.report_warnings(builder.current, builder.baseline)}


def changes(builder: ElementBuilder, baseline: TuningResults) -> SectionData:
    current = builder.current
    changed = comparison.changed_measurements(baseline, current)
    rows_by_measure = [
        [_change_row(builder, baseline, key) for key in changed if key.measure == measure]
        for measure in MEASURES
    ]
    return {
        "unshared": _unshared_names(current, baseline) + _unshared_names(baseline, current),
        "config_changes": comparison.changed_config_keys(baseline, current),
        "largest_changes": [rows[0] for rows in rows_by_measure if rows],
        "all_changes": [row for rows in rows_by_measure for row in rows],
    }


def best_choice(builder: ElementBuilder) -> SectionData:
    current = builder.current
    cases = ranking.all_cases(current)
    wins = ranking.count_wins(current)
    baseline_wins = ranking.count_wins(builder.baseline or current)
    rows = []
    for weapon, label in builder.weapon_labels.items():
        won = (case for case in cases if weapon in ranking.best_weapons(current, case))
        rows.append(
            {
                "weapon": label,
                "wins": wins.get(weapon),
                "baseline_wins": baseline_wins.get(weapon),
                "percent": 100 * wins.get(weapon, 0) / len(cases),
                "distances": sorted({case.distance for case in won}),
            }
        )
    return {"case_count": len(cases), "rows": rows}


def time_to_kill(builder: ElementBuilder) -> SectionData:
    cards = []
    for enemy, name in builder.merged.enemies.items():
        owner = builder.current if enemy in builder.current.enemies else builder.baseline
        assert owner
        columns = _distance_columns(MeasurementKey("time_to_kill", enemy=enemy), DISTANCES)
        card = _card(builder, name, "seconds", columns)
        cards.append(card | {"health": owner.tuning.enemies[enemy].health})
    return {
        "max_seeds": weapon_trials.MAX_SEEDS,
        "time_limit": weapon_trials.TIME_LIMIT,
        "cards": cards,
    }


def damage(builder: ElementBuilder) -> SectionData:
    cards = []
    for measure in ("burst_damage", "sustained_damage", "pack_damage"):
        distances = DISTANCES if measure == "pack_damage" else (POINT_BLANK, *DISTANCES)
        columns = _distance_columns(MeasurementKey(measure), distances)
        cards.append(_card(builder, MEASURES[measure].title, "damage a second", columns))
    return {
        "magazines": weapon_trials.SUSTAINED_MAGAZINES,
        "pack_size": weapon_trials.PACK_SIZE,
        "cards": cards,
    }


def economy(builder: ElementBuilder) -> SectionData:
    columns = {}
    for measure in _ECONOMY_MEASURES:
        title, unit = MEASURES[measure]
        columns[f"{title} (s)" if unit == "s" else title] = MeasurementKey(measure)
    rounds_to_kill = [
        (name, [_rounds_cell(builder, weapon, enemy) for weapon in builder.merged.weapons])
        for enemy, name in builder.merged.enemies.items()
    ]
    return {
        "distance": ECONOMY_DISTANCE,
        "loot_kills": weapon_trials.LOOT_KILLS,
        "table": builder.weapon_table("", columns),
        "rounds_to_kill": rounds_to_kill,
    }


def growth(builder: ElementBuilder) -> SectionData:
    levels = _weapon_levels(builder.current)
    table_levels = sorted({*levels[::2], levels[-1]})  # every other level, and the last
    plot_levels = _weapon_levels(builder.merged)
    cards = []
    for measure, title in _GROWTH_TITLES.items():
        plot = builder.plot(MeasurementKey(measure, weapon_level=level) for level in plot_levels)
        columns = {
            str(level): MeasurementKey(measure, weapon_level=level) for level in table_levels
        }
        table = builder.weapon_table("level", columns)
        cards.append({"title": title, "plot": plot, "table": table})
    any_weapon = next(iter(builder.current.weapons))  # a level takes the same XP in each weapon
    xp_keys = (MeasurementKey("level_xp", any_weapon, weapon_level=level) for level in levels)
    return {
        "distance": POINT_BLANK,
        "cards": cards,
        "levels": levels,
        "xp_cells": [builder.cell(key) for key in xp_keys],
    }


def bot(builder: ElementBuilder) -> SectionData:
    keys = [key for key in builder.merged.measurements if key.measure == "bot_runs"]
    rows = []
    for key in keys:
        win_rate_key = key._replace(measure="bot_win_rate")
        win_rate = builder.current.measurements.get(win_rate_key)
        rows.append(
            {
                "level": builder.merged.levels[key.level],
                "skill": key.skill,
                "percent": win_rate.value if win_rate else 0,
                "win_rate": builder.cell(win_rate_key, unit="%"),
                "win_time": builder.cell(key._replace(measure="bot_win_time"), unit="s"),
                "damage_taken": builder.cell(key._replace(measure="bot_damage_taken")),
            }
        )
    seeds = builder.merged.measurements[keys[0]].value if keys else 0
    return {"seeds": seeds, "rows": rows}


def _distance_columns(key: MeasurementKey, distances: tuple[int, ...]) -> dict[str, MeasurementKey]:
    return {f"{distance} m": key._replace(distance=distance) for distance in distances}


def _card(
    builder: ElementBuilder, title: str, corner: str, columns: dict[str, MeasurementKey]
) -> SectionData:
    """Return a plot and a table of the same measurements."""
    plot = builder.plot(columns.values())
    return {"title": title, "plot": plot, "table": builder.weapon_table(corner, columns)}


def _rounds_cell(builder: ElementBuilder, weapon: str, enemy: str) -> ValueCell:
    """Return the rounds that a kill takes, highlighted if a full load would not be enough."""
    current = builder.current
    key = MeasurementKey("rounds_to_kill", weapon, enemy, ECONOMY_DISTANCE)
    rounds = current.estimate(key) or current.measurements.get(key)
    full_load = current.measurements.get(MeasurementKey("most_rounds", weapon))
    exceeds_load = rounds and full_load and rounds.value > full_load.value
    return builder.cell(key, css_class="exceeds-load" if exceeds_load else "")


def _weapon_levels(results: TuningResults) -> list[int]:
    return sorted({key.weapon_level for key in results.measurements if key.weapon_level})


def _unshared_names(results: TuningResults, other: TuningResults) -> list[SectionData]:
    """Return the weapons, enemies and levels that the first tuning has and the other lacks."""
    groups = []
    for table in ("weapons", "enemies", "levels"):
        other_ids = getattr(other, table)
        names = [name for kind, name in getattr(results, table).items() if kind not in other_ids]
        if names:
            groups.append({"category": table, "tuning": results.label, "names": names})
    return groups


def _change_row(
    builder: ElementBuilder, baseline: TuningResults, key: MeasurementKey
) -> SectionData:
    title, unit = MEASURES[key.measure]
    shown_unit = "" if unit in _UNITS_IN_TITLES else unit
    old = baseline.measurements[key]
    new = builder.current.measurements[key]
    return {
        "title": title,
        "weapon": builder.weapon_labels[key.weapon] if key.weapon else None,
        "case": builder.merged.describe_case(key),
        "old": old.format(shown_unit),
        "new": new.format(shown_unit),
        "percent": comparison.percent_change(old, new),
    }
