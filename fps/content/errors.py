"""The errors that bad input raises. A message names the file, the place in it, and the cure."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from fps.content.typos import closest_match

KeyPath = tuple[str | int, ...]  # the keys and list indices that lead to a value in a file

_MAX_REPR_LENGTH = 40
_MAX_LIST_LENGTH = 900  # letters in a list of choices: a dozen lines of a terminal
_NEAREST = 8  # choices that stand for a longer list
_FILE_NAME = re.compile(
    r"(.*/)?(?P<stem>[^/]+)(?P<suffix>\.(glb|gltf|blend|wav|ogg|flac|mp3|toml))", re.IGNORECASE
)
_folder_aliases: dict[str, str] = {}


class InputError(Exception):
    """A mistake in something a person gave the game. It is shown without a traceback."""

    def __init__(
        self, source: Path | str, problem: str, cure: str, line: int | None = None, key: str = ""
    ) -> None:
        place = f"{source}, line {line}" if line else str(source)
        advice = f"{problem}. {cure}" if cure else problem
        super().__init__(with_aliases(": ".join(filter(None, [place, key, advice]))))
        self.problem = problem
        self.cure = cure
        self.line = line
        self.key = key

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle without calling `__init__`, so that a worker process can raise this error."""
        return _new_uninitialised, (type(self),), self.__dict__ | {"args": self.args}


def _new_uninitialised(kind: type[InputError]) -> InputError:
    return kind.__new__(kind)


class MissingFileError(InputError):
    """The file does not exist."""


class BadValueError(Exception):
    """A wrong value, raised by code that knows its keys but not its file.

    `documents.locate_errors` turns it into an `InputError`.
    """

    def __init__(
        self,
        path: Iterable[str | int],
        problem: str,
        cure: str,
        row: int = 0,
        other_path: KeyPath = (),
    ) -> None:
        super().__init__(problem)
        self.path = tuple(path)
        self.problem = problem
        self.cure = cure
        self.row = row  # the non-blank line of a multi-line string, from 1; 0 if none
        self.other_path = other_path  # the other key, when two disagree


class MisfitError(BadValueError):
    """A value of a level that is sound in itself, but does not agree with the level's map."""


class UnknownKeyError(BadValueError):
    """A table has a key that its type does not."""

    def __init__(self, table: Iterable[str | int], key: str, known: Collection[str]) -> None:
        super().__init__((*table, key), "there is no such key", suggest_correction(key, known))
        self.suggestion = closest_match(key, known)


def alias_folder(folder: Path, known_as: Path) -> None:
    """Have messages call a folder by the name that the user knows, such as that of its zip."""
    _folder_aliases[str(folder)] = str(known_as)


def with_aliases(message: str) -> str:
    for folder, alias in _folder_aliases.items():
        message = message.replace(folder, alias)
    return message


def os_error_reason(error: BaseException) -> str:
    """Return why the system refused, without the number and the path that Python adds."""
    return str(getattr(error, "strerror", None) or error)


def unreadable(path: Path | str, error: BaseException, cure: str) -> InputError:
    return InputError(path, f"it cannot be read ({os_error_reason(error)})", cure)


def require_known(path: KeyPath, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadValueError(path, f"there is no {name!r}", suggest_correction(name, known))


def format_key_path(path: Iterable[str | int]) -> str:
    """Return a path of keys as in `place[3].kind`. List entries count from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
    return "".join(parts).lstrip(".")


def suggest_correction(word: str, known: Iterable[str]) -> str:
    """Return the cure for an unknown word: the likely correction, or else the choices."""
    choices = sorted(known)
    if (file := _FILE_NAME.fullmatch(word)) and not any(map(_FILE_NAME.fullmatch, choices)):
        return f"Leave off the {file['suffix']}. {_suggest_among(file['stem'], choices)}"
    return _suggest_among(word, choices)


def _suggest_among(word: str, choices: list[str]) -> str:
    if match := closest_match(word, choices):
        return f"Did you mean {match}?"
    if len(listed := ", ".join(choices)) <= _MAX_LIST_LENGTH:
        return f"Use one of: {listed}." if choices else "There is none to choose from."
    nearest = get_close_matches(word[:_MAX_REPR_LENGTH].lower(), choices, _NEAREST, cutoff=0)
    return f"Of the {len(choices):,} to choose from, the nearest are: {', '.join(nearest)}."


def short_repr(value: object) -> str:
    """Return a value's repr, cut to a length that suits a message."""
    try:
        text = repr(value)
    except ValueError:  # Python will not write out thousands of digits
        text = "a number this long"
    return text if len(text) <= _MAX_REPR_LENGTH else text[: _MAX_REPR_LENGTH - 3] + "..."
