"""Sees a session to its end: keeps its recording and, if the game crashes, writes a report."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from fps.cli.options import complain
from fps.content.errors import InputError
from fps.session import bug_reports
from fps.session.session import Session

CRASHED = 3  # the exit code


@contextmanager
def guarded(session: Session) -> Iterator[None]:
    try:
        yield
    except (InputError, typer.Exit, BrokenPipeError):
        raise
    except Exception as crash:
        _report(session, crash)
        raise typer.Exit(CRASHED) from None
    finally:
        session.keep_recording(wait=True)


def summary(crash: BaseException) -> str:
    return traceback.format_exception_only(crash)[0].strip()


def _report(session: Session, crash: Exception) -> None:
    try:
        path = bug_reports.write(session, crash=crash)
        complain(f"the game crashed ({summary(crash)}). Please send us this report: {path}")
    except InputError as error:
        path = None
        complain(f"{error} This is the crash:\n{''.join(traceback.format_exception(crash))}")
    with suppress(Exception):  # the window may be what broke
        if session.watcher:
            session.watcher.mourn(path)
