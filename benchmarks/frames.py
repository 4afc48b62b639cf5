"""Time each level's busiest fight against an empty frame, at 1280 by 720 and read back."""

import argparse
from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np
from fights import busiest
from rows import Row, print_table
from watching import watched

from fps.bot.bot import Bot
from fps.sim import snapshot
from fps.storage import saves

_UNTIMED, _TIMED = 30, 60  # frames, each with a tick
_EMPTY_EVERY = 4  # frames; the two take turns, since the machine's speed drifts


def rows(levels: Sequence[str] = "123456789", quality: str = "low") -> Iterator[Row]:
    session, window = watched(quality, (1280, 720))
    library, python = session.library, []
    for level in levels:
        saves.write(snapshot.restore(busiest(library, level), library.tuning)[0], saves.QUICK)
        session.load()
        bot, empties = Bot(session.game.world, library.bot.tactics, library.bot.medium), []
        for index in range(_UNTIMED + _TIMED):
            window.frame(bot.command())
            if not index % _EMPTY_EVERY:
                empties.append(window.empty())
        parts, empty = window.presenter.times.history()[-_TIMED:], median(empties)
        whole, own = (float(np.median(part.sum(axis=1))) for part in (parts, parts[:, :-1]))
        name = session.game.world.level_id
        figures = f"{whole:.1f} ms, {own:.1f} of it Python; empty {empty:.1f} ms"
        ratio = whole / empty
        yield Row(f"busiest frame of {name}", figures, ratio, "at most 5 empty frames", ratio <= 5)
        python.append((own / empty, name))
    (least, _), (most, name) = min(python), max(python)
    figures = (
        f"the worst is {name}; the best {least:.2f}, the median {median(r for r, _ in python):.2f}"
    )
    yield Row(
        "Python in such a frame", figures, most, "at most 2/3 of an empty frame", most <= 2 / 3
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=list("123456789"), metavar="LEVEL")
    parser.add_argument("--quality", default="low", choices=["low", "medium", "high"])
    arguments = parser.parse_args()
    print_table(rows(arguments.levels, arguments.quality))


if __name__ == "__main__":
    main()
