"""The console's input line, history and output, which outlast the console's screen."""

import os
from collections import deque
from contextlib import suppress
from typing import Literal

from fps.console.arguments import LineError
from fps.console.commands import COMMANDS
from fps.console.completion import completions
from fps.console.console import Console
from fps.content.errors import InputError
from fps.content.loading.files import read_text
from fps.core.units import MAX_CONFIG_BYTES
from fps.session.session import Session
from fps.session.session_events import (
    ConfigRejected,
    ConfigReloaded,
    PlaceFound,
    ReportWritten,
    SessionEvent,
    WarningIssued,
)
from fps.sim.state.events import Refused
from fps.storage.disk.atomic_files import write_atomically
from fps.storage.disk.folders import home

LineKind = Literal["input", "output", "error"]
_MAX_LINES = 300  # lines of history, of output and of events
_MAX_WAIT = 60  # seconds that `wait` may take, since the window is frozen meanwhile
_MAX_LINE_LENGTH = 500


class ConsolePrompt:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._path = home() / "console-history.txt"
        self._console = Console(session, self._print, None, _MAX_WAIT, _MAX_LINES)
        self._console.confirm = self._print
        self._console.warn = lambda text: self.output.append(("error", text))
        self.output: deque[tuple[LineKind, str]] = deque(maxlen=_MAX_LINES)
        self.line, self.caret = "", 0
        self._history: list[str] = []
        with suppress(InputError):  # there may be none yet
            self._history = read_text(self._path, MAX_CONFIG_BYTES).splitlines()
        self._history_index, self._draft = len(self._history), ""
        self._running = False
        session.listeners.append(self._on_event)

    @property
    def suggestions(self) -> list[str]:
        return completions(self._console, self.line[: self.caret])

    @property
    def usage(self) -> str:
        """The usage of the command that is being typed."""
        command = COMMANDS.get(self.line.strip().split(" ")[0].lower())
        return f"{command.usage}: {command.description}" if command else ""

    def set_line(self, line: str, caret: int | None = None) -> None:
        self.line = line[:_MAX_LINE_LENGTH]
        self.caret = min(max(len(line) if caret is None else caret, 0), len(self.line))

    def insert(self, text: str, erase: int = 0) -> None:
        """Insert text at the caret, in place of `erase` characters before it."""
        head = self.line[: max(self.caret - erase, 0)] + text
        self.set_line(head + self.line[self.caret :], len(head))

    def complete(self) -> None:
        if suggestions := self.suggestions:
            prefix = self.line[: self.caret].rsplit(" ", 1)[-1]
            word = os.path.commonprefix(suggestions)  # noqa: RUF071
            if len(suggestions) == 1:
                word += " "
            if len(word) >= len(prefix):
                self.insert(word, len(prefix))

    def recall(self, step: int) -> None:
        """Move through the history: -1 is older. The unfinished line waits at its end."""
        if self._history_index == len(self._history):
            self._draft = self.line
        self._history_index = min(max(self._history_index + step, 0), len(self._history))
        self.set_line([*self._history, self._draft][self._history_index])

    def submit(self) -> None:
        line = self.line.strip()
        self.set_line("")
        if not line:
            return
        self._history = [*(old for old in self._history if old != line), line][-_MAX_LINES:]
        self._history_index = len(self._history)
        with suppress(OSError):  # it is only a convenience
            write_atomically(self._path, "\n".join(self._history).encode(errors="replace"))
        self.output.append(("input", f"> {line}"))
        self._session.log.write(f"> {line}")
        self._running = True
        try:
            self._console.run(line)
        except LineError as error:
            self.output.append(("error", f"{error.problem}. {error.cure}"))
        except InputError as error:
            self.output.append(("error", str(error)))
        self._running = False

    def _print(self, text: str) -> None:
        self.output.extend(("output", line) for line in text.split("\n"))

    def _on_event(self, event: SessionEvent) -> None:
        match event:
            case WarningIssued(detail=detail) | ConfigRejected(detail):
                self.output.append(("error", detail))
            case Refused(reason) if self._running:
                self.output.append(("error", f"Refused: {reason}"))
            case ConfigReloaded(changes, warnings) if changes:
                self._print("\n".join(changes))
                self.output.extend(("error", warning) for warning in warnings)
            case PlaceFound(lines) if lines:
                self._print("\n".join(lines))
            case ReportWritten(path):
                self._print(str(path))
