"""Plays every level for hours, by the bot and at random, with saves and loads, and checks it all.

It fails on a crash, a load that differs from its save, a body inside a solid or outside the map,
or an enemy that is stuck. Each failure names its episode's seed, and leaves a recording.
"""

import argparse
import math
import random
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from headway import Headway
from solids import Solids

from fps.balance.bot_runs import library
from fps.balance.process_pool import results
from fps.bot import supplies
from fps.bot.bot import Bot
from fps.content.schema.tuning import item_kinds
from fps.core.units import TICK, ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim import checksums, snapshot
from fps.sim.player.inventory import HANDS
from fps.sim.state import commands
from fps.sim.state.commands import Action, Button, Command
from fps.storage import recording_files

EPISODE = 180.0  # seconds
_LOOK_CHANCE = 0.07  # in a tick, for pickups and the stuck: a beat could match a roamer's bounce
_SLOTS = 3


class FaultError(Exception):
    """Something that must never be so."""


class Outcome(NamedTuple):
    counts: Counter[str]
    failure: str = ""


def levels() -> list[str]:
    return [*library(None).tuning.rules.campaign.levels, "horde", "range"]


class Episode:
    """Its seed decides its level and all that happens."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.session = Session(library(None), autosave=False)
        self.session.one_recording = True
        self.counts = Counter[str]()
        self._seed, self._folder, self._dice = seed, folder, random.Random(seed)
        self._saved: dict[str, tuple[str, bytes]] = {}
        self._start()

    def play(self, length: int) -> None:
        """Take turns of some seconds in one manner, and do something else between them."""
        dice = self._dice
        bots = [partial(self._bot, skill) for skill in ("low", "medium", "high")]
        manners: list[Callable[[], Iterator[Command]]] = [*bots, self._wild, self._wild, self._idle]
        breaks = [self._save, self._save, self._load, self._handle, self._handle, self._meddle]
        while self.counts["ticks"] < length:
            turn = min(ticks(dice.uniform(0.1, 16)), length - self.counts["ticks"])
            world = self.session.game.world
            for _, command in zip(range(turn), dice.choice(manners)(), strict=False):
                self.session.step(command)
                self.counts["ticks"] += 1
                self._check()
                if not world.playing:
                    break
            for deed in dice.choices(breaks, k=dice.randrange(3)):
                deed()
                self._check()
            self._go_on()

    def _bot(self, skill: str) -> Iterator[Command]:
        world, skills = self.session.game.world, self.session.library.bot
        bot = Bot(world, skills.tactics, getattr(skills, skill))
        while True:
            if not world.state.tick % ticks(1) and (action := supplies.rummage(world)):
                self.session.apply(action)
            yield bot.command()

    def _wild(self) -> Iterator[Command]:
        dice, yaw, held = self._dice, self.session.game.world.player.yaw, 0
        while True:
            before, held = held, sum(button for button in Button if dice.random() < 0.2)
            held |= dice.choice([0, Button.FORWARD, Button.FORWARD | Button.SPRINT | Button.JUMP])
            yaw += dice.gauss(0, 60)
            turn, pitch = dice.choice([0, dice.gauss(0, 4)]), dice.gauss(0, 40)
            for tick in range(dice.randint(1, 90)):
                yaw += turn
                yield Command(yaw, pitch, held, 0 if tick else held & ~before)

    def _idle(self) -> Iterator[Command]:
        """Standing still is what shows whether pursuers arrive."""
        while True:
            yield Command(self.session.game.world.player.yaw)

    def _handle(self) -> None:
        """Do things in the inventory and the shop. Many are refused, as they should be."""
        dice, world = self._dice, self.session.game.world
        self._apply(commands.Give(dice.choice([*world.tuning.weapons, *world.tuning.items])))
        for _ in range(dice.randint(1, 8)):
            place, other = (dice.choice([*range(5), *HANDS]) for _ in range(2))
            actions: list[Action] = [
                *(commands.Move(place, other), commands.Use(place), commands.Use(place, other)),
                *(commands.Unequip(place), commands.Discard(place), commands.Sell(place)),
                commands.Buy(dice.choice(list(world.state.stock) or ["smg"])),
                commands.BuyBack(dice.randrange(2)),
            ]
            self._apply(dice.choice(actions))

    def _meddle(self) -> None:
        """Reach the places and the meetings that play seldom does."""
        dice, world = self._dice, self.session.game.world
        floor = world.terrain.grid.centres(".~")
        at = dice.choice(floor) + complex(dice.uniform(-1, 1), dice.uniform(-1, 1))
        actions: list[Action] = [
            *(commands.Teleport(at), commands.Teleport(at)),
            commands.Spawn(dice.choice(list(world.tuning.enemies)), at),
            commands.Spawn(dice.choice(sorted(item_kinds(world.tuning))), at, dice.randint(1, 5)),
            commands.Give("relic"),
            commands.SetGod(dice.random() < 0.5),
            commands.SetAim(dice.choice(["full", "assist", "off"])),
        ]
        self._apply(dice.choice(actions))

    def _apply(self, action: Action) -> None:
        self.counts["actions"] += 1
        self.session.apply(action)

    def _save(self) -> None:
        if self.session.game.world.state.status in ("playing", "won"):
            path = str(self._folder / f"{self._dice.randrange(_SLOTS)}.json")
            self.session.save(path)
            self._saved[path] = self._checksums()
            self.counts["saves"] += 1
            if self._dice.random() < 0.5:
                self._load(path)

    def _load(self, path: str = "") -> None:
        if self._saved:
            path = path or self._dice.choice(list(self._saved))
            self.session.load(path)
            self.counts["loads"] += 1
            if self.session.troubles:
                raise FaultError(self.session.troubles[-1].detail)
            if self._checksums() != self._saved[path]:
                raise FaultError("a load did not give the game that was saved")
            self._watch()

    def _checksums(self) -> tuple[str, bytes]:
        return snapshot.checksum(self.session.game), checksums.take(self.session.game)

    def _go_on(self) -> None:
        session, status = self.session, self.session.game.world.state.status
        if status == "playing":
            return
        self.counts["wins" if status == "won" else "deaths"] += 1
        if status == "won":
            self._handle()
            autoplay.shop(session)
        if status == "dead" or (status == "won" and session.following_level):
            session.proceed()
            self._watch()
        else:
            self._start()

    def _start(self) -> None:
        self.session.start(levels()[self._seed % len(levels())], self._dice.randrange(2**31))
        self.session.apply(commands.SetGod(self._dice.random() < 0.5))  # or few would get far
        self._watch()

    def _watch(self) -> None:
        """Follow a game that has just begun, or been loaded."""
        world = self.session.game.world
        self._solids, self._headway = Solids(world), Headway(world)

    def _check(self) -> None:
        faults = self._solids.bodies()
        if self._dice.random() < _LOOK_CHANCE:
            faults = chain(faults, self._solids.pickups(), self._headway.stuck())
        if fault := next(faults, None):
            raise FaultError(fault)


def run(seed: int, seconds: float, out: Path) -> Outcome:
    """Play one episode. If it fails, write its recording into a folder."""
    with tempfile.TemporaryDirectory() as folder:
        episode = Episode(seed, Path(folder))
        try:
            episode.play(ticks(seconds))
        except Exception as error:
            problem = str(error) if isinstance(error, FaultError) else traceback.format_exc()
            world, path = episode.session.game.world, out / f"soak-{seed}.replay"
            out.mkdir(parents=True, exist_ok=True)
            recording_files.write(episode.session.timeline.recording, path)
            when = f"seed {seed}, {world.level_id}, tick {world.state.tick}"
            return Outcome(episode.counts, f"{when}: {problem} ({path})")
    return Outcome(episode.counts)


def _told(seed: int, out: Path) -> Outcome:
    """A soak is long, so each episode says how it went as soon as it knows."""
    outcome = run(seed, EPISODE, out)
    print(outcome.failure or f"seed {seed}: passed", flush=True)
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=1.0, help="of play; 0.05 is one episode")
    parser.add_argument("--seed", type=int, default=0, help="of the first episode")
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    default = Path(tempfile.gettempdir()) / "ceniza-soak"
    parser.add_argument("--out", type=Path, default=default, help="for failures' recordings")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + math.ceil(round(given.hours * 3600 / EPISODE, 6)))
    outcomes = results([partial(_told, seed, given.out) for seed in seeds], given.jobs)
    failed = [seed for seed, outcome in zip(seeds, outcomes, strict=True) if outcome.failure]
    counts = sum((outcome.counts for outcome in outcomes), Counter[str]())
    hours = counts.pop("ticks", 0) * TICK / 3600
    done = ", ".join(f"{count} {name}" for name, count in sorted(counts.items()))
    print(f"{hours:.2f} hours in {len(seeds)} episodes: {done}")
    print(f"failed: seeds {failed}" if failed else "none failed")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
