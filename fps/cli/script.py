"""`fps script`: run console commands."""

import sys
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, cast

import typer

from fps.cli import crashes, options
from fps.console.console import Console
from fps.console.script import run_script
from fps.content.loading.file_kinds import GZIP, FileKind, WrongKindError, expecting, identify_bytes
from fps.content.loading.files import decode, read_text
from fps.content.loading.report_files import ZIP
from fps.core.units import MAX_SAVE_BYTES
from fps.session.session import Session

_STDIN = "standard input"
_READ_BYTES = 2**20


def script(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE|-", help="The script; - reads the input.")],
    window: Annotated[bool, typer.Option("--window", help="Draw the game as it runs.")] = False,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Run console commands, one a line. Standard output holds only the JSON asked for."""
    session = options.session(options.library(context, config), options.given(lang, size, quality))
    if file == "-":
        _run(session, _STDIN, _input(), window)
        return
    with expecting(Path(file), FileKind.SCRIPT):
        _run(session, file, read_text(Path(file), MAX_SAVE_BYTES).split("\n"), window)


def _run(session: Session, source: str, lines: Iterable[str], window: bool) -> None:
    console = Console(session, options.say, _explain)
    with crashes.guarded(session):
        if window:
            from fps.app.spectator import Spectator  # here, so that a plain script needs no engine

            session.watcher = Spectator(session)
        run_script(console, source, lines)


def _explain(text: str) -> None:
    print(text.replace("\t", ": "), file=sys.stderr)


def _input() -> Iterator[str]:
    """Yield each line as it arrives, so that another program can hold a conversation."""
    for raw in _arrivals():
        if raw.startswith((GZIP, ZIP)) and b"\0" in raw and (kind := identify_bytes(raw)):
            raise WrongKindError(_STDIN, kind, "a console script")
        yield from decode(_STDIN, raw, MAX_SAVE_BYTES).removesuffix("\n").split("\n")


def _arrivals() -> Iterator[bytes]:
    """Yield all the input that has arrived, whenever it stops at the end of a line."""
    stream, raw = cast(BufferedIOBase, sys.stdin.buffer), b""
    while chunk := stream.read1(_READ_BYTES):
        raw += chunk
        # In UTF-16 and UTF-32, zero bytes may follow the byte of a line feed.
        if raw.rstrip(b"\0").endswith(b"\n") or len(raw) > MAX_SAVE_BYTES:
            yield raw
            raw = b""
    if raw:
        yield raw
