"""The order of the screens round the game: title, intro, card, tally, shop, ending and credits."""

from collections.abc import Callable

from fps.ui.screen import Screen
from fps.ui.screens.card import Card
from fps.ui.screens.credits import Credits
from fps.ui.screens.cutscene import Cutscene
from fps.ui.screens.shop import Market
from fps.ui.screens.title import Title
from fps.ui.stack import Desk


class Flow:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session = desk, desk.session

    def title(self) -> None:
        if self._session.exhibiting:
            self._show(Title)
        elif self._session.readable("1"):
            self._session.exhibit()  # whose beginning comes back here

    def new_game(self) -> None:
        shots = self._session.library.story.intro
        self._show(lambda desk: Cutscene(desk, shots, "title", lambda: self.begin("1")))

    def begin(self, level: str) -> None:
        session = self._session
        if session.readable(level):
            session.start(level, session.seed, session.preferences.now)
            self.card()
        elif session.exhibiting:
            self._show(Title)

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

    def _show(self, screen: Callable[[Desk], Screen]) -> None:
        self._desk.clear()
        self._desk.push(screen(self._desk))
