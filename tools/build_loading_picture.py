"""Makes the loading screen's picture: the title's first view, out of focus and darkened."""

import os
import tempfile

import numpy as np
from PIL import Image, ImageFilter

from fps.app.loading_screen import PICTURE
from fps.app.spectator import Spectator
from fps.content.library import Library
from fps.session.session import Session

_SIZE = 960, 540
_BLUR = 3.0  # pixels
_CENTRE_BRIGHTNESS, _CORNER_BRIGHTNESS = 0.62, 0.22
_JPEG_QUALITY = 92


def draw_title_view() -> Image.Image:
    os.environ.update(FPS_HOME=tempfile.mkdtemp(), ALSOFT_DRIVERS="null")
    options = {"quality": "high", "window_size": _SIZE}
    session = Session(Library(), autosave=False, overrides=options)
    window = Spectator(session, offscreen=True)
    session.start_backdrop()
    window.presenter.interface.root.hide()
    window.draw()
    pixels = bytes(window.app.win.get_screenshot().get_ram_image_as("RGB").get_data())
    return Image.frombytes("RGB", _SIZE, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def main() -> None:
    blurred = np.asarray(draw_title_view().filter(ImageFilter.GaussianBlur(_BLUR)))
    x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in _SIZE))
    brightness = np.interp(x**2 + y**2, (0, 2), (_CENTRE_BRIGHTNESS, _CORNER_BRIGHTNESS))
    picture = Image.fromarray(np.rint(blurred * brightness[..., None]).astype(np.uint8))
    picture.save(PICTURE, quality=_JPEG_QUALITY, optimize=True)


if __name__ == "__main__":
    main()
