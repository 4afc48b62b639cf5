"""The events since the last `events` command, and the refusals that no line has asked about."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from fps.console.conditions.shapes import EVENTS, Document
from fps.sim import queries
from fps.sim.state.events import Event, Refused

_BLANK_EVENT = {"type": "", "reason": "", "detail": ""}


class UnaskedRefusal(NamedTuple):
    line: int  # of the script
    event: Refused

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.event.reason, self.event.detail.rstrip(".")]))


class EventBuffer:
    def __init__(self, max_events: int | None) -> None:
        self._described: deque[dict[str, Any]] = deque(maxlen=max_events)
        self._undescribed: deque[Event] = deque(maxlen=max_events)  # most are never asked for
        self.unasked: deque[UnaskedRefusal] = deque(maxlen=max_events)
        self.missed: UnaskedRefusal | None = None  # the first that was cleared away unasked

    def add(self, event: Event, line: int | None) -> None:
        """`line` is the script's line that caused the event, if one did."""
        self._undescribed.append(event)
        if line and isinstance(event, Refused):
            self.unasked.append(UnaskedRefusal(line, event))

    def as_json(self) -> list[dict[str, Any]]:
        self._described.extend(map(queries.describe_event, self._undescribed))
        self._undescribed.clear()
        return list(self._described)

    def clear(self) -> None:
        self.missed = self.missed or next(iter(self.unasked), None)
        self._described.clear()
        self._undescribed.clear()
        self.unasked.clear()

    def note_question(self, query: Callable[[Document], Any], document: Document) -> None:
        """A query asks about a refusal if its answer would change were that some other event."""
        if not (self.unasked and EVENTS in document):
            return
        answer = query(document)

        def depends_on(reasons: set[str]) -> bool:
            events = [
                event | _BLANK_EVENT if event.get("reason") in reasons else event
                for event in document[EVENTS]
            ]
            return bool(query(document | {EVENTS: events}) != answer)

        reasons = {refusal.event.reason for refusal in self.unasked}
        asked = {reason for reason in reasons if depends_on({reason})}
        if not asked and depends_on(reasons):  # it asks only whether there is any
            asked = reasons
        remaining = [refusal for refusal in self.unasked if refusal.event.reason not in asked]
        self.unasked = deque(remaining, self.unasked.maxlen)
