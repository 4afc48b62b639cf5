"""The fixed fight that `fps bench` times: the player backs away from a crowd, firing into it."""

import math
from collections.abc import Sequence
from itertools import cycle, groupby
from typing import Any

import numpy as np

from fps.bench.session import BenchSession
from fps.content.library import Library, shipped_library
from fps.content.schema.encounters import StartingKit
from fps.content.schema.level import Level, PropPlacement
from fps.core.geometry import GOLDEN_ANGLE, Bools, Points, heading, with_z
from fps.core.units import CELL, MAX_ENEMIES, ticks
from fps.session.session_events import SessionEvent
from fps.sim.entities import entity_factory
from fps.sim.game import Game
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command, SetGod
from fps.sim.state.events import EnemyKilled
from fps.sim.world import World

FIGHT_TICKS = ticks(3)  # one magazine, so that the fire never pauses
# The kinds of enemy, in the proportions of the horde mode.
_ENEMY_MIX = ("basic", "basic", "fast", "basic") * 6 + ("basic", "basic", "fast", "tank")

# The map, in cells. It has room for the most enemies allowed, and for the player to back away.
_COLUMNS = 67
_ROWS = 68
_START_ROW = 8
_WALLS = ((26, 15), (40, 17), (22, 30), (44, 36), (30, 48))  # each is two cells wide
_PROPS = {"pillar": ((31, 14), (36, 19), (28, 24), (38, 28)), "boulder": ((35, 13), (30, 19))}

_NEAREST_ENEMY = 5.0  # metres
_WEDGE_ANGLE = math.radians(68)
_AREA_PER_ENEMY = 1.5  # square metres

_STRAFE_PERIOD = ticks(1.5)
_SWEEP_PERIOD = ticks(1.0)  # the aim sweeps from side to side
_SWEEP_YAW = 5.0  # degrees to each side
_PITCH = -4.0  # degrees


def _fastest_weapon() -> str:
    """Return the shipped weapon that fires fastest, whatever weapons a designer has added."""
    weapons = shipped_library().tuning.weapons
    return min(weapons, key=lambda name: weapons[name].fire_interval)


def _build_level(weapon: str) -> Level:
    cells = np.full((_ROWS, _COLUMNS), ".")
    cells[_START_ROW, _COLUMNS // 2] = "@"
    for column, row in _WALLS:
        cells[row, column : column + 2] = "#"
    props = [
        PropPlacement(kind, ((column + 0.5) * CELL, (row + 0.5) * CELL))
        for kind, prop_cells in _PROPS.items()
        for column, row in prop_cells
    ]
    floor = "\n".join(map("".join, cells[::-1]))
    return Level(goal="none", floor=floor, props=props, kit=StartingKit(weapons={weapon: 0}))


def player_command(tick: int, slot: int) -> Command:
    """Return what the player does in a tick, counted from 0, with the weapon in this slot."""
    side = Button.LEFT if math.cos(math.tau * tick / _STRAFE_PERIOD) > 0 else Button.RIGHT
    yaw = _SWEEP_YAW * math.sin(math.tau * tick / _SWEEP_PERIOD)
    pressed = 0 if tick else SLOT_BUTTONS[slot - 1] | Button.FIRE
    return Command(yaw, _PITCH, Button.BACK | side | Button.FIRE | pressed, pressed)


def _formation(world: World, count: int, mix: Sequence[str]) -> list[tuple[str, complex]]:
    """Return each enemy's kind and position: an evenly dense wedge before the player."""
    index = np.arange(2 * MAX_ENEMIES)
    distance = np.sqrt(_NEAREST_ENEMY**2 + 2 * _AREA_PER_ENEMY * index / _WEDGE_ANGLE)
    bearing = (index * GOLDEN_ANGLE / 360 % 1 - 0.5) * _WEDGE_ANGLE
    positions = world.player.at + 1j * distance * np.exp(1j * bearing)
    widest = max(world.tuning.enemies[kind].radius for kind in mix)
    floors = entity_factory.spawn_heights(world, positions, world.player.z, widest, height=0.0)
    positions = positions[np.isfinite(floors)]
    return list(zip(cycle(mix), np.resize(positions, count).tolist(), strict=False))


def _summon(world: World, kind: str, points: list[complex]) -> None:
    entity_factory.summon(world, kind, [with_z(at, world.space.ground_at(at)) for at in points])


def are_in_view(points: Points, eye: complex, yaw: float, field_of_view: float) -> Bools:
    """Say which points are within a horizontal field of view, which is in degrees."""
    return np.abs(np.angle((points - eye) / heading(yaw), deg=True)) <= field_of_view / 2


class BenchFight(BenchSession):
    mix: Sequence[str] = _ENEMY_MIX

    def __init__(
        self, library: Library, enemy_count: int, overrides: dict[str, Any] | None = None
    ) -> None:
        super().__init__(library, overrides)
        self.enemy_count = enemy_count
        self.weapon = _fastest_weapon()
        self._level = _build_level(self.weapon)
        self._killed: list[str] = []
        self.listeners.append(self._on_event)
        self.restart()

    def restart(self) -> None:
        """Go back to the first tick."""
        game = Game.new(self.library.tuning, "bench", self._level, 0, "normal", "off")
        game.apply(SetGod(True))
        self.formation = _formation(game.world, self.enemy_count, self.mix)
        for kind, group in groupby(sorted(self.formation, key=_kind_of), _kind_of):
            _summon(game.world, kind, [position for _, position in group])
        self._respawn_positions = cycle(position for _, position in reversed(self.formation))
        self._slot = game.world.tuning.weapons[self.weapon].slot
        self._start_game(game)

    def advance(self) -> None:
        """Play one tick, and replace each enemy that dies with one at the back of the crowd."""
        world = self.game.world
        self.step(player_command(world.state.tick, self._slot))
        while self._killed:
            _summon(world, self._killed.pop(), [next(self._respawn_positions)])

    def _on_event(self, event: SessionEvent) -> None:
        if isinstance(event, EnemyKilled):
            self._killed.append(event.kind)


def _kind_of(placement: tuple[str, complex]) -> str:
    kind, _ = placement
    return kind
