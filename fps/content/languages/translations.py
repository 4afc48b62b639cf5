"""Builds each language's lines from its files, and fills their gaps from other languages."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cache, cached_property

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
_RELEASED_TAGS = ENGLISH, "es"
LineKey = tuple[str, str]


class Translations:
    """Reads and checks a language on first use. A mistake raises `InputError`."""

    def __init__(
        self, shipped: Iterable[str], added: Collection[str], read: Callable[[str], list[Document]]
    ) -> None:
        """`read` returns the files at a shipped or an added place, such as `lang/fr`."""
        self._read = cache(read)
        self._added = _by_tag(added)
        self._places = _by_tag(dict.fromkeys([*shipped, *added]))
        self._own: dict[str, Lines] = {}
        self._texts: dict[str, StringTable] = {}

    @property
    def tags(self) -> list[str]:
        return list(self._places)

    @cached_property
    def usable_tags(self) -> list[str]:
        """The languages whose files have no mistake."""
        usable = []
        for tag in self.tags:
            with suppress(InputError):
                self.text(tag)
                usable.append(tag)
        return usable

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

    def is_shipped(self, line: LineKey) -> bool:
        """Say whether the game has this line with no mod."""
        section, key = line
        return key in self.sources(ENGLISH)[0].table.get(section, ())

    def added_lines(self) -> list[LineKey]:
        """Return the lines that only the layers have."""
        lines = self.text(ENGLISH).lines
        keys = ((section, key) for section in lines for key in lines[section])
        return [line for line in keys if not self.is_shipped(line)]

    def name(self, tag: str) -> str:
        """Return a language's name for itself, with its tag if an earlier one has that name."""
        name = self._given_name(tag)
        earlier = self.usable_tags[: self.usable_tags.index(tag)]
        is_taken = name in map(self._given_name, earlier)
        return f"{name} ({tag})" if is_taken else name

    def _given_name(self, tag: str) -> str:
        lines, (section, key) = self.own_lines(tag), OWN_NAME
        return lines.get("value", {}).get(tag) or lines.get(section, {}).get(key) or tag

    def _relatives(self, tag: str) -> list[str]:
        return [other for other in with_parents(tag) if other in self._places]

    @cached_property
    def _borrowed(self) -> Lines:
        """The lines of every language that a layer has, for a mod that has none in English."""
        lines: Lines = {}
        for tag in self._added:
            with suppress(InputError):  # the mistake is reported when that language is loaded
                lines = documents.merge(self.own_lines(tag), lines)
        return {section: lines[section] for section in lines if section not in _NEVER_BORROWED}

    def _load(self, tag: str) -> Lines:
        """An empty line is one that is not translated yet, unless it blanks a shipped one."""
        lines: Lines = {}
        shipped: Lines = {}
        english = self.sources(ENGLISH)[0].table  # it says what keys and placeholders there are
        for source in self.sources(tag):
            if tag == AUTOMATIC:
                problem = f'"{AUTOMATIC}" stands for the system\'s language'
                raise InputError(source.path, problem, "Name the file as in fr.toml or pt-BR.toml.")
            with documents.locate_errors([source]):
                table = convert(source.table, Lines)
                verify_lines(table, english, (*_RELEASED_TAGS, tag))
            if not lines and source.path.is_relative_to(CONFIG):
                shipped = table
            for section, texts in table.items():
                may_be_empty = shipped.get(section, ())
                written = {key: line for key, line in texts.items() if line or key in may_be_empty}
                lines.setdefault(section, {}).update(written)
        return lines


def _by_tag(places: Iterable[str]) -> dict[str, list[str]]:
    """One mod's `lang/pt-br` and another's `lang/pt_br` are the same language."""
    found: dict[str, list[str]] = {}
    for place in places:
        if place.startswith(FOLDER):
            found.setdefault(language_tag(place.removeprefix(FOLDER)), []).append(place)
    return found
