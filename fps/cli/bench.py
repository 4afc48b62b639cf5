"""`fps bench`: time a fixed fight."""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from fps.cli import crashes, options
from fps.content.errors import InputError
from fps.core.units import MAX_ENEMIES

if TYPE_CHECKING:
    from fps.bench.timing import Figures

_MOST_SECONDS = 600


def bench(
    context: typer.Context,
    enemies: Annotated[
        int, typer.Option(metavar="N", help=f"How many pursue the player: 0 to {MAX_ENEMIES:,}.")
    ] = 300,
    headless: Annotated[
        bool, typer.Option("--headless", help="Time the ticks alone, and draw nothing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    seconds: Annotated[
        int,
        typer.Option(
            min=0, max=_MOST_SECONDS, metavar="N", help="Repeat the fight while it fits in this."
        ),
    ] = 8,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Time a fixed fight: the tick, the frame and its parts, and peak memory."""
    if not 0 <= enemies <= MAX_ENEMIES:
        cure = f"Give a number from 0 to the limit of {MAX_ENEMIES:,}."
        raise InputError("--enemies", f"a fight cannot have {enemies} enemies", cure)
    given, library = options.given(lang, size, quality), options.library(context, config)
    from fps.bench import timing
    from fps.bench.fight import Fight

    fight = Fight(library, enemies, given)
    with crashes.guarded(fight):
        if headless:
            figures = timing.headless(fight, seconds)
        else:
            from fps.app.bench import drawn, open_anywhere  # so that the rest needs no engine

            figures = drawn(open_anywhere(fight.preferences.now), fight, seconds)
    options.say(msgspec.json.encode(figures).decode() if as_json else "\n".join(_table(figures)))


def _table(figures: "Figures") -> list[str]:
    crowd = f"{figures.enemies:,} enemies: a mean of {figures.alive:,g} alive"
    lines = [f"{crowd}, {figures.pursuing:,g} in pursuit"]
    rows = [("tick", figures.tick_ms, figures.tick_p99_ms)]
    if picture := figures.picture:
        (width, height), where = picture.size, "offscreen" if picture.offscreen else "in a window"
        lines[0] += f", {figures.in_view:,g} in view"
        lines.append(
            f"{picture.quality} quality, {width}x{height} {where}, "
            f"3D view at scale {picture.scale:g}, on {picture.renderer}"
        )
    if figures.frame_ms and figures.frame_p99_ms and figures.split:
        rows.append(("frame", figures.frame_ms, figures.frame_p99_ms))
        rows += [(f"  {name}", part.median_ms, part.p99_ms) for name, part in figures.split.items()]
    return [
        *lines,
        f"\n{'ms':<12}{'median':>10}{'99th':>10}",
        *(f"{name:<12}{median:>10.2f}{slow:>10.2f}" for name, median, slow in rows),
        f"\npeak memory: {figures.peak_mb:,.0f} MB",
        f"{figures.ticks:,} ticks were timed. Pursuers steer every fourth tick, so a median is of",
        "the means of four in a row; the 99th percentile is of single ones.",
    ]
