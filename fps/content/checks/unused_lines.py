"""Finds the lines of a layer's language files that nothing shows, as when an id is mistyped."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import PurePath

from fps.content.errors import BadValueError, InputError
from fps.content.languages.translations import LineKey
from fps.content.library import Library
from fps.content.loading.toml import documents
from fps.content.paths import CONFIG
from fps.content.schema.tuning import PICKUP_KINDS
from fps.content.typos import closest_match

_Ids = dict[str, tuple[str, Collection[str]]]  # by section: what its keys name, and their ids


def find_unused_lines(library: Library) -> dict[LineKey, list[str]]:
    """Return each such line's warnings. A library that has a mistake gives none."""
    unused: dict[LineKey, list[str]] = {}
    with suppress(InputError):
        translations, ids = library.translations, _ids_by_section(library)
        for tag in translations.usable_tags:
            for source in translations.sources(tag):
                if not source.path.is_relative_to(CONFIG):
                    for line, warning in _check_file(library, source, ids):
                        unused.setdefault(line, []).append(warning)
    return unused


def _check_file(
    library: Library, source: documents.Document, ids: _Ids
) -> Iterator[tuple[LineKey, str]]:
    for section, (noun, known) in ids.items():
        for key, text in source.table.get(section, {}).items():
            if text and key not in known and not library.translations.is_shipped((section, key)):
                match = closest_match(key, known)
                cure = f"Did you mean {match}?" if match else "Correct its id, or remove the line."
                problem = f"nothing shows this line, since no {noun} is called {key!r}"
                mistake = BadValueError((section, key), problem, cure)
                yield (section, key), str(documents.located([source], mistake))


def _ids_by_section(library: Library) -> _Ids:
    tuning, campaigns = library.tuning, library.campaigns
    files = {place: path for place, path in library.overrides.items() if "lang/" not in place}
    loose = [place for place in files if place not in library.shipped]
    levels = {*library.level_names, *(PurePath(place).name for place in loose)}
    goods = {*tuning.weapons, *tuning.items}
    perks = {perk.id for weapon in tuning.weapons.values() for perk in weapon.perks}
    tables = (source.table for place in files for source in library.sources(place))
    mentioned = {text for table in tables for _, text in documents.strings(table)}
    return {
        "name": ("weapon, item, enemy or level", {*goods, *tuning.enemies, *PICKUP_KINDS, *levels}),
        "description": ("weapon or item", goods),
        "answer": ("enemy", tuning.enemies),
        "caption": ("sound", library.assets.sounds),
        **dict.fromkeys(("perk", "perk_description"), ("perk", perks)),
        **dict.fromkeys(("brief", "lesson"), ("level", levels)),
        **dict.fromkeys(("campaign", "campaign_description"), ("campaign", campaigns)),
        "story": ("line of an intro or an ending", mentioned),
        "message": ("message or objective", mentioned),
        "door_key": ("key", mentioned),
    }
