"""The horde's scores, and the runs that were saved and left: one in each arena."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from fps.content.schema.rules import CampaignRules
from fps.sim.game import Game
from fps.storage import save_list, saves
from fps.storage.continue_saves import horde_path
from fps.storage.disk.atomic_files import write_atomically
from fps.storage.playthrough import Playthrough
from fps.storage.progress import HordeScore, ProgressFile
from fps.storage.save_list import SaveSlot


class HordeRuns:
    def __init__(self, file: ProgressFile, rules: CampaignRules) -> None:
        self._file = file
        self.arenas = rules.horde_levels

    @property
    def paths(self) -> list[Path]:
        return [horde_path(self._place_of(level)) for level in self.arenas]

    def suspended(self, level: str) -> SaveSlot | None:
        """Return the run that was saved and left in a level, if there is one."""
        with suppress(OSError):
            slot = save_list.describe(horde_path(self._place_of(level)))
            return slot if slot.level_id == level else None
        return None

    def suspend(self, game: Game, playthrough: Playthrough) -> None:
        place = self._place_of(game.world.level_id)
        with suppress(OSError):  # the player's own save holds this moment too
            write_atomically(horde_path(place), saves.pack(game, playthrough))
        if playthrough.ranked:
            self._file.suspend(_moment(game, playthrough), place)

    def resume(self, game: Game, playthrough: Playthrough) -> bool:
        """Say whether a loaded game is a ranked run as it was left. That is true only once."""
        return self._file.resume(_moment(game, playthrough), self._place_of(game.world.level_id))

    def end(self, game: Game, playthrough: Playthrough) -> None:
        """Score a run whose player has been killed, and delete its suspended copy."""
        world = game.world
        left = self.suspended(world.level_id)
        if left and left.playthrough and left.playthrough.id == playthrough.id:
            with suppress(OSError):  # if the file stays, the run resumes unranked
                left.path.unlink()
        if conditions := playthrough.ranked:
            score = HordeScore(
                level=world.level_id,
                wave=world.state.waves.number,
                kills=world.state.kills,
                difficulty=conditions.difficulty,
                date=date.today().isoformat(),
                aim=conditions.aim,
                speed=conditions.speed,
            )
            self._file.add_score(score)

    def _place_of(self, level: str) -> str:
        """The first arena has the place with no name, and shares it with any unlisted level."""
        return level if level in self.arenas[1:] else ""


def _moment(game: Game, playthrough: Playthrough) -> str:
    return f"{playthrough.id}:{game.world.state.tick}"
