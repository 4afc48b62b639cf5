"""The one error that bad input raises: it names the file, the place in it, and the cure."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from fps.content.typos import closest

KeyPath = tuple[str | int, ...]  # the keys and list indices that lead to a value in a file


class InputError(Exception):
    """A mistake in something a person gave the game. It is shown without a traceback."""

    def __init__(
        self, source: Path | str, problem: str, cure: str, line: int | None = None, key: str = ""
    ) -> None:
        place = f"{source}, line {line}" if line else str(source)
        advice = f"{problem}. {cure}" if cure else problem
        super().__init__(": ".join(filter(None, [place, key, advice])))
        self.problem = problem
        self.cure = cure
        self.line = line
        self.key = key

    def __reduce__(self) -> tuple[Any, ...]:
        """So that one raised in a worker process arrives whole."""
        return _blank, (type(self),), self.__dict__ | {"args": self.args}


def _blank(kind: type[InputError]) -> InputError:
    return kind.__new__(kind)


class MissingFileError(InputError):
    pass


class BadValueError(Exception):
    """A mistake at a path of keys, found by code that does not know which file holds it."""

    def __init__(
        self,
        path: Iterable[str | int],
        problem: str,
        cure: str,
        row: int = 0,
        also: KeyPath = (),
    ) -> None:
        super().__init__(problem)
        self.path = tuple(path)
        self.problem = problem
        self.cure = cure
        self.row = row  # which non-blank line of a many-line string, from 1
        self.also = also  # the other key, when two disagree


class UnknownKeyError(BadValueError):
    def __init__(self, table: Iterable[str | int], key: str, known: Collection[str]) -> None:
        super().__init__((*table, key), "there is no such key", suggest(key, known))
        self.meant = closest(key, known)


def cause(error: BaseException) -> str:
    """Return why the system refused, without the number and the path that Python adds."""
    return str(getattr(error, "strerror", None) or error)


def dotted(path: Iterable[str | int]) -> str:
    """Write a path of keys as a person would, counting entries from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
    return "".join(parts).lstrip(".")


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the cure for a word that is none of the known ones."""
    choices = sorted(known)
    meant = closest(word, choices)
    if meant:
        return f"Did you mean {meant}?"
    return f"Use one of: {', '.join(choices)}." if choices else "There is none to choose from."


def brief(value: object) -> str:
    """Quote a value in a message, however long it is."""
    try:
        text = repr(value)
    except ValueError:  # Python will not write out thousands of digits
        text = "a number this long"
    return text if len(text) <= 40 else text[:37] + "..."
