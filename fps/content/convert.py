"""Turns parsed TOML or JSON into typed structs, forgiving what is clear and explaining the rest."""

from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from fps.content.documents import KeyPath
from fps.content.errors import BadValueError, brief, suggest

T = TypeVar("T")


def convert(value: object, kind: type[T]) -> T:
    """Return the value as the given type, or raise `BadValueError` at the first mistake."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        # msgspec's own message leaves out the keys of tables and offers no cure.
        mended = _mend(value, inspect.type_info(kind), ())
    try:
        return msgspec.convert(mended, kind)
    except msgspec.ValidationError as error:
        raise BadValueError((), str(error), "Correct that value.") from None


def _mend(value: Any, kind: inspect.Type, path: KeyPath) -> Any:
    match kind:
        case inspect.Metadata():
            return _mend(value, kind.type, path)
        case inspect.UnionType():
            if value is None and kind.includes_none:
                return None
            return _mend(value, kind.types[0], path)
        case inspect.StructType() if isinstance(value, dict):
            return _mend_struct(value, kind, path)
        case inspect.DictType() if isinstance(value, dict):
            return {key: _mend(item, kind.value_type, (*path, key)) for key, item in value.items()}
        case inspect.ListType() if isinstance(value, list | tuple) and _fits(len(value), kind):
            return [_mend(item, kind.item_type, (*path, at)) for at, item in enumerate(value)]
        case inspect.TupleType() if isinstance(value, list | tuple) and len(value) == len(
            kind.item_types
        ):
            pairs = enumerate(zip(value, kind.item_types, strict=True))
            return [_mend(item, item_kind, (*path, at)) for at, (item, item_kind) in pairs]
        case inspect.FloatType() if _in_range(value, kind):
            return value
        case inspect.IntType() if _in_range(value, kind) and value == int(value):
            return int(value)
        case inspect.BoolType() if isinstance(value, bool):
            return value
        case inspect.StrType() if isinstance(value, str) and (value.strip() or not kind.pattern):
            return value.strip().lower() if kind.pattern else value
        case inspect.LiteralType() if isinstance(value, str):
            if value.strip().lower() in kind.values:
                return value.strip().lower()
            cure = suggest(value, map(str, kind.values))
            raise BadValueError(path, f"{brief(value)} is not known", cure)
    raise BadValueError(path, f"{brief(value)} is not allowed", f"Write {_describe(kind)}.")


def _mend_struct(table: dict[str, Any], kind: inspect.StructType, path: KeyPath) -> Any:
    fields = {field.encode_name: field for field in kind.fields}
    for key in table:
        if key not in fields:
            raise BadValueError((*path, key), "there is no such key", suggest(key, fields))
    for key, field in fields.items():
        if field.required and key not in table:
            cure = f"Add it, as {_describe(field.type)}."
            raise BadValueError((*path, key), "this key is missing", cure)
    return {key: _mend(item, fields[key].type, (*path, key)) for key, item in table.items()}


def _fits(length: int, kind: inspect.ListType) -> bool:
    return (kind.min_length or 0) <= length <= (kind.max_length or length)


def _in_range(value: object, kind: inspect.IntType | inspect.FloatType) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    assert kind.ge is not None, "every number in a file has a range"
    assert kind.le is not None, "every number in a file has a range"
    return kind.ge <= value <= kind.le


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return _describe(kind.type)
        case inspect.UnionType():
            return _describe(kind.types[0])
        case inspect.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case inspect.FloatType():
            return f"a number from {kind.ge:g} to {kind.le:g}"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            return "text in quotes"
        case inspect.LiteralType():
            return "one of " + ", ".join(f'"{value}"' for value in kind.values)
        case inspect.TupleType():
            return f"a list of {len(kind.item_types)} values in square brackets"
        case inspect.ListType() if kind.max_length:
            return f"a list of {kind.min_length or 0} to {kind.max_length} entries"
        case inspect.ListType():
            return "a list"
    return "a table of keys"
