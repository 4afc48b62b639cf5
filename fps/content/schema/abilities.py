"""The tables for flyers, bosses, allies, meteors and power-ups."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field

from fps.content.schema.attacks import AttackSpec
from fps.content.schema.values import (
    Count,
    Degrees,
    Factor,
    Fraction,
    Id,
    Metres,
    Period,
    Positive,
    Seconds,
    Section,
    Size,
)

SmallCount = Annotated[int, Meta(ge=0, le=100)]
PositiveSpeed = Annotated[float, Meta(ge=0.1, le=30)]


class FlightTuning(Section, frozen=True):
    altitude: Metres
    distance: Size
    sortie: Period
    dive_speed: Annotated[float, Meta(ge=0, le=30)] = 0.0


class BossDeathTuning(Section, frozen=True):
    style: Literal["crumble", "fall", "burst"]
    duration: Period


class BossTuning(Section, frozen=True):
    power: Literal["charge", "beam", "quake"]
    entrance: Period
    rest: Period
    signal: Period
    duration: Period
    speed: PositiveSpeed
    damage: Count
    stun: Period
    phases: Annotated[list[Fraction], Meta(max_length=9)]
    haste: Factor
    summons: dict[str, SmallCount] = field(default_factory=dict)
    gifts: Annotated[list[Id], Meta(max_length=9)] = field(default_factory=list)
    breaks_at: Positive = 1
    hardening: Factor = 0.0
    death: BossDeathTuning | None = None


class DroneTuning(Section, frozen=True, dict=True):
    role: Literal["gunner", "bomber", "wing"]
    health: Positive
    speed: PositiveSpeed
    damage: Count
    range: Size
    interval: Period = 1.0
    lifetime: Seconds = 0.0
    splash_radius: Metres = 0.0

    @cached_property
    def attack(self) -> AttackSpec:
        return AttackSpec(damage=self.damage, range=self.range, splash_radius=self.splash_radius)


class FlyerRules(Section, frozen=True):
    attackers: Positive
    interval: Period
    spacing: tuple[Size, Size]
    sway: Metres
    wave_pause: Seconds
    dive_warning: Period
    irregularity: Fraction


class BossRules(Section, frozen=True):
    auto_aim_factor: Factor
    stunned_factor: Factor
    lock_time: Seconds
    beam_interval: Period
    quake_height: Metres
    quake_reach: Size
    wall_clearance: Fraction = 0.0  # a recording from before this key plays without it
    death_calm: Seconds = 0.0
    masonry_damage: Fraction = 0.0


class MeteorRules(Section, frozen=True, dict=True):
    calm: Seconds
    warning: Period
    speed: Annotated[float, Meta(ge=1, le=100)]
    slant: Annotated[float, Meta(ge=5, le=75)]
    scatter: Metres
    radius: Size
    damage: Count
    splash_edge: Fraction

    @cached_property
    def attack(self) -> AttackSpec:
        return AttackSpec(
            damage=self.damage, splash_radius=self.radius, splash_edge=self.splash_edge
        )


class PowerUpRules(Section, frozen=True):
    chance: Fraction
    weights: dict[str, Factor]
    fall_time: Period
    lying_time: Period
    landing_range: Size
    duration: Seconds
    fan: Degrees
    rapid_factor: Annotated[float, Meta(ge=0.05, le=1)]
    resistance_factor: Fraction


class AllyRules(Section, frozen=True, dict=True):
    most: Annotated[int, Meta(ge=1, le=20)]
    leash: Size
    wing_arc: Degrees
    wing_patience: Seconds
    wing_return: Seconds
    cannon_damage: Count
    cannon_splash: Metres
    cannon_interval: Period
    cannon_range: Size
    wing_auto_pace: Fraction = 0.0

    @cached_property
    def cannon_attack(self) -> AttackSpec:
        return AttackSpec(damage=self.cannon_damage, splash_radius=self.cannon_splash)
