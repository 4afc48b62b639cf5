"""Runs lines of console commands, and adds the line's number to the first error."""

from collections.abc import Iterable

from fps.console.arguments import LineError
from fps.console.console import Console
from fps.content.errors import InputError


def run_script(console: Console, source: str, lines: Iterable[str]) -> None:
    for number, line in enumerate(lines, 1):
        try:
            console.run(line)
        except LineError as error:
            raise InputError(source, error.problem, error.cure, number) from None
        except InputError as error:
            error.args = (f"{source}, line {number}: {error}",)
            raise
