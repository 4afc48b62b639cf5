"""Adapts data that another version of the game wrote to this version's types."""

from typing import Any

from msgspec import inspect


def adapt_to_type(value: Any, kind: inspect.Type, defaults: Any = None) -> Any:
    """Drop the keys that this version does not know, and take missing ones from `defaults`.

    An entry that a designer added has no defaults, so it uses those of its table's first entry.
    """
    defaults = defaults if isinstance(defaults, dict) else {}
    match kind:
        case inspect.Metadata():
            return adapt_to_type(value, kind.type, defaults)
        case inspect.UnionType():
            return adapt_to_type(value, kind.types[0], defaults)
        case inspect.ListType() if isinstance(value, list):
            return [adapt_to_type(item, kind.item_type) for item in value]
        case inspect.DictType() if isinstance(value, dict):
            first = next(iter(defaults.values()), None)
            return {
                key: adapt_to_type(item, kind.value_type, defaults.get(key, first))
                for key, item in value.items()
            }
        case inspect.StructType() if isinstance(value, dict):
            adapted = {}
            for field in kind.fields:
                key = field.encode_name
                if key in value:
                    adapted[key] = adapt_to_type(value[key], field.type, defaults.get(key))
                elif field.required and key in defaults:
                    adapted[key] = defaults[key]
            return adapted
    return value
