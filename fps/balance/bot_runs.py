"""Lives of the bot, with no cheats and no display, and what happened in each."""

import statistics
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fps.balance.measurements import NEVER, Figures, Key, Reading
from fps.bot import weapon_choice
from fps.content.library import Library
from fps.core.geometry import angles
from fps.core.units import TICK
from fps.session import autoplay
from fps.session.session import Session
from fps.session.session_events import News
from fps.sim.state import events
from fps.sim.state.commands import Button, Command

library = cache(Library.over)  # read once in each process


@dataclass
class Life:
    level: str
    won: bool = False
    seconds: float = 0.0
    speed: float = 0.0
    dry: float = 0.0  # the longest time with no round in any weapon
    end: str = ""
    damage: Counter[str] = field(default_factory=Counter)
    shots: Counter[str] = field(default_factory=Counter)


class Watcher:
    """Notes what happens in one life."""

    def __init__(self, session: Session) -> None:
        self.world, self.life = session.game.world, Life(session.game.world.level_id)
        self._armed_at = 0

    def hear(self, news: News) -> None:
        match news:
            case events.Damage(kind=kind, damage=damage):
                self.life.damage[kind] += damage
            case events.Ablaze(damage=damage):
                self.life.damage["lava"] += damage
            case events.Shot(weapon):
                self.life.shots[weapon] += 1
        if weapon_choice.loaded(self.world):
            self._armed_at = 0
        else:
            self._armed_at = self._armed_at or self.world.state.tick
            self.life.dry = max(self.life.dry, (self.world.state.tick - self._armed_at) * TICK)


def stand_and_fire(session: Session) -> None:
    """Never move, and hold fire at the nearest enemy, with the next weapon when one is empty."""
    world, tactics = session.game.world, session.library.bot.tactics
    while world.playing and world.state.time_left:
        gaps = abs(world.enemies.at - world.player.at)
        row = int(gaps.argmin()) if len(gaps) else None
        look = (0.0, 0.0) if row is None else angles(world.eye, world.enemies.middle(row))
        keys = weapon_choice.keys(world, tactics, row)
        session.step(Command(*look, Button.FIRE | keys, keys))


def live(session: Session, style: str) -> Life:
    """The style is a skill; or `run`, which never fights; or `stand`, which never moves."""
    watcher, start = Watcher(session), time.perf_counter()
    session.listeners.append(watcher.hear)
    if style == "stand":
        stand_and_fire(session)
    else:
        skill = getattr(session.library.bot, "high" if style == "run" else style)
        autoplay.play_level(session, skill, fights=style != "run")
    session.listeners.remove(watcher.hear)
    life, state = watcher.life, watcher.world.state
    life.won, life.seconds = state.status == "won", state.tick * TICK
    life.speed = life.seconds / (time.perf_counter() - start)
    life.end = f"{state.killed_by or state.status} at {state.player.x:.0f} {state.player.y:.0f}"
    return life


def alone(config: Path | None, style: str, level: str, seed: int) -> Life:
    """Play one life of a level begun by itself, with its kit."""
    session = Session(library(config), autosave=False)
    session.start(level, seed)
    return live(session, style)


def scores(lives: list[Life]) -> Figures:
    """Return the figures of some lives on one level."""
    wins = [life.seconds for life in lives if life.won]
    return {
        Key("bot_runs"): Reading(len(lives)),
        Key("bot_win_rate"): Reading(100 * len(wins) / len(lives)),
        Key("bot_win_time"): Reading(statistics.median(wins)) if wins else NEVER,
        Key("bot_damage_taken"): Reading(statistics.fmean(life.damage.total() for life in lives)),
    }
