"""The tuning: all the config files that affect play. The files' comments explain each key."""

from typing import Literal

from msgspec import field
from msgspec.structs import asdict

from fps.content.schema.enemies import Enemy
from fps.content.schema.items import Item, ShopTuning
from fps.content.schema.manifest import ModIds
from fps.content.schema.materials import Material
from fps.content.schema.player import PlayerTuning
from fps.content.schema.props import Prop
from fps.content.schema.rules import Difficulty, Rules
from fps.content.schema.values import (
    Section,
)
from fps.content.schema.weapons import Weapon

Aim = Literal["full", "assist", "off"]
DifficultyName = Literal["easy", "normal", "hard"]


class Tuning(Section, frozen=True):
    """Every value that the simulation reads. Each field but `mods` is the file of that name."""

    weapons: dict[str, Weapon]
    enemies: dict[str, Enemy]
    player: PlayerTuning
    rules: Rules
    props: dict[str, Prop]
    items: dict[str, Item]
    shop: ShopTuning
    materials: dict[str, Material] = field(default_factory=dict)
    mods: ModIds = ()  # those that it was made with, so that saves and recordings name them

    def files(self) -> dict[str, object]:
        """Return each file's values by its name."""
        return {name: value for name, value in asdict(self).items() if name != "mods"}

    def difficulty(self, name: DifficultyName) -> Difficulty:
        difficulty: Difficulty = getattr(self.rules.difficulty, name)
        return difficulty


POWER_UPS = ("extra_life", "multishot", "rapid_fire", "resistance")
PICKUP_KINDS = ("relic", "totem", "health_boost", "speed_boost", "money", *POWER_UPS)


def item_kinds(tuning: Tuning) -> list[str]:
    """Return the id of every kind of pickup."""
    return [*tuning.weapons, *tuning.items, *PICKUP_KINDS]
