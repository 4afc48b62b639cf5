"""A condition on the game: a JMESPath query, an operator and a JSON value."""

import json
import operator
import warnings
from typing import Any

import jmespath
from jmespath import exceptions
from jmespath.parser import ParsedResult

from fps.console.arguments import LineError
from fps.console.conditions import syntax
from fps.console.conditions.query_check import QueryCheck, last_key
from fps.console.conditions.shapes import Document
from fps.content.errors import short_repr
from fps.content.typos import closest_match

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_MAX_SHOWN_LENGTH = 300  # characters of a value in a message
_ONE_NUMBER = "Pick one number, as in player.pos[0] or length(enemies), or use == or !=."


class Condition:
    def __init__(self, text: str) -> None:
        """`text` has been through `syntax.clean`. A mistake in it raises `LineError`."""
        self._query, self._operator, self._value = syntax.split_condition(text)
        try:
            self._compiled = _compile(self._query)
            check = QueryCheck(dict(self._compiled.parsed))
        except RecursionError:
            raise LineError("the query is nested too deeply", "Make it simpler.") from None
        self.keys_read = check.keys_read
        self.compared_texts = check.compared_texts
        if isinstance(self._value, str) and (key := last_key(dict(self._compiled.parsed))):
            self.compared_texts.append((key, self._value))
        if self._operator in _ORDERINGS and not _is_number(self._value):
            raise self._not_a_number(_show(self._value), "Write a number, or use == or !=.")
        if self._operator in _ORDERINGS and isinstance(check.result, dict | list):
            raise self._not_a_number(self._query, _ONE_NUMBER)
        if self._operator == "!=" and isinstance(check.result, frozenset):
            self._check_spelling(check.result)

    def __str__(self) -> str:
        return f"{self._query} {self._operator} {self._shown}"

    @property
    def _shown(self) -> str:
        return _show(self._value)

    def answer(self, document: Document) -> Any:
        """Return what the query finds. A function of something that is not there gives null."""
        try:
            return self._compiled.search(document)
        except exceptions.JMESPathTypeError as error:
            if error.current_value is None:
                return None
            problem = f"{error.function_name}() cannot take {_show(error.current_value)}"
            raise LineError(problem, f"Give it: {', '.join(error.expected_types)}.") from None
        except (TypeError, ValueError, ArithmeticError, RecursionError) as error:
            cure = "Compare a number only with a number, which goes in backticks: `50`."
            raise LineError(f"the query cannot be worked out ({error})", cure) from None

    def holds_for(self, answer: Any) -> bool:
        """Null, such as the health of an enemy that is not there, is in no order with a number."""
        if self._operator not in _ORDERINGS:
            return is_same_json(answer, self._value) == (self._operator == "==")
        if not (answer is None or _is_number(answer)):
            raise self._not_a_number(_show(answer), _ONE_NUMBER)
        return answer is not None and _ORDERINGS[self._operator](answer, self._value)

    def describe(self, answer: Any) -> str:
        """Return what was found, for a message."""
        if isinstance(answer, list) and not isinstance(self._value, list) and len(answer) == 1:
            return f"got {_show(answer)}, which is a list (end the query with `| [0]`)"
        if answer is None and self._operator in _ORDERINGS:
            return "got null, which is not a number"
        return f"got {_show(answer)}"

    def _check_spelling(self, words: frozenset[str]) -> None:
        """With !=, a misspelt word would always pass."""
        meant = closest_match(self._value, words) if isinstance(self._value, str) else None
        if meant not in (None, self._value):
            raise LineError(f"{self._query} is never {self._shown}", f'Did you mean "{meant}"?')

    def _not_a_number(self, shown: str, cure: str) -> LineError:
        return LineError(f"{self._operator} compares numbers, and {shown} is not one", cure)


def is_same_json(one: Any, other: Any) -> bool:
    """Compare as JSON does. To Python, true is 1."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same_json, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same_json(one[key], other[key]) for key in one)
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=lambda _: "an expression")
    return text if len(text) <= _MAX_SHOWN_LENGTH else f"{text[:_MAX_SHOWN_LENGTH]}..."


def _compile(query: str) -> ParsedResult:
    try:
        with warnings.catch_warnings(action="ignore"):  # of a bare word in backticks, which works
            return jmespath.compile(query)
    except exceptions.IncompleteExpressionError:
        raise LineError("the query is not finished", "Complete it before the operator.") from None
    except exceptions.ParseError as error:
        rest = query[error.lex_position :]
        problem = f"the query cannot be read from {short_repr(rest or query)}"
        raise LineError(problem, _cure_syntax(rest)) from None
    except ValueError:  # a number has thousands of digits
        raise LineError("a number in the query is too long", "Shorten it.") from None


def _cure_syntax(rest: str) -> str:
    if rest.lstrip("-")[:1].isdigit():
        return "Inside a query, a number goes in backticks: enemies[?health < `50`]."
    if rest.startswith("="):
        return "Write ==."
    if rest.startswith(("and ", "or ")):
        return "Write && or ||, or give each condition a line of its own."
    return "Write JMESPath, as in length(enemies[?kind == 'tank'])."
