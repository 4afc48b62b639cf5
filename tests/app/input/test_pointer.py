"""The mouse, the keys and the icon, against stand-ins for the systems that are not here."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from fps.app import icon
from fps.app.input.pointer import Pointer
from fps.ui.dev.console_screen import Terminal
from tests.app.input import fake_windows
from tests.app.input.fake_windows import X11, Mac, Windows, WindowsWithMice, X11WithDga, XWayland
from tests.window_driver import x_server

SYSTEMS = [Windows, Mac, X11, X11WithDga, XWayland]


def play(window, pointer, frames, hand=0j, captured=True):
    """Return the motion of each frame."""
    moves = []
    for _ in range(frames):
        window.frame(hand)
        pointer.raw.collect()
        pointer.capture(captured)
        moves.append(pointer.motion())
    return moves


@pytest.mark.parametrize("start", [100 + 100j, -300 + 900j], ids=["inside", "outside"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_view_turns_without_end_and_without_a_jump_wherever_the_pointer_was(system, start):
    window = system(start)
    pointer = Pointer(window, window.geometry)
    assert not any(play(window, pointer, 4))
    assert play(window, pointer, 30, 90 - 40j) == [90 - 40j] * 30
    assert window.hidden
    assert window.inside


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_menu_frees_the_pointer_and_its_moves_do_not_turn_the_view(system):
    window = system()
    pointer = Pointer(window, window.geometry)
    play(window, pointer, 4)
    assert not any(play(window, pointer, 3, 30 + 20j, captured=False))
    assert (window.mode, window.hidden) == (fake_windows.ABSOLUTE, False)
    assert not any(play(window, pointer, 5))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_window_that_opens_behind_another_leaves_the_pointer_alone_until_it_is_in_front(system):
    window = system()
    window.foreground, pointer = False, Pointer(window, window.geometry)
    assert not any(play(window, pointer, 5, 10))
    assert (window.mode, window.hidden, window.real) == (fake_windows.ABSOLUTE, False, 150 + 100j)
    window.foreground = True
    assert play(window, pointer, 5, 10)[-1] == 10


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_window_that_moves_under_the_pointer_does_not_turn_the_view(system):
    window = system()
    pointer = Pointer(window, window.geometry)
    play(window, pointer, 4)
    window.move(-240 - 80j)
    assert not any(play(window, pointer, 3))
    assert play(window, pointer, 1, 10) == [10]


def test_on_windows_a_mouse_is_read_without_acceleration_and_a_touchpad_by_the_pointer():
    window = WindowsWithMice()
    pointer = Pointer(window, window.geometry)
    play(window, pointer, 4)
    for step in (3 + 1j, 4 - 2j):
        window.mouse.moved(step)
    assert play(window, pointer, 1, 21 - 3j) == [7 - 1j]
    assert play(window, pointer, 1, 6) == [0]  # the pointer is a frame ahead of the same step
    window.mouse.moved(2)
    assert play(window, pointer, 1) == [2]
    assert play(window, pointer, 5, 9)[2:] == [9, 9, 9]


def test_on_windows_a_tablets_absolute_position_is_not_taken_for_a_step():
    window = WindowsWithMice()
    pointer = Pointer(window, window.geometry)
    play(window, pointer, 4)
    for at in (30000 + 20000j, 30400 + 20000j):
        window.tablet.touched(at)
    assert play(window, pointer, 3, 12) == [0, 0, 12]


def test_a_grab_that_x11_refused_is_asked_for_again():
    window = X11(-300 + 900j)
    window.held_by_another, pointer = True, Pointer(window, window.geometry)
    play(window, pointer, 5)
    window.held_by_another = False
    assert not any(play(window, pointer, 25))
    assert play(window, pointer, 3, 7j) == [7j] * 3


def test_the_view_does_not_spin_where_warps_are_ignored():
    window = XWayland()
    window.warps, pointer = False, Pointer(window, window.geometry)
    play(window, pointer, 4)
    assert play(window, pointer, 2, 50) + play(window, pointer, 3) == [50, 50, 0, 0, 0]


@pytest.mark.parametrize(
    ("name", "system", "kind"), [("win32", Windows, "ICO"), ("darwin", Mac, "PNG")]
)
def test_each_system_is_given_an_icon_that_it_can_read(name, system, kind):
    window = system()
    icon.give(window, None, name)
    window.frame()
    with Image.open(window.icon.to_os_specific()) as picture:
        assert (picture.format, picture.size) == (kind, (256, 256))


_READ_ICON = """
import ctypes, sys
from panda3d import core
from fps.app import icon
from fps.app.display.x11 import X11Window
pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
wanted = core.FrameBufferProperties(), core.WindowProperties(size=(64, 64))
engine = core.GraphicsEngine(pipe)
window = engine.make_output(pipe, "", 0, *wanted, core.GraphicsPipe.BF_require_window)
icon.give(window, X11Window(window.get_window_handle().get_int_handle()))
x11, long = ctypes.CDLL("libX11.so.6"), ctypes.c_ulong
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
names = window.get_window_handle().get_int_handle(), x11.XInternAtom(display, b"_NET_WM_ICON", 0)
answers = [long(), long(), long(), long(), ctypes.POINTER(long)()]
asked = *map(long, names), long(0), long(9999), 0, long(0)
x11.XGetWindowProperty(display, *asked, *map(ctypes.byref, answers))
print(*answers[4][: answers[2].value])
"""


def test_an_x11_window_has_the_icon_upright_and_in_its_colours(tmp_path):
    with x_server(tmp_path) as display:
        command, variables = (
            [sys.executable, "-c", _READ_ICON],
            os.environ | {"DISPLAY": display.name},
        )
        width, height, *pixels = map(int, subprocess.check_output(command, env=variables).split())
    assert width * height == len(pixels)
    corner, relic, lava = (pixels[y * width + x] for x, y in ((0, 0), (29, 19), (26, 31)))
    assert (corner >> 24 & 255, relic & 0xFFFFFFFF, lava & 0xFFFFFFFF) == (
        0,
        0xFF4DEDD6,
        0xFFFF6A1C,
    )


def test_vsync_is_turned_off_for_both_kinds_of_linux_driver_before_the_window_opens():
    code = (
        "import os, msgspec; from fps.app.application import Application\n"
        "from fps.content.library import Library\n"
        "names = 'vblank_mode', '__GL_SYNC_TO_VBLANK'\n"
        "def report(*_): print(*map(os.environ.get, names)); exit()\n"
        "Application._open_window = report\n"
        "Application(msgspec.structs.replace(Library().settings, vsync=False))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0 0\n"


def test_a_frame_is_shown_as_soon_as_it_is_drawn_and_still_after_a_screenshot(application):
    assert application.graphicsEngine.get_auto_flip()
    assert application.capture().get_x_size() == 640
    assert application.graphicsEngine.get_auto_flip()


def test_the_engine_starts_in_a_program_with_no_standard_error():
    code = (
        "import os, sys; from fps.core.stderr import muted_stderr\n"
        "os.close(2); sys.stderr = sys.__stderr__ = None\n"
        "with muted_stderr(): print('started')"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "started\n"


@pytest.fixture
def keyboard(arena, screen, application):
    """Send what a Mac does for one key: its place, then what it types."""
    game = arena("@...")
    game.session.dev = True
    shown = screen(game, quality="low")

    def press(place, typed):
        for event, word in (("key-down", place), ("keystroke", typed), ("key-up", place)):
            application.messenger.send(event, [word])
        return shown.desk.top

    return press


def test_the_control_codes_that_a_macs_keys_type_stay_out_of_the_console(keyboard):
    keys = [("`", "`"), ("a", "a"), ("b", "b"), ("c", "c"), ("d", "d"), ("backspace", "\b")]
    keys += [("home", "\x01"), ("arrow_right", "\x1d"), ("delete", "\x7f"), ("f7", "\x10")]
    terminal = [keyboard(*key) for key in keys][-1]
    assert isinstance(terminal, Terminal)
    assert terminal._prompt.line == "ac"


@pytest.mark.parametrize(("system", "opens"), [("darwin", True), ("win32", False)])
def test_the_key_left_of_1_opens_the_console_on_a_european_mac(
    keyboard, monkeypatch, system, opens
):
    monkeypatch.setattr(sys, "platform", system)
    assert isinstance(keyboard("<", "º"), Terminal) == opens
