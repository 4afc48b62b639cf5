"""Generates the reference pages: one for each kind of file, with a table of keys per section."""

from collections import defaultdict

import tomlkit
from msgspec import inspect

from fps.content.schema.values import HEX_COLOUR
from tools.reference import catalogue
from tools.reference.catalogue import ANY_ENTRY, FieldId, Key

COMMAND = "uv run python -m tools.build_reference"
_NOTE = f"<!-- Made by `{COMMAND}`. Edit the comments in config/, not this page. -->"


def describe_type(kind: inspect.Type) -> str:
    """Say in words which values a type allows."""
    match kind:
        case inspect.IntType():
            return f"whole, {kind.ge} to {kind.le}"
        case inspect.FloatType():
            return f"{kind.ge:.10g} to {kind.le:.10g}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return ", ".join(f'"{value}"' for value in kind.values)
        case inspect.StrType() if kind.pattern == HEX_COLOUR:
            return '"#rrggbb"'
        case inspect.StrType():
            return "name" if kind.pattern else "text"
        case inspect.TupleType():
            each = "; ".join(dict.fromkeys(map(describe_type, kind.item_types)))
            return f"{len(kind.item_types)} numbers: {each}"
        case inspect.UnionType():
            return ", or ".join(map(describe_type, kind.types))
        case inspect.ListType() | inspect.VarTupleType():
            count = f" of {kind.min_length or 0} to {kind.max_length}" if kind.max_length else ""
            return f"list{count}{_describe_entries(kind.item_type)}"
        case inspect.DictType():
            return f"table by name{_describe_entries(kind.value_type)}"
    return "table"


def _describe_entries(kind: inspect.Type) -> str:
    return "" if isinstance(kind, inspect.StructType) else f" (each: {describe_type(kind)})"


def index_page() -> str:
    links = ", ".join(f"[{name}]({name}.md)" for name in catalogue.FILES)
    return (
        f"# Reference\n\n{_NOTE}\n\nThese pages list every config key: {links}.\n\n"
        "Your own file needs only the keys that you change. A new table, or a new entry in a "
        "list, must have\nevery key that has no default under *if left out*. `NAME` stands for a "
        "name of your choice.\n\n[Designers](../designers.md) shows how to try a change.\n"
    )


def file_page(name: str, descriptions: dict[FieldId, str]) -> str:
    tables: dict[tuple[str, ...], list[Key]] = defaultdict(list)
    repeating: set[tuple[str, ...]] = set()  # tables whose keys another section explains
    for key in catalogue.all_keys(inspect.type_info(catalogue.FILES[name])):
        tables[key.path[:-1]].append(key)
        if name == "weapons" and catalogue.repeats_weapon_keys(key.kind):
            repeating.add(key.path)
    # Tables that have the same keys share one section of the page.
    sections: dict[tuple[FieldId, ...], list[tuple[str, ...]]] = defaultdict(list)
    for path, keys in tables.items():
        sections[tuple(key.field_id for key in keys)].append(path)
    parts = ["# Levels" if name == "level" else f"# {name}.toml", _NOTE]
    for paths in sections.values():
        if paths[0]:  # the top-level keys have no heading
            parts.append(f"## {', '.join(map(_toml_header, paths))}")
        keys = tables[paths[0]]
        if paths[0] in repeating:
            names = ", ".join(f"`{key.path[-1]}`" for key in keys)
            parts.append(
                f"Any of these keys of a weapon, with the same meanings and ranges: {names}."
            )
        else:
            parts.append(_markdown_table(keys, descriptions))
    return "\n\n".join(parts) + "\n"


def _toml_header(path: tuple[str, ...]) -> str:
    dotted = ".".join(part for part in path if part != ANY_ENTRY)
    return f"`[[{dotted}]]`" if path[-1] == ANY_ENTRY else f"`[{dotted}]`"


def _markdown_table(keys: list[Key], descriptions: dict[FieldId, str]) -> str:
    columns = {
        "key": [f"`{key.path[-1]}`" for key in keys],
        "meaning": [descriptions[key.field_id] for key in keys],
        "allowed": [describe_type(key.kind) for key in keys],
        "if left out": list(map(_default_cell, keys)),
    }
    shown = {title: cells for title, cells in columns.items() if any(cells)}
    rows = [list(shown), ["---"] * len(shown), *zip(*shown.values(), strict=True)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _default_cell(key: Key) -> str:
    if key.required:
        return ""
    if key.default in (None, "", [], (), {}):
        return "none"
    value = tomlkit.array()  # inside an array, tomlkit writes a table on one line
    value.append(key.default)
    return f"`{value.as_string()[1:-1]}`"
