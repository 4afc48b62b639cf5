"""Gives the window the game's icon."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
from panda3d import core

_FOLDER = Path(__file__).parent
_CARDINAL, _REPLACE = 6, 0  # X11's codes
_SIDE = 64  # pixels, on X11


def give(window: core.GraphicsWindow, system: str = sys.platform) -> None:
    name = "icon.ico" if system == "win32" else "icon.png"  # Windows reads no other kind
    path = core.Filename.from_os_specific(str(_FOLDER / name))
    if system in ("win32", "darwin"):
        wanted = core.WindowProperties()
        wanted.set_icon_filename(path)
        window.request_properties(wanted)
        return
    image, small = core.PNMImage(), core.PNMImage(_SIDE, _SIDE, 4)
    if image.read(path):
        small.quick_filter_from(image)
        with suppress(OSError):  # the game plays as well without
            _tell_x11(window.get_window_handle().get_int_handle(), small)


def _tell_x11(window: int, image: core.PNMImage) -> None:
    """Panda3D 1.10 sets no icon on X11, so the window's property is written here."""
    texture = core.Texture()
    texture.load(image)
    pixels = bytes(texture.get_ram_image_as("BGRA").get_data())
    rows = np.frombuffer(pixels, "<u4").reshape(_SIDE, _SIDE)[::-1]
    data = np.append([_SIDE, _SIDE], rows).astype(ctypes.c_ulong)  # Xlib's 32 bits are longs
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if display := ctypes.c_void_p(x11.XOpenDisplay(None)):
        atom = x11.XInternAtom(display, b"_NET_WM_ICON", False)
        target = [ctypes.c_ulong(number) for number in (window, atom, _CARDINAL)]
        x11.XChangeProperty(display, *target, 32, _REPLACE, data.tobytes(), len(data))
        x11.XCloseDisplay(display)
