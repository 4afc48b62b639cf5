"""Finds the mistakes in a script without running it, so that no file is written."""

from collections.abc import Callable, Iterable, Iterator
from typing import cast

from fps.console.arguments import LineError, Words
from fps.console.commands import COMMANDS
from fps.console.console import Console
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.files import fold
from fps.session.session import Session, Watcher


class _AnyWindow:
    """Lets a command that needs --window be read. Nothing of it is ever called."""

    def __getattr__(self, _name: str) -> Callable[..., None]:
        return lambda *_: None


def has_commands(lines: Iterable[str]) -> bool:
    """Say whether any line reads as a command, rather than as a TOML key of the same name."""
    lines = (line.split("#")[0] for line in lines)
    return any(
        fold(line.split()[0]) in COMMANDS for line in lines if line.strip() and "=" not in line
    )


def mistakes(library: Library, source: str, lines: Iterable[str]) -> Iterator[InputError]:
    session = Session(library, autosave=False)
    session.watcher = cast(Watcher, _AnyWindow())
    console = Console(session, say=lambda _: None)
    started = False
    for number, line in enumerate(lines, 1):
        try:
            words = Words(line)
            if not words:
                continue
            name = words.choice("command", COMMANDS)
            unstarted = COMMANDS[name].needs_game and not started
            started = started or unstarted or name in ("level", "load")  # so it is said once
            _read(console, name, words)
            if unstarted:
                raise LineError("no game has been started", "Put `level 1` or `load` before it.")
            if name == "level":
                library.level(_first_argument(line))
        except LineError as error:
            yield InputError(source, error.problem, error.cure, number)
        except InputError as error:
            yield InputError(source, str(error), "", number)


def _read(console: Console, name: str, words: Words) -> None:
    try:
        COMMANDS[name].read(console, words)
        words.finish()
    except LineError as error:
        raise LineError(error.problem, error.cure or f"Write: {COMMANDS[name].usage}") from None


def _first_argument(line: str) -> str:
    words = Words(line)
    words.text("command")
    return words.text("NAME")
