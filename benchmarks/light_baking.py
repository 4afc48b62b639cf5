"""Time the baking of a 128 by 128 level's light: from nothing, and again after one edit."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from results_table import Result, print_table

from fps.content.library import Library
from fps.session.session import Session
from fps.view.light.volume import LightVolume

_CELLS, _ROOM = 128, 8  # along the level, and along each of its rooms
_ROOFS = 5.0, 12.0  # metres
_LIMIT = 0.5  # seconds


def level_text(is_edited: bool) -> str:
    """Return 256 rooms with a lamp each, under two slabs. The edit opens a wall and a skylight."""
    floor = np.full((_CELLS, _CELLS), ".")
    floor[::_ROOM] = floor[:, ::_ROOM] = "#"
    floor[::_ROOM, 3::_ROOM] = floor[4::_ROOM, ::_ROOM] = "."
    floor[1, 1], floor[_CELLS // 2, _CELLS // 2 + 2] = "@", "." if is_edited else "#"
    side, middles = 2 * _CELLS, range(_ROOM + 1, 2 * _CELLS, 2 * _ROOM)
    areas = [0, 0, side, _CELLS], [0, _CELLS, _CELLS - 2 * is_edited, _CELLS + 16]
    lines = ['goal = "none"', 'material = "marble"', 'floor = """', *map("".join, floor), '"""']
    for area in (*areas, [0, _CELLS + 16, side, side]):
        lines += [f"[[slab]]\narea = {area}\nbottom = {z}\ntop = {z + 0.5}" for z in _ROOFS]
    lines += [f"[[light]]\nat = [{x}, {y}, 3]" for x in middles for y in middles]
    return "\n".join(lines)


def measure_targets() -> Iterator[Result]:
    session, volume = Session(Library(), autosave=False), LightVolume()
    seconds: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        for is_edited in (False, True):
            path = Path(folder) / f"rooms_{len(seconds)}.toml"
            path.write_text(level_text(is_edited), encoding="utf-8")
            session.start(str(path))
            start = time.process_time()
            volume.set_level(session.game.world, session.library.acts["1"])
            seconds.append(time.process_time() - start)
    whole, edited = seconds
    yield Result(
        name="baking the light of 128 by 128 cells and 256 lamps, after one edit",
        figures=f"{edited:.2f} s of processor time; from nothing {whole:.2f} s",
        ratio=edited / whole,
        target=f"under {_LIMIT} s",
        met=edited < _LIMIT,
    )


if __name__ == "__main__":
    print_table(measure_targets())
