"""Finds the position of each table, key and list item in valid TOML, which tomllib does not."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fps.content.errors import KeyPath
from fps.content.loading.files import normalise_name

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
class OutlineEntry:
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


def parse_entries(text: str) -> list[OutlineEntry]:
    """Return every entry, in the order in which they start."""
    return _OutlineParser(text).parse()


class _OutlineParser:
    def __init__(self, text: str) -> None:
        self._tokens = _tokenise(text)
        self._end = _Token("", len(text), 0)
        self._lookahead = next(self._tokens, self._end)
        self._entries: list[OutlineEntry] = []
        self._array_indices: dict[KeyPath, int] = {}  # of the latest table of each [[list]]

    def parse(self) -> list[OutlineEntry]:
        table: KeyPath = ()
        while self._skip_separators():
            if self._lookahead.text == "[":
                table = self._parse_header()
            else:
                self._parse_pair(table, inline=False)
        return self._entries

    def _parse_header(self) -> KeyPath:
        first = self._take()
        is_array = self._lookahead.text == "["
        if is_array:
            self._take()
        names = self._parse_names()
        path: KeyPath = ()
        for name in names:
            if path in self._array_indices:
                path = (*path, self._array_indices[path])
            path = (*path, _normalise_key(name))
        if is_array:
            self._take()
            self._array_indices[path] = self._array_indices.get(path, -1) + 1
            path = (*path, self._array_indices[path])
        end = self._take().end
        self._entries.append(OutlineEntry("header", path, names, first.line, first.start, end, end))
        return path

    def _parse_pair(self, table: KeyPath, inline: bool) -> None:
        first, names = self._lookahead, self._parse_names()
        self._take()  # the equals sign
        path = (*table, *map(_normalise_key, names))
        self._parse_value(OutlineEntry("key", path, names, first.line, first.start, inline=inline))

    def _parse_value(self, entry: OutlineEntry) -> None:
        self._entries.append(entry)
        first = last = self._take()
        if first.text in ("[", "{"):
            index = 0
            while self._skip_separators() not in _AFTER_VALUE:
                if first.text == "{":
                    self._parse_pair(entry.path, inline=True)
                else:
                    path, item = (*entry.path, index), self._lookahead
                    self._parse_value(
                        OutlineEntry("item", path, [], item.line, item.start, inline=True)
                    )
                index += 1
            last = self._take()
        elif self._lookahead.text not in _AFTER_VALUE:  # the time that follows a date
            last = self._take()
        entry.value_start, entry.end = first.start, last.end

    def _parse_names(self) -> list[str]:
        names: list[str] = []
        while self._lookahead.text not in ("=", "]", ""):
            word = self._take().text
            names += [word] if word[0] in "\"'" else filter(None, word.split("."))
        return names

    def _skip_separators(self) -> str:
        """Skip line ends and commas. Return the next token, which is empty at the end."""
        while self._lookahead.text in ("\n", ","):
            self._take()
        return self._lookahead.text

    def _take(self) -> _Token:
        taken, self._lookahead = self._lookahead, next(self._tokens, self._end)
        return taken


def _tokenise(text: str) -> Iterator[_Token]:
    line = 1
    for match in TOKEN.finditer(text):
        if not match[0].startswith("#"):
            yield _Token(match[0], match.start(), line)
        line += match[0].count("\n")


def _normalise_key(name: str) -> str:
    quoted = name[0] in "\"'"
    return normalise_name(tomllib.loads(f"name = {name}")["name"] if quoted else name)
