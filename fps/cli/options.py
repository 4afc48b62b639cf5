"""The options and the output that several commands share."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import typer

from fps.console.session import News, Session, Trouble
from fps.content.errors import InputError
from fps.content.library import Library
from fps.core.units import MAX_NUMBER

_SMALLEST, _LARGEST = (320, 200), 16384

Config = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Files to lay over the shipped config/, key by key."),
]
Seed = Annotated[
    int, typer.Option(min=0, max=MAX_NUMBER, metavar="N", help="The same seed gives the same game.")
]
Language = Annotated[
    Literal["en", "es"] | None, typer.Option(help="The language; the system's unless given.")
]
Size = Annotated[str, typer.Option(metavar="WxH", help="The window's size in pixels.")]
Quality = Annotated[
    Literal["low", "medium", "high"] | None,
    typer.Option(help="The picture's quality; chosen for the graphics driver unless given."),
]
DEFAULT_SIZE = "1280x720"


@dataclass(frozen=True)
class Shared:
    """What was given before the command's name."""

    config: Path | None


def library(context: typer.Context, config: Path | None) -> Library:
    shared = context.find_object(Shared)
    return Library.over(config or (shared.config if shared else None))


def session(library: Library, autosave: bool = True) -> Session:
    """Return a session whose troubles go to standard error."""

    def report(news: News) -> None:
        if isinstance(news, Trouble):
            complain(news.detail)

    library.tuning  # noqa: B018 - a broken config is reported before anything runs
    result = Session(library, autosave)
    result.listeners.append(report)
    return result


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})x(\d{1,5})", text.lower())
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if size[0] < _SMALLEST[0] or size[1] < _SMALLEST[1] or max(size) > _LARGEST:
        cure = f"Write width and height, as in {DEFAULT_SIZE}, from 320x200 to {_LARGEST} a side."
        raise InputError("--size", f"{text!r} is not a window size", cure)
    return size


def say(line: str) -> None:
    print(line, flush=True)


def complain(message: object) -> None:
    print(f"fps: {message}", file=sys.stderr, flush=True)
