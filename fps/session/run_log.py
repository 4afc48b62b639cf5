"""The log of a run: what the session did, and the simulation's latest events."""

import json
import time
from collections import deque
from contextlib import suppress
from typing import TextIO

from fps.session import session_events
from fps.session.session_events import ActionApplied, SessionEvent
from fps.sim import queries
from fps.sim.state.events import Event
from fps.storage import build_info
from fps.storage.recordings.past_events import latest_events
from fps.storage.recordings.recording import Recording

_MAX_LINES = 2000
_MAX_EVENTS = 500
# The log is part of a bug report, so its names of events are fixed. Any other is its class's name.
_LOGGED_NAMES: dict[type, str] = {
    session_events.GameStarted: "Began",
    session_events.TimelineJumped: "Sought",
    session_events.ConfigReloaded: "Retuned",
    session_events.ConfigRejected: "Misread",
    session_events.ReplayTakenOver: "TookOver",
    session_events.GameSaved: "Saved",
    session_events.ReportWritten: "Reported",
    session_events.SaveDeleted: "Deleted",
    session_events.WarningIssued: "Trouble",
}


class RunLog:
    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=_MAX_LINES)
        self._events: deque[Event] = deque(maxlen=_MAX_EVENTS)
        self._past: Recording | None = None  # up to the latest seek, which `_events` follow
        self._file: TextIO | None = None

    def write_to(self, file: TextIO | None) -> None:
        """Write to a file too. Without one, a bug report still has the lines."""
        self._file = file
        if file:
            with suppress(OSError):
                header = f"Ceniza {build_info.name()}"
                file.writelines(f"{line}\n" for line in [header, *self._lines])

    def write(self, message: str) -> None:
        line = f"{time.strftime('%H:%M:%S')} {message}"
        self._lines.append(line)
        if self._file:
            with suppress(OSError):
                self._file.write(f"{line}\n")

    def on_event(self, event: SessionEvent) -> None:
        if isinstance(event, Event):
            self._events.append(event)
        elif not isinstance(event, ActionApplied):
            class_name = type(event).__name__
            logged_name = _LOGGED_NAMES.get(type(event), class_name)
            self.write(logged_name + repr(event).removeprefix(class_name))

    def on_seek(self, past: Recording) -> None:
        """Forget the events so far. Those of the recording that leads here take their place."""
        self._events.clear()
        self._past = past

    def text(self) -> str:
        if self._past and (room := _MAX_EVENTS - len(self._events)):
            past, self._past = self._past, None
            try:
                self._events.extendleft(reversed(latest_events(past, room)))
            except Exception as error:  # a crash's report must not be lost to the same crash
                self.write(f"The events before the latest seek are missing: {error!r}")
        events = (json.dumps(queries.describe_event(event)) for event in self._events)
        return "\n".join([*self._lines, "", "The latest events:", *events, ""])
