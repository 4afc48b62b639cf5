"""Plays a recording's input twice over, side by side: under its own tuning, and under another."""

from collections.abc import Iterator
from typing import NamedTuple

from fps.content.schema.tuning import Tuning
from fps.session.hot_reload import apply_tuning
from fps.sim import checksums, snapshot
from fps.sim.game import Game
from fps.sim.state.events import Event
from fps.storage.recordings import parts
from fps.storage.recordings.recording import Keyframe, Recording
from fps.storage.recordings.timeline import Timeline


class Outcomes(NamedTuple):
    """The events of one tick or action, under each tuning."""

    recorded: list[Event]
    retuned: list[Event]


class RetunedReplay:
    """`recorded` replays the recording, and `retuned` records what the same input does now.

    A keyframe has the old tuning's state. So a new life, a new level or the load of a moment that
    the recording holds is made again from the retuned game. Anything else is loaded as a save is.
    """

    def __init__(self, recording: Recording, tuning: Tuning, start: int, end: int) -> None:
        """Both games begin as the recording is at `start`. A crash at its end is left out."""
        self._tuning = tuning
        self.recorded = parts.open_at(parts.without_crash(parts.until(recording, end)), start)
        game = self._retune_start(self.recorded.game)
        self.retuned = Timeline(game, parts.new_recording_like(recording, game))
        self.has_diverged = not _same(self.recorded.game, game)
        self._loaded_moments = {
            entry.checksum
            for entry in recording.entries
            if isinstance(entry, Keyframe) and entry.reason == "load"
        }
        self._saved: dict[bytes, snapshot.Snapshot] = {}  # by the recorded game's checksum
        self._save_if_loaded_later(recording.compute_checksum(self.recorded.game))

    def run(self) -> Iterator[Outcomes]:
        """Play to the end, and yield after each tick and each entry."""
        recorded, retuned = self.recorded, self.retuned
        recording = recorded.recording
        while not recorded.finished:
            entry, position, before = recorded.pending_entry(), recorded.position, recorded.game
            old_events, new_events = recorded.replay_next(), []
            if isinstance(entry, Keyframe):
                self._on_keyframe(entry, before)
            elif entry:
                new_events = retuned.apply(entry.action)
            else:
                new_events = retuned.step(recording.command_at(position))
            self._save_if_loaded_later(entry.checksum if entry else recording.checksum_at(position))
            self.has_diverged = self.has_diverged or not _same(recorded.game, retuned.game)
            yield Outcomes(old_events, new_events)

    def _save_if_loaded_later(self, checksum: bytes) -> None:
        if checksum in self._loaded_moments and self.retuned.game.world.playing:
            self._saved[checksum] = snapshot.capture(self.retuned.game)

    def _on_keyframe(self, keyframe: Keyframe, before: Game) -> None:
        """Do to the retuned game what the keyframe did to the recorded one, which was `before`."""
        after, present = self.recorded.game, self.retuned.game
        game: Game | None = None
        match keyframe.reason:
            case "keyframe" if after is not before and not self.has_diverged:
                # Another build's replay has been put back on course, which no tuning has caused.
                game = apply_tuning(after, self._tuning)
            case "load" if saved := self._saved.get(keyframe.checksum):
                game = snapshot.restore(saved, self._tuning)[0]
            case "life" if present.world.state.run.lives:
                ways = (way for way in (Game.next_life, Game.restart) if _same(way(before), after))
                way = next(ways, None)
                game = way(present) if way else self._retune_start(after)
            case "load" | "level":
                game = self._retune_start(after)
                level_id, level = after.world.level_id, after.world.level
                has_won = keyframe.reason == "level" and present.world.state.status == "won"
                if has_won and _same(before.next_level(level_id, level), after):
                    game = present.next_level(level_id, game.world.level)
        if game:
            self.retuned.replace(game, keyframe.reason)

    def _retune_start(self, game: Game) -> Game:
        """Load a game under the new tuning. One that has only just begun is begun again."""
        loaded, world = apply_tuning(game, self._tuning), game.world
        if world.state.tick:
            return loaded
        choices = world.state.run.seed, world.state.run.difficulty, world.state.run.aim
        if _same(Game.new(world.tuning, world.level_id, world.level, *choices), game):
            return Game.new(self._tuning, world.level_id, loaded.world.level, *choices)
        is_untouched = _same(game.restart(new_attempt=False), game)
        return loaded.restart(new_attempt=False) if is_untouched else loaded


def _same(one: Game, other: Game) -> bool:
    """The quick checksums also differ if a tuning only lists the enemies in another order."""
    if checksums.compute(one) == checksums.compute(other):
        return True
    return snapshot.checksum(one) == snapshot.checksum(other)
