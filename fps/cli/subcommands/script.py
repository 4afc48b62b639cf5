"""`fps script`: run console commands."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, cast

import typer

from fps.cli import crashes, options
from fps.cli.output import print_error, print_result, print_warning
from fps.console import script_check
from fps.console.console import Console
from fps.console.script import ScriptFailedError, read_script, run_script
from fps.content.errors import InputError
from fps.content.loading.bug_report_files import ZIP_MAGIC
from fps.content.loading.file_kinds import (
    GZIP_MAGIC,
    FileKind,
    WrongKindError,
    expect_kind,
    identify_bytes,
)
from fps.content.loading.files import decode
from fps.core.units import MAX_SAVE_BYTES
from fps.storage.recordings import recording_files

_STDIN = "standard input"
_READ_BYTES = 2**20

Strict = Annotated[
    bool, typer.Option("--strict", help="Fail on a `Refused` that no `expect` asks about.")
]


def script(
    context: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE|-", help="The script, or - for standard input.")
    ],
    window: Annotated[bool, typer.Option("--window", help="Draw the game as it runs.")] = False,
    offscreen: Annotated[
        bool,
        typer.Option("--offscreen", help="As --window, but with no display and at full speed."),
    ] = False,
    strict: Strict = False,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the recording at the end, even after a failure."),
    ] = None,
    # Only `fps test` gives this: the folder in which it was run.
    tested_from: Annotated[Path | None, typer.Option(hidden=True)] = None,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Run console commands, one a line. Standard output holds only the JSON asked for.

    Exits 1 if an `expect` or an `until` fails.
    """
    session = options.create_session(
        options.load_library(context, config), options.setting_overrides(lang, size, quality)
    )
    console = Console(session, print_result, _print_help)

    def run(source: str, lines: Iterable[str]) -> None:
        console.warn = lambda text: print_warning(f"{source}, line {console.line_number}: {text}")
        with crashes.handle_crashes(session), _reporting_end(console, source, record):
            if window or offscreen:
                from fps.app.spectator import Spectator  # only these need the engine

                session.window = Spectator(session, offscreen, real_time=not offscreen)
            run_script(console, source, lines, strict)

    if file == "-":
        run(_STDIN, _read_stdin_lines())
        return
    console.input_folders = list(filter(None, [Path(file).parent, tested_from]))
    with expect_kind(Path(file), FileKind.SCRIPT):
        lines = read_script(Path(file))
        script_check.check_conditions(console, file, lines)
        if tested_from:
            _check_is_test(file, lines)
        run(file, lines)


def _check_is_test(source: str, lines: list[str]) -> None:
    """A script with no `expect` is still a test, since a crash or a mistake would stop it."""
    if script_check.is_blank(lines):
        cure = "Write the test, or start the file's name with _ to leave it out of its folder."
        raise InputError(source, "it has no command, so it tests nothing", cure)
    if not script_check.has_expectations(lines):
        print_warning(f"{source}: it has no `expect` or `until`, so it tests only that it runs.")


@contextmanager
def _reporting_end(console: Console, source: str, record: Path | None) -> Iterator[None]:
    """Turn a failed check into exit code 1, and write the recording however the script ends."""
    session = console.session
    try:
        yield
    except ScriptFailedError as failure:
        print_error(failure)
        raise typer.Exit(1) from None
    except (InputError, BrokenPipeError):
        raise
    except (Exception, KeyboardInterrupt) as error:
        # A crash's message is one line. Only `fps test`, which always records, needs this too.
        if console.line_number and (record or isinstance(error, KeyboardInterrupt)):
            print_error(f"{source}, line {console.line_number}: the script was cut short here.")
        raise
    finally:
        if record and session.started:
            recording_files.write(session.timeline.recording_so_far(), record)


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
