"""What sits round the aim: crosshair, hit marks, target bracket, health panel, warning arrows."""

import math

from fps.core.geometry import Vector, along, heading, lifted, plan, yaw_of
from fps.core.units import ticks
from fps.sim.player import weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.crosshair_shape import CrosshairShape, spokes, stroke
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Bar, Canvas, Label, group, icon, panel
from fps.ui.wording import Wording
from fps.view.camera import eased
from fps.view.render.gpu import Node, show
from fps.view.scene import Scene

_MARK_TIME, _ARROW_TIME = 0.25, 1.3
_ARROWS = 4
_PANEL_WIDTH = 300


class Crosshair:
    def __init__(self, centre: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shape, self._mark = CrosshairShape(centre), group(centre)
        self._ticks = spokes(self._mark, 45, (2, 9))
        self._reload = Bar(centre, -30, -44, 60, 4, theme.BRASS)
        self._arrows = [(group(centre), 0j, -_ARROW_TIME) for _ in range(_ARROWS)]
        for node, _, _ in self._arrows:
            icon(node, "arrow", 0, 135, 84, (1, 1, 1, 1))
        self.reset()

    def reset(self) -> None:
        self._arrows = [(node, 0j, -_ARROW_TIME) for node, _, _ in self._arrows]
        self._marked, self._mark_size, self._mark_colour = -_MARK_TIME, 1.0, theme.PAPER

    def hear(self, event: events.Event, time: float) -> None:
        match event:
            case events.Attack(weak_point=weak):
                self._marked, self._mark_size = time, 1.25 if weak else 1.0
                self._mark_colour = theme.BRASS if weak else theme.PAPER
            case events.EnemyKilled():
                self._marked, self._mark_size, self._mark_colour = time + 0.12, 1.6, theme.BLOOD
            case (
                events.Damage(pos=pos)
                | events.Dive(pos=pos)
                | events.BossSignal(pos=pos)
                | events.BossArrived(pos=pos)
            ):
                node = self._arrows[0][0]
                node.set_color_scale(
                    theme.BLOOD if isinstance(event, events.Damage) else theme.BRASS
                )
                self._arrows = [*self._arrows[1:], (node, plan(pos), time)]

    def draw(self, scene: Scene) -> None:
        world, eye = scene.world, scene.eye
        gun, player = world.player.gun, world.player
        spec = world.tuning.weapons[gun.id] if gun else None
        spread = min(weapon_stats.spread(world.tuning, gun), 25) if gun else 0.0
        gap = math.tan(math.radians(spread)) / math.tan(math.radians(eye.lens.get_vfov() / 2))
        self._shape.draw(scene.settings, gap * self._canvas.half_height, scene.aim.on_enemy)
        left = min(1 - (scene.time - self._marked) / _MARK_TIME, 1)
        show(self._mark, left > 0)
        if left > 0:
            self._mark.set_color_scale(theme.faded(self._mark_colour, min(2 * left, 1)))
            self._mark.set_scale(self._mark_size)
            for tick in self._ticks:
                tick.set_z(12 - 4 * left)
        show(self._reload.node, player.reloading)
        if spec and player.reloading:
            self._reload.set(1 - player.reloading / max(ticks(spec.reload_time), 1))
        for node, source, when in self._arrows:
            left = 1 - (scene.time - when) / _ARROW_TIME
            show(node, left > 0)
            if left > 0:
                node.set_r(eye.yaw - yaw_of(source - eye.at))
                node.set_alpha_scale(min(2 * left, 0.9))


class Target:
    def __init__(self, centre: Node, top: Node, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self._wording = canvas, wording
        self._bracket = group(centre)
        self._corners = []
        for quarter in range(4):
            corner = group(self._bracket)
            corner.set_r(90 * quarter)
            stroke(corner, -10, -2, 10, 2)
            stroke(corner, -2, -10, 2, 10)
            self._corners.append(corner)
        self._panel = panel(top, -_PANEL_WIDTH / 2, -122, _PANEL_WIDTH, 46)
        self._name = Label(self._panel, 12, 24, 17, room=180)
        self._health = Label(self._panel, _PANEL_WIDTH - 12, 24, 17, align="right", room=90)
        self._bar = Bar(self._panel, 12, 9, _PANEL_WIDTH - 24, 7, theme.MOLTEN)
        self.reset()

    def reset(self) -> None:
        self._id: int | None = None
        self._trail = self._snap = 0.0

    def draw(self, scene: Scene, elapsed: float) -> None:
        world: World = scene.world
        row = world.enemies.find(world.player.target)
        bosses = world.enemies.bosses[:1]  # the first has a bar of its own, where the panel was
        show(self._panel, row is not None and row not in bosses)
        self._panel.set_z(-182 if bosses else -122)
        self._bracket.hide()
        if row is None:
            self._id = None
            return
        spec, health = world.enemies.spec(row), int(world.enemies.health[row])
        if self._id != world.player.target:
            self._id, self._trail, self._snap = world.player.target, health / spec.health, 16.0
        self._trail = eased(self._trail, health / spec.health, 5, elapsed)
        self._snap = eased(self._snap, 0, 18, elapsed)
        self._name.set(self._wording.thing(world, world.enemies.identity(row)[1]))
        self._health.set(f"{health} / {spec.health}")
        self._bar.set(health / spec.health, self._trail)
        self._frame(scene, scene.crowd.position(row), spec.radius * 1.3, spec.height)

    def _frame(self, scene: Scene, feet: Vector, radius: float, height: float) -> None:
        middle = along(feet, (0, 0, 1), height / 2)
        side = lifted(plan(feet) + heading(scene.eye.yaw - 90) * radius, feet[2] + height)
        centre, edge = scene.eye.on_screen(middle), scene.eye.on_screen(side)
        if centre is None or edge is None:
            return
        scale = self._canvas.half_width, self._canvas.half_height
        across, up = (
            min(max(abs(edge[n] - centre[n]) * scale[n], 12), 170) + 4 + self._snap for n in (0, 1)
        )
        self._bracket.show()
        self._bracket.set_pos(centre[0] * scale[0], 0, centre[1] * scale[1])
        self._bracket.set_color_scale(theme.TURQUOISE if scene.aim.auto else theme.PAPER)
        for corner, (x, y) in zip(self._corners, ((1, 1), (1, -1), (-1, -1), (-1, 1)), strict=True):
            corner.set_pos(x * across, 0, y * up)
