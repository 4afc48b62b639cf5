"""Runs lines of console commands, and adds the line's number to the first error."""

from collections.abc import Iterable
from pathlib import Path

from fps.console.arguments import LineError
from fps.console.console import Console
from fps.console.event_buffer import UnaskedRefusal
from fps.console.expectations import ExpectationError
from fps.content.errors import InputError
from fps.content.loading.files import read_text
from fps.core.time_text import format_position
from fps.core.units import MAX_SAVE_BYTES


class ScriptFailedError(InputError):
    """The script has no mistake, but the game did not do what it expects."""


def read_script(path: Path) -> list[str]:
    return read_text(path, MAX_SAVE_BYTES).split("\n")


def run_script(console: Console, source: str, lines: Iterable[str], strict: bool = False) -> None:
    """With `strict`, a refusal that no `expect` asks about is a failure."""
    for number, line in enumerate(lines, 1):
        console.line_number = number
        try:
            console.run(line)
        except ExpectationError as error:
            raise ScriptFailedError(source, error.problem, error.cure, number) from None
        except LineError as error:
            raise InputError(source, error.problem, error.cure, number) from None
        except InputError as error:
            error.args = (f"{source}, line {number}: {error}",)
            raise
        if strict and console.events.missed:
            raise _refusal_failure(source, console.events.missed, f"before line {number}")
    if strict and console.events.unasked:
        raise _refusal_failure(source, console.events.unasked[0], "after it")


def _refusal_failure(source: str, refusal: UnaskedRefusal, where: str) -> ScriptFailedError:
    tick = refusal.event.tick
    problem = f"the game refused this at tick {tick}, {format_position(tick)} ({refusal})"
    query = f"contains(events[].reason, '{refusal.event.reason}')"
    cure = f"If that is meant, add {where}: expect {query} == true"
    return ScriptFailedError(source, problem, cure, refusal.line)
