"""Turns measurements into the cells, tables and plots that `templates/macros.html` shows.

Everything here is plain text and numbers. Only the templates hold markup.
"""

import base64
import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fps.balance import comparison, ranking
from fps.balance.html.theme import SeriesStyle, series_style
from fps.balance.measurements import MEASURES, MeasurementKey, TuningResults, merge_results

_RANKED_MEASURES = ("time_to_kill", "pack_damage")
_AXIS_LABELS = {"s": "seconds", "min": "minutes", "damage/s": "damage a second"}  # by unit
_MAX_TIME_RATIO = 5  # a plot of times ends at this multiple of the slowest of the best times
_TOP_MARGIN = 1.08


class WeaponLabel(NamedTuple):
    name: str
    style: SeriesStyle


class ValueCell(NamedTuple):
    text: str
    css_class: str
    lower_bound: str  # if the text is an estimate, what was measured before the fight was stopped
    baseline: str  # the baseline's value, if that differs


class WeaponTable(NamedTuple):
    headings: list[str]
    rows: list[tuple[WeaponLabel, list[ValueCell]]]


class PlotImage(NamedTuple):
    svg_base64: str
    title: str
    x_label: str


class ElementBuilder:
    """Builds the page's elements from the current tuning, and the baseline if there is one."""

    def __init__(
        self, current: TuningResults, baseline: TuningResults | None, with_plots: bool
    ) -> None:
        self.current = current
        self.baseline = baseline
        self.merged = merge_results(current, baseline)
        self.weapon_labels = {
            weapon: WeaponLabel(name, series_style(index))
            for index, (weapon, name) in enumerate(self.merged.weapons.items())
        }
        self._with_plots = with_plots

    def cell(self, key: MeasurementKey, unit: str = "", css_class: str = "") -> ValueCell:
        measurement = self.current.measurements.get(key)
        estimate = self.current.estimate(key)
        if self._is_best(key):
            css_class = "best"
        elif not (css_class or (measurement and measurement.result == "measured")):
            css_class = "faint"
        text = measurement.format(unit) if measurement else "\N{EN DASH}"
        baseline = self._baseline_text(key, unit)
        if estimate:
            return ValueCell(f"~{estimate.format()}", css_class, text, baseline)
        return ValueCell(text, css_class, "", baseline)

    def weapon_table(self, corner: str, columns: Mapping[str, MeasurementKey]) -> WeaponTable:
        """Return a row for each weapon. `columns` maps a heading to a key with no weapon."""
        rows = []
        for weapon, label in self.weapon_labels.items():
            cells = [self.cell(key._replace(weapon=weapon)) for key in columns.values()]
            rows.append((label, cells))
        return WeaponTable([corner, *columns], rows)

    def plot(self, keys: Iterable[MeasurementKey]) -> PlotImage | None:
        """Plot a line for each weapon through these keys, by distance or by weapon level."""
        if not self._with_plots:
            return None
        from fps.balance.html import plots  # it imports matplotlib, which is optional

        keys = list(keys)
        lines = []
        for results in filter(None, (self.current, self.baseline)):
            for index, weapon in enumerate(self.merged.weapons):
                own_keys = (key._replace(weapon=weapon) for key in keys)
                points = [_point(results, key) for key in own_keys if key in results.measurements]
                if points:
                    lines.append(plots.PlotLine(index, points, results is self.baseline))
        y_max = None
        if keys[0].measure == "time_to_kill":
            y_max = _time_axis_max([point for line in lines for point in line.points])
        x_label = "distance (m)" if keys[0].distance else "weapon level"
        title, unit = MEASURES[keys[0].measure]
        svg = plots.draw_plot(lines, x_label, _AXIS_LABELS[unit], y_max)
        return PlotImage(base64.b64encode(svg).decode(), title, x_label)

    def _is_best(self, key: MeasurementKey) -> bool:
        is_ranked = key.measure in _RANKED_MEASURES and key in self.current.measurements
        return is_ranked and key.weapon in ranking.best_weapons(self.current, key)

    def _baseline_text(self, key: MeasurementKey, unit: str) -> str:
        """Return the baseline's value, or nothing if it has none or the value is unchanged."""
        if not self.baseline or key not in self.baseline.measurements:
            return ""
        old = self.baseline.measurements[key]
        old_estimate = self.baseline.estimate(key)
        new = self.current.estimate(key) or self.current.measurements.get(key)
        if new and not comparison.has_changed(old_estimate or old, new):
            return ""
        return f"~{old_estimate.format()}" if old_estimate else old.format(unit)


def _time_axis_max(points: list[tuple[int, float]]) -> float:
    """Return where to cut off a plot of times, so that one hopeless weapon flattens no other."""
    known = [(x, y) for x, y in points if not math.isnan(y)] or [(0, 0.0)]
    best_times = [min(y for x, y in known if x == distance) for distance, _ in known]
    slowest = max(y for _, y in known)
    limit = min(slowest, _MAX_TIME_RATIO * max(best_times))
    return _TOP_MARGIN * max(limit, 1)


def _point(results: TuningResults, key: MeasurementKey) -> tuple[int, float]:
    measurement = results.estimate(key) or results.measurements[key]
    y = measurement.value if measurement.result == "measured" else math.nan
    return key.distance or key.weapon_level, y
