"""Teaches each control when it is first needed, with the player's own keys, until it is used."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.core.geometry import heading
from fps.core.layers import Layer
from fps.core.units import CELL, ticks
from fps.sim.player import item_use, weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit.widgets import group, hint
from fps.ui.wording import MOVE, SLOTS, WING, Wording
from fps.view.render.gpu import Node

_PATIENCE = 8.0  # seconds for which a hint is shown in all
_LEAST = 1.5  # and the least before another takes its place
Test = Callable[[World], object]


class Lesson(NamedTuple):
    name: str  # a key of [hint] in the language files
    actions: tuple[str, ...]
    needed: Test
    shown_by: type[events.Event] | None = None  # that the player has learnt it
    learnt: Test = lambda _: False
    anywhere: bool = False  # or else only in a level with `hints`


def _ledge_ahead(world: World) -> bool:
    player, clip, movement = world.player, world.terrain.clip, world.tuning.player.movement
    at = player.at + heading(player.yaw) * CELL * 1.5
    if not clip.inside(at):
        return False
    low_ledge = movement.step_height < clip.floor_at(at) - player.z <= movement.jump_height
    return low_ledge or bool(clip.layers_at(at) & Layer.VOLCANIC)


def _low_magazine(world: World) -> bool:
    gun = world.player.gun
    return bool(gun and gun.reserve and gun.magazine < weapon_stats.capacity(world.tuning, gun) / 2)


def _carries(figure: str) -> Test:
    return lambda world: world.player.count(*item_use.restoring(world, figure))


def _signalled(power: str) -> Test:
    return lambda world: any(
        boss.power == power for _, _, boss in world.duelling("signal", "power")
    )


def _has_drone(world: World) -> bool:
    return bool(
        world.player.count(*(name for name, item in world.tuning.items.items() if item.ally))
    )


def _has_wing(world: World) -> bool:
    drones = (world.tuning.items[ally.kind].ally for ally in world.state.allies)
    return any(drone and drone.role == "wing" for drone in drones)


def _speed(world: World) -> float:
    return abs(complex(*world.player.velocity)) / (world.tuning.player.movement.walk_speed or 1)


_LESSONS = (  # the most urgent first
    Lesson("charge", (), _signalled("charge"), events.BossStunned, anywhere=True),
    Lesson("beam", (), _signalled("beam"), events.BossStunned, anywhere=True),
    Lesson("quake", ("jump",), _signalled("quake"), events.BossStunned, anywhere=True),
    Lesson(
        "heal",
        ("heal",),
        lambda w: w.player.health <= w.tuning.player.body.health / 2 and _carries("health")(w),
        events.ItemUsed,
    ),
    Lesson("fire", ("fire",), lambda w: w.player.target, events.Shot),
    Lesson(
        "melee", ("melee",), lambda w: np.any(np.abs(w.enemies.at - w.player.at) < 3), events.Swing
    ),
    Lesson("move", MOVE, lambda _: True, learnt=lambda w: _speed(w) > 0.9),
    Lesson("jump", ("jump",), _ledge_ahead, events.Jumped),
    Lesson("reload", ("reload",), _low_magazine, events.Reloaded),
    Lesson("core", (), lambda w: w.player.target and w.state.kills),
    Lesson("weapons", SLOTS, lambda w: len(w.player.guns()) > 1),
    Lesson("sprint", ("sprint",), lambda w: _speed(w) > 0.9, learnt=lambda w: _speed(w) > 1.2),
    Lesson("shield", ("shield",), _carries("shield"), learnt=lambda w: w.player.shield),
    Lesson("inventory", ("inventory",), lambda w: any(w.player.inventory), events.Moved),
    Lesson("save", ("quicksave",), lambda w: w.player.relics),
    Lesson(
        "cannons",
        ("cannons",),
        lambda w: w.terrain.cannons and w.enemies.flyers,
        learnt=lambda w: w.state.cannons_ready_at,
        anywhere=True,
    ),
    Lesson("wing", WING, _has_wing, anywhere=True),
    Lesson("drone", ("inventory",), _has_drone, events.AllyLaunched, anywhere=True),
)


class Hints:
    def __init__(self, foot: Node, wording: Wording) -> None:
        self._node, self._wording = group(foot), wording
        self._left = dict.fromkeys(_LESSONS, _PATIENCE)
        self.reset()

    def reset(self) -> None:
        """What the player has learnt stays learnt."""
        self._node.node().remove_all_children()
        self._showing: Lesson | None = None
        self._latest: Lesson | None = None
        self._age = 0.0
        self._tick = -1

    def hear(self, event: events.Event) -> None:
        """Several bosses' lessons share an event, which ends only the one that was last shown."""
        for lesson in [it for it in self._left if it.shown_by is type(event)]:
            if not lesson.anywhere or lesson is self._latest:
                del self._left[lesson]

    def draw(self, world: World, elapsed: float) -> None:
        self._age += elapsed
        if self._showing in self._left:
            self._left[self._showing] -= elapsed
        if abs(world.state.tick - self._tick) < ticks(0.1) and self._tick >= 0:
            return
        self._tick = world.state.tick
        self._left = {
            it: left for it, left in self._left.items() if left > 0 and not it.learnt(world)
        }
        if self._showing in self._left and self._age < _LEAST:
            return
        due = (it for it in self._left if (it.anywhere or world.level.hints) and it.needed(world))
        if (lesson := next(due, None)) != self._showing:
            self._showing, self._age = lesson, 0.0
            self._node.node().remove_all_children()
            if lesson:
                self._latest = lesson
                words = self._wording.text(f"hint.{lesson.name}")
                pairs = [(self._wording.key(*lesson.actions), words)]
                if lesson.actions == WING:
                    pairs.append(
                        (self._wording.key("wing_fire"), self._wording.text("action.fire"))
                    )
                hint(self._node, 125, pairs)
