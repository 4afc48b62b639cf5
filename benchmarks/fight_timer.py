"""For each level that is named on a line of input, time its busiest fight, and print the result.

release_comparison.py also runs this on the first release, whose modules have other names.
"""

import sys
import time
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from statistics import median
from typing import Any

from fps.core.units import TICK, TICK_RATE
from fps.sim import snapshot
from fps.storage import saves

_WARM_UP_FRAMES = 30
_TIMED_FRAMES = 60
_FRAMES_PER_TICK = 4  # 240 frames a second
_SIZE = 1280, 720


class FightTimer:
    """All its times are milliseconds of processor time, and leave out the bot's thinking."""

    def __init__(self, quality: str, fights: Path) -> None:
        """Each level's fight is found once, and kept as a save in the folder `fights`."""
        self._fights = fights
        if find_spec("offscreen"):
            self.session, self.window = resolve_name("offscreen:open_offscreen")(quality)
            self._find_fight = resolve_name("busiest_fight:find_busiest_fight")
            self._make_bot = resolve_name("fps.bot.bot:Bot")
            self._play_frame = self.window.time_frame
        else:
            self.session, self.window = resolve_name("watching:watched")(quality, _SIZE)
            self._find_fight = resolve_name("fights:busiest")
            self._make_bot = resolve_name("fps.bot.brain:Bot")
            self._play_frame = self.window.frame

    def frame(self, level: str) -> float:
        """Return the median frame. Each has a tick, and is read back."""
        bot, seconds = self.load(level), []
        for _ in range(_WARM_UP_FRAMES + _TIMED_FRAMES):
            command, start = bot.command(), time.process_time()
            self._play_frame(command)
            seconds.append(time.process_time() - start)
        return 1000 * median(seconds[-_TIMED_FRAMES:])

    def second(self, level: str) -> float:
        """Return the whole of one second, in which the view turns on every frame."""
        bot, seconds = self.load(level), 0.0
        self.window.before_tick = lambda: None  # the frames advance the clock
        self.window.draw()
        began_at = time.perf_counter()
        for tick in range(TICK_RATE):
            # The music is decoded as it plays, so the second must not pass in less.
            time.sleep(max(began_at + tick * TICK - time.perf_counter(), 0))
            command, start = bot.command(), time.process_time()
            self._play_tick_in_frames(command)
            seconds += time.process_time() - start
        return 1000 * seconds

    def _play_tick_in_frames(self, command: Any) -> None:
        presenter, player = self.window.presenter, self.session.game.world.player
        yaw, pitch = player.yaw, player.pitch
        turn, tilt = (command.yaw - yaw + 180) % 360 - 180, command.pitch - pitch
        for frame in range(_FRAMES_PER_TICK):
            presenter.advance(TICK / _FRAMES_PER_TICK)
            if not frame:
                self.session.step(command)
            alpha = (frame + 0.5) / _FRAMES_PER_TICK
            presenter.draw((yaw + turn * alpha, pitch + tilt * alpha), alpha)
            self.window.app.task_mgr.step()

    def load(self, level: str) -> Any:
        """Load a level's busiest fight, and return the bot that plays it."""
        library, path = self.session.library, self._fights / f"{level}.json"
        if not path.exists():
            game, _ = snapshot.restore(self._find_fight(library, level), library.tuning)
            self._fights.mkdir(parents=True, exist_ok=True)
            path.write_bytes(saves.pack(game))
        self.session.load(str(path))
        return self._make_bot(self.session.game.world, library.bot.tactics, library.bot.medium)


def main(measure: str, quality: str, fights: str) -> None:
    time_fight = getattr(FightTimer(quality, Path(fights)), measure)
    for line in sys.stdin:
        print(time_fight(line.strip()), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
