"""Has the bot play a level with one life, no cheats and no display, and records what happened."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fps.balance import uncertainty
from fps.balance.measurements import Measurement, MeasurementKey, Measurements
from fps.bot import weapon_choice
from fps.content.library import Library
from fps.core.geometry import look_angles
from fps.core.units import TICK
from fps.session import autoplay
from fps.session.session import Session
from fps.session.session_events import SessionEvent
from fps.sim.state import events
from fps.sim.state.commands import Button, Command

cached_library = cache(Library.with_overrides)  # each process reads a config folder once


@dataclass
class BotRun:
    """What happened in one attempt at a level."""

    level: str
    won: bool = False
    seconds: float = 0.0
    speed: float = 0.0  # of the simulation, as a multiple of real time
    seconds_without_ammo: float = 0.0  # the longest time with no round in any weapon
    outcome: str = ""  # how and where the run ended
    damage: Counter[str] = field(default_factory=Counter)  # taken, by its source
    shots: Counter[str] = field(default_factory=Counter)  # by weapon


class _RunRecorder:
    """Listens to a session, and fills in the record of one run."""

    def __init__(self, session: Session) -> None:
        self.world = session.game.world
        self.run = BotRun(self.world.level_id)
        self._empty_since = 0  # the tick at which the last round was spent; 0 while there are some

    def on_event(self, event: SessionEvent) -> None:
        match event:
            case events.Damage(kind=kind, damage=damage):
                self.run.damage[kind] += damage
            case events.Ablaze(damage=damage):
                self.run.damage["lava"] += damage
            case events.Shot(weapon):
                self.run.shots[weapon] += 1
        if weapon_choice.usable_weapons(self.world):
            self._empty_since = 0
        else:
            self._empty_since = self._empty_since or self.world.state.tick
            seconds_empty = (self.world.state.tick - self._empty_since) * TICK
            self.run.seconds_without_ammo = max(self.run.seconds_without_ammo, seconds_empty)


def stand_and_fire(session: Session) -> None:
    """Stand still and keep firing at the nearest enemy, changing weapon when one is empty."""
    world = session.game.world
    tactics = session.library.bot.tactics
    while world.playing and world.state.time_left:
        distances = abs(world.enemies.at - world.player.at)
        row = int(distances.argmin()) if len(distances) else None
        look = (0.0, 0.0) if row is None else look_angles(world.eye, world.enemies.centre(row))
        keys = weapon_choice.weapon_buttons(world, tactics, row)
        session.step(Command(*look, Button.FIRE | keys, keys))


def play_current_level(session: Session, style: str) -> BotRun:
    """Play the session's level until it ends.

    The style is the name of a skill, or `run`, which never fights, or `stand`, which never moves.
    """
    recorder = _RunRecorder(session)
    start = time.perf_counter()
    session.listeners.append(recorder.on_event)
    if style == "stand":
        stand_and_fire(session)
    else:
        skill = getattr(session.library.bot, "high" if style == "run" else style)
        autoplay.play_level(session, skill, fights=style != "run")
    session.listeners.remove(recorder.on_event)
    run = recorder.run
    state = recorder.world.state
    run.won = state.status == "won"
    run.seconds = state.tick * TICK
    run.speed = run.seconds / (time.perf_counter() - start)
    run.outcome = f"{state.killed_by or state.status} at {state.player.x:.0f} {state.player.y:.0f}"
    return run


def play_single_level(config: Path | None, style: str, level: str, seed: int) -> BotRun:
    """Start a level outside a campaign, with the level's own starting kit, and play it once."""
    session = Session(cached_library(config), autosave=False)
    session.start(level, seed)
    return play_current_level(session, style)


def summarise_runs(runs: list[BotRun]) -> Measurements:
    """Return the measurements of several runs of one level, given in order of seed."""
    win_times = [run.seconds if run.won else math.nan for run in runs]
    damage_taken = [run.damage.total() for run in runs]
    return {
        MeasurementKey("bot_runs"): Measurement(len(runs)),
        MeasurementKey("bot_win_rate"): uncertainty.percentage([run.won for run in runs]),
        MeasurementKey("bot_win_time"): uncertainty.median(win_times),
        MeasurementKey("bot_damage_taken"): uncertainty.mean(damage_taken),
    }
