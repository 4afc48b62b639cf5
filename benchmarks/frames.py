"""Time frames of the bot's fights, each with a tick, at 1280 by 720 and read back."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

from watching import watched

from fps.bot.brain import Bot
from fps.sim.model.commands import SetGod

_EVERY, _RUN = 60, 5  # so often in ticks, if there is a target, it plays so many frames


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["1"], metavar="LEVEL")
    parser.add_argument("--quality", default="low", choices=["low", "medium", "high"])
    arguments = parser.parse_args()
    session, spectator = watched(arguments.quality, (1280, 720))
    app, library = spectator.app, session.library

    def empty() -> None:
        app.graphicsEngine.render_frame()
        app.win.get_screenshot()

    def frame(bot: Bot) -> None:
        session.step(bot.command())
        spectator.draw()
        app.win.get_screenshot()

    app.win.set_clear_color_active(True)
    bare = statistics.median(milliseconds(empty) for _ in range(40))
    print(f"empty frame: {bare:.1f} ms")
    for level in arguments.levels:
        session.start(level)
        session.apply(SetGod(True))
        world = session.game.world
        bot, frames = Bot(world, library.bot.tactics, library.bot.medium), []

        while world.playing:
            session.step(bot.command())
            if world.player.target and not world.state.tick % _EVERY:
                frame(bot)  # it catches up with a second of effects, as no frame in play must
                frames += [milliseconds(partial(frame, bot)) for _ in range(_RUN)]
        middle, slow = statistics.median(frames), statistics.quantiles(frames, n=10)[-1]
        print(
            f"{world.level_id}: median {middle:.1f} ms ({middle / bare:.1f} empty frames), "
            f"9 in 10 under {slow:.1f} ms, of {len(frames)} frames"
        )


if __name__ == "__main__":
    main()
