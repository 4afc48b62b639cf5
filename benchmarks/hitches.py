"""Time the worst frame the first time that each likely cause of a hitch happens in a run."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from offscreen import open_offscreen
from results_table import Result, print_table

from fps.core.geometry import look_angles
from fps.session.session_events import SessionEvent
from fps.sim.state import events
from fps.sim.state.commands import Button, Command, Give, SetGod

_SPAN = 20  # frames: the worst of this many is compared with the median of this many before them
_MAX_FRAMES = 3000  # in the whole run


class HitchRun:
    """A run in which the player stands at the start of a boss's level, and faces the boss."""

    def __init__(self, level: str) -> None:
        self.session, self.window = open_offscreen("low")
        self._seen_events: set[type] = set()
        self._boss_id: int | None = None
        self._frame_times: list[float] = []
        self.session.listeners.append(self._on_event)
        self.session.start(level)
        self.session.apply(SetGod(True))
        self.run_frames(2 * _SPAN)

    def run_frames(self, count: int, held: int = 0) -> None:
        for _ in range(count):
            self._run_frame(held=held)

    def measure_hitch(
        self,
        name: str,
        action: Callable[[], object] | None = None,
        held: int = 0,
        event: type | None = None,
    ) -> Result:
        """Measure from the action's frame or, if `event` is given, from the frame that has it."""
        if event is None:
            self.run_frames(_SPAN)
        self._run_frame(action, held)
        while event and event not in self._seen_events:
            assert len(self._frame_times) < _MAX_FRAMES, f"there was no {event.__name__}"
            self._run_frame()
        self.run_frames(_SPAN - 1, held)
        usual = median(self._frame_times[-2 * _SPAN : -_SPAN])
        worst = max(self._frame_times[-_SPAN:])
        ratio = worst / usual
        return Result(
            name=f"worst frame at {name}",
            figures=f"{worst:.0f} ms; median before it {usual:.0f} ms",
            ratio=ratio,
            target="at most 2 times the median",
            met=ratio <= 2,
        )

    def _run_frame(self, action: Callable[[], object] | None = None, held: int = 0) -> None:
        world = self.session.game.world
        boss_row = world.enemies.find(self._boss_id)
        if boss_row is None:
            yaw, pitch = world.player.yaw, world.player.pitch
        else:
            yaw, pitch = look_angles(world.eye, world.enemies.centre(boss_row))
        self._frame_times.append(self.window.time_frame(Command(yaw, pitch, held), action))

    def _on_event(self, event: SessionEvent) -> None:
        self._seen_events.add(type(event))
        if isinstance(event, events.BossArrived):
            self._boss_id = event.id


def measure_targets(level: str = "3") -> Iterator[Result]:
    run = HitchRun(level)
    session, presenter = run.session, run.window.presenter
    yield run.measure_hitch("a first shot", held=Button.FIRE)
    yield run.measure_hitch("a spawn round", event=events.SpawnRound)
    yield run.measure_hitch("F5", session.save)
    yield run.measure_hitch("opening the inventory", partial(presenter.open_screen, "inventory"))
    presenter.open_screen("none")
    run.run_frames(_SPAN)
    give_relics = partial(session.apply, Give("relic", session.tuning.rules.monument.relics))
    yield run.measure_hitch("a boss's entrance", give_relics, event=events.BossArrived)
    session.save()
    load = run.measure_hitch("F9", session.load)
    yield load._replace(target="at most 3 frames", met=load.ratio <= 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="3", help="a level that has a boss")
    print_table(measure_targets(parser.parse_args().level))


if __name__ == "__main__":
    main()
