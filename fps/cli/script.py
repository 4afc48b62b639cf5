"""`fps script`: run console commands."""

import sys
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, cast

import typer

from fps.cli import crashes, options
from fps.cli.output import print_result
from fps.console.console import Console
from fps.console.script import run_script
from fps.content.loading.bug_report_files import ZIP_MAGIC
from fps.content.loading.file_kinds import (
    GZIP_MAGIC,
    FileKind,
    WrongKindError,
    expect_kind,
    identify_bytes,
)
from fps.content.loading.files import decode, read_text
from fps.core.units import MAX_SAVE_BYTES
from fps.session.session import Session

_STDIN = "standard input"
_READ_BYTES = 2**20


def script(
    context: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE|-", help="The script, or - for standard input.")
    ],
    window: Annotated[bool, typer.Option("--window", help="Draw the game as it runs.")] = False,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Run console commands, one a line. Standard output holds only the JSON asked for."""
    session = options.create_session(
        options.load_library(context, config), options.setting_overrides(lang, size, quality)
    )
    if file == "-":
        _run(session, _STDIN, _read_stdin_lines(), window)
        return
    with expect_kind(Path(file), FileKind.SCRIPT):
        _run(session, file, read_text(Path(file), MAX_SAVE_BYTES).split("\n"), window)


def _run(session: Session, source: str, lines: Iterable[str], window: bool) -> None:
    console = Console(session, print_result, _print_help)
    with crashes.handle_crashes(session):
        if window:
            from fps.app.spectator import Spectator  # only --window needs the engine

            session.window = Spectator(session)
        run_script(console, source, lines)


def _print_help(text: str) -> None:
    print(text.replace("\t", ": "), file=sys.stderr)


def _read_stdin_lines() -> Iterator[str]:
    """Yield each line as it arrives, so that another program can drive the game interactively."""
    for raw in _read_stdin_batches():
        if (
            raw.startswith((GZIP_MAGIC, ZIP_MAGIC))
            and b"\0" in raw
            and (kind := identify_bytes(raw))
        ):
            raise WrongKindError(_STDIN, kind, "a console script")
        yield from decode(_STDIN, raw, MAX_SAVE_BYTES).removesuffix("\n").split("\n")


def _read_stdin_batches() -> Iterator[bytes]:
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
