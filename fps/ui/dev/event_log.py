"""The overlay's page of events: the latest, each with its tick, type and values."""

from collections import deque
from dataclasses import dataclass

from msgspec.structs import fields

from fps.session.session_events import GameStarted, SessionEvent
from fps.sim.state import events
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import add_box, add_group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node

WIDTH = 450
_MAX_ENTRIES, _ROW_HEIGHT, _HEADER_HEIGHT, _PAD = 12, 17, 34, 10
_TICK_X, _TYPE_X, _VALUES_X = 52, 60, 184  # the x of each column
_MAX_CHARACTERS = 38  # characters that fit in the column of values
_COLOURS: dict[type, Colour] = {
    **dict.fromkeys((events.Damage, events.Ablaze, events.PlayerKilled), theme.ORANGE),
    **dict.fromkeys((events.Attack, events.Harm, events.EnemyKilled), theme.TURQUOISE),
    events.Refused: theme.BRASS,
}


@dataclass(eq=False)
class EventLogEntry:
    event: events.Event | GameStarted
    count: int = 1  # how many events of its type its tick had


class EventLog:
    """A burst of one type in one tick takes one line, so that a horde does not flush the rest."""

    def __init__(self) -> None:
        self.entries: deque[EventLogEntry] = deque(maxlen=_MAX_ENTRIES)

    def on_event(self, event: SessionEvent) -> None:
        if isinstance(event, GameStarted):
            self.entries.append(EventLogEntry(event))
        elif isinstance(event, events.Event):
            self.forget_after(event.tick)
            last = self.entries[-1].event if self.entries else None
            count = 1
            if type(last) is type(event) and last.tick == event.tick:
                count += self.entries.pop().count
            self.entries.append(EventLogEntry(event, count))

    def forget_after(self, tick: int) -> None:
        """Drop this game's events that a rewind has undone."""
        while self.entries and getattr(self.entries[-1].event, "tick", 0) > tick:
            self.entries.pop()


def format_values(event: events.Event) -> str:
    """Return as many of an event's values as fit, by the names that `events` prints."""
    words, positions = [], []
    for field in fields(event):
        key, value = field.name, getattr(event, field.name)
        if key == "tick" or value == field.default:
            continue
        if key == "traces":
            hits = sum(trace.hit == "enemy" for trace in value)
            if value:
                words.append(f"traces={len(value)} enemy={hits}")
        elif isinstance(value, list):
            words.append(f"{key}={len(value)}")
        elif isinstance(value, tuple):
            positions.append("(" + ", ".join(f"{part:.1f}" for part in value) + ")")
        elif isinstance(value, bool | str):
            if value:
                words.append(key if value is True else str(value))
        else:
            words.append(f"#{value}" if key == "id" else f"{key}={round(value, 1)}")
    line = " ".join(words)
    for position in positions:
        if len(line) + len(position) < _MAX_CHARACTERS:
            line += f" {position}"
    return line.strip() if len(line) <= _MAX_CHARACTERS + 4 else line[:_MAX_CHARACTERS] + "..."


class EventLogPage:
    """Its upper left corner is at its origin. The latest event is lowest."""

    def __init__(self, parent: Node, wording: Wording) -> None:
        self._tr = wording.text
        self.node = add_group(parent)
        self._background = add_box(self.node, 0, 0, WIDTH, 1, theme.DIALOG)
        Label(self.node, _PAD, -21, 15, self._tr("overlay.events"), theme.BRASS, max_width=200)
        self._tick = Label(self.node, WIDTH - _PAD, -21, 15, align="right", max_width=200)
        self._lines: dict[EventLogEntry, Node] = {}
        self.height = 0.0

    def draw(self, log: EventLog, tick: int, max_height: float) -> None:
        self._tick.set(self._tr("overlay.tick", tick=tick))
        rows = max(int((max_height - _HEADER_HEIGHT) // _ROW_HEIGHT), 1)
        old, entries = self._lines, list(log.entries)[-rows:]
        self._lines = {
            entry: old.pop(entry) if entry in old else self._add_line(entry) for entry in entries
        }
        for line in old.values():
            line.remove_node()
        for index, line in enumerate(self._lines.values()):
            line.set_z(-_HEADER_HEIGHT - 7 - index * _ROW_HEIGHT)
        self.height = _HEADER_HEIGHT + _ROW_HEIGHT * len(entries)
        self._background.set_z(-self.height)
        self._background.set_sz(self.height)

    def _add_line(self, entry: EventLogEntry) -> Node:
        node, event = add_group(self.node), entry.event
        if isinstance(event, GameStarted):
            message = self._tr("overlay.loaded" if event.loaded else "overlay.began")
            Label(node, _TYPE_X, 0, 14, message, theme.BRASS, max_width=WIDTH - _TYPE_X - _PAD)
            add_box(node, _PAD, 4, _TICK_X - _PAD, 1.5, theme.BRASS)
            return node
        name = type(event).__name__ + (f" x{entry.count}" if entry.count > 1 else "")
        colour = _COLOURS.get(type(event), theme.WHITE)
        Label(node, _TICK_X, 0, 14, str(event.tick), theme.MUTED, "right", max_width=_TICK_X - 6)
        Label(node, _TYPE_X, 0, 14, name, colour, max_width=_VALUES_X - _TYPE_X - 6)
        width = WIDTH - _VALUES_X - _PAD
        Label(node, _VALUES_X, 0, 14, format_values(event), theme.MUTED, max_width=width)
        return node
