"""The type of a weapon, with its second fire and its perks."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Self

import msgspec
from msgspec import Meta, field
from msgspec.structs import asdict, fields, replace

from fps.content.schema.attacks import AttackSpec, Interval, Pellets
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.values import (
    Count,
    Degrees,
    Description,
    Factor,
    HexColour,
    Id,
    Positive,
    Scale,
    Section,
)
from fps.core.units import WEAPON_SLOTS

Slot = Annotated[int, Meta(ge=1, le=WEAPON_SLOTS)]


class WeaponKeys(AttackSpec, frozen=True, kw_only=True):
    """A weapon's own keys: its attack, and how it is carried, loaded and sold."""

    damage: Count
    fire_interval: Interval
    magazine: Positive
    reload_time: Annotated[float, Meta(ge=0, le=60)]
    pellets: Pellets
    spread: Degrees
    name: str
    slot: Slot
    reserve: Count
    reserve_max: Count
    reload_rounds: Count = 0
    spread_recovery: Factor
    zoom: Annotated[float, Meta(ge=1, le=20)] = 1.0
    melee_damage: Count
    ammo_pack: Count
    price: Count
    model: Id
    tint: HexColour = ""
    scale: Scale = 1.0


REQUIRED_KEYS = ("damage", "fire_interval", "magazine", "reload_time", "pellets", "spread")


class WeaponChanges(Section, frozen=True, kw_only=True, omit_defaults=True):
    """Some of a weapon's keys, to lay over others. A key that is left out is None."""

    def as_dict(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}


def _optional_keys(name: str, keys: Iterable[str]) -> Any:
    """Return a base class that has these keys of a weapon, with their ranges, all optional."""
    types = {entry.name: entry.type for entry in fields(WeaponKeys)}
    optional = [(key, types[key] | None, None) for key in keys]
    return msgspec.defstruct(name, optional, bases=(WeaponChanges,), kw_only=True, module=__name__)


_FIRING = AttackSpec.__struct_fields__
_HANDLING = ("magazine", "reload_time", "reload_rounds", "reserve_max", "spread_recovery", "zoom")
_OTHER_PERK_KEYS = ("melee_damage", "ammo_pack", "tint")
if TYPE_CHECKING:  # a type checker cannot follow a class that is made at run time
    _SecondFireKeys = WeaponChanges
    _PerkKeys = WeaponChanges
    _DefaultKeys = WeaponChanges
else:
    _SecondFireKeys = _optional_keys("_SecondFireKeys", _FIRING)
    _PerkKeys = _optional_keys("_PerkKeys", (*_FIRING, *_HANDLING, *_OTHER_PERK_KEYS))
    _DefaultKeys = _optional_keys(
        "_DefaultKeys", (key for key in WeaponKeys.__struct_fields__ if key not in REQUIRED_KEYS)
    )


class SecondFire(_SecondFireKeys, frozen=True, kw_only=True):
    """The keys about firing in which the second fire differs from the first."""


class PerkChanges(_PerkKeys, frozen=True, kw_only=True):
    alt: SecondFire | None = None


class WeaponDefaults(_DefaultKeys, frozen=True, kw_only=True):
    """The values of the keys that a weapon leaves out."""


class Perk(Section, frozen=True, kw_only=True):
    id: Id
    name: str = ""
    description: Description = ""
    level: Annotated[int, Meta(ge=1, le=999)]
    set: PerkChanges


class Weapon(WeaponKeys, frozen=True, kw_only=True):
    base: Id | None = None  # its keys have been copied in by the time that this is built
    description: Description = ""
    model_fit: ModelFit | None = None
    alt: SecondFire | None = None
    perks: Annotated[list[Perk], Meta(max_length=32)] = field(default_factory=list)

    @cached_property
    def second_fire(self) -> Self | None:
        return replace(self, alt=None, **self.alt.as_dict()) if self.alt else None

    @property
    def fire_modes(self) -> list[Self]:
        """The first fire, and the second if there is one."""
        return [self, self.second_fire] if self.second_fire else [self]

    def fire_mode(self, alt: bool) -> Self:
        return (alt and self.second_fire) or self

    def with_perks(self, chosen: Sequence[str]) -> Self:
        """Return the weapon as some perks change it. They apply in the order of the config."""
        if not chosen:
            return self
        key = frozenset(chosen)
        if key not in self._variants:
            weapon = self
            for perk in self.perks:
                if perk.id in key:
                    weapon = weapon._changed(perk.set)
            self._variants[key] = weapon
        return self._variants[key]

    @cached_property
    def _variants(self) -> dict[frozenset[str], Self]:
        return {}

    def _changed(self, changes: PerkChanges) -> Self:
        values = changes.as_dict()
        if changes.alt and self.alt:
            values["alt"] = replace(self.alt, **changes.alt.as_dict())
        return replace(self, **values)
