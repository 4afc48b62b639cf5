"""Marks the enemy that the player is targeting: a bracket, its health and its statuses."""

from fps.sim.world import World
from fps.ui.hud.aiming import fire_mode
from fps.ui.hud.aiming.health_bar import HealthBar
from fps.ui.hud.aiming.target_bracket import TargetBracket
from fps.ui.hud.statuses import EnemyStatusIcons
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_panel
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible
from fps.view.scene import Scene

_PANEL_WIDTH = 348
_PANEL_Y, _PANEL_Y_UNDER_BOSS = -118, -180
_BAR = Rect(12, 9, _PANEL_WIDTH - 24, 7)
_TRAIL_RATE = 5


class TargetIndicator:
    def __init__(self, centre: Node, batched_top: Node, top: Node, wording: Wording) -> None:
        self._wording = wording
        self.bracket = TargetBracket(centre)
        self._panel = add_panel(batched_top, -_PANEL_WIDTH / 2, _PANEL_Y, _PANEL_WIDTH, 46)
        self._live_panel = add_group(top, -_PANEL_WIDTH / 2, _PANEL_Y)
        self._name = Label(self._panel, 12, 24, 17, max_width=160)
        self._health = Label(self._panel, _PANEL_WIDTH - 12, 24, 17, align="right", max_width=80)
        self._bar = HealthBar(self._panel, self._live_panel, _BAR, _TRAIL_RATE)
        self._statuses = EnemyStatusIcons(self._panel, 0, 30)
        self._tab = add_group(self._panel, _PANEL_WIDTH / 2, -19)  # says why the bracket is dim
        self._tab_background = add_box(self._tab, 0, 0, 1, 19, theme.PANEL)
        self._reason = Label(self._tab, 0, 6, 14, align="centre", max_width=_PANEL_WIDTH - 24)
        self._tab.hide()
        self._obstacle: fire_mode.Obstacle | None = None
        self.reset()

    def reset(self) -> None:
        self._id: int | None = None
        self._drawn_place: object = None
        self._panel.hide()
        self._live_panel.hide()
        self.bracket.reset()

    def update(self, scene: Scene, elapsed: float) -> None:
        world, enemies = scene.world, scene.world.enemies
        row = enemies.find(world.player.target)
        if row is None:
            if self._id is not None:
                self.reset()
            return
        full_health, health = enemies.spec(row).health, enemies.health.item(row)
        if self._id != world.player.target:
            self._id = world.player.target
            self._bar.reset()
            self._name.set(self._wording.name_of(world, enemies.identity(row)[1]))
            self.bracket.reset()
            self.survey(world)
        self.bracket.update(scene, row, self._obstacle is not None, elapsed)
        # The first boss has its own bar, in this panel's place.
        has_own_bar, is_under_boss = row in enemies.bosses[:1], bool(enemies.bosses)
        if (has_own_bar, is_under_boss) != self._drawn_place:
            self._drawn_place = has_own_bar, is_under_boss
            for node in (self._panel, self._live_panel):
                set_visible(node, not has_own_bar)
                node.set_z(_PANEL_Y_UNDER_BOSS if is_under_boss else _PANEL_Y)
        if has_own_bar:
            return
        if (text := f"{health} / {full_health}") != self._health.text:
            self._health.set(text)
            self._statuses.node.set_x(_PANEL_WIDTH - 17 - self._health.width)
        self._bar.update(health / full_health, elapsed)
        self._statuses.update(world, row)

    def survey(self, world: World) -> None:
        """Look for what keeps the held weapon from hurting the target."""
        row = world.enemies.find(world.player.target)
        obstacle = None if row is None else fire_mode.find_obstacle(world, row)
        if obstacle == self._obstacle:
            return
        self._obstacle = obstacle
        set_visible(self._tab, obstacle)
        if obstacle:
            self._reason.set(self._wording.text(f"hud.{obstacle}"))
            self._tab_background.set_sx(self._reason.width + 20)
            self._tab_background.set_x(-self._tab_background.get_sx() / 2)
