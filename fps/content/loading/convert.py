"""Converts parsed TOML or JSON to typed structs, and explains any value that does not fit."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from fps.content.errors import (
    BadValueError,
    KeyPath,
    UnknownKeyError,
    format_key_path,
    short_repr,
    suggest_correction,
)
from fps.content.loading.files import normalise_name
from fps.content.loading.toml.syntax import DECIMALS
from fps.content.schema.values import HEX_COLOUR
from fps.content.typos import closest_match

T = TypeVar("T")
MISSING_KEY = "this key is missing"
# Describing the type of a game's state takes over 10 ms.
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def convert(value: object, kind: type[T]) -> T:
    """Return the value as the given type, or raise `BadValueError` at the first mistake."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        # msgspec's own message leaves out the keys of tables and offers no cure.
        coerced = _coerce_file(value, _type_info(kind))
    try:
        return msgspec.convert(coerced, kind)
    except msgspec.ValidationError as error:
        raise BadValueError((), str(error), "Correct that value.") from None


def _coerce_file(value: Any, kind: inspect.Type) -> Any:
    """A key that is typed at the end of a TOML file belongs to the last table, by mistake."""
    try:
        return _coerce(value, kind, ())
    except UnknownKeyError as error:
        fields = kind.fields if isinstance(kind, inspect.StructType) else ()
        if not error.suggestion and error.path[-1] in [field.encode_name for field in fields]:
            error.cure += " If it is meant for the whole file, move it above the first [table]."
        raise


def _coerce(value: Any, kind: inspect.Type, path: KeyPath) -> Any:
    """Return a value as msgspec needs it (15 for 15.0, ids in lower case), or raise."""
    match kind:
        case inspect.Metadata():
            return _coerce(value, kind.type, path)
        case inspect.UnionType():
            if value is None and kind.includes_none:
                return None
            return _coerce(value, _closest_member(kind, value), path)
        case inspect.StructType() if isinstance(value, dict):
            return _coerce_struct(value, kind, path)
        case inspect.DictType() if isinstance(value, dict):
            return {key: _coerce_entry(value, key, kind.value_type, path) for key in value}
        case inspect.ListType() if isinstance(value, list | tuple) and _is_allowed_length(
            len(value), kind
        ):
            return [
                _coerce(item, kind.item_type, (*path, index)) for index, item in enumerate(value)
            ]
        case inspect.ListType(max_length=int(limit)) if isinstance(value, list) and value[limit:]:
            problem = f"it has {len(value):,} entries, and the limit is {limit:,}"
            raise BadValueError(path, problem, "Remove some.")
        case inspect.TupleType() if _is_list_of_length(value, len(kind.item_types)):
            pairs = enumerate(zip(value, kind.item_types, strict=True))
            return [_coerce(item, item_kind, (*path, index)) for index, (item, item_kind) in pairs]
        case inspect.VarTupleType() if isinstance(value, list | tuple) and _is_allowed_length(
            len(value), kind
        ):
            return [_coerce(item, kind.item_type, (*path, at)) for at, item in enumerate(value)]
        case inspect.FloatType() if _is_in_range(value, kind):
            return value
        case inspect.IntType() if _is_in_range(value, kind) and value == int(value):
            return int(value)
        case inspect.BoolType() if isinstance(value, bool):
            return value
        case inspect.StrType() if kind.pattern == HEX_COLOUR:
            if isinstance(value, str) and re.fullmatch(HEX_COLOUR, value.strip()):
                return value.strip()
        case inspect.StrType() if isinstance(value, str) and _is_allowed_length(len(value), kind):
            if value.strip() or not kind.pattern:
                return normalise_name(value) if kind.pattern else value
            raise BadValueError(path, "it is empty", "Write a name between the quotes.")
        case inspect.LiteralType() if isinstance(value, str):
            if normalise_name(value) in kind.values:
                return normalise_name(value)
            cure = suggest_correction(value, map(str, kind.values))
            raise BadValueError(path, f"{short_repr(value)} is not known", cure)
    cure = f"Write {describe_type(kind)}. {_hint(value, kind, path)}".strip()
    raise BadValueError(path, f"{short_repr(value)} is not allowed", cure)


