"""Changes values in a TOML file, and leaves its comments, order and spelling."""

from collections.abc import Iterable
from typing import Any

import tomlkit

from fps.content.documents import Table
from fps.content.files import fold


def rewrite(text: str, values: Table) -> str:
    document = tomlkit.parse(text)
    _overwrite(document, values)
    return tomlkit.dumps(document)


def spelling(table: Iterable[str], key: str) -> str:
    """Return a folded key as a table of a file spells it; as it is, if the table lacks it."""
    return next((name for name in table if fold(name) == key), key)


def _overwrite(table: Any, values: Table) -> None:
    for key, value in values.items():
        spelt = spelling(table, key)
        if isinstance(value, dict) and spelt in table:
            _overwrite(table[spelt], value)
        elif table.get(spelt) != (plain := list(value) if isinstance(value, tuple) else value):
            table[spelt] = plain
