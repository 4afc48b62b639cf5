"""Autosaves: the start of a level, a win, and the recording."""

from collections.abc import Callable

from fps.content.errors import os_error_reason
from fps.session.progress.player_progress import PlayerProgress
from fps.sim.game import Game
from fps.sim.state.events import Event, Win
from fps.storage import saves
from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import Recording
from fps.storage.recordings.recording_files import RecordingWriter


class Autosave:
    def __init__(
        self, progress: PlayerProgress, warn: Callable[[str, str], None], active: bool
    ) -> None:
        """`warn` is called with the reason and the detail of each failure."""
        self.active = active
        self._progress = progress
        self._warn = warn
        self._writer: RecordingWriter | None = RecordingWriter()

    def on_level_start(self, game: Game) -> None:
        mode = game.world.mode
        if self.active and not (mode.is_endless or mode.is_practice):
            self._save(game, saves.LEVEL_START)

    def on_level_end(self, game: Game, events: list[Event], next_level: str | None) -> None:
        if self.active and next_level and Win in map(type, events):
            self._save(game, saves.LEVEL_WON)

    def save_recording(self, recording: Recording | None, wait: bool) -> None:
        """Write a recording. After a failure no more are written, so the player is warned once."""
        if self.active and self._writer and recording and recording.length:
            self._writer.write(recording)
        if self._writer and (error := self._writer.last_error(wait)):
            self._writer = None
            problem = f"games are not being kept ({os_error_reason(error)})"
            self._warn("recording_failed", f"{recording_files.folder()}: {problem}.")

    def _save(self, game: Game, slot: str) -> None:
        self._progress.ensure_continue_file()
        try:
            saves.write(game, slot, self._progress.playthrough)
        except saves.SaveError as error:
            self._warn(error.reason, str(error))
