"""A person at the window: the fixed-step loop, pausing, and the keys of menus."""

import sys
import time
from collections.abc import Callable
from typing import Any, cast

from direct.task.Task import Task
from panda3d.core import GraphicsWindow, ModifierButtons

from fps.app.application import Application
from fps.app.controls import Controls
from fps.app.pointer import Pointer
from fps.app.presenter import Presenter
from fps.console.session import Began, News, Session
from fps.core.units import TICK
from fps.sim.model.events import PickWeapon
from fps.ui.menu import Menu

_MOST_TICKS = 12  # in one frame; past that the game slows down rather than freezes
_AFTER_INPUT = 10  # a task's sort: after the engine has read the keys, before it draws
_MENU_KEYS: dict[str, Callable[[Menu], None]] = {
    "arrow_up": lambda menu: menu.move(-1),
    "arrow_down": lambda menu: menu.move(1),
    "enter": Menu.choose,
}


class Play:
    def __init__(
        self, session: Session, size: tuple[int, int], quality: str | None, language: str | None
    ) -> None:
        self._app = app = Application(size)
        assert isinstance(app.win, GraphicsWindow)
        self._window, self._session = app.win, session
        self._presenter = Presenter(app, session, quality, language, sys.exit)
        shortcuts = {
            "pause": self._toggle_pause,
            "quicksave": session.save,
            "quickload": session.load,
        }
        self._controls = Controls(session.library.controls, shortcuts)
        self._pointer = Pointer(app.win)
        # Or a click with Shift held would arrive as another event.
        app.mouseWatcherNode.set_modifier_buttons(ModifierButtons())
        cast(Any, app.buttonThrowers[0]).node().set_modifier_buttons(ModifierButtons())
        for key, act in _MENU_KEYS.items():
            app.accept(key, self._menu_key, [act])
        self._focused = False
        self._owed = 0.0  # seconds that the simulation is behind
        session.listeners.append(self._hear)
        self._hear(Began(loaded=False))

    def run(self) -> None:
        self._presenter.draw((self._controls.yaw, self._controls.pitch), 1.0)
        self._app.graphicsEngine.render_frame()  # the slow first frame, before the clock starts
        self._clock = time.perf_counter()
        self._app.task_mgr.add(self._frame, "frame", sort=_AFTER_INPUT)
        self._app.run()

    def _frame(self, _task: Task) -> int:
        presenter, controls = self._presenter, self._controls
        now = time.perf_counter()
        elapsed, self._clock = min(now - self._clock, _MOST_TICKS * TICK), now
        self._follow_focus()
        self._follow_menu()
        motion = self._pointer.motion()
        presenter.advance(elapsed)
        if not presenter.paused:
            if self._session.game.world.playing:
                controls.turn(motion)
            self._owed += elapsed
            while self._owed >= TICK:
                self._owed -= TICK
                self._session.step(controls.command(self._session.game.world.player))
                presenter.after_tick()
        presenter.draw((controls.yaw, controls.pitch), self._owed / TICK)
        return Task.cont

    def _follow_focus(self) -> None:
        focused = self._window.get_properties().get_foreground()
        if self._focused and not focused:
            self._controls.let_go()
            self._presenter.pause()
        self._focused = focused

    def _follow_menu(self) -> None:
        free = self._presenter.menu is None
        if not free:
            self._controls.let_go()
        self._controls.listening = free
        self._pointer.capture(free)

    def _toggle_pause(self) -> None:
        if self._presenter.paused:
            self._presenter.close_menu()
        else:
            self._presenter.pause()
        self._follow_menu()

    def _menu_key(self, act: Callable[[Menu], None]) -> None:
        if self._presenter.menu:
            act(self._presenter.menu)

    def _hear(self, news: News) -> None:
        match news:
            case Began():
                player = self._session.game.world.player
                self._controls.yaw, self._controls.pitch = player.yaw, player.pitch
                self._clock = time.perf_counter()  # building a level is not time played
            case PickWeapon(slot=slot):
                self._controls.choose_slot(slot)
