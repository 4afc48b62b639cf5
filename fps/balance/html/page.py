"""The page: warnings and changes first, then the figures. It needs no other file."""

from collections.abc import Iterator

from fps.balance import comparison, ranking
from fps.balance.html import sections, theme
from fps.balance.html.elements import Exhibits
from fps.balance.markup import Html, join, method, table, tag
from fps.balance.measurements import MEASURES, Key, Sheet

NO_PLOTS = (
    "The plots need matplotlib. Get it with: pip install matplotlib, or the extra fps[balance]."
)
_SAID = ("rounds", "damage", "runs")  # units that the titles of their figures give


def page(sheets: list[Sheet], plotted: bool) -> bytes:
    """A second sheet is the one that the first is compared with."""
    show = Exhibits(sheets, plotted)
    top = show.sheet.tuning.rules.progression.max_level
    parts = {
        "Warnings": _warnings(show),
        **({"What changed": _changes(show, show.old)} if show.old else {}),
        "Best choice": _choices(show),
        "Time to kill": sections.times(show),
        "Burst and sustained damage": sections.damage(show),
        "Ammunition economy": sections.economy(show),
        f"Growth to level {top}": sections.growth(show),
        "Bot win rates": sections.bot(show),
    }
    anchors = {title: title.split()[0].lower() for title in parts}
    subject = ", against ".join(sheet.label for sheet in sheets)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"Ceniza balance: {subject}"),
        tag("style", Html(theme.stylesheet())),
    )
    body = tag(
        "body",
        tag("h1", "Ceniza balance"),
        method(f"Measured in the game's own simulation: {subject}."),
        tag("nav", *(tag("a", title, href=f"#{anchor}") for title, anchor in anchors.items())),
        "" if plotted else tag("p", NO_PLOTS, kind="calm"),
        *(
            tag("section", "\n", tag("h2", title), *content, id=anchors[title])
            for title, content in parts.items()
        ),
    )
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n".encode(errors="replace")


def warnings(sheets: list[Sheet]) -> list[str]:
    """Return the warnings of each sheet; of two, each says whose it is."""
    return [
        f"In {sheet.label}: {warning}" if sheets[1:] else warning
        for sheet in sheets
        for warning in ranking.warnings(sheet)
    ]


def _warnings(show: Exhibits) -> Iterator[Html]:
    yield method(
        "Of a weapon that is never the best choice, an enemy that nothing hurts, and a level that "
        "the bot never wins."
    )
    found = [tag("p", warning, kind="warning") for warning in warnings(show.sheets)]
    yield from found or [tag("p", "None: every weapon is the best somewhere.", kind="calm")]


def _choices(show: Exhibits) -> Iterator[Html]:
    total = len(ranking.cases(show.sheet))
    yield method(
        f"In each of {total} cases (every enemy, and a pack, at every distance) the best weapon "
        "kills soonest, or does the pack most damage. Sustained damage breaks a tie. Price and "
        "ammunition are left out."
    )
    wins, former = (ranking.wins(sheet) for sheet in (show.sheet, show.old or show.sheet))
    rows = []
    for weapon in show.whole.weapons:
        count, was = wins.get(weapon), former.get(weapon)
        note = tag("small", f"was {was}", kind="was") if was not in (None, count) else ""
        number = tag("span", "\N{EN DASH}" if count is None else str(count), note, kind="figure")
        bar = tag("span", kind="bar", style=f"--share: {100 * (count or 0) / total:.0f}%")
        rows.append([show.weapon(weapon), join([number, bar]), _ranges(show.sheet, weapon)])
    yield table(["", "Cases in which it is best", "At"], rows, "words")


def _ranges(sheet: Sheet, weapon: str) -> str:
    won = (case for case in ranking.cases(sheet) if weapon in ranking.best(sheet, case))
    return ", ".join(f"{at} m" for at in sorted({case.distance for case in won}))


def _changes(show: Exhibits, old: Sheet) -> Iterator[Html]:
    new = show.sheet
    yield method(
        f"From {old.label} to {new.label}, on the same seeds. Further down, ",
        tag("span", "was", kind="was"),
        f" and dashed lines are {old.label}.",
    )
    for one, other in ((new, old), (old, new)):
        for part in ("weapons", "enemies", "levels"):
            names = [
                name for it, name in getattr(one, part).items() if it not in getattr(other, part)
            ]
            if names:
                yield tag(
                    "p",
                    f"{part.capitalize()} only in {one.label}: {'; '.join(names)}.",
                    kind="calm",
                )
    if keys := comparison.keys(old, new):
        yield table(["Key", old.label, new.label], keys, "words")
    moved = comparison.moved(old, new)
    if not moved:
        yield tag("p", "No figure that both tunings have has changed.", kind="calm")
        return

    def figures(keys: list[Key]) -> Html:
        heads = ["Figure", "Weapon", "Where", old.label, new.label, "Change"]
        return table(heads, (_change(show, old, key) for key in keys), "words")

    by_measure = [[key for key in moved if key.measure == measure] for measure in MEASURES]
    yield tag("h3", "The largest changes")
    yield method("Of each kind of figure, the one that moved by the greatest ratio.")
    yield figures([key for keys in by_measure for key in keys[:1]])
    every = figures([key for keys in by_measure for key in keys])
    yield tag("details", tag("summary", f"Every figure that changed ({len(moved)})"), every)


def _change(show: Exhibits, old: Sheet, key: Key) -> list[str]:
    (title, unit), before, after = MEASURES[key.measure], old.figures[key], show.sheet.figures[key]
    percent = comparison.percent(before, after)
    return [
        title,
        show.weapon(key.weapon) if key.weapon else "",
        show.whole.case(key),
        *(reading.text("" if unit in _SAID else unit) for reading in (before, after)),
        "" if percent is None else tag("span", f"{percent:+,.0f}%", kind="was"),
    ]
