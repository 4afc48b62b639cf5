"""Finds the mistakes in a script without running it, so that no file is written."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import cast

from fps.console import expectations
from fps.console.arguments import Arguments, LineError
from fps.console.commands import COMMANDS
from fps.console.context import CommandContext
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.files import INVISIBLE, normalise_name
from fps.session.session import Session
from fps.session.window_protocol import SessionWindow

_WINDOW_COMMANDS = "screen", "overlay", "screenshot"


class _StubWindow:
    """Lets the commands that need --window be parsed. Its methods are never called."""

    def __getattr__(self, _name: str) -> Callable[..., None]:
        return lambda *_: None


def has_commands(lines: Iterable[str]) -> bool:
    """Say whether any line reads as a command, rather than as a TOML key of the same name."""
    uncommented = (line.split("#")[0] for line in lines)
    return any(_command_name(line) in COMMANDS for line in uncommented if "=" not in line)


def is_blank(lines: Iterable[str]) -> bool:
    """Say whether there are only comments and empty lines."""
    return not any(map(Arguments, lines))


def has_expectations(lines: Iterable[str]) -> bool:
    return any(_command_name(line) in expectations.COMMAND_NAMES for line in lines)


def needs_window(lines: Iterable[str]) -> bool:
    return any(_command_name(line) in _WINDOW_COMMANDS for line in lines)


def check_conditions(context: CommandContext, source: str, lines: Iterable[str]) -> None:
    """Raise the first mistake in an `expect` or an `until`, which no earlier line can change."""
    for number, line in enumerate(lines, 1):
        if (name := _command_name(line)) in expectations.COMMAND_NAMES:
            arguments = Arguments(line)
            arguments.text("command")
            try:
                COMMANDS[name].parse(context, arguments)
            except LineError as error:
                raise InputError(source, error.problem, error.cure, number) from None


def find_mistakes(library: Library, source: str, lines: Iterable[str]) -> Iterator[InputError]:
    """`source` is the script's path."""
    session = Session(library, autosave=False)
    session.window = cast(SessionWindow, _StubWindow())
    context = CommandContext(session, print_json=lambda _: None)
    context.input_folders = [Path(source).parent]
    started = False
    for number, line in enumerate(lines, 1):
        try:
            arguments = Arguments(line)
            if not arguments:
                continue
            name = arguments.choice("command", COMMANDS)
            lacks_game = COMMANDS[name].needs_game and not started
            # A missing game is reported once, and then treated as started.
            started = started or lacks_game or name in ("level", "load")
            COMMANDS[name].parse(context, arguments)
            if lacks_game:
                raise LineError("no game has been started", "Put `level 1` or `load` before it.")
            if name == "level":
                library.level(context.find_input(_first_argument(line)))
        except LineError as error:
            yield InputError(source, error.problem, error.cure, number)
        except InputError as error:
            yield InputError(source, str(error), "", number)


def _command_name(line: str) -> str:
    return normalise_name(next(iter(INVISIBLE.sub("", line).split(maxsplit=1)), ""))


def _first_argument(line: str) -> str:
    arguments = Arguments(line)
    arguments.text("command")
    return arguments.text("NAME")
