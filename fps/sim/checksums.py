"""A 16-bit checksum of each part of the state, cheap enough to compute on every tick.

A recording stores them, so that a replay that drifts can name the tick and the part.
"""

import struct
from collections.abc import Callable
from operator import attrgetter
from zlib import crc32

import msgspec
import numpy as np
from msgspec.structs import replace

from fps.sim.derived import by_wiring, derived
from fps.sim.entities.machinery import movers
from fps.sim.game import Game
from fps.sim.snapshot import unsign_zeros
from fps.sim.state.base import deep_copy
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import GameState, Pickup
from fps.sim.world import World

_FIELDS = {
    "player": ("player",),
    "flyers, bosses and allies": ("flyer_states", "boss_states", "allies"),
    "shots in the air": ("projectiles", "bolts", "shock_waves", "meteors", "blasts", "fires"),
    "pickups": ("pickups",),
    "random streams": ("streams",),
}
# No rule reads the trail, and a boss's death follows from its last row among the enemies.
_UNCHECKED = {"trail", "boss_deaths"}
_NAMED = {name for names in _FIELDS.values() for name in names} | _UNCHECKED
_OTHER_FIELDS = [name for name in GameState.__struct_fields__ if name not in _NAMED]
PARTS = ("enemies", *_FIELDS, "level (clock, waves, tally, shop)")  # recordings keep this order
_LAYOUT = struct.Struct(f"<{len(PARTS)}H")
SIZE = _LAYOUT.size  # in bytes

_PART_READERS = [attrgetter(*fields) for fields in (*_FIELDS.values(), _OTHER_FIELDS)]
_COLUMNS = Enemies.__annotations__
_FLOAT_COLUMNS = [name for name, kind in _COLUMNS.items() if kind in ("Floats", "Points")]
_read_columns = attrgetter(*_COLUMNS)
_read_float_columns = attrgetter(*_FLOAT_COLUMNS)
_read_other_columns = attrgetter(*(name for name in _COLUMNS if name not in _FLOAT_COLUMNS))
_ZERO = np.array(0.0)  # numpy would convert a plain number on every use
_ENCODER = msgspec.msgpack.Encoder()


class _Part:
    """It keeps its latest bytes and their checksum. On most ticks, most parts have not changed."""

    def __init__(self, read: Callable[[World], object]) -> None:
        self._read = read
        self._buffer = bytearray()  # it is used again, since growing a new one is slow
        self._packed, self._checksum = b"", 0

    def checksum(self, world: World) -> int:
        _ENCODER.encode_into(self._read(world), self._buffer)
        if self._buffer != self._packed:
            self._packed = bytes(self._buffer)
            self._checksum = crc32(unsign_zeros(self._packed)) & 0xFFFF
        return self._checksum


class _PickupPart(_Part):
    """While the pickups lie still it keeps a copy, since comparing is quicker than encoding."""

    _copy: list[Pickup] | None = None

    def checksum(self, world: World) -> int:
        pickups = world.state.pickups
        if pickups != self._copy:
            before = self._packed
            super().checksum(world)
            have_settled = self._packed == before
            self._copy = list(map(_copy_pickup, pickups)) if have_settled else None
        return self._checksum


def _copy_pickup(pickup: Pickup) -> Pickup:
    return deep_copy(pickup) if pickup.gun else replace(pickup)


def _read_level(world: World) -> object:
    """Most of this part's bytes are the machinery's, and stay encoded until its wiring changes."""
    state = world.state
    return _PART_READERS[-1](
        replace(state, machinery=replace(state.machinery, **_encoded_machinery(world)))
    )


@derived(by_wiring)
def _encoded_machinery(world: World) -> dict[str, msgspec.Raw]:
    names = ["fired", "armed"] if movers.awake(world) else ["fired", "armed", "movers"]
    return {
        name: msgspec.Raw(_ENCODER.encode(getattr(world.state.machinery, name))) for name in names
    }


_PARTS = [
    (_PickupPart if name == "pickups" else _Part)(attrgetter(*(f"state.{one}" for one in fields)))
    for name, fields in _FIELDS.items()
] + [_Part(_read_level)]


def compute(game: Game) -> bytes:
    """Return the checksums. They ignore the sign of a zero, on which no rule depends."""
    world, enemies = game.world, game.world.enemies
    columns = 0
    if len(enemies):
        floats = np.frombuffer(b"".join(_read_float_columns(enemies))) + _ZERO  # -0.0 + 0.0 is 0.0
        columns = crc32(floats.data, crc32(b"".join(_read_other_columns(enemies))))
    return _LAYOUT.pack(columns & 0xFFFF, *[part.checksum(world) for part in _PARTS])


def compute_raw(game: Game) -> bytes:
    """Return checksums of the raw bytes, as a recording that is not `exact` has them."""
    state, enemies = game.world.state, game.world.enemies
    columns = crc32(b"".join(_read_columns(enemies)))
    parts = [crc32(_ENCODER.encode(read(state))) & 0xFFFF for read in _PART_READERS]
    return _LAYOUT.pack(columns & 0xFFFF, *parts)


def differing_parts(one: bytes, other: bytes) -> list[str]:
    rows = zip(PARTS, _LAYOUT.unpack(one), _LAYOUT.unpack(other), strict=True)
    return [part for part, first, second in rows if first != second]
