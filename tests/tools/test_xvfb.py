"""The virtual X server that the window tests, the start-up benchmark and try_build share."""

from tests.window_driver import SCREEN_SIZE, x_server
from tools import xvfb


def test_the_pixels_of_a_new_screen_are_black_and_exclude_the_file_header(tmp_path):
    with x_server(tmp_path) as display:
        pixels = xvfb.pixels(tmp_path, SCREEN_SIZE)
        assert display.name.removeprefix(":").isdigit()
        assert pixels.shape == (800, 1280, 4)
        assert not pixels[:300].any()  # the pointer may be drawn in the middle
