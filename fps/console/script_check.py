"""Finds the mistakes in a script without running it, so that no file is written."""

from collections.abc import Callable, Iterable, Iterator
from typing import cast

from fps.console.arguments import Arguments, LineError
from fps.console.commands import COMMANDS
from fps.console.context import CommandContext
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.files import normalise_name
from fps.session.session import Session
from fps.session.window_protocol import SessionWindow


class _StubWindow:
    """Lets the commands that need --window be parsed. Its methods are never called."""

    def __getattr__(self, _name: str) -> Callable[..., None]:
        return lambda *_: None


def has_commands(lines: Iterable[str]) -> bool:
    """Say whether any line reads as a command, rather than as a TOML key of the same name."""
    uncommented = (line.split("#")[0] for line in lines)
    candidates = (line for line in uncommented if line.strip() and "=" not in line)
    return any(normalise_name(line.split()[0]) in COMMANDS for line in candidates)


def find_mistakes(library: Library, source: str, lines: Iterable[str]) -> Iterator[InputError]:
    session = Session(library, autosave=False)
    session.window = cast(SessionWindow, _StubWindow())
    context = CommandContext(session, print_json=lambda _: None)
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
                library.level(_first_argument(line))
        except LineError as error:
            yield InputError(source, error.problem, error.cure, number)
        except InputError as error:
            yield InputError(source, str(error), "", number)


def _first_argument(line: str) -> str:
    arguments = Arguments(line)
    arguments.text("command")
    return arguments.text("NAME")
