"""Sends each key and click to the topmost screen if one is open, and otherwise to the game."""

import sys

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, ClockObject, ModifierButtons, MouseWatcher

from fps.app.dev_tools import CONSOLE_KEY, DevTools
from fps.app.input.controls import Controls
from fps.app.input.double_click import DoubleClickGuard
from fps.app.input.keypad import Keypad
from fps.app.input.wheel import WheelFilter
from fps.app.presenter import Presenter
from fps.content.schema.settings import KEYPAD
from fps.session.session import Session
from fps.session.session_events import (
    ActionApplied,
    GameStarted,
    OptionsChanged,
    ReplayTakenOver,
    SessionEvent,
    TimelineJumped,
)
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.commands import Look
from fps.sim.state.events import PickWeapon, TraderMet
from fps.ui.screens.inventory import InventoryScreen
from fps.ui.screens.level_map import MapScreen
from fps.ui.screens.menus.pause import PauseScreen
from fps.ui.screens.shop import ShopScreen
from fps.ui.toolkit.screen import MENU_KEYS, Screen

_MOUSE_PREFIXES = ("mouse", "wheel")
_SHORTCUTS = ("pause", "inventory", "map", "quicksave", "quickload")
_MAIN_KEY_FOR_KEYPAD = {keypad_key: main_key for main_key, keypad_key in KEYPAD.items()}


def _normalise_key(key: str) -> str:
    """On a European Mac keyboard, the key left of 1 has the code of the key beside Shift."""
    return CONSOLE_KEY if key == "<" and sys.platform == "darwin" else key


