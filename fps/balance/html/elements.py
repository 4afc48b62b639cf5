"""Turns measurements into the cells, tables and plots that `templates/macros.html` shows.

Everything here is plain text and numbers. Only the templates hold markup.
"""

import base64
import math
import statistics
from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import NamedTuple

from fps.balance import comparison, ranking
from fps.balance.html.theme import SeriesStyle, series_style
from fps.balance.measurements import (
    MEASURES,
    FireMode,
    MeasurementKey,
    TuningResults,
    merge_results,
)

_AXIS_LABELS = {"s": "seconds", "min": "minutes", "damage/s": "damage a second"}  # by unit
_MAX_TIME_RATIO = 4  # a plot of times ends at this multiple of the median time
_TOP_MARGIN = 1.08


class WeaponLabel(NamedTuple):
    name: str
    style: SeriesStyle


class ValueCell(NamedTuple):
    text: str
    uncertainty: str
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
        self.changes = comparison.compare_tunings(baseline, current) if baseline else {}
        self.best = cache(partial(ranking.best_weapons, current))
        self.contenders = cache(partial(ranking.contenders, current))
        modes = [FireMode.parse(mode_id) for mode_id in self.merged.weapons]
        weapons = list(dict.fromkeys(mode.weapon for mode in modes))
        self.weapon_labels = {
            mode.id: WeaponLabel(
                self.merged.weapons[mode.id], series_style(weapons.index(mode.weapon), mode.alt)
            )
            for mode in sorted(modes, key=lambda mode: weapons.index(mode.weapon))
        }
        self._with_plots = with_plots

    def label(self, mode_id: str) -> WeaponLabel:
        """Return the label of any fire mode, even one with a perk."""
        plain_id = FireMode.parse(mode_id).plain_id
        return self.weapon_labels[plain_id]._replace(name=self.merged.mode_name(mode_id))

    def cell(self, key: MeasurementKey, unit: str = "", css_class: str = "") -> ValueCell:
        figure, baseline = self.current.figure(key), self._baseline_text(key, unit)
        if not figure:
            return ValueCell("\N{EN DASH}", "", "faint", "", baseline)
        measurement = self.current.measurements[key]
        is_nothing = not measurement.value and MEASURES[key.measure].unit != "s"
        is_faint = measurement.result != "measured" or is_nothing
        return ValueCell(
            text=figure_text(self.current, key, unit),
            uncertainty=figure.format_uncertainty(),
            css_class=self._rank_class(key) or css_class or ("faint" if is_faint else ""),
            lower_bound=measurement.format() if figure is not measurement else "",
            baseline=baseline,
        )

    def weapon_table(self, corner: str, columns: Mapping[str, MeasurementKey]) -> WeaponTable:
        """Return a row for each fire that has these measures. `columns` maps headings to keys."""
        rows = []
        for weapon, label in self.weapon_labels.items():
            keys = [key._replace(weapon=weapon) for key in columns.values()]
            if any(key in self.merged.measurements for key in keys):
                rows.append((label, [self.cell(key) for key in keys]))
        return WeaponTable([corner, *columns], rows)

    def plot(self, keys: Iterable[MeasurementKey]) -> PlotImage | None:
        """Plot a line for each weapon through these keys, by distance or by weapon level."""
        if not self._with_plots:
            return None
        from fps.balance.html import plots  # it imports matplotlib, which is optional

        keys = list(keys)
        lines = []
        for results in filter(None, (self.current, self.baseline)):
            for weapon, label in self.weapon_labels.items():
                own_keys = [key._replace(weapon=weapon) for key in keys]
                points = [_point(results, key) for key in own_keys if key in results.measurements]
                is_baseline = results is self.baseline
                differs = any(self._baseline_text(key, "") for key in own_keys)
                if points and (differs or not is_baseline):
                    lines.append(plots.PlotLine(label.style, points, is_baseline))
        y_max = None
        if keys[0].measure == "time_to_kill":
            y_max = _time_axis_max([point for line in lines for point in line.points])
        x_label = "distance (m)" if keys[0].distance else "weapon level"
        title, unit = MEASURES[keys[0].measure]
        svg = plots.draw_plot(lines, x_label, _AXIS_LABELS[unit], y_max)
        return PlotImage(base64.b64encode(svg).decode(), title, x_label)

    def has_changed(self, key: MeasurementKey) -> bool:
        return key in self.changes and self.changes[key].is_real

    def _rank_class(self, key: MeasurementKey) -> str:
        if key.measure not in ranking.RANKED_MEASURES or key not in self.current.measurements:
            return ""
        case = key._replace(weapon="")
        if key.weapon in self.best(case):
            return "best"
        return "close" if key.weapon in self.contenders(case) else ""

    def _baseline_text(self, key: MeasurementKey, unit: str) -> str:
        """Return the baseline's value, unless it has none or any difference may be luck."""
        if not self.baseline or key not in self.baseline.measurements:
            return ""
        if key in self.current.measurements and not self.has_changed(key):
            return ""
        return figure_text(self.baseline, key, unit)


def figure_text(results: TuningResults, key: MeasurementKey, unit: str = "") -> str:
    """Return a measurement as text, or its estimate after a tilde if its fight was stopped."""
    estimate = results.estimate(key)
    return f"~{estimate.format(unit)}" if estimate else results.measurements[key].format(unit)


def _time_axis_max(points: list[tuple[int, float]]) -> float:
    """Return where to cut off a plot of times, so that one hopeless weapon flattens no other."""
    times = [y for _, y in points if not math.isnan(y)] or [0.0]
    limit = min(max(times), _MAX_TIME_RATIO * statistics.median(times))
    return _TOP_MARGIN * max(limit, 1)


def _point(results: TuningResults, key: MeasurementKey) -> tuple[int, float]:
    measurement = results.estimate(key) or results.measurements[key]
    y = measurement.value if measurement.result == "measured" else math.nan
    return key.distance or key.weapon_level, y
