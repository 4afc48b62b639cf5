"""Prints a command's results, notices and errors. Only a result that is lost is a failure."""

import sys

from fps.cli import streams
from fps.content.errors import InputError, os_error_reason

WARNING_PREFIX = "warning: "


def print_result(line: str) -> None:
    """Print data that was asked for, such as JSON. It raises if the line cannot be written."""
    print(line, flush=True)
    error = streams.last_write_error(sys.stdout)
    if isinstance(error, BrokenPipeError):
        raise error  # the reader has closed the pipe, and typer then exits without a message
    if error:
        problem = f"it cannot be written ({os_error_reason(error)})"
        raise InputError("standard output", problem, "Free some space.")


def print_notice(message: str) -> None:
    """Print what a command has done. The command has succeeded even if this cannot be written."""
    print(message, flush=True)


def print_error(message: object) -> None:
    """Print an error, a warning or another diagnostic to standard error."""
    print(f"fps: {message}", file=sys.stderr, flush=True)


def print_warning(message: object) -> None:
    """Print what looks wrong, but changes no exit code."""
    print_error(f"{WARNING_PREFIX}{message}")
