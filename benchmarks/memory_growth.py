"""Check that memory stops growing while the bot plays the horde for an hour.

The game is quicksaved and quickloaded every minute. A line is printed as each minute ends.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from offscreen import OffscreenWindow, open_offscreen
from results_table import Result, print_table

from fps.audio.voice_pool import Voice
from fps.bot.bot import Bot
from fps.core.peak_memory import peak_megabytes
from fps.core.units import ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim.state.commands import Give, SetGod
from fps.view.render.gpu import Node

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


def count_nodes(root: Node) -> int:
    """Count those out of view too, but not the flushes that come and go with a crowd."""
    return len(root.find_all_matches("**;+s")) - len(root.find_all_matches("**/flush;+s"))


def _play_minute(session: Session, window: OffscreenWindow) -> None:
    session.apply(Give("ammo_pack", 20))
    bot = Bot(session.game.world, session.library.bot.tactics, session.library.bot.high)
    for tick in range(ticks(60)):
        autoplay.step(session, bot)
        if tick % _DRAW_INTERVAL == 0:
            window.draw()


def play_horde(minutes: int = _MINUTES, first_wave: int = 1) -> Iterator[Usage]:
    """Yield the usage at the end of each minute."""
    session, window = open_offscreen("low", kept_pictures=0)
    session.start(session.library.tuning.rules.campaign.horde)
    session.game.world.state.waves.number = first_wave - 1
    for action in (SetGod(True), Give("smg"), Give("shotgun"), Give("grenade_launcher")):
        session.apply(action)
    for minute in range(1, minutes + 1):
        _play_minute(session, window)
        session.save()
        session.load()
        usage = Usage(
            nodes=count_nodes(window.presenter.scene.root),
            sounds=sys.getrefcount(Voice),  # each instance refers to its class
            megabytes=resident_megabytes(),
        )
        state = session.game.world.state
        print(
            f"minute {minute}: wave {state.waves.number}, {state.kills} kills, "
            f"{len(session.game.world.enemies)} alive, "
            f"{usage.nodes} nodes, {usage.sounds} sounds, {usage.megabytes:.0f} MB, "
            f"peak {peak_megabytes():.0f} MB, {time.process_time():.0f} s of processor time",
            file=sys.stderr,
            flush=True,
        )
        yield usage


def measure_targets() -> Iterator[Result]:
    usages = list(play_horde())
    early, late = usages[:_SETTLED_MINUTE], usages[_SETTLED_MINUTE:]
    settled, highest = early[-1].megabytes, max(usage.megabytes for usage in late)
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=_MINUTES)
    parser.add_argument("--wave", type=int, default=1, help="start at this wave")
    arguments = parser.parse_args()
    if (arguments.minutes, arguments.wave) == (_MINUTES, 1):
        print_table(measure_targets())
    else:  # a part of the hour says nothing of the target
        list(play_horde(arguments.minutes, arguments.wave))


if __name__ == "__main__":
    main()
