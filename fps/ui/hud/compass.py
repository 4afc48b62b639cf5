"""The top of the screen: the goal, the time, and a compass that points to the next goal."""

from statistics import fmean

from fps.core.geometry import Vector, clamp, plan, wrap, yaw_of
from fps.core.units import TICK_RATE
from fps.sim.entities import boss_spawn
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Label, box, group, icon
from fps.ui.wording import Wording, clock
from fps.view.camera import Eye
from fps.view.render.gpu import Node, show

_HALF_WIDTH, _HALF_ANGLE = 150, 75.0
_PIN_WIDTH = 46
_MARK_EVERY = 30  # degrees
_HURRY = 30 * TICK_RATE
_STRAGGLERS = 3


class Compass:
    def __init__(self, left: Node, top: Node, right: Node, world: World, wording: Wording) -> None:
        self._wording = wording
        self._goal_back = box(left, 20, -54, 1, 34, theme.PANEL)
        box(left, 20, -54, 3, 34, theme.TURQUOISE)
        self._goal = Label(left, 34, -43, 17, room=270)
        self._clock = group(right, -112, -54)
        box(self._clock, 0, 0, 92, 34, theme.PANEL)
        self._time = Label(self._clock, 46, 9, 23, align="centre", title=True, room=84)
        self._strip = group(top, 0, -37)
        box(self._strip, -_HALF_WIDTH - 24, -29, 2 * _HALF_WIDTH + 48, 46, theme.PANEL)
        box(self._strip, -1, 11, 2, 6, theme.BRASS)
        self._marks = [
            box(self._strip, 0, -4, 1.5, 8, theme.faded(theme.PAPER, 0.45)) for _ in range(5)
        ]
        self._names = ["monument", "skull", *["relic"] * world.tuning.rules.monument.relics]
        self._pins = [self._pin(name) for name in self._names]

    def draw(self, world: World, eye: Eye) -> None:
        if (words := self._wording.goal(world)) != self._goal.words:
            self._goal.set(words)
            self._goal_back.set_sx(self._goal.width + 28)
        left = world.state.time_left
        show(self._clock, left is not None)
        if left is not None:
            self._time.set(clock(left), theme.MOLTEN if left <= _HURRY else theme.PAPER)
        goals = _goals(world)
        show(self._strip, goals)
        if not goals:
            return
        for index, mark in enumerate(self._marks):
            angle = (eye.yaw + _HALF_ANGLE) % _MARK_EVERY + index * _MARK_EVERY - _HALF_ANGLE
            mark.set_x(angle / _HALF_ANGLE * _HALF_WIDTH)
        shown: list[tuple[float, Node]] = []
        for (node, label), name in zip(self._pins, self._names, strict=True):
            goal = goals[name].pop() if goals.get(name) else None
            show(node, goal)
            if goal:
                way = plan(goal) - eye.at
                share = wrap(eye.yaw - yaw_of(way)) / _HALF_ANGLE
                shown.append((share * _HALF_WIDTH, node))
                node.set_alpha_scale(1.0 if abs(share) < 1 else 0.7)
                label.set(self._wording.text("hud.distance", metres=round(abs(way))))
        shown.sort(key=lambda pin: pin[0])
        for x, (_, node) in zip(spread_apart([x for x, _ in shown]), shown, strict=True):
            node.set_x(x)

    def _pin(self, name: str) -> tuple[Node, Label]:
        node = group(self._strip)
        icon(node, name, 0, 2, 22, theme.MOLTEN if name == "skull" else theme.TURQUOISE)
        return node, Label(node, 0, -23, 14, align="centre", room=_PIN_WIDTH - 4)


def spread_apart(wanted: list[float]) -> list[float]:
    """Return places on the strip that are a pin's width apart, and as near these as can be.

    `wanted` is in order. Pins that would touch form a block, centred on their mean.
    """
    width = min(_PIN_WIDTH, 2 * _HALF_WIDTH / max(len(wanted) - 1, 1))
    blocks: list[list[float]] = []  # of where each pin would like the very first one to be
    for index, x in enumerate(wanted):
        blocks.append([clamp(x, -_HALF_WIDTH, _HALF_WIDTH) - index * width])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    last_start = _HALF_WIDTH - (len(wanted) - 1) * width
    starts = [clamp(fmean(block), -_HALF_WIDTH, last_start) for block in blocks for _ in block]
    return [start + index * width for index, start in enumerate(starts)]


def _goals(world: World) -> dict[str, list[Vector]]:
    """Return the places to make for, by their icons: a boss, the last enemies, relics or home."""
    enemies, goals = world.enemies, {}
    hunted = enemies.flyers if world.level.squadron else range(len(enemies))
    last = (world.level.goal == "clear" or world.level.horde) and 0 < len(hunted) <= _STRAGGLERS
    if enemies.bosses or last:
        goals["skull"] = [enemies.pos((enemies.bosses or hunted)[0])]
    if world.level.goal == "monument" and world.terrain.monument:
        if world.player.relics < world.tuning.rules.monument.relics:
            goals["relic"] = [thing.pos for thing in world.state.pickups if thing.kind == "relic"]
        elif not boss_spawn.sealed(world):
            goals["monument"] = [world.terrain.monument]
    return goals
