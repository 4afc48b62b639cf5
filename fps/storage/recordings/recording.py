"""The data of a recording, from which a game can be replayed.

A recording holds a command and a checksum for each tick. What happens between ticks is a list of
entries: a `Keyframe` holds a whole game, and an `ActionRecord` holds one action. A position is a
number of ticks from the start of the recording. Each `tag` and `name` is a spelling in the file.
"""

import gzip
import json
import struct
from typing import Annotated, Literal, Self, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, field, inspect

from fps.content.errors import BadValueError, InputError, format_key_path
from fps.content.library import Library
from fps.content.loading.compatibility import adapt_to_type
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import GZIP_MAGIC
from fps.content.loading.validation import tuning_checks
from fps.content.schema.tuning import Tuning
from fps.content.schema.values import LargeCount
from fps.sim import checksums, snapshot
from fps.sim.game import Game
from fps.sim.state.commands import Action, Command
from fps.storage.migrations import upgrade_snapshot

T = TypeVar("T")
FORMAT = 2
COMMAND_LAYOUT = struct.Struct("<ddII")  # a Command's yaw, pitch, held buttons and pressed buttons
# Why the game was replaced. "keyframe" means that it was not: that snapshot only speeds up seeking.
KeyframeReason = Literal["level", "life", "load", "tuning", "keyframe"]
_Checksum = Annotated[bytes, Meta(max_length=checksums.SIZE)]  # empty if the game crashed there
_ACTION_BYTES = 100  # an estimate of one stored action
_LARGE_SNAPSHOT_BYTES = 2**18  # some hundreds of enemies; a smaller one is not worth a frame's time


class Keyframe(Struct, tag="start"):
    """A snapshot of the whole game at a position."""

    position: LargeCount = field(name="at")
    reason: KeyframeReason = field(name="why")
    tuning_index: LargeCount = field(name="tuning")  # into `Recording.tunings`
    snapshot: Raw  # JSON. A large one is gzipped while it is in memory, but never in a file
    checksum: _Checksum = field(name="mark")

    @property
    def size(self) -> int:
        """The bytes of its JSON. A gzip stream ends with that number."""
        stored = memoryview(self.snapshot)
        return int.from_bytes(stored[-4:], "little") if self._is_gzipped else len(stored)

    def unzipped(self) -> Self:
        if not self._is_gzipped:
            return self
        text = gzip.decompress(bytes(self.snapshot))
        return msgspec.structs.replace(self, snapshot=Raw(text))

    @property
    def _is_gzipped(self) -> bool:
        return memoryview(self.snapshot)[: len(GZIP_MAGIC)] == GZIP_MAGIC


class ActionRecord(Struct, tag="action"):
    """An action that was applied at a position, and the checksum after it."""

    position: LargeCount = field(name="at")
    action: Action
    checksum: _Checksum = field(default=b"", name="mark")


