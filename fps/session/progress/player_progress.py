"""Updates the player's progress from a game: the Continue save, unlocked levels and records.

Only a game that a person plays in the window changes any of them.
"""

from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace

from fps.content.errors import os_error_reason
from fps.content.library import Library
from fps.session.progress import medals, ranking
from fps.session.progress.horde_runs import HordeRuns
from fps.sim.game import Game
from fps.sim.state.events import Event, PlayerKilled, Win
from fps.sim.world import World
from fps.storage import saves
from fps.storage.continue_saves import CampaignSave, list_campaigns
from fps.storage.playthrough import MAIN_CAMPAIGN, Playthrough
from fps.storage.progress import ProgressFile
from fps.storage.records import LevelRecord
from fps.storage.save_list import SaveSlot

_LOST_STATUSES = ("dead", "game_over")


class PlayerProgress:
    def __init__(self, library: Library, warn: Callable[[str, str], None]) -> None:
        """`warn` is called with the reason and the detail of each failure."""
        self.library = library
        self._warn = warn
        self.active = False  # a person is playing in the window
        self.playthrough = Playthrough()
        self.new_records: set[str] = set()  # what this game's win improved on
        self._continue_file_ensured = False

    @cached_property
    def file(self) -> ProgressFile:
        return ProgressFile(self._warn)

    @property
    def campaigns(self) -> list[CampaignSave]:
        return list_campaigns(self.library)

    @property
    def campaign(self) -> CampaignSave:
        """The playthrough's campaign, or else that of rules.toml."""
        return self.campaign_with(self.playthrough)

    def campaign_with(self, playthrough: Playthrough) -> CampaignSave:
        found = (campaign for campaign in self.campaigns if campaign.id == playthrough.campaign)
        return next(found, self.campaigns[0])

    def playthrough_of(self, slot: SaveSlot) -> Playthrough:
        return self.campaigns[0].playthrough_of(slot)

    @property
    def horde(self) -> HordeRuns:
        return HordeRuns(self.file, self.library.tuning.rules.campaign)

    @property
    def in_campaign(self) -> bool:
        return self.active and self.playthrough.campaign == self.campaign.id

    def reached(self, campaign: CampaignSave) -> list[str]:
        """Return the unlocked levels. Older releases kept every campaign's in the main list."""
        main = self.file.reached
        if campaign.id == MAIN_CAMPAIGN:
            return main
        if campaign.table:  # an update may have put new levels before the furthest
            furthest = max(map(campaign.level_number, self.file.reached_in(campaign.id)), default=0)
            return list(campaign.levels[:furthest])
        own_levels = set(campaign.levels) - set(CampaignSave.main().levels)
        inherited = main if own_levels.intersection(main) else []
        return [*inherited, *self.file.reached_in(campaign.id)]

    def update_conditions(self, game: Game, speed: float) -> None:
        """Lower a ranked run's conditions to the present ones, where those are easier."""
        if ranked := self.playthrough.ranked:
            easiest = ranked.easiest(ranking.conditions(game, speed))
            self.playthrough = replace(self.playthrough, ranked=easiest)

    def unrank(self) -> None:
        self.playthrough = replace(self.playthrough, ranked=None)

    def ensure_continue_file(self) -> None:
        """Call this before writing a slot: after an older release, Continue may be only a slot."""
        if not self._continue_file_ensured:
            self._continue_file_ensured = True
            self.campaigns[0].ensure_file()
            if self.campaigns[0].id != MAIN_CAMPAIGN:
                CampaignSave.main().ensure_file()

    def checkpoint(self, game: Game) -> bool:
        """Save this moment as Continue, and say whether that was done. A death is not saved."""
        world, campaign = game.world, self.campaign
        if not self.in_campaign or world.state.status in _LOST_STATUSES:
            return False
        self.ensure_continue_file()
        self.file.mark_reached(world.level_id, campaign.id)
        try:
            campaign.write(saves.pack(game, self.playthrough), self.playthrough, world.level_id)
        except OSError as error:
            problem = f"Continue could not be kept ({os_error_reason(error)})"
            self._warn("progress_failed", f"{campaign.path}: {problem}.")
            return False
        return True

    def save_before_leaving(self, game: Game, unsaved: bool) -> bool:
        """Update Continue or suspend the horde run, and say whether leaving now loses nothing."""
        world = game.world
        if not self.active or world.mode.is_practice or world.state.status in _LOST_STATUSES:
            return True
        if self.in_campaign:
            return self.checkpoint(game)
        if world.mode.is_endless and world.state.tick and not unsaved:
            self.horde.suspend(game, self.playthrough)
        return not (unsaved and world.playing)

    def on_level_end(self, game: Game, events: list[Event], next_level: str | None) -> None:
        """Save a win or a score at once, so that leaving at the results screen loses nothing."""
        world = game.world
        kinds = set(map(type, events))
        if Win in kinds and self.in_campaign:
            self.checkpoint(game)
            if next_level:
                self.file.mark_reached(next_level, self.campaign.id)
            if won := self.ranked_win(world):
                self.new_records = won.improvements_on(self.file.record(*won.key))
                self.file.add_record(won)
        if PlayerKilled in kinds and self.active and world.mode.is_endless:
            self.horde.end(game, self.playthrough)

    def ranked_win(self, world: World) -> LevelRecord | None:
        """Return the record of a level that has been won, if it counts."""
        counts = self.in_campaign and ranking.has_current_level(world, self.library)
        return medals.record_of(world, self.playthrough) if counts else None
