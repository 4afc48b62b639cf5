"""Changes values in a TOML file, and leaves its comments, order and spelling."""

from typing import Any

import tomlkit

from fps.content.documents import Table
from fps.content.files import fold


def rewrite(text: str, values: Table) -> str:
    document = tomlkit.parse(text)
    _overwrite(document, values)
    return tomlkit.dumps(document)


def _overwrite(table: Any, values: Table) -> None:
    for key, value in values.items():
        spelt = next((name for name in table if fold(name) == key), key)
        if isinstance(value, dict) and spelt in table:
            _overwrite(table[spelt], value)
        elif table.get(spelt) != (plain := list(value) if isinstance(value, tuple) else value):
            table[spelt] = plain
