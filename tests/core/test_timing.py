"""Frame times, against a clock that the test turns."""

import pytest

from fps.core.timing import FRAME_PARTS, WHOLE_FRAME, FrameTimes


def timed(size, frames):
    """Each frame is a list of laps: a part and its milliseconds."""
    now = [0.0]
    times = FrameTimes(size, lambda: now[0])
    for laps in frames:
        for part, taken in laps:
            now[0] += taken / 1000
            times.lap(part) if part else times.skip()
        times.end_frame()
    return times


def test_laps_of_one_part_add_up_and_a_skip_counts_for_nothing():
    laps = [("simulation", 2), ("view", 3), (None, 50), ("simulation", 4), ("drawing", 7)]
    assert timed(5, [laps]).history().tolist() == [pytest.approx([6, 3, 0, 7])]


def test_only_the_latest_frames_are_kept_oldest_first():
    times = timed(3, [[("view", taken)] for taken in range(1, 6)])
    assert times.history()[:, FRAME_PARTS.index("view")] == pytest.approx([3, 4, 5])


def test_the_whole_is_figured_from_whole_frames_not_from_the_parts_figures():
    times = timed(200, [[("view", n), ("drawing", 100 - n)] for n in range(101)])
    assert times.summary()["view"] == pytest.approx((50, 99))
    assert times.summary()[WHOLE_FRAME] == pytest.approx((100, 100))


def test_there_are_figures_before_the_first_frame():
    assert FrameTimes().summary() == dict.fromkeys((*FRAME_PARTS, WHOLE_FRAME), (0, 0))
