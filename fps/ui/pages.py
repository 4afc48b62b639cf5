"""What the pause, win, death and game-over screens say and offer."""

from collections.abc import Callable
from functools import partial

from fps.console.session import Session
from fps.storage import saves
from fps.ui import theme
from fps.ui.menu import Choice, Page
from fps.ui.wording import Wording, clock


class Pages:
    def __init__(
        self,
        session: Session,
        wording: Wording,
        resume: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._session, self._wording, self._text = session, wording, wording.text
        self._resume = resume
        self._quit = Choice(self._text("menu.quit"), leave)

    def pause(self) -> Page:
        text, key = self._text, self._wording.key
        choices = [
            Choice(text("menu.resume"), self._resume, key("pause")),
            Choice(text("menu.save"), self._session.save, key("quicksave")),
            self._load("load", saves.QUICK, key("quickload")),
            self._load("load_previous", saves.PREVIOUS_QUICK),
            self._load("load_start", saves.LEVEL_START),
            self._quit,
        ]
        return Page(
            text("menu.paused"),
            theme.PAPER,
            self._wording.level(self._session.game.world),
            choices,
            controls=self._wording.controls(),
            controls_title=text("control.title"),
        )

    def ending(self) -> Page:
        session, text = self._session, self._text
        world = session.game.world
        state = world.state
        figures = {"time": clock(state.tick), "kills": state.kills, "money": world.player.money}
        facts = [(text(f"menu.{name}"), str(value)) for name, value in figures.items()]
        onward = Choice(text("menu.again"), session.start_again)
        rest = [self._load("load", saves.QUICK, self._wording.key("quickload")), self._quit]
        if state.status == "won":
            if session.following_level:
                onward = Choice(text("menu.next_level"), session.proceed)
            title = text("menu.won_monument" if world.level.goal == "monument" else "menu.won")
            return Page(title, theme.TURQUOISE, self._wording.level(world), [onward, *rest], facts)
        if state.status == "dead":
            onward = Choice(text("menu.next_life"), session.proceed)
            facts = [(text("menu.lives"), str(state.run.lives))]
        return Page(
            text(f"menu.{state.status}"), theme.MOLTEN, self._cause(), [onward, *rest], facts
        )

    def _cause(self) -> str:
        world = self._session.game.world
        cause = world.state.killed_by
        if cause in world.tuning.enemies:
            return self._text("menu.killed_by", enemy=self._wording.thing(world, cause))
        line = {"volcanic": "menu.burned", "time": "menu.out_of_time"}.get(cause)
        return self._text(line) if line else ""

    def _load(self, line: str, slot: str, key: str = "") -> Choice:
        act = partial(self._session.load, slot)
        return Choice(self._text(f"menu.{line}"), act, key, saves.exists(slot))
