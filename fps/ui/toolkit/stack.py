"""The open screens, topmost last, and what every screen needs at hand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fps.session.session import Session
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.widgets import Canvas
from fps.ui.wording import Wording
from fps.view.portraits import Portraits
from fps.view.render.gpu import show

if TYPE_CHECKING:
    from fps.ui.flow import Flow


class Desk:
    flow: "Flow"

    def __init__(
        self,
        canvas: Canvas,
        session: Session,
        wording: Wording,
        portraits: Portraits,
        sound: Callable[[str], None],
    ) -> None:
        self.canvas, self.session, self.wording = canvas, session, wording
        self.portraits, self.sound = portraits, sound
        self.screens: list[Screen] = []
        self.pointer = 0j
        self.desktop = (0, 0)  # pixels, if known
        self._stale = False

    @property
    def top(self) -> Screen | None:
        """The screen that has the keys and the mouse, as it now stands."""
        if self._stale:
            self._stale = False
            for screen in self._visible():
                screen.rebuild()
        return self.screens[-1] if self.screens else None

    def push(self, screen: Screen) -> None:
        below = self.screens if screen.lasting else [s for s in self.screens if not s.lasting]
        self.screens.insert(len(below), screen)
        self._arrange()

    def pop(self) -> None:
        self.remove(self.screens[-1])

    def remove(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.close()
        self._arrange()

    def back(self) -> None:
        if self.screens and self.screens[-1].closable:
            self.sound("ui_close")
            self.pop()

    def clear(self, lasting_too: bool = False) -> None:
        for screen in self.screens[::-1]:
            if lasting_too or not screen.lasting:
                self.remove(screen)

    def touch(self) -> None:
        """Something that the screens show has changed."""
        self._stale = True

    def _visible(self) -> list[Screen]:
        covering = [index for index, screen in enumerate(self.screens) if screen.covers]
        return self.screens[covering[-1] if covering else 0 :]

    def _arrange(self) -> None:
        for screen in self.screens:
            show(screen.node, screen in self._visible())
            screen.node.reparent_to(self.canvas.root)  # so that they are drawn in this order
        self.touch()
