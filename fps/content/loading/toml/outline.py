"""Finds the position of each table, key and list item in valid TOML, which tomllib does not."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fps.content.errors import KeyPath
from fps.content.loading.files import fold

# A string's closing quotes are optional, so that an open one costs no backtracking.
TOKEN = re.compile(
    "|".join(
        (
            r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}',
            r"'''(?:[^']++|'(?!''))*+'{0,5}",
            r'"(?:[^"\\\n]++|\\.)*+"?',
            r"'[^'\n]*+'?",
            r"#.*",
            r"""[^\s"'#=,\[\]{}]+""",
            r"[\n=,\[\]{}]",
        )
    )
)
_AFTER_VALUE = ("\n", ",", "]", "}", "")


@dataclass(slots=True)
class Entry:
    """A table's header, a key with its value, or an item of a list. Offsets are into the text."""

    kind: Literal["header", "key", "item"]
    path: KeyPath
    names: list[str]  # the parts of its key, as the file spells them
    line: int
    start: int
    value_start: int = 0
    end: int = 0
    inline: bool = False  # it is inside braces or brackets


class _Token(NamedTuple):
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def entries(text: str) -> list[Entry]:
    """Return every entry, in the order in which they start."""
    return _Parser(text).parse()


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._end = _Token("", len(text), 0)
        self._ahead = next(self._tokens, self._end)
        self._entries: list[Entry] = []
        self._repeats: dict[KeyPath, int] = {}  # the index of the latest table of each [[list]]

    def parse(self) -> list[Entry]:
        table: KeyPath = ()
        while self._skip_separators():
            if self._ahead.text == "[":
                table = self._header()
            else:
                self._pair(table, inline=False)
        return self._entries

    def _header(self) -> KeyPath:
        first = self._take()
        repeated = self._ahead.text == "["
        if repeated:
            self._take()
        names = self._names()
        path: KeyPath = ()
        for name in names:
            if path in self._repeats:
                path = (*path, self._repeats[path])
            path = (*path, _key(name))
        if repeated:
            self._take()
            self._repeats[path] = self._repeats.get(path, -1) + 1
            path = (*path, self._repeats[path])
        end = self._take().end
        self._entries.append(Entry("header", path, names, first.line, first.start, end, end))
        return path

    def _pair(self, table: KeyPath, inline: bool) -> None:
        first, names = self._ahead, self._names()
        self._take()  # the equals sign
        path = (*table, *map(_key, names))
        self._value(Entry("key", path, names, first.line, first.start, inline=inline))

    def _value(self, entry: Entry) -> None:
        self._entries.append(entry)
        first = last = self._take()
        if first.text in ("[", "{"):
            index = 0
            while self._skip_separators() not in _AFTER_VALUE:
                if first.text == "{":
                    self._pair(entry.path, inline=True)
                else:
                    path, item = (*entry.path, index), self._ahead
                    self._value(Entry("item", path, [], item.line, item.start, inline=True))
                index += 1
            last = self._take()
        elif self._ahead.text not in _AFTER_VALUE:  # the time that follows a date
            last = self._take()
        entry.value_start, entry.end = first.start, last.end

    def _names(self) -> list[str]:
        names: list[str] = []
        while self._ahead.text not in ("=", "]", ""):
            word = self._take().text
            names += [word] if word[0] in "\"'" else filter(None, word.split("."))
        return names

    def _skip_separators(self) -> str:
        """Skip line ends and commas. Return the next token, which is empty at the end."""
        while self._ahead.text in ("\n", ","):
            self._take()
        return self._ahead.text

    def _take(self) -> _Token:
        taken, self._ahead = self._ahead, next(self._tokens, self._end)
        return taken


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for match in TOKEN.finditer(text):
        if not match[0].startswith("#"):
            yield _Token(match[0], match.start(), line)
        line += match[0].count("\n")


def _key(name: str) -> str:
    quoted = name[0] in "\"'"
    return fold(tomllib.loads(f"name = {name}")["name"] if quoted else name)
