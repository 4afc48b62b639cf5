"""Fits data that another build wrote to this build's types."""

from typing import Any

from msgspec import inspect


def fitted(value: Any, kind: inspect.Type, usual: Any = None) -> Any:
    """Leave out the keys that this build does not know, and take missing ones from `usual`.

    A designer's own entry has no usual one, so it borrows from the first of its table.
    """
    usual = usual if isinstance(usual, dict) else {}
    match kind:
        case inspect.Metadata():
            return fitted(value, kind.type, usual)
        case inspect.UnionType():
            return fitted(value, kind.types[0], usual)
        case inspect.ListType() if isinstance(value, list):
            return [fitted(item, kind.item_type) for item in value]
        case inspect.DictType() if isinstance(value, dict):
            first = next(iter(usual.values()), None)
            return {k: fitted(v, kind.value_type, usual.get(k, first)) for k, v in value.items()}
        case inspect.StructType() if isinstance(value, dict):
            needed = {f.name: usual[f.name] for f in kind.fields if f.required and f.name in usual}
            return needed | {
                field.name: fitted(value[field.name], field.type, usual.get(field.name))
                for field in kind.fields
                if field.name in value
            }
    return value
