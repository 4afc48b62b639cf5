"""Builds the acts that a designer adds, and their shop's stock, from the acts they start from."""

from collections.abc import Mapping

from msgspec.structs import fields

from fps.content.errors import BadValueError, suggest_correction
from fps.content.loading import inheritance
from fps.content.loading.convert import convert
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document, Table
from fps.content.loading.validation import presentation_checks
from fps.content.schema.acts import FIRST_ACT, SHIPPED_ACTS, Act

_REQUIRED_KEYS = [entry.name for entry in fields(Act) if entry.required]


def load_acts(sources: list[Document]) -> dict[str, Act]:
    with documents.locate_errors(sources):
        merged = documents.merge_documents(sources)
        tables = {name: _with_base_as_text(name, table) for name, table in merged.items()}
        acts = convert(inheritance.resolve_bases(tables), dict[str, Act])
        presentation_checks.check_acts(acts)
    return acts


def add_stock(stock: dict[str, dict[str, int]], acts: Mapping[str, Act]) -> None:
    """Lay each added act's stock over its base's. An act with neither has the first act's."""
    for name in acts:
        if name not in SHIPPED_ACTS:
            stock[name] = _stock_of(name, stock, acts)


def _stock_of(name: str, own: Mapping[str, Table], acts: Mapping[str, Act]) -> dict[str, int]:
    lineage = [name]
    while lineage[0] not in SHIPPED_ACTS and (base := acts[lineage[0]].base):
        lineage.insert(0, str(base))
    if lineage[0] not in own:
        lineage.insert(0, FIRST_ACT)
    merged = documents.merge(*(own.get(act, {}) for act in lineage))
    return {kind: count for kind, count in merged.items() if count}


def _with_base_as_text(name: str, table: object) -> object:
    """Raise for a new table that is neither complete nor based on another."""
    if not isinstance(table, dict):
        return table
    if type(base := table.get("base")) is int:
        return table | {"base": str(base)}
    if "base" not in table and not all(key in table for key in _REQUIRED_KEYS):
        shipped = suggest_correction(name, SHIPPED_ACTS)
        cure = f"For a new act, add base = 1, 2 or 3: the act that it starts from. Or: {shipped}"
        raise BadValueError([name], f"there is no {name!r}", cure)
    return table
