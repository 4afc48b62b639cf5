"""The one description of an attack, whoever makes it: a trigger, a delivery and effects."""

from typing import Annotated, Literal

from msgspec import Meta, field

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
    Section,
    Size,
    Speed,
)

StatusKind = Literal["burn", "slow", "stun", "brittle"]
ProjectileLook = Literal["grenade", "rocket", "orb", "fireball", "shell"]
Interval = Annotated[float, Meta(ge=0.005, le=60)]
Fuse = Annotated[float, Meta(ge=0.01, le=60)]
Pellets = Annotated[int, Meta(ge=1, le=100)]
Repeats = Annotated[int, Meta(ge=0, le=50)]


class StatusEffect(Section, frozen=True):
    kind: StatusKind
    time: Period
    damage: Count = 0
    factor: Factor = 1.0


StatusEffects = Annotated[list[StatusEffect], Meta(max_length=4)]


class GroundFire(Section, frozen=True):
    """A patch of fire that a burst leaves on the floor."""

    damage: Positive
    time: Annotated[float, Meta(ge=0.1, le=60)]
    radius: Annotated[float, Meta(ge=0.5, le=20)]


class SharedAttackKeys(Section, frozen=True, kw_only=True, dict=True):
    """The keys that mean the same for a weapon and for an enemy's shot."""

    burst: Annotated[int, Meta(ge=1, le=100)] = 1
    burst_interval: Interval = 0.08
    bounces: Repeats = 0
    splash_edge: Fraction = 0.0
    knockback: Speed = 0.0
    effects: StatusEffects = field(default_factory=list)
    ground_fire: GroundFire | None = None
    impact: Literal["sparks", "energy", "fire", "splash", "none"] = "sparks"
    colour: HexColour = ""


class AttackSpec(SharedAttackKeys, frozen=True, kw_only=True):
    """The defaults are one instant, exact shot. A weapon's come from [new_weapon] instead."""

    # The trigger
    trigger: Literal["auto", "semi", "burst", "charge"] = "auto"
    fire_interval: Interval = 1.0
    charge_time: Annotated[float, Meta(ge=0, le=60)] = 0.0
    rounds: Annotated[int, Meta(ge=1, le=1000)] = 1
    # The delivery: a projectile if it has a speed, or else a cone if it has one, or else hitscan
    pellets: Pellets = 1
    spread: Degrees = 0.0
    spread_growth: Degrees = 0.0
    spread_growth_max: Degrees = 0.0
    range: Size = 1000.0
    full_damage_range: Metres = 1000.0
    cone: Degrees = 0.0
    pierce: Repeats = 0
    projectile_speed: Annotated[float, Meta(ge=0, le=200)] = 0.0
    projectile_gravity: Factor = 0.0
    fuse: Fuse = 60.0
    splash_radius: Metres = 0.0
    chain: Repeats = 0
    chain_range: Size = 6.0
    chain_factor: Fraction = 1.0
    # The effects
    damage: Count = 0
    self_damage: Fraction = 0.0
    core_reload: bool = False
    # How it looks and sounds
    kick: Factor = 0.0
    sound: Id = "weapon"  # only a weapon's is played, and that comes from the config
    casing: Literal["casing", "shell", "none"] = "none"
    tracer: Literal["bullet", "beam", "lightning", "flame", "water", "none"] = "bullet"
    projectile: ProjectileLook = "grenade"
    flash: Literal["fire", "energy", "none"] = "fire"

    @property
    def delivery(self) -> Literal["projectile", "cone", "hitscan"]:
        return "projectile" if self.projectile_speed else "cone" if self.cone else "hitscan"

    @property
    def shots_per_press(self) -> int:
        return self.burst if self.trigger == "burst" else 1

    @property
    def cycle_time(self) -> float:
        """The fewest seconds from one use of the trigger to the next."""
        charging = self.charge_time if self.trigger == "charge" else 0
        return charging + (self.shots_per_press - 1) * self.burst_interval + self.fire_interval

    def falloff(self, distance: float) -> float:
        """Return the share of the damage that is left at a distance within the range."""
        if distance <= self.full_damage_range:
            return 1.0
        return (self.range - distance) / (self.range - self.full_damage_range)
