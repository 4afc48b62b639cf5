"""Measure the largest levels: loading a maze without a display, and saving a change to one."""

import argparse
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from offscreen import open_offscreen
from results_table import Result, print_table
from scipy import ndimage

from fps.content.library import Library
from fps.core.peak_memory import peak_megabytes
from fps.session.session import Session
from fps.sim.state.commands import Command

_KINDS = {"rock": "", "built": 'material = "marble_floor"\n', "roofed": 'material = "flagstones"\n'}
_LARGEST, _EDITED = 256, 128  # cells along a side
_MEMORY_LIMIT = 1024  # MB
_GROWTH_LIMIT = 4.4  # for four times the cells, with a tenth for noise
_EDITS = 5


def maze(cells: int, kind: str, opened: int = 0) -> str:
    """Return a level file: a maze with heights, with `opened` more walls knocked through."""
    rng = np.random.default_rng(1)
    floor = np.full((cells, cells), "#")
    floor[::2, ::2] = "."
    rows, columns = np.mgrid[0:cells:2, 0:cells:2]
    goes_south = (rng.random(rows.shape) < 0.5) & (rows < cells - 2) | (columns == cells - 2)
    floor[rows + goes_south, columns + ~goes_south] = "."
    walls = np.argwhere(floor[::2, 1::2] == "#")
    for row, column in walls[rng.permutation(len(walls))[:opened]]:
        floor[2 * row, 2 * column + 1] = "."
    floor[-2, 0], floor[0, 0], floor[0, -2], floor[-2, -2], floor[-8, 8] = "@rrM1"
    hills = ndimage.gaussian_filter(np.random.default_rng(2).normal(size=floor.shape), 4)
    heights = np.rint(3 + hills / hills.std()).clip(0, 6).astype(int).astype(str)
    maps = {"floor": floor, "height": heights}
    text = f'goal = "monument"\nspawners.1.enemy = "basic"\n{_KINDS[kind]}'
    for name, glyphs in maps.items():
        text += f'{name} = """\n' + "\n".join(map("".join, glyphs)) + '\n"""\n'
    if kind == "roofed":
        side = 2 * cells
        text += f"slab = [{{ area = [0, 0, {side}, {side}], bottom = 7, top = 7.5 }}]\n"
        places = [(x + 1, y + 3) for x in range(0, side, 32) for y in range(0, side, 32)]
        text += "".join(f"[[light]]\nat = [{x}, {y}, 5]\n" for x, y in places)
    return text


class _LoadCost(NamedTuple):
    seconds: float  # of processor time
    megabytes: float  # that the level added to the peak
    peak: float


def _load(cells: int, kind: str) -> _LoadCost:
    """Start a level without a display, and run its first tick."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FPS_HOME"] = folder
        path = Path(folder, "maze.toml")
        path.write_text(maze(cells, kind), encoding="utf-8")
        session = Session(Library(), autosave=False)
        before, start = peak_megabytes(), time.process_time()
        session.start(str(path))
        session.step(Command())
        return _LoadCost(time.process_time() - start, peak_megabytes() - before, peak_megabytes())


def _edit(kind: str, quality: str) -> tuple[float, float, float]:
    """Return the processor seconds of a start, of a saved change, and of the frame after that."""
    session, window = open_offscreen(quality)
    path = Path(os.environ["FPS_HOME"], "maze.toml")
    path.write_text(maze(_EDITED, kind), encoding="utf-8")
    session.start("1")  # so that the engine's own start is not counted
    first = _seconds(lambda: session.start(str(path)))
    rebuilds, frames = [], []
    for opened in range(1, _EDITS + 1):
        path.write_text(maze(_EDITED, kind, opened), encoding="utf-8")
        terrain = session.game.world.terrain
        rebuilds.append(_seconds(session.reload))
        frames.append(_seconds(window.draw))
        assert session.game.world.terrain is not terrain
    return first, median(rebuilds), median(frames)


def _seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def measure_targets(kinds: Sequence[str] = tuple(_KINDS), quality: str = "low") -> Iterator[Result]:
    """Each load and each series of edits has a process of its own."""
    for kind in kinds:
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            small, large = (pool.apply(_load, (cells, kind)) for cells in (_LARGEST // 2, _LARGEST))
            first, rebuild, frame = pool.apply(_edit, (kind, quality))
        name = f"{kind} maze"
        yield Result(
            name=f"{name}: memory at 256 by 256, without a display",
            figures=f"{large.peak:.0f} MB",
            ratio=large.peak / _MEMORY_LIMIT,
            target="under 1 GB",
            met=large.peak < _MEMORY_LIMIT,
        )
        for what, unit in (("megabytes", "MB"), ("seconds", "s")):
            less, more = getattr(small, what), getattr(large, what)
            yield Result(
                name=f"{name}: the level's {what} at 256 by 256, against 128 by 128",
                figures=f"{more:.3g} {unit}; {less:.3g} {unit}",
                ratio=more / less,
                target="about 4, as the cells",
                met=more / less <= _GROWTH_LIMIT,
            )
        yield Result(
            name=f"{name}: a saved change at 128 by 128, against a start",
            figures=f"{rebuild:.2f} s, and {frame:.2f} s for its first frame; {first:.1f} s",
            ratio=(rebuild + frame) / first,
            target="within 1 s",
            met=rebuild + frame <= 1,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"any of: {', '.join(_KINDS)}")
    parser.add_argument("--quality", default="low", choices=["low", "medium", "high"])
    arguments = parser.parse_args()
    if unknown := set(arguments.kinds) - set(_KINDS):
        parser.error(f"there is no kind {min(unknown)}")
    print_table(measure_targets(arguments.kinds or tuple(_KINDS), arguments.quality))


if __name__ == "__main__":
    main()
