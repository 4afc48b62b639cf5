"""What tomllib leaves undone: the line of each key, and slips that can mean only one thing."""

import re
from collections.abc import Iterator

from fps.content.files import fold

KeyPath = tuple[str | int, ...]
_Tokens = Iterator[tuple[int, str]]

# A string's closing quotes are optional, so that an open one costs no backtracking.
_TOKEN = re.compile(
    "|".join(
        (
            r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}',
            r"'''(?:[^']++|'(?!''))*+'{0,5}",
            r'"(?:[^"\\\n]++|\\.)*+"?',
            r"'[^'\n]*+'?",
            r"#.*",
            r"""[^\s"'#=,\[\]{}]+""",
            r"[\n=,\[\]{}]",
        )
    )
)
_NAME = re.compile(r"[\w.-]+")
_AFTER_KEY = re.compile(r"[ \t]*[=.\]]")
_CONSTANTS = ("true", "false", "nan", "inf")

DECIMALS = "Write decimals with a point, not a comma, as in 0.5."
_CURES = (  # what a line that TOML refuses may look like, and what to do about it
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
    (r"=\s*\[?[^\W\d]", 'Put text in quotes, as in "basic".'),
)


def forgive(text: str) -> str:
    """Quote names that have accents, and lower True. Strings, comments and lines stay."""

    def mend(token: re.Match[str]) -> str:
        word = token[0]
        if not word.isascii() and _NAME.fullmatch(word) and _AFTER_KEY.match(text, token.end()):
            return ".".join(part and f'"{part}"' for part in word.split("."))
        return word.lower() if word.lower() in _CONSTANTS else word

    return _TOKEN.sub(mend, text)


def cure_for(line: str) -> str:
    """Guess what is wrong with a line that TOML refuses."""
    code = _TOKEN.sub(lambda token: "" if token[0][0] == "#" else token[0], line[:500]).strip()
    cures = (cure for pattern, cure in _CURES if re.search(pattern, code))
    return next(cures, "Write `key = value` or `[table]`, and close every quote and bracket.")


def key_lines(text: str) -> dict[KeyPath, int]:
    """Return the first line of each table, key and list entry of valid TOML."""
    lines: dict[KeyPath, int] = {}
    for path, line in _document(_tokens(text)):
        while path and path not in lines:
            lines[path], path = line, path[:-1]
    return lines


def comments(text: str) -> dict[int, str]:
    """Return what follows the # on each line that has a comment."""
    return {line: token[1:] for line, token in _every_token(text) if token[0] == "#"}


def _every_token(text: str) -> _Tokens:
    line = 1
    for token in _TOKEN.findall(text):
        yield line, token
        line += token.count("\n")


def _tokens(text: str) -> _Tokens:
    return ((line, token) for line, token in _every_token(text) if token[0] not in "#\n,")


def _document(tokens: _Tokens) -> Iterator[tuple[KeyPath, int]]:
    table: KeyPath = ()
    repeats: dict[KeyPath, int] = {}
    for line, token in tokens:
        if token == "[":
            first = _next(tokens)
            table = _key(_next(tokens) if first == "[" else first, tokens)
            if first == "[":
                _next(tokens)
                repeats[table] = repeats.get(table, -1) + 1
                table = (*table, repeats[table])
            yield table, line
        else:
            yield from _value(table + _key(token, tokens), line, _next(tokens), tokens)


def _value(path: KeyPath, line: int, first: str, tokens: _Tokens) -> Iterator[tuple[KeyPath, int]]:
    yield path, line
    for index, (line, token) in enumerate(tokens if first in ("[", "{") else ()):
        if token in ("]", "}"):
            return
        if first == "[":
            yield from _value((*path, index), line, token, tokens)
        else:
            yield from _value(path + _key(token, tokens), line, _next(tokens), tokens)


def _key(token: str, tokens: _Tokens) -> KeyPath:
    """Read a dotted key from its first token, and take the = or ] that ends it."""
    parts: list[str] = []
    while token not in ("=", "]", ""):
        parts += [token[1:-1]] if token[0] in "\"'" else filter(None, token.split("."))
        token = _next(tokens)
    return tuple(map(fold, parts))


def _next(tokens: _Tokens) -> str:
    return next(tokens, (0, ""))[1]
