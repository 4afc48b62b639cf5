"""The text that players read, in their language."""

import string
from dataclasses import dataclass

from fps.content.errors import BadValueError, UnknownKeyError, suggest_correction

Lines = dict[str, dict[str, str]]

# A designer may add keys to these sections.
_OPEN_SECTIONS = (
    *("name", "description", "perk", "perk_description", "key", "caption", "answer"),
    *("story", "brief", "lesson", "message", "door_key", "campaign", "campaign_description"),
)


@dataclass(frozen=True)
class StringTable:
    """The lines of one language, by section and key."""

    lines: Lines

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the line for a key such as `hud.time`, with its placeholders filled in."""
        section, name = key.split(".")
        return self.lines[section][name].format(**values)

    def display_name(self, identifier: str, own_name: str = "", section: str = "name") -> str:
        """Return the name shown for an id. With no name or line, it is made from the id."""
        from_id = identifier.replace("_", " ").capitalize()
        return self.optional_line(section, identifier, own_name) or from_id

    def optional_line(self, section: str, identifier: str, own_text: str = "") -> str:
        """Return the text in a thing's own table, or else its line, or else nothing."""
        return own_text or self.lines[section].get(identifier, "")


def verify_lines(lines: Lines, english: Lines, language_names: tuple[str, ...] = ()) -> None:
    """Raise `BadValueError` for a line that the game would not use or could not fill in.

    [value] may also name some languages, as the first release's files do.
    """
    for section, table in lines.items():
        if section not in english:
            raise BadValueError(
                [section], "there is no such table", suggest_correction(section, english)
            )
        for key, line in table.items():
            allowed = placeholders(english[section].get(key, ""))
            if _is_open(section, key) and not allowed:
                continue  # it is shown as it is written
            if key not in english[section] and not (section == "value" and key in language_names):
                raise UnknownKeyError([section], key, english[section])
            if not placeholders(line) <= allowed:
                cure = f"Use only these in braces: {', '.join(sorted(allowed)) or 'nothing'}."
                raise BadValueError([section, key], "the game cannot fill in its braces", cure)


def _is_open(section: str, key: str) -> bool:
    return section in _OPEN_SECTIONS or (section == "act" and key.startswith(("name_", "number_")))


def placeholders(line: str) -> set[str]:
    """Return the fields in a line's braces. Unbalanced braces give the whole line."""
    try:
        parts = list(string.Formatter().parse(line))
    except ValueError:
        return {line}
    return {
        name + (f"!{flag}" if flag else "") + (f":{spec}" if spec else "")
        for _, name, spec, flag in parts
        if name is not None
    }
