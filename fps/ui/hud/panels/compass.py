"""The compass at the top of the screen, which points to the next goal."""

from collections import defaultdict
from typing import NamedTuple

from fps.core.geometry import Vector, clamp, xy
from fps.sim.entities import boss_spawn
from fps.sim.entities.machinery import notices, triggers
from fps.sim.world import World
from fps.ui.hud.bearing import bearing_of
from fps.ui.toolkit import theme
from fps.ui.toolkit.batch import Batch
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_icon
from fps.ui.wording import Wording
from fps.view.camera import PlayerCamera
from fps.view.render.gpu import Node, set_visible

_Y, _HALF_WIDTH, _HALF_ANGLE = -37, 150, 75.0
_PIXELS_PER_DEGREE = _HALF_WIDTH / _HALF_ANGLE
_PIN_WIDTH = 46
_MARK_INTERVAL, _MARK_COUNT = 30, 5  # degrees, and marks
_OFF_STRIP_OPACITY = 0.7  # of a pin whose goal is too far round to be on the strip
_STRAGGLERS = 3  # the compass points to an enemy when only so many are left
_OTHER_STOREY = 2.5  # metres up or down from which a pin has an arrow


class Goal(NamedTuple):
    icon: str
    pos: Vector
    enemy_id: int | None = None  # of the enemy that it moves with


class _Pin:
    def __init__(self, strip: Node, icon: str) -> None:
        self.node = add_group(strip)
        add_icon(self.node, icon, 0, 2, 22, theme.ORANGE if icon == "skull" else theme.TURQUOISE)
        self.distance = Label(self.node, 0, -23, 14, align="centre", max_width=_PIN_WIDTH - 4)
        self._arrow = add_group(self.node, 17, 2)
        add_icon(self._arrow, "up", 0, 0, 16, theme.WHITE)
        self.points_at = 0j
        self.enemy_id: int | None = None
        self._x: float | None = None
        self._is_on_strip = True

    def show_rise(self, metres: float) -> None:
        set_visible(self._arrow, abs(metres) >= _OTHER_STOREY)
        self._arrow.set_r(0 if metres > 0 else 180)

    def place(self, x: float, is_on_strip: bool) -> None:
        if x != self._x:
            self._x = x
            self.node.set_x(x)
        if is_on_strip != self._is_on_strip:
            self._is_on_strip = is_on_strip
            self.node.set_alpha_scale(1.0 if is_on_strip else _OFF_STRIP_OPACITY)


class Compass:
    def __init__(self, batched_top: Node, top: Node, wording: Wording) -> None:
        """What slides with the view goes under `top`, which is drawn over `batched_top`."""
        self._wording = wording
        self._panel = add_group(batched_top, 0, _Y)
        add_box(self._panel, -_HALF_WIDTH - 24, -29, 2 * _HALF_WIDTH + 48, 46, theme.PANEL)
        add_box(self._panel, -1, 11, 2, 6, theme.BRASS)
        self._strip = add_group(top, 0, _Y)
        self._marks = add_group(self._strip)
        marks = Batch(self._marks)
        for index in range(_MARK_COUNT):
            x = index * _MARK_INTERVAL * _PIXELS_PER_DEGREE - _HALF_WIDTH
            add_box(marks.root, x, -4, 1.5, 8, theme.with_alpha(theme.WHITE, 0.45))
        marks.update()
        self._pins: dict[str, list[_Pin]] = defaultdict(list)  # by icon
        self._shown: list[_Pin] = []
        self._shown_icons: list[str] | None = None

    def survey(self, world: World) -> None:
        """Look for the goals, and measure the way to each."""
        goals = find_goals(world)
        if (icons := [goal.icon for goal in goals]) != self._shown_icons:
            self._show_pins(icons)
        is_stacked = goals and world.terrain.layout.is_stacked
        feet = world.floor_under(world.player) if is_stacked else None
        for pin, goal in zip(self._shown, goals, strict=True):
            pin.points_at, pin.enemy_id = xy(goal.pos), goal.enemy_id
            metres = round(abs(pin.points_at - world.player.at))
            pin.distance.set(self._wording.text("hud.distance", metres=metres))
            pin.show_rise(0 if feet is None else goal.pos[2] - feet)

    def update(self, world: World) -> None:
        for pin in self._shown:
            if (row := world.enemies.find(pin.enemy_id)) is not None:
                pin.points_at = world.enemies.at.item(row)

    def follow_view(self, eye: PlayerCamera) -> None:
        pins = self._shown
        if not pins:
            return
        self._marks.set_x((eye.yaw + _HALF_ANGLE) % _MARK_INTERVAL * _PIXELS_PER_DEGREE)
        wanted = [bearing_of(pin.points_at, eye) * _PIXELS_PER_DEGREE for pin in pins]
        order = sorted(range(len(pins)), key=wanted.__getitem__)
        for index, x in zip(order, spread_apart(sorted(wanted)), strict=True):
            pins[index].place(x, is_on_strip=abs(wanted[index]) < _HALF_WIDTH)

    def _show_pins(self, icons: list[str]) -> None:
        for pin in self._shown:
            pin.node.hide()
        self._shown_icons, self._shown = icons, []
        for index, icon in enumerate(icons):
            pins, used = self._pins[icon], icons[:index].count(icon)
            if used == len(pins):
                pins.append(_Pin(self._strip, icon))
            pins[used].node.show()
            self._shown.append(pins[used])
        set_visible(self._panel, icons)
        set_visible(self._strip, icons)


def spread_apart(wanted: list[float]) -> list[float]:
    """Return places on the strip that are a pin's width apart, and as near `wanted` as can be.

    `wanted` is sorted. Pins that would touch form a block, centred on their mean.
    """
    width = min(_PIN_WIDTH, 2 * _HALF_WIDTH / max(len(wanted) - 1, 1))
    blocks: list[tuple[float, int]] = []  # where each would have the first pin stand, and its size
    for index, x in enumerate(wanted):
        start, size = clamp(x, -_HALF_WIDTH, _HALF_WIDTH) - index * width, 1
        while blocks and blocks[-1][0] > start:
            other_start, other_size = blocks.pop()
            start = (start * size + other_start * other_size) / (size + other_size)
            size += other_size
        blocks.append((start, size))
    last_start = _HALF_WIDTH - (len(wanted) - 1) * width
    places: list[float] = []
    for start, size in blocks:
        for _ in range(size):
            places.append(clamp(start, -_HALF_WIDTH, last_start) + len(places) * width)
    return places


def find_goals(world: World) -> list[Goal]:
    """Return the places to head for. An objective's stands in for the game mode's."""
    enemies, goals = world.enemies, []
    to_kill = enemies.bosses or world.mode.enemies_to_kill(world) or triggers.awaited_rows(world)
    if enemies.bosses or 0 < len(to_kill) <= _STRAGGLERS:
        goals.append(Goal("skull", enemies.pos(to_kill[0]), enemies.id.item(to_kill[0])))
    if (objective := notices.objective(world)) and objective.at:
        goals.append(Goal("objective", world.terrain.layout.on_floor(objective.at)))
    elif world.mode.needs_relics and world.terrain.monument:
        if world.player.relics < world.relics_needed:
            relics = [pickup.pos for pickup in world.state.pickups if pickup.kind == "relic"]
            goals += [Goal("relic", pos) for pos in relics[-world.relics_needed :]]
        elif not boss_spawn.is_monument_sealed(world):
            goals.append(Goal("monument", world.terrain.monument))
    return goals
