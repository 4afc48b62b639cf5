"""Sends each key and click to the topmost screen if one is open, and otherwise to the game."""

import sys

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, ClockObject, ModifierButtons, MouseWatcher

from fps.app.dev_tools import CONSOLE_KEY, Tools
from fps.app.input.controls import Controls
from fps.app.input.double_click import DoubleClickGuard
from fps.app.input.keypad import Keypad
from fps.app.input.wheel import Wheel
from fps.app.presenter import Presenter
from fps.content.schema.settings import KEYPAD
from fps.session.session import Session
from fps.session.session_events import Acted, Began, News, OptionsChanged, Sought, TookOver
from fps.sim.state.commands import Look
from fps.sim.state.events import PickWeapon, TraderMet
from fps.ui.screens.inventory import Inventory
from fps.ui.screens.shop import Shop
from fps.ui.toolkit.screen import MENU_KEYS, Screen

_MOUSE = ("mouse", "wheel")
_SHORTCUTS = ("pause", "inventory", "quicksave", "quickload")
_OFF_KEYPAD = {own: name for name, own in KEYPAD.items()}


def _placed(key: str) -> str:
    """A Mac's European keyboard gives the key left of 1 the code of the one beside Shift."""
    return CONSOLE_KEY if key == "<" and sys.platform == "darwin" else key


