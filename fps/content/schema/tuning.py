"""The types of the config files that affect gameplay. The files' comments explain each key."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import asdict

from fps.content.schema.abilities import (
    AllyRules,
    BossRules,
    DroneTuning,
    FlyerRules,
    MeteorRules,
    PowerUpRules,
)
from fps.content.schema.architecture import Material, Substance
from fps.content.schema.enemies import Enemy
from fps.content.schema.machinery import MoverSpeed
from fps.content.schema.manifest import ModIds
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.values import (
    Count,
    Degrees,
    Description,
    Factor,
    Fraction,
    Id,
    Metres,
    Period,
    Positive,
    Real,
    Seconds,
    Section,
    Size,
    Speed,
)
from fps.content.schema.weapons import Weapon, WeaponDefaults

Aim = Literal["full", "assist", "off"]
DifficultyName = Literal["easy", "normal", "hard"]


class PlayerBodyTuning(Section, frozen=True):
    radius: Annotated[float, Meta(ge=0.35, le=0.9)]
    height: Size
    eye_height: Size
    health: Positive
    shield_max: Count
    hearts: Annotated[int, Meta(ge=1, le=10)]
    contact_grace: Seconds
    touch_reach: Metres
    interact_reach: Metres
    start_weapon: Id


class MovementTuning(Section, frozen=True):
    walk_speed: Speed
    sprint_speed: Speed
    ramp_time: Period
    air_control: Fraction
    step_height: Metres
    jump_height: Metres
    gravity: Size
    jump_grace: Seconds
    shove_drag: Size
    shove_lift: Fraction


class DashTuning(Section, frozen=True):
    distance: Annotated[float, Meta(ge=0, le=20)]
    time: Annotated[float, Meta(ge=0.05, le=2)]
    charges: Annotated[int, Meta(ge=0, le=9)]
    recharge: Period
    burning_factor: Fraction


class MeleeTuning(Section, frozen=True):
    reach: Metres
    arc: Degrees
    interval: Period
    swing_time: Period
    bare_damage: Count


class TargetingTuning(Section, frozen=True):
    range: Metres
    angle: Degrees
    assist_angle: Degrees
    hidden_time: Seconds
    weak_point_factor: Factor
    threat_angle: Degrees = 0.0
    threat_range: Metres = 0.0


class PlayerTuning(Section, frozen=True):
    body: PlayerBodyTuning
    movement: MovementTuning
    dash: DashTuning
    melee: MeleeTuning
    targeting: TargetingTuning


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


class Prop(Section, frozen=True):
    model: Id
    width: Annotated[float, Meta(ge=0.25, le=2)]
    legs: Annotated[list[Annotated[int, Meta(ge=-8, le=8)]], Meta(min_length=1, max_length=17)]
    flame_height: Metres = 0.0
    trades: bool = False
    muzzle: tuple[Real, Real, Real] | None = None
    top: Size | None = None
    depth: Annotated[float, Meta(ge=0.25, le=2)] | None = None
    impact: Substance = "stone"
    period: Period | None = None
    rod_height: Metres = 0.0
    model_fit: ModelFit | None = None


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
