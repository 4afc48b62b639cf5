"""For each line of input, play a level's busiest fight and print a frame's processor time, in ms.

release_comparison.py also runs this on earlier releases, so it uses only what they had.
"""

import sys
import time
from statistics import median

from busiest_fight import find_busiest_fight
from offscreen import open_offscreen

from fps.bot.bot import Bot
from fps.sim import snapshot
from fps.storage import saves

_WARM_UP_FRAMES = 30
_TIMED_FRAMES = 60


def main(level: str, quality: str) -> None:
    session, window = open_offscreen(quality)
    library = session.library
    game = snapshot.restore(find_busiest_fight(library, level), library.tuning)[0]
    saves.write(game, saves.QUICK)
    for _ in sys.stdin:
        session.load()
        bot = Bot(session.game.world, library.bot.tactics, library.bot.medium)
        seconds = []
        for _frame in range(_WARM_UP_FRAMES + _TIMED_FRAMES):
            command, start = bot.command(), time.process_time()
            window.time_frame(command)
            seconds.append(time.process_time() - start)
        print(1000 * median(seconds[-_TIMED_FRAMES:]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
