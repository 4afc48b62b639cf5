"""Builds each weapon's and enemy's table from the shipped file, a designer's, and its `base`."""

import shlex
from collections.abc import Collection
from functools import cache

from msgspec.structs import fields, replace

from fps.content.errors import BadValueError, suggest_correction
from fps.content.loading.files import normalise_name
from fps.content.loading.toml.documents import Table, merge
from fps.content.paths import CONFIG
from fps.content.schema.enemies import MAX_RADIUS, MIN_RADIUS, Enemy, HitEllipsoid
from fps.content.schema.items import Item
from fps.content.schema.props import Prop
from fps.content.schema.weapons import REQUIRED_KEYS

WEAPON_KEYS = REQUIRED_KEYS
ENEMY_KEYS = tuple(entry.name for entry in fields(Enemy) if entry.required)
ITEM_KEYS = tuple(entry.name for entry in fields(Item) if entry.required)
PROP_KEYS = tuple(entry.name for entry in fields(Prop) if entry.required)
REQUIRED_KEYS_BY_FILE = {
    "weapons": WEAPON_KEYS,
    "enemies": ENEMY_KEYS,
    "items": ITEM_KEYS,
    "props": PROP_KEYS,
}
_NOT_INHERITED = ("name", "description")
_REPLACED_WHOLE = ("alt",)  # a second fire has nothing to do with its base's
_SIZE_RANGE = 0.01, 1000.0  # metres


def overlay(shipped: Table, own: Table, required: Collection[str], taken: Collection[str]) -> Table:
    """Lay a designer's tables over the shipped ones, which may include an earlier designer's.

    A thing that is newer than the first release gives way to a complete table of the same
    id, and to an id in `taken`, which the designer has given to another kind of thing.
    """
    displaced = shipped.keys() & {
        *standing_alone(own, required),
        *(set(taken) - set(_released_ids())),
    }
    kept: Table = {}
    for name, table in shipped.items():
        if name in displaced:
            if name in own:
                kept[name] = {}  # holds its place in the order
        elif _base_of(table) in displaced:
            kept[name] = _without_base(shipped, name)
        else:
            kept[name] = table
    return merge(kept, own)


def standing_alone(own: Table, required: Collection[str]) -> list[str]:
    """Return the ids of the tables that take nothing from a table of the same id under them."""
    complete = (name for name, table in own.items() if _is_complete(table, required))
    return [name for name in complete if name not in _released_ids()]


def resolve_bases(tables: Table) -> Table:
    """Give each table the keys of its `base` that it does not set itself."""
    resolved: Table = {}
    for name in tables:
        for member in reversed(_lineage(tables, name, stop_at=resolved)):
            table, base = tables[member], _base_of(tables[member])
            resolved[member] = _inherit(resolved[base], table) if base else table
    return {name: resolved[name] for name in tables}


def apply_scale(name: str, enemy: Enemy, is_own: bool) -> Enemy:
    """Multiply an enemy's sizes by its `scale`, so that no rule has to.

    A scale that gives too large or small a radius is refused only if the designer wrote it, since
    they may resize an enemy without knowing that a shipped elite is based on it.
    """
    scale = enemy.scale
    if scale == 1:
        return enemy
    radius = enemy.radius * scale
    if is_own and not MIN_RADIUS <= radius <= MAX_RADIUS:
        problem = f"it makes the radius {radius:.3g} m, outside {MIN_RADIUS} to {MAX_RADIUS}"
        raise BadValueError((name, "scale"), problem, "Bring it nearer to 1.")

    def size(metres: float) -> float:
        return min(max(metres * scale, _SIZE_RANGE[0]), _SIZE_RANGE[1])

    def point(at: tuple[float, float, float]) -> tuple[float, float, float]:
        x, y, z = (min(max(part * scale, -_SIZE_RANGE[1]), _SIZE_RANGE[1]) for part in at)
        return x, y, z

    def ellipsoid(shape: HitEllipsoid) -> HitEllipsoid:
        x, y, z = map(size, shape.radii)
        return HitEllipsoid(at=point(shape.at), radii=(x, y, z))

    shot = enemy.shot
    return replace(
        enemy,
        radius=float(min(max(radius, MIN_RADIUS), MAX_RADIUS)),
        height=size(enemy.height),
        stride=size(enemy.stride),
        body=list(map(ellipsoid, enemy.body)),
        weak_point=ellipsoid(enemy.weak_point),
        armour=list(map(ellipsoid, enemy.armour)),
        shot=replace(shot, muzzle=point(shot.muzzle)) if shot and shot.muzzle else shot,
    )


@cache
def _released_ids() -> list[str]:
    return shlex.split((CONFIG / "released_ids.txt").read_text(encoding="utf-8"), comments=True)


def _is_complete(table: object, required: Collection[str]) -> bool:
    return isinstance(table, dict) and ("base" in table or all(key in table for key in required))


def _base_of(table: object) -> str:
    """A `base` that is not text counts as none here. `_lineage` refuses it."""
    base = table.get("base") if isinstance(table, dict) else None
    return normalise_name(base) if isinstance(base, str) else ""


def _without_base(tables: Table, name: str) -> Table:
    return {key: value for key, value in resolve_bases(tables)[name].items() if key != "base"}


def _lineage(tables: Table, name: str, stop_at: Collection[str]) -> list[str]:
    """Return a table's name, its base's, and so on. Raises for a circle or an unknown base."""
    lineage: dict[str, None] = {}
    while name and name not in stop_at:
        lineage[name] = None
        base = _base_of(tables[name])
        if not base and isinstance(tables[name], dict) and "base" in tables[name]:
            cure = "Write the id of another table in quotes, or remove this key."
            raise BadValueError((name, "base"), "this is not an id", cure)
        if base in lineage:
            names = list(lineage)
            circle = " -> ".join([*names[names.index(base) :], base])
            cure = "Let one of them have no base, or another."
            problem = f"the bases go in a circle ({circle})"
            raise BadValueError((name, "base"), problem, cure, other_path=(base, "base"))
        if base and not isinstance(tables.get(base), dict):
            known = (other for other, table in tables.items() if isinstance(table, dict))
            cure = suggest_correction(base, set(known) - {name})
            raise BadValueError((name, "base"), f"there is no {base!r}", cure)
        name = base
    return list(lineage)


def _inherit(base: Table, table: Table) -> Table:
    dropped = [*_NOT_INHERITED, *(key for key in _REPLACED_WHOLE if key in table)]
    if table.get("model", base.get("model")) != base.get("model"):
        dropped.append("model_fit")
    return merge({key: value for key, value in base.items() if key not in dropped}, table)
