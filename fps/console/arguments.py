"""Splits a console line into words, and reads them one at a time as typed arguments."""

import math
import re
from collections.abc import Iterable
from itertools import takewhile

from fps.content.errors import short_repr, suggest_correction
from fps.content.loading.files import INVISIBLE, normalise_name

# shlex would not do: it gives a meaning to the backslashes, apostrophes and hashes in paths.
_WORD = re.compile(r'(?:"[^"]*"|\S)+')


class LineError(Exception):
    """A line that cannot be understood."""

    def __init__(self, problem: str, cure: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.cure = cure  # if empty, the command's usage is the cure


class Arguments:
    """The unread words of a line. Each reader's `name` is what an error calls the argument."""

    def __init__(self, line: str) -> None:
        self._line = line = INVISIBLE.sub("", line)
        self._remaining = list(takewhile(lambda word: word[0] != "#", _WORD.findall(line)))

    def __bool__(self) -> bool:
        """Say whether any word is left."""
        return bool(self._remaining)

    def text(self, name: str, suggestions: Iterable[str] = ()) -> str:
        """Read any word. Only completion uses `suggestions`."""
        if not self._remaining:
            raise LineError(f"{name} is missing")
        return _unquote(self._remaining.pop(0))

    def rest(self, name: str, suggestions: Iterable[str] = ()) -> str:
        """Read all that follows the command's name as it was typed, with its quotes and comment."""
        if not self._remaining:
            raise LineError(f"{name} is missing")
        self._remaining = []
        return self._line.split(maxsplit=1)[1]

    def choice(self, name: str, choices: Iterable[str]) -> str:
        known = list(choices)
        word = self.text(name, known)
        if normalise_name(word) not in known:
            raise LineError(
                f"there is no {name.lower()} {short_repr(word)}", suggest_correction(word, known)
            )
        return normalise_name(word)

    def number(self, name: str, minimum: float = -1e6, maximum: float = 1e6) -> float:
        word = self.text(name)
        try:
            value = float(word)
        except ValueError:
            value = math.nan
        if not minimum <= value <= maximum:
            cure = f"Write a number from {minimum:.0f} to {maximum:.0f}, with a point for decimals."
            raise LineError(f"{name} cannot be {short_repr(word)}", cure)
        return value

    def integer(self, name: str, minimum: int, maximum: int) -> int:
        value = self.number(name, minimum, maximum)
        if not value.is_integer():
            raise LineError(f"{name} cannot be {value:g}", "Write a whole number.")
        return int(value)

    def point(self) -> complex:
        return complex(self.number("X"), self.number("Y"))

    def flag(self, word: str) -> bool:
        """Say whether the line's last word is this one, and remove it if so."""
        found = bool(self._remaining) and _unquote(self._remaining[-1]).lower() == word
        if found:
            self._remaining.pop()
        return found

    def keyword(self, word: str) -> "Arguments":
        """Take this word and the next off the line, and return that next word, if it is there."""
        value, words = Arguments(""), [_unquote(each).lower() for each in self._remaining]
        if word in words:
            index = words.index(word)
            value._remaining = self._remaining[index + 1 : index + 2]
            del self._remaining[index : index + 2]
            if not value:
                raise LineError(f"{word.upper()} is missing")
        return value

    def expect_end(self) -> None:
        if self._remaining:
            raise LineError(f"{short_repr(_unquote(self._remaining[0]))} is one word too many")


def _unquote(word: str) -> str:
    if word.count('"') % 2:
        raise LineError("a quote is not closed", 'Add the closing ".')
    return word.replace('"', "")
