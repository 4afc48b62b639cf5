"""A game and a place in its recording. New input records from there; the rest can be replayed."""

from bisect import bisect_right
from typing import NamedTuple, Self

from msgspec.structs import replace

from fps.core.units import ticks
from fps.sim import checksums
from fps.sim.game import Game
from fps.sim.state.commands import Action, Command
from fps.sim.state.events import Event
from fps.storage import build_info
from fps.storage.recording import COMMAND, Deed, Recording, Start, Why

_KEYFRAME = ticks(20)
_BOOKMARK, _BOOKMARKS = ticks(1), 64  # kept in memory only, for a quick step back
_FULL = 24 * 2**20  # bytes, about an hour; then the older part is dropped


class Drift(NamedTuple):
    """Where a replay first differs from what was recorded."""

    position: int
    tick: int
    parts: list[str]


class Timeline:
    """`position` counts ticks from the start. The cues at that moment are still to be done."""

    def __init__(self, game: Game, recording: Recording) -> None:
        self.game, self.recording = game, recording
        self.position = 0
        self.bookmarks = False  # make seeking back a little way quick, at a small cost each second
        self.drift: Drift | None = None
        self.foreign = not recording.exact or recording.build not in ("", build_info.name())
        self.unchecked: list[str] = []  # parts that another build stored in another shape
        self._done = 1  # cues
        self._bookmarked: dict[int, tuple[Start, int]] = {}  # by position, with the cues done

    @classmethod
    def new(cls, game: Game) -> Self:
        recording = Recording(exact=True, level=game.world.level_id)
        recording.cues.append(recording.start(0, "level", game))
        return cls(game, recording)

    @classmethod
    def open(cls, recording: Recording) -> Self:
        first = recording.cues[0]
        assert isinstance(first, Start)
        timeline = cls(recording.game(first), recording)
        if timeline.foreign and first.mark:
            timeline.unchecked = checksums.differing(first.mark, recording.checksums(timeline.game))
        timeline._compare(first.mark)
        return timeline

    @property
    def finished(self) -> bool:
        return self.position == self.recording.length and self._done == len(self.recording.cues)

    def replace(self, game: Game, why: Why) -> None:
        self._branch()
        self.game = game
        self._cue(self.recording.start(self.position, why, game))
        self._trim()

    def apply(self, action: Action) -> list[Event]:
        self._branch()
        self._cue(deed := Deed(self.position, action))  # first, so that a crash is on record
        events = self.game.apply(action)
        deed.mark = checksums.take(self.game)
        return events

    def step(self, command: Command) -> list[Event]:
        if not self.game.world.playing:
            return []
        self._branch()
        recording = self.recording
        recording.commands += COMMAND.pack(
            command.yaw, command.pitch, command.held, command.pressed
        )
        events = self.game.step(command)
        recording.marks += checksums.take(self.game)
        self._moved_on()
        if not self.position % _KEYFRAME:
            self.replace(self.game, "keyframe")
        return events

    def due(self) -> Start | Deed | None:
        """Return the cue that comes before the next tick."""
        cues = self.recording.cues
        waiting = self._done < len(cues) and cues[self._done].at == self.position
        return cues[self._done] if waiting else None

    def replay(self) -> list[Event]:
        """Do the cue that is due, or else the next tick. `game` may become another."""
        cue, events = self.due(), []
        if cue is None:
            events = self.game.step(self.recording.command(self.position))
            self._moved_on()
            self._compare(self.recording.mark(self.position - 1))
            return events
        self._done += 1
        if isinstance(cue, Deed):
            events = self.game.apply(cue.action)
        elif cue.why != "keyframe" or self._differing(cue.mark):  # back on course after a drift
            self.game = self.recording.game(cue)
        self._compare(cue.mark)
        return events

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self.recording.length)
        cues = self.recording.cues
        last = max(bisect_right(cues, position - 1, key=lambda cue: cue.at), 1)
        start, done = next(
            (cue, n + 1) for n in reversed(range(last)) if isinstance(cue := cues[n], Start)
        )
        marked = (self._bookmarked[at] for at in self._bookmarked if start.at < at <= position)
        start, done = max(marked, key=lambda mark: mark[0].at, default=(start, done))
        behind = (self.position, self._done) < (start.at, done)
        if behind or self.position > position or (self.position == position and self._done > last):
            self.game, self.position, self._done = self.recording.game(start), start.at, done
        while self.position < position:
            self.replay()

    def rewind(self, count: int) -> None:
        """Seek back, but not past where a level was begun."""
        cues = self.recording.cues[1 : self._done]
        begun = [cue.at + 1 for cue in cues if isinstance(cue, Start) and cue.why == "level"]
        if (position := max([self.position - count, *begun])) <= self.position:
            self.seek(position)

    def so_far(self) -> Recording:
        """Return the recording as far as the game has got in it."""
        recording = self.recording
        cut = replace(
            recording,
            cues=recording.cues[:],
            commands=recording.commands[:],
            marks=recording.marks[:],
        )
        cut.cut_after(self.position, self._done)
        return cut

    def last_whole(self) -> Game:
        """Return the game as it was before the tick or action that crashed, if one did."""
        recording = self.recording
        if recording.cues[self._done - 1].mark and self.position == recording.length:
            return self.game
        again = Timeline.open(recording)
        again.seek(self.position)
        while again._done < self._done and (cue := again.due()) and cue.mark:
            again.replay()
        return again.game

    def _branch(self) -> None:
        """Give up what was recorded after this moment."""
        if self.foreign or self.drift:  # what came before would not lead here in this build
            self.foreign, self.drift, self.unchecked = False, None, []
            self.recording, self.position = Timeline.new(self.game).recording, 0
            self._done, self._bookmarked = 1, {}
        elif not self.finished:
            self.recording.cut_after(self.position, self._done)
            marked = self._bookmarked.items()
            self._bookmarked = {at: mark for at, mark in marked if at <= self.position}

    def _cue(self, cue: Start | Deed) -> None:
        self.recording.cues.append(cue)
        self._done += 1

    def _moved_on(self) -> None:
        self.position += 1
        if self.bookmarks and not self.position % _BOOKMARK:
            mark = self.recording.start(self.position, "keyframe", self.game)
            self._bookmarked[self.position] = mark, self._done
            if len(self._bookmarked) > _BOOKMARKS:
                del self._bookmarked[max(self._bookmarked, key=lambda at: abs(at - self.position))]

    def _trim(self) -> None:
        recording = self.recording
        if recording.size > _FULL:
            starts = [n for n, cue in enumerate(recording.cues) if isinstance(cue, Start)]
            recording.cut_before(starts[min(len(starts) // 4 + 1, len(starts) - 1)])
            self.position, self._done, self._bookmarked = recording.length, len(recording.cues), {}

    def _differing(self, mark: bytes) -> list[str]:
        found = self.recording.checksums(self.game)
        parts = checksums.differing(mark, found) if mark and mark != found else []
        return [part for part in parts if part not in self.unchecked]

    def _compare(self, mark: bytes) -> None:
        first = self.drift is None or self.position < self.drift.position
        if first and (parts := self._differing(mark)):
            self.drift = Drift(self.position, self.game.world.state.tick, parts)
