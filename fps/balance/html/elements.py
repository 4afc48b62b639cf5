"""The pieces of the page that show figures: cells, tables of weapons, and plots."""

import base64
import math
from collections.abc import Callable, Iterable, Mapping

from fps.balance import comparison
from fps.balance.html import theme
from fps.balance.markup import Html, join, table, tag
from fps.balance.measurements import MEASURES, Key, Sheet, joined

_HEADROOM = 5  # a time plot ends at this many times the slowest of the best times


class Exhibits:
    """Shows the first sheet; a second is the one that it is compared with."""

    def __init__(self, sheets: list[Sheet], plotted: bool) -> None:
        self.sheets, self.plotted = sheets, plotted
        self.sheet, self.whole = sheets[0], joined(sheets)
        self.old = sheets[1] if sheets[1:] else None

    def weapon(self, kind: str) -> Html:
        colour, _, sign = theme.series(list(self.whole.weapons).index(kind))
        mark = tag("span", f"{sign}\N{NO-BREAK SPACE}", style=f"color: {colour}")
        return join([mark, self.whole.weapons[kind]])

    def legend(self) -> Html:
        entries = [tag("span", self.weapon(kind)) for kind in self.whole.weapons]
        entries += [tag("span", f"dashed: {self.old.label}", kind="faint")] if self.old else []
        return tag("div", *entries, kind="legend") if self.plotted else Html()

    def cell(self, key: Key, kind: str = "", unit: str = "") -> Html:
        """Return a figure, with the other tuning's beneath it where that differs."""
        now, estimate = self.sheet.figures.get(key), self.sheet.estimate(key)
        kind = kind or ("" if now and now.result == "measured" else "faint")
        shown = now.text(unit) if now else "\N{EN DASH}"
        parts = [tag("span", f"~{estimate.text()}" if estimate else shown, kind=kind)]
        parts += [tag("small", shown)] if estimate else []
        if self.old and (old := self.old.figures.get(key)):
            former = self.old.estimate(key)
            if not now or comparison.differ(former or old, estimate or now):
                was = f"~{former.text()}" if former else old.text(unit)
                parts.append(tag("small", f"was {was}", kind="was"))
        return join(parts)

    def grid(
        self, corner: str, columns: Mapping[str, Key], kind: Callable[[Key], str] = lambda _: ""
    ) -> Html:
        """Return a table with a row for each weapon. `kind` gives the class of a cell."""
        rows = []
        for weapon in self.whole.weapons:
            keys = [key._replace(weapon=weapon) for key in columns.values()]
            rows.append([self.weapon(weapon), *(self.cell(key, kind(key)) for key in keys)])
        return table([corner, *columns], rows, "even")

    def plot(self, keys: Iterable[Key]) -> Html:
        """Return a line for each weapon through these figures, by distance or by weapon level."""
        keys = list(keys)
        if not self.plotted:
            return Html()
        from fps.balance.html import plots  # here, since matplotlib is optional

        lines = []
        for former, sheet in zip((False, True), self.sheets, strict=False):
            for index, kind in enumerate(self.whole.weapons):
                own = (key._replace(weapon=kind) for key in keys)
                if points := [_point(sheet, key) for key in own if key in sheet.figures]:
                    lines.append(plots.Line(index, points, former))
        timed = keys[0].measure == "time_to_kill"
        top = _ceiling([point for line in lines for point in line.points]) if timed else None
        across = "distance (m)" if keys[0].distance else "weapon level"
        title, unit = MEASURES[keys[0].measure]
        up = {"s": "seconds", "min": "minutes", "damage/s": "damage a second"}[unit]
        svg = plots.draw(lines, across, up, top)
        source = f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
        return tag("img", src=source, alt=f"{title}, plotted by {across}")


def _ceiling(points: list[tuple[int, float]]) -> float:
    known = [(x, y) for x, y in points if not math.isnan(y)] or [(0, 0.0)]
    slowest_best = max(min(y for x, y in known if x == at) for at, _ in known)
    return 1.08 * max(min(max(y for _, y in known), _HEADROOM * slowest_best), 1)


def _point(sheet: Sheet, key: Key) -> tuple[int, float]:
    reading = sheet.estimate(key) or sheet.figures[key]
    known = reading.result == "measured"
    return key.distance or key.weapon_level, reading.value if known else math.nan
