"""Gives the window the game's icon."""

import sys
from pathlib import Path

import numpy as np
from panda3d import core

from fps.app.display.x11 import X11Window

_FOLDER = Path(__file__).parent
_SIDE = 64  # pixels, on X11


def give(window: core.GraphicsWindow, x11: X11Window | None, system: str = sys.platform) -> None:
    name = "icon.ico" if system == "win32" else "icon.png"  # Windows reads no other kind
    path = core.Filename.from_os_specific(str(_FOLDER / name))
    if x11 is None:
        wanted = core.WindowProperties()
        wanted.set_icon_filename(path)
        window.request_properties(wanted)
        return
    image, small = core.PNMImage(), core.PNMImage(_SIDE, _SIDE, 4)
    if image.read(path):  # Panda3D 1.10 sets no icon on X11
        small.quick_filter_from(image)
        x11.set_cardinals(b"_NET_WM_ICON", [_SIDE, _SIDE, *_argb_from_top(small)])


def _argb_from_top(image: core.PNMImage) -> list[int]:
    texture = core.Texture()
    texture.load(image)
    pixels = bytes(texture.get_ram_image_as("BGRA").get_data())
    return list(map(int, np.frombuffer(pixels, "<u4").reshape(_SIDE, _SIDE)[::-1].ravel()))
