"""The text that players read, in their language."""

import locale
import os
import string
from dataclasses import dataclass

from fps.content.errors import BadValueError, UnknownKeyError, suggest_correction

Lines = dict[str, dict[str, str]]

# A designer may add keys to these sections.
_OPEN_SECTIONS = (
    *("name", "perk", "key", "caption", "answer"),
    *("story", "brief", "lesson", "message", "door_key"),
)


@dataclass(frozen=True)
class StringTable:
    """The lines of one language file, by section and key."""

    lines: Lines

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the line for a key such as `hud.time`, with its placeholders filled in."""
        section, name = key.split(".")
        return self.lines[section][name].format(**values)

    def display_name(self, identifier: str, own_name: str = "", section: str = "name") -> str:
        """Return the name shown for an id. With no name or line, it is made from the id."""
        return (
            own_name
            or self.lines[section].get(identifier)
            or identifier.replace("_", " ").capitalize()
        )


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return "es" if name.lower().startswith(("es", "spanish")) else "en"


def verify_lines(lines: Lines, shipped: Lines) -> None:
    """Raise `BadValueError` for a line that the game would not use or could not fill in."""
    for section, table in lines.items():
        if section not in shipped:
            raise BadValueError(
                [section], "there is no such table", suggest_correction(section, shipped)
            )
        if section in _OPEN_SECTIONS:
            continue
        for key, line in table.items():
            if key not in shipped[section]:
                raise UnknownKeyError([section], key, shipped[section])
            allowed = placeholders(shipped[section][key])
            if not placeholders(line) <= allowed:
                cure = f"Use only these in braces: {', '.join(sorted(allowed)) or 'nothing'}."
                raise BadValueError([section, key], "the game cannot fill in its braces", cure)


def placeholders(line: str) -> set[str]:
    """Return the fields in a line's braces. Unbalanced braces give the whole line."""
    try:
        parts = list(string.Formatter().parse(line))
    except ValueError:
        return {line}
    return {f"{name}{spec}{flag or ''}" for _, name, spec, flag in parts if name is not None}
