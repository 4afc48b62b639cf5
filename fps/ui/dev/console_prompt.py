"""The console's line, history and output, which outlast its being opened and closed."""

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
from fps.session.session_events import Misread, News, Reported, Retuned, Trouble
from fps.sim.state.events import Refused
from fps.storage.atomic_files import write_whole
from fps.storage.folders import home

Tone = Literal["typed", "said", "mistake"]
_KEPT = 300  # lines of history, of output and of events
_LONGEST_WAIT = 60  # seconds: the window stands still meanwhile
_LONGEST_LINE = 500


class Prompt:
    def __init__(self, session: Session) -> None:
        self._session, self._path = session, home() / "console-history.txt"
        self._console = Console(session, self._say, None, _LONGEST_WAIT, _KEPT)
        self.output: deque[tuple[Tone, str]] = deque(maxlen=_KEPT)
        self.line, self.caret = "", 0
        self._history: list[str] = []
        with suppress(InputError):  # there may be none yet
            self._history = read_text(self._path, MAX_CONFIG_BYTES).splitlines()
        self._recalled, self._draft = len(self._history), ""
        self._running = False
        session.listeners.append(self._hear)

    @property
    def offers(self) -> list[str]:
        return completions(self._console, self.line[: self.caret])

    @property
    def usage(self) -> str:
        """Of the command being typed."""
        verb = COMMANDS.get(self.line.strip().split(" ")[0].lower())
        return f"{verb.usage}: {verb.about}" if verb else ""

    def write(self, line: str, caret: int | None = None) -> None:
        self.line = line[:_LONGEST_LINE]
        self.caret = min(max(len(line) if caret is None else caret, 0), len(self.line))

    def insert(self, text: str, erase: int = 0) -> None:
        """Put text at the caret, in place of so many letters before it."""
        head = self.line[: max(self.caret - erase, 0)] + text
        self.write(head + self.line[self.caret :], len(head))

    def complete(self) -> None:
        if offers := self.offers:
            begun = self.line[: self.caret].rsplit(" ", 1)[-1]
            word = f"{offers[0]} " if len(offers) == 1 else os.path.commonprefix(offers)  # noqa: RUF071
            if len(word) >= len(begun):
                self.insert(word, len(begun))

    def recall(self, step: int) -> None:
        if self._recalled == len(self._history):
            self._draft = self.line
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self.write([*self._history, self._draft][self._recalled])

    def enter(self) -> None:
        line = self.line.strip()
        self.write("")
        if not line:
            return
        self._history = [*(old for old in self._history if old != line), line][-_KEPT:]
        self._recalled = len(self._history)
        with suppress(OSError):  # it is only a convenience
            write_whole(self._path, "\n".join(self._history).encode(errors="replace"))
        self.output.append(("typed", f"> {line}"))
        self._session.journal.note(f"> {line}")
        self._running = True
        try:
            self._console.run(line)
        except LineError as error:
            self.output.append(("mistake", f"{error.problem}. {error.cure}"))
        except InputError as error:
            self.output.append(("mistake", str(error)))
        self._running = False

    def _say(self, text: str) -> None:
        self.output.extend(("said", line) for line in text.split("\n"))

    def _hear(self, news: News) -> None:
        match news:
            case Trouble(detail=detail) | Misread(detail):
                self.output.append(("mistake", detail))
            case Refused(reason) if self._running:
                self.output.append(("mistake", f"Refused: {reason}"))
            case Retuned(changes) if changes:
                self._say("\n".join(changes))
            case Reported(path):
                self._say(str(path))
