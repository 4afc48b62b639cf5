"""One episode of the soak test: seeded play by the bot and at random, checked after every tick."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

import soak_actions
from placement_check import PlacementCheck
from soak_coverage import Coverage, stage_for
from stuck_check import StuckCheck

from fps.balance.bot_runs import cached_library
from fps.bot import supplies
from fps.bot.bot import Bot
from fps.core.units import ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim import checksums, snapshot
from fps.sim.state.commands import SLOT_BUTTONS, Action, Button, Command
from fps.sim.world import World

# The chance in each tick of checking pickups and stuck enemies. It is random because a fixed
# interval could match the period of a roamer that bounces between two walls.
_SLOW_CHECK_CHANCE = 0.07
_SAVE_SLOTS = 3
_MOST_INTERRUPTIONS = 3  # after one turn
_TURN_SECONDS = 0.1, 16  # the shortest and longest time for which one controller plays
_BUTTON_CHANCE = 0.2  # that random input holds each button
_HOLD_SECONDS = 1.5  # at most, before it chooses other buttons
_WEAPON_BUTTONS = Button.FIRE | Button.ALT_FIRE | sum(SLOT_BUTTONS)


class InvariantError(Exception):
    """The game is in a state that it must never reach."""


class Episode:
    """The seed decides the level, and everything that happens in it."""

    def __init__(self, seed: int, save_folder: Path) -> None:
        self.stage = stage_for(seed)
        self.session = Session(cached_library(*self.stage.config), autosave=False)
        self.session.one_recording = True
        self.counts = Counter[str]()
        self.coverage = Coverage(self.session)
        self._save_folder = save_folder
        self._rng = random.Random(seed)
        self._saved_checksums: dict[str, tuple[str, bytes]] = {}  # by the save's path

    def play(self, length: int) -> None:
        """Play `length` ticks, in turns of a few seconds that each have a random controller.

        A few interruptions, such as a save or a load, follow each turn. An entry that is listed
        twice is twice as likely. The episode ends with a save and a load.
        """
        rng = self._rng
        self._start_level()
        controllers: list[Callable[[], Iterator[Command]]] = [
            *(partial(self._bot_input, skill) for skill in ("low", "medium", "high")),
            self._random_input,
            self._random_input,
            self._shooting_input,
            self._idle_input,
        ]
        interruptions: list[Callable[[], None]] = [
            self._save,
            self._save,
            self._load,
            partial(self._apply_all, soak_actions.use_inventory_and_shop),
            partial(self._apply_all, soak_actions.use_inventory_and_shop),
            partial(self._apply_all, soak_actions.cheat),
            partial(self._apply_all, soak_actions.take_up_weapon),
            partial(self._apply_all, soak_actions.work_machinery),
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
            for interrupt in rng.choices(interruptions, k=rng.randint(0, _MOST_INTERRUPTIONS)):
                interrupt()
                self._check()
            self._continue_if_ended()
        self._save()
        self._load()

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
        """Hold random buttons and look in a random direction, for a moment at a time."""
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
            for _ in range(rng.randint(1, ticks(_HOLD_SECONDS))):
                yaw += yaw_per_tick
                yield Command(yaw, pitch, held, pressed)
                pressed = 0

    def _shooting_input(self) -> Iterator[Command]:
        """Move and aim as the bot does, but keep to the held weapon and pull either trigger."""
        held = 0
        commands = self._bot_input("high")
        while True:
            trigger = self._rng.choice([Button.FIRE, Button.ALT_FIRE, 0])
            for command in islice(commands, self._rng.randint(1, ticks(_HOLD_SECONDS))):
                previous, held = held, command.held & ~_WEAPON_BUTTONS | trigger
                pressed = command.pressed & ~_WEAPON_BUTTONS | trigger & ~previous
                yield Command(command.yaw, command.pitch, held, pressed)

    def _idle_input(self) -> Iterator[Command]:
        """Stand still, which shows whether pursuers can reach the player."""
        while True:
            yield Command(self.session.game.world.player.yaw)

    def _apply_all(self, actions: Callable[[World, random.Random], Iterator[Action]]) -> None:
        for action in actions(self.session.game.world, self._rng):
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
            self._apply_all(soak_actions.use_inventory_and_shop)
            autoplay.go_shopping(session)
        if status == "dead" or (status == "won" and session.next_level_id):
            session.proceed()
            self._reset_checks()
        else:
            self._start_level()

    def _start_level(self) -> None:
        self.session.start(self.stage.level, self._rng.randrange(2**31))
        self._apply_all(soak_actions.set_up)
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
