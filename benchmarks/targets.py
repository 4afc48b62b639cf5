"""Measure every speed target, and print the results. Each part runs in its own process."""

import argparse
import multiprocessing
from collections.abc import Callable, Iterable

import baseline_comparison
import frames
import headless
import hitches
import large_levels
import memory_growth
import release_comparison
import startup
from results_table import Result, print_table

_PARTS: dict[str, Callable[[], Iterable[Result]]] = {
    "release_comparison": release_comparison.measure_targets,
    "baseline_comparison": baseline_comparison.measure_targets,
    "frames": frames.measure_targets,
    "hitches": hitches.measure_targets,
    "headless": headless.measure_targets,
    "startup": startup.measure_targets,
    "large_levels": large_levels.measure_targets,
    "memory_growth": memory_growth.measure_targets,
}


def _measure_part(part: str) -> list[Result]:
    return list(_PARTS[part]())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(_PARTS)}")
    parts = parser.parse_args().parts or list(_PARTS)
    if unknown := set(parts) - set(_PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        print_table(result for results in pool.imap(_measure_part, parts) for result in results)


if __name__ == "__main__":
    main()
