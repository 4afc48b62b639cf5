"""One enemy, as it is added to the world and as it is saved."""

from typing import Annotated

from msgspec import Meta, field

from fps.content.schema.values import Count, Factor, LargeCount, Real
from fps.sim.state.base import StateStruct

_Component = Annotated[float, Meta(ge=-100, le=100)]


class EnemyRow(StateStruct, omit_defaults=True):
    """Times are tick numbers, and 0 means not yet."""

    id: LargeCount
    kind: str
    at: tuple[Real, Real]
    z: Real
    health: LargeCount
    speed_share: Annotated[float, Meta(ge=0, le=1)]  # from its kind's `speed` to its `speed_max`
    facing: tuple[_Component, _Component]
    velocity: tuple[_Component, _Component] = (0.0, 0.0)
    wish_velocity: tuple[_Component, _Component] = field(default=(0.0, 0.0), name="wish")
    climb_to: Real = 0.0  # the height of the next floor on its route
    alert: bool = False
    still: bool = False
    spawner: LargeCount = 0  # counted from 1 in map order; 0 if it came from none
    born_at: LargeCount = 0
    hurt_at: LargeCount = 0
    ready_at: LargeCount = 0  # the earliest start of its next wind-up
    strike_from: LargeCount = 0  # when its latest wind-up ends
    strike_until: LargeCount = 0  # the last tick on which that attack can hit
    # A flyer's or a boss's state machine is moving it, so pursuit leaves it alone.
    scripted: bool = field(default=False, name="driven")
    vertical_speed: _Component = field(default=0.0, name="rise")  # only flyers have one
    knockback: tuple[_Component, _Component] = (0.0, 0.0)  # added to its velocity
    has_line: bool = False  # it keeps its distance, and last found a clear line to the player
    burst_left: Count = 0  # shots still to come of its burst
    core_damage: LargeCount = 0  # to its weak point, during its latest wind-up
    # Statuses. Each lasts up to and including its tick.
    burn_until: LargeCount = 0
    burn_damage: Count = 0  # health a second
    burn_owed: LargeCount = 0  # damage that is yet to be dealt, in sixtieths of a point
    burn_weapon: LargeCount = 0  # a hash of the id of the weapon that earns the XP, or 0
    slow_until: LargeCount = 0
    slow_factor: Factor = 1.0
    stun_until: LargeCount = 0
    brittle_until: LargeCount = 0
    brittle_factor: Factor = 1.0
