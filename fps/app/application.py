"""Starts the engine: a window with OpenGL 3.2, and sound if there is a device."""

import os
import sys
import time
from functools import cache

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from fps.app import icon
from fps.app.display.auto_quality import is_software
from fps.app.display.window_mode import WindowMode, fit_to_desktop
from fps.app.display.x11 import WindowGeometry, X11Window
from fps.app.engine_log import EngineLog
from fps.audio.device import SoundDevice
from fps.audio.hrtf import disable_hrtf_on_macos
from fps.content.errors import InputError
from fps.content.schema.settings import Settings
from fps.core.stderr import muted_stderr

# auto-flip: without it, a frame is shown only when the next one begins.
# gl-max-errors: Panda3D stops drawing after this many. Its documented -1 stops at the first error.
# driver-generate-mipmaps: Mesa would compile shaders for the job, which takes longer than doing it
#   on the CPU.
# garbage-collect-states-rate, adaptive-lru-max-updates-per-frame: less housekeeping in each frame.
_ENGINE_CONFIG = """
window-title Ceniza
gl-version 3 2
gl-max-errors 2000000000
auto-flip true
background-color 0 0 0
depth-bits 0
framebuffer-depth false
textures-power-2 none
driver-generate-mipmaps false
transform-cache false
garbage-collect-states-rate 0.05
adaptive-lru-max-updates-per-frame 1
model-cache-dir
want-render2dp false
audio-library-name p3openal_audio
audio-cache-limit 256
audio-preload-threshold 12000000
print-pipe-types false
default-directnotify-level error
notify-level-device fatal
"""
_UNUSED_TASKS = "resetPrevTransform", "ivalLoop", "collisionLoop"  # of ShowBase, on every frame
_SCREENSHOT_TIMEOUT = 2.0  # seconds; a window that is waiting to be resized draws nothing
_engine_log = cache(EngineLog)  # one for the whole process


