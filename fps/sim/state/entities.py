"""The state of flyers, bosses, allies, waves and things in flight.

A field whose name ends in `_at` or `until`, or is `since`, holds a tick number.
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from fps.content.schema.values import Count, LargeCount, Metres, Real
from fps.sim.state.base import Position, StateStruct, Velocity

BossMode = Literal["arriving", "fighting", "signal", "power", "stunned"]


class FlyerState(StateStruct):
    """The state machine of the flyer with this id."""

    id: LargeCount
    home: Position  # its place in the formation
    goal: Position
    mode: Literal["formation", "attack", "aim", "dive"] = "formation"
    until: LargeCount = 0


class BossState(StateStruct):
    """The state machine of the boss with this id."""

    id: LargeCount
    mode: BossMode
    since: LargeCount
    until: LargeCount
    aim: Position  # where its power is aimed
    phase: Annotated[int, Meta(ge=0, le=9)] = 0
    repeats: Annotated[int, Meta(ge=0, le=99)] = 0  # further tries of its power
    core_damage: LargeCount = 0  # damage to its weak point since this mode began
    # Its power has hit the player, or they outran it, so this use cannot end in a stun.
    counter_failed: bool = field(default=False, name="landed")


class BossDeath(StateStruct):
    """A boss that has been killed, and whose death is still being shown."""

    id: LargeCount
    kind: str
    since: LargeCount
    pos: Position  # of its feet when it was killed
    facing: tuple[Real, Real]
    landing: Position  # the floor on which it breaks up
    has_minions: bool = False  # they have yet to die with it


class ShockWave(StateStruct):
    """A ring that spreads along the ground from a boss."""

    source: LargeCount
    kind: str
    at: tuple[Real, Real]
    radius: Metres = 0.0
    passed_player: bool = field(default=False, name="passed")
    z: Real = 0.0  # of the boss's feet


class Meteor(StateStruct):
    impact: Position = field(name="mark")
    velocity: Velocity
    lands_at: LargeCount
    hit_ids: list[LargeCount] = field(default_factory=list, name="struck")  # flyers in its way


class Ally(StateStruct):
    """A drone."""

    kind: str
    pos: Position
    health: Count  # 0 for a destroyed wing drone that is waiting to return
    yaw: Real = 0.0
    ends_at: LargeCount = 0  # 0 if it has no time limit
    ready_at: LargeCount = 0  # when it can next fire or, at no health, when it returns
    steered_until: LargeCount = 0
    target: LargeCount | None = None


class WaveState(StateStruct):
    """Progress through the waves of a squadron or a horde."""

    number: LargeCount = 0  # how many have begun
    next_at: LargeCount = 0  # when the next begins; 0 during a wave
    left: LargeCount = 0  # enemies of this horde wave that have yet to spawn
    # The earliest that another flyer leaves the formation to attack.
    next_attack_at: LargeCount = field(default=0, name="sortie_at")


class Tally(StateStruct):
    """The figures shown at the end of a level."""

    shots: LargeCount = 0
    hits: LargeCount = 0  # shots that hurt an enemy
    damage_taken: LargeCount = 0
    secrets: LargeCount = 0
