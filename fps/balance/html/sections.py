"""Gathers the data of each of the simpler sections, for the template of the same name."""

from typing import Any

from fps.balance import findings, ranking
from fps.balance.html.elements import ElementBuilder, ValueCell
from fps.balance.measurements import (
    CLOSE_RANGE,
    DISTANCES,
    ECONOMY_DISTANCE,
    FLIGHT_DISTANCE,
    MEASURES,
    POINT_BLANK,
    MeasurementKey,
    TuningResults,
)
from fps.balance.trials import handling as handling_trials
from fps.balance.trials import kills, support, volleys
from fps.balance.trials.damage import SUSTAINED_MAGAZINES

SectionData = dict[str, Any]

_ECONOMY_MEASURES = (
    "starting_rounds",
    "most_rounds",
    "load_time",
    "damage_per_round",
    "load_damage",
    "ammo_pack_damage",
    "looted_rounds",
)
_HANDLING_MEASURES = ("first_shot_time", "empty_time", "refill_time", "zoom")
_PURPOSE_TITLES = {
    "line_damage": "Line, {} m",
    "crowd_damage": "Crowd, {} m",
    "press_damage": "One press",
    "hold_time": "Holding back",
    "damage_boost": "Weakening",
    "core_streak_time": "Core streak",
}
_GROWTH_TITLES = {
    "level_damage": "Sustained damage",
    "level_time": "Minutes of fire to reach a level",
}


def warnings(builder: ElementBuilder) -> SectionData:
    return {"warnings": findings.report_warnings(builder.current, builder.baseline)}


def time_to_kill(builder: ElementBuilder) -> SectionData:
    cards = []
    for enemy, name in builder.merged.enemies.items():
        owner = builder.current if enemy in builder.current.enemies else builder.baseline
        assert owner
        columns = _distance_columns(MeasurementKey("time_to_kill", enemy=enemy), DISTANCES)
        card = _card(builder, name, "seconds", columns)
        behind = _distance_columns(MeasurementKey("flank_time", enemy=enemy), DISTANCES)
        keys = (key._replace(weapon=mode) for key in columns.values() for mode in owner.weapons)
        details = {
            "health": owner.tuning.enemies[enemy].health,
            "from_behind": builder.weapon_table("seconds, from behind", behind),
            "has_changed": any(map(builder.has_changed, keys)),
        }
        cards.append(card | details)
    return {"time_limit": kills.TIME_LIMIT, "cards": cards}


def purpose_title(case: MeasurementKey) -> str:
    return _PURPOSE_TITLES[case.measure].format(case.distance)


def purposes(builder: ElementBuilder) -> SectionData:
    columns = {
        f"{purpose_title(case)}\n{MEASURES[case.measure].unit}": case for case in ranking.PURPOSES
    }
    armoured = [kind for kind, spec in builder.current.tuning.enemies.items() if spec.armour]
    armour_columns = {
        f"{builder.current.enemies[enemy]}, {side}": MeasurementKey(
            measure, enemy=enemy, distance=CLOSE_RANGE
        )
        for enemy in armoured
        for measure, side in (("time_to_kill", "from the front"), ("flank_time", "from behind"))
    }
    return {
        "table": builder.weapon_table("", columns),
        "armour": builder.weapon_table("seconds to kill", armour_columns),
        "distance": CLOSE_RANGE,
        "volleys": volleys,
        "support": support,
        "handling": handling_trials,
    }


def handling(builder: ElementBuilder) -> SectionData:
    first_shot, *rest = _measure_columns(_HANDLING_MEASURES).items()
    first_hit = MeasurementKey("first_hit_time", distance=FLIGHT_DISTANCE)
    columns = dict([first_shot, (f"To a hit at {FLIGHT_DISTANCE} m (s)", first_hit), *rest])
    return {"table": builder.weapon_table("", columns)}


def damage(builder: ElementBuilder) -> SectionData:
    cards = []
    for measure in ("burst_damage", "sustained_damage", "pack_damage"):
        distances = DISTANCES if measure == "pack_damage" else (POINT_BLANK, *DISTANCES)
        columns = _distance_columns(MeasurementKey(measure), distances)
        cards.append(_card(builder, MEASURES[measure].title, "damage a second", columns))
    return {
        "magazines": SUSTAINED_MAGAZINES,
        "pack_size": volleys.PACK_SIZE,
        "cards": cards,
    }


def economy(builder: ElementBuilder) -> SectionData:
    rounds_to_kill = [
        (name, [_rounds_cell(builder, weapon, enemy) for weapon in builder.weapon_labels])
        for enemy, name in builder.merged.enemies.items()
    ]
    return {
        "distance": ECONOMY_DISTANCE,
        "table": builder.weapon_table("", _measure_columns(_ECONOMY_MEASURES)),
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


def _measure_columns(measures: tuple[str, ...]) -> dict[str, MeasurementKey]:
    columns = {}
    for measure in measures:
        title, unit = MEASURES[measure]
        columns[f"{title} (s)" if unit == "s" else title] = MeasurementKey(measure)
    return columns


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
    rounds = current.figure(key)
    full_load = current.measurements.get(MeasurementKey("most_rounds", weapon))
    exceeds_load = rounds and full_load and rounds.value > full_load.value
    return builder.cell(key, css_class="exceeds-load" if exceeds_load else "")


def _weapon_levels(results: TuningResults) -> list[int]:
    return sorted({key.weapon_level for key in results.measurements if key.weapon_level})
