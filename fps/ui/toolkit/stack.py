"""The stack of open screens, and the resources that they share."""

from collections.abc import Callable

from fps.session.session import Session
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.screen import Screen
from fps.ui.wording import Wording
from fps.view.portraits import Portraits
from fps.view.render.gpu import set_visible


class ScreenStack:
    """Holds the open screens, topmost last. Each of them sees it only as a `ScreenHost`."""

    def __init__(
        self,
        canvas: Canvas,
        session: Session,
        wording: Wording,
        portraits: Portraits,
        play_sound: Callable[[str], None],
    ) -> None:
        self.canvas = canvas
        self.session = session
        self.wording = wording
        self.portraits = portraits
        self.play_sound = play_sound
        self.screens: list[Screen] = []
        self.pointer = 0j
        self.held_keys: set[str] = set()
        self.desktop = (0, 0)
        self._stale = False

    @property
    def top(self) -> Screen | None:
        """The screen that has the keys and the mouse. Reading this rebuilds stale screens."""
        if self._stale:
            self._stale = False
            for screen in self._visible_screens():
                screen.rebuild()
        return self.screens[-1] if self.screens else None

    def is_top(self, screen: Screen) -> bool:
        return self.screens[-1] is screen

    def push(self, screen: Screen) -> None:
        if screen.always_on_top:
            self.screens.append(screen)
        else:
            self.screens.insert(sum(not other.always_on_top for other in self.screens), screen)
        self._arrange()

    def pop(self) -> None:
        self.remove(self.screens[-1])

    def remove(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.close()
        self._arrange()

    def back(self) -> None:
        if self.screens and self.screens[-1].closable:
            self.play_sound("ui_close")
            self.pop()

    def clear(self, including_on_top: bool = False) -> None:
        """Close the screens. Those that are always on top stay, unless they are asked for too."""
        for screen in self.screens[::-1]:
            if including_on_top or not screen.always_on_top:
                self.remove(screen)

    def invalidate(self) -> None:
        self._stale = True

    def _visible_screens(self) -> list[Screen]:
        covering = [
            index for index, screen in enumerate(self.screens) if screen.hides_screens_below
        ]
        lowest = covering[-1] if covering else 0
        return self.screens[lowest:]

    def _arrange(self) -> None:
        for screen in self.screens:
            set_visible(screen.node, screen in self._visible_screens())
            screen.node.reparent_to(self.canvas.root)  # so that they are drawn in this order
        self.invalidate()
