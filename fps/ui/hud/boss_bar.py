"""The health bar of a boss, with a notch where each of its phases begins."""

from fps.sim.world import World
from fps.ui.hud.statuses import EnemyStatusIcons
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Label, ProgressBar, add_box, add_group, add_panel
from fps.ui.wording import Wording
from fps.view.camera import ease_toward
from fps.view.render.gpu import Node, set_visible

BOTTOM = 128  # how far down the window it reaches
_WIDTH = 560
_TRAIL_RATE = 3


class BossBar:
    def __init__(self, top: Node, wording: Wording) -> None:
        self._wording = wording
        self._panel = add_panel(top, -_WIDTH / 2, -BOTTOM, _WIDTH, 52)
        self._name = Label(self._panel, 14, 28, 20, title=True, max_width=250)
        self._health = Label(self._panel, _WIDTH - 14, 28, 17, align="right", max_width=230)
        self._bar = ProgressBar(self._panel, 14, 9, _WIDTH - 28, 11, theme.ORANGE)
        self._statuses = EnemyStatusIcons(self._panel, 0, 34)
        self._notches = add_group(self._panel)
        self.reset()

    def reset(self) -> None:
        self._kind, self._trail = "", 1.0

    def draw(self, world: World, elapsed: float) -> None:
        enemies = world.enemies
        set_visible(self._panel, enemies.bosses)
        if not enemies.bosses:
            return
        row = enemies.bosses[0]
        spec, health = enemies.spec(row), enemies.health[row]
        enemy_id, kind, _ = enemies.identity(row)
        if kind != self._kind and spec.boss:
            self._kind, self._trail = kind, health / spec.health
            self._notches.node().remove_all_children()
            for fraction in spec.boss.phases:
                add_box(self._notches, 13 + fraction * (_WIDTH - 28), 7, 2, 15, theme.BLACK)
        boss_state = world.state.boss_state(enemy_id)
        self._trail = ease_toward(self._trail, health / spec.health, _TRAIL_RATE, elapsed)
        self._name.set(self._wording.name_of(world, kind))
        if boss_state and boss_state.mode == "stunned":
            self._health.set(self._wording.text("hud.stunned"), theme.BRASS)
        else:
            self._health.set(f"{health} / {spec.health}", theme.WHITE)
        self._statuses.node.set_x(_WIDTH - 22 - self._health.width)
        self._statuses.draw(world, row)
        self._bar.set(health / spec.health, self._trail)
