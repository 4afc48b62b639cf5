"""For each line of input, play a level's busiest fight and print a frame's processor time, in ms.

release_comparison.py also runs this on earlier releases, whose modules may have other names.
"""

import sys
import time
from importlib.util import find_spec
from pkgutil import resolve_name
from statistics import median

from fps.sim import snapshot
from fps.storage import saves

_WARM_UP_FRAMES = 30
_TIMED_FRAMES = 60
_SIZE = 1280, 720


def main(level: str, quality: str) -> None:
    if find_spec("offscreen"):
        session, window = resolve_name("offscreen:open_offscreen")(quality)
        find_fight, draw = resolve_name("busiest_fight:find_busiest_fight"), window.time_frame
        make_bot = resolve_name("fps.bot.bot:Bot")
    else:  # the first release
        session, window = resolve_name("watching:watched")(quality, _SIZE)
        find_fight, draw = resolve_name("fights:busiest"), window.frame
        make_bot = resolve_name("fps.bot.brain:Bot")
    library = session.library
    saves.write(snapshot.restore(find_fight(library, level), library.tuning)[0], saves.QUICK)
    for _ in sys.stdin:
        session.load()
        bot = make_bot(session.game.world, library.bot.tactics, library.bot.medium)
        seconds = []
        for _frame in range(_WARM_UP_FRAMES + _TIMED_FRAMES):
            command, start = bot.command(), time.process_time()
            draw(command)
            seconds.append(time.process_time() - start)
        print(1000 * median(seconds[-_TIMED_FRAMES:]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
