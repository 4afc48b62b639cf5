"""Sets the window's icon."""

import sys
from pathlib import Path

import numpy as np
from panda3d import core

from fps.app.display.x11 import X11Window

_FOLDER = Path(__file__).parent
_X11_ICON_SIZE = 64  # pixels


def set_window_icon(
    window: core.GraphicsWindow, x11: X11Window | None, system: str = sys.platform
) -> None:
    name = "icon.ico" if system == "win32" else "icon.png"  # Windows reads only .ico files
    path = core.Filename.from_os_specific(str(_FOLDER / name))
    if x11 is None:
        properties = core.WindowProperties()
        properties.set_icon_filename(path)
        window.request_properties(properties)
        return
    # Panda3D 1.10 sets no icon on X11, so it is set through Xlib.
    image = core.PNMImage()
    small = core.PNMImage(_X11_ICON_SIZE, _X11_ICON_SIZE, num_channels=4)
    if image.read(path):
        small.quick_filter_from(image)
        x11.set_cardinals(
            b"_NET_WM_ICON", [_X11_ICON_SIZE, _X11_ICON_SIZE, *_argb_rows_top_first(small)]
        )


def _argb_rows_top_first(image: core.PNMImage) -> list[int]:
    texture = core.Texture()
    texture.load(image)
    pixels = bytes(texture.get_ram_image_as("BGRA").get_data())
    rows = np.frombuffer(pixels, "<u4").reshape(_X11_ICON_SIZE, _X11_ICON_SIZE)
    return list(map(int, rows[::-1].ravel()))  # a texture has its bottom row first
