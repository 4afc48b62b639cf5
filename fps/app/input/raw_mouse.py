"""Reads raw mouse input on Windows, where the pointer's own motion is accelerated."""

from panda3d.core import GraphicsWindow

# After this many frames in which only the pointer moves, its motion is used instead. One frame
# would not do, since the pointer may be a frame ahead of the raw events.
_FALLBACK_FRAMES = 3


class RawMouse:
    """Only on Windows, Panda3D lists raw mice once, as a window's input devices from index 1."""

    def __init__(self, window: GraphicsWindow) -> None:
        numbers = range(1, window.get_num_input_devices())
        for number in numbers:
            window.enable_pointer_events(number)
        self._devices = [window.get_input_device(number) for number in numbers]
        self._moved = 0j
        # Frames in which the pointer has moved since a listed mouse last did.
        self._pointer_only_frames = 0 if self._devices else _FALLBACK_FRAMES

    def collect(self) -> None:
        """Call each frame before ShowBase's data loop, which would throw the events away."""
        self._moved = 0j
        for device in self._devices:
            events = device.get_pointer_events()
            for index in range(events.get_num_events()):
                step = complex(events.get_dx(index), events.get_dy(index))
                # A mouse reports its step as its position too. A tablet's position is absolute.
                if step == complex(events.get_xpos(index), events.get_ypos(index)):
                    self._moved += step

    def choose_motion(self, pointer_moved: complex) -> complex:
        """Return the frame's raw motion or, for a touchpad or an unlisted mouse, the pointer's."""
        if self._moved:
            self._pointer_only_frames = 0
        elif pointer_moved:
            self._pointer_only_frames += 1
        return self._moved if self._pointer_only_frames < _FALLBACK_FRAMES else pointer_moved
