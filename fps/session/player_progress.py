"""Decides what a game counts for: the campaign's Continue, its unlocked levels, and scores.

Only a person's game in the window counts for anything.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property

from msgspec.structs import replace

from fps.content.errors import cause
from fps.content.library import Library
from fps.session import ranking
from fps.sim.game import Game
from fps.sim.state.events import Event, PlayerKilled, Win
from fps.storage import save_list, saves
from fps.storage.atomic_files import write_whole
from fps.storage.continue_saves import Campaign, horde_path
from fps.storage.playthrough import MAIN_CAMPAIGN, Conditions, Playthrough
from fps.storage.progress import Progress, Score
from fps.storage.save_list import Slot

_LOST = ("dead", "game_over")


class PlayerProgress:
    def __init__(self, library: Library, report: Callable[[str, str], None]) -> None:
        """`report` is told the reason and the detail of each trouble."""
        self.library, self._report = library, report
        self.active = False  # a person is playing in the window
        self.playthrough = Playthrough()
        self._secured = False

    @cached_property
    def record(self) -> Progress:
        return Progress(self._report)

    @property
    def campaign(self) -> Campaign:
        return Campaign.of(self.library)

    @property
    def in_campaign(self) -> bool:
        return self.active and self.playthrough.campaign == self.campaign.id

    @property
    def reached(self) -> list[str]:
        """The unlocked levels. Older releases kept every campaign's in the main one's list."""
        campaign, main = self.campaign, self.record.reached
        if campaign.id == MAIN_CAMPAIGN:
            return main
        own_levels = set(campaign.levels) - set(Campaign.main().levels)
        inherited = main if own_levels.intersection(main) else []
        return [*inherited, *self.record.reached_in(campaign.id)]

    def for_new_game(self, game: Game, speed: float, from_menu: bool) -> Playthrough:
        """A level that a command begins is no part of the campaign, whatever its name."""
        world = game.world
        if not (self.active and (from_menu or world.level.horde)):
            return Playthrough()
        in_campaign = from_menu and self.campaign.number(world.level_id)
        fair = ranking.is_as_shipped(world, self.library)
        return Playthrough(
            id=secrets.token_hex(3),
            campaign=self.campaign.id if in_campaign else "",
            ranked=_conditions(game, speed) if fair else None,
        )

    def saved_playthrough(self, reference: str) -> Playthrough:
        """Return the playthrough of a save. A file from elsewhere is never the player's own."""
        path = saves.locate(reference)
        if self.active and (saves.is_slot(reference) or path in (self.campaign.path, horde_path())):
            with suppress(OSError):
                return self.campaign.playthrough_of(save_list.describe(path))
        return Playthrough()

    def for_loaded_game(self, game: Game, reference: str, running: Game | None) -> Playthrough:
        saved, world = self.saved_playthrough(reference), game.world
        if not (saved.ranked and ranking.is_as_shipped(world, self.library)):
            return replace(saved, ranked=None)
        if not world.level.horde:
            return saved
        if running and self.playthrough.id == saved.id:
            latest = world.state.tick == running.world.state.tick
            return self.playthrough if latest else replace(saved, ranked=None)
        return saved if self.record.resume(_moment(saved, game)) else replace(saved, ranked=None)

    def note_conditions(self, game: Game, speed: float) -> None:
        if ranked := self.playthrough.ranked:
            easiest = ranked.easiest(_conditions(game, speed))
            self.playthrough = replace(self.playthrough, ranked=easiest)

    def unrank(self) -> None:
        self.playthrough = replace(self.playthrough, ranked=None)

    def secure_continue(self) -> None:
        """Call before writing a slot, which may be all that an older release left to continue."""
        if not self._secured:
            self._secured = True
            self.campaign.secure()
            if self.campaign.id != MAIN_CAMPAIGN:
                Campaign.main().secure()

    def checkpoint(self, game: Game) -> bool:
        """Move Continue to this moment, and say whether it is kept. A death leaves it alone."""
        world, campaign = game.world, self.campaign
        if not self.in_campaign or world.state.status in _LOST:
            return False
        self.secure_continue()
        self.record.reach(world.level_id, campaign.id)
        try:
            campaign.write(saves.pack(game, self.playthrough), self.playthrough, world.level_id)
        except OSError as error:
            problem = f"Continue could not be kept ({cause(error)})"
            self._report("progress_failed", f"{campaign.path}: {problem}.")
            return False
        return True

    def keep(self, game: Game, unsaved: bool) -> bool:
        """The player wants to leave. Say whether that would now lose nothing."""
        world = game.world
        if not self.active or world.level.practice or world.state.status in _LOST:
            return True
        if self.in_campaign:
            return self.checkpoint(game)
        if world.level.horde and world.state.tick and not unsaved:
            self._suspend_horde(game)
        return not (unsaved and world.playing)

    def suspended_horde(self) -> Slot | None:
        with suppress(OSError):
            slot = save_list.describe(horde_path())
            return slot if slot.level_id == self.library.tuning.rules.campaign.horde else None
        return None

    def continue_lost_by(self, reference: str, running: Game | None) -> Slot | None:
        """Return Continue, if a load would move it back within its level and keep no copy.

        While the campaign is being played, Continue only follows the player's own saves and loads.
        """
        campaign = self.campaign
        if (running and self.in_campaign) or not (self.active and saves.exists(reference)):
            return None
        latest, slot = campaign.latest(), save_list.describe(saves.locate(reference))
        if latest is None or latest.path != campaign.path:
            return None
        same_game = campaign.playthrough_of(slot).id == campaign.playthrough_of(latest).id
        earlier = slot.level_id == latest.level_id and slot.tick != latest.tick
        return latest if same_game and earlier and latest.tick else None

    def quicksave_of_another_game(self, running: Game | None) -> Slot | None:
        """With no game running, the game in question is the one that Continue opens."""
        if not (self.active and saves.exists(saves.QUICK)):
            return None
        campaign, quick = self.campaign, save_list.describe(saves.locate(saves.QUICK))
        saved = campaign.playthrough_of(quick)
        if running is None:
            latest = campaign.latest() if saved.campaign else None
            same = latest is None or campaign.playthrough_of(latest).id == saved.id
        elif saved.id or self.playthrough.id:
            same = saved.id == self.playthrough.id
        else:  # both were begun by a command, so only their levels can tell them apart
            same = quick.level_id == running.world.level_id
        damaged = quick.level_id is None  # the load will be refused
        return None if same or damaged else quick

    def level_ended(self, game: Game, events: list[Event], following: str | None) -> None:
        """Keep what the end of a level earns, so that leaving at the tally loses nothing."""
        world, kinds = game.world, set(map(type, events))
        if Win in kinds and self.in_campaign:
            self.checkpoint(game)
            if following:
                self.record.reach(following, self.campaign.id)
        suspended = PlayerKilled in kinds and self.active and self.suspended_horde()
        if suspended and suspended.playthrough and suspended.playthrough.id == self.playthrough.id:
            with suppress(OSError):  # if it stays, it resumes unranked
                suspended.path.unlink()
        if PlayerKilled in kinds and world.level.horde and (ranked := self.playthrough.ranked):
            score = Score(
                level=world.level_id,
                wave=world.state.waves.number,
                kills=world.state.kills,
                difficulty=ranked.difficulty,
                date=date.today().isoformat(),
                aim=ranked.aim,
                speed=ranked.speed,
            )
            self.record.add(score)

    def _suspend_horde(self, game: Game) -> None:
        with suppress(OSError):  # the player's own save holds this moment too
            write_whole(horde_path(), saves.pack(game, self.playthrough))
        if self.playthrough.ranked:
            self.record.suspend(_moment(self.playthrough, game))


def _conditions(game: Game, speed: float) -> Conditions:
    run = game.world.state.run
    return Conditions(run.difficulty, run.aim, speed)


def _moment(playthrough: Playthrough, game: Game) -> str:
    return f"{playthrough.id}:{game.world.state.tick}"
