"""Stand-ins for each system's window, with the mouse behaviour that Panda3D's source has there."""

from types import SimpleNamespace

from panda3d.core import PointerEventList, WindowProperties

ABSOLUTE, RELATIVE, CONFINED = (
    WindowProperties.M_absolute,
    WindowProperties.M_relative,
    WindowProperties.M_confined,
)
SIZE = 801, 600


class Window:
    """Requests wait for the next frame. The position is heard only inside the window."""

    def __init__(self, at=100 + 100j):
        self.real, self.heard, self.foreground = at, at if self._within(at) else 0j, True
        self.mode, self.hidden, self.icon = ABSOLUTE, False, None
        self._requests, self.origin = [], 0j

    def frame(self, hand=0j):
        for wanted in self._requests:
            if wanted.has_icon_filename():
                self.icon = wanted.get_icon_filename()
            if wanted.has_mouse_mode():
                self.hidden = wanted.get_cursor_hidden()
                self.mode = self._answer(wanted.get_mouse_mode())
        self._requests = []
        if self.mode != RELATIVE:
            self._put(self.real + hand)
        elif self.inside:
            self.heard += hand

    @property
    def inside(self):
        return self._within(self.real)

    def move(self, way):
        """Move the window under a pointer that stays still."""
        self.origin += way
        if self.mode != RELATIVE:
            self._put(self.real - way)

    def geometry(self):
        return self.origin.real, self.origin.imag, *SIZE

    def get_num_input_devices(self):
        return 1

    def request_properties(self, wanted):
        self._requests.append(wanted)

    def get_properties(self):
        return WindowProperties(mouse_mode=self.mode, foreground=self.foreground)

    def get_pointer(self, _device):
        at, inside = self.heard, self.inside
        return SimpleNamespace(
            get_x=lambda: at.real, get_y=lambda: at.imag, get_in_window=lambda: inside
        )

    def get_x_size(self):
        return SIZE[0]

    def get_y_size(self):
        return SIZE[1]

    def move_pointer(self, _device, x, y):
        if self._may_warp():
            self._put(complex(x, y))
            return True
        return False

    def _put(self, at):
        if self.mode == CONFINED:
            at = complex(min(max(at.real, 0), SIZE[0] - 1), min(max(at.imag, 0), SIZE[1] - 1))
        self.real = at
        self.heard = at if self.inside else self.heard

    def _within(self, at):
        return 0 <= at.real < SIZE[0] and 0 <= at.imag < SIZE[1]


class Windows(Window):
    """It takes relative mode for absolute, and confines the pointer even from behind."""

    def _answer(self, mode):
        return ABSOLUTE if mode == RELATIVE else mode

    def _may_warp(self):
        return self.foreground


class Mac(Window):
    """Relative mode pins the pointer where it is, inside the window or not."""

    def _answer(self, mode):
        return mode

    def _may_warp(self):
        assert self.mode != RELATIVE, "a warp would be heard as motion"
        return True


class X11(Window):
    """With no DGA. A grab fails while another program has one."""

    held_by_another = False

    def _answer(self, mode):
        refused = mode == RELATIVE or (mode == CONFINED and self.held_by_another)
        return self.mode if refused else mode

    def _may_warp(self):
        return self.foreground and self.inside


class X11WithDga(X11):
    def _answer(self, mode):
        if mode == RELATIVE and not self.inside:
            self._put(0j)  # the grab drags it in
        return mode


class XWayland(X11):
    """It warps only a hidden pointer, and some compositors none; Panda3D reports success anyway."""

    warps = True

    def move_pointer(self, device, x, y):
        return super().move_pointer(device, x, y) if self.hidden and self.warps else True


class WindowsWithMice(Windows):
    """Its raw mice fill Panda3D's own event lists, as the real window does."""

    def __init__(self):
        super().__init__()
        self.mouse, self.tablet = _RawDevice(), _RawDevice()

    def get_num_input_devices(self):
        return 3

    def get_input_device(self, number):
        return (None, self.mouse, self.tablet)[number]

    def enable_pointer_events(self, number):
        self.get_input_device(number).enabled = True


class _RawDevice:
    def __init__(self):
        self.enabled, self._events = False, PointerEventList()

    def moved(self, step):
        if self.enabled:
            self._events.add_event(True, int(step.real), int(step.imag), step.real, step.imag, 0, 0)

    def touched(self, at):
        if self.enabled:
            self._events.add_event(True, int(at.real), int(at.imag), 0, 0)

    def get_pointer_events(self):
        events, self._events = self._events, PointerEventList()
        return events
