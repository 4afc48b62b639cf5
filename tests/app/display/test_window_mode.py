"""The window's size and fullscreen: against a fake for each system, and on X11 for real."""

import pytest
from panda3d.core import WindowProperties

from fps.app.display.window_mode import WindowMode, fit_to_desktop
from fps.app.display.x11 import WindowGeometry
from tests.window_driver import SCREEN_SIZE, wait_for

DESKTOP = 1920, 1080


class FakeWindow:
    """Grants every request at once."""

    def __init__(self):
        self.properties = WindowProperties(
            size=(1280, 720), origin=(300, 200), foreground=True, minimized=False
        )
        self.properties.set_z_order(WindowProperties.Z_normal)

    def request_properties(self, request):
        self.properties.add_properties(request)

    def get_properties(self):
        return self.properties

    def get_x_size(self):
        return self.properties.get_x_size()

    def get_y_size(self):
        return self.properties.get_y_size()

    def geometry(self):
        return WindowGeometry(*self.properties.get_origin(), *self.properties.get_size())


def open_fake_window(system):
    window = FakeWindow()
    mode = WindowMode(window, DESKTOP, window.geometry, system)
    mode.update(1)
    return window, mode


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_fullscreen_is_an_undecorated_window_and_leaves_the_window_where_it_was(system):
    window, mode = open_fake_window(system)
    mode.set((1280, 720), fullscreen=True)
    assert (window.geometry(), window.properties.get_undecorated()) == ((0, 0, *DESKTOP), True)
    assert not window.properties.has_fullscreen()  # which would change the screen's mode
    mode.set((1280, 720), fullscreen=False)
    assert (window.geometry(), window.properties.get_undecorated()) == (
        (300, 200, 1280, 720),
        False,
    )


def test_on_macos_fullscreen_covers_the_menu_bar_only_while_in_front():
    window, mode = open_fake_window("darwin")
    mode.set((1280, 720), fullscreen=True)
    orders = []
    for in_front in (True, False):
        window.properties.set_foreground(in_front)
        mode.update(0.1)
        orders.append(window.properties.get_z_order())
    assert orders == [WindowProperties.Z_top, WindowProperties.Z_normal]


def test_only_a_size_that_the_player_dragged_to_is_reported_and_only_once_it_settles():
    window, mode = open_fake_window("win32")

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
    assert fit_to_desktop((2560, 1440), DESKTOP) == (1690, 950)
    assert fit_to_desktop(DESKTOP, DESKTOP) == fit_to_desktop(DESKTOP, (0, 0)) == DESKTOP


def settings_text(home):
    path = home / "settings.toml"
    return path.read_text() if path.exists() else ""


def test_no_change_to_the_window_turns_the_view_and_a_dragged_size_is_remembered(start_game, home):
    game = start_game()
    maximised = "maximized_vert,maximized_horz"
    for change, width in (
        (lambda: game.wmctrl("-r", "-b", f"add,{maximised}"), SCREEN_SIZE[0]),
        (lambda: game.wmctrl("-r", "-b", f"remove,{maximised}"), 800),
        (lambda: game.send("key F11"), SCREEN_SIZE[0]),
        (lambda: game.send("key alt+Return"), 800),
        (lambda: game.wmctrl("-r", "-e", "0,5,5,500,400"), 500),
    ):
        change()
        wait_for(lambda width=width: game.size()[0] == width)
        player = game.wait_ticks(45)["player"]
        assert (player["yaw"], player["pitch"]) == (0, 0)
    game.send("mousemove_relative 100 0")
    assert game.wait_for_state(lambda state: state["player"]["yaw"])["player"]["yaw"] == -10
    wait_for(lambda: "window_size = [500, 400]" in settings_text(home))


def test_a_window_too_large_for_the_desktop_fits_it_and_fullscreen_covers_it(start_game, home):
    (home / "settings.toml").write_text("window_size = [2560, 1440]")
    game = start_game(size=None)
    left, top, width, height = game.rect()
    assert (left > 0, top > 0, left + width < SCREEN_SIZE[0], top + height < SCREEN_SIZE[1]) == (
        True,
    ) * 4
    assert width / height == pytest.approx(16 / 9, abs=0.01)
    game.send("key F11")
    wait_for(lambda: game.rect() == [0, 0, *SCREEN_SIZE])
    game.wait_ticks(45)
    assert "[2560, 1440]" in settings_text(home)
