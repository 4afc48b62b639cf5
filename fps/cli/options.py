"""The options and the output that several commands share."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from fps.cli import streams
from fps.content.errors import InputError, cause
from fps.content.library import Library
from fps.content.schema.settings import LARGEST_SIDE, SMALLEST_WINDOW
from fps.core.units import MAX_NUMBER
from fps.session.session import Session
from fps.session.session_events import Misread, News, Reported, Retuned, Trouble

Config = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Files to lay over the shipped config/, key by key."),
]
Seed = Annotated[
    int, typer.Option(min=0, max=MAX_NUMBER, metavar="N", help="The same seed gives the same game.")
]
Dev = Annotated[
    bool, typer.Option("--dev", help="QA's tools: the console, the overlay and rewind.")
]
Language = Annotated[Literal["en", "es"] | None, typer.Option(help="The language, for this run.")]
Size = Annotated[
    str | None, typer.Option(metavar="WxH", help="The window's size in pixels, for this run.")
]
Quality = Annotated[
    Literal["low", "medium", "high"] | None,
    typer.Option(help="The picture's quality, for this run."),
]


@dataclass(frozen=True)
class Shared:
    """What was given before the command's name."""

    config: Path | None


def library(context: typer.Context, config: Path | None) -> Library:
    shared = context.find_object(Shared)
    return Library.over(config or (shared.config if shared else None))


def session(library: Library, given: dict[str, Any], autosave: bool = True) -> Session:
    """Return a session whose troubles go to standard error."""

    def report(news: News) -> None:
        if isinstance(news, Trouble | Misread):
            complain(news.detail)
        elif isinstance(news, Retuned):
            for change in news.changes:
                complain(change)
        elif isinstance(news, Reported):
            complain(f"the report is {news.path}")

    library.tuning  # noqa: B018 - a broken config is reported before anything runs
    result = Session(library, autosave, given)
    result.listeners.append(report)
    return result


def given(language: str | None, size: str | None, quality: str | None) -> dict[str, Any]:
    """Return the options that the command line sets for this run; None leaves the player's own."""
    window = {"window_size": _window_size(size), "fullscreen": False} if size is not None else {}
    return {"language": language, "quality": quality, **window}


def _window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})x(\d{1,5})", text.lower())
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if size[0] < SMALLEST_WINDOW[0] or size[1] < SMALLEST_WINDOW[1] or max(size) > LARGEST_SIDE:
        cure = f"Write width and height, as in 1280x720, from 320x200 to {LARGEST_SIDE} a side."
        raise InputError("--size", f"{text!r} is not a window size", cure)
    return size


def say(line: str) -> None:
    """Print a result. Unlike a message, it must not be lost unnoticed."""
    print(line, flush=True)
    error = streams.write_error(sys.stdout)
    if isinstance(error, BrokenPipeError):
        raise error  # the reader has had enough, and typer leaves quietly
    if error:
        problem = f"it cannot be written ({cause(error)})"
        raise InputError("standard output", problem, "Free some space.")


def notify(message: str) -> None:
    """Print what a command has done. It is done whether or not this can be printed."""
    print(message, flush=True)


def complain(message: object) -> None:
    print(f"fps: {message}", file=sys.stderr, flush=True)
