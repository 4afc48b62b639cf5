"""The types of the config files that affect gameplay. The files' comments explain each key."""

from typing import Annotated, Literal

from msgspec import Meta

from fps.content.schema.abilities import (
    AllyRules,
    BossRules,
    BossTuning,
    DroneTuning,
    FlightTuning,
    FlyerRules,
    MeteorRules,
    PowerUpRules,
    RangedAttackTuning,
)
from fps.content.schema.values import (
    Count,
    Degrees,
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
from fps.core.units import WEAPON_SLOTS

Aim = Literal["full", "assist", "off"]
DifficultyName = Literal["easy", "normal", "hard"]
Slot = Annotated[int, Meta(ge=1, le=WEAPON_SLOTS)]


class OptionalWeaponKeys(Section, frozen=True, kw_only=True):
    """The keys that a weapon may leave out."""

    name: str
    slot: Slot
    reserve: Count
    reserve_max: Count
    range: Size
    full_damage_range: Metres
    spread_growth: Degrees
    spread_growth_max: Degrees
    spread_recovery: Factor
    melee_damage: Count
    kick: Factor
    ammo_pack: Count
    price: Count
    projectile_speed: Annotated[float, Meta(ge=0, le=200)]
    projectile_gravity: Factor
    fuse: Annotated[float, Meta(ge=0.01, le=60)]
    splash_radius: Metres
    model: Id
    sound: Id
    casing: Literal["casing", "shell", "none"]


class Weapon(OptionalWeaponKeys, frozen=True, kw_only=True):
    damage: Count
    fire_interval: Annotated[float, Meta(ge=0.005, le=60)]
    magazine: Positive
    reload_time: Annotated[float, Meta(ge=0, le=60)]
    pellets: Annotated[int, Meta(ge=1, le=100)]
    spread: Degrees


class HitEllipsoid(Section, frozen=True):
    """An ellipsoid on a body that faces +y."""

    at: tuple[Real, Real, Real]
    radii: tuple[Size, Size, Size]


class Enemy(Section, frozen=True, kw_only=True):
    name: str = ""
    health: Positive
    damage: Count
    speed: Speed
    speed_max: Speed = 0
    radius: Annotated[float, Meta(ge=0.1, le=3)]
    height: Size
    pursues: bool = True
    weave: Speed = 0
    reach: Size
    windup: Seconds
    windup_pace: Fraction = 1
    attack_interval: Period
    leap_distance: Metres = 0
    leap_speed: Speed = 0
    leap_time: Seconds = 0
    knockback: Speed = 0
    stopped_by_melee: bool = True
    xp: Count = 0
    money: tuple[Count, Count]
    model: Id
    sound: Id
    stride: Size
    body: Annotated[list[HitEllipsoid], Meta(min_length=1, max_length=32)]
    weak_point: HitEllipsoid
    drops: bool = True
    shot: RangedAttackTuning | None = None
    flight: FlightTuning | None = None
    boss: BossTuning | None = None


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


class PlayerTuning(Section, frozen=True):
    body: PlayerBodyTuning
    movement: MovementTuning
    melee: MeleeTuning
    targeting: TargetingTuning


class Difficulty(Section, frozen=True):
    lives: Positive
    enemy_damage: Factor
    time_limit: Annotated[float, Meta(ge=0.1, le=10)]


class Difficulties(Section, frozen=True):
    easy: Difficulty
    normal: Difficulty
    hard: Difficulty


class CampaignRules(Section, frozen=True):
    levels: Annotated[list[Id], Meta(min_length=1, max_length=99)]
    horde: Id
    range: Id
    rested_health: Count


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
    lean: Factor


class ProgressionRules(Section, frozen=True):
    max_level: Annotated[int, Meta(ge=1, le=999)]
    damage_per_level: Fraction
    first_level_xp: Positive
    xp_growth: Count


class Rules(Section, frozen=True):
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
    new_weapon: OptionalWeaponKeys


class Prop(Section, frozen=True):
    model: Id
    width: Annotated[float, Meta(ge=0.25, le=2)]
    legs: Annotated[list[Annotated[int, Meta(ge=-8, le=8)]], Meta(min_length=1, max_length=17)]
    flame_height: Metres = 0
    trades: bool = False
    muzzle: tuple[Real, Real, Real] | None = None


class Item(Section, frozen=True, kw_only=True):
    name: str = ""
    model: Id
    price: Count
    health: Count = 0
    shield: Count = 0
    ammunition: bool = False
    magazine_factor: Annotated[float, Meta(ge=1, le=10)] = 1
    spread_factor: Fraction = 1
    loot: Factor = 0
    ally: DroneTuning | None = None

    @property
    def is_kit(self) -> bool:
        return self.magazine_factor != 1 or self.spread_factor != 1


class ShopTuning(Section, frozen=True):
    sell_share: Fraction
    buy_back: Annotated[int, Meta(ge=0, le=99)]
    stock: dict[str, dict[str, Count]]


class Tuning(Section, frozen=True):
    """Every value that the simulation reads. Each field is the file of that name."""

    weapons: dict[str, Weapon]
    enemies: dict[str, Enemy]
    player: PlayerTuning
    rules: Rules
    props: dict[str, Prop]
    items: dict[str, Item]
    shop: ShopTuning

    def difficulty(self, name: DifficultyName) -> Difficulty:
        difficulty: Difficulty = getattr(self.rules.difficulty, name)
        return difficulty


POWER_UPS = ("extra_life", "multishot", "rapid_fire", "resistance")
PICKUP_KINDS = ("relic", "totem", "health_boost", "speed_boost", "money", *POWER_UPS)


def item_kinds(tuning: Tuning) -> list[str]:
    """Return the id of every kind of pickup."""
    return [*tuning.weapons, *tuning.items, *PICKUP_KINDS]


def item_model(tuning: Tuning, kind: str) -> str:
    if kind in tuning.weapons:
        return f"{tuning.weapons[kind].model}_item"
    return tuning.items[kind].model if kind in tuning.items else kind
