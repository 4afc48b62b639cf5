"""The bot fights the horde for 30 minutes, with F5 and F9 in each. Does memory stop growing?"""

import gc
import sys
from collections.abc import Iterator
from pathlib import Path

from rows import Row, print_table
from watching import watched

from fps.audio.voice_pool import Voice
from fps.bot.bot import Bot
from fps.core.memory import peak_megabytes
from fps.core.units import ticks
from fps.session import autoplay
from fps.sim.state.commands import Give, SetGod

_MINUTES, _SETTLED = 30, 20
_DRAWN_EVERY = 30  # ticks
_LIMIT, _SLACK = 600, 1.02


def megabytes() -> float:
    """Resident memory, as Linux counts it."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20


def rows() -> Iterator[Row]:
    session, window = watched("low", (1280, 720))
    library, readings = session.library, []
    session.start(library.tuning.rules.campaign.horde)
    for action in (SetGod(True), Give("smg"), Give("shotgun"), Give("grenade_launcher")):
        session.apply(action)
    for minute in range(1, _MINUTES + 1):
        session.apply(Give("ammo_pack", 20))
        bot = Bot(session.game.world, library.bot.tactics, library.bot.high)
        for tick in range(ticks(60)):
            autoplay.step(session, bot)
            if not tick % _DRAWN_EVERY:
                window.draw()
        session.save()
        session.load()
        gc.collect()
        nodes = window.presenter.scene.root.count_num_descendants()
        sounds = sum(isinstance(thing, Voice) for thing in gc.get_objects())
        readings.append((nodes, sounds, megabytes()))
        state = session.game.world.state
        progress = f"minute {minute}: wave {state.waves.number}, {state.kills} kills"
        print(f"{progress}, {nodes} nodes, {sounds} sounds, {megabytes():.0f} MB", file=sys.stderr)
    before, after, peak = readings[_SETTLED - 1], readings[-1], peak_megabytes()
    flat = all(now <= then * _SLACK for then, now in zip(before, after, strict=True))
    figures = f"{after[2]:.0f} MB; {before[2]:.0f} after {_SETTLED} minutes; peak {peak:.0f}"
    what, target = (
        f"memory after {_MINUTES} minutes of horde",
        f"under {_LIMIT} MB, and not growing",
    )
    yield Row(what, figures, after[2] / before[2], target, peak < _LIMIT and flat)


if __name__ == "__main__":
    print_table(rows())
