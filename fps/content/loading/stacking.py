"""Builds the weapons, enemies, items, props and shop from stacks of files, shipped one first."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from fps.content import shown_names
from fps.content.assets.fitting import refs
from fps.content.errors import BadValueError
from fps.content.loading import added_acts, enemy_fitting, inheritance
from fps.content.loading.convert import convert
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document, Table
from fps.content.loading.validation import attack_checks, tuning_checks
from fps.content.schema.acts import SHIPPED_ACTS, Act
from fps.content.schema.enemies import Enemy
from fps.content.schema.items import Item, ShopTuning
from fps.content.schema.props import Prop
from fps.content.schema.rules import Rules
from fps.content.schema.weapons import Weapon

T = TypeVar("T")
_ONE_NAMESPACE = "weapons", "items", "enemies"  # a level places any of these by its id alone


def overlay_all(
    sources: list[Document], required: Collection[str], taken: Collection[str]
) -> Table:
    """Lay each file over those before it. Only a shipped thing gives way to an id in `taken`."""
    shipped, *own = (source.table for source in sources)
    merged = inheritance.overlay(shipped, own[0] if own else {}, required, taken)
    for table in own[1:]:
        merged = inheritance.overlay(merged, table, required, taken=())
    return merged


def check_ids_differ(layers: Iterable[Mapping[str, Path]]) -> None:
    """Raise if two layers, given by their files, use one id for different kinds of thing."""
    owners: dict[str, tuple[str, Path]] = {}
    for files in layers:
        sources = {kind: documents.read(files[kind]) for kind in _ONE_NAMESPACE if kind in files}
        ids = {name: kind for kind, source in sources.items() for name in source.table}
        for name, kind in ids.items():
            first_kind, first_path = owners.setdefault(name, (kind, files[kind]))
            if first_kind != kind:
                cure = "Use only one of the two mods, or give one of the things another id."
                clash = BadValueError((name,), f"{first_path} has this id too", cure)
                raise documents.located([sources[kind]], clash)


def load_weapons(
    sources: list[Document], rules: Rules, taken: Collection[str]
) -> dict[str, Weapon]:
    defaults = msgspec.to_builtins(rules.new_weapon)

    def build(stack: list[Document]) -> dict[str, Weapon]:
        merged = overlay_all(stack, inheritance.WEAPON_KEYS, taken)
        tables = {
            name: defaults | table if isinstance(table, dict) else table
            for name, table in inheritance.resolve_bases(merged).items()
        }
        with shown_names.suggesting_ids(merged, inheritance.WEAPON_KEYS):
            weapons = convert(tables, dict[str, Weapon])
        tuning_checks.check_weapons(weapons)
        tuning_checks.check_clips(weapons, refs.held_model)
        return weapons

    return _build_and_check(sources, build, attack_checks.check_weapons)


def load_enemies(sources: list[Document], item_ids: list[str]) -> dict[str, Enemy]:
    return _build_and_check(sources, partial(_build_enemies, item_ids), attack_checks.check_enemies)


def load_items(
    sources: list[Document], weapon_ids: list[str], enemy_ids: Collection[str]
) -> dict[str, Item]:
    """A shipped kit goes with its weapon, if that has given way to a designer's enemy."""
    shipped = sources[0].table
    taken = {*weapon_ids, *enemy_ids}
    taken |= {name for name in shipped if shipped[name].get("fits") not in (None, *weapon_ids)}
    with documents.locate_errors(sources):
        merged = overlay_all(sources, inheritance.ITEM_KEYS, taken)
        with shown_names.suggesting_ids(merged, inheritance.ITEM_KEYS):
            items = convert(merged, dict[str, Item])
        tuning_checks.check_items(items, weapon_ids)
        tuning_checks.check_clips(items, refs.drone_model)
    return items


def load_props(sources: list[Document]) -> dict[str, Prop]:
    with documents.locate_errors(sources):
        props = convert(overlay_all(sources, inheritance.PROP_KEYS, ()), dict[str, Prop])
        tuning_checks.check_props(props)
        tuning_checks.check_clips(props, refs.prop_model)
    return props


def load_shop(sources: list[Document], item_ids: list[str], acts: dict[str, Act]) -> ShopTuning:
    """The trader does not sell a shipped thing that has given way to a designer's enemy."""
    shipped = {name for stock in sources[0].table["stock"].values() for name in stock}
    displaced = shipped - set(item_ids)
    with documents.locate_errors(sources):
        shop = convert(documents.merge_documents(sources), ShopTuning)
        for stock in shop.stock.values():
            for name in displaced:
                stock.pop(name, None)
        tuning_checks.check_shop(shop, item_ids, {*SHIPPED_ACTS, *acts})
    added_acts.add_stock(shop.stock, acts)
    return shop


def _build_enemies(item_ids: list[str], sources: list[Document]) -> dict[str, Enemy]:
    merged = overlay_all(sources, inheritance.ENEMY_KEYS, item_ids)
    tables = enemy_fitting.with_placeholders(inheritance.resolve_bases(merged))
    with shown_names.suggesting_ids(merged, inheritance.ENEMY_KEYS):
        unscaled = convert(tables, dict[str, Enemy])
    unscaled = enemy_fitting.fit_enemies(unscaled, tables, sources[0].table)
    own = documents.merge_documents(sources[1:])
    enemies = {
        name: inheritance.apply_scale(name, spec, "scale" in own.get(name, ()))
        for name, spec in unscaled.items()
    }
    tuning_checks.check_enemies(enemies, item_ids)
    tuning_checks.check_clips(enemies, refs.enemy_model)
    return enemies


def _build_and_check(
    sources: list[Document],
    build: Callable[[list[Document]], dict[str, T]],
    check_written: Callable[[dict[str, T], Table], None],
) -> dict[str, T]:
    """Check what each designer's file sets against the stack as far as that file.

    So a later file may make an earlier one's key pointless, as it may a shipped one's.
    """
    with documents.locate_errors(sources):
        things = build(sources)
        check_written(things, sources[-1].table)
    for depth in range(2, len(sources)):
        stack = sources[:depth]
        try:
            lower = build(stack)
        except BadValueError:  # it needs a later file, with which it has been built above
            continue
        with documents.locate_errors(stack):
            check_written(lower, stack[-1].table)
    return things