class Application(ShowBase):
    """The engine with its window or, if `offscreen`, with a buffer that needs no display."""

    def __init__(
        self,
        settings: Settings,
        offscreen: bool = False,
        fit: bool = False,
        zoom: bool = False,
        sound_device: SoundDevice | None = None,
    ) -> None:
        """`fit` shrinks the window to the desktop. `zoom` enlarges it on a high-DPI screen.

        Given a `sound_device`, it leaves the computer's own alone.
        """
        self.log = _engine_log()
        core.load_prc_file_data("fps", f"{_ENGINE_CONFIG}sync-video {int(settings.vsync)}")
        if sound_device:
            core.load_prc_file_data("fps", "audio-library-name null")
        if not settings.vsync:  # GLX ignores sync-video. These are Mesa's and NVIDIA's switches.
            os.environ.setdefault("vblank_mode", "0")
            os.environ.setdefault("__GL_SYNC_TO_VBLANK", "0")
        disable_hrtf_on_macos()
        with muted_stderr():
            super().__init__(windowType="none")
            self._open_window(settings.window_size, offscreen, fit, zoom)
        self._verify_graphics()
        if is_software(self.win.get_gsg().get_driver_renderer()):
            # For Intel's drivers Panda3D gives a shadow map colours too: 16 MB or more, unused.
            core.load_prc_file_data("fps", "gl-force-fbo-color false")
        self.sound_device = sound_device or SoundDevice(self)
        self.x11: X11Window | None = None
        self.window_mode: WindowMode | None = None
        if isinstance(self.win, core.GraphicsWindow):
            if sys.platform not in ("win32", "darwin"):
                self.x11 = X11Window(self.win.get_window_handle().get_int_handle())
            icon.set_window_icon(self.win, self.x11)
            # ShowBase has requested the window's size again. Flush that request now, or it would
            # undo a resize that the player makes during the load.
            self.graphicsEngine.render_frame()
            self.window_mode = WindowMode(self.win, self.desktop_size, self.geometry)
            if settings.fullscreen:
                self.window_mode.set(settings.window_size, fullscreen=True)
        self.setup_render2d()
        self.render2d.find_all_matches("+PGTop").stash()  # DirectGUI's, and visited on every frame
        self.disable_mouse()
        for name in _UNUSED_TASKS:
            self.task_mgr.remove(name)
        self.camNode.set_active(False)
        self.cam.node().get_display_region(0).set_active(False)
        # Panda3D sends this event when it has stopped drawing after too many errors.
        self.accept("panic-deactivate-gsg", lambda driver: driver.set_active(True))
        self.apply_settings(settings, settings)

    def apply_settings(self, old: Settings, new: Settings) -> None:
        """Apply the frame cap and the window mode. Panda3D sets vsync only when a window opens."""
        clock = core.ClockObject.get_global_clock()
        clock.set_mode(clock.M_limited if new.frame_cap else clock.M_normal)
        if new.frame_cap:
            clock.set_frame_rate(new.frame_cap)
        if new.window_size != old.window_size:
            self._windowed_size = new.window_size
        mode_changed = (old.fullscreen, old.window_size) != (new.fullscreen, new.window_size)
        if self.window_mode and mode_changed:
            self.window_mode.set(self._windowed_size, new.fullscreen)

    def geometry(self) -> WindowGeometry:
        if self.x11:
            return self.x11.geometry()
        assert isinstance(self.win, core.GraphicsWindow)
        properties = self.win.get_properties()
        return WindowGeometry(properties.get_x_origin(), properties.get_y_origin(), *self.size)

    def capture(self) -> core.PNMImage:
        """Draw a frame and read it back before the flip, after which a driver may discard it."""
        image = core.PNMImage()
        deadline = time.monotonic() + _SCREENSHOT_TIMEOUT
        self.graphicsEngine.set_auto_flip(False)
        while not image.is_valid() and time.monotonic() < deadline:
            # A window that cannot be read now will skip the next frame too.
            is_ready = self.win.get_screenshot() is not None
            self.graphicsEngine.render_frame()
            if is_ready:
                self.win.get_screenshot(image)
        self.graphicsEngine.set_auto_flip(True)
        self.graphicsEngine.flip_frame()
        if image.is_valid():
            image.remove_alpha()
        return image

    @property
    def size(self) -> tuple[int, int]:
        return max(self.win.get_x_size(), 1), max(self.win.get_y_size(), 1)

    @property
    def desktop_size(self) -> tuple[int, int]:
        return self.pipe.get_display_width(), self.pipe.get_display_height()

    @property
    def graphics_info(self) -> dict[str, object]:
        driver = self.win.get_gsg()
        return {
            "vendor": driver.get_driver_vendor(),
            "renderer": driver.get_driver_renderer(),
            "driver": driver.get_driver_version(),
            "window": self.size,
            "desktop": self.desktop_size,
        }

    def key_label(self, us_key: str) -> str:
        """Return what this keyboard's layout shows on the key that a US keyboard calls `us_key`."""
        if not isinstance(self.win, core.GraphicsWindow):
            return us_key
        layout = self.win.get_keyboard_map()
        button = layout.get_mapped_button(us_key)
        label = layout.get_mapped_button_label(us_key) or (button.get_name() if button else us_key)
        # On AZERTY the digits need Shift, so the layout would name another sign on those keys.
        return us_key if us_key.isdigit() else label

    def _open_window(self, size: tuple[int, int], offscreen: bool, fit: bool, zoom: bool) -> None:
        modules = ["p3headlessgl"] if offscreen and sys.platform == "linux" else []
        # With DISPLAY unset, Panda3D would try X display 0, which may be another user's.
        if sys.platform != "linux" or os.environ.get("DISPLAY"):
            modules.append("pandagl")
        pipes = map(core.GraphicsPipeSelection.get_global_ptr().make_module_pipe, modules)
        self.pipe = next((pipe for pipe in pipes if pipe and pipe.is_valid()), self.pipe)
        if not (self.pipe and self.pipe.is_valid()):
            return
        if zoom:
            scale = self.pipe.get_display_zoom()
            size = round(size[0] * scale), round(size[1] * scale)
        self._windowed_size = fit_to_desktop(size, self.desktop_size) if fit else size
        self.open_main_window(
            type="offscreen" if offscreen else "onscreen",
            size=self._windowed_size,
            requireWindow=False,
        )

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
