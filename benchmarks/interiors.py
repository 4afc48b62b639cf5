"""Compare the cost of a frame indoors and in the open, from random places in the temple."""

import argparse
import time
from collections.abc import Iterator
from statistics import mean, median

import numpy as np
from offscreen import open_offscreen
from results_table import Result, print_table

from fps.console.console import Console
from fps.core.geometry import Vector
from fps.sim.world import World

_PLACES = 40  # of each kind
_PASSES = 3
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
    """The two kinds of place take turns, because the machine's speed drifts. No time passes."""
    session, window = open_offscreen(quality)
    console, rng = Console(session, print), np.random.default_rng(0)
    console.run("level temple")
    kinds = [random_places(session.game.world, is_roofed, rng) for is_roofed in (True, False)]
    places = [pos for pair in zip(*kinds, strict=True) for pos in pair]
    yaws = rng.integers(360, size=len(places))
    seconds: list[list[float]] = [[] for _ in places]
    for _ in range(_PASSES):
        for (x, y, z), yaw, times in zip(places, yaws, seconds, strict=True):
            console.run(f"teleport {x} {y} {z}")
            console.run(f"look {yaw} 0")
            start = time.process_time()
            window.draw()
            times.append(time.process_time() - start)
    indoors, outdoors = (1000 * mean(map(median, seconds[first::2])) for first in (0, 1))
    yield Result(
        name=f"a frame under the temple's roofs against one in its open air, {quality} quality",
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
