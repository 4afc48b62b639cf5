"""Shows the statuses that attacks give: the player's with their names, an enemy's as icons."""

from typing import NamedTuple

from fps.sim.combat import enemy_status
from fps.sim.player import status
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box, add_group, add_icon
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible


class StatusLook(NamedTuple):
    icon: str
    colour: theme.Colour


LOOKS = {
    "burn": StatusLook("flame", theme.ORANGE),
    "slow": StatusLook("slow", (0.42, 0.7, 1, 1)),
    "stun": StatusLook("stun", (1, 0.92, 0.4, 1)),
    "brittle": StatusLook("brittle", (0.85, 0.8, 1, 1)),
}
_ICON_PITCH = 19
_CHIP_Y, _CHIP_WIDTH, _CHIP_HEIGHT, _GAP = 54, 100, 30, 4


def player_statuses(world: World) -> dict[str, int]:
    """Return the ticks left of each status that the player has. Lava's counts as a burn."""
    effects = world.player.effects
    if not effects:
        return {}
    left = {kind: effects.get(kind, 0) for kind in LOOKS}
    left["burn"] = max(left["burn"], effects.get(status.BURNING, 0))
    return {kind: count for kind, count in left.items() if count}


class PlayerStatuses:
    """A row of chips above the dash meter, each with the time that it has left."""

    def __init__(self, foot: Node, wording: Wording) -> None:
        self._chips = {}
        for kind, (icon, colour) in LOOKS.items():
            node = add_group(foot, 0, _CHIP_Y)
            add_box(node, 0, 0, _CHIP_WIDTH, _CHIP_HEIGHT, theme.PANEL)
            add_icon(node, icon, 15, 17, 20, colour)
            Label(node, 29, 11, 15, wording.text(f"hud.{kind}"), colour, max_width=_CHIP_WIDTH - 34)
            self._chips[kind] = node, ProgressBar(node, 0, 0, _CHIP_WIDTH, 3, colour)
            node.hide()
        self._durations: dict[str, int] = {}  # the most ticks that each has had left

    def update(self, active: dict[str, int]) -> None:
        """`active` is as `player_statuses` returns it."""
        if not (active or self._durations):
            return
        self._durations = {
            kind: max(left, self._durations.get(kind, 0)) for kind, left in active.items()
        }
        x = (_GAP - len(active) * (_CHIP_WIDTH + _GAP)) / 2
        for kind, (node, timer) in self._chips.items():
            set_visible(node, kind in active)
            if kind in active:
                node.set_x(x)
                timer.set(active[kind] / self._durations[kind])
                x += _CHIP_WIDTH + _GAP


class EnemyStatusIcons:
    """A row of icons that grows to the left of a point."""

    def __init__(self, parent: Node, x: float, y: float) -> None:
        self.node = add_group(parent, x, y)
        self.icons = {kind: add_group(self.node) for kind in LOOKS}
        for kind, (icon, colour) in LOOKS.items():
            add_icon(self.icons[kind], icon, -_ICON_PITCH / 2, 0, _ICON_PITCH - 1, colour)
        self._drawn: object = None

    def update(self, world: World, row: int) -> None:
        has_any = world.enemies.statuses_until > world.state.tick
        active = list(reversed(enemy_status.seconds_left(world, row))) if has_any else []
        if active == self._drawn:
            return
        self._drawn = active
        for kind, node in self.icons.items():
            set_visible(node, kind in active)
            if kind in active:
                node.set_x(-_ICON_PITCH * active.index(kind))
