"""Time the worst frame at each moment that might hitch, the first time that it comes in a run."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from rows import Row, print_table
from watching import watched

from fps.core.geometry import angles
from fps.session.session_events import News
from fps.sim.state import events
from fps.sim.state.commands import Button, Command, Give, SetGod

_SPAN = 20  # frames from the moment on, and those before it that give the median
_PATIENCE = 3000  # ticks


class Run:
    """The player stands at the start of a boss's level, and faces whatever comes."""

    def __init__(self, level: str) -> None:
        self.session, self.window = watched("low", (1280, 720))
        self._heard: set[type] = set()
        self._subject: int | None = None
        self.session.listeners.append(self._hear)
        self.session.start(level)
        self.session.apply(SetGod(True))
        self.times = [self.frame() for _ in range(2 * _SPAN)]

    def frame(self, first: Callable[[], object] | None = None, held: int = 0) -> float:
        world = self.session.game.world
        row, look = world.enemies.find(self._subject), (world.player.yaw, world.player.pitch)
        look = look if row is None else angles(world.eye, world.enemies.middle(row))
        return self.window.frame(Command(*look, held), first)

    def moment(
        self,
        what: str,
        first: Callable[[], object] | None = None,
        held: int = 0,
        event: type | None = None,
    ) -> Row:
        """It begins at once, or with the frame that has the event."""
        self.times += [self.frame() for _ in range(_SPAN * (event is None))]
        self.times.append(self.frame(first, held))
        while event and event not in self._heard:
            assert len(self.times) < _PATIENCE, f"there was no {event.__name__}"
            self.times.append(self.frame())
        self.times += [self.frame(held=held) for _ in range(_SPAN - 1)]
        usual, worst = median(self.times[-2 * _SPAN : -_SPAN]), max(self.times[-_SPAN:])
        figures, ratio = f"{worst:.0f} ms; median before it {usual:.0f} ms", worst / usual
        return Row(
            f"worst frame at {what}", figures, ratio, "at most 2 times the median", ratio <= 2
        )

    def _hear(self, news: News) -> None:
        self._heard.add(type(news))
        if isinstance(news, events.BossArrived):
            self._subject = news.id


def rows(level: str = "3") -> Iterator[Row]:
    run = Run(level)
    session, presenter = run.session, run.window.presenter
    yield run.moment("a first shot", held=Button.FIRE)
    yield run.moment("a spawn round", event=events.SpawnRound)
    yield run.moment("F5", session.save)
    yield run.moment("opening the inventory", partial(presenter.open, "inventory"))
    presenter.open("none")
    run.times += [run.frame() for _ in range(_SPAN)]
    relics = partial(session.apply, Give("relic", session.tuning.rules.monument.relics))
    yield run.moment("a boss's entrance", relics, event=events.BossArrived)
    session.save()
    load = run.moment("F9", session.load)
    yield load._replace(target="at most 3 frames", met=load.ratio <= 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="3", help="one with a boss")
    print_table(rows(parser.parse_args().level))


if __name__ == "__main__":
    main()
