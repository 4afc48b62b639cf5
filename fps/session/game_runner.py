"""Runs the current game: it feeds it input, records it, and publishes what happens."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from fps.content.assets import asset_files
from fps.content.library import Library
from fps.content.schema.tuning import Tuning
from fps.core.units import ticks
from fps.session.hot_reload import Reloader, apply_tuning
from fps.session.player_mods import ModStack
from fps.session.progress import ranking
from fps.session.progress.autosave import Autosave
from fps.session.progress.player_progress import PlayerProgress
from fps.session.run_log import RunLog
from fps.session.session_events import (
    ActionApplied,
    GameStarted,
    ReplayTakenOver,
    SessionEvent,
    TimelineJumped,
    WarningIssued,
)
from fps.session.window_protocol import SessionWindow
from fps.sim.game import Game
from fps.sim.state.commands import Action, Command
from fps.sim.state.events import Event
from fps.storage import needed_mods
from fps.storage.continue_saves import CampaignSave, campaign_of
from fps.storage.playthrough import Playthrough
from fps.storage.preferences import Preferences
from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import KeyframeReason, Recording
from fps.storage.recordings.timeline import Timeline

_MAX_WARNINGS = 3


class GameRunner:
    """A base of `Session`, which chooses the game that is run."""

    def __init__(
        self, library: Library, autosave: bool = True, overrides: dict[str, Any] | None = None
    ) -> None:
        """`overrides` are options from the command line, which hold for this run only."""
        self.library = library
        asset_files.use(library.assets)
        self.log = RunLog()
        self.listeners: list[Callable[[SessionEvent], None]] = [self._log_event]
        self.window: SessionWindow | None = None
        self.warnings: list[WarningIssued] = []  # the latest few, for a window that opens later
        self.progress = PlayerProgress(library, self._warn)
        self.reloader = Reloader(library)
        self.mods = ModStack()  # the player's own, which only the game's window uses
        self.unsaved = False  # the game has changed since it was started, saved or loaded
        self.dev = False  # the tools of --dev are available
        self.replaying = False  # the recording drives the game, until any other input arrives
        self.one_recording = False  # record the whole campaign as one, and not level by level
        self.is_backdrop = False  # the game is only the title screen's backdrop
        self.seed = 0  # for games that are started from the menus
        self._autosave = Autosave(self.progress, self._warn, autosave)
        self._overrides = overrides
        self._timeline: Timeline | None = None
        self._began_as_replay = False  # true until the next level starts

    @cached_property
    def preferences(self) -> Preferences:
        """The player's options. They are read on first use, which a headless script never makes."""
        return Preferences(self.library, self._warn, self._overrides)

    @property
    def started(self) -> bool:
        return self._timeline is not None

    @property
    def timeline(self) -> Timeline:
        assert self._timeline, "start or load a game first"
        return self._timeline

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def tuning(self) -> Tuning:
        """The tuning in force: a replay's own, or else the library's."""
        return self.game.world.tuning if self._began_as_replay else self.library.tuning

    @property
    def campaign(self) -> CampaignSave:
        """The campaign whose order the game follows, even if it keeps no progress there."""
        return campaign_of(self.library, self.game.world)

    @property
    def next_level_id(self) -> str | None:
        """The id of the campaign's next level, if there is one."""
        return self.campaign.level_after(self.game.world.level_id)

    def step(self, command: Command) -> None:
        """Play one tick."""
        if self.window:
            self.window.before_tick()
        self.take_over()
        self.unsaved |= self.game.world.playing
        events = self.timeline.step(command)
        self._check_level_end(events)
        self.publish(*events)
        if self.window:
            self.window.after_tick()

    def apply(self, action: Action) -> None:
        """Apply an action between two ticks."""
        self.take_over()
        if self.progress.playthrough.ranked and ranking.is_cheat(self.game.world, action):
            self.progress.unrank()
        self.unsaved = True
        events = self.timeline.apply(action)
        self.progress.update_conditions(self.game, self._game_speed)
        self._check_level_end(events)
        self.publish(*events, ActionApplied(action))

    def read_recording(self, path: Path) -> Recording:
        """Open a recording, and warn of any of its mods that is not in use."""
        recording = recording_files.read(path)
        if shortfall := needed_mods.check_recording(recording, self.library):
            self._warn(shortfall.reason, str(shortfall.error(path)), shortfall.names)
        return recording

    def open_replay(self, recording: Recording) -> None:
        """Start a replay. `Playback` advances it."""
        self._timeline = Timeline.open(recording)
        self.replaying = True
        self._began_as_replay = True
        self.timeline.keeps_bookmarks = self.dev
        self.publish(GameStarted(loaded=False))

    def resume(self, game: Game, reason: KeyframeReason, past: Timeline | None = None) -> None:
        """Play on, unranked, from a moment of a recording. `past` is a replay at that moment."""
        self._switch_game(game, reason, Playthrough())
        if past:
            self._timeline = past.branch(game)
            self.timeline.keeps_bookmarks = self.dev
        self.publish(GameStarted(loaded=True))

    def take_over(self) -> None:
        """Turn a replay into a live game, from its present moment."""
        if self.replaying:
            self.replaying = False
            self.reloader.track_level(self.game.world.level_id)
            self.publish(ReplayTakenOver())

    def rewind(self, seconds: float) -> None:
        """Go back through the recording, but undo no change to the tuning or the level's file."""
        tuning, level_id = self.game.world.tuning, self.game.world.level_id
        self.timeline.rewind(ticks(seconds))
        self.progress.unrank()
        if self.game.world.level_id != level_id:  # it went back past a load, into another game
            self.progress.playthrough = Playthrough()
        self.reloader.track_level(self.game.world.level_id)
        if not self.replaying and self.game.world.tuning != tuning:
            self.timeline.replace(apply_tuning(self.game, tuning), "tuning")
        self.publish(TimelineJumped())

    def save_recording(self, wait: bool = False) -> None:
        """Write this game's recording to the folder of recent ones."""
        self._autosave.save_recording(self.timeline.recording if self._is_live else None, wait)

    def publish(self, *events: SessionEvent) -> None:
        for event in events:
            for listener in self.listeners:
                listener(event)

    def _log_event(self, event: SessionEvent) -> None:
        if isinstance(event, TimelineJumped):
            self.log.on_seek(self.timeline.recording_so_far())
        self.log.on_event(event)

    def _warn(self, reason: str, detail: str, subject: str = "") -> None:
        """Publish a problem that does not stop the game. `reason` is a key of [refused]."""
        warning = WarningIssued(reason, detail, subject)
        self.warnings = [*self.warnings, warning][-_MAX_WARNINGS:]
        self.publish(warning)

    @property
    def _is_live(self) -> bool:
        """Whether a game is being played, as opposed to none, a replay or the title's backdrop."""
        return self.started and not (self.is_backdrop or self.replaying)

    @property
    def _game_speed(self) -> float:
        """The player's game speed. A script's game must not depend on the player's options."""
        return self.preferences.current.game_speed if self.progress.active else 1.0

    def _switch_game(self, game: Game, reason: KeyframeReason, playthrough: Playthrough) -> None:
        """Make a game current. A level starts a new recording; a life or a load adds to it."""
        if self.unsaved:
            other_level = reason == "load" and game.world.level_id != self.game.world.level_id
            if other_level or playthrough.id != self.progress.playthrough.id:
                self.progress.checkpoint(self.game)
        self.progress.playthrough = playthrough
        self.progress.new_records = set()
        self.unsaved = False
        same_recording = reason != "level" or self.one_recording
        if self.started and same_recording and not self.is_backdrop:
            self.timeline.replace(game, reason)
        else:
            self.save_recording()
            self._timeline = Timeline.new(game)
            self.timeline.keeps_bookmarks = self.dev
        self.is_backdrop = False
        if reason == "level":
            self._began_as_replay = False
        self.reloader.track_level(game.world.level_id)
        self.take_over()

    def _check_level_end(self, events: list[Event]) -> None:
        if not self.game.world.playing:
            self._autosave.on_level_end(self.game, events, self.next_level_id)
            self.progress.on_level_end(self.game, events, self.next_level_id)
