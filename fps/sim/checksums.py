"""A short checksum of each part of the state, cheap enough to take on every tick."""

import struct
from operator import attrgetter
from zlib import crc32

import msgspec
import numpy as np

from fps.sim.game import Game
from fps.sim.snapshot import unsign_zeros
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import State

_FIELDS = {
    "player": ("player",),
    "flyers, bosses and allies": ("flights", "duels", "allies"),
    "shots in the air": ("projectiles", "bolts", "quakes", "meteors"),
    "pickups": ("pickups",),
    "random streams": ("streams",),
}
_REST = [name for name in State.__struct_fields__ if all(name not in f for f in _FIELDS.values())]
PARTS = ("enemies", *_FIELDS, "level (clock, waves, tally, shop)")  # recordings keep this order

_READERS = [attrgetter(*fields) for fields in (*_FIELDS.values(), _REST)]
_COLUMNS = attrgetter(*Enemies.__annotations__)
_REAL = [name for name, kind in Enemies.__annotations__.items() if kind in ("Floats", "Points")]
_REAL_COLUMNS = attrgetter(*_REAL)
_WHOLE_COLUMNS = attrgetter(*(name for name in Enemies.__annotations__ if name not in _REAL))
_LAYOUT = struct.Struct(f"<{len(PARTS)}H")
_encode = msgspec.msgpack.Encoder().encode
SIZE = _LAYOUT.size


def take(game: Game) -> bytes:
    """The sign of a zero plays no part: no rule depends on it."""
    state, enemies = game.world.state, game.world.enemies
    reals = np.frombuffer(b"".join(_REAL_COLUMNS(enemies))) + 0.0
    columns = crc32(reals.data, crc32(b"".join(_WHOLE_COLUMNS(enemies))))
    parts = [crc32(unsign_zeros(_encode(read(state)))) & 0xFFFF for read in _READERS]
    return _LAYOUT.pack(columns & 0xFFFF, *parts)


def take_raw(game: Game) -> bytes:
    """Return the checksums of a recording that is not `exact`, which are of the raw bytes."""
    state, enemies = game.world.state, crc32(b"".join(_COLUMNS(game.world.enemies))) & 0xFFFF
    return _LAYOUT.pack(enemies, *[crc32(_encode(read(state))) & 0xFFFF for read in _READERS])


def differing(one: bytes, other: bytes) -> list[str]:
    rows = zip(PARTS, _LAYOUT.unpack(one), _LAYOUT.unpack(other), strict=True)
    return [part for part, mine, theirs in rows if mine != theirs]
