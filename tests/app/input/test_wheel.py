"""Scroll events from wheels and touchpads."""

import pytest

from fps.app.input.wheel import WheelFilter


def notches(system, frames, rate=60, key="wheel_down", shift=False):
    """Send a scroll event in each of these frames, and return the notches that result."""
    wheel = WheelFilter(system)
    return list(
        filter(None, (wheel.translate(key, shift, frame / rate, frame) for frame in frames))
    )


@pytest.mark.parametrize("rate", [20, 60, 240])
@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_a_touchpads_swipe_is_one_notch_and_a_wheel_keeps_each_of_its_own(system, rate):
    swipe = sorted(round(step / 120 * rate) for step in range(48))  # 0.4 s
    assert len(notches(system, swipe, rate)) == 1
    assert len(notches(system, range(0, rate, rate // 10), rate)) == 10


def test_on_x11_every_event_is_a_notch():
    assert len(notches("linux", [1, 1, 1])) == 3


def test_on_macos_the_wheel_works_while_shift_is_held_and_a_sideways_swipe_does_nothing():
    assert notches("darwin", [9], key="wheel_left", shift=True) == ["wheel_up"]
    assert notches("darwin", [9], key="wheel_right", shift=True) == ["wheel_down"]
    assert notches("darwin", [9], key="wheel_left") == []
