"""Splits the text `QUERY OP VALUE` into its parts. The query may hold operators of its own."""

import re
from typing import Any, NamedTuple

import msgspec

from fps.console.arguments import LineError
from fps.content.errors import short_repr

OPERATORS = "==", "!=", "<", "<=", ">", ">="
_SMART_SINGLES, _SMART_DOUBLES = "\u2018\u2019\u201a", "\u201c\u201d\u201e"
_TOKEN = re.compile(
    rf"""
    (?P<string>  "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | `(?:\\.|[^`\\])*` )
    | [{_SMART_SINGLES}] (?P<smart_single> [^{_SMART_SINGLES}]* ) [{_SMART_SINGLES}]
    | [{_SMART_DOUBLES}] (?P<smart_double> [^{_SMART_DOUBLES}]* ) [{_SMART_DOUBLES}]
    | (?P<unclosed> ["'`{_SMART_SINGLES}{_SMART_DOUBLES}] )
    | (?P<comment> (?<!\S)\# )
    | (?P<operator> [=<>]+ | !=+ )
    | (?P<joiner> && | \|\| | \s(?:and|or)\s )
    | (?P<opening> [(\[{{] )
    | (?P<closing> [)\]}}] )
    | (?P<plain> \w+ | . )
    """,
    re.VERBOSE | re.DOTALL,
)
# What a word processor makes of the signs that are typed, outside a string.
_SMART_SIGNS = {"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u2212": "-", "\u2013": "-"}
_MEANT_OPERATORS = {"=": "==", "===": "==", "=<": "<=", "=>": ">=", "<>": "!=", "!==": "!="}
_MEANT_WORDS = {"true": "true", "false": "false", "null": "null", "none": "null"}
_WITHIN = re.compile(r"""\swithin(?:\s+([^"'`]*))?$""", re.IGNORECASE)
_BARE_WORDS = re.compile(r"[^\W\d][\w ]*")


class ConditionParts(NamedTuple):
    query: str
    operator: str
    value: Any


def clean(text: str) -> str:
    """Return a line's text without its comment, and with plain quotes and signs."""
    pieces = []
    for token in _TOKEN.finditer(text):
        match token.lastgroup:
            case "comment":
                break
            case "unclosed":
                raise LineError("a quote is not closed", f"Add the closing {token[0]}.")
            case "smart_single":
                pieces.append(f"'{token['smart_single']}'")
            case "smart_double":
                pieces.append(f'"{token["smart_double"]}"')
            case _:
                pieces.append(_SMART_SIGNS.get(token[0], token[0]))
    return "".join(pieces).strip()


def split_time_limit(text: str) -> tuple[str, str]:
    """Return the condition of an `until`, and the words after its `within`."""
    found = _WITHIN.search(text)
    if found is None:
        raise LineError("the time limit is missing", "End the line with `within SECONDS`.")
    return text[: found.start()], found[1] or ""


def split_condition(text: str) -> ConditionParts:
    """Split a cleaned text at its last operator that is outside all brackets and strings."""
    depth, operator, has_joined_comparison = 0, None, False
    for token in _TOKEN.finditer(text):
        depth += (token.lastgroup == "opening") - (token.lastgroup == "closing")
        if token.lastgroup == "operator" and depth == 0:
            operator = token
        elif token.lastgroup == "joiner" and depth == 0 and operator:
            has_joined_comparison = True
    if operator is None and depth:
        raise LineError("the query's brackets do not match", "Close each one that it opens.")
    if operator is None:
        raise LineError(
            "OP is missing",
            f"Follow the query with one of {' '.join(OPERATORS)} and a value, as in kills >= 1.",
        )
    if operator[0] not in OPERATORS:
        meant = _MEANT_OPERATORS.get(operator[0], f"one of {' '.join(OPERATORS)}")
        raise LineError(f"{short_repr(operator[0])} is not an operator", f"Write {meant}.")
    query, value = text[: operator.start()].strip(), text[operator.end() :].strip()
    if not (query and value):
        raise LineError(f"{'VALUE' if query else 'QUERY'} is missing")
    if has_joined_comparison and value not in ("true", "false"):
        # `a == 'x' && b != 0` would compare the answer of `a == 'x' && b` with 0.
        raise LineError("a line has only one OP", "Give each condition a line of its own.")
    return ConditionParts(query, operator[0], _parse_value(value))


def _parse_value(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise LineError(f"the value {short_repr(text)} is not JSON", _cure_value(text)) from None


def _cure_value(text: str) -> str:
    if _WITHIN.search(text):
        return "Only `until` has a time limit, and it has one."
    if text.lower() in _MEANT_WORDS:
        return f"Write {_MEANT_WORDS[text.lower()]}."
    if text[0] == text[-1] == "`":
        return "Leave out the backticks, which belong only inside the query."
    if text[0] == text[-1] == "'" or _BARE_WORDS.fullmatch(text):
        word = text.strip("'")
        return f'Put a text in double quotes: "{word}".'
    if ";" in text:
        return "Write one command on each line."
    return 'Write a number such as 0.5, a "text", true, false, null, a [list] or an {object}.'
