"""The X server that the window's tests, the start's benchmark and the trial of a build share."""

from tests.window_driver import SCREEN, x_server
from tools import xvfb


def test_a_new_screen_is_black_once_the_header_of_its_file_is_left_out(tmp_path):
    with x_server(tmp_path) as display:
        pixels = xvfb.pixels(tmp_path, SCREEN)
        assert display.name.removeprefix(":").isdigit()
        assert pixels.shape == (800, 1280, 4)
        assert not pixels[:300].any()  # the pointer may be drawn in the middle
