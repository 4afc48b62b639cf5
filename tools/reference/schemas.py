"""Generates the JSON Schemas. They are in draft 7, which TOML editors support best.

A designer's file overrides the shipped one, so a key is required only where there is no shipped
value to fall back on: in an entry of a list, and in a table with a new name.
"""

from typing import Any

from msgspec import inspect

from fps.content.loading.toml import documents
from fps.content.schema.values import HEX_COLOUR
from tools.reference import catalogue
from tools.reference.catalogue import FieldId, Key, table_keys
from tools.reference.names import fixed_names, suggested_names
from tools.reference.pages import describe_type

Schema = dict[str, Any]
_DRAFT = "http://json-schema.org/draft-07/schema#"


class SchemaBuilder:
    def __init__(self, descriptions: dict[FieldId, str]) -> None:
        self._descriptions = descriptions
        self._fixed_names = fixed_names()
        self._suggested_names = suggested_names()

    def file_schema(self, name: str) -> Schema:
        kind = inspect.type_info(catalogue.FILES[name])
        header = {"$schema": _DRAFT, "title": f"Ceniza: {name}"}
        if not isinstance(kind, inspect.DictType):
            return header | self._value_schema(kind, None)
        assert isinstance(kind.value_type, inspect.StructType)
        entry = {"$ref": "#/definitions/entry"}
        needs: Schema = {"required": _required_keys(kind.value_type)}
        if any(field.name == "base" for field in kind.value_type.fields):
            needs = {"if": {"not": {"required": ["base"]}}, "then": needs}
        new_entry = {"allOf": [entry], **needs}
        return header | {
            "type": "object",
            "properties": dict.fromkeys(documents.read(catalogue.source_path(name)).table, entry),
            "additionalProperties": new_entry,
            "definitions": {"entry": self._value_schema(kind.value_type, None)},
        }

    def _key_schema(self, key: Key) -> Schema:
        text = self._descriptions[key.field_id]
        has_range = not isinstance(key.kind, inspect.StructType | inspect.DictType)
        description = f"{text}\n\n({describe_type(key.kind)})" if has_range else text
        default = {} if key.default is None else {"default": key.default}
        return {"description": description} | self._value_schema(key.kind, key.field_id) | default

    def _value_schema(self, kind: inspect.Type, field_id: FieldId | None) -> Schema:
        match kind:
            case inspect.StructType():
                keys = {key.path[-1]: self._key_schema(key) for key in table_keys(kind)}
                return {"type": "object", "properties": keys, "additionalProperties": False}
            case inspect.DictType():
                return self._table_schema(kind, field_id)
            case inspect.UnionType():
                return {"anyOf": [self._value_schema(member, field_id) for member in kind.types]}
            case inspect.ListType() | inspect.VarTupleType():
                entry = self._value_schema(kind.item_type, field_id)
                if isinstance(kind.item_type, inspect.StructType):
                    entry["required"] = _required_keys(kind.item_type)
                return _array_schema(entry, kind.min_length, kind.max_length)
            case inspect.TupleType():
                entries = [self._value_schema(item, None) for item in kind.item_types]
                return _array_schema(entries, len(entries), len(entries))
            case inspect.IntType() | inspect.FloatType():
                name = "integer" if isinstance(kind, inspect.IntType) else "number"
                return {"type": name, "minimum": kind.ge, "maximum": kind.le}
            case inspect.BoolType():
                return {"type": "boolean"}
            case inspect.LiteralType():
                return {"type": "string", "enum": list(kind.values)}
            case inspect.StrType():
                names = {
                    "examples": self._suggested_names.get(field_id),
                    "pattern": HEX_COLOUR if kind.pattern == HEX_COLOUR else None,
                }
                return _drop_none({"type": "string", "maxLength": kind.max_length} | names)
        raise TypeError(f"no schema is known for {kind}")

    def _table_schema(self, kind: inspect.DictType, field_id: FieldId | None) -> Schema:
        """The accepted names apply to the table's values if those are strings, else to its keys."""
        if isinstance(kind.value_type, inspect.StrType):
            return {
                "type": "object",
                "additionalProperties": self._value_schema(kind.value_type, field_id),
            }
        entry = self._value_schema(kind.value_type, None)
        table = {"type": "object", "additionalProperties": entry}
        if field_id in self._fixed_names:
            return table | {"propertyNames": {"enum": self._fixed_names[field_id]}}
        return table | {"properties": dict.fromkeys(self._suggested_names.get(field_id, []), entry)}


def language_schema() -> Schema:
    """Accept any key, because the game itself checks the keys of a language file."""
    line = {"type": "string", "description": "the game fills in anything in braces"}
    lines = {"type": "object", "additionalProperties": line}
    header = {"$schema": _DRAFT, "title": "Ceniza: language"}
    return header | {"type": "object", "additionalProperties": lines}


def _required_keys(kind: inspect.StructType) -> list[str]:
    return [key.path[-1] for key in table_keys(kind) if key.required]


def _array_schema(items: Schema | list[Schema], minimum: int | None, maximum: int | None) -> Schema:
    return _drop_none({"type": "array", "items": items, "minItems": minimum, "maxItems": maximum})


def _drop_none(schema: Schema) -> Schema:
    return {keyword: value for keyword, value in schema.items() if value is not None}
