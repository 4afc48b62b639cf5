"""The overlay's page of events: the latest, each with its tick, type and values."""

from collections import deque
from dataclasses import dataclass

from msgspec.structs import asdict

from fps.session.session_events import Began, News
from fps.sim.state import events
from fps.ui.toolkit import theme
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import Label, box, group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node

WIDTH = 450
_KEPT, _ROW, _HEAD, _PAD = 12, 17, 34, 10
_TICK, _TYPE, _VALUES = 52, 60, 184  # the columns
_LETTERS = 38  # of values that fit
_COLOURS: dict[type, Colour] = {
    **dict.fromkeys((events.Damage, events.Ablaze, events.PlayerKilled), theme.MOLTEN),
    **dict.fromkeys((events.Attack, events.Harm, events.EnemyKilled), theme.TURQUOISE),
    events.Refused: theme.BRASS,
}


@dataclass(eq=False)
class Entry:
    news: events.Event | Began
    count: int = 1  # of its type in its tick


class Log:
    """A burst of one type in one tick takes one line, so that a horde does not flush the rest."""

    def __init__(self) -> None:
        self.entries: deque[Entry] = deque(maxlen=_KEPT)

    def hear(self, news: News) -> None:
        if isinstance(news, Began):
            self.entries.append(Entry(news))
        elif isinstance(news, events.Event):
            self.forget_after(news.tick)
            last = self.entries[-1].news if self.entries else None
            alike = type(last) is type(news) and last.tick == news.tick
            self.entries.append(Entry(news, self.entries.pop().count + 1 if alike else 1))

    def forget_after(self, tick: int) -> None:
        """Time has gone back, and what came later in this game has not happened."""
        while self.entries and getattr(self.entries[-1].news, "tick", 0) > tick:
            self.entries.pop()


def values(event: events.Event) -> str:
    """Return as many of an event's values as fit, by the names that `events` prints."""
    words, places = [], []
    for key, value in asdict(event).items():
        if key == "traces":
            hits = sum(trace.hit == "enemy" for trace in value)
            words += [f"traces={len(value)} enemy={hits}"] if value else []
        elif isinstance(value, tuple):
            places.append("({:.1f}, {:.1f}, {:.1f})".format(*value))
        elif isinstance(value, bool | str):
            words += [key if value is True else str(value)] if value else []
        elif key != "tick":
            words.append(f"#{value}" if key == "id" else f"{key}={round(value, 1)}")
    line = " ".join(words)
    for place in places:
        line += f" {place}" if len(line) + len(place) < _LETTERS else ""
    return line.strip() if len(line) <= _LETTERS + 4 else line[:_LETTERS] + "..."


class LogPage:
    """It hangs from its parent's origin, to the right, with the latest event lowest."""

    def __init__(self, parent: Node, wording: Wording) -> None:
        self._text = wording.text
        self.node = group(parent)
        self._back = box(self.node, 0, 0, WIDTH, 1, theme.SHEET)
        Label(self.node, _PAD, -21, 15, self._text("overlay.events"), theme.BRASS, room=200)
        self._tick = Label(self.node, WIDTH - _PAD, -21, 15, align="right", room=200)
        self._lines: dict[Entry, Node] = {}
        self.height = 0.0

    def draw(self, log: Log, tick: int, room: float) -> None:
        self._tick.set(self._text("overlay.tick", tick=tick))
        old, entries = self._lines, list(log.entries)[-max(int((room - _HEAD) // _ROW), 1) :]
        self._lines = {it: old.pop(it) if it in old else self._line(it) for it in entries}
        for line in old.values():
            line.remove_node()
        for index, line in enumerate(self._lines.values()):
            line.set_z(-_HEAD - 7 - index * _ROW)
        self.height = _HEAD + _ROW * len(entries)
        self._back.set_z(-self.height)
        self._back.set_sz(self.height)

    def _line(self, entry: Entry) -> Node:
        node, news = group(self.node), entry.news
        if isinstance(news, Began):
            words = self._text("overlay.loaded" if news.loaded else "overlay.began")
            Label(node, _TYPE, 0, 14, words, theme.BRASS, room=WIDTH - _TYPE - _PAD)
            box(node, _PAD, 4, _TICK - _PAD, 1.5, theme.BRASS)
            return node
        name = type(news).__name__ + (f" x{entry.count}" if entry.count > 1 else "")
        colour = _COLOURS.get(type(news), theme.PAPER)
        Label(node, _TICK, 0, 14, str(news.tick), theme.MUTED, "right", room=_TICK - 6)
        Label(node, _TYPE, 0, 14, name, colour, room=_VALUES - _TYPE - 6)
        Label(node, _VALUES, 0, 14, values(news), theme.MUTED, room=WIDTH - _VALUES - _PAD)
        return node
