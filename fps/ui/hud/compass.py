"""The top of the screen: the timer, and a compass that points to the next goal."""

from collections import defaultdict
from statistics import fmean

from fps.core.geometry import Vector, clamp, wrap_angle, xy, yaw_of
from fps.core.units import TICK_RATE
from fps.sim.entities import boss_spawn
from fps.sim.entities.machinery import notices, triggers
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
_OTHER_STOREY = 2.5  # metres up or down from which a pin has an arrow


class _Pin:
    def __init__(self, strip: Node, icon: str) -> None:
        self.node = add_group(strip)
        add_icon(self.node, icon, 0, 2, 22, theme.ORANGE if icon == "skull" else theme.TURQUOISE)
        self.distance = Label(self.node, 0, -23, 14, align="centre", max_width=_PIN_WIDTH - 4)
        self._arrow = add_group(self.node, 17, 2)
        add_icon(self._arrow, "up", 0, 0, 16, theme.WHITE)

    def show_rise(self, metres: float) -> None:
        set_visible(self._arrow, abs(metres) >= _OTHER_STOREY)
        self._arrow.set_r(0 if metres > 0 else 180)


class Compass:
    def __init__(self, top: Node, right: Node, wording: Wording) -> None:
        self._wording = wording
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
        self._pins: dict[str, list[_Pin]] = defaultdict(list)  # by icon

    def draw(self, world: World, eye: PlayerCamera) -> None:
        left = world.state.time_left
        set_visible(self._timer, left is not None)
        if left is not None:
            self._time.set(format_time(left), theme.ORANGE if left <= _LOW_TIME else theme.WHITE)
        goals = find_goals(world)
        set_visible(self._strip, goals)
        if not goals:
            return
        for index, mark in enumerate(self._marks):
            angle = (eye.yaw + _HALF_ANGLE) % _MARK_INTERVAL + index * _MARK_INTERVAL - _HALF_ANGLE
            mark.set_x(angle / _HALF_ANGLE * _HALF_WIDTH)
        shown: list[tuple[float, Node]] = []
        feet = world.floor_under(world.player) if world.terrain.layout.is_stacked else None
        for pin, goal in self._assign_pins(goals):
            offset = xy(goal) - eye.xy
            fraction = wrap_angle(eye.yaw - yaw_of(offset)) / _HALF_ANGLE
            shown.append((fraction * _HALF_WIDTH, pin.node))
            pin.node.set_alpha_scale(1.0 if abs(fraction) < 1 else 0.7)
            pin.distance.set(self._wording.text("hud.distance", metres=round(abs(offset))))
            pin.show_rise(0 if feet is None else goal[2] - feet)
        shown.sort(key=lambda pin: pin[0])
        for x, (_, node) in zip(spread_apart([x for x, _ in shown]), shown, strict=True):
            node.set_x(x)

    def _assign_pins(self, goals: dict[str, list[Vector]]) -> list[tuple[_Pin, Vector]]:
        """Show a pin for each goal, and hide the rest."""
        for icon, places in goals.items():
            pins = self._pins[icon]
            pins += [_Pin(self._strip, icon) for _ in places[len(pins) :]]
        for icon, pins in self._pins.items():
            for index, pin in enumerate(pins):
                set_visible(pin.node, index < len(goals.get(icon, ())))
        return [pair for icon in goals for pair in zip(self._pins[icon], goals[icon], strict=False)]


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


def find_goals(world: World) -> dict[str, list[Vector]]:
    """Return the places to head for, by icon. An objective's stands in for the game mode's."""
    enemies, goals = world.enemies, {}
    to_kill = world.mode.enemies_to_kill(world) or triggers.awaited_rows(world)
    if enemies.bosses or 0 < len(to_kill) <= _STRAGGLERS:
        goals["skull"] = [enemies.pos((enemies.bosses or to_kill)[0])]
    if (objective := notices.objective(world)) and objective.at:
        goals["objective"] = [world.terrain.layout.on_floor(objective.at)]
    elif world.mode.needs_relics and world.terrain.monument:
        if world.player.relics < world.relics_needed:
            relics = [pickup.pos for pickup in world.state.pickups if pickup.kind == "relic"]
            goals["relic"] = relics[-world.relics_needed :]
        elif not boss_spawn.is_monument_sealed(world):
            goals["monument"] = [world.terrain.monument]
    return goals
