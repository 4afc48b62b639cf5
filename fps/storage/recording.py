"""A recording: snapshots, tunings, actions, and each tick's command and fingerprint."""

import json
import struct
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, field, inspect

from fps.content.errors import BadValueError, InputError, dotted
from fps.content.library import Library
from fps.content.loading import cross_checks
from fps.content.loading.compatibility import fitted
from fps.content.loading.convert import convert
from fps.content.schema.tuning import Tuning
from fps.content.schema.values import Whole
from fps.sim import checksums, snapshot
from fps.sim.game import Game
from fps.sim.state.commands import Action, Command

T = TypeVar("T")
FORMAT = 1
COMMAND = struct.Struct("<ddII")  # a Command's fields
Why = Literal["level", "life", "load", "tuning", "keyframe"]
_Mark = Annotated[bytes, Meta(max_length=checksums.SIZE)]  # empty if the game crashed there


class Start(Struct, tag="start"):
    """After `at` ticks the game became this. A keyframe changes nothing: it makes seeking quick."""

    at: Whole
    why: Why
    tuning: Whole  # an index into the recording's
    snapshot: Raw
    mark: _Mark


class Deed(Struct, tag="action"):
    """After `at` ticks this was done."""

    at: Whole
    action: Action
    mark: _Mark = b""


class Recording(Struct, kw_only=True, dict=True):
    format: int = FORMAT
    build: str = ""
    exact: bool = False  # made with exact maths, which the first release did not have
    level: str = ""  # the id of the first
    tunings: list[Raw] = field(default_factory=list)
    cues: list[Start | Deed] = field(default_factory=list)
    commands: bytearray = field(default_factory=bytearray)
    marks: bytearray = field(default_factory=bytearray)  # one short if the last tick crashed

    def __post_init__(self) -> None:
        self.source = "the recording"  # for messages
        self._tunings: dict[int, Tuning] = {}

    @property
    def length(self) -> int:
        """In ticks."""
        return len(self.commands) // COMMAND.size

    @property
    def whole_ticks(self) -> int:
        """Its length without a last tick that crashed."""
        return len(self.marks) // checksums.SIZE

    @property
    def size(self) -> int:
        """About how many bytes it takes."""
        cues = (len(cue.snapshot) if isinstance(cue, Start) else 100 for cue in self.cues)
        return len(self.commands) + len(self.marks) + sum(cues) + sum(map(len, self.tunings))

    def command(self, at: int) -> Command:
        return Command(*COMMAND.unpack_from(self.commands, at * COMMAND.size))

    def mark(self, at: int) -> bytes:
        return bytes(self.marks[at * checksums.SIZE : (at + 1) * checksums.SIZE])

    def checksums(self, game: Game) -> bytes:
        """Return a game's checksums, taken as this recording's were."""
        return checksums.take(game) if self.exact else checksums.take_raw(game)

    def start(self, at: int, why: Why, game: Game) -> Start:
        """Return a cue that holds this game, and keep its tuning."""
        world = game.world
        known = (index for index, tuning in self._tunings.items() if tuning is world.tuning)
        if (index := next(known, None)) is None:
            index = len(self.tunings)
            self.tunings.append(Raw(msgspec.json.encode(world.tuning)))
            self._tunings[index] = world.tuning
        whole = snapshot.Snapshot(
            level_id=world.level_id,
            level=world.level,
            state=world.state,
            enemies=world.enemies.rows(),
        )
        return Start(at, why, index, Raw(msgspec.json.encode(whole)), self.checksums(game))

    def game(self, start: Start) -> Game:
        try:
            if start.tuning not in self._tunings:
                tuning = _decode(self.tunings[start.tuning], Tuning)
                cross_checks.whole(tuning)
                self._tunings[start.tuning] = tuning
            whole = _decode(start.snapshot, snapshot.Snapshot)
            return snapshot.restore(whole, self._tunings[start.tuning])[0]
        except BadValueError as error:
            raise damaged(self.source, error.problem, dotted(error.path)) from None

    def cut_after(self, ticks: int, cues: int) -> None:
        del self.commands[ticks * COMMAND.size :], self.marks[ticks * checksums.SIZE :]
        del self.cues[cues:]

    def cut_before(self, cue: int) -> None:
        """Begin at this cue, which is a `Start`."""
        ticks = self.cues[cue].at
        del self.commands[: ticks * COMMAND.size], self.marks[: ticks * checksums.SIZE]
        del self.cues[:cue]
        for kept in self.cues:
            kept.at -= ticks
        used = {kept.tuning for kept in self.cues if isinstance(kept, Start)}
        self.tunings = [raw if n in used else Raw(b"null") for n, raw in enumerate(self.tunings)]
        self._tunings = {index: one for index, one in self._tunings.items() if index in used}


def damaged(source: str, cause: str, key: str = "") -> InputError:
    problem = f"the recording is damaged or cut off ({cause})"
    return InputError(source, problem, "Ask for the file again.", key=key)


def _decode(raw: Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(raw, type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError):  # another build's keys, perhaps
        usual = msgspec.to_builtins(Library().tuning) if kind is Tuning else None
    try:
        return convert(fitted(json.loads(bytes(raw)), inspect.type_info(kind), usual), kind)
    except (ValueError, RecursionError):
        raise BadValueError((), "a value cannot be read", "") from None
