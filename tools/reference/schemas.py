"""JSON Schemas, in draft 7, which is the one that TOML editors know best.

A file is laid over the shipped one, so a key is required only where nothing lies beneath it: in a
list's entry, and in a table of a new name.
"""

from typing import Any

from msgspec import inspect

from fps.content.loading.toml import documents
from tools.reference import catalogue
from tools.reference.catalogue import Key, Owned, own_keys
from tools.reference.pages import allowed

Schema = dict[str, Any]
_DRAFT = "http://json-schema.org/draft-07/schema#"


class Schemas:
    def __init__(self, meanings: dict[Owned, str]) -> None:
        self._meanings = meanings
        self._fixed, self._usual = catalogue.fixed_names(), catalogue.usual_names()

    def file(self, name: str) -> Schema:
        kind = inspect.type_info(catalogue.FILES[name])
        head = {"$schema": _DRAFT, "title": f"Ceniza: {name}"}
        if not isinstance(kind, inspect.DictType):
            return head | self._value(kind, None)
        assert isinstance(kind.value_type, inspect.StructType)
        entry = {"$ref": "#/definitions/entry"}
        new = {"allOf": [entry], "required": _required(kind.value_type)}
        return head | {
            "type": "object",
            "properties": dict.fromkeys(documents.read(catalogue.source(name)).table, entry),
            "additionalProperties": False if name == "acts" else new,
            "definitions": {"entry": self._value(kind.value_type, None)},
        }

    def _key(self, key: Key) -> Schema:
        meaning = self._meanings[key.owned]
        ranged = not isinstance(key.kind, inspect.StructType | inspect.DictType)
        description = f"{meaning}\n\n({allowed(key.kind)})" if ranged else meaning
        default = {} if key.default is None else {"default": key.default}
        return {"description": description} | self._value(key.kind, key.owned) | default

    def _value(self, kind: inspect.Type, owned: Owned | None) -> Schema:
        match kind:
            case inspect.StructType():
                keys = {key.path[-1]: self._key(key) for key in own_keys(kind)}
                return {"type": "object", "properties": keys, "additionalProperties": False}
            case inspect.DictType():
                return self._table(kind, owned)
            case inspect.ListType():
                entry = self._value(kind.item_type, owned)
                if isinstance(kind.item_type, inspect.StructType):
                    entry["required"] = _required(kind.item_type)
                return _array(entry, kind.min_length, kind.max_length)
            case inspect.TupleType():
                entries = [self._value(item, None) for item in kind.item_types]
                return _array(entries, len(entries), len(entries))
            case inspect.IntType() | inspect.FloatType():
                name = "integer" if isinstance(kind, inspect.IntType) else "number"
                return {"type": name, "minimum": kind.ge, "maximum": kind.le}
            case inspect.BoolType():
                return {"type": "boolean"}
            case inspect.LiteralType():
                return {"type": "string", "enum": list(kind.values)}
            case inspect.StrType():
                names = {"enum": self._fixed.get(owned), "examples": self._usual.get(owned)}
                return _given({"type": "string", "maxLength": kind.max_length} | names)
        raise TypeError(f"no schema is known for {kind}")

    def _table(self, kind: inspect.DictType, owned: Owned | None) -> Schema:
        """The names that go with a table are those of its keys, unless it holds names itself."""
        if isinstance(kind.value_type, inspect.StrType):
            return {"type": "object", "additionalProperties": self._value(kind.value_type, owned)}
        entry = self._value(kind.value_type, None)
        table = {"type": "object", "additionalProperties": entry}
        if owned in self._fixed:
            return table | {"propertyNames": {"enum": self._fixed[owned]}}
        return table | {"properties": dict.fromkeys(self._usual.get(owned, []), entry)}


def language() -> Schema:
    """The game checks the keys of a language file against its own, so any are taken here."""
    line = {"type": "string", "description": "what stands in braces is filled in by the game"}
    lines = {"type": "object", "additionalProperties": line}
    head = {"$schema": _DRAFT, "title": "Ceniza: language"}
    return head | {"type": "object", "additionalProperties": lines}


def _required(kind: inspect.StructType) -> list[str]:
    return [key.path[-1] for key in own_keys(kind) if key.required]


def _array(items: Schema | list[Schema], least: int | None, most: int | None) -> Schema:
    return _given({"type": "array", "items": items, "minItems": least, "maxItems": most})


def _given(schema: Schema) -> Schema:
    return {word: value for word, value in schema.items() if value is not None}
