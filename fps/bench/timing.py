"""Times the fixed fight, and turns its readings into the figures that `fps bench` reports."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from fps.bench.fight import LENGTH, Fight
from fps.core.memory import peak_megabytes
from fps.core.timing import PARTS
from fps.sim.ai.pursuit import THINK_TICKS

WARM_UP = 20  # ticks of each fight that are not counted: caches fill, and the crowd gets going


class Reading(NamedTuple):
    """One tick, and the frame that shows it if there is one."""

    tick_ms: float
    alive: int
    pursuing: int
    kills: int  # so far in this fight
    in_view: int = 0
    parts_ms: Sequence[float] = ()  # of the frame, in the order of PARTS


class Part(Struct):
    median_ms: float
    p99_ms: float


class Picture(Struct):
    quality: str
    size: tuple[int, int]
    scale: float  # the share of that size at which the 3D view is drawn
    renderer: str
    offscreen: bool


class Figures(Struct, kw_only=True):
    """The JSON of `fps bench`. What needs a picture is None without one."""

    enemies: int
    tick_ms: float
    tick_p99_ms: float
    frame_ms: float | None = None
    frame_p99_ms: float | None = None
    split: dict[str, Part] | None = None
    peak_mb: float
    ticks: int  # that were timed
    kills: int  # in one fight
    alive: float  # this and the next two are means
    pursuing: float
    in_view: float | None = None
    picture: Picture | None = None


def tick(fight: Fight) -> Reading:
    start = time.perf_counter()
    fight.advance()
    taken = 1000 * (time.perf_counter() - start)
    world = fight.game.world
    return Reading(taken, len(world.enemies), int(world.enemies.alert.sum()), world.state.kills)


def repeat(
    begin: Callable[[], None], play: Callable[[], Reading], seconds: float, length: int = LENGTH
) -> list[Reading]:
    """Play the fight whole, once and then as often as fits, so that any machine times the same."""
    readings: list[Reading] = []
    start, fights = time.perf_counter(), 0
    while True:
        readings += [play() for _ in range(length)][WARM_UP:]
        fights += 1
        if (time.perf_counter() - start) * (fights + 1) / fights > seconds:
            return readings
        begin()


def headless(fight: Fight, seconds: float) -> Figures:
    return figures(fight.enemies, repeat(fight.begin, lambda: tick(fight), seconds))


def spread(milliseconds: Sequence[float]) -> Part:
    """Only one tick in THINK_TICKS steers, so the median is of the means of so many in a row."""
    whole = len(milliseconds) // THINK_TICKS * THINK_TICKS
    means = np.reshape(milliseconds[:whole], (-1, THINK_TICKS)).mean(axis=1)
    median, slow = float(np.median(means)), float(np.percentile(milliseconds, 99))
    return Part(round(median, 4), round(slow, 4))


def figures(enemies: int, readings: Sequence[Reading], picture: Picture | None = None) -> Figures:
    ticks, alive, pursuing, kills, in_view, parts = zip(*readings, strict=True)
    each_tick = spread(ticks)
    result = Figures(
        enemies=enemies,
        tick_ms=each_tick.median_ms,
        tick_p99_ms=each_tick.p99_ms,
        peak_mb=round(peak_megabytes(), 1),
        ticks=len(readings),
        kills=kills[-1],
        alive=_mean(alive),
        pursuing=_mean(pursuing),
    )
    if picture:
        frame = spread([sum(frame) for frame in parts])
        result.frame_ms, result.frame_p99_ms = frame.median_ms, frame.p99_ms
        result.split = dict(zip(PARTS, map(spread, zip(*parts, strict=True)), strict=True))
        result.in_view, result.picture = _mean(in_view), picture
    return result


def _mean(counts: Sequence[int]) -> float:
    return round(sum(counts) / len(counts), 1)
