"""`fps`: play."""

import gc
from collections.abc import Mapping
from typing import Annotated

import typer

from fps.cli import crashes, options
from fps.content.errors import InputError
from fps.content.schema.tuning import DifficultyName


def play(
    context: typer.Context,
    level: Annotated[
        str | None, typer.Option(metavar="NAME|PATH", help="Go straight into this level.")
    ] = None,
    seed: options.Seed = 0,
    load: Annotated[
        str | None, typer.Option(metavar="SLOT|PATH", help="A save to go on from, such as quick.")
    ] = None,
    difficulty: Annotated[
        DifficultyName | None, typer.Option(help="Scales enemy damage, time and lives.")
    ] = None,
    dev: options.Dev = False,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Ceniza: relight the monuments of a volcanic island. With no command, it plays."""
    context.obj = options.Shared(config)
    chosen = {"level": level, "seed": seed, "difficulty": difficulty}
    if command := context.invoked_subcommand:
        others = {"load": load, "dev": dev, "lang": lang, "size": size, "quality": quality}
        _forbid(chosen | others, "it would be ignored here", f"See `fps {command} --help`.")
        return
    if load:
        _forbid(chosen, "a save carries its own", "Leave out this or --load.")
    given = options.given(lang, size, quality) | {"difficulty": difficulty}
    session = options.session(options.library(context, config), given)
    session.seed, session.dev = seed, dev
    session.progress.active = True
    with crashes.guarded(session):
        from fps.view.render import (
            noise,  # here and below, so that the other commands start no slower
        )

        gc.freeze()  # what exists so far lasts for good, and would take 50 ms to search each time
        noise.begin_painting()
        if load:
            session.load(load)
        elif level:
            session.start(level, seed, session.preferences.now)
        else:
            session.exhibit()
        from fps.app.game_loop import Play

        Play(session).run()


def _forbid(given: Mapping[str, object], problem: str, cure: str) -> None:
    for name, value in given.items():
        if value:
            raise InputError(f"--{name}", problem, cure)
