"""Tutorial hints. Each teaches a control when it is first needed, until the player uses it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.core.collision_layers import Layer
from fps.core.geometry import heading
from fps.core.units import CELL, ticks
from fps.sim.player import item_use, weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit.widgets import add_group, add_key_hints
from fps.ui.wording import MOVE_ACTIONS, SLOT_ACTIONS, WING_ACTIONS, Wording
from fps.view.render.gpu import Node

_TOTAL_TIME = 8.0  # seconds for which a hint is shown in all
_MIN_TIME = 1.5  # seconds before another hint may take its place
_CHECK_INTERVAL = ticks(0.1)
_MELEE_DISTANCE = 3  # metres
_Condition = Callable[[World], object]


class TutorialHint(NamedTuple):
    name: str  # a key of [hint] in the language files
    actions: tuple[str, ...]
    is_needed: _Condition
    learnt_by: type[events.Event] | None = None  # an event that shows that the player has learnt it
    is_learnt: _Condition = lambda _: False
    anywhere: bool = False  # otherwise it is shown only in a level with `hints`


def _is_obstacle_ahead(world: World) -> bool:
    player, space, movement = world.player, world.space, world.tuning.player.movement
    at = player.at + heading(player.yaw) * CELL * 1.5
    if not space.contains(at):
        return False
    low_ledge = movement.step_height < space.ground_at(at) - player.z <= movement.jump_height
    return low_ledge or bool(space.layers_at(at) & Layer.VOLCANIC)


def _is_magazine_low(world: World) -> bool:
    gun = world.player.gun
    return bool(gun and gun.reserve and gun.magazine < weapon_stats.capacity(world.tuning, gun) / 2)


def _has_potion(stat: str) -> _Condition:
    return lambda world: world.player.count(*item_use.potions_for(world, stat))


def _needs_healing(world: World) -> bool:
    hurt = world.player.health <= world.tuning.player.body.health / 2
    return hurt and bool(_has_potion("health")(world))


def _is_enemy_close(world: World) -> bool:
    return bool(np.any(np.abs(world.enemies.at - world.player.at) < _MELEE_DISTANCE))


def _is_boss_signalling(power: str) -> _Condition:
    return lambda world: any(
        boss.power == power for _, _, boss in world.active_bosses("signal", "power")
    )


def _has_drone(world: World) -> bool:
    drones = (name for name, item in world.tuning.items.items() if item.ally)
    return bool(world.player.count(*drones))


def _has_wing(world: World) -> bool:
    drones = (world.tuning.items[ally.kind].ally for ally in world.state.allies)
    return any(drone and drone.role == "wing" for drone in drones)


def _speed(world: World) -> float:
    """Return the player's speed as a fraction of the walking speed."""
    return abs(complex(*world.player.velocity)) / (world.tuning.player.movement.walk_speed or 1)


_HINTS = (  # the most urgent first
    TutorialHint("charge", (), _is_boss_signalling("charge"), events.BossStunned, anywhere=True),
    TutorialHint("beam", (), _is_boss_signalling("beam"), events.BossStunned, anywhere=True),
    TutorialHint(
        "quake", ("jump",), _is_boss_signalling("quake"), events.BossStunned, anywhere=True
    ),
    TutorialHint("heal", ("heal",), _needs_healing, events.ItemUsed),
    TutorialHint("fire", ("fire",), lambda world: world.player.target, events.Shot),
    TutorialHint("melee", ("melee",), _is_enemy_close, events.Swing),
    TutorialHint("move", MOVE_ACTIONS, lambda _: True, is_learnt=lambda world: _speed(world) > 0.9),
    TutorialHint("jump", ("jump",), _is_obstacle_ahead, events.Jumped),
    TutorialHint("reload", ("reload",), _is_magazine_low, events.Reloaded),
    TutorialHint("core", (), lambda world: world.player.target and world.state.kills),
    TutorialHint("weapons", SLOT_ACTIONS, lambda world: len(world.player.guns()) > 1),
    TutorialHint(
        "sprint",
        ("sprint",),
        lambda world: _speed(world) > 0.9,
        is_learnt=lambda world: _speed(world) > 1.2,
    ),
    TutorialHint(
        "shield", ("shield",), _has_potion("shield"), is_learnt=lambda world: world.player.shield
    ),
    TutorialHint(
        "inventory", ("inventory",), lambda world: any(world.player.inventory), events.Moved
    ),
    TutorialHint("save", ("quicksave",), lambda world: world.player.relics),
    TutorialHint(
        "cannons",
        ("cannons",),
        lambda world: world.terrain.cannons and world.enemies.flyers,
        is_learnt=lambda world: world.state.cannons_ready_at,
        anywhere=True,
    ),
    TutorialHint("wing", WING_ACTIONS, _has_wing, anywhere=True),
    TutorialHint("drone", ("inventory",), _has_drone, events.AllyLaunched, anywhere=True),
)


class Hints:
    def __init__(self, parent: Node, wording: Wording) -> None:
        self._node, self._wording = add_group(parent), wording
        # The hints that are not yet learnt, each with its seconds left on screen.
        self._pending = dict.fromkeys(_HINTS, _TOTAL_TIME)
        self.reset()

    def reset(self) -> None:
        """What the player has learnt stays learnt."""
        self._node.node().remove_all_children()
        self._current: TutorialHint | None = None
        self._last_shown: TutorialHint | None = None
        self._age = 0.0
        self._tick = -1

    def on_event(self, event: events.Event) -> None:
        """The bosses' hints share an event, which ends only the one that was last shown."""
        for hint in [hint for hint in self._pending if hint.learnt_by is type(event)]:
            if not hint.anywhere or hint is self._last_shown:
                del self._pending[hint]

    def draw(self, world: World, elapsed: float) -> None:
        self._age += elapsed
        if self._current in self._pending:
            self._pending[self._current] -= elapsed
        if abs(world.state.tick - self._tick) < _CHECK_INTERVAL and self._tick >= 0:
            return
        self._tick = world.state.tick
        self._pending = {
            hint: time_left
            for hint, time_left in self._pending.items()
            if time_left > 0 and not hint.is_learnt(world)
        }
        if self._current in self._pending and self._age < _MIN_TIME:
            return
        due = (
            hint
            for hint in self._pending
            if (hint.anywhere or world.level.hints) and hint.is_needed(world)
        )
        if (hint := next(due, None)) != self._current:
            self._current, self._age = hint, 0.0
            self._node.node().remove_all_children()
            if hint:
                self._last_shown = hint
                text = self._wording.text(f"hint.{hint.name}")
                entries = [(self._wording.action_keys(*hint.actions), text)]
                if hint.actions == WING_ACTIONS:
                    fire_key = self._wording.action_keys("wing_fire")
                    entries.append((fire_key, self._wording.text("action.fire")))
                add_key_hints(self._node, 125, entries)
