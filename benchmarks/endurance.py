"""Fight for ten minutes with twenty quickloads, and fail if nodes, sounds or memory grow."""

import gc
import sys
from pathlib import Path

from watching import watched

from fps.audio.voices import Voice
from fps.bot.brain import Bot
from fps.core.units import ticks
from fps.sim.model.commands import Give, SetGod

_LOADS, _ROUND = 20, 30.0  # seconds of fighting before each load
_WARM_UP = 2  # rounds in which pools and caches fill
_MEMORY_SLACK = 1.02


def megabytes() -> float:
    """Resident memory, as Linux counts it."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20


def main() -> int:
    session, spectator = watched("low", (640, 360))
    session.start("1")
    for action in (SetGod(True), Give("smg"), Give("shotgun"), Give("grenade_launcher")):
        session.apply(action)
    session.save()
    library, readings = session.library, []
    for _ in range(_WARM_UP + _LOADS):
        world = session.game.world
        bot = Bot(world, library.bot.tactics, library.bot.high)
        for tick in range(ticks(_ROUND)):
            session.step(bot.command())
            if not tick % 12:
                spectator.draw()
        kills = world.state.kills
        session.load()
        spectator.draw()
        gc.collect()
        roots = spectator.presenter.scene.root, spectator.app.render2d
        nodes = sum(root.count_num_descendants() for root in roots)
        sounds = sum(isinstance(thing, Voice) for thing in gc.get_objects())
        readings.append((nodes, sounds, megabytes()))
        print(f"{kills} kills: {nodes} nodes, {sounds} sounds, {readings[-1][2]:.0f} MB")
    first, last = readings[_WARM_UP - 1], readings[-1]
    return int(last[0] > first[0] or last[1] > first[1] or last[2] > first[2] * _MEMORY_SLACK)


if __name__ == "__main__":
    sys.exit(main())
