"""Gives an enemy with an imported model the sizes and hitboxes that its designer has not."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from fps.content.assets import asset_files
from fps.content.assets.fitting import hitboxes
from fps.content.assets.fitting.placement import fitted_pose, marker_position
from fps.content.assets.fitting.refs import enemy_model
from fps.content.assets.imported_models import original_of
from fps.content.loading.files import normalise_name
from fps.content.loading.toml.documents import Table
from fps.content.schema.enemies import Enemy

_BALL = {"at": [0.0, 0.0, 0.5], "radii": [0.5, 0.5, 0.5]}
# For an enemy with no base, these hold the place of what is fitted once its other keys are checked.
_UNWRITTEN: Table = {"body": [_BALL], "weak_point": _BALL, "stride": 1.0001}
_STRIDE = 0.8  # of its mean size
_RADIUS = 0.38  # of its longer side, so that the player's eye stays outside the model
_WIDEST_RADIUS = 0.85  # metres, which pass through a gap of one cell
_LEAST_LENGTH = 1.3  # times its height: how long any enemy may be, however short its reach
_LEAST_HEIGHT = 0.1  # metres
_DIGITS = 3


def with_placeholders(tables: Table) -> Table:
    """Let a table with an imported model leave out the keys that can be fitted.

    So may one whose model is unknown, since that is the mistake to report.
    """

    def needs_none(table: Any) -> bool:
        name = table.get("model") if isinstance(table, dict) else None
        if not isinstance(name, str):
            return False
        file = asset_files.current().models.get(normalise_name(name))
        return not (file and original_of(file))

    return {name: _UNWRITTEN | one if needs_none(one) else one for name, one in tables.items()}


def fit_enemies(enemies: dict[str, Enemy], tables: Table, shipped: Table) -> dict[str, Enemy]:
    """`tables` are those that the enemies were converted from, and `shipped` the game's own."""
    return {
        name: _fit(spec, _borrowed_keys(name, enemies, tables, shipped))
        if spec.model in asset_files.current().models and enemy_model(spec).is_imported
        else spec
        for name, spec in enemies.items()
    }


def _borrowed_keys(name: str, enemies: dict[str, Enemy], tables: Table, shipped: Table) -> set[str]:
    """Return the keys whose values were written for some other model.

    The values are compared, since a designer's file may be a copy of the shipped one.
    """
    others, member = [_UNWRITTEN, shipped.get(name, {})], enemies[name].base
    while member:
        others.append(shipped.get(member, {}))
        if enemies[member].model != enemies[name].model:
            others.append(tables[member])
        member = enemies[member].base

    def flat(table: Table) -> Table:
        return table | {"muzzle": table.get("shot", {}).get("muzzle")}

    own = flat(tables[name])
    return {key for other in others for key, value in flat(other).items() if own.get(key) == value}


def _fit(spec: Enemy, borrowed: set[str]) -> Enemy:
    unscaled = replace(spec, scale=1.0)
    if "height" in borrowed:
        unscaled = replace(unscaled, height=_fitted_height(unscaled))
    ref = enemy_model(unscaled)
    changes: dict[str, Any] = {"height": unscaled.height}
    body = changes["body"] = hitboxes.fit_body(ref) if "body" in borrowed else spec.body
    if "weak_point" in borrowed:
        changes["weak_point"] = hitboxes.fit_weak_point(ref, body)
    if "armour" in borrowed:
        changes["armour"] = []
    width, length, height = np.ptp(fitted_pose(ref).points, axis=0).tolist()
    if "radius" in borrowed:
        radius = min(_RADIUS * max(width, length), _WIDEST_RADIUS / max(spec.scale, 1))
        changes["radius"] = max(spec.radius, round(radius, _DIGITS))
    if spec.stride == _UNWRITTEN["stride"]:
        changes["stride"] = round(max(_STRIDE * (length + height) / 2, _LEAST_HEIGHT), _DIGITS)
    if spec.shot and ("muzzle" in borrowed or spec.shot.muzzle is None):
        changes["shot"] = replace(spec.shot, muzzle=marker_position(ref, "muzzle"))
    return replace(spec, **changes)


def _fitted_height(spec: Enemy) -> float:
    """Return the model's height. A long one is made lower, to be no longer than it can reach."""
    ref = enemy_model(spec)
    points = fitted_pose(ref).points
    width, length, _ = np.ptp(points, axis=0).tolist()
    height = float(points[:, 2].max())
    if ref.size is None and not ref.as_modelled:
        longest = max(2 * (spec.radius + spec.reach), _LEAST_LENGTH * spec.height)
        height = spec.height * min(longest / max(width, length, longest), 1)
    return round(max(height, _LEAST_HEIGHT), _DIGITS)
