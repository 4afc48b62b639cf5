"""The HUD's upper right corner: the time that is left, in a level with a limit."""

from fps.core.units import TICK_RATE
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import Visibility, add_box, add_group
from fps.ui.wording import format_time
from fps.view.render.gpu import Node

_LOW_TIME = 30 * TICK_RATE  # below this, the timer turns orange


class LevelTimer:
    def __init__(self, corner: Node) -> None:
        node = add_group(corner, -112, -54)
        add_box(node, 0, 0, 92, 34, theme.PANEL)
        self._time = Label(node, 46, 9, 23, align="centre", title=True, max_width=84)
        self._visibility = Visibility(node, is_shown=False)

    def update(self, world: World) -> None:
        left = world.state.time_left
        self._visibility.set(left is not None)
        if left is not None:
            self._time.set(format_time(left), theme.ORANGE if left <= _LOW_TIME else theme.WHITE)
