"""The window's size and fullscreen, against a stand-in for each system."""

import pytest
from panda3d.core import WindowProperties

from fps.app.display.window_mode import WindowMode, fitted
from fps.app.display.x11 import Geometry

DESKTOP = 1920, 1080


class Window:
    """It grants every request."""

    def __init__(self):
        self.properties = WindowProperties(
            size=(1280, 720), origin=(300, 200), foreground=True, minimized=False
        )
        self.properties.set_z_order(WindowProperties.Z_normal)

    def request_properties(self, wanted):
        self.properties.add_properties(wanted)

    def get_properties(self):
        return self.properties

    def get_x_size(self):
        return self.properties.get_x_size()

    def get_y_size(self):
        return self.properties.get_y_size()

    def geometry(self):
        return Geometry(*self.properties.get_origin(), *self.properties.get_size())


def opened(system):
    window = Window()
    mode = WindowMode(window, DESKTOP, window.geometry, system)
    mode.update(1)
    return window, mode


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_fullscreen_is_an_undecorated_window_and_leaves_the_window_where_it_was(system):
    window, mode = opened(system)
    mode.set((1280, 720), fullscreen=True)
    assert (window.geometry(), window.properties.get_undecorated()) == ((0, 0, *DESKTOP), True)
    assert not window.properties.has_fullscreen()  # which would change the screen's mode
    mode.set((1280, 720), fullscreen=False)
    assert (window.geometry(), window.properties.get_undecorated()) == (
        (300, 200, 1280, 720),
        False,
    )


def test_on_macos_it_covers_the_menu_bar_only_while_it_is_in_front():
    window, mode = opened("darwin")
    mode.set((1280, 720), fullscreen=True)
    orders = []
    for in_front in (True, False):
        window.properties.set_foreground(in_front)
        mode.update(0.1)
        orders.append(window.properties.get_z_order())
    assert orders == [WindowProperties.Z_top, WindowProperties.Z_normal]


def test_only_a_size_that_the_player_dragged_to_is_reported_and_only_once_it_rests():
    window, mode = opened("win32")

    def reported():
        return [size for size in (mode.update(0.2) for _ in range(6)) if size]

    for size, fullscreen in (((1600, 900), False), ((1600, 900), True), ((4000, 2000), False)):
        mode.set(size, fullscreen)
        assert reported() == []
    for width in (900, 950, 1000):
        window.properties.set_size(width, 700)
        assert mode.update(0.2) is None
    assert reported() == [(1000, 700)]
    window.properties.set_size(100, 50)  # too small for the options to hold
    assert reported() == []


def test_a_size_keeps_its_shape_as_it_is_fitted_and_an_unknown_desktop_changes_nothing():
    assert fitted((2560, 1440), DESKTOP) == (1690, 950)
    assert fitted(DESKTOP, DESKTOP) == fitted(DESKTOP, (0, 0)) == DESKTOP
