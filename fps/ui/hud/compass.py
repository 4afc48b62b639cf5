"""The top of the screen: the goal, the timer, and a compass that points to the next goal."""

from statistics import fmean

from fps.core.geometry import Vector, clamp, wrap_angle, xy, yaw_of
from fps.core.units import TICK_RATE
from fps.sim.entities import boss_spawn
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Label, add_box, add_group, add_icon
from fps.ui.wording import Wording, format_time
from fps.view.camera import PlayerCamera
from fps.view.render.gpu import Node, set_visible

_HALF_WIDTH, _HALF_ANGLE = 150, 75.0
_PIN_WIDTH = 46
_MARK_INTERVAL = 30  # degrees
_LOW_TIME = 30 * TICK_RATE  # below this, the timer turns orange
_STRAGGLERS = 3  # the compass points to an enemy when only so many are left


class Compass:
    def __init__(self, left: Node, top: Node, right: Node, world: World, wording: Wording) -> None:
        self._wording = wording
        self._goal_background = add_box(left, 20, -54, 1, 34, theme.PANEL)
        add_box(left, 20, -54, 3, 34, theme.TURQUOISE)
        self._goal = Label(left, 34, -43, 17, max_width=270)
        self._timer = add_group(right, -112, -54)
        add_box(self._timer, 0, 0, 92, 34, theme.PANEL)
        self._time = Label(self._timer, 46, 9, 23, align="centre", title=True, max_width=84)
        self._strip = add_group(top, 0, -37)
        add_box(self._strip, -_HALF_WIDTH - 24, -29, 2 * _HALF_WIDTH + 48, 46, theme.PANEL)
        add_box(self._strip, -1, 11, 2, 6, theme.BRASS)
        self._marks = [
            add_box(self._strip, 0, -4, 1.5, 8, theme.with_alpha(theme.WHITE, 0.45))
            for _ in range(5)
        ]
        self._icons = ["monument", "skull", *["relic"] * world.relics_needed]
        self._pins = [self._add_pin(name) for name in self._icons]

    def draw(self, world: World, eye: PlayerCamera) -> None:
        if (text := self._wording.describe_goal(world)) != self._goal.text:
            self._goal.set(text)
            self._goal_background.set_sx(self._goal.width + 28)
        left = world.state.time_left
        set_visible(self._timer, left is not None)
        if left is not None:
            self._time.set(format_time(left), theme.ORANGE if left <= _LOW_TIME else theme.WHITE)
        goals = _find_goals(world)
        set_visible(self._strip, goals)
        if not goals:
            return
        for index, mark in enumerate(self._marks):
            angle = (eye.yaw + _HALF_ANGLE) % _MARK_INTERVAL + index * _MARK_INTERVAL - _HALF_ANGLE
            mark.set_x(angle / _HALF_ANGLE * _HALF_WIDTH)
        shown: list[tuple[float, Node]] = []
        for (node, label), name in zip(self._pins, self._icons, strict=True):
            goal = goals[name].pop() if goals.get(name) else None
            set_visible(node, goal)
            if goal:
                offset = xy(goal) - eye.xy
                fraction = wrap_angle(eye.yaw - yaw_of(offset)) / _HALF_ANGLE
                shown.append((fraction * _HALF_WIDTH, node))
                node.set_alpha_scale(1.0 if abs(fraction) < 1 else 0.7)
                label.set(self._wording.text("hud.distance", metres=round(abs(offset))))
        shown.sort(key=lambda pin: pin[0])
        for x, (_, node) in zip(spread_apart([x for x, _ in shown]), shown, strict=True):
            node.set_x(x)

    def _add_pin(self, name: str) -> tuple[Node, Label]:
        node = add_group(self._strip)
        add_icon(node, name, 0, 2, 22, theme.ORANGE if name == "skull" else theme.TURQUOISE)
        return node, Label(node, 0, -23, 14, align="centre", max_width=_PIN_WIDTH - 4)


def spread_apart(wanted: list[float]) -> list[float]:
    """Return places on the strip that are a pin's width apart, and as near `wanted` as can be.

    `wanted` is sorted. Pins that would touch form a block, centred on their mean.
    """
    width = min(_PIN_WIDTH, 2 * _HALF_WIDTH / max(len(wanted) - 1, 1))
    blocks: list[list[float]] = []  # for each pin, where it would have the first pin stand
    for index, x in enumerate(wanted):
        blocks.append([clamp(x, -_HALF_WIDTH, _HALF_WIDTH) - index * width])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    last_start = _HALF_WIDTH - (len(wanted) - 1) * width
    starts = [clamp(fmean(block), -_HALF_WIDTH, last_start) for block in blocks for _ in block]
    return [start + index * width for index, start in enumerate(starts)]


def _find_goals(world: World) -> dict[str, list[Vector]]:
    """Return the places to head for, by icon: a boss, the last enemies, relics or the monument."""
    enemies, goals = world.enemies, {}
    to_kill = world.mode.enemies_to_kill(world)
    if enemies.bosses or 0 < len(to_kill) <= _STRAGGLERS:
        goals["skull"] = [enemies.pos((enemies.bosses or to_kill)[0])]
    if world.mode.needs_relics and world.terrain.monument:
        if world.player.relics < world.relics_needed:
            goals["relic"] = [
                pickup.pos for pickup in world.state.pickups if pickup.kind == "relic"
            ]
        elif not boss_spawn.is_monument_sealed(world):
            goals["monument"] = [world.terrain.monument]
    return goals
