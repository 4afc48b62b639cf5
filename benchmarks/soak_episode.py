"""One episode of the soak test: seeded play by the bot and at random, checked after every tick."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from placement_check import PlacementCheck
from stuck_check import StuckCheck

from fps.balance.bot_runs import cached_library
from fps.bot import supplies
from fps.bot.bot import Bot
from fps.content.schema.tuning import item_kinds
from fps.core.units import ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim import checksums, snapshot
from fps.sim.player.inventory import EQUIPPED
from fps.sim.state import commands
from fps.sim.state.commands import Action, Button, Command

# The chance in each tick of checking pickups and stuck enemies. It is random because a fixed
# interval could match the period of a roamer that bounces between two walls.
_SLOW_CHECK_CHANCE = 0.07
_SAVE_SLOTS = 3
_TURN_SECONDS = 0.1, 16  # the shortest and longest time for which one controller plays
_BUTTON_CHANCE = 0.2  # that random input holds each button


class InvariantError(Exception):
    """The game is in a state that it must never reach."""


def level_names() -> list[str]:
    campaign = cached_library().tuning.rules.campaign
    return [*campaign.levels, *campaign.horde_levels, campaign.range]


class Episode:
    """The seed decides the level, and everything that happens in it."""

    def __init__(self, seed: int, save_folder: Path) -> None:
        self.session = Session(cached_library(), autosave=False)
        self.session.one_recording = True
        self.counts = Counter[str]()
        self._seed = seed
        self._save_folder = save_folder
        self._rng = random.Random(seed)
        self._saved_checksums: dict[str, tuple[str, bytes]] = {}  # by the save's path
        self._start_level()

    def play(self, length: int) -> None:
        """Play `length` ticks, in turns of a few seconds that each have a random controller.

        Up to two interruptions, such as a save or a load, follow each turn. An entry that is listed
        twice is twice as likely.
        """
        rng = self._rng
        controllers: list[Callable[[], Iterator[Command]]] = [
            *(partial(self._bot_input, skill) for skill in ("low", "medium", "high")),
            self._random_input,
            self._random_input,
            self._idle_input,
        ]
        interruptions = [
            self._save,
            self._save,
            self._load,
            self._use_inventory_and_shop,
            self._use_inventory_and_shop,
            self._cheat,
        ]
        while self.counts["ticks"] < length:
            turn = min(ticks(rng.uniform(*_TURN_SECONDS)), length - self.counts["ticks"])
            world = self.session.game.world
            controller = rng.choice(controllers)
            for command in islice(controller(), turn):
                self.session.step(command)
                self.counts["ticks"] += 1
                self._check()
                if not world.playing:
                    break
            for interrupt in rng.choices(interruptions, k=rng.randrange(3)):
                interrupt()
                self._check()
            self._continue_if_ended()

    def _bot_input(self, skill: str) -> Iterator[Command]:
        world, tuning = self.session.game.world, self.session.library.bot
        bot = Bot(world, tuning.tactics, getattr(tuning, skill))
        while True:
            if world.state.tick % ticks(1) == 0 and (
                action := supplies.choose_inventory_action(world)
            ):
                self.session.apply(action)
            yield bot.command()

    def _random_input(self) -> Iterator[Command]:
        """Hold random buttons and look in a random direction, for up to 1.5 seconds at a time."""
        rng = self._rng
        yaw = self.session.game.world.player.yaw
        held = 0
        while True:
            previous = held
            held = sum(button for button in Button if rng.random() < _BUTTON_CHANCE)
            held |= rng.choice([0, Button.FORWARD, Button.FORWARD | Button.SPRINT | Button.JUMP])
            yaw += rng.gauss(0, 60)
            yaw_per_tick = rng.choice([0, rng.gauss(0, 4)])
            pitch = rng.gauss(0, 40)
            pressed = held & ~previous
            for _ in range(rng.randint(1, ticks(1.5))):
                yaw += yaw_per_tick
                yield Command(yaw, pitch, held, pressed)
                pressed = 0

    def _idle_input(self) -> Iterator[Command]:
        """Stand still, which shows whether pursuers can reach the player."""
        while True:
            yield Command(self.session.game.world.player.yaw)

    def _use_inventory_and_shop(self) -> None:
        """Try random actions. The game is expected to refuse many of them."""
        rng, world = self._rng, self.session.game.world
        slots = [*range(5), *EQUIPPED]
        self._apply(commands.Give(rng.choice([*world.tuning.weapons, *world.tuning.items])))
        for _ in range(rng.randint(1, 8)):
            slot, other_slot = rng.choice(slots), rng.choice(slots)
            actions: list[Action] = [
                commands.Move(slot, other_slot),
                commands.Use(slot),
                commands.Use(slot, other_slot),
                commands.Unequip(slot),
                commands.Discard(slot),
                commands.Sell(slot),
                commands.Buy(rng.choice(list(world.state.stock) or ["smg"])),
                commands.BuyBack(rng.randrange(2)),
            ]
            self._apply(rng.choice(actions))

    def _cheat(self) -> None:
        """Apply a random cheat, to reach places and encounters that normal play seldom does."""
        rng, world = self._rng, self.session.game.world
        floor = world.terrain.grid.centres(".~")
        at = rng.choice(floor) + complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
        actions: list[Action] = [
            commands.Teleport(at),
            commands.Teleport(at),
            commands.Spawn(rng.choice(list(world.tuning.enemies)), at),
            commands.Spawn(rng.choice(sorted(item_kinds(world.tuning))), at, rng.randint(1, 5)),
            commands.Give("relic"),
            commands.SetGod(rng.random() < 0.5),
            commands.SetAim(rng.choice(["full", "assist", "off"])),
        ]
        self._apply(rng.choice(actions))

    def _apply(self, action: Action) -> None:
        self.counts["actions"] += 1
        self.session.apply(action)

    def _save(self) -> None:
        """Save to a random slot, and half of the time load it again at once."""
        if self.session.game.world.state.status in ("playing", "won"):
            path = str(self._save_folder / f"{self._rng.randrange(_SAVE_SLOTS)}.json")
            self.session.save(path)
            self._saved_checksums[path] = self._checksums()
            self.counts["saves"] += 1
            if self._rng.random() < 0.5:
                self._load(path)

    def _load(self, path: str = "") -> None:
        """Load that save, or else a random one, and check that it gives the game that was saved."""
        if self._saved_checksums:
            path = path or self._rng.choice(list(self._saved_checksums))
            self.session.load(path)
            self.counts["loads"] += 1
            if self.session.warnings:
                raise InvariantError(self.session.warnings[-1].detail)
            if self._checksums() != self._saved_checksums[path]:
                raise InvariantError("a load did not give the game that was saved")
            self._reset_checks()

    def _checksums(self) -> tuple[str, bytes]:
        return snapshot.checksum(self.session.game), checksums.compute(self.session.game)

    def _continue_if_ended(self) -> None:
        """After a win or a death, go on to the next level or life, or else start again."""
        session = self.session
        status = session.game.world.state.status
        if status == "playing":
            return
        self.counts["wins" if status == "won" else "deaths"] += 1
        if status == "won":
            self._use_inventory_and_shop()
            autoplay.go_shopping(session)
        if status == "dead" or (status == "won" and session.next_level_id):
            session.proceed()
            self._reset_checks()
        else:
            self._start_level()

    def _start_level(self) -> None:
        levels = level_names()
        self.session.start(levels[self._seed % len(levels)], self._rng.randrange(2**31))
        # Without god mode, few episodes would get far into a level.
        self.session.apply(commands.SetGod(self._rng.random() < 0.5))
        self._reset_checks()

    def _reset_checks(self) -> None:
        """Point the checks at a game that has just been started or loaded."""
        world = self.session.game.world
        self._placement_check = PlacementCheck(world)
        self._stuck_check = StuckCheck(world)

    def _check(self) -> None:
        problems = self._placement_check.find_misplaced_bodies()
        if self._rng.random() < _SLOW_CHECK_CHANCE:
            problems = chain(
                problems,
                self._placement_check.find_misplaced_pickups(),
                self._stuck_check.find_stuck_enemies(),
            )
        if problem := next(problems, None):
            raise InvariantError(problem)
