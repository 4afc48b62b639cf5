"""Follows a parsed query through the shape of the state, to find its mistakes before it runs.

JMESPath answers null for a key that does not exist, so a misspelt key could pass a test.
"""

from typing import Any

from jmespath.functions import Functions

from fps.console.arguments import LineError
from fps.console.conditions import shapes
from fps.console.conditions.shapes import SCALAR, Shape
from fps.content.errors import short_repr, suggest_correction
from fps.content.typos import closest_match

Node = dict[str, Any]  # of jmespath's syntax tree
_FUNCTIONS: dict[str, Any] = vars(Functions)["FUNCTION_TABLE"]
_PICKING_FUNCTIONS = "max_by", "min_by"  # they return one entry of their list
_ORDERING_FUNCTIONS = "sort_by", "sort", "reverse"  # they return their list
_JSON_WORDS = "true", "false", "null"
# The nodes that lead to a key.
_PATH_NODES = "subexpression", "index_expression", "pipe", "flatten", "projection"


class QueryCheck:
    """Raises `LineError` for a key, a function or a word that can never be right."""

    def __init__(self, tree: Node) -> None:
        self._root = shapes.document()
        self.keys_read: set[str] = set()  # of the whole state's; no other needs working out
        self.compared_texts: list[tuple[str, str]] = []  # each with the key it is compared with
        self.result = self._follow(tree, self._root)

    def _follow(self, node: Node, shape: Shape) -> Shape:
        """Return the shape that a node makes of a value of this shape."""
        children = node["children"]
        match node["type"]:
            case "field":
                return self._field(node["value"], shape)
            case "identity":
                return shape
            case "current":
                return self._read_whole(shape)
            case "subexpression" | "index_expression" | "pipe":
                for child in children:
                    shape = self._follow(child, shape)
                return shape
            case "index":
                return _entry(shape)
            case "slice":
                return [_entry(shape)]
            case "flatten":
                entry = _entry(self._follow(children[0], shape))
                return entry if isinstance(entry, list) else [entry]
            case "projection" | "filter_projection":
                entry = _entry(self._follow(children[0], shape))
                for condition in children[2:]:
                    self._follow(condition, entry)
                return [self._follow(children[1], entry)]
            case "value_projection":
                self._read_whole(self._follow(children[0], shape))
                return [self._follow(children[1], None)]
            case "multi_select_dict":
                values = {pair["value"]: pair["children"][0] for pair in children}
                return {key: self._follow(value, shape) for key, value in values.items()}
            case "comparator":
                self._comparison(node, shape)
                return SCALAR
            case "function_expression":
                return self._call(node["value"], children, shape)
        for child in children:
            self._follow(child, shape)
        return None

    def _read_whole(self, shape: Shape) -> Shape:
        if shape is self._root:
            self.keys_read.update(self._root)
        return shape

    def _field(self, key: str, shape: Shape) -> Shape:
        if shape is None:
            return None
        if isinstance(shape, dict) and key in shape:
            if shape is self._root:
                self.keys_read.add(key)
            return shape[key]
        raise LineError(f"there is no key {short_repr(key)} there", self._cure_key(key, shape))

    def _cure_key(self, key: str, shape: Shape) -> str:
        if key in _JSON_WORDS:
            return f"Inside a query, write it in backticks: `{key}`."
        if isinstance(shape, list):
            return f"That is a list: write [0].{key} for its first entry, or [*].{key} for all."
        if not isinstance(shape, dict):
            return "What comes before it is a single value, with no keys."
        paths = [path for path in shapes.dotted_paths(shape) if path.endswith(f".{key}")]
        return f"Did you mean {paths[0]}?" if paths else suggest_correction(key, shape)

    def _comparison(self, node: Node, shape: Shape) -> None:
        left, right = node["children"]
        compared = self._follow(left, shape)
        if right["type"] == "field" and isinstance(shape, dict):
            word = right["value"]
            is_word = isinstance(compared, frozenset) and word in compared
            if is_word or not (word in _JSON_WORDS or closest_match(word, shape)):
                cure = f"Inside a query, a text goes in single quotes: '{word}'."
                raise LineError(f"there is no key {short_repr(word)} there", cure)
        _check_word(compared, right)
        _check_word(self._follow(right, shape), left)
        self._note_text(left, right)
        self._note_text(right, left)

    def _note_text(self, subject: Node, other: Node) -> None:
        key = last_key(subject)
        if key and other["type"] == "literal" and isinstance(other["value"], str):
            self.compared_texts.append((key, other["value"]))

    def _call(self, name: str, arguments: list[Node], shape: Shape) -> Shape:
        _check_signature(name, len(arguments))
        values = [self._follow(node, shape) for node in arguments if node["type"] != "expref"]
        subject = values[0] if values else None
        for node in arguments:
            if node["type"] == "expref":
                self._follow(node["children"][0], _entry(subject))
        if name == "contains" and isinstance(subject, list):
            _check_word(subject[0], arguments[1])
            self._note_text(*arguments)
        if name in _PICKING_FUNCTIONS:
            return _entry(subject)
        return subject if name in _ORDERING_FUNCTIONS else None


def last_key(node: Node) -> str | None:
    """Return the key whose values a path gives, such as `kind` for enemies[0].kind."""
    if node["type"] == "field":
        return str(node["value"])
    if node["type"] == "filter_projection":
        path = node["children"][:2]  # the third is its condition
    else:
        path = node["children"] if node["type"] in _PATH_NODES else []
    return next(filter(None, map(last_key, reversed(path))), None)


def _entry(shape: Shape) -> Shape:
    if shape is None:
        return None
    if not isinstance(shape, list):
        raise LineError("the query uses [ ] on something that is not a list", "Leave that out.")
    return shape[0]


def _check_word(words: Shape, node: Node) -> None:
    """Refuse a text that is compared with a value that can only be one of some other words."""
    word = node["value"] if node["type"] == "literal" else None
    if isinstance(words, frozenset) and words and isinstance(word, str) and word not in words:
        alike = [known for known in words if word.lower() in known.lower()]
        cure = suggest_correction(word, words if closest_match(word, words) else alike or words)
        raise LineError(f"that value is never {short_repr(word)}", cure)


def _check_signature(name: str, count: int) -> None:
    if name not in _FUNCTIONS:
        cure = "Write length." if name in ("len", "count") else suggest_correction(name, _FUNCTIONS)
        raise LineError(f"there is no function {short_repr(name)}", cure)
    parameters = _FUNCTIONS[name]["signature"]
    takes_more = parameters[-1].get("variadic", False)
    if count < len(parameters) or (count > len(parameters) and not takes_more):
        problem = f"{name}() cannot take {count} argument{'' if count == 1 else 's'}"
        raise LineError(problem, f"Give it {len(parameters)}.")
