"""Handles the end of a session: saves its recording and, after a crash, writes a bug report."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from fps.cli.output import print_error
from fps.content.errors import InputError
from fps.session import bug_reports
from fps.session.session import Session
from fps.storage import mods_folder

CRASH_EXIT_CODE = 3


@contextmanager
def handle_crashes(session: Session) -> Iterator[None]:
    """Turn an unexpected exception into a bug report and exit code 3."""
    try:
        yield
    except (InputError, typer.Exit, BrokenPipeError):
        raise
    except Exception as crash:
        _turn_off_mods_that_stop_the_title(session)
        _report_crash(session, crash)
        raise typer.Exit(CRASH_EXIT_CODE) from None
    finally:
        session.save_recording(wait=True)


@contextmanager
def exit_on_replay_crash(source: str) -> Iterator[None]:
    """A crash while a recording plays needs no report, since the recording reproduces it."""
    try:
        yield
    except (InputError, typer.Exit, BrokenPipeError):
        raise
    except Exception as crash:
        print_error(f"{source}: the game crashes while it is played: {summarise_exception(crash)}")
        raise typer.Exit(1) from None


def summarise_exception(crash: BaseException) -> str:
    return traceback.format_exception_only(crash)[0].strip()


def _turn_off_mods_that_stop_the_title(session: Session) -> None:
    """A player who cannot reach the Mods screen cannot turn a mod off there."""
    if session.is_backdrop and session.mods.enabled:
        with suppress(InputError):
            mods_folder.write_enabled([])
            print_error("every mod is now turned off, in case one of them caused this crash.")


def _report_crash(session: Session, crash: Exception) -> None:
    try:
        path = bug_reports.write(session, crash=crash)
        print_error(
            f"the game crashed ({summarise_exception(crash)}). Please send us this report: {path}"
        )
    except InputError as error:
        path = None
        print_error(f"{error} This is the crash:\n{''.join(traceback.format_exception(crash))}")
    with suppress(Exception):  # the window may be what broke
        if session.window:
            session.window.show_crash(path)
