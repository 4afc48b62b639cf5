"""Marks the enemy that the player is targeting: a bracket, its health and its statuses."""

from fps.core.geometry import Vector, along, heading, with_z, xy
from fps.sim.world import World
from fps.ui.hud import fire_mode
from fps.ui.hud.crosshair_shape import add_stroke
from fps.ui.hud.statuses import EnemyStatusIcons
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, Label, ProgressBar, add_box, add_group, add_panel
from fps.ui.wording import Wording
from fps.view.camera import ease_toward
from fps.view.render.gpu import Node, set_visible
from fps.view.scene import Scene

_PANEL_WIDTH = 348
_PANEL_Y, _PANEL_Y_UNDER_BOSS = -118, -180
_DIMMED = theme.with_alpha(theme.DIM, 0.8)
_SNAP_DISTANCE = 16.0  # the bracket closes in on a new target from this far out
_SNAP_RATE, _TRAIL_RATE, _FADE_RATE = 18, 5, 30
_MIN_HALF_SIZE, _MAX_HALF_SIZE = 12, 170  # of the bracket


class TargetIndicator:
    def __init__(self, centre: Node, top: Node, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self._wording = canvas, wording
        self._bracket = add_group(centre)
        self._corners = []
        for quarter in range(4):
            corner = add_group(self._bracket)
            corner.set_r(90 * quarter)
            add_stroke(corner, -10, -2, 10, 2)
            add_stroke(corner, -2, -10, 2, 10)
            self._corners.append(corner)
        self._panel = add_panel(top, -_PANEL_WIDTH / 2, _PANEL_Y, _PANEL_WIDTH, 46)
        self._name = Label(self._panel, 12, 24, 17, max_width=160)
        self._health = Label(self._panel, _PANEL_WIDTH - 12, 24, 17, align="right", max_width=80)
        self._bar = ProgressBar(self._panel, 12, 9, _PANEL_WIDTH - 24, 7, theme.ORANGE)
        self._statuses = EnemyStatusIcons(self._panel, 0, 30)
        self._tab = add_group(self._panel, _PANEL_WIDTH / 2, -19)  # says why the bracket is dim
        self._tab_background = add_box(self._tab, 0, 0, 1, 19, theme.PANEL)
        self._reason = Label(self._tab, 0, 6, 14, align="centre", max_width=_PANEL_WIDTH - 24)
        self.reset()

    def reset(self) -> None:
        self._id: int | None = None
        self._trail = self._snap = self._opacity = 0.0
        self._obstacle: fire_mode.Obstacle | None = None
        self._checked: object = None

    def draw(self, scene: Scene, elapsed: float) -> None:
        world = scene.world
        row = world.enemies.find(world.player.target)
        bosses = world.enemies.bosses[:1]  # the first boss has its own bar, in this panel's place
        set_visible(self._panel, row is not None and row not in bosses)
        self._panel.set_z(_PANEL_Y_UNDER_BOSS if bosses else _PANEL_Y)
        self._bracket.hide()
        if row is None:
            self._id = None
            return
        spec, health = world.enemies.spec(row), int(world.enemies.health[row])
        if self._id != world.player.target:
            self._id = world.player.target
            self._trail = health / spec.health
            self._snap, self._opacity = _SNAP_DISTANCE, 1.0
        self._trail = ease_toward(self._trail, health / spec.health, _TRAIL_RATE, elapsed)
        self._snap = ease_toward(self._snap, 0, _SNAP_RATE, elapsed)
        # A target is kept for a moment out of sight, but is not marked through a floor or a door.
        is_screened = world.player.target_hidden and world.space.has_architecture
        self._opacity = ease_toward(self._opacity, 0 if is_screened else 1, _FADE_RATE, elapsed)
        self._name.set(self._wording.name_of(world, world.enemies.identity(row)[1]))
        self._health.set(f"{health} / {spec.health}")
        self._bar.set(health / spec.health, self._trail)
        self._statuses.node.set_x(_PANEL_WIDTH - 17 - self._health.width)
        self._statuses.draw(world, row)
        self._draw_obstacle(world, row)
        self._place_bracket(scene, scene.enemies.position(row), spec.radius * 1.3, spec.height)

    def _draw_obstacle(self, world: World, row: int) -> None:
        if (moment := (world.state.tick, self._id, world.player.gun)) == self._checked:
            return
        self._checked = moment
        self._obstacle = fire_mode.find_obstacle(world, row)
        set_visible(self._tab, self._obstacle)
        if self._obstacle:
            self._reason.set(self._wording.text(f"hud.{self._obstacle}"))
            self._tab_background.set_sx(self._reason.width + 20)
            self._tab_background.set_x(-self._tab_background.get_sx() / 2)

    def _place_bracket(self, scene: Scene, feet: Vector, radius: float, height: float) -> None:
        middle = along(feet, (0, 0, 1), height / 2)
        side = with_z(xy(feet) + heading(scene.camera.yaw - 90) * radius, feet[2] + height)
        centre, edge = scene.camera.project(middle), scene.camera.project(side)
        if centre is None or edge is None:
            return
        scale = self._canvas.half_width, self._canvas.half_height
        extents = (abs(edge[axis] - centre[axis]) * scale[axis] for axis in (0, 1))
        half_width, half_height = (
            min(max(extent, _MIN_HALF_SIZE), _MAX_HALF_SIZE) + 4 + self._snap for extent in extents
        )
        self._bracket.show()
        self._bracket.set_pos(centre[0] * scale[0], 0, centre[1] * scale[1])
        colour = theme.TURQUOISE if scene.aim.auto else theme.WHITE
        colour = _DIMMED if self._obstacle else colour
        self._bracket.set_color_scale(theme.with_alpha(colour, colour[3] * self._opacity))
        for corner, (x, y) in zip(self._corners, ((1, 1), (1, -1), (-1, -1), (-1, 1)), strict=True):
            corner.set_pos(x * half_width, 0, y * half_height)
