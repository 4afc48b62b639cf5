"""Starts the engine: a window with OpenGL 3.2, and sound if there is a device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from direct.showbase.ShowBase import ShowBase
from msgspec.structs import replace
from panda3d import core

from fps.app import icon
from fps.audio.device import SoundDevice
from fps.audio.hrtf import disable_hrtf_on_macos
from fps.content.errors import InputError
from fps.content.settings import Settings

# Mesa would compile shaders to make mipmaps, at every start, which takes longer than making them.
_SETTINGS = """
window-title Ceniza
gl-version 3 2
depth-bits 0
framebuffer-depth false
textures-power-2 none
driver-generate-mipmaps false
transform-cache false
model-cache-dir
audio-library-name p3openal_audio
audio-cache-limit 256
audio-preload-threshold 12000000
print-pipe-types false
default-directnotify-level error
notify-level-x11display fatal
notify-level-device fatal
"""


class Application(ShowBase):
    """A window, or with `offscreen` a buffer that needs no display."""

    def __init__(self, settings: Settings, offscreen: bool = False) -> None:
        display = "p3headlessgl" if offscreen else "pandagl"
        width, height = settings.window_size
        chosen = f"win-size {width} {height}\nsync-video {int(settings.vsync)}"
        core.load_prc_file_data("fps", _SETTINGS + chosen)
        disable_hrtf_on_macos()
        with _hushed():
            super().__init__(windowType="none")
            # With none named, Panda3D would try X display 0, whoever that belongs to.
            if offscreen or sys.platform != "linux" or os.environ.get("DISPLAY"):
                self.pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(display)
            if self.pipe and self.pipe.is_valid():
                self.open_main_window(
                    type="offscreen" if offscreen else "onscreen", requireWindow=False
                )
        self._verify_graphics()
        self.sound_device = SoundDevice(self)
        if isinstance(self.win, core.GraphicsWindow):
            icon.give(self.win)
        self.setup_render2d()
        self.disable_mouse()
        self.camNode.set_active(False)
        self.cam.node().get_display_region(0).set_active(False)
        self.follow(replace(settings, fullscreen=False), settings)

    def follow(self, old: Settings, new: Settings) -> None:
        """Take up changed options. Panda3D sets vsync only when it opens a window."""
        clock = core.ClockObject.get_global_clock()
        clock.set_mode(clock.M_limited if new.frame_cap else clock.M_normal)
        if new.frame_cap:
            clock.set_frame_rate(new.frame_cap)
        changed = (old.fullscreen, old.window_size) != (new.fullscreen, new.window_size)
        if changed and isinstance(self.win, core.GraphicsWindow):
            desktop = self.desktop
            wanted = core.WindowProperties()
            wanted.set_fullscreen(new.fullscreen)
            wanted.set_size(*(desktop if new.fullscreen and all(desktop) else new.window_size))
            self.win.request_properties(wanted)

    @property
    def size(self) -> tuple[int, int]:
        return max(self.win.get_x_size(), 1), max(self.win.get_y_size(), 1)

    @property
    def desktop(self) -> tuple[int, int]:
        return self.pipe.get_display_width(), self.pipe.get_display_height()

    @property
    def graphics(self) -> dict[str, object]:
        driver = self.win.get_gsg()
        return {
            "vendor": driver.get_driver_vendor(),
            "renderer": driver.get_driver_renderer(),
            "driver": driver.get_driver_version(),
            "window": self.size,
            "desktop": self.desktop,
        }

    def printed_on(self, place: str) -> str:
        """Return what this keyboard shows on the key at a US keyboard's place."""
        if not isinstance(self.win, core.GraphicsWindow):
            return place
        layout = self.win.get_keyboard_map()
        button = layout.get_mapped_button(place)
        label = layout.get_mapped_button_label(place) or (button.get_name() if button else place)
        return place if place.isdigit() else label  # AZERTY prints its digits above other signs

    def _verify_graphics(self) -> None:
        if not self.pipe or not self.pipe.is_valid():
            cure = "Start it from a desktop with OpenGL; `fps script` and `fps bot` need none."
            raise InputError("", "there is no display to open a window on", cure)
        driver = self.win.get_gsg() if self.win else None
        if driver is None or not (
            driver.get_supports_glsl()
            and (driver.get_driver_version_major(), driver.get_driver_version_minor()) >= (3, 2)
        ):
            problem = "this computer's OpenGL is too old: Ceniza needs version 3.2 or later"
            raise InputError("", problem, "Update the graphics driver.")


@contextmanager
def _hushed() -> Iterator[None]:
    """Drop what drivers print while they start: with no sound device that is dozens of lines."""
    if sys.__stderr__ is None:  # a Windows program with no console
        yield
        return
    sys.stderr.flush()
    kept, sink = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(sink)
