"""Writes the report's CSV, which has one row for each measurement."""

import csv
import io
import math
import re

from fps.balance import comparison, ranking
from fps.balance.measurements import (
    ESTIMATED_MEASURES,
    MEASURES,
    FireMode,
    Measurement,
    MeasurementKey,
    TuningResults,
    merge_results,
)

_COLUMNS = (
    *("measure", "weapon", "weapon_name", "enemy", "enemy_name", "distance_m", "weapon_level"),
    *("level", "level_name", "skill", "unit", "value", "result", "best"),
)
_BASELINE_COLUMNS = ("against_value", "against_result", "change_percent")
# These come after all the others, so that no earlier column moves.
_LATER_COLUMNS = ("uncertainty", "samples", "base_weapon", "fire", "perk")
_LATER_BASELINE_COLUMNS = ("against_uncertainty", "change_uncertainty", "changed")
_ESTIMATE_OF = {estimate: measure for measure, estimate in ESTIMATED_MEASURES.items()}
# Matches where a formula would start a cell. Some spreadsheets also start a cell at a semicolon.
_FORMULA_START = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@])""")
_NUMBER_OR_DATE = re.compile(r"[\s$(.]*\d[\d\s.,:/%)eE+-]*")


def render_csv(current: TuningResults, baseline: TuningResults | None) -> bytes:
    """Return the file as UTF-8 with a byte order mark, by which Excel knows the encoding."""
    merged = merge_results(current, baseline)
    best_keys = {
        case._replace(weapon=weapon)
        for case in ranking.all_cases(current)
        for weapon in ranking.best_weapons(current, case)
    }
    text = io.StringIO()
    writer = csv.writer(text)
    if baseline:
        writer.writerow(_COLUMNS + _BASELINE_COLUMNS + _LATER_COLUMNS + _LATER_BASELINE_COLUMNS)
    else:
        writer.writerow(_COLUMNS + _LATER_COLUMNS)
    changes = comparison.compare_tunings(baseline, current) if baseline else {}
    measure_order = list(MEASURES)
    for key in sorted(merged.measurements, key=lambda key: measure_order.index(key.measure)):
        new = current.measurements.get(key)
        row = [*_key_cells(merged, key), *_value_cells(new), "yes" if key in best_keys else ""]
        later = [_uncertainty_cell(new), _samples_cell(new), *_mode_cells(key)]
        if baseline:
            old = baseline.measurements.get(key)
            percent = comparison.percent_change(old, new)
            row += [*_value_cells(old), _format_number(percent)]
            fight_key = key._replace(measure=_ESTIMATE_OF.get(key.measure, key.measure))
            later += [_uncertainty_cell(old), *_change_cells(changes.get(fight_key), percent)]
        writer.writerow(row + later)
    return text.getvalue().encode("utf-8-sig", "replace")


def escape_cell(text: str) -> str:
    """Add apostrophes so that a spreadsheet reads a name as text, not as a formula or a number."""
    return "'" + text if _NUMBER_OR_DATE.fullmatch(text) else _FORMULA_START.sub("'", text)


def _key_cells(results: TuningResults, key: MeasurementKey) -> list[str]:
    def id_and_name(kind: str, names: dict[str, str]) -> list[str]:
        return [escape_cell(kind), escape_cell(names.get(kind, ""))]

    return [
        key.measure,
        escape_cell(key.weapon),
        escape_cell(results.mode_name(key.weapon)),
        *id_and_name(key.enemy, results.enemies),
        str(key.distance or ""),
        str(key.weapon_level or ""),
        *id_and_name(key.level, results.levels),
        key.skill,
        MEASURES[key.measure].unit,
    ]


def _value_cells(measurement: Measurement | None) -> list[str]:
    if measurement is None:
        return ["", "absent"]
    value = None if measurement.result == "never" else measurement.value
    return [_format_number(value), measurement.result]


def _uncertainty_cell(measurement: Measurement | None) -> str:
    if measurement is None or measurement.result == "never":
        return ""
    return _format_number(measurement.uncertainty)


def _samples_cell(measurement: Measurement | None) -> str:
    return str(len(measurement.samples) or 1) if measurement else ""


def _mode_cells(key: MeasurementKey) -> list[str]:
    mode = FireMode.parse(key.weapon)
    fire = "second" if mode.alt else "first"
    return [escape_cell(mode.weapon), fire if key.weapon else "", escape_cell(mode.perk)]


def _change_cells(change: comparison.Change | None, percent: float | None) -> list[str]:
    if change is None:
        return ["", ""]
    width = None if percent is None else change.uncertainty
    return [_format_number(width), "yes" if change.is_real else "no"]


def _format_number(value: float | None) -> str:
    if value is None or value == math.inf:
        return ""
    rounded = round(value, 3) + 0.0  # adding zero turns -0.0 into 0.0
    return f"{rounded:.3f}".rstrip("0").rstrip(".")
