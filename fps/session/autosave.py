"""Autosaves: the start of a level, a win, and the recording."""

from collections.abc import Callable

from fps.content.errors import cause
from fps.session.player_progress import PlayerProgress
from fps.sim.game import Game
from fps.sim.state.events import Event, Win
from fps.storage import recording_files, saves
from fps.storage.recording import Recording


class Keeper:
    def __init__(
        self, progress: PlayerProgress, report: Callable[[str, str], None], active: bool
    ) -> None:
        """`report` is told the reason and the detail of each trouble."""
        self._progress, self._report, self.active = progress, report, active
        self._shelf: recording_files.Shelf | None = recording_files.Shelf()

    def began(self, game: Game) -> None:
        level = game.world.level
        if self.active and not (level.horde or level.practice):
            self._save(game, saves.LEVEL_START)

    def ended(self, game: Game, events: list[Event], following: str | None) -> None:
        if self.active and following and Win in map(type, events):
            self._save(game, saves.LEVEL_WON)

    def shelve(self, recording: Recording | None, wait: bool) -> None:
        """After one failure it gives up, so that the player is told once."""
        if self.active and self._shelf and recording and recording.length:
            self._shelf.keep(recording)
        if self._shelf and (error := self._shelf.failure(wait)):
            self._shelf = None
            problem = f"games are not being kept ({cause(error)})"
            self._report("recording_failed", f"{recording_files.folder()}: {problem}.")

    def _save(self, game: Game, slot: str) -> None:
        self._progress.secure_continue()
        try:
            saves.write(game, slot, self._progress.playthrough)
        except saves.SaveError as error:
            self._report(error.reason, str(error))
