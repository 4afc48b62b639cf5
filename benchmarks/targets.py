"""Print every speed target with what is measured, each part in a process of its own."""

import argparse
import multiprocessing
from collections.abc import Callable, Iterable, Iterator

import endurance
import frames
import headless
import hitches
import start
import versus
from rows import Row, print_table


def _headless() -> Iterator[Row]:
    speeds = headless.measure()
    slowest = min(speeds, key=lambda level: speeds[level])
    figures = f"the slowest is {slowest}; the quickest {max(speeds.values()):.0f} times"
    least = speeds[slowest]
    yield Row(
        "a campaign level without a display", figures, least, "40 times real time", least >= 40
    )


def _start() -> Iterator[Row]:
    for name, times in start.measure().items():
        figures = f"{times.title:.2f} s; bare {times.bare:.2f} s"
        target = "at most 10 times a bare ShowBase"
        yield Row(f"a {name} start to the title", figures, times.ratio, target, times.ratio <= 10)


_PARTS: dict[str, Callable[[], Iterable[Row]]] = {
    "versus": versus.rows,
    "frames": frames.rows,
    "hitches": hitches.rows,
    "headless": _headless,
    "start": _start,
    "endurance": endurance.rows,
}


def _measure(part: str) -> list[Row]:
    return list(_PARTS[part]())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of: {', '.join(_PARTS)}")
    parts = parser.parse_args().parts or list(_PARTS)
    if unknown := set(parts) - set(_PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        print_table(row for rows in pool.imap(_measure, parts) for row in rows)


if __name__ == "__main__":
    main()
