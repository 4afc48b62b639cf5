"""The type of rules.toml. Its tables for flyers, bosses and the like are in `abilities`."""

from typing import Annotated

from msgspec import Meta

from fps.content.schema.abilities import (
    AllyRules,
    BossRules,
    FlyerRules,
    MeteorRules,
    PowerUpRules,
)
from fps.content.schema.machinery import MoverSpeed
from fps.content.schema.values import (
    Count,
    Factor,
    Fraction,
    Id,
    Metres,
    Period,
    Positive,
    Seconds,
    Section,
    Size,
    Speed,
)
from fps.content.schema.weapons import WeaponDefaults


class Difficulty(Section, frozen=True):
    lives: Positive
    enemy_damage: Factor
    time_limit: Annotated[float, Meta(ge=0.1, le=10)]
    potions: Factor = 1.0


class Difficulties(Section, frozen=True):
    easy: Difficulty
    normal: Difficulty
    hard: Difficulty


class CampaignRules(Section, frozen=True):
    levels: Annotated[list[Id], Meta(min_length=1, max_length=99)]
    horde: Id
    range: Id
    rested_health: Count
    arenas: Annotated[tuple[Id, ...], Meta(max_length=5)] = ()

    @property
    def horde_levels(self) -> list[str]:
        return list(dict.fromkeys([self.horde, *self.arenas]))


class MonumentRules(Section, frozen=True):
    relics: Annotated[int, Meta(ge=1, le=9)]
    spawners: Count


class SpawnerRules(Section, frozen=True):
    first_round: Period
    interval: Period
    warning: Seconds
    count: tuple[Count, Count]
    crowd: Count


class VolcanicRules(Section, frozen=True):
    damage: Count
    interval: Period
    slow_time: Seconds
    speed_factor: Fraction


class PickupRules(Section, frozen=True):
    totem_health: Positive
    totem_grace: Seconds
    health_boost: Count
    speed_boost_time: Seconds
    speed_boost_factor: Factor
    money: Positive


class PursuitRules(Section, frozen=True):
    sight: Metres
    hearing: Metres
    agility: Annotated[float, Meta(ge=1, le=60)]
    turn_rate: Size
    climb_speed: Size
    fall_speed: Size
    cliff_detour: Size
    separation: Speed
    weave_period: Period


class InventoryRules(Section, frozen=True):
    stack: Annotated[int, Meta(ge=1, le=99)]
    drop_distance: Annotated[float, Meta(ge=0, le=3)]


class LootRules(Section, frozen=True):
    chance: Fraction
    lean: Annotated[float, Meta(ge=0, le=1000)]
    lean_curve: Annotated[int, Meta(ge=1, le=10)] = 1


class ProgressionRules(Section, frozen=True):
    max_level: Annotated[int, Meta(ge=1, le=999)]
    damage_per_level: Fraction
    first_level_xp: Positive
    xp_growth: Count


class CombatRules(Section, frozen=True):
    bounce: Fraction
    pulse: Annotated[float, Meta(ge=0.05, le=5)]
    afterburn: Period
    min_lob_time: Annotated[float, Meta(ge=0.1, le=10)]
    retreat_share: Fraction
    retreat_pace: Fraction


class WeakPointRules(Section, frozen=True):
    stagger_time: Seconds = 0.0
    burst_radius: Metres = 0.0


class MachineryRules(Section, frozen=True):
    """A recording from before this table has no machinery, so it never uses these defaults."""

    door_speed: MoverSpeed = 1.0
    lift_speed: MoverSpeed = 1.0
    lift_delay: Seconds = 0.0
    lift_wait: Period = 1.0
    pool_speed: MoverSpeed = 1.0
    water_wait: Seconds = 0.0
    collapse_speed: MoverSpeed = 1.0
    collapse_warning: Seconds = 0.0
    key_reach: Metres = 0.0
    switch_rest: Period = 1.0
    pad_radius: Size = 1.0
    pad_arc: Size = 1.0
    checkpoint_reach: Metres = 0.0
    checkpoint_time: Fraction = 0.0
    checkpoint_grace: Seconds = 0.0


class Rules(Section, frozen=True, kw_only=True):
    campaign: CampaignRules
    difficulty: Difficulties
    monument: MonumentRules
    spawner: SpawnerRules
    volcanic: VolcanicRules
    pickups: PickupRules
    inventory: InventoryRules
    loot: LootRules
    progression: ProgressionRules
    pursuit: PursuitRules
    flyers: FlyerRules
    bosses: BossRules
    meteors: MeteorRules
    power_ups: PowerUpRules
    allies: AllyRules
    combat: CombatRules
    new_weapon: WeaponDefaults
    # A recording from before this table plays without it.
    weak_points: WeakPointRules = WeakPointRules()
    machinery: MachineryRules = MachineryRules()
