"""The game being played, across levels, lives and loads. Scripts and the window share it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.schema.settings import Settings
from fps.content.schema.tuning import Tuning
from fps.core.units import MAX_NUMBER, ticks
from fps.session import ranking
from fps.session.autosave import Keeper
from fps.session.hot_reload import Reloader, retuned
from fps.session.player_progress import PlayerProgress
from fps.session.run_log import Journal
from fps.session.session_events import (
    Acted,
    Began,
    Deleted,
    Misread,
    News,
    OptionsChanged,
    Retuned,
    Saved,
    Sought,
    TookOver,
    Trouble,
)
from fps.sim.game import Game
from fps.sim.state.commands import Action, Command, SetAim, SetDifficulty
from fps.sim.state.events import Event, Refused
from fps.storage import save_list, saves
from fps.storage.playthrough import Playthrough
from fps.storage.preferences import Preferences
from fps.storage.recording import Recording, Why
from fps.storage.timeline import Timeline


class Watcher(Protocol):
    """A window that shows each tick."""

    def before_tick(self) -> None: ...

    def after_tick(self) -> None: ...

    def open_screen(self, name: str) -> None: ...

    def show_overlay(self, page: str, shown: bool) -> None: ...

    def screenshot(self, path: Path) -> None: ...

    def evidence(self) -> dict[str, bytes]:
        """Return the files that the window adds to a report."""

    def mourn(self, report: Path | None) -> None:
        """Tell whoever is at the window that the game has crashed."""


class Session:
    def __init__(
        self, library: Library, autosave: bool = True, given: dict[str, Any] | None = None
    ) -> None:
        """`given` are options from the command line, which hold for this run only."""
        self.library = library
        self.journal = Journal()
        self.listeners: list[Callable[[News], None]] = [self.journal.hear]
        self.watcher: Watcher | None = None
        self.troubles: list[Trouble] = []  # so far, for a window that opens later
        self.progress = PlayerProgress(library, self._trouble)
        self._keeper, self._given = Keeper(self.progress, self._trouble, autosave), given
        self.unsaved = False  # the game has changed since it was begun, saved or loaded
        self._timeline: Timeline | None = None
        self.reloader = Reloader(library)
        self.dev = False  # QA's tools are at hand
        self.replaying = False  # the recording plays the game, until anything else does
        self._recorded = False  # this level began as a replay
        self.one_recording = False  # for the whole campaign, rather than one for each level
        self.exhibiting = False  # the game is only the title's backdrop
        self.seed = 0  # for games begun from the menus

    @cached_property
    def preferences(self) -> Preferences:
        """Read on first use: a script with no window plays the same whatever a player has set."""
        return Preferences(self.library, self._trouble, self._given)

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
        """The one in force: a recording brings its own."""
        return self.game.world.tuning if self._recorded else self.library.tuning

    @property
    def following_level(self) -> str | None:
        campaign, current = self.library.tuning.rules.campaign.levels, self.game.world.level_id
        later = campaign[campaign.index(current) + 1 :] if current in campaign else []
        return later[0] if later else None

    def start(
        self, level: str, seed: int = 0, settings: Settings | None = None, from_menu: bool = False
    ) -> None:
        """Begin a new game, with the difficulty and aim of these options or else the defaults."""
        library, settings = self.library, settings or self.library.settings
        level_id, plan = library.level(level)
        self.reloader.follow(level_id, level)
        game = Game.new(library.tuning, level_id, plan, seed, settings.difficulty, settings.aim)
        self._begin(game, playthrough=self.progress.for_new_game(game, self._speed, from_menu))

    def open(self, recording: Recording) -> None:
        """Begin to replay. `Playback` moves it on."""
        self._timeline, self.replaying = Timeline.open(recording), True
        self._recorded = True
        self.timeline.bookmarks = self.dev
        self.tell(Began(loaded=False))

    def readable(self, level: str) -> bool:
        """Say whether a level can be begun. If its file has a mistake, the player is told."""
        try:
            self.library.level(level)
        except InputError as error:
            self._trouble("level_damaged", str(error))
            return False
        return True

    def exhibit(self) -> None:
        """Begin the first level as a backdrop: it has no clock, and nothing minds the player."""
        tuning, settings = self.library.tuning, self.library.settings
        blind = replace(
            tuning, rules=replace(tuning.rules, pursuit=replace(tuning.rules.pursuit, sight=0))
        )
        game = Game.new(blind, *self.library.level("1"), 0, settings.difficulty, settings.aim)
        game.world.state.time_left, game.world.player.invulnerable = None, MAX_NUMBER
        self._install(game, "level", Playthrough())
        self.exhibiting = True
        self.tell(Began(loaded=False))

    def start_again(self) -> None:
        """Begin a new game on the present level, with the same seed, difficulty and aim."""
        world = self.game.world
        run = world.state.run
        level = world.level_id, world.level
        game = Game.new(world.tuning, *level, run.seed, run.difficulty, run.aim)
        in_campaign = self.progress.in_campaign
        fresh = self.progress.for_new_game(game, self._speed, from_menu=in_campaign)
        self._begin(game, playthrough=fresh if world.level.horde or in_campaign else None)

    def restart_level(self) -> None:
        """Go back to the level's start, with what was carried into it. It costs no life."""
        if self.game.world.level.horde:
            self.start_again()
        else:
            self._begin(self.game.next_life(), "life")

    def proceed(self) -> None:
        """After a death, go on to the next life; after a win, to the next level."""
        status = self.game.world.state.status
        if status == "dead":
            self._begin(self.game.next_life(), "life")
        elif status == "won" and (level := self.following_level):
            game, tuning = self.game, self.library.tuning
            game = game if game.world.tuning == tuning else retuned(game, tuning)  # after a replay
            self._begin(game.next_level(*self.library.level(level)))
        else:
            reasons = {"playing": "still_playing", "won": "last_level", "game_over": "no_lives"}
            self._refuse(reasons[status])

    def step(self, command: Command) -> None:
        if self.watcher:
            self.watcher.before_tick()
        self.take_over()
        self.unsaved |= self.game.world.playing
        self.tell(*self._noted(self.timeline.step(command)))
        if self.watcher:
            self.watcher.after_tick()

    def apply(self, action: Action) -> None:
        self.take_over()
        if self.progress.playthrough.ranked and ranking.is_cheat(self.game.world, action):
            self.progress.unrank()
        self.unsaved = True
        events = self.timeline.apply(action)
        self.progress.note_conditions(self.game, self._speed)
        self.tell(*self._noted(events), Acted(action))

    def take_over(self) -> None:
        if self.replaying:
            self.replaying = False
            self.reloader.follow(self.game.world.level_id)
            self.tell(TookOver())

    def rewind(self, seconds: float) -> None:
        """Go back through the recording, but undo no change to the tuning or the level's file."""
        timeline, tuning = self.timeline, self.game.world.tuning
        level_id = self.game.world.level_id
        timeline.rewind(ticks(seconds))
        self.progress.unrank()
        if self.game.world.level_id != level_id:  # back through a load, into some other game
            self.progress.playthrough = Playthrough()
        self.reloader.follow(self.game.world.level_id)
        if not self.replaying and self.game.world.tuning != tuning:
            timeline.replace(retuned(self.game, tuning), "tuning")
        self.tell(Sought())

    def reload(self) -> None:
        """Read the config again. With a mistake in it, the last good one stays in force."""
        live = self.started and not (self.exhibiting or self.replaying)
        try:
            library, game, changes = self.reloader.reload(self.game if live else None)
        except InputError as error:
            self.tell(Misread(str(error)))
            return
        old, self.library = self.library, library
        self.progress.library = library
        if game:
            self.progress.unrank()
            self.timeline.replace(
                game, "tuning" if game.world.level == self.game.world.level else "level"
            )
        self.tell(Retuned(changes))
        if old.settings != library.settings:
            self.preferences.rebase(library)
            self._options_changed()

    def reload_options(self) -> None:
        """Take up the player's options file, if it has been edited."""
        if self.preferences.file_has_rested() and self.preferences.refresh():
            self._options_changed()

    def keep_recording(self, wait: bool = False) -> None:
        """Write this game's recording to the folder of the latest ones."""
        own = self.started and not (self.exhibiting or self.replaying)
        self._keeper.shelve(self.timeline.recording if own else None, wait)

    @property
    def save_refusal(self) -> str | None:
        if self.exhibiting:
            return "no_game"
        return "save_while_dead" if self.game.world.state.status in ("dead", "game_over") else None

    def save(self, reference: str = saves.QUICK) -> None:
        if reason := self.save_refusal:
            self._refuse(reason)
            return
        self.progress.secure_continue()
        try:
            saves.write(self.game, reference, self.progress.playthrough)
        except saves.SaveError as error:
            self._fail(error)
        else:
            if saves.is_slot(reference):
                save_list.set_picture(reference, None)
            self.unsaved = False
            self.progress.checkpoint(self.game)
            self.tell(Saved(reference))

    def keep_progress(self) -> bool:
        """Call before leaving the game. Say whether that would now lose nothing."""
        return not self.started or self.exhibiting or self.progress.keep(self.game, self.unsaved)

    def delete(self, slot: str) -> None:
        try:
            save_list.delete(slot)
        except saves.SaveError as error:
            self._fail(error)
        else:
            self.tell(Deleted())

    def change_options(self, **options: Any) -> None:
        """Raises `BadValueError` and changes nothing if a value is not allowed."""
        self.preferences.change(**options)
        settings = self.preferences.now
        if self.started and "aim" in options:
            self.apply(SetAim(settings.aim))
        if self.started and "difficulty" in options:
            self.apply(SetDifficulty(settings.difficulty))
        self._options_changed()

    def load(self, reference: str = saves.QUICK) -> None:
        """A failure leaves the running game as it was. With none running, it raises."""
        try:
            game, left_out = saves.read(reference, self.tuning)
        except saves.SaveError as error:
            self._fail(error)
            return
        running = self.game if self.started else None
        self._install(game, "load", self.progress.for_loaded_game(game, reference, running))
        self.progress.note_conditions(game, self._speed)
        self.tell(Began(loaded=True))
        self.progress.checkpoint(game)
        if left_out:
            problem = f"the config no longer has {', '.join(left_out)}; the rest was loaded"
            self._trouble("save_partial", f"{saves.locate(reference)}: {problem}.")
        if refitted := ", ".join(game.refitted):
            problem = f"the magazine of {refitted} is now smaller; spare rounds went to the reserve"
            self._trouble("save_retuned", f"{saves.locate(reference)}: {problem}.")

    def tell(self, *news: News) -> None:
        for item in news:
            for listener in self.listeners:
                listener(item)

    @property
    def _speed(self) -> float:
        """A script's game never depends on the player's options, and so does not read them."""
        return self.preferences.now.game_speed if self.progress.active else 1.0

    def _options_changed(self) -> None:
        if self.started:
            self.progress.note_conditions(self.game, self._speed)
        self.tell(OptionsChanged())

    def _install(self, game: Game, why: Why, playthrough: Playthrough) -> None:
        """A level begins a recording, which goes on through its lives and loads."""
        if self.unsaved:
            other_level = why == "load" and game.world.level_id != self.game.world.level_id
            if other_level or playthrough.id != self.progress.playthrough.id:
                self.progress.checkpoint(self.game)
        self.progress.playthrough, self.unsaved = playthrough, False
        goes_on = why != "level" or self.one_recording
        if self.started and goes_on and not self.exhibiting:
            self.timeline.replace(game, why)
        else:
            self.keep_recording()
            self._timeline = Timeline.new(game)
            self.timeline.bookmarks = self.dev
        self.exhibiting, self._recorded = False, self._recorded and why != "level"
        self.reloader.follow(game.world.level_id)
        self.take_over()

    def _begin(
        self, game: Game, why: Why = "level", playthrough: Playthrough | None = None
    ) -> None:
        """With no playthrough given, the present one goes on."""
        self._install(game, why, playthrough or self.progress.playthrough)
        self.tell(Began(loaded=False))
        self._keeper.began(game)
        self.progress.checkpoint(game)

    def _noted(self, events: list[Event]) -> list[Event]:
        if not self.game.world.playing:
            self._keeper.ended(self.game, events, self.following_level)
            self.progress.level_ended(self.game, events, self.following_level)
        return events

    def _fail(self, error: saves.SaveError) -> None:
        if not self.started:
            raise error
        self._refuse(error.reason, str(error))
        self._trouble(error.reason, str(error))

    def _trouble(self, reason: str, detail: str) -> None:
        self.troubles = [*self.troubles[-2:], Trouble(reason, detail)]
        self.tell(self.troubles[-1])

    def _refuse(self, reason: str, detail: str = "") -> None:
        self.tell(Refused(reason, detail, tick=self.game.world.state.tick))
