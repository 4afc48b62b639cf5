"""The type of player.toml."""

from typing import Annotated

from msgspec import Meta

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
    Speed,
)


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
