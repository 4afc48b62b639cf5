"""The state of attacks that are under way: projectiles, blasts about to go off, and fires.

A field whose name ends in `_at` holds a tick number.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fps.content.schema.values import Count, LargeCount
from fps.core.units import WEAPON_SLOTS
from fps.sim.state.base import Position, StateStruct, Velocity

Role = Literal[
    "weapon",  # the player's shot
    "swing",  # the player's melee attack
    "burn",  # a burn on an enemy
    "ally",
    "cannon",
    "contact",  # an enemy's melee attack or dive, or a boss's power
    "shot",  # an enemy's
    "death_blast",
    "meteor",
    "crash",
    "lava",
]


class DamageSource(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Who makes an attack. `combat/sources.py` finds the attack from this, in today's tuning."""

    role: Role
    kind: str = ""  # the weapon's, enemy's or ally's id in the config, or else the role again
    id: LargeCount = 0  # the enemy's own
    # The weapon slot that it was fired from. XP goes to the weapon there, or to one of its kind.
    slot: Annotated[int, Meta(ge=0, le=WEAPON_SLOTS)] = 0
    alt: bool = False  # it is the weapon's second fire
    perks: tuple[str, ...] = ()
    auto_aimed: bool = False  # bosses resist it


class Projectile(StateStruct, omit_defaults=True):
    """A grenade, a rocket, an enemy's bolt or a mortar's shell."""

    source: DamageSource
    pos: Position
    velocity: Velocity
    ends_at: LargeCount  # when it bursts, if it has hit nothing
    born_at: LargeCount = 0
    damage: Annotated[float, Meta(ge=0, le=1e10)] = 0  # a weapon's, with its level; else unused
    is_traced: bool = False  # it flies straight, and `ends_at` already allows for the rock ahead
    bounced: Count = 0
    pierced: list[LargeCount] = []  # the ids of the enemies that it has passed through
    mark: Position | None = None  # where a lobbed shell will land
    lands_at: LargeCount = 0


class PendingBlast(StateStruct):
    """The death blast of an enemy that has just died."""

    source: DamageSource
    pos: Position


class Fire(StateStruct):
    """A patch of burning ground."""

    source: DamageSource
    pos: Position
    born_at: LargeCount
    ends_at: LargeCount


class Tether(StateStruct):
    """A healer's link to an enemy that it heals. Both fields are ids."""

    healer: LargeCount
    patient: LargeCount
