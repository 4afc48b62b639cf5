"""Reads the mice themselves on Windows, where the pointer's moves are accelerated."""

from panda3d.core import GraphicsWindow

_FRAMES_TO_GIVE_WAY = 3  # in which only the pointer moves; it may be a frame ahead of its mouse


class RawMouse:
    """Panda3D lists the mice once, as a window's input devices from 1. Only Windows has any."""

    def __init__(self, window: GraphicsWindow) -> None:
        numbers = range(1, window.get_num_input_devices())
        for number in numbers:
            window.enable_pointer_events(number)
        self._devices = [window.get_input_device(number) for number in numbers]
        self._moved = 0j
        # Frames in which the pointer has moved since a listed mouse last did.
        self._pointer_only = 0 if self._devices else _FRAMES_TO_GIVE_WAY

    def collect(self) -> None:
        """Call each frame before ShowBase's data loop, which would throw the events away."""
        self._moved = 0j
        for device in self._devices:
            events = device.get_pointer_events()
            for index in range(events.get_num_events()):
                step = complex(events.get_dx(index), events.get_dy(index))
                # A mouse's step is also given as its position. A tablet's position is absolute.
                if step == complex(events.get_xpos(index), events.get_ypos(index)):
                    self._moved += step

    def prefer(self, pointer_moved: complex) -> complex:
        """Return this frame's motion. For a touchpad or a new mouse, that is the pointer's."""
        if self._moved:
            self._pointer_only = 0
        elif pointer_moved:
            self._pointer_only += 1
        return self._moved if self._pointer_only < _FRAMES_TO_GIVE_WAY else pointer_moved
