"""The reference pages: one for each kind of file, with a table for each of its tables."""

from collections import defaultdict

import tomlkit
from msgspec import inspect

from tools.reference import catalogue
from tools.reference.catalogue import ANY_ENTRY, Key, Owned

COMMAND = "uv run python -m tools.build_reference"
_NOTE = f"<!-- Made by `{COMMAND}`. Edit the comments in config/, not this page. -->"
_MOST_NAMES = 12  # that a cell lists


def allowed(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType():
            return f"whole, {kind.ge} to {kind.le}"
        case inspect.FloatType():
            return f"{kind.ge:.10g} to {kind.le:.10g}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return ", ".join(f'"{value}"' for value in kind.values)
        case inspect.StrType():
            return "name" if kind.pattern else "text"
        case inspect.TupleType():
            each = "; ".join(dict.fromkeys(map(allowed, kind.item_types)))
            return f"{len(kind.item_types)} numbers: {each}"
        case inspect.ListType():
            count = f" of {kind.min_length or 0} to {kind.max_length}" if kind.max_length else ""
            return f"list{count}{_each(kind.item_type)}"
        case inspect.DictType():
            return f"table by name{_each(kind.value_type)}"
    return "table"


def _each(kind: inspect.Type) -> str:
    return "" if isinstance(kind, inspect.StructType) else f" (each: {allowed(kind)})"


def index() -> str:
    links = ", ".join(f"[{name}]({name}.md)" for name in catalogue.FILES)
    return (
        f"# Reference\n\n{_NOTE}\n\nEvery key of each kind of file: {links}.\n\n"
        "Your file needs only the keys that it changes. A new table, or an entry of a list, needs "
        "each key\nthat has nothing under *if left out*. `NAME` stands for a name of your choice.\n"
    )


def page(name: str, meanings: dict[Owned, str]) -> str:
    tables: dict[tuple[str, ...], list[Key]] = defaultdict(list)
    for key in catalogue.all_keys(inspect.type_info(catalogue.FILES[name])):
        tables[key.path[:-1]].append(key)
    alike: dict[tuple[Owned, ...], list[tuple[str, ...]]] = defaultdict(list)
    for path, keys in tables.items():
        alike[tuple(key.owned for key in keys)].append(path)
    parts = ["# Levels" if name == "level" else f"# {name}.toml", _NOTE]
    for paths in alike.values():
        parts += [f"## {', '.join(map(_header, paths))}"] if paths[0] else []
        parts += [_table(tables[paths[0]], meanings)]
    return "\n\n".join(parts) + "\n"


def _header(path: tuple[str, ...]) -> str:
    dotted = ".".join(part for part in path if part != ANY_ENTRY)
    return f"`[[{dotted}]]`" if path[-1] == ANY_ENTRY else f"`[{dotted}]`"


def _table(keys: list[Key], meanings: dict[Owned, str]) -> str:
    columns = {
        "key": [f"`{key.path[-1]}`" for key in keys],
        "meaning": [meanings[key.owned] for key in keys],
        "allowed": list(map(_allowed, keys)),
        "if left out": list(map(_default, keys)),
    }
    shown = {title: cells for title, cells in columns.items() if any(cells)}
    rows = [list(shown), ["---"] * len(shown), *zip(*shown.values(), strict=True)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _allowed(key: Key) -> str:
    names = catalogue.fixed_names().get(key.owned, [])
    listed = isinstance(key.kind, inspect.StrType) and 0 < len(names) <= _MOST_NAMES
    return allowed(inspect.LiteralType(tuple(names)) if listed else key.kind)


def _default(key: Key) -> str:
    if key.required:
        return ""
    if key.default in (None, "", [], {}):
        return "none"
    value = tomlkit.array()  # in which a table is written on one line
    value.append(key.default)
    return f"`{value.as_string()[1:-1]}`"
