"""Lasting upgrades, and the limits that they raise: dashes, shield and spare rounds."""

from collections.abc import Iterator

from fps.content.schema.items import Upgrade
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun, Loadout


def most_dashes(tuning: Tuning, owner: Loadout) -> int:
    return tuning.player.dash.charges + exact.total(one.dashes for one in _owned(tuning, owner))


def most_shield(tuning: Tuning, owner: Loadout) -> int:
    added = exact.total(one.shield_max for one in _owned(tuning, owner))
    return tuning.player.body.shield_max + added


def most_reserve(tuning: Tuning, owner: Loadout, gun: Gun) -> int:
    factor = 1 + exact.total(one.reserve for one in _owned(tuning, owner))
    return weapon_stats.scaled_count(weapon_stats.spec(tuning, gun).reserve_max, factor)


def has_no_use_for(tuning: Tuning, owner: Loadout, kind: str) -> bool:
    """Say whether the owner already has something of which a second would be useless."""
    item = tuning.items.get(kind)
    if not (item and (item.upgrade or item.fits)):
        return False
    is_fitted = any(kind in gun.kits for gun in owner.guns())
    return is_fitted or kind in owner.upgrades or owner.count(kind) > 0


def _owned(tuning: Tuning, owner: Loadout) -> Iterator[Upgrade]:
    return filter(None, (tuning.items[kind].upgrade for kind in owner.upgrades))
