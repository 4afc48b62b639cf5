"""The window's icon, on each system."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from fps.app import icon
from tests.app.input.fake_windows import Mac, Windows
from tests.window_driver import x_server

_READ_ICON = """
import ctypes, sys
from panda3d import core
from fps.app import icon
from fps.app.display.x11 import X11Window
pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
wanted = core.FrameBufferProperties(), core.WindowProperties(size=(64, 64))
engine = core.GraphicsEngine(pipe)
window = engine.make_output(pipe, "", 0, *wanted, core.GraphicsPipe.BF_require_window)
icon.set_window_icon(window, X11Window(window.get_window_handle().get_int_handle()))
x11, long = ctypes.CDLL("libX11.so.6"), ctypes.c_ulong
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
names = window.get_window_handle().get_int_handle(), x11.XInternAtom(display, b"_NET_WM_ICON", 0)
answers = [long(), long(), long(), long(), ctypes.POINTER(long)()]
asked = *map(long, names), long(0), long(9999), 0, long(0)
x11.XGetWindowProperty(display, *asked, *map(ctypes.byref, answers))
print(*answers[4][: answers[2].value])
"""


@pytest.mark.parametrize(
    ("name", "system", "kind"), [("win32", Windows, "ICO"), ("darwin", Mac, "PNG")]
)
def test_each_system_is_given_an_icon_that_it_can_read(name, system, kind):
    window = system()
    icon.set_window_icon(window, None, name)
    window.step_frame()
    with Image.open(window.icon.to_os_specific()) as picture:
        assert (picture.format, picture.size) == (kind, (256, 256))


def test_an_x11_window_has_the_icon_upright_and_in_its_colours(tmp_path):
    with x_server(tmp_path) as display:
        command = [sys.executable, "-c", _READ_ICON]
        variables = os.environ | {"DISPLAY": display.name}
        width, height, *pixels = map(int, subprocess.check_output(command, env=variables).split())
    assert width * height == len(pixels)
    corner, relic, lava = (pixels[y * width + x] for x, y in ((0, 0), (29, 19), (26, 31)))
    assert (corner >> 24 & 255, relic & 0xFFFFFFFF, lava & 0xFFFFFFFF) == (
        0,
        0xFF4DEDD6,
        0xFFFF6A1C,
    )
