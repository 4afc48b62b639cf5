"""The game being played, across levels, lives and loads. Scripts and the window share it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from fps.content.library import Library
from fps.content.settings import Settings
from fps.sim.game import Game
from fps.sim.model.commands import Action, Command, SetAim, SetDifficulty
from fps.sim.model.events import Event, Refused
from fps.storage import saves, slots
from fps.storage.preferences import Preferences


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

    @cached_property
    def preferences(self) -> Preferences:
        """Read on first use: a script with no window plays the same whatever a player has set."""
        return Preferences(self.library, self._trouble, self._given)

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
        self._tell(*self.game.step(command))
        if self.watcher:
            self.watcher.after_tick()

    def apply(self, action: Action) -> None:
        self._tell(*self.game.apply(action), Acted())

    def save(self, reference: str = saves.QUICK) -> None:
        if self.game.world.state.status in ("dead", "game_over"):
            self._refuse("save_while_dead")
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
        self._tell(Began(loaded=True))
        if left_out:
            problem = f"the config no longer has {', '.join(left_out)}; the rest was loaded"
            self._trouble("save_partial", f"{saves.locate(reference)}: {problem}.")

    def _begin(self, game: Game) -> None:
        self._game = game
        self._tell(Began(loaded=False))
        if self._autosave:
            try:
                saves.write(game, saves.LEVEL_START)
            except saves.SaveError as error:
                self._trouble(error.reason, str(error))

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
