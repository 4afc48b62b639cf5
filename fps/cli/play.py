"""`fps` with no command: play the game in a window."""

from collections.abc import Mapping
from typing import Annotated

import typer

from fps import __version__
from fps.cli import options
from fps.cli.output import print_result
from fps.content.errors import InputError
from fps.content.schema.tuning import DifficultyName
from fps.session import player_mods
from fps.storage import mods_folder
from fps.storage.preferences import peek_preferences


def play(
    context: typer.Context,
    level: Annotated[
        str | None, typer.Option(metavar="NAME|PATH", help="Go straight into this level.")
    ] = None,
    seed: options.Seed = 0,
    load: Annotated[
        str | None,
        typer.Option(metavar="SLOT|PATH", help="Continue from this save, such as quick."),
    ] = None,
    difficulty: Annotated[
        DifficultyName | None, typer.Option(help="Scales enemy damage, time and lives.")
    ] = None,
    dev: options.Dev = False,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
    no_mods: Annotated[
        bool, typer.Option("--no-mods", help="Start with the player's mods off, for this run.")
    ] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Ceniza: relight the monuments of a volcanic island. With no command, it starts the game."""
    if version:
        print_result(f"Ceniza {__version__}")
        raise typer.Exit
    new_game_options = {"level": level, "seed": seed, "difficulty": difficulty}
    if command := context.invoked_subcommand:
        context.obj = options.GlobalOptions(config or [])
        other_options = {"load": load, "dev": dev, "lang": lang, "size": size, "quality": quality}
        _reject_options(
            new_game_options | other_options,
            "it would be ignored here",
            f"See `fps {command} --help`.",
        )
        return
    if load:
        _reject_options(new_game_options, "a save carries its own", "Leave out this or --load.")
    overrides = options.setting_overrides(lang, size, quality) | {"difficulty": difficulty}
    enabled = [] if no_mods else mods_folder.read_enabled()
    library, mods = player_mods.stack_mods(enabled, options.load_library(context, config))
    overrides = options.verify_start(library, overrides)
    # The imports below are late. The other commands need no window, and the window need not wait
    # for the simulation.
    from fps.app.startup import Startup

    startup = Startup()
    if not (load or level):  # a mistake in either is reported before any window opens
        startup.open_window(library, peek_preferences(library, overrides))
    from fps.cli import crashes

    session = options.create_session(library, overrides)
    session.announce_mods(mods)
    session.seed = seed
    session.dev = dev
    session.progress.active = True
    with crashes.handle_crashes(session):
        from fps.view.render.textures import noise

        noise.start_generating_textures()
        startup.begin("level")
        if load:
            session.load(load)
        elif level:
            session.start(level, seed, session.preferences.current)
        else:
            session.start_backdrop()
        startup.run(session)


def _reject_options(values: Mapping[str, object], problem: str, cure: str) -> None:
    """Raise an error for the first of these options that was given."""
    for name, value in values.items():
        if value:
            raise InputError(f"--{name}", problem, cure)
