"""The words of one console line, read one at a time."""

import math
import re
from collections.abc import Iterable

from fps.content.errors import brief, suggest
from fps.content.loading.files import fold

# Not shlex: paths hold backslashes, apostrophes and hashes, which mean nothing here.
_WORD = re.compile(r'(?:"[^"]*"|\S)+')


class LineError(Exception):
    """A line that cannot be understood."""

    def __init__(self, problem: str, cure: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.cure = cure  # if empty, the command's usage is the cure


class Words:
    def __init__(self, line: str) -> None:
        self._left: list[str] = []
        for word in _WORD.findall(line):
            if word.startswith("#"):
                break
            if word.count('"') % 2:
                raise LineError("a quote is not closed", 'Add the closing ".')
            self._left.append(word.replace('"', ""))

    def __bool__(self) -> bool:
        return bool(self._left)

    def text(self, name: str, offers: Iterable[str] = ()) -> str:
        """`offers` are what completion suggests."""
        if not self._left:
            raise LineError(f"{name} is missing")
        return self._left.pop(0)

    def choice(self, name: str, choices: Iterable[str]) -> str:
        known = list(choices)
        word = self.text(name, known)
        if fold(word) not in known:
            raise LineError(f"there is no {name.lower()} {brief(word)}", suggest(word, known))
        return fold(word)

    def number(self, name: str, least: float = -1e6, most: float = 1e6) -> float:
        word = self.text(name)
        try:
            value = float(word)
        except ValueError:
            value = math.nan
        if not least <= value <= most:
            cure = f"Write a number from {least:.0f} to {most:.0f}, with a point for decimals."
            raise LineError(f"{name} cannot be {brief(word)}", cure)
        return value

    def whole(self, name: str, least: int, most: int) -> int:
        value = self.number(name, least, most)
        if not value.is_integer():
            raise LineError(f"{name} cannot be {value:g}", "Write a whole number.")
        return int(value)

    def point(self) -> complex:
        return complex(self.number("X"), self.number("Y"))

    def flag(self, word: str) -> bool:
        """Take the last word if it is this one."""
        found = bool(self._left) and self._left[-1].lower() == word
        if found:
            self._left.pop()
        return found

    def finish(self) -> None:
        if self._left:
            raise LineError(f"{brief(self._left[0])} is one word too many")
