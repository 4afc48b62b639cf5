"""How the samples of the fixed fight become the results of `fps bench`."""

import pytest

from fps.bench import timing
from fps.bench.timing import RenderSetup, TickSample


def test_a_median_does_not_hide_the_ticks_that_steer():
    assert timing.summarise_times([9, 1, 1, 1] * 40) == timing.TimeSummary(median_ms=3, p99_ms=9)


def test_a_frame_is_the_sum_of_its_parts():
    samples = [TickSample(1, 5, 4, 2, seen, (1, 2, 3, 4)) for seen in (5, 5, 4, 4)]
    results = timing.summarise(5, samples, RenderSetup("low", (640, 360), 0.5, "any", True))
    assert (results.tick_ms, results.frame_ms, results.frame_p99_ms) == (1, 10, 10)
    assert (results.alive, results.pursuing, results.in_view) == (5, 4, 4.5)
    medians = {name: part.median_ms for name, part in results.split.items()}
    assert medians == {"simulation": 1, "view": 2, "interface": 3, "drawing": 4}


@pytest.mark.parametrize(("seconds", "fights"), [(0, 1), (59, 1), (95, 3)])
def test_only_whole_fights_are_timed_and_as_many_as_fit(monkeypatch, seconds, fights):
    calls = []
    monkeypatch.setattr(timing.time, "perf_counter", lambda: calls.count("tick"))
    samples = timing.repeat_fight(
        lambda: calls.append("begin"), lambda: calls.append("tick"), seconds, length=30
    )
    assert len(samples) == fights * (30 - timing.WARM_UP_TICKS)
    assert calls.count("begin") == fights - 1
