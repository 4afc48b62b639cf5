"""The CSV: one row for each figure."""

import csv
import io
import re

from fps.balance import comparison, ranking
from fps.balance.measurements import MEASURES, Key, Reading, Sheet, joined

_COLUMNS = (
    *("measure", "weapon", "weapon_name", "enemy", "enemy_name", "distance_m", "weapon_level"),
    *("level", "level_name", "skill", "unit", "value", "result", "best"),
)
_COMPARED = ("against_value", "against_result", "change_percent")
# Where a cell may begin, also for a spreadsheet that splits at semicolons, and a formula follows.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@])""")
_NUMBER_OR_DATE = re.compile(r"[\s$(.]*\d[\d\s.,:/%)eE+-]*")


def table(sheets: list[Sheet]) -> bytes:
    """Return UTF-8 with the mark by which Excel knows it. A second sheet is the one compared."""
    sheet, whole = sheets[0], joined(sheets)
    best = {
        case._replace(weapon=weapon)
        for case in ranking.cases(sheet)
        for weapon in ranking.best(sheet, case)
    }
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS + _COMPARED * len(sheets[1:]))
    order = list(MEASURES)
    for key in sorted(whole.figures, key=lambda key: order.index(key.measure)):
        reading = sheet.figures.get(key)
        row = [*_place(whole, key), *_cells(reading), "yes" if key in best else ""]
        for other in sheets[1:]:
            old = other.figures.get(key)
            row += [*_cells(old), _number(comparison.percent(old, reading))]
        writer.writerow(row)
    return text.getvalue().encode("utf-8-sig", "replace")


def plain(name: str) -> str:
    """Return a name that a spreadsheet takes as text, and never as a formula or a number."""
    return "'" + name if _NUMBER_OR_DATE.fullmatch(name) else _FORMULA.sub("'", name)


def _place(sheet: Sheet, key: Key) -> list[str]:
    def named(kind: str, names: dict[str, str]) -> list[str]:
        return [plain(kind), plain(names.get(kind, ""))]

    return [
        key.measure,
        *named(key.weapon, sheet.weapons),
        *named(key.enemy, sheet.enemies),
        str(key.distance or ""),
        str(key.weapon_level or ""),
        *named(key.level, sheet.levels),
        key.skill,
        MEASURES[key.measure].unit,
    ]


def _cells(reading: Reading | None) -> list[str]:
    if reading is None:
        return ["", "absent"]
    return [_number(None if reading.result == "never" else reading.value), reading.result]


def _number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")
