"""Time the worst frame the first time that each likely cause of a hitch happens in the temple."""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from hitch_run import SPAN, HitchRun
from results_table import Result, print_table

from fps.content.schema.attacks import StatusKind
from fps.core.units import ticks
from fps.session.session_events import GameSaved, GameStarted
from fps.sim.state import events
from fps.sim.state.commands import Button

_LEVEL = "temple"
_RANGE = "teleport 63 30 4.5; look 0 0"  # open ground before the great door
_TARGET = "63 36"
_TRIGGER_FRAMES = ticks(1.5)  # in which any charge is full
_DOORS = "sluice_door", "tomb_door", "closet", "side_door"


def measure_targets(clock: Callable[[], float] = time.perf_counter) -> Iterator[Result]:
    run = HitchRun(_LEVEL, clock)
    yield from _measure_effects(run)
    yield from _measure_machinery(run)
    yield from _measure_saves(run)
    yield from _measure_boss(run)


def _measure_effects(run: HitchRun) -> Iterator[Result]:
    for kind, spec in run.session.tuning.weapons.items():
        run.prepare(f"{_RANGE}; spawn tank {_TARGET} still z 4.5")
        take = partial(run.do, f"give {kind}; give ammo_pack; equip {kind} 4")
        run.run_frame(take, Button.SLOT4)
        for button in (Button.FIRE, Button.ALT_FIRE) if spec.alt else (Button.FIRE,):
            _fire(run, kind, button)
        yield run.result(f"the first shots of the {kind}")
    statuses = {event.status for event in run.events if isinstance(event, events.StatusStarted)}
    if missed := set(get_args(StatusKind)) - statuses:
        raise RuntimeError(f"no shot gave the status {min(missed)}")
    run.prepare("teleport 63 24 4.5; equip smg 4")
    run.run_until(
        events.DeathBlast, partial(run.do, "spawn bloater 63 28 still z 4.5"), Button.FIRE
    )
    yield run.result("a first death blast")


def _fire(run: HitchRun, weapon: str, button: Button) -> None:
    """Hold the trigger until the weapon fires, or else release it once it has charged."""
    first = len(run.events)

    def has_fired() -> bool:
        shots = (event for event in run.events[first:] if isinstance(event, events.Shot))
        return any(shot.weapon == weapon for shot in shots)

    run.run_frames(SPAN)
    for _ in range(_TRIGGER_FRAMES):
        if not has_fired():
            run.run_frame(held=button)
    run.run_frames(2 * SPAN)
    if not has_fired():
        raise RuntimeError(f"the {weapon} did not fire")


def _measure_machinery(run: HitchRun) -> Iterator[Result]:
    run.prepare(_RANGE)
    run.run_until(events.MoverStopped, partial(run.do, "trigger great_door"))
    yield run.result("a door, all the way open")
    run.prepare("teleport 33 57 4.5; look 0 0")
    run.run_until(events.Emerged, partial(run.do, "trigger garth"))
    yield run.result("an ambush")
    run.prepare("trigger garth_vent; wait 7")
    run.run_until(events.SpawnRound)
    yield run.result("a spawn round")
    run.prepare("teleport 63 62 4.5; look 0 0")
    run.run_until(events.CheckpointReached, partial(run.do, "trigger nave_won"))
    yield run.result("a checkpoint")
    run.prepare("look 0 30")
    run.run_until(events.MoverStopped, partial(run.do, "trigger nave_roof"))
    yield run.result("a collapse")


def _measure_saves(run: HitchRun) -> Iterator[Result]:
    session, presenter = run.session, run.window.presenter
    run.prepare(_RANGE)
    run.run_until(GameSaved, session.save)
    yield run.result("F5")
    run.prepare()
    run.run_until(GameStarted, session.load)
    yield run.result("F9")
    run.run_until(events.MoverStopped, partial(run.do, ";".join(f"trigger {d}" for d in _DOORS)))
    run.run_frames(ticks(2))
    run.prepare()
    run.run_until(GameStarted, session.load)
    yield run.result(f"F9, with {len(_DOORS)} doors in other places")
    run.prepare()
    run.run_frame(partial(presenter.open_screen, "inventory"))
    run.run_frames(SPAN)
    yield run.result("opening the inventory")
    presenter.open_screen("none")


def _measure_boss(run: HitchRun) -> Iterator[Result]:
    run.prepare("teleport 63 62 4.5; look 0 0")
    relics = run.session.tuning.rules.monument.relics
    run.run_until(events.BossArrived, partial(run.do, f"give relic {relics}"))
    yield run.result("a boss's entrance")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--processor-time", action="store_true", help="for a machine that is busy")
    clock = time.process_time if parser.parse_args().processor_time else time.perf_counter
    print_table(measure_targets(clock))


if __name__ == "__main__":
    main()
