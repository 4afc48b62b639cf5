"""Check that memory stops growing while the bot plays the horde for an hour.

The game is quicksaved and quickloaded every minute.
"""

import sys
from collections.abc import Iterator
from operator import attrgetter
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

_MINUTES = 60
_SETTLED_MINUTE = 40  # after which nothing should grow
_DRAW_INTERVAL = 30  # ticks
_LIMIT_MB = 600
_ALLOWED_GROWTH = 1.02  # from the settled minute to any later one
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
        usage = Usage(
            nodes=window.presenter.scene.root.count_num_descendants(),
            sounds=sys.getrefcount(Voice),  # each instance refers to its class
            megabytes=resident_megabytes(),
        )
        state = session.game.world.state
        print(
            f"minute {minute}: wave {state.waves.number}, {state.kills} kills, "
            f"{len(session.game.world.enemies)} alive, "
            f"{usage.nodes} nodes, {usage.sounds} sounds, {usage.megabytes:.0f} MB",
            file=sys.stderr,
        )
        yield usage


def measure_targets() -> Iterator[Result]:
    usages = list(play_horde())
    early, late = usages[:_SETTLED_MINUTE], usages[_SETTLED_MINUTE:]
    settled, highest = early[-1].megabytes, max(usage.megabytes for usage in late)
    # The scene holds only what is in view, so its highest counts are compared.
    has_no_more_objects = all(
        max(map(count, late)) <= max(map(count, early)) * _ALLOWED_GROWTH
        for count in (attrgetter("nodes"), attrgetter("sounds"))
    )
    peak = peak_megabytes()
    yield Result(
        name=f"memory in {_MINUTES} minutes of horde",
        figures=(
            f"peak {peak:.0f} MB; {settled:.0f} after {_SETTLED_MINUTE} minutes, "
            f"and at most {highest:.0f} from then on"
        ),
        ratio=highest / settled,
        target=f"under {_LIMIT_MB} MB, and level over the last {len(late)} minutes",
        met=peak < _LIMIT_MB and highest <= settled * _ALLOWED_GROWTH and has_no_more_objects,
    )


if __name__ == "__main__":
    print_table(measure_targets())
