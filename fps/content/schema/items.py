"""The types of items.toml, and of shop.toml, which says where the items are sold."""

from typing import Annotated

from msgspec import Meta

from fps.content.schema.abilities import (
    DroneTuning,
)
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.values import (
    Count,
    Description,
    Factor,
    Fraction,
    Id,
    Positive,
    Section,
)


class Upgrade(Section, frozen=True):
    dashes: Annotated[int, Meta(ge=0, le=9)] = 0
    shield_max: Count = 0
    reserve: Annotated[float, Meta(ge=0, le=10)] = 0.0


class Item(Section, frozen=True, kw_only=True):
    name: str = ""
    description: Description = ""
    model: Id
    model_fit: ModelFit | None = None
    price: Count
    health: Count = 0
    shield: Count = 0
    ammunition: bool = False
    magazine_factor: Annotated[float, Meta(ge=1, le=10)] = 1.0
    spread_factor: Fraction = 1.0
    damage_factor: Annotated[float, Meta(ge=1, le=10)] = 1.0
    reload_factor: Annotated[float, Meta(ge=0.1, le=1)] = 1.0
    fits: Id | None = None
    loot: Factor = 0.0
    enough: Positive | None = None
    plenty: Positive | None = None
    ally: DroneTuning | None = None
    upgrade: Upgrade | None = None

    @property
    def is_kit(self) -> bool:
        return self.changes_more_than_spread or self.spread_factor != 1

    @property
    def changes_more_than_spread(self) -> bool:
        return (self.magazine_factor, self.damage_factor, self.reload_factor) != (1, 1, 1)


class ShopTuning(Section, frozen=True):
    sell_share: Fraction
    buy_back: Annotated[int, Meta(ge=0, le=99)]
    stock: dict[str, dict[str, Count]]
