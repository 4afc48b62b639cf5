"""When a weapon's shots leave it, and with what spread, while the player fires without a pause.

Luck changes neither. So the game's weapon handling is played once, and every sample reuses it.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from fps.balance.trials import field
from fps.balance.trials.field import DUMMY, TrialSetup
from fps.core.rng import RandomStream
from fps.core.units import ticks
from fps.sim.player.weapons import weapon_handling, weapon_stats
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import SUBTICKS

DRAWS_PER_PELLET = 2  # random numbers: how far it strays, and then in which direction
_MAX_RELOAD_TICKS = ticks(120)  # a reload that goes round by round is cut short after this
_LAST_RELOAD_TICKS = 2  # the rest of a reload is skipped, once nothing else is counting down


class ScheduledShot(NamedTuple):
    tick: int  # the button is first pressed on tick 1
    spread: float
    rounds: int  # spent so far, with this shot's
    magazine: int  # how many reloads came before it
    place: int  # how many shots of its magazine came before it
    cooldown: float  # ticks until the trigger can be used again


class _WatchedStream(RandomStream):
    """Reports each pellet's first draw: the one moment when a shot's spread can be read."""

    on_pellet: Callable[[], None] = lambda: None

    def random(self) -> float:
        if not self.drawn % DRAWS_PER_PELLET:
            self.on_pellet()
        return super().random()


class ShotSchedule:
    """An endless list of shots, which is played as far as it is read."""

    def __init__(self, setup: TrialSetup) -> None:
        self._setup = setup.with_keys(pellets=1, projectile_speed=0.0, cone=0.0)
        self._world = field.new_game(self._setup).world
        self._world.state.streams.weapons = _WatchedStream(0, on_pellet=self._record_shot)
        self._gun = field.held_gun(self._world)
        self._first_reserve = self._last_reserve = self._gun.reserve
        self._shots: list[ScheduledShot] = []

    def __getitem__(self, index: int) -> ScheduledShot:
        while index >= len(self._shots):
            self._step()
        return self._shots[index]

    def _step(self) -> None:
        world = self._world
        command = field.fire_command(world, self._setup)
        if self._shots and world.state.tick - self._shots[-1].tick > _MAX_RELOAD_TICKS:
            button = Button.ALT_FIRE if self._setup.alt else Button.FIRE
            command = Command(held=button, pressed=button)
        world.state.tick += 1
        weapon_handling.update(world, world.player, command)
        world.events.clear()
        is_only_waiting = not (self._gun.cooldown or self._gun.extra_spread)
        if is_only_waiting and world.player.reloading > _LAST_RELOAD_TICKS:
            world.state.tick += world.player.reloading - _LAST_RELOAD_TICKS
            world.player.reloading = _LAST_RELOAD_TICKS

    def _record_shot(self) -> None:
        gun, setup = self._gun, self._setup
        magazine, place = 0, 0
        if self._shots:
            last = self._shots[-1]
            has_reloaded = gun.reserve < self._last_reserve
            magazine, place = last.magazine + has_reloaded, 0 if has_reloaded else last.place + 1
        self._last_reserve = gun.reserve
        shot = ScheduledShot(
            tick=self._world.state.tick,
            spread=weapon_stats.spread(setup.tuning, gun, setup.alt),
            rounds=self._first_reserve - gun.reserve + setup.weapon.magazine - gun.magazine,
            magazine=magazine,
            place=place,
            cooldown=gun.cooldown / SUBTICKS,
        )
        self._shots.append(shot)


def schedule_for(setup: TrialSetup) -> ShotSchedule:
    """Return a setup's schedule, which all the trials of its fire in this process share."""
    slot = _cache_slot(setup.with_target(DUMMY).fingerprint())
    if not slot:
        slot.append(ShotSchedule(setup))
    return slot[0]


@lru_cache(maxsize=8)
def _cache_slot(_fingerprint: bytes) -> list[ShotSchedule]:
    """Return a list that is empty until its caller fills it. A setup cannot itself be a key."""
    return []
