"""`fps bot`: have the bot play a level or the campaign."""

import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from fps.cli import crashes, options
from fps.cli.output import print_notice, print_result
from fps.core.units import TICK
from fps.session import autoplay
from fps.sim import queries
from fps.storage.recordings import recording_files


def bot(
    context: typer.Context,
    level: Annotated[
        str,
        typer.Argument(
            metavar="LEVEL|campaign", help="A level's name, number or path, or a mod's campaign."
        ),
    ],
    seed: options.Seed = 0,
    skill: Annotated[
        Literal["low", "medium", "high"], typer.Option(help="The bot's reaction time and aim.")
    ] = "high",
    watch: Annotated[bool, typer.Option("--watch", help="Show the game in a window.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the whole run as a recording.")
    ] = None,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Have the bot play with a player's controls. Prints the final state, and exits 0 on a win."""
    session = options.create_session(
        options.load_library(context, config),
        options.setting_overrides(lang, size, quality),
        autosave=False,
    )
    session.one_recording = True
    with crashes.handle_crashes(session):
        session.start("1" if level == "campaign" else level, seed)
        if record:  # a path that cannot be written is refused before the run
            recording_files.write(session.timeline.recording, record)
        if watch:
            from fps.app.spectator import Spectator  # only --watch needs the engine

            session.window = Spectator(session)
        is_campaign = level == "campaign" or session.library.level_index.whole_campaign(level)
        play = autoplay.play_campaign if is_campaign else autoplay.play_level
        won = play(session, getattr(session.library.bot, skill))
    if record:
        recording_files.write(session.timeline.recording, record)
    print_result(json.dumps(queries.describe(session.game)))
    if sys.stdout.isatty():  # a person is reading, and the line above is long
        state = session.game.world.state
        outcome = "won" if won else f"lost ({state.killed_by or 'it gave up'})"
        print_notice(f"The bot {outcome}, after {state.tick * TICK:.0f} s.")
    raise typer.Exit(0 if won else 1)
