"""Updates the player's progress from a game: the Continue save, unlocked levels and records.

Only a game that a person plays in the window changes any of them.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from fps.content.errors import os_error_reason
from fps.content.library import Library
from fps.session.progress import medals, ranking
from fps.session.progress.horde_runs import HordeRuns
from fps.sim.game import Game
from fps.sim.state.events import Event, PlayerKilled, Win
from fps.sim.world import World
from fps.storage import save_list, saves
from fps.storage.continue_saves import CampaignSave, campaign_of, list_campaigns
from fps.storage.playthrough import MAIN_CAMPAIGN, Conditions, Playthrough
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
        return self._campaign_with(self.playthrough)

    def _campaign_with(self, playthrough: Playthrough) -> CampaignSave:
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

    def new_playthrough(self, game: Game, speed: float, from_menu: bool) -> Playthrough:
        """Return a new game's playthrough. Only the menus can start one in the campaign."""
        world = game.world
        if not (self.active and (from_menu or world.mode.is_endless)):
            return Playthrough()
        campaign = campaign_of(self.library, world)
        in_campaign = from_menu and campaign.level_number(world.level_id)
        is_rankable = ranking.is_as_shipped(world, self.library)
        return Playthrough(
            id=secrets.token_hex(3),
            campaign=campaign.id if in_campaign else "",
            ranked=_conditions(game, speed) if is_rankable else None,
        )

    def continued_playthrough(self, game: Game, running: Game) -> Playthrough:
        """Return the playthrough for the next life or level. A checkpoint gives back no time."""
        playthrough, world = self.playthrough, game.world
        if playthrough.ranked and not ranking.is_as_shipped(world, self.library):
            # Another life in an older release's copy of a level keeps the rank.
            is_same_level = world.level_id == running.world.level_id
            if not (is_same_level and ranking.has_shipped_rules(world, self.library)):
                playthrough = replace(playthrough, ranked=None)
        lost_ticks = self._ticks_undone(game, running) if world.checkpoint else 0
        return replace(playthrough, lost_ticks=lost_ticks)

    def _ticks_undone(self, game: Game, running: Game) -> int:
        return self.playthrough.level_time(running.world.state.tick) - game.world.state.tick

    def _saved_playthrough(self, reference: str) -> Playthrough:
        """Return the playthrough of a save. A file outside the game's folders has none."""
        path = saves.locate(reference)
        own_files = [*(campaign.path for campaign in self.campaigns), *self.horde.paths]
        if self.active and (saves.is_slot(reference) or path in own_files):
            with suppress(OSError):
                return self.playthrough_of(save_list.describe(path))
        return Playthrough()

    def loaded_playthrough(self, game: Game, reference: str, running: Game | None) -> Playthrough:
        """Return a loaded game's playthrough.

        A horde run stays ranked only if it goes on from its latest moment, so that loading cannot
        undo a mistake. A campaign stays ranked, even in an older release's copy of a level.
        """
        saved = self._saved_playthrough(reference)
        world = game.world
        if not (saved.ranked and ranking.has_shipped_rules(world, self.library)):
            return replace(saved, ranked=None)
        if running and self.playthrough.id != saved.id:
            running = None
        if not world.mode.is_endless:
            is_under_way = world.playing and world.state.tick
            if running and is_under_way and running.world.level_id == world.level_id:
                lost_ticks = max(saved.lost_ticks, self._ticks_undone(game, running))
                return replace(saved, lost_ticks=lost_ticks)
            return saved
        if not ranking.has_shipped_level(world, self.library):
            return replace(saved, ranked=None)
        if running:
            is_latest = world.state.tick == running.world.state.tick
            return self.playthrough if is_latest else replace(saved, ranked=None)
        return saved if self.horde.resume(game, saved) else replace(saved, ranked=None)

    def update_conditions(self, game: Game, speed: float) -> None:
        """Lower a ranked run's conditions to the present ones, where those are easier."""
        if ranked := self.playthrough.ranked:
            easiest = ranked.easiest(_conditions(game, speed))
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

    def continue_lost_by(self, reference: str, running: Game | None) -> SaveSlot | None:
        """Return the Continue save, if a load would move it within its level and keep no copy.

        During that campaign this returns None, since Continue then follows every save and load.
        """
        if not (self.active and saves.exists(reference)):
            return None
        slot = save_list.describe(saves.locate(reference))
        campaign = self._campaign_with(self.playthrough_of(slot))
        if running and self.in_campaign and self.campaign.id == campaign.id:
            return None
        latest = campaign.latest()
        if latest is None or latest.path != campaign.path:
            return None
        same_game = campaign.playthrough_of(slot).id == campaign.playthrough_of(latest).id
        other_moment = slot.level_id == latest.level_id and slot.tick != latest.tick
        return latest if same_game and other_moment and latest.tick else None

    def quicksave_of_another_game(self, running: Game | None) -> SaveSlot | None:
        """Return the quicksave, if it is not from the running game.

        With no game running, it is compared with the game that Continue opens.
        """
        if not (self.active and saves.exists(saves.QUICK)):
            return None
        quick = save_list.describe(saves.locate(saves.QUICK))
        saved = self.playthrough_of(quick)
        if running is None:
            campaign = self._campaign_with(saved)
            latest = campaign.latest() if saved.campaign else None
            same = latest is None or campaign.playthrough_of(latest).id == saved.id
        elif saved.id or self.playthrough.id:
            same = saved.id == self.playthrough.id
        else:  # both were started by a command, so only their levels can tell them apart
            same = quick.level_id == running.world.level_id
        damaged = quick.level_id is None  # the load will be refused
        return None if same or damaged else quick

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


def _conditions(game: Game, speed: float) -> Conditions:
    run = game.world.state.run
    return Conditions(run.difficulty, run.aim, speed)
