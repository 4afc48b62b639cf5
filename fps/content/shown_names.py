"""Finds the id of a thing that someone has called by the name that players see."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from fps.content.errors import BadValueError
from fps.content.loading.convert import MISSING_KEY
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Table
from fps.content.localisation import StringTable
from fps.content.paths import CONFIG
from fps.content.schema.tuning import Tuning
from fps.content.typos import closest_match

_MAX_SUGGESTIONS = 3


def names_by_id(tuning: Tuning, text: StringTable) -> dict[str, str]:
    """Return the shown name of each enemy, weapon and item."""
    tables = tuning.enemies, tuning.weapons, tuning.items
    return {kind: text.display_name(kind, table[kind].name) for table in tables for kind in table}


def suggest_ids(word: str, names: Mapping[str, str]) -> str:
    """Return a sentence such as "Ember Hound is `fast`.", or nothing if no name is like it."""
    typed = word.replace("_", " ")
    whole = [kind for kind, name in names.items() if closest_match(typed, [name])]
    alike = whole or [kind for kind, name in names.items() if closest_match(typed, name.split())]
    pairs = [f"{names[kind]} is `{kind}`" for kind in alike[:_MAX_SUGGESTIONS]]
    return f"{', and '.join(pairs)}." if pairs else ""


@contextmanager
def suggesting_ids(tables: Table, required: Collection[str]) -> Iterator[None]:
    """A new table that lacks most keys may be meant to change a thing with that shown name."""
    try:
        yield
    except BadValueError as error:
        if error.problem == MISSING_KEY and error.path:
            error.cure = _advise(str(error.path[0]), tables, required) + error.cure
        raise


def _advise(new_id: str, tables: Table, required: Collection[str]) -> str:
    table = tables.get(new_id, {})
    if "base" in table or 2 * len(table.keys() & required) >= len(required):
        return ""
    english = documents.read(CONFIG / "lang" / "en.toml").table["name"]
    names = {
        kind: str(other.get("name") or english.get(kind, ""))
        for kind, other in tables.items()
        if kind != new_id and isinstance(other, dict)
    }
    found = suggest_ids(new_id, names)
    return found and f"To change what exists, use its id: {found} Or is [{new_id}] new? "
