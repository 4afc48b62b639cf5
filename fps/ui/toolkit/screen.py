"""The base class of every screen, and what a screen may ask of the stack that shows it."""

from collections.abc import Callable, Hashable
from typing import Protocol

from fps.session.session import Session
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.controls.focus import Focusable, find_neighbour
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Align, Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group, add_keycap
from fps.ui.wording import Wording
from fps.view.cinematic_camera import CameraPose
from fps.view.portraits import Portraits
from fps.view.render.gpu import set_visible

_ARROWS = {"arrow_up": 1j, "arrow_down": -1j, "arrow_left": -1 + 0j, "arrow_right": 1 + 0j}
MENU_KEYS = (*_ARROWS, "enter", "space")  # these go to a screen, whatever they are bound to
_PRESSED_TINT = (1, 0.75, 0.45, 1)


class ScreenHost(Protocol):
    """What a screen is given. It has no way to open another screen or to get hold of one."""

    canvas: Canvas
    session: Session
    wording: Wording
    portraits: Portraits
    play_sound: Callable[[str], None]
    held_keys: set[str]  # on the keyboard
    desktop: tuple[int, int]  # its size in pixels, or zeros if that is unknown

    def invalidate(self) -> None:
        """Have the screens rebuilt, because something that they show has changed."""

    def back(self) -> None:
        """Close the top screen, if the player may close it."""

    def remove(self, screen: "Screen") -> None: ...

    def is_top(self, screen: "Screen") -> bool: ...


class Screen:
    """A screen is built whole from the game's state, and rebuilt whenever that changes.

    The origin is the window's centre, and a layout of 1040 by 660 always fits.
    """

    hides_screens_below = True
    closable = True
    closes_on_input = False  # any key or button closes it, and then acts as if it were not there
    shows_hud = False
    always_on_top = False  # it stays over screens that open later, and outlasts a load
    keeps_game_running = False  # otherwise it pauses the game
    music: str | None = None  # a key of [music] in sounds.toml, in place of the act's

    def __init__(self, host: ScreenHost) -> None:
        self.host = host
        self.node = add_group(host.canvas.root)
        self.controls: list[Focusable] = []
        self.focused: Hashable = None  # the name of a control
        self.confirming: Hashable = None  # the name of an action that awaits its second press
        self._pressed: Focusable | None = None
        self._pressed_on_handle = False

    @property
    def world(self) -> World:
        return self.host.session.game.world

    @property
    def pending_question(self) -> Hashable:
        """What the screen is waiting for the player to answer, if anything."""
        return self.confirming

    def tr(self, key: str, /, **values: object) -> str:
        """Translate a key of the language files."""
        return self.host.wording.text(key, **values)

    def build(self) -> None:
        raise NotImplementedError

    def rebuild(self) -> None:
        self.node.node().remove_all_children()
        self.controls = []
        self.build()
        if self.controls and not self.find(self.focused):
            self.focused = self.controls[0].name
        self._update_highlights()

    def find(self, name: Hashable) -> Focusable | None:
        return next((control for control in self.controls if control.name == name), None)

    def control_at(self, point: complex) -> Focusable | None:
        hits = (control for control in reversed(self.controls) if control.rect.contains(point))
        return next(hits, None)

    def focus(self, name: Hashable) -> None:
        if name != self.focused:
            self.focused = name
            self.host.play_sound("ui_move")
            self._update_highlights()

    def on_pointer_move(self, pointer: complex) -> None:
        if self._pressed and self._pressed_on_handle and self._pressed.on_drag:
            self._pressed.on_drag(pointer.real)
        elif control := self.control_at(pointer):
            self.focus(control.name)

    def on_press(self, pointer: complex) -> None:
        self.on_pointer_move(pointer)
        self._pressed = control = self.control_at(pointer)
        handle = control.handle if control else None
        self._pressed_on_handle = bool(handle and handle.contains(pointer))
        self.on_pointer_move(pointer)  # a slider jumps to the press
        self._update_highlights()

    def on_release(self, pointer: complex) -> None:
        pressed, self._pressed = self._pressed, None
        self._update_highlights()
        if not pressed or not pressed.rect.contains(pointer):
            return
        if pressed.on_drag or pressed.is_text_field:
            return
        if self._pressed_on_handle and pressed.on_step:
            self.host.play_sound("ui_press")
            pressed.on_step(-1)
        else:
            self._activate(pressed)

    def on_right_click(self, pointer: complex) -> None:
        """Handle a right click."""

    def on_character(self, character: str) -> None:
        """Handle a typed character. Backspace arrives as one too."""

    def intercept_key(self, key: str) -> bool:
        """See a key or mouse button before anything else does. Return True to consume it."""
        return False

    def on_key(self, name: str) -> None:
        control, direction = self.find(self.focused), _ARROWS.get(name)
        if control is None:
            return
        if name in ("enter", "space"):
            self._activate(control)
        elif direction and direction.real and control.on_step:
            control.on_step(int(direction.real))
        elif direction:
            self.focus(find_neighbour(control, direction, self.controls).name)

    def camera_pose(self) -> CameraPose | None:
        """Return the camera's pose, if this screen moves it. Only the lowest screen is asked."""
        return None

    def animate(self, elapsed: float) -> None:
        pass

    def close(self) -> None:
        self.node.remove_node()

    def close_and_run(self, action: Callable[[], object]) -> None:
        self.host.remove(self)
        action()

    def confirm(self, name: Hashable, action: Callable[[], object]) -> None:
        """Run an action that is hard to undo only when it is chosen twice in a row."""
        confirmed = self.confirming == name
        self.confirming = None if confirmed else name
        self.host.invalidate()
        if confirmed:
            action()

    def add_tile(
        self, name: Hashable, rect: Rect, on_activate: Callable[[], object] | None = None
    ) -> Focusable:
        """Add a blank control that lights up when it has the focus."""
        add_box(self.node, *rect, theme.TILE)
        highlight = add_group(self.node)
        add_box(highlight, *rect, theme.with_alpha(theme.BRASS, 0.2))
        add_border(highlight, *rect, theme.BRASS)
        self.controls.append(Focusable(name, rect, highlight, on_activate))
        return self.controls[-1]

    def add_button(
        self,
        name: Hashable,
        rect: Rect,
        text: str,
        on_activate: Callable[[], object],
        align: Align = "centre",
        dim: bool = False,
        key: str = "",
    ) -> None:
        """A dim button can still be activated: the refusal then says why it does nothing."""
        self.add_tile(name, rect, on_activate)
        size = min(rect.height * 0.48, 21)
        x = rect.centre.real if align == "centre" else rect.x + 18
        y = rect.centre.imag - size * 0.34
        width = rect.width - (18 if align == "centre" else 30)
        if key:
            width -= add_keycap(self.node, rect.x + rect.width - 12, y + 2, key, "right") + 8
        Label(
            self.node, x, y, size, text, theme.DIM if dim else theme.WHITE, align, max_width=width
        )

    def _activate(self, control: Focusable) -> None:
        if control.on_activate:
            self.host.play_sound("ui_press")
            control.on_activate()

    def _update_highlights(self) -> None:
        for control in self.controls:
            set_visible(control.highlight, control.name == self.focused)
            pressed = self._pressed is not None and self._pressed.name == control.name
            control.highlight.set_color_scale(_PRESSED_TINT if pressed else theme.NO_TINT)
