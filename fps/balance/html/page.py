"""Renders the report's page from the templates. The page is one file, which needs no other."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2

from fps.balance.html import sections, theme
from fps.balance.html.changes import changes
from fps.balance.html.elements import ElementBuilder
from fps.balance.html.leaders import leaders
from fps.balance.html.perks import perks
from fps.balance.measurements import TuningResults

# A standalone build has no package to load from, but has these files beside `__file__`.
_TEMPLATES = Path(__file__).parent / "templates"


class _PageSection(NamedTuple):
    title: str
    template: str  # in templates/sections/
    data: sections.SectionData

    @property
    def anchor(self) -> str:
        return self.title.split()[0].lower()


def render_page(
    current: TuningResults, baseline: TuningResults | None, with_plots: bool, notice: str = ""
) -> bytes:
    """Return the page as UTF-8. A notice is shown above the first section."""
    builder = ElementBuilder(current, baseline, with_plots)
    page = _page_template().render(
        current=current,
        baseline=baseline,
        notice=notice,
        with_plots=with_plots,
        weapons=list(builder.weapon_labels.values()),
        sections=_build_sections(builder),
        colours=theme.COLOURS,
        title_font=theme.title_font_base64(),
    )
    return page.encode(errors="replace")  # a path may hold bytes that are not Unicode


@cache
def _page_template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,  # names and paths come from the user, and must stay text
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["number"] = format  # as in `health | number(",")`
    return environment.get_template("page.html")


def _build_sections(builder: ElementBuilder) -> list[_PageSection]:
    """Return the sections in order: the warnings and the changes come before the measurements."""
    max_level = builder.current.tuning.rules.progression.max_level
    opening = [_PageSection("Warnings", "warnings.html", sections.warnings(builder))]
    if builder.baseline:
        changed = changes(builder, builder.baseline)
        opening.append(_PageSection("What changed", "changes.html", changed))
    return [
        *opening,
        _PageSection("Best choice", "best_choice.html", leaders(builder)),
        _PageSection("Purposes", "purposes.html", sections.purposes(builder)),
        _PageSection("Time to kill", "time_to_kill.html", sections.time_to_kill(builder)),
        _PageSection("Burst and sustained damage", "damage.html", sections.damage(builder)),
        _PageSection("Handling", "handling.html", sections.handling(builder)),
        _PageSection("Perks", "perks.html", perks(builder)),
        _PageSection("Ammunition economy", "economy.html", sections.economy(builder)),
        _PageSection(f"Growth to level {max_level}", "growth.html", sections.growth(builder)),
        _PageSection("Bot win rates", "bot.html", sections.bot(builder)),
    ]
