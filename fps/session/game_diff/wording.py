"""Writes a difference as a line of the form `subject: before -> after`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from fps.core.units import TICK

Lines = Iterator[str]
Format = Callable[[Any], str]
MAX_LISTED = 8  # things of one sort that get a line each; more are summarised
PLACE_WORDS = {"gone": "was at", "new": "at"}  # for what only one of the games has


def plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(plain, value)) or "none"
    return "none" if value is None or value == "" else str(value)


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def seconds(tick_count: int | None) -> str:
    return "none" if tick_count is None else f"{number(tick_count * TICK)} s"


def point(coordinates: Sequence[float]) -> str:
    return f"({', '.join(map(number, coordinates))})"


def change(subject: str, before: Any, after: Any, show: Format = plain) -> Lines:
    """Yield a line if the values differ, even by less than `show` can show."""
    if before == after:
        return
    old, new = show(before), show(after)
    yield f"{subject}: {old} -> {new}" if old != new else f"{subject}: {old}, but not exactly alike"


def changes_by_key(
    subject: str, before: Mapping[str, Any], after: Mapping[str, Any], show: Format = plain
) -> Lines:
    """`subject` has a {} for the key."""
    for key in {**before, **after}:
        yield from change(subject.format(key), before.get(key), after.get(key), show)


def differing_fields(before: Struct, after: Struct) -> list[str]:
    names = before.__struct_fields__
    return [name for name in names if getattr(before, name) != getattr(after, name)]


def name_fields(fields: Iterable[str], labels: Mapping[str, str]) -> list[str]:
    """Name fields by their labels, whose keys list the fields. Any other has its own name."""
    by_field = {field: label for keys, label in labels.items() for field in keys.split()}
    return list(dict.fromkeys(by_field.get(field, field.replace("_", " ")) for field in fields))


@dataclass(frozen=True)
class DiffStyle:
    """What things are called, and how much is listed."""

    names: Mapping[str, str]  # the shown ones, by id
    messages: Mapping[str, str]  # a level's lines, by their key
    lists_all: bool = False

    def kind(self, kind: str) -> str:
        """Return the shown name and then the id, unless that says the same."""
        name = self.names.get(kind, kind)
        return kind if name.lower() == kind.replace("_", " ").lower() else f"{name}, {kind}"

    def message(self, text: str | None) -> str:
        if text is None:
            return plain(text)
        return f'"{self.messages[text]}" ({text})' if text in self.messages else f'"{text}"'

    def is_too_many(self, things: Sized) -> bool:
        return len(things) > MAX_LISTED and not self.lists_all

    def count_kinds(self, kinds: Iterable[str]) -> str:
        counts = Counter(kinds).most_common()
        listed = "; ".join(f"{count} {self.kind(kind)}" for kind, count in counts)
        return f"{listed} (`fps diff --all` lists each)"

    def shortened(self, lines: Iterable[str], subject: str, limit: int = MAX_LISTED) -> Lines:
        listed = list(lines)
        if len(listed) > limit + 1 and not self.lists_all:
            more = len(listed) - limit
            listed[limit:] = [f"{subject}: and {more} more, which `fps diff --all` lists"]
        return iter(listed)
