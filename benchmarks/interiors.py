"""Compare the cost of a frame indoors and in the open, from random places."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import mean, median

import numpy as np
from offscreen import open_offscreen
from results_table import Result, print_table

from fps.console.console import Console
from fps.core.geometry import Vector
from fps.sim.world import World

_PLACES = 40  # of each kind
_PASSES = 3
_STRIDE = 0.2  # metres moved before the timed frame, so that it culls afresh, as in play
_INDOORS = "temple", True  # a level, and whether the places are roofed
_OUTDOORS = {"in its open air": ("temple", False), "on the shore": ("shore", False)}
_ROOM_HEIGHT = 2.5  # metres


def random_places(world: World, is_roofed: bool, rng: np.random.Generator) -> list[Vector]:
    """Return floors that are no higher than the player goes, which leaves out the roofs."""
    highest = max(pickup.pos[2] for pickup in world.state.pickups)
    floors = [
        pos
        for pos in world.terrain.layout.spots(".")
        if pos[2] <= highest
        and (roof := world.space.roof_over(complex(*pos[:2]), pos[2])) > pos[2] + _ROOM_HEIGHT
        and np.isfinite(roof) == is_roofed
    ]
    return [floors[index] for index in rng.choice(len(floors), _PLACES)]


def measure_targets(quality: str = "low") -> Iterator[Result]:
    """The kinds of place take turns, because the machine's speed drifts. No time passes."""
    session, window = open_offscreen(quality)
    console = Console(session, print)
    passes: dict[tuple[str, bool], list[float]] = defaultdict(list)
    for _, (level, is_roofed) in product(range(_PASSES), [_INDOORS, *_OUTDOORS.values()]):
        console.run(f"level {level}")
        rng, seconds = np.random.default_rng(0), []
        for x, y, z in random_places(session.game.world, is_roofed, rng):
            console.run(f"teleport {x} {y} {z}")
            console.run(f"look {rng.integers(360)} 0")
            window.draw()
            console.run(f"teleport {x + _STRIDE} {y} {z}")
            start = time.process_time()
            window.draw()
            seconds.append(time.process_time() - start)
        passes[level, is_roofed].append(1000 * mean(seconds))
    indoors = median(passes[_INDOORS])
    for name, kind in _OUTDOORS.items():
        outdoors = median(passes[kind])
        yield Result(
            name=f"a frame under the temple's roofs against one {name}, {quality} quality",
            figures=f"{indoors:.1f} ms of processor time; {outdoors:.1f} ms",
            ratio=indoors / outdoors,
            target="under 1",
            met=indoors < outdoors,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quality", default="low", choices=["low", "medium", "high"])
    print_table(measure_targets(parser.parse_args().quality))


if __name__ == "__main__":
    main()
