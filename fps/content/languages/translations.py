"""Builds each language's lines from its files, and fills their gaps from other languages."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from fps.content.errors import InputError
from fps.content.languages.tags import AUTOMATIC, ENGLISH, language_tag, with_parents
from fps.content.loading.convert import convert
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document
from fps.content.localisation import Lines, StringTable, verify_lines
from fps.content.paths import CONFIG

FOLDER = "lang/"
OWN_NAME = "language", "name"  # the section and key of a language's name for itself
_NEVER_BORROWED = "key", "value"  # the game has its own words where these lack a line
LineKey = tuple[str, str]


class Translations:
    """Reads and checks a language on first use. A mistake raises `InputError`."""

    def __init__(self, places: Iterable[str], read: Callable[[str], list[Document]]) -> None:
        """`read` returns the files at one of the `places` in config/, such as `lang/fr`."""
        self._read = read
        self._places: dict[str, list[str]] = {}
        for place in dict.fromkeys(places):
            if place.startswith(FOLDER):
                self._places.setdefault(language_tag(place.removeprefix(FOLDER)), []).append(place)
        self._own: dict[str, Lines] = {}
        self._texts: dict[str, StringTable] = {}

    @property
    def tags(self) -> list[str]:
        return list(self._places)

    def sources(self, tag: str) -> list[Document]:
        return [source for place in self._places[tag] for source in self._read(place)]

    def own_lines(self, tag: str) -> Lines:
        """Return the lines that a language's own files have."""
        if tag not in self._own:
            self._own[tag] = self._load(tag)
        return self._own[tag]

    def text(self, tag: str) -> StringTable:
        """Return every line: the language's own, or its parent's, or English, or any other's."""
        if tag not in self._texts:
            own = [self.own_lines(other) for other in reversed(self._relatives(tag))]
            english = self.own_lines(ENGLISH)
            # English is also first, to give the order of the lines.
            self._texts[tag] = StringTable(documents.merge(english, self._borrowed, english, *own))
        return self._texts[tag]

    def missing(self, tag: str) -> list[LineKey]:
        """Return the lines that a player of this language would read in another."""
        own = documents.merge(*map(self.own_lines, self._relatives(tag)))
        keys = [(section, key) for section, table in self.text(tag).lines.items() for key in table]
        return [(section, key) for section, key in keys if key not in own.get(section, ())]

    def name(self, tag: str) -> str:
        """Return a language's name for itself, with its tag if an earlier one has that name."""
        name = self._given_name(tag)
        is_taken = name in map(self._given_name, self.tags[: self.tags.index(tag)])
        return f"{name} ({tag})" if is_taken else name

    def _given_name(self, tag: str) -> str:
        lines, (section, key) = self.own_lines(tag), OWN_NAME
        return lines.get("value", {}).get(tag) or lines.get(section, {}).get(key) or tag

    def _relatives(self, tag: str) -> list[str]:
        return [other for other in with_parents(tag) if other in self._places]

    @cached_property
    def _english(self) -> Lines:
        """The shipped lines, which say what keys and placeholders there are."""
        return self.sources(ENGLISH)[0].table

    @cached_property
    def _borrowed(self) -> Lines:
        """The lines of every language, for a mod that has none in English."""
        lines: Lines = {}
        for tag in self.tags:
            with suppress(InputError):  # the mistake is reported when that language is loaded
                lines = documents.merge(self.own_lines(tag), lines)
        return {section: lines[section] for section in lines if section not in _NEVER_BORROWED}

    def _load(self, tag: str) -> Lines:
        """An empty line is one that is not translated yet, unless it blanks a shipped one."""
        lines: Lines = {}
        shipped: Lines = {}
        for source in self.sources(tag):
            if tag == AUTOMATIC:
                problem = f'"{AUTOMATIC}" stands for the system\'s language'
                raise InputError(source.path, problem, "Name the file as in fr.toml or pt-BR.toml.")
            with documents.locate_errors([source]):
                table = convert(source.table, Lines)
                verify_lines(table, self._english, (ENGLISH, "es", tag))
            if not lines and source.path.is_relative_to(CONFIG):
                shipped = table
            for section, texts in table.items():
                may_be_empty = shipped.get(section, ())
                written = {key: line for key, line in texts.items() if line or key in may_be_empty}
                lines.setdefault(section, {}).update(written)
        return lines
