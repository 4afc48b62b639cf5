"""The type of an enemy, with the tables for its shot, its death blast and its healing."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field

from fps.content.schema.abilities import BossTuning, FlightTuning, PositiveSpeed
from fps.content.schema.attacks import (
    AttackSpec,
    Fuse,
    GroundFire,
    Pellets,
    ProjectileLook,
    SharedAttackKeys,
    StatusEffects,
)
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.values import (
    Count,
    Degrees,
    Factor,
    Fraction,
    HexColour,
    Id,
    Metres,
    Period,
    Positive,
    Real,
    Scale,
    Seconds,
    Section,
    Size,
    Speed,
)

MIN_RADIUS, MAX_RADIUS = 0.1, 3  # metres


class HitEllipsoid(Section, frozen=True):
    """An ellipsoid on a body that faces +y."""

    at: tuple[Real, Real, Real]
    radii: tuple[Size, Size, Size]


class RangedAttackTuning(SharedAttackKeys, frozen=True, kw_only=True):
    damage: Count
    speed: PositiveSpeed
    interval: Period
    range: Size
    radius: Annotated[float, Meta(ge=0.05, le=3)]
    count: Annotated[int, Meta(ge=1, le=50)] = 1
    fan: Degrees = 0.0
    trigger: Literal["auto", "burst"] = "auto"
    pellets: Pellets = 1
    spread: Degrees = 0.0
    projectile_gravity: Factor = 0.0
    fuse: Fuse = 60.0
    splash_radius: Metres = 0.0
    projectile: ProjectileLook = "fireball"
    muzzle: tuple[Real, Real, Real] | None = None

    @cached_property
    def attack(self) -> AttackSpec:
        shared = (key for key in self.__struct_fields__ if key in AttackSpec.__struct_fields__)
        return AttackSpec(
            projectile_speed=self.speed, **{key: getattr(self, key) for key in shared}
        )


class DeathBlastTuning(Section, frozen=True, kw_only=True, dict=True):
    damage: Count
    radius: Size
    splash_edge: Fraction = 0.0
    knockback: Speed = 0.0
    effects: StatusEffects = field(default_factory=list)
    ground_fire: GroundFire | None = None
    colour: HexColour = ""

    @cached_property
    def attack(self) -> AttackSpec:
        shared = (key for key in self.__struct_fields__ if key != "radius")
        return AttackSpec(splash_radius=self.radius, **{key: getattr(self, key) for key in shared})


class HealingTuning(Section, frozen=True):
    rate: Positive
    range: Size
    targets: Annotated[int, Meta(ge=1, le=8)] = 1


class Enemy(Section, frozen=True, kw_only=True, dict=True):
    """The keys of `base` have been copied in, and the sizes multiplied by `scale`."""

    base: Id | None = None
    name: str = ""
    health: Positive
    damage: Count
    speed: Speed
    speed_max: Speed = 0.0
    radius: Annotated[float, Meta(ge=MIN_RADIUS, le=MAX_RADIUS)]
    height: Size
    pursues: bool = True
    keep_distance: Metres = 0.0
    weave: Speed = 0.0
    turn_rate: Size | None = None
    reach: Size
    attack_arc: Annotated[float, Meta(ge=10, le=180)] = 180.0
    windup: Seconds
    windup_pace: Fraction = 1.0
    attack_interval: Period
    leap_distance: Metres = 0.0
    leap_speed: Speed = 0.0
    leap_time: Seconds = 0.0
    knockback: Speed = 0.0
    effects: StatusEffects = field(default_factory=list)
    self_destructs: bool = False
    stopped_by_melee: bool = True
    poise: Count = 0
    mass: Annotated[float, Meta(ge=0.1, le=1000)] = 1.0
    xp: Count = 0
    money: tuple[Count, Count]
    model: Id
    model_fit: ModelFit | None = None
    tint: HexColour = ""
    scale: Scale = 1.0
    sound: Id
    stride: Size
    body: Annotated[list[HitEllipsoid], Meta(min_length=1, max_length=32)]
    weak_point: HitEllipsoid
    armour: Annotated[list[HitEllipsoid], Meta(max_length=8)] = field(default_factory=list)
    drops: bool = True
    shot: RangedAttackTuning | None = None
    death_blast: DeathBlastTuning | None = None
    heal: HealingTuning | None = None
    flight: FlightTuning | None = None
    boss: BossTuning | None = None

    @cached_property
    def melee_attack(self) -> AttackSpec:
        return AttackSpec(damage=self.damage, knockback=self.knockback, effects=self.effects)
