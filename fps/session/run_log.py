"""The log of a run: what the session did, and the simulation's latest events."""

import faulthandler
import json
import time
from collections import deque
from contextlib import suppress
from typing import TextIO

from fps.session.session_events import Acted, News
from fps.sim import queries
from fps.sim.state.events import Event
from fps.storage import archives, build_info
from fps.storage.folders import home

_LINES, _EVENTS, _LOGS = 2000, 500, 20  # that are kept


class Journal:
    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=_LINES)
        self._events: deque[Event] = deque(maxlen=_EVENTS)
        self._file: TextIO | None = None

    def open(self) -> None:
        """Write to a file too, which also gets the stack of a crash in the engine or a driver."""
        with suppress(OSError):  # a report still has the lines
            path = archives.dated(home() / "logs", "", ".log")
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("w", encoding="utf-8", errors="replace", buffering=1)
            self._file.writelines(
                f"{line}\n" for line in [f"Ceniza {build_info.name()}", *self._lines]
            )
            faulthandler.enable(self._file)
            archives.prune(path.parent, ".log", _LOGS)

    def note(self, words: str) -> None:
        self._lines.append(f"{time.strftime('%H:%M:%S')} {words}")
        if self._file:
            with suppress(OSError):
                self._file.write(f"{self._lines[-1]}\n")

    def hear(self, news: News) -> None:
        if isinstance(news, Event):
            self._events.append(news)
        elif not isinstance(news, Acted):
            self.note(repr(news))

    def text(self) -> str:
        events = (json.dumps(queries.describe_event(event)) for event in self._events)
        return "\n".join([*self._lines, "", "The latest events:", *events, ""])
