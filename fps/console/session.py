"""The game being played, across levels, lives and loads. Scripts and the window share it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.settings import Settings
from fps.core.units import MAX_NUMBER
from fps.sim.game import Game
from fps.sim.model.commands import Action, Command, SetAim, SetDifficulty
from fps.sim.model.events import Event, PlayerKilled, Refused, Win
from fps.storage import saves, slots
from fps.storage.preferences import Preferences
from fps.storage.progress import Progress, Score


@dataclass(frozen=True)
class Began:
    """The session has another game: a level, a life or a load."""

    loaded: bool


@dataclass(frozen=True)
class Acted:
    """An action may have changed the game between two ticks."""


@dataclass(frozen=True)
class Saved:
    slot: str  # or path


@dataclass(frozen=True)
class Deleted:
    pass


@dataclass(frozen=True)
class OptionsChanged:
    pass


@dataclass(frozen=True)
class Trouble:
    """Something that a person should read, although the game goes on."""

    reason: str  # a key of [refused] in the language files
    detail: str


News = Event | Began | Acted | Saved | Deleted | OptionsChanged | Trouble


class Watcher(Protocol):
    """A window that shows each tick of a script or of the bot."""

    def before_tick(self) -> None: ...

    def after_tick(self) -> None: ...

    def open_screen(self, name: str) -> None: ...

    def screenshot(self, path: Path) -> None: ...


class Session:
    def __init__(
        self, library: Library, autosave: bool = True, given: dict[str, Any] | None = None
    ) -> None:
        """`given` are options from the command line, which hold for this run only."""
        self.library = library
        self.listeners: list[Callable[[News], None]] = []
        self.watcher: Watcher | None = None
        self.troubles: list[Trouble] = []  # so far, for a window that opens later
        self._autosave, self._given = autosave, given
        self._game: Game | None = None
        self.exhibiting = False  # the game is only the title's backdrop
        self.seed = 0  # for games begun from the menus

    @cached_property
    def preferences(self) -> Preferences:
        """Read on first use: a script with no window plays the same whatever a player has set."""
        return Preferences(self.library, self._trouble, self._given)

    @cached_property
    def progress(self) -> Progress:
        return Progress(self._trouble)

    @property
    def started(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> Game:
        assert self._game, "start or load a game first"
        return self._game

    @property
    def following_level(self) -> str | None:
        campaign, current = self.library.tuning.rules.campaign.levels, self.game.world.level_id
        later = campaign[campaign.index(current) + 1 :] if current in campaign else []
        return later[0] if later else None

    def start(self, level: str, seed: int = 0, settings: Settings | None = None) -> None:
        """Begin a new game, with the difficulty and aim of these options or else the defaults."""
        library, settings = self.library, settings or self.library.settings
        self._begin(
            Game.new(library.tuning, *library.level(level), seed, settings.difficulty, settings.aim)
        )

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
        self._game = Game.new(blind, *self.library.level("1"), 0, settings.difficulty, settings.aim)
        state = self._game.world.state
        state.time_left, state.player.invulnerable = None, MAX_NUMBER
        self.exhibiting = True
        self._tell(Began(loaded=False))

    def start_again(self) -> None:
        """Begin a new game on the present level, with the same seed, difficulty and aim."""
        world = self.game.world
        run = world.state.run
        self._begin(
            Game.new(world.tuning, world.level_id, world.level, run.seed, run.difficulty, run.aim)
        )

    def proceed(self) -> None:
        """After a death, go on to the next life; after a win, to the next level."""
        status = self.game.world.state.status
        if status == "dead":
            self._begin(self.game.next_life())
        elif status == "won" and (level := self.following_level):
            self._begin(self.game.next_level(*self.library.level(level)))
        else:
            reasons = {"playing": "still_playing", "won": "last_level", "game_over": "no_lives"}
            self._refuse(reasons[status])

    def step(self, command: Command) -> None:
        if self.watcher:
            self.watcher.before_tick()
        self._tell(*self._noted(self.game.step(command)))
        if self.watcher:
            self.watcher.after_tick()

    def apply(self, action: Action) -> None:
        self._tell(*self._noted(self.game.apply(action)), Acted())

    def save(self, reference: str = saves.QUICK) -> None:
        if self.exhibiting or self.game.world.state.status in ("dead", "game_over"):
            self._refuse("no_game" if self.exhibiting else "save_while_dead")
            return
        try:
            saves.write(self.game, reference)
        except saves.SaveError as error:
            self._fail(error)
        else:
            if saves.is_slot(reference):
                slots.set_picture(reference, None)
            self._tell(Saved(reference))

    def delete(self, slot: str) -> None:
        try:
            slots.delete(slot)
        except saves.SaveError as error:
            self._fail(error)
        else:
            self._tell(Deleted())

    def change_options(self, **options: Any) -> None:
        """Raises `BadValueError` and changes nothing if a value is not allowed."""
        self.preferences.change(**options)
        settings = self.preferences.now
        if self.started and "aim" in options:
            self.apply(SetAim(settings.aim))
        if self.started and "difficulty" in options:
            self.apply(SetDifficulty(settings.difficulty))
        self._tell(OptionsChanged())

    def load(self, reference: str = saves.QUICK) -> None:
        """A failure leaves the running game as it was. With none running, it raises."""
        try:
            self._game, left_out = saves.read(reference, self.library.tuning)
        except saves.SaveError as error:
            if not self.started:
                raise
            self._fail(error)
            return
        self.exhibiting = False
        self._tell(Began(loaded=True))
        if left_out:
            problem = f"the config no longer has {', '.join(left_out)}; the rest was loaded"
            self._trouble("save_partial", f"{saves.locate(reference)}: {problem}.")

    def _begin(self, game: Game) -> None:
        self._game, self.exhibiting, world = game, False, game.world
        self._tell(Began(loaded=False))
        if self._autosave and world.level_id in world.tuning.rules.campaign.levels:
            self.progress.reach(world.level_id)
        # The horde and the range would take the place of the campaign's own save.
        if self._autosave and not (world.level.horde or world.level.practice):
            self._keep(saves.LEVEL_START)

    def _keep(self, slot: str) -> None:
        try:
            saves.write(self.game, slot)
        except saves.SaveError as error:
            self._trouble(error.reason, str(error))

    def _noted(self, events: list[Event]) -> list[Event]:
        """Keep what the end of a level earns, so that leaving at the tally loses nothing."""
        world = self.game.world
        if world.playing or not self._autosave:
            return events
        state, kinds = world.state, set(map(type, events))
        if Win in kinds and (following := self.following_level):
            self.progress.reach(following)
            self._keep(saves.LEVEL_WON)
        if PlayerKilled in kinds and world.level.horde and not state.run.god:
            result = state.waves.number, state.kills, state.run.difficulty
            self.progress.add(Score(world.level_id, *result, date.today().isoformat()))
        return events

    def _fail(self, error: saves.SaveError) -> None:
        self._refuse(error.reason, str(error))
        self._trouble(error.reason, str(error))

    def _trouble(self, reason: str, detail: str) -> None:
        self.troubles = [*self.troubles[-2:], Trouble(reason, detail)]
        self._tell(self.troubles[-1])

    def _refuse(self, reason: str, detail: str = "") -> None:
        self._tell(Refused(reason, detail, tick=self.game.world.state.tick))

    def _tell(self, *news: News) -> None:
        for item in news:
            for listener in self.listeners:
                listener(item)
