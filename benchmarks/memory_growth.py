"""Check that memory stops growing while the bot plays the horde for 30 minutes.

The game is quicksaved and quickloaded every minute.
"""

import gc
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from offscreen import open_offscreen
from results_table import Result, print_table

from fps.audio.voice_pool import Voice
from fps.bot.bot import Bot
from fps.core.peak_memory import peak_megabytes
from fps.core.units import ticks
from fps.session import autoplay
from fps.sim.state.commands import Give, SetGod

_MINUTES = 30
_SETTLED_MINUTE = 20  # after which nothing should grow
_DRAW_INTERVAL = 30  # ticks
_LIMIT_MB = 600
_ALLOWED_GROWTH = 1.02  # from the settled minute to the last
_PAGE_BYTES = 4096


class Usage(NamedTuple):
    nodes: int
    sounds: int
    megabytes: float


def resident_megabytes() -> float:
    """Return the resident memory. This works only on Linux."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * _PAGE_BYTES / 2**20


def play_horde() -> Iterator[Usage]:
    """Yield the usage at the end of each minute."""
    session, window = open_offscreen("low")
    library = session.library
    session.start(library.tuning.rules.campaign.horde)
    for action in (SetGod(True), Give("smg"), Give("shotgun"), Give("grenade_launcher")):
        session.apply(action)
    for minute in range(1, _MINUTES + 1):
        session.apply(Give("ammo_pack", 20))
        bot = Bot(session.game.world, library.bot.tactics, library.bot.high)
        for tick in range(ticks(60)):
            autoplay.step(session, bot)
            if tick % _DRAW_INTERVAL == 0:
                window.draw()
        session.save()
        session.load()
        gc.collect()
        usage = Usage(
            nodes=window.presenter.scene.root.count_num_descendants(),
            sounds=sum(isinstance(item, Voice) for item in gc.get_objects()),
            megabytes=resident_megabytes(),
        )
        state = session.game.world.state
        print(
            f"minute {minute}: wave {state.waves.number}, {state.kills} kills, "
            f"{usage.nodes} nodes, {usage.sounds} sounds, {usage.megabytes:.0f} MB",
            file=sys.stderr,
        )
        yield usage


def measure_targets() -> Iterator[Result]:
    usages = list(play_horde())
    settled, final = usages[_SETTLED_MINUTE - 1], usages[-1]
    peak = peak_megabytes()
    is_flat = all(new <= old * _ALLOWED_GROWTH for old, new in zip(settled, final, strict=True))
    yield Result(
        name=f"memory after {_MINUTES} minutes of horde",
        figures=(
            f"{final.megabytes:.0f} MB; {settled.megabytes:.0f} after {_SETTLED_MINUTE} minutes; "
            f"peak {peak:.0f}"
        ),
        ratio=final.megabytes / settled.megabytes,
        target=f"under {_LIMIT_MB} MB, and not growing",
        met=peak < _LIMIT_MB and is_flat,
    )


if __name__ == "__main__":
    print_table(measure_targets())
