"""`fps replay`: show a recording, or check that it still plays the same."""

import json
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import crashes, options
from fps.content.errors import InputError
from fps.core.units import TICK
from fps.sim import queries
from fps.storage import build_info, recording_files, rounding
from fps.storage.timeline import Timeline


def replay(
    context: typer.Context,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A recording or a report; the last game unless given."),
    ] = None,
    verify: Annotated[
        bool, typer.Option("--verify", help="With no display, name the first tick that differs.")
    ] = False,
    dev: options.Dev = False,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Show a recording, with its own level and tuning. With --verify, exits 1 if it drifts."""
    library, given = options.library(context, config), options.given(lang, size, quality)
    recording = recording_files.read(file or recording_files.latest())
    if verify:
        raise typer.Exit(0 if _verified(Timeline.open(recording)) else 1)
    session = options.session(library, given)
    session.dev = dev
    with crashes.guarded(session):
        session.open(recording)
        from fps.app.game_loop import Play  # here, so that --verify needs no engine

        Play(session).run()


def _verified(timeline: Timeline) -> bool:
    recording = timeline.recording
    source = recording.source
    if timeline.foreign:
        options.complain(
            f"{source} is from build {recording.build}, and this is {build_info.name()}."
        )
    if timeline.unchecked:
        options.complain(
            f"Stored in another shape, so not compared: {'; '.join(timeline.unchecked)}."
        )
    tick, verdicts = 0, []
    try:
        while not (timeline.finished or timeline.drift):
            tick = timeline.game.world.state.tick + (not timeline.due())
            timeline.replay()
        state = queries.describe(timeline.game)
        if timeline.foreign:
            verdicts = rounding.verdicts(timeline)
    except InputError:
        raise
    except Exception as crash:
        tick = timeline.game.world.state.tick if timeline.drift else tick
        where = _moment(tick, timeline.position)
        options.complain(f"{source}: the game crashes at {where}: {crashes.summary(crash)}")
        return False
    passed = not timeline.drift or bool(verdicts and verdicts[-1].only_rounding)
    if drift := timeline.drift:
        where, parts = _moment(drift.tick, drift.position), "; ".join(drift.parts)
        options.complain(f"{source}: the replay first differs at {where}, in: {parts}.")
        if timeline.foreign:
            options.complain(_judgement(verdicts, recording.length))
    else:
        options.complain(f"{source}: all {recording.length} ticks play as they were recorded.")
    options.say(json.dumps(queries.describe(timeline.game) if passed else state))
    return passed


def _judgement(verdicts: list[rounding.Verdict], length: int) -> str:
    if not verdicts:
        return "No snapshot is stored after that, so whether it is only rounding cannot be judged."
    last = verdicts[-1]
    if not last.only_rounding:
        where, key = _moment(last.tick, last.position), last.worst.key
        before = "It begins as rounding, but at" if len(verdicts) > 1 else "At"
        return f"{before} the snapshot of {where}, {key} differs by more than rounding."
    worst, rest = max(it.worst.size for it in verdicts), (length - last.position) * TICK
    return (
        f"That is only rounding: no figure is off by more than {worst:.0e} at any stored snapshot"
        f" ({len(verdicts)} judged). The last {rest:.1f} s have no snapshot to judge them by."
    )


def _moment(tick: int, position: int) -> str:
    return f"tick {tick} ({position * TICK:.2f} s into the recording)"
