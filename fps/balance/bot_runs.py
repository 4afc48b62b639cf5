"""Has the bot play a level with one life, no cheats and no display, and records what happened."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from fps.balance import lazy_styles, uncertainty
from fps.balance.measurements import Measurement, MeasurementKey, Measurements
from fps.bot.fighting import weapon_choice
from fps.content.library import Library
from fps.content.schema.tuning import DifficultyName
from fps.core.units import TICK
from fps.session import autoplay
from fps.session.session import Session
from fps.session.session_events import SessionEvent
from fps.sim.state import events

ConfigPaths = tuple[Path, ...]  # the folders and zips of one tuning, later over earlier
cached_library = cache(Library.with_overrides)  # each process reads a config once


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
    killed_by: str = ""
    dealt: Counter[str] = field(default_factory=Counter)  # damage, by weapon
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
            case events.Attack(weapon=weapon, damage=damage):
                self.run.dealt[weapon or "hands"] += damage
            case events.Shot(weapon):
                self.run.shots[weapon] += 1
        if weapon_choice.usable_weapons(self.world):
            self._empty_since = 0
        else:
            self._empty_since = self._empty_since or self.world.state.tick
            seconds_empty = (self.world.state.tick - self._empty_since) * TICK
            self.run.seconds_without_ammo = max(self.run.seconds_without_ammo, seconds_empty)


def play_current_level(session: Session, style: str) -> BotRun:
    """Play the session's level until it ends.

    The style is the name of a skill, or one of `lazy_styles.STYLES`.
    """
    recorder = _RunRecorder(session)
    start = time.perf_counter()
    session.listeners.append(recorder.on_event)
    if style in lazy_styles.STYLES:
        lazy_styles.STYLES[style](session)
    else:
        autoplay.play_level(session, getattr(session.library.bot, style))
    session.listeners.remove(recorder.on_event)
    run = recorder.run
    state = recorder.world.state
    run.won = state.status == "won"
    run.killed_by = state.killed_by or ""
    run.seconds = state.tick * TICK
    run.speed = run.seconds / (time.perf_counter() - start)
    run.outcome = f"{state.killed_by or state.status} at {state.player.x:.0f} {state.player.y:.0f}"
    return run


def play_single_level(
    config: ConfigPaths, style: str, level: str, seed: int, difficulty: DifficultyName = "normal"
) -> BotRun:
    """Start a level outside a campaign, with the level's own starting kit, and play it once."""
    session = Session(cached_library(*config), autosave=False)
    session.start(level, seed, replace(session.library.settings, difficulty=difficulty))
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
