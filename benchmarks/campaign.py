"""Bot runs of the campaign's levels, with no cheats and no display, as a Markdown table."""

import argparse
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial

from fps.bot import armoury
from fps.console import autoplay
from fps.console.news import News
from fps.console.session import Session
from fps.content.library import Library
from fps.core.geometry import angles
from fps.core.units import TICK
from fps.sim.model import events
from fps.sim.model.commands import Button, Command, SetFigure

library = cache(Library)
_MOST_TRIES = 8  # at one level of a whole campaign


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
        if armoury.loaded(self.world):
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
        keys = armoury.keys(world, tactics, row)
        session.step(Command(*look, Button.FIRE | keys, keys))


def live(session: Session, style: str) -> Life:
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


def alone(style: str, level: str, seed: int) -> list[Life]:
    session = Session(library(), autosave=False)
    session.start(level, seed)
    return [live(session, style)]


def whole(style: str, seed: int) -> list[Life]:
    """Play from the first level to the last. Lives are not counted, so that every act is seen."""
    session, lives = Session(library(), autosave=False), list[Life]()
    session.start("1", seed)
    while sum(life.level == session.game.world.level_id for life in lives) < _MOST_TRIES:
        session.apply(SetFigure("lives", 3))
        lives.append(live(session, style))
        if lives[-1].won and not session.following_level:
            break
        if lives[-1].won:
            autoplay.shop(session)
        session.proceed()
    return lives


def report(level: str, lives: list[Life], seeds: int, details: bool) -> None:
    def shares(counts: list[Counter[str]]) -> str:
        total = sum(counts, Counter[str]())
        return ", ".join(f"{name} {count / seeds:.0f}" for name, count in total.most_common())

    wins = [life for life in lives if life.won]
    length = statistics.median(life.seconds for life in wins or lives)
    damage = sum(life.damage.total() for life in lives) / seeds
    speed, dry = statistics.median(life.speed for life in lives), max(life.dry for life in lives)
    cells = [level, f"{len(wins)} of {seeds}", len(lives) - len(wins), f"{length:.0f} s"]
    cells += [
        f"{damage:.0f}",
        f"{dry:.0f} s",
        shares([life.shots for life in lives]),
        f"{speed:.0f}",
    ]
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    if details:
        print("  damage:", shares([life.damage for life in lives]))
        print("  lost:", "; ".join(f"{it.end}, {it.seconds:.0f} s" for it in lives if not it.won))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="all nine unless given")
    parser.add_argument("--seeds", type=int, default=10)
    styles = ["high", "medium", "low", "run", "stand"]
    about = "a skill; or run, which never fights; or stand, which never moves"
    parser.add_argument("--style", default="high", choices=styles, help=about)
    parser.add_argument("--whole", action="store_true", help="play them in a row, and shop between")
    parser.add_argument("--details", action="store_true", help="what hurt it, and where it lost")
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    given = parser.parse_args()
    seeds = range(given.seeds)
    print("| level | wins | deaths | median time | mean damage | longest with no rounds |", end="")
    print(" mean shots | times real time |\n" + "|---" * 8 + "|")
    with ProcessPoolExecutor(given.jobs) as pool:
        runs = list(pool.map(partial(whole, given.style), seeds)) if given.whole else []
        for level in given.levels or library().tuning.rules.campaign.levels:
            if not given.whole:
                runs = list(pool.map(partial(alone, given.style, level), seeds))
            lives = [life for run in runs for life in run if not given.whole or life.level == level]
            if lives:
                report(lives[0].level, lives, given.seeds, given.details)


if __name__ == "__main__":
    main()