class Inputs(DirectObject):
    def __init__(
        self,
        session: Session,
        presenter: Presenter,
        watcher: MouseWatcher,
        thrower: ButtonThrower,
        keypad: Keypad | None = None,
    ) -> None:
        super().__init__()
        self._session, self._presenter, self._watcher = session, presenter, watcher
        self._desk = presenter.desk
        self.controls, self.tools = Controls(), Tools(session, presenter)
        self._keypad, self._wheel = keypad, Wheel(sys.platform)
        self._clicks = DoubleClickGuard()
        self._held: set[str] = set()  # keys of the keyboard
        self._muted = False  # the console's own key must not type
        # Or a click with Shift held would arrive as another event.
        watcher.set_modifier_buttons(ModifierButtons())
        thrower.set_modifier_buttons(ModifierButtons())
        # Keys come raw: those events follow a key's place on the keyboard, and do not repeat.
        for subscribe, name, handle in (
            (thrower.set_raw_button_down_event, "key-down", self._key_down),
            (thrower.set_raw_button_up_event, "key-up", self._key_up),
            (thrower.set_button_down_event, "button-down", self._button_down),
            (thrower.set_button_up_event, "button-up", self._button_up),
            (thrower.set_button_repeat_event, "button-repeat", self._repeat),
            (thrower.set_keystroke_event, "keystroke", self._typed),
        ):
            subscribe(name)
            self.accept(name, handle)
        session.listeners.append(self._hear)
        self._hear(Began(loaded=False))

    def update(self, elapsed: float) -> None:
        """Call each frame."""
        self._clicks.advance(elapsed)
        self.follow_pointer()

    def follow_pointer(self) -> None:
        """A screen hears of the pointer only when the hand moves it."""
        desk = self._desk
        if desk.screens:
            self.controls.forget_presses()
        if not self._watcher.has_mouse():
            return
        x, y = self._watcher.get_mouse()
        before, desk.pointer = (
            desk.pointer,
            complex(x * desk.canvas.half_width, y * desk.canvas.half_height),
        )
        if desk.pointer != before and not self._presenter.resizing and (screen := desk.top):
            screen.point(desk.pointer)

    def let_go(self) -> None:
        self.controls.let_go()
        self.tools.release()
        self._held.clear()
        if self._keypad:
            self._keypad.forget()

    def _key_down(self, key: str) -> None:
        key = _placed(key)
        if key in KEYPAD and self._keypad and self._keypad.pressed(key):
            key = KEYPAD[key]
        self._muted = key == CONSOLE_KEY
        if not key.startswith(_MOUSE):
            self._clicks.reset()
            self._held.add(key)
            self._down(key)

    def _key_up(self, key: str) -> None:
        key, self._muted = _placed(key), False
        if key in KEYPAD and self._keypad and self._keypad.released(key):
            key = KEYPAD[key]
        self._held.discard(key)
        self.controls.release(key)
        self.tools.release(key)

    def _button_down(self, key: str) -> None:
        if key.startswith("wheel"):
            clock, shift = ClockObject.get_global_clock(), bool(self._held & {"lshift", "rshift"})
            key = (
                self._wheel.notch(key, shift, clock.get_frame_time(), clock.get_frame_count()) or ""
            )
        if key.startswith(_MOUSE):
            self.follow_pointer()
            if key != "mouse1" or self._is_new_click():
                self._down(key)
        if key.startswith("wheel"):  # it may come up under another name
            self.controls.release(key)

    def _is_new_click(self) -> bool:
        screen = self._desk.top
        context = screen and (screen, screen.prompt)
        return self._clicks.admits(self._desk.pointer, context, pointer_shown=bool(screen))

    def _button_up(self, key: str) -> None:
        if key.startswith(_MOUSE):
            self.controls.release(key)
        if key == "mouse1":
            self.follow_pointer()
            if screen := self._desk.top:
                screen.release(self._desk.pointer)

    def _repeat(self, key: str) -> None:
        if key.startswith("arrow_") and (screen := self._desk.top):
            screen.key(key)

    def _typed(self, character: str) -> None:
        if not self._muted and (screen := self._desk.top):
            screen.typed(character)

    def _down(self, key: str) -> None:
        settings = self._session.preferences.now
        by_key = settings.keys.by_key()
        # An unbound key of the keypad stands in for its twin, which older bindings rely on.
        actions = by_key.get(key) or by_key.get(_OFF_KEYPAD.get(key, ""), [])
        screen = self._desk.top
        if key == "enter" and self._held & {"lalt", "ralt"}:
            self._toggle_fullscreen()
        elif (screen and screen.grab(key)) or (not actions and self.tools.press(key)):
            pass
        elif key == "f11" and not actions:
            self._toggle_fullscreen()
        elif screen:
            self._screen_key(screen, key, actions)
        elif key == "escape" and not (actions and settings.keys.pause):
            self._shortcut("pause")  # whatever is bound, there is a way to the menu
        else:
            self._play_key(key, actions)
            return
        if screen and not key.startswith(_MOUSE):
            for action in actions:
                self.controls.hold(key, action, settings)

    def _play_key(self, key: str, actions: list[str]) -> None:
        for action in actions:
            if action in _SHORTCUTS:
                self._shortcut(action)
            else:
                self.controls.press(key, action, self._session.preferences.now)

    def _screen_key(self, screen: Screen, key: str, actions: list[str]) -> None:
        """The keys that menus need come first, whatever else they are bound to."""
        desk = self._desk
        if key == "mouse1":
            screen.press(desk.pointer)
        elif key == "mouse3":
            screen.other(desk.pointer)
        elif key in MENU_KEYS:
            screen.key(key)
        elif key == "escape" or "pause" in actions:
            desk.back()
        elif "inventory" in actions and isinstance(desk.screens[0], Inventory | Shop):
            desk.sound("ui_close")
            desk.clear()
        elif saving := [action for action in actions if action.startswith("quick")]:
            self._shortcut(saving[0])
        else:
            screen.key(key)

    def _shortcut(self, action: str) -> None:
        if action == "quicksave":
            self._session.save()
        elif action == "quickload":
            self._presenter.flow.quickload()
        else:
            self._presenter.open(action)

    def _toggle_fullscreen(self) -> None:
        self._session.change_options(fullscreen=not self._session.preferences.now.fullscreen)

    def _hear(self, news: News) -> None:
        match news:
            case Began() | Sought() | TookOver() | Acted(Look()):
                player = self._session.game.world.player
                self.controls.yaw, self.controls.pitch = player.yaw, player.pitch
            case OptionsChanged():
                self.controls.follow(self._session.preferences.now)
            case _ if self._session.replaying:
                pass
            case PickWeapon(slot=slot):
                self.controls.choose_slot(slot)
            case TraderMet():
                self._presenter.open("shop")
