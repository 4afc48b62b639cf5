"""Capturing the mouse and reading its motion, against a fake window for each system."""

import pytest

from fps.app.input.pointer import Pointer
from tests.app.input import fake_windows
from tests.app.input.fake_windows import X11, Mac, Windows, WindowsWithMice, X11WithDga, XWayland

SYSTEMS = [Windows, Mac, X11, X11WithDga, XWayland]


def run_frames(window, pointer, frames, motion=0j, captured=True):
    """Move the mouse by `motion` in each frame, and return what the pointer reports for each."""
    moves = []
    for _ in range(frames):
        window.step_frame(motion)
        pointer.raw.collect()
        pointer.capture(captured)
        moves.append(pointer.read_motion())
    return moves


@pytest.mark.parametrize("start", [100 + 100j, -300 + 900j], ids=["inside", "outside"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_view_turns_without_end_and_without_a_jump_wherever_the_pointer_was(system, start):
    window = system(start)
    pointer = Pointer(window, window.geometry)
    assert not any(run_frames(window, pointer, 4))
    assert run_frames(window, pointer, 30, 90 - 40j) == [90 - 40j] * 30
    assert window.hidden
    assert window.has_pointer


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_menu_frees_the_pointer_and_its_moves_do_not_turn_the_view(system):
    window = system()
    pointer = Pointer(window, window.geometry)
    run_frames(window, pointer, 4)
    assert not any(run_frames(window, pointer, 3, 30 + 20j, captured=False))
    assert (window.mode, window.hidden) == (fake_windows.ABSOLUTE, False)
    assert not any(run_frames(window, pointer, 5))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_window_that_opens_behind_another_leaves_the_pointer_alone_until_it_is_in_front(system):
    window = system()
    window.foreground = False
    pointer = Pointer(window, window.geometry)
    assert not any(run_frames(window, pointer, 5, 10))
    assert (window.mode, window.hidden, window.position) == (
        fake_windows.ABSOLUTE,
        False,
        150 + 100j,
    )
    window.foreground = True
    assert run_frames(window, pointer, 5, 10)[-1] == 10


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_window_that_moves_under_the_pointer_does_not_turn_the_view(system):
    window = system()
    pointer = Pointer(window, window.geometry)
    run_frames(window, pointer, 4)
    window.move(-240 - 80j)
    assert not any(run_frames(window, pointer, 3))
    assert run_frames(window, pointer, 1, 10) == [10]


def test_on_windows_a_mouse_is_read_without_acceleration_and_a_touchpad_by_the_pointer():
    window = WindowsWithMice()
    pointer = Pointer(window, window.geometry)
    run_frames(window, pointer, 4)
    for step in (3 + 1j, 4 - 2j):
        window.mouse.move(step)
    assert run_frames(window, pointer, 1, 21 - 3j) == [7 - 1j]
    assert run_frames(window, pointer, 1, 6) == [0]  # the pointer is a frame ahead of the same step
    window.mouse.move(2)
    assert run_frames(window, pointer, 1) == [2]
    assert run_frames(window, pointer, 5, 9)[2:] == [9, 9, 9]


def test_on_windows_a_tablets_absolute_position_is_not_taken_for_a_step():
    window = WindowsWithMice()
    pointer = Pointer(window, window.geometry)
    run_frames(window, pointer, 4)
    for at in (30000 + 20000j, 30400 + 20000j):
        window.tablet.touch(at)
    assert run_frames(window, pointer, 3, 12) == [0, 0, 12]


def test_a_grab_that_x11_refused_is_asked_for_again():
    window = X11(-300 + 900j)
    window.grabbed_elsewhere = True
    pointer = Pointer(window, window.geometry)
    run_frames(window, pointer, 5)
    window.grabbed_elsewhere = False
    assert not any(run_frames(window, pointer, 25))
    assert run_frames(window, pointer, 3, 7j) == [7j] * 3


def test_the_view_does_not_spin_where_warps_are_ignored():
    window = XWayland()
    window.allows_warps = False
    pointer = Pointer(window, window.geometry)
    run_frames(window, pointer, 4)
    assert run_frames(window, pointer, 2, 50) + run_frames(window, pointer, 3) == [50, 50, 0, 0, 0]
