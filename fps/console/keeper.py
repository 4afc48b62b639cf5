"""Keeps what a player would not want to lose, unasked: a level's start, a win, the recording."""

from collections.abc import Callable
from datetime import date
from functools import cached_property

from fps.content.errors import cause
from fps.sim.game import Game
from fps.sim.model.events import Event, PlayerKilled, Win
from fps.storage import recordings, saves
from fps.storage.progress import Progress, Score
from fps.storage.recording import Recording


class Keeper:
    def __init__(self, report: Callable[[str, str], None], active: bool) -> None:
        """`report` is told the reason and the detail of each trouble."""
        self._report, self.active = report, active
        self._shelf: recordings.Shelf | None = recordings.Shelf()

    @cached_property
    def progress(self) -> Progress:
        return Progress(self._report)

    def began(self, game: Game) -> None:
        world = game.world
        if self.active and world.level_id in world.tuning.rules.campaign.levels:
            self.progress.reach(world.level_id)
        # The horde and the range would take the place of the campaign's own save.
        if self.active and not (world.level.horde or world.level.practice):
            self._save(game, saves.LEVEL_START)

    def ended(self, game: Game, events: list[Event], following: str | None) -> None:
        """Keep what the end of a level earns, so that leaving at the tally loses nothing."""
        world, kinds = game.world, set(map(type, events)) if self.active else set()
        state = world.state
        if Win in kinds and following:
            self.progress.reach(following)
            self._save(game, saves.LEVEL_WON)
        if PlayerKilled in kinds and world.level.horde and not state.run.god:
            result = state.waves.number, state.kills, state.run.difficulty
            self.progress.add(Score(world.level_id, *result, date.today().isoformat()))

    def shelve(self, recording: Recording | None, wait: bool) -> None:
        """After one failure it gives up, so that the player is told once."""
        if self.active and self._shelf and recording and recording.length:
            self._shelf.keep(recording)
        if self._shelf and (error := self._shelf.failure(wait)):
            self._shelf = None
            problem = f"games are not being kept ({cause(error)})"
            self._report("recording_failed", f"{recordings.folder()}: {problem}.")

    def _save(self, game: Game, slot: str) -> None:
        try:
            saves.write(game, slot)
        except saves.SaveError as error:
            self._report(error.reason, str(error))
