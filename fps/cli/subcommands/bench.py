"""`fps bench`: time a fixed fight."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from fps.cli import crashes, options
from fps.cli.output import print_result
from fps.content.errors import InputError
from fps.core.units import MAX_ENEMIES

if TYPE_CHECKING:
    from fps.bench.timing import BenchResults

_MAX_SECONDS = 600


def bench(
    context: typer.Context,
    enemies: Annotated[
        int, typer.Option(metavar="N", help=f"The number of enemies, from 0 to {MAX_ENEMIES:,}.")
    ] = 300,
    headless: Annotated[
        bool, typer.Option("--headless", help="Time only the simulation, and draw nothing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    seconds: Annotated[
        int,
        typer.Option(
            min=0,
            max=_MAX_SECONDS,
            metavar="N",
            help="Repeat the fight within this many seconds.",
        ),
    ] = 8,
    tour: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.zip",
            help="In place of the fight, fly through every level at each quality, and write the "
            "frame times, pictures and GL errors to this file.",
        ),
    ] = None,
    levels: Annotated[
        list[str] | None,
        typer.Option("--level", metavar="LEVEL", help="Tour only this level. It may be repeated."),
    ] = None,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Time a fixed fight. Prints the tick time, the frame time by part and the peak memory."""
    if not 0 <= enemies <= MAX_ENEMIES:
        cure = f"Give a number from 0 to the limit of {MAX_ENEMIES:,}."
        raise InputError("--enemies", f"a fight cannot have {enemies} enemies", cure)
    overrides = options.setting_overrides(lang, size, quality)
    library = options.load_library(context, config)
    if levels and not tour:
        raise InputError(
            "--level", "the fixed fight has a level of its own", "Add --tour FILE.zip."
        )
    if tour:
        if headless or as_json:
            raise InputError("--tour", "it draws, and writes a zip", "Drop --headless and --json.")
        from fps.cli.subcommands.bench_tour import run_tour

        run_tour(tour, library, levels or library.level_names, overrides)
        return
    from fps.bench import timing
    from fps.bench.fight import BenchFight

    fight = BenchFight(library, enemies, overrides)
    with crashes.handle_crashes(fight):
        if headless:
            figures = timing.run_headless(fight, seconds)
        else:
            from fps.app.bench import (  # --headless needs no engine
                open_window_or_buffer,
                time_frames,
            )

            figures = time_frames(open_window_or_buffer(fight.preferences.current), fight, seconds)
    if as_json:
        print_result(msgspec.json.encode(figures).decode())
    else:
        print_result("\n".join(_format_table(figures)))


def _format_table(figures: "BenchResults") -> list[str]:
    crowd = f"{figures.enemies:,} enemies: a mean of {figures.alive:,g} alive"
    lines = [f"{crowd}, {figures.pursuing:,g} in pursuit"]
    rows = [("tick", figures.tick_ms, figures.tick_p99_ms)]
    if picture := figures.picture:
        width, height = picture.size
        where = "offscreen" if picture.offscreen else "in a window"
        lines[0] += f", {figures.in_view:,g} in view"
        lines.append(
            f"{picture.quality} quality, {width}x{height} {where}, "
            f"3D view at scale {picture.scale:g}, on {picture.renderer}"
        )
    if figures.frame_ms and figures.frame_p99_ms and figures.split:
        rows.append(("frame", figures.frame_ms, figures.frame_p99_ms))
        rows += [(f"  {name}", part.median_ms, part.p99_ms) for name, part in figures.split.items()]
    if share := figures.processor:
        rows.append(("processor", share.median_ms, share.p99_ms))
    return [
        *lines,
        f"\n{'ms':<12}{'median':>10}{'99th':>10}",
        *(f"{name:<12}{median:>10.2f}{p99:>10.2f}" for name, median, p99 in rows),
        f"\npeak memory: {figures.peak_mb:,.0f} MB",
        f"{figures.ticks:,} ticks were timed. Pursuers steer every fourth tick, so a median is of",
        "the means of four in a row; the 99th percentile is of single ones.",
    ]
