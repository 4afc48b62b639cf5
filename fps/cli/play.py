"""`fps`: play."""

from typing import Annotated

import typer

from fps.cli import options
from fps.content.errors import InputError
from fps.content.tuning import DifficultyName


def play(
    context: typer.Context,
    level: Annotated[
        str | None, typer.Option(metavar="NAME|PATH", help="The level; the first unless given.")
    ] = None,
    seed: options.Seed = 0,
    load: Annotated[
        str | None, typer.Option(metavar="SLOT|PATH", help="A save to go on from, such as quick.")
    ] = None,
    difficulty: Annotated[
        DifficultyName | None, typer.Option(help="Scales enemy damage, time and lives.")
    ] = None,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Ceniza: relight the monuments of a volcanic island. With no command, it plays."""
    context.obj = options.Shared(config)
    if context.invoked_subcommand:
        return
    if level and load:
        raise InputError("--load", "a save carries its own level", "Leave out --level.")
    given = options.given(lang, size, quality) | {"difficulty": difficulty}
    session = options.session(options.library(context, config), given)
    if load:
        session.load(load)
    else:
        session.start(level or "1", seed, session.preferences.now)
    from fps.app.play import Play  # here, so that the other commands start without the engine

    Play(session).run()
