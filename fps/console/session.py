"""The game being played, across levels, lives and loads. Scripts and the window share it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from fps.content.library import Library
from fps.content.tuning import DifficultyName
from fps.sim.game import Game
from fps.sim.model.commands import Action, Command
from fps.sim.model.events import Event, Refused
from fps.storage import saves


@dataclass(frozen=True)
class Began:
    """The session has another game: a level, a life or a load."""

    loaded: bool


@dataclass(frozen=True)
class Acted:
    """An action may have changed the game between two ticks."""


@dataclass(frozen=True)
class Saved:
    pass


@dataclass(frozen=True)
class Trouble:
    """Something that a person should read, although the game goes on."""

    reason: str  # a key of [refused] in the language files
    detail: str


News = Event | Began | Acted | Saved | Trouble


class Watcher(Protocol):
    """A window that shows each tick of a script or of the bot."""

    def before_tick(self) -> None: ...

    def after_tick(self) -> None: ...

    def screenshot(self, path: Path) -> None: ...


class Session:
    def __init__(self, library: Library, autosave: bool = True) -> None:
        self.library = library
        self.listeners: list[Callable[[News], None]] = []
        self.watcher: Watcher | None = None
        self._autosave = autosave
        self._game: Game | None = None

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

    def start(self, level: str, seed: int = 0, difficulty: DifficultyName | None = None) -> None:
        self._begin(Game.new(self.library.tuning, *self.library.level(level), seed, difficulty))

    def start_again(self) -> None:
        """Begin a new game on the present level, with the same seed, difficulty and aim."""
        world = self.game.world
        run = world.state.run
        game = Game.new(world.tuning, world.level_id, world.level, run.seed, run.difficulty)
        game.world.state.run.aim = run.aim
        self._begin(game)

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
            self._tell(Saved())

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
            self._tell(Trouble("save_partial", f"{saves.locate(reference)}: {problem}."))

    def _begin(self, game: Game) -> None:
        self._game = game
        self._tell(Began(loaded=False))
        if self._autosave:
            try:
                saves.write(game, saves.LEVEL_START)
            except saves.SaveError as error:
                self._tell(Trouble(error.reason, str(error)))

    def _fail(self, error: saves.SaveError) -> None:
        self._refuse(error.reason, str(error))
        self._tell(Trouble(error.reason, str(error)))

    def _refuse(self, reason: str, detail: str = "") -> None:
        self._tell(Refused(reason, detail, tick=self.game.world.state.tick))

    def _tell(self, *news: News) -> None:
        for item in news:
            for listener in self.listeners:
                listener(item)