def _closest_member(kind: inspect.UnionType, value: object) -> inspect.Type:
    """A key may take a table or a name, as a material does, or a number or a name."""
    members = [member for member in kind.types if not isinstance(member, inspect.NoneType)]
    if isinstance(value, dict):
        return min(members, key=lambda member: not isinstance(member, inspect.StructType))
    others = [member for member in members if not isinstance(member, inspect.StructType)] or members
    is_text = isinstance(value, str)
    return min(others, key=lambda member: isinstance(member, inspect.StrType) != is_text)


def _hint(value: object, kind: inspect.Type, path: KeyPath) -> str:
    """Return advice for a common mistake, or an empty string."""
    # In a list, TOML reads 9,5 as two numbers: one too many, or one too large for a fraction.
    match kind, value:
        case inspect.TupleType(item_types=[inspect.FloatType(), *rest]), list(numbers):
            return DECIMALS if len(numbers) > 1 + len(rest) else ""
        case inspect.VarTupleType(item_type=inspect.FloatType()), [_, _, _, *_]:
            return DECIMALS
        case inspect.ListType(item_type=inspect.StructType()), dict():
            return f"Each entry's header has two brackets: [[{format_key_path(path)}]]."
        case inspect.FloatType(le=1), int() if path and isinstance(path[-1], int):
            return DECIMALS
        case inspect.FloatType() | inspect.IntType() | inspect.BoolType(), str(text):
            return f"Leave out the quotes. {DECIMALS if ',' in text else ''}"
    return ""


def _coerce_entry(table: dict[str, Any], name: str, kind: inspect.Type, path: KeyPath) -> Any:
    """A table that lacks keys may be meant to override another, under a misspelt name."""
    try:
        return _coerce(table[name], kind, (*path, name))
    except BadValueError as error:
        lacks_key = error.problem == MISSING_KEY and error.path[:-1] == (*path, name)
        if (
            lacks_key
            and not name.isdigit()
            and (suggestion := closest_match(name, set(table) - {name}))
        ):
            error.cure += f" Or did you mean [{suggestion}]?"
        raise


def _coerce_struct(table: dict[str, Any], kind: inspect.StructType, path: KeyPath) -> Any:
    fields = {field.encode_name: field for field in kind.fields}
    for key in table:
        if key not in fields:
            raise UnknownKeyError(path, key, fields)
    if missing := [key for key, field in fields.items() if field.required and key not in table]:
        first, *others = missing
        cure = f"Add it, as {describe_type(fields[first].type)}."
        if others:
            cure += f" Also missing: {', '.join(others)}."
        raise BadValueError((*path, first), MISSING_KEY, cure)
    return {key: _coerce(item, fields[key].type, (*path, key)) for key, item in table.items()}


def _is_allowed_length(length: int, kind: inspect.CollectionType | inspect.StrType) -> bool:
    return (kind.min_length or 0) <= length <= (kind.max_length or length)


def _is_list_of_length(value: Any, length: int) -> bool:
    return isinstance(value, list | tuple) and len(value) == length


def _is_in_range(value: object, kind: inspect.IntType | inspect.FloatType) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    assert kind.ge is not None, "every number in a file has a range"
    assert kind.le is not None, "every number in a file has a range"
    return kind.ge <= value <= kind.le


def describe_type(kind: inspect.Type) -> str:
    """Return the words for a value of this type, such as "true or false"."""
    match kind:
        case inspect.Metadata():
            return describe_type(kind.type)
        case inspect.UnionType():
            return describe_type(kind.types[0])
        case inspect.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case inspect.FloatType():
            return f"a number from {kind.ge:.10g} to {kind.le:.10g}"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType() if kind.pattern == HEX_COLOUR:
            return 'a colour in quotes, as # and six hexadecimal digits, such as "#40e0d0"'
        case inspect.StrType() if kind.max_length:
            return f"text in quotes, of at most {kind.max_length} characters"
        case inspect.StrType():
            return "text in quotes"
        case inspect.LiteralType():
            return "one of " + ", ".join(f'"{value}"' for value in kind.values)
        case inspect.TupleType():
            return f"a list of {len(kind.item_types)} values in square brackets"
        case inspect.CollectionType() if kind.max_length:
            return (
                f"a list of {kind.min_length or 0} to {kind.max_length} entries in square brackets"
            )
        case inspect.CollectionType():
            return "a list in square brackets"
    return "a table of keys"
