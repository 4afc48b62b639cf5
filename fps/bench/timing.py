"""Times the fixed fight, and turns the samples into the results that `fps bench` reports."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from fps.bench.fight import FIGHT_TICKS, BenchFight
from fps.core.peak_memory import peak_megabytes
from fps.core.timing import FRAME_PARTS
from fps.sim.ai.walking.pursuit import THINK_TICKS

WARM_UP_TICKS = 20  # not counted at each fight's start, while caches fill and enemies set off


class TickSample(NamedTuple):
    """The measurements of one tick, and of the frame that shows it if there is one."""

    tick_ms: float
    alive: int
    pursuing: int
    kills: int  # so far in this fight
    in_view: int = 0
    parts_ms: Sequence[float] = ()  # of the frame, in the order of FRAME_PARTS
    processor_ms: float = 0.0  # of the frame, without the wait for its picture


class TimeSummary(Struct):
    median_ms: float
    p99_ms: float


class RenderSetup(Struct):
    """How the frames were drawn."""

    quality: str
    size: tuple[int, int]
    scale: float  # the share of that size at which the 3D view is drawn
    renderer: str
    offscreen: bool


class BenchResults(Struct, kw_only=True):
    """The JSON of `fps bench`. The fields about frames are None if nothing was drawn."""

    enemies: int
    tick_ms: float
    tick_p99_ms: float
    frame_ms: float | None = None
    frame_p99_ms: float | None = None
    split: dict[str, TimeSummary] | None = None
    peak_mb: float
    ticks: int  # how many were timed
    kills: int  # in one fight
    alive: float  # this and the next two are means
    pursuing: float
    in_view: float | None = None
    picture: RenderSetup | None = None
    processor: TimeSummary | None = None


def time_tick(fight: BenchFight) -> TickSample:
    start = time.perf_counter()
    fight.advance()
    tick_ms = 1000 * (time.perf_counter() - start)
    world = fight.game.world
    return TickSample(
        tick_ms, len(world.enemies), int(world.enemies.alert.sum()), world.state.kills
    )


def repeat_fight(
    begin: Callable[[], None],
    play: Callable[[], TickSample],
    seconds: float,
    length: int = FIGHT_TICKS,
) -> list[TickSample]:
    """Play the fight once, and then again as often as fits in `seconds`.

    Only whole fights are played, so that fast and slow machines time the same ticks.
    """
    samples: list[TickSample] = []
    start = time.perf_counter()
    fights = 0
    while True:
        samples += [play() for _ in range(length)][WARM_UP_TICKS:]
        fights += 1
        elapsed_after_next = (time.perf_counter() - start) * (fights + 1) / fights
        if elapsed_after_next > seconds:
            return samples
        begin()


def run_headless(fight: BenchFight, seconds: float) -> BenchResults:
    return summarise(
        fight.enemy_count, repeat_fight(fight.restart, lambda: time_tick(fight), seconds)
    )


def summarise_times(milliseconds: Sequence[float]) -> TimeSummary:
    """Return the median and the 99th percentile of some times.

    Enemies steer on one tick in every THINK_TICKS. A plain median would hide those slower ticks, so
    this is the median of the mean of each group of THINK_TICKS.
    """
    grouped_count = len(milliseconds) // THINK_TICKS * THINK_TICKS
    means = np.reshape(milliseconds[:grouped_count], (-1, THINK_TICKS)).mean(axis=1)
    median = float(np.median(means))
    p99 = float(np.percentile(milliseconds, 99))
    return TimeSummary(round(median, 4), round(p99, 4))


def summarise(
    enemies: int, samples: Sequence[TickSample], picture: RenderSetup | None = None
) -> BenchResults:
    ticks, alive, pursuing, kills, in_view, parts, processor = zip(*samples, strict=True)
    tick_times = summarise_times(ticks)
    result = BenchResults(
        enemies=enemies,
        tick_ms=tick_times.median_ms,
        tick_p99_ms=tick_times.p99_ms,
        peak_mb=round(peak_megabytes(), 1),
        ticks=len(samples),
        kills=kills[-1],
        alive=_mean(alive),
        pursuing=_mean(pursuing),
    )
    if picture:
        frame = summarise_times([sum(frame) for frame in parts])
        result.frame_ms = frame.median_ms
        result.frame_p99_ms = frame.p99_ms
        times_by_part = zip(FRAME_PARTS, zip(*parts, strict=True), strict=True)
        result.split = {name: summarise_times(times) for name, times in times_by_part}
        result.in_view = _mean(in_view)
        result.picture = picture
        result.processor = summarise_times(processor)
    return result


def _mean(counts: Sequence[int]) -> float:
    return round(sum(counts) / len(counts), 1)
