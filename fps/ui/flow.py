"""The order of the screens round the game, and the questions on each way out of one."""

import sys
from collections.abc import Callable
from functools import partial

from fps.sim.game import Game
from fps.storage import saves
from fps.ui.screens.confirm import Question
from fps.ui.screens.credits import Credits
from fps.ui.screens.cutscene import Cutscene
from fps.ui.screens.level_intro import Card
from fps.ui.screens.new_game import NewGame
from fps.ui.screens.shop import Market
from fps.ui.screens.title import Title
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.stack import Desk
from fps.ui.wording import clock

Step = Callable[[], object]


class Flow:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session = desk, desk.session

    def title(self) -> None:
        if self._session.exhibiting:
            self._show(Title)
        elif self._session.readable("1"):
            self._leave("leave", self._session.exhibit)  # whose beginning comes back here

    def quit(self) -> None:
        """Also for the window's close button, which asks once and then obeys."""
        top = self._desk.top
        if isinstance(top, Question) and top.name == "quit":
            sys.exit()
        self._leave("quit", sys.exit)

    def new_game(self) -> None:
        self._replace_campaign(lambda: self._desk.push(NewGame(self._desk, self._intro)))

    def choose_level(self, level: str) -> None:
        self._replace_campaign(partial(self.begin, level))

    def begin(self, level: str) -> None:
        session = self._session
        if session.readable(level):
            session.start(level, session.seed, session.preferences.now, from_menu=True)
            self.card()
        elif session.exhibiting:
            self._show(Title)

    def quickload(self) -> None:
        session = self._session
        if other := session.progress.quicksave_of_another_game(self._running):
            self._ask(
                "other_game", {"load_it": session.load}, level=self._desk.wording.saved(other)
            )
        else:
            self._load_over_continue(saves.QUICK)

    def load(self, slot: str) -> None:
        """For a button, which is easier to hit by mistake than F9."""
        if self._has_unsaved_play() and saves.exists(slot):
            self._ask("load", {"load_it": partial(self._load_over_continue, slot)})
        elif slot == saves.QUICK:
            self.quickload()
        else:
            self._load_over_continue(slot)

    def restart_level(self) -> None:
        session = self._session
        if session.progress.active and session.game.world.state.tick:
            self._ask("restart", {"restart_it": session.restart_level})
        else:
            session.restart_level()

    def card(self) -> None:
        self._show(Card)

    def shop(self) -> None:
        self._desk.push(Market(self._desk))

    def next_level(self) -> None:
        session = self._session
        if session.following_level and session.readable(session.following_level):
            session.proceed()
            self.card()

    def ending(self) -> None:
        shots = self._session.library.story.ending
        self._show(lambda desk: Cutscene(desk, shots, "ending", lambda: self._show(Credits)))

    def _intro(self) -> None:
        shots = self._session.library.story.intro
        self._show(lambda desk: Cutscene(desk, shots, "title", lambda: self.begin("1")))

    @property
    def _running(self) -> Game | None:
        return None if self._session.exhibiting else self._session.game

    def _load_over_continue(self, slot: str) -> None:
        load = partial(self._session.load, slot)
        if latest := self._session.progress.continue_lost_by(slot, self._running):
            level = self._desk.wording.saved(latest)
            self._ask("older_save", {"load_it": load}, level=level, time=clock(latest.tick))
        else:
            load()

    def _has_unsaved_play(self) -> bool:
        session = self._session
        alive = session.game.world.state.status in ("playing", "won")
        return session.progress.active and session.unsaved and alive and not session.exhibiting

    def _replace_campaign(self, begin: Step) -> None:
        campaign = self._session.progress.campaign
        if (latest := campaign.latest()) and campaign.has_progress(latest):
            self._ask("new_game", {"begin_it": begin}, level=self._desk.wording.saved(latest))
        else:
            begin()

    def _leave(self, question: str, go: Step) -> None:
        """A campaign is kept for Continue. Any other game that would be lost asks first."""

        def save_and_go() -> None:
            self._session.save()
            if not self._session.unsaved:
                self._session.keep_progress()
                go()

        if self._session.keep_progress():
            go()
        else:
            self._ask(question, {f"save_and_{question}": save_and_go, f"just_{question}": go})

    def _ask(self, name: str, answers: dict[str, Step], **blanks: str) -> None:
        if isinstance(self._desk.top, Question):
            self._desk.pop()
        self._desk.push(Question(self._desk, name, answers, **blanks))
        self._desk.sound("ui_open")

    def _show(self, screen: Callable[[Desk], Screen]) -> None:
        self._desk.clear()
        self._desk.push(screen(self._desk))
