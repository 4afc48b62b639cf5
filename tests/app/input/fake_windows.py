"""A fake window for each system, with the mouse behaviour that Panda3D's source has there."""

from types import SimpleNamespace

from panda3d.core import PointerEventList, WindowProperties

ABSOLUTE, RELATIVE, CONFINED = (
    WindowProperties.M_absolute,
    WindowProperties.M_relative,
    WindowProperties.M_confined,
)
SIZE = 801, 600


class FakeWindow:
    """Requests take effect in the next frame. A position is reported only inside the window."""

    def __init__(self, position=100 + 100j):
        self.position = position  # where the pointer really is, relative to the window
        self.reported = position if self._contains(position) else 0j  # where Panda3D says it is
        self.foreground = True
        self.mode = ABSOLUTE
        self.hidden = False
        self.icon = None
        self.origin = 0j
        self._requests = []

    def step_frame(self, motion=0j):
        for request in self._requests:
            if request.has_icon_filename():
                self.icon = request.get_icon_filename()
            if request.has_mouse_mode():
                self.hidden = request.get_cursor_hidden()
                self.mode = self._granted_mode(request.get_mouse_mode())
        self._requests = []
        if self.mode != RELATIVE:
            self._set_position(self.position + motion)
        elif self.has_pointer:
            self.reported += motion

    @property
    def has_pointer(self):
        return self._contains(self.position)

    def move(self, offset):
        """Move the window under a pointer that stays still."""
        self.origin += offset
        if self.mode != RELATIVE:
            self._set_position(self.position - offset)

    def geometry(self):
        return self.origin.real, self.origin.imag, *SIZE

    def get_num_input_devices(self):
        return 1

    def request_properties(self, request):
        self._requests.append(request)

    def get_properties(self):
        return WindowProperties(mouse_mode=self.mode, foreground=self.foreground)

    def get_pointer(self, _device):
        position, has_pointer = self.reported, self.has_pointer
        return SimpleNamespace(
            get_x=lambda: position.real,
            get_y=lambda: position.imag,
            get_in_window=lambda: has_pointer,
        )

    def get_x_size(self):
        return SIZE[0]

    def get_y_size(self):
        return SIZE[1]

    def move_pointer(self, _device, x, y):
        if self._can_warp():
            self._set_position(complex(x, y))
            return True
        return False

    def _set_position(self, position):
        if self.mode == CONFINED:
            position = complex(
                min(max(position.real, 0), SIZE[0] - 1), min(max(position.imag, 0), SIZE[1] - 1)
            )
        self.position = position
        self.reported = position if self.has_pointer else self.reported

    def _contains(self, position):
        return 0 <= position.real < SIZE[0] and 0 <= position.imag < SIZE[1]


class Windows(FakeWindow):
    """Grants absolute mode in place of relative, and confines the pointer in the background."""

    def _granted_mode(self, mode):
        return ABSOLUTE if mode == RELATIVE else mode

    def _can_warp(self):
        return self.foreground


class Mac(FakeWindow):
    """Relative mode pins the pointer where it is, inside the window or not."""

    def _granted_mode(self, mode):
        return mode

    def _can_warp(self):
        assert self.mode != RELATIVE, "a warp would be reported as motion"
        return True


class X11(FakeWindow):
    """X11 without DGA. A grab fails while another program has one."""

    grabbed_elsewhere = False

    def _granted_mode(self, mode):
        refused = mode == RELATIVE or (mode == CONFINED and self.grabbed_elsewhere)
        return self.mode if refused else mode

    def _can_warp(self):
        return self.foreground and self.has_pointer


class X11WithDga(X11):
    def _granted_mode(self, mode):
        if mode == RELATIVE and not self.has_pointer:
            self._set_position(0j)  # the grab drags it in
        return mode


class XWayland(X11):
    """Warps only a hidden pointer, and under some compositors none. Panda3D reports success."""

    allows_warps = True

    def move_pointer(self, device, x, y):
        return super().move_pointer(device, x, y) if self.hidden and self.allows_warps else True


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
        self.enabled = False
        self._events = PointerEventList()

    def move(self, step):
        if self.enabled:
            self._events.add_event(True, int(step.real), int(step.imag), step.real, step.imag, 0, 0)

    def touch(self, position):
        if self.enabled:
            self._events.add_event(True, int(position.real), int(position.imag), 0, 0)

    def get_pointer_events(self):
        events, self._events = self._events, PointerEventList()
        return events
