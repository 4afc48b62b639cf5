"""The dash's charges, at the foot of the view. A spent one fills up as it comes back."""

from fps.core.units import ticks
from fps.sim.player import dash
from fps.sim.player.items import upgrades
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import add_box, add_group, add_icon, add_keycap
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_MARGIN, _HEIGHT = 20, 28
_PIP_WIDTH, _PIP_HEIGHT, _GAP, _MAX_WIDTH = 36, 8, 4, 200
_FLASH_TIME = 0.3  # seconds


class DashMeter:
    def __init__(self, foot: Node, world: World, wording: Wording) -> None:
        self.node, self._wording = add_group(foot, 0, _MARGIN), wording
        self._build(upgrades.most_dashes(world.tuning, world.player))
        self.reset()

    def _build(self, count: int) -> None:
        node, wording = self.node, self._wording
        node.node().remove_all_children()
        set_visible(node, count)
        background = add_box(node, 0, 0, 1, _HEIGHT, theme.PANEL)
        x = 4 + add_keycap(node, 4, 9, wording.action_keys("dash"))
        self._icon = add_icon(node, "dash", x + 16, _HEIGHT / 2, 20, theme.TURQUOISE)
        x += 32
        pitch = min(_PIP_WIDTH + _GAP, _MAX_WIDTH / max(count, 1))
        self._pip_width = width = max(pitch - _GAP, pitch / 2)
        self._pips = []
        for index in range(count):
            place = x + index * pitch, (_HEIGHT - _PIP_HEIGHT) / 2, width, _PIP_HEIGHT
            self._pips.append([add_box(node, *place, theme.FAINT) for _ in ("track", "fill")])
        background.set_sx(x + count * pitch + _GAP)
        node.set_x(-background.get_sx() / 2)

    def reset(self) -> None:
        self._refused_at = -_FLASH_TIME
        self._drawn_state: object = None

    def on_event(self, event: events.Event, time: float) -> None:
        if isinstance(event, events.Refused) and event.reason == "dash_recharging":
            self._refused_at = time

    def update(self, world: World, time: float) -> None:
        player = world.player
        is_refused = 0 <= time - self._refused_at < _FLASH_TIME
        state = player.dash_cooldowns.copy(), player.upgrades.copy(), is_refused
        if state == self._drawn_state:
            return
        self._drawn_state = state
        if (count := upgrades.most_dashes(world.tuning, player)) != len(self._pips):
            self._build(count)
        ready, recharge = dash.charges(world, player), world.tuning.player.dash.recharge
        coming = [1 - left / max(ticks(recharge), 1) for left in player.dash_cooldowns]
        spent_colour = theme.ORANGE if is_refused else theme.MUTED
        self._icon.set_color_scale(theme.TURQUOISE if ready else spent_colour)
        shares = [1.0] * ready + coming
        for index, ((_, fill), share) in enumerate(zip(self._pips, shares, strict=False)):
            fill.set_sx(max(share * self._pip_width, 0.001))
            fill.set_color_scale(theme.TURQUOISE if index < ready else spent_colour)
