"""The state of a level's machinery: what has been fired, what is about to be, and what moves.

A field whose name ends in `_at` holds a tick number. An entity's id is a string such as `door 0`.
"""

from typing import Annotated

from msgspec import Meta

from fps.content.schema.values import LargeCount, Real
from fps.core.units import MAX_MOVERS
from fps.sim.state.base import Position, SignedSpeed, StateStruct


class MoverState(StateStruct):
    top: Real
    is_moving: bool = False
    is_backing: bool = False  # it met a body, and is going back before it tries again
    moves_at: LargeCount = 0  # it stays where it is until then
    returns_at: LargeCount | None = None  # when it resets itself


class Signal(StateStruct):
    """A name that is about to be fired or reset."""

    name: str
    due_at: LargeCount
    resets: bool = False
    sender: str = ""  # an entity's id, so that a trigger can count several that come together


class Throw(StateStruct):
    """The flight of someone whom a jump pad has thrown."""

    enemy: LargeCount | None  # its id, or None for the player
    pad: LargeCount
    began_at: LargeCount
    pos: Position
    vertical_speed: SignedSpeed


class Machinery(StateStruct):
    movers: Annotated[list[MoverState], Meta(max_length=MAX_MOVERS)] = []  # as `Terrain.movers`
    fired: dict[str, LargeCount] = {}  # the tick, for each entity that is fired and not yet reset
    signals: list[Signal] = []
    armed: list[str] = []  # the triggers that waited, and now work
    counts: dict[str, LargeCount] = {}  # how often each trigger's cause has come since it went off
    near_player: list[str] = []  # the trigger areas and locked doors that the player is at
    placed_enemies: list[tuple[LargeCount, LargeCount]] = []  # id and index in `place`, if wired
    throws: list[Throw] = []
    objective: LargeCount | None = None  # an index in the level's list
    checkpoint: LargeCount | None = None  # the same, for the latest reached
