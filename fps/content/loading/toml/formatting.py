"""Writes keys and values as TOML that `documents.parse` reads back unchanged."""

import json
import re
import unicodedata
from typing import Any

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


def key_text(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else f'"{_escape_string(key)}"'


def value_text(value: Any, inline: bool) -> str:
    if isinstance(value, dict):
        pairs = (
            f"{key_text(key)} = {value_text(item, inline=True)}" for key, item in value.items()
        )
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        items = [value_text(item, inline=True) for item in value]
        if not inline and any(isinstance(item, dict) for item in value):
            return "\n".join(["[", *(f"    {item}," for item in items), "]"])
        return f"[{', '.join(items)}]"
    if not isinstance(value, str):
        return json.dumps(value)
    if "\n" in value:  # a map, which is readable only with a row to a line
        return '"""\n' + "\n".join(map(_escape_string, value.split("\n"))) + '"""'
    return f'"{_escape_string(value)}"'


def _escape_string(text: str) -> str:
    """Escape what TOML forbids, and what `documents.parse` would drop or normalise."""
    composed = unicodedata.is_normalized("NFC", text)

    def escape(letter: str) -> str:
        is_safe = letter.isprintable() and (composed or letter.isascii())
        return _ESCAPES.get(letter, letter if is_safe else f"\\U{ord(letter):08x}")

    return "".join(map(escape, text))
