"""What tomllib lacks: each key's line, comments, and help with common syntax mistakes."""

import re

from fps.content.errors import KeyPath
from fps.content.loading.toml import outline
from fps.content.loading.toml.outline import TOKEN

_NAME = re.compile(r"[\w.-]+")
_AFTER_KEY = re.compile(r"[ \t]*[=.\]]")
_CONSTANTS = ("true", "false", "nan", "inf")
_MAX_LINE_LENGTH = 500  # characters that are searched for a mistake

DECIMALS = "Write decimals with a point, not a comma, as in 0.5."
_CURES = (  # a pattern for a line that is not valid TOML, and the advice for it
    (r"=\s*-?[\d.]+,\d", f"{DECIMALS[:-1]}, and no thousands separator."),
    (r"[\u201c\u201d\u2018\u2019]", 'Use straight quotes (") in place of curly ones.'),
    (r"[\u2212\u2013\u2014]\d", "Use a plain hyphen (-) for minus."),
    (r"^\[?\w+ \w[\w ]*[=\]]", "Join the words of a name with _, as in fire_interval."),
    (r"^```", "Remove this line of backticks, which came with pasted text."),
    (r"^(//|;)", "Start a comment with #."),
    (r"[=\[,]\s*-?\.\d", "Put a 0 before the point, as in 0.5."),
    (r"\[.*\d;", f"Put commas between a list's values. {DECIMALS}"),
    (r"=\s*[-+]?\d", "Write a plain number, as in 15 or 0.5: no unit, leading 0 or separator."),
    (r"(?i)=\s*(yes|no|on|off)$", 'Write true or false, or put text in quotes, as in "off".'),
    (r"=\s*\[?[^\W\d]", 'Put text in quotes, as in key = "text".'),
)


def fix_common_mistakes(text: str) -> str:
    """Quote accented names, and put True and its like in lower case.

    Strings, comments and line numbers do not change.
    """

    def fix_token(token: re.Match[str]) -> str:
        word = token[0]
        is_key = word.endswith(".") or _AFTER_KEY.match(text, token.end())
        if is_key and not word.isascii() and _NAME.fullmatch(word):
            return ".".join(part and f'"{part}"' for part in word.split("."))
        return word.lower() if word.lower() in _CONSTANTS else word

    return TOKEN.sub(fix_token, text)


def cure_for(line: str) -> str:
    """Return advice on the likely mistake in a line that is not valid TOML."""
    code = TOKEN.sub(
        lambda token: "" if token[0][0] == "#" else token[0], line[:_MAX_LINE_LENGTH]
    ).strip()
    cures = (cure for pattern, cure in _CURES if re.search(pattern, code))
    return next(cures, "Write `key = value` or `[table]`, and close every quote and bracket.")


def key_lines(text: str) -> dict[KeyPath, int]:
    """Return the first line of each table, key and list item."""
    lines: dict[KeyPath, int] = {}
    for entry in outline.parse_entries(text):
        path = entry.path
        while path and path not in lines:
            lines[path] = entry.line
            path = path[:-1]
    return lines


def comments(text: str) -> dict[int, str]:
    """Return what follows the # on each line that has a comment."""
    found, line = {}, 1
    for token in TOKEN.findall(text):
        if token[0] == "#":
            found[line] = token[1:]
        line += token.count("\n")
    return found
