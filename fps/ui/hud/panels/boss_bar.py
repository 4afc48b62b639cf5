"""The health bar of a boss, with a notch where each of its phases begins."""

from collections.abc import Iterable

from fps.sim.world import World
from fps.ui.hud.aiming.health_bar import HealthBar
from fps.ui.hud.statuses import EnemyStatusIcons
from fps.ui.toolkit import theme
from fps.ui.toolkit.batch import Batch
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_panel
from fps.ui.wording import Wording
from fps.view.render.gpu import Node

BOTTOM = 128  # how far down the window it reaches
_WIDTH = 560
_BAR = Rect(14, 9, _WIDTH - 28, 11)
_TRAIL_RATE = 3


class BossBar:
    def __init__(self, batched_top: Node, top: Node, wording: Wording) -> None:
        self._wording = wording
        self._panel = add_panel(batched_top, -_WIDTH / 2, -BOTTOM, _WIDTH, 52)
        self._live_panel = add_group(top, -_WIDTH / 2, -BOTTOM)
        self._name = Label(self._panel, 14, 28, 20, title=True, max_width=250)
        self._health = Label(self._panel, _WIDTH - 14, 28, 17, align="right", max_width=230)
        self._bar = HealthBar(self._panel, self._live_panel, _BAR, _TRAIL_RATE)
        self._statuses = EnemyStatusIcons(self._panel, 0, 34)
        self._notches = Batch(self._live_panel)  # over the trail
        self.reset()

    def reset(self) -> None:
        self._kind = ""
        self._drawn_health: object = None
        self._panel.hide()
        self._live_panel.hide()

    def update(self, world: World, elapsed: float) -> None:
        enemies = world.enemies
        if not enemies.bosses:
            if self._kind:
                self.reset()
            return
        row = enemies.bosses[0]
        spec, health = enemies.spec(row), enemies.health.item(row)
        enemy_id, kind, _ = enemies.identity(row)
        if kind != self._kind and spec.boss:
            self._show(world, kind, spec.boss.phases)
        boss_state = world.state.boss_state(enemy_id)
        is_stunned = boss_state and boss_state.mode == "stunned"
        if (health, spec.health, is_stunned) != self._drawn_health:
            self._drawn_health = health, spec.health, is_stunned
            if is_stunned:
                self._health.set(self._wording.text("hud.stunned"), theme.BRASS)
            else:
                self._health.set(f"{health} / {spec.health}", theme.WHITE)
            self._statuses.node.set_x(_WIDTH - 22 - self._health.width)
        self._statuses.update(world, row)
        self._bar.update(health / spec.health, elapsed)

    def _show(self, world: World, kind: str, phases: Iterable[float]) -> None:
        self._kind = kind
        self._panel.show()
        self._live_panel.show()
        self._name.set(self._wording.name_of(world, kind))
        self._bar.reset()
        notches = self._notches.root
        notches.node().remove_all_children()
        for fraction in phases:
            add_box(notches, _BAR.x - 1 + fraction * _BAR.width, 7, 2, 15, theme.BLACK)
        self._notches.update()
