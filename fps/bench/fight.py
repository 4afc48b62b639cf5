"""The fixed fight that `fps bench` times: the player backs away from a crowd, firing into it."""

import math
from functools import cached_property
from itertools import cycle, groupby
from pathlib import Path
from typing import Any

import numpy as np

from fps.content.library import Library
from fps.content.schema.encounters import Kit
from fps.content.schema.level import Level, PropPlacement
from fps.content.schema.settings import Settings
from fps.core.geometry import GOLDEN_ANGLE, Flags, Points, heading
from fps.core.units import CELL, MAX_ENEMIES, ticks
from fps.session.session import Session
from fps.session.session_events import News
from fps.sim.entities import spawning
from fps.sim.game import Game
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command, SetGod
from fps.sim.state.events import EnemyKilled
from fps.sim.world import World
from fps.storage.preferences import Preferences

LENGTH = ticks(3)  # one magazine, so that the fire never pauses
_MIX = ("basic", "basic", "fast", "basic") * 6 + ("basic", "basic", "fast", "tank")  # the horde's
_COLUMNS, _ROWS, _START_ROW = 67, 68, 8  # room for the most enemies, and to back away
_WALLS = ((26, 15), (40, 17), (22, 30), (44, 36), (30, 48))  # cells; each is two wide
_PROPS = {"pillar": ((31, 14), (36, 19), (28, 24), (38, 28)), "boulder": ((35, 13), (30, 19))}
_NEAREST, _WEDGE, _ROOM = 5.0, math.radians(68), 1.5  # metres; the crowd's angle; m² for each
_ZIGZAG, _SWEEP = ticks(1.5), ticks(1.0)  # of the player's path, and of the aim
_SWEEP_YAW, _PITCH = 5.0, -4.0


def _weapon() -> str:
    """Return the shipped weapon that fires fastest, so that a designer's own changes no fight."""
    weapons = Library().tuning.weapons
    return min(weapons, key=lambda name: weapons[name].fire_interval)


def _level(weapon: str) -> Level:
    cells = np.full((_ROWS, _COLUMNS), ".")
    cells[_START_ROW, _COLUMNS // 2] = "@"
    for column, row in _WALLS:
        cells[row, column : column + 2] = "#"
    props = [
        PropPlacement(kind, ((column + 0.5) * CELL, (row + 0.5) * CELL))
        for kind, places in _PROPS.items()
        for column, row in places
    ]
    floor = "\n".join(map("".join, cells[::-1]))
    return Level(goal="none", floor=floor, props=props, kit=Kit(weapons={weapon: 0}))


def command(tick: int, slot: int) -> Command:
    """Return what the player does in a tick, counted from 0, with the weapon in this slot."""
    side = Button.LEFT if math.cos(math.tau * tick / _ZIGZAG) > 0 else Button.RIGHT
    yaw = _SWEEP_YAW * math.sin(math.tau * tick / _SWEEP)
    pressed = 0 if tick else SLOT_BUTTONS[slot - 1] | Button.FIRE
    return Command(yaw, _PITCH, Button.BACK | side | Button.FIRE | pressed, pressed)


def ranks(world: World, count: int) -> list[tuple[str, complex]]:
    """Return each enemy's kind and spot: a wedge before the player, as dense for any count."""
    turn = np.arange(2 * MAX_ENEMIES)
    far = np.sqrt(_NEAREST**2 + 2 * _ROOM * turn / _WEDGE)
    aside = (turn * GOLDEN_ANGLE / 360 % 1 - 0.5) * _WEDGE
    spots = world.player.at + 1j * far * np.exp(1j * aside)
    widest = max(world.tuning.enemies[kind].radius for kind in _MIX)
    spots = spots[np.isfinite(spawning.standing_heights(world, spots, widest))]
    return list(zip(cycle(_MIX), np.resize(spots, count).tolist(), strict=False))


def within_view(at: Points, eye: complex, yaw: float, across: float) -> Flags:
    """Say which points are in a view that is so many degrees across."""
    return np.abs(np.angle((at - eye) / heading(yaw), deg=True)) <= across / 2


class _Defaults(Preferences):
    def _read(self, path: Path, report: bool = True) -> Settings:
        return self._library.settings


class Fight(Session):
    """It reads none of the player's files, and writes none."""

    def __init__(self, library: Library, enemies: int, given: dict[str, Any] | None = None) -> None:
        unpaced = {"vsync": False, "frame_cap": 0, "fullscreen": False}
        super().__init__(library, autosave=False, given=(given or {}) | unpaced)
        self.enemies, self.weapon = enemies, _weapon()
        self._level = _level(self.weapon)
        self._killed: list[str] = []
        self.listeners.append(self._hear)
        self.begin()

    @cached_property
    def preferences(self) -> Preferences:
        return _Defaults(self.library, self._trouble, self._given)

    def begin(self) -> None:
        """Go back to the first tick."""
        game = Game.new(self.library.tuning, "bench", self._level, 0, "normal", "off")
        game.apply(SetGod(True))
        self.ranks = ranks(game.world, self.enemies)
        for kind, group in groupby(sorted(self.ranks, key=_kind), _kind):
            spawning.summon(game.world, kind, [spot for _, spot in group])
        self._rear = cycle(spot for _, spot in reversed(self.ranks))
        self._slot = game.world.tuning.weapons[self.weapon].slot
        self._begin(game)

    def advance(self) -> None:
        """Play one tick, and bring up another enemy at the rear for each that it kills."""
        world = self.game.world
        self.step(command(world.state.tick, self._slot))
        while self._killed:
            spawning.summon(world, self._killed.pop(), [next(self._rear)])

    def _hear(self, news: News) -> None:
        if isinstance(news, EnemyKilled):
            self._killed.append(news.kind)


def _kind(rank: tuple[str, complex]) -> str:
    return rank[0]