class InputDispatcher(DirectObject):
    def __init__(
        self,
        session: Session,
        presenter: Presenter,
        mouse_watcher: MouseWatcher,
        thrower: ButtonThrower,
        keypad: Keypad | None = None,
    ) -> None:
        super().__init__()
        self._session = session
        self._presenter = presenter
        self._mouse_watcher = mouse_watcher
        self._stack = presenter.screen_stack
        self.controls = Controls()
        self.dev_tools = DevTools(session, presenter)
        self._keypad = keypad
        self._wheel = WheelFilter(sys.platform)
        self._click_guard = DoubleClickGuard()
        self._held_keys = self._stack.held_keys
        self._ignore_typing = False  # the key that opens the console must not type into it
        # With modifiers, a click with Shift held would arrive under another event name.
        mouse_watcher.set_modifier_buttons(ModifierButtons())
        thrower.set_modifier_buttons(ModifierButtons())
        # Keys use the raw events, which go by a key's position on the keyboard and do not repeat.
        for set_event_name, name, handler in (
            (thrower.set_raw_button_down_event, "key-down", self._on_key_down),
            (thrower.set_raw_button_up_event, "key-up", self._on_key_up),
            (thrower.set_button_down_event, "button-down", self._on_button_down),
            (thrower.set_button_up_event, "button-up", self._on_button_up),
            (thrower.set_button_repeat_event, "button-repeat", self._on_repeat),
            (thrower.set_keystroke_event, "keystroke", self._on_keystroke),
        ):
            set_event_name(name)
            self.accept(name, handler)
        session.listeners.append(self._on_event)
        self._on_event(GameStarted(loaded=False))

    def update(self, elapsed: float) -> None:
        """Call each frame."""
        world = self._session.game.world
        self.controls.zoom = weapon_stats.zoom(world.tuning, world.player)
        self._click_guard.advance(elapsed)
        self.update_pointer()

    def update_pointer(self) -> None:
        """Update the pointer's position. A screen is told only when the player has moved it."""
        stack = self._stack
        if stack.screens:
            self.controls.clear_presses()
        if not self._mouse_watcher.has_mouse():
            return
        x, y = self._mouse_watcher.get_mouse()
        before = stack.pointer
        stack.pointer = complex(x * stack.canvas.half_width, y * stack.canvas.half_height)
        if stack.pointer != before and not self._presenter.is_resizing and (screen := stack.top):
            screen.on_pointer_move(stack.pointer)

    def release_all(self) -> None:
        self.controls.release_all()
        self.dev_tools.release()
        self._held_keys.clear()
        if self._keypad:
            self._keypad.reset()

    def _on_key_down(self, key: str) -> None:
        key = _normalise_key(key)
        if key in KEYPAD and self._keypad and self._keypad.is_keypad_press(key):
            key = KEYPAD[key]
        self._ignore_typing = key == CONSOLE_KEY
        if not key.startswith(_MOUSE_PREFIXES):
            self._click_guard.reset()
            self._held_keys.add(key)
            self._dispatch_press(key)

    def _on_key_up(self, key: str) -> None:
        key = _normalise_key(key)
        self._ignore_typing = False
        if key in KEYPAD and self._keypad and self._keypad.is_keypad_release(key):
            key = KEYPAD[key]
        self._held_keys.discard(key)
        self.controls.release(key)
        self.dev_tools.release(key)

    def _on_button_down(self, key: str) -> None:
        if key.startswith("wheel"):
            clock = ClockObject.get_global_clock()
            seconds, frame = clock.get_frame_time(), clock.get_frame_count()
            shift = bool(self._held_keys & {"lshift", "rshift"})
            key = self._wheel.translate(key, shift, seconds, frame) or ""
        if key.startswith(_MOUSE_PREFIXES):
            self.update_pointer()
            if key != "mouse1" or self._is_new_click():
                self._dispatch_press(key)
        if key.startswith("wheel"):  # its release may arrive under another name
            self.controls.release(key)

    def _is_new_click(self) -> bool:
        screen = self._stack.top
        context = screen and (screen, screen.pending_question)
        return self._click_guard.accept_click(
            self._stack.pointer, context, pointer_shown=bool(screen)
        )

    def _on_button_up(self, key: str) -> None:
        if key.startswith(_MOUSE_PREFIXES):
            self.controls.release(key)
        if key == "mouse1":
            self.update_pointer()
            if screen := self._stack.top:
                screen.on_release(self._stack.pointer)

    def _on_repeat(self, key: str) -> None:
        if key.startswith("arrow_") and (screen := self._stack.top):
            screen.on_key(key)

    def _on_keystroke(self, character: str) -> None:
        if not self._ignore_typing and (screen := self._stack.top):
            screen.on_character(character)

    def _dispatch_press(self, key: str) -> None:
        settings = self._session.preferences.current
        by_key = settings.keys.by_key()
        # An unbound keypad key acts as the main key of the same name. Older bindings rely on this.
        actions = by_key.get(key) or by_key.get(_MAIN_KEY_FOR_KEYPAD.get(key, ""), [])
        is_alt_held = bool(self._held_keys & {"lalt", "ralt"})  # for a shortcut of the window
        if (top := self._stack.top) and top.closes_on_input and not is_alt_held:
            self._stack.pop()
        screen = self._stack.top
        if key == "enter" and is_alt_held:
            self._toggle_fullscreen()
        elif (screen and screen.intercept_key(key)) or (not actions and self.dev_tools.press(key)):
            pass  # the screen or a developer tool has consumed the key
        elif key == "f11" and not actions:
            self._toggle_fullscreen()
        elif screen:
            self._send_to_screen(screen, key, actions)
        elif key == "escape" and not (actions and settings.keys.pause):
            self._run_shortcut("pause")  # whatever the bindings, the menu can be opened
        else:
            self._send_to_game(key, actions)
            return
        if screen and not key.startswith(_MOUSE_PREFIXES):
            for action in actions:
                self.controls.press_under_screen(key, action, settings)

    def _send_to_game(self, key: str, actions: list[str]) -> None:
        for action in actions:
            if action in _SHORTCUTS:
                self._run_shortcut(action)
            else:
                self.controls.press(key, action, self._session.preferences.current)

    def _send_to_screen(self, screen: Screen, key: str, actions: list[str]) -> None:
        """The keys that menus need take priority over any action that they are bound to."""
        stack = self._stack
        is_maps_key = "map" in actions and isinstance(screen, MapScreen)
        if key == "mouse1":
            screen.on_press(stack.pointer)
        elif key == "mouse3":
            screen.on_right_click(stack.pointer)
        elif key in MENU_KEYS:
            screen.on_key(key)
        elif key == "escape" or "pause" in actions or is_maps_key:
            stack.back()
        elif "map" in actions and isinstance(screen, PauseScreen):
            self._presenter.flow.open_map()
        elif "inventory" in actions and isinstance(stack.screens[0], InventoryScreen | ShopScreen):
            stack.play_sound("ui_close")
            stack.clear()
        elif quick_actions := [action for action in actions if action.startswith("quick")]:
            self._run_shortcut(quick_actions[0])
        else:
            screen.on_key(key)

    def _run_shortcut(self, action: str) -> None:
        if action == "quicksave":
            self._session.save()
        elif action == "quickload":
            self._presenter.flow.guard.quickload()
        else:
            self._presenter.open_screen(action)

    def _toggle_fullscreen(self) -> None:
        self._session.change_options(fullscreen=not self._session.preferences.current.fullscreen)

    def _on_event(self, event: SessionEvent) -> None:
        match event:
            case GameStarted() | TimelineJumped() | ReplayTakenOver() | ActionApplied(Look()):
                player = self._session.game.world.player
                self.controls.yaw, self.controls.pitch = player.yaw, player.pitch
            case OptionsChanged():
                self.controls.apply_settings(self._session.preferences.current)
            case _ if self._session.replaying:
                pass
            case PickWeapon(slot=slot):
                self.controls.select_slot(slot)
            case TraderMet():
                self._presenter.open_screen("shop")