class Recording(Struct, kw_only=True, dict=True):
    format: int = FORMAT
    build: str = ""
    # The first release had no exact maths, and took its checksums in another way.
    exact_maths: bool = field(default=False, name="exact")
    level: str = ""  # the id of the first level
    tunings: list[Raw] = field(default_factory=list)
    entries: list[Keyframe | ActionRecord] = field(default_factory=list, name="cues")
    commands: bytearray = field(default_factory=bytearray)
    # If the last tick crashed, it has a command but no checksum.
    tick_checksums: bytearray = field(default_factory=bytearray, name="marks")

    def __post_init__(self) -> None:
        self.source = "the recording"  # what error messages call it
        self._decoded_tunings: dict[int, Tuning] = {}

    @property
    def length(self) -> int:
        """The number of ticks."""
        return len(self.commands) // COMMAND_LAYOUT.size

    @property
    def completed_ticks(self) -> int:
        """The number of ticks, not counting a last one that crashed."""
        return len(self.tick_checksums) // checksums.SIZE

    @property
    def size(self) -> int:
        """An estimate of the bytes of its JSON."""
        entry_bytes = sum(
            entry.size if isinstance(entry, Keyframe) else _ACTION_BYTES for entry in self.entries
        )
        return (
            len(self.commands)
            + len(self.tick_checksums)
            + entry_bytes
            + sum(map(len, self.tunings))
        )

    def command_at(self, position: int) -> Command:
        return Command(*COMMAND_LAYOUT.unpack_from(self.commands, position * COMMAND_LAYOUT.size))

    def checksum_at(self, position: int) -> bytes:
        """Return the checksum that was recorded after the tick that starts at a position."""
        return bytes(
            self.tick_checksums[position * checksums.SIZE : (position + 1) * checksums.SIZE]
        )

    def compute_checksum(self, game: Game) -> bytes:
        """Return a game's checksum, computed in the same way as this recording's."""
        return checksums.compute(game) if self.exact_maths else checksums.compute_raw(game)

    def make_keyframe(self, position: int, reason: KeyframeReason, game: Game) -> Keyframe:
        """Return a keyframe of a game, and add the game's tuning to the recording if it is new."""
        world = game.world
        tuning_index = self._store_tuning(world.tuning)
        captured = snapshot.Snapshot(
            level_id=world.level_id,
            level=world.level,
            state=world.state,
            enemies=world.enemies.rows(),
            checkpoint=world.checkpoint,
        )
        encoded = msgspec.json.encode(captured)
        if len(encoded) > _LARGE_SNAPSHOT_BYTES:
            encoded = gzip.compress(encoded, compresslevel=1, mtime=0)
        # The encoder leaves up to half as much again unused, and the copy does not.
        stored = Raw(bytes(memoryview(encoded)))
        return Keyframe(position, reason, tuning_index, stored, self.compute_checksum(game))

    def restore_game(self, keyframe: Keyframe) -> Game:
        """Return a new game in a keyframe's state. A damaged keyframe raises `InputError`."""
        index = keyframe.tuning_index
        try:
            if index not in self._decoded_tunings:
                tuning = _decode(self.tunings[index], Tuning)
                tuning_checks.check_tuning(tuning)
                self._decoded_tunings[index] = tuning
            captured = _decode(keyframe.unzipped().snapshot, snapshot.Snapshot)
            return snapshot.restore(captured, self._decoded_tunings[index])[0]
        except BadValueError as error:
            raise damaged_error(self.source, error.problem, format_key_path(error.path)) from None

    def truncated_copy(self, tick_count: int, entry_count: int) -> Self:
        """Return a copy that has only the first ticks and entries."""
        copy = type(self)(**msgspec.structs.asdict(self))
        copy.source = self.source
        copy.tunings = self.tunings[:]
        copy.entries = self.entries[:]
        copy.commands = self.commands[:]
        copy.tick_checksums = self.tick_checksums[:]
        copy.truncate(tick_count, entry_count)
        return copy

    def truncate(self, tick_count: int, entry_count: int) -> None:
        """Keep only the first ticks and entries."""
        del self.commands[tick_count * COMMAND_LAYOUT.size :]
        del self.tick_checksums[tick_count * checksums.SIZE :]
        del self.entries[entry_count:]

    def drop_before(self, entry_index: int) -> None:
        """Drop everything before an entry, which must be a keyframe."""
        dropped_ticks = self.entries[entry_index].position
        del self.commands[: dropped_ticks * COMMAND_LAYOUT.size]
        del self.tick_checksums[: dropped_ticks * checksums.SIZE]
        # A copy of this recording shares its entries, so they are replaced and not changed.
        self.entries = [
            msgspec.structs.replace(entry, position=entry.position - dropped_ticks)
            for entry in self.entries[entry_index:]
        ]
        # An unused tuning becomes null, so that the indices of the others stay valid.
        used = {entry.tuning_index for entry in self.entries if isinstance(entry, Keyframe)}
        self.tunings = [
            raw if index in used else Raw(b"null") for index, raw in enumerate(self.tunings)
        ]
        self._decoded_tunings = {
            index: tuning for index, tuning in self._decoded_tunings.items() if index in used
        }

    def _store_tuning(self, tuning: Tuning) -> int:
        """Return a tuning's index, after adding the tuning if it is new."""
        for index, stored in self._decoded_tunings.items():
            if stored is tuning:
                return index
        index = len(self.tunings)
        self.tunings.append(Raw(msgspec.json.encode(tuning)))
        self._decoded_tunings[index] = tuning
        return index


def damaged_error(source: str, cause: str, key: str = "") -> InputError:
    problem = f"the recording is damaged or cut off ({cause})"
    return InputError(source, problem, "Ask for the file again.", key=key)


def _decode(raw: Raw, kind: type[T]) -> T:
    """Decode JSON. If it does not fit, adapt it, since another build may have other keys."""
    try:
        return msgspec.json.decode(raw, type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError):
        defaults = msgspec.to_builtins(Library().tuning) if kind is Tuning else None
    try:
        adapted = adapt_to_type(
            upgrade_snapshot(json.loads(bytes(raw))), inspect.type_info(kind), defaults
        )
        return convert(adapted, kind)
    except (ValueError, RecursionError):
        raise BadValueError((), "a value cannot be read", "") from None
