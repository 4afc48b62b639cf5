"""The words that players read, in their language."""

import locale
import os
import string
from dataclasses import dataclass

from fps.content.errors import BadValueError, UnknownKeyError, suggest

Lines = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Text:
    lines: Lines

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the line for a key such as `hud.time`, with its blanks filled."""
        section, name = key.split(".")
        return self.lines[section][name].format(**values)

    def name(self, thing: str, given: str = "") -> str:
        """Return what a thing is called. A designer's own needs no line in the language files."""
        return given or self.lines["name"].get(thing) or thing.replace("_", " ").capitalize()


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.getlocale()[0] or ""
    return "es" if name.lower().startswith(("es", "spanish")) else "en"


def verify_lines(lines: Lines, shipped: Lines) -> None:
    """Raise `BadValueError` for a line that the game would not use or could not fill in."""
    for section, table in lines.items():
        if section not in shipped:
            raise BadValueError([section], "there is no such table", suggest(section, shipped))
        if section in ("name", "key", "caption", "story", "brief", "lesson"):
            continue
        for key, line in table.items():
            if key not in shipped[section]:
                raise UnknownKeyError([section], key, shipped[section])
            allowed = blanks(shipped[section][key])
            if not blanks(line) <= allowed:
                cure = f"Use only these in braces: {', '.join(sorted(allowed)) or 'nothing'}."
                raise BadValueError([section, key], "the game cannot fill in its braces", cure)


def blanks(line: str) -> set[str]:
    try:
        parts = list(string.Formatter().parse(line))
    except ValueError:
        return {line}
    return {f"{name}{spec}{flag or ''}" for _, name, spec, flag in parts if name is not None}
