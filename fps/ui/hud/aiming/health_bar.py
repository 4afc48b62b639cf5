"""An enemy's bar of health. What it has just lost stays white for a moment."""

from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.widgets import ProgressBar, Visibility, add_box
from fps.view.camera import ease_toward
from fps.view.render.gpu import Node

_MIN_TRAIL = 0.25  # pixels


class HealthBar:
    def __init__(self, panel: Node, live_panel: Node, rect: Rect, trail_rate: float) -> None:
        """The trail shrinks in most ticks of a fight, so it is kept out of the panel's batch."""
        self._rect, self._trail_rate = rect, trail_rate
        self._bar = ProgressBar(panel, *rect, theme.ORANGE)
        self._trail = add_box(live_panel, *rect, theme.WHITE)
        self._trail_visibility = Visibility(self._trail, is_shown=False)
        self.reset()

    def reset(self) -> None:
        """Call for another enemy."""
        self._share = self._trail_share = 0.0

    def update(self, share: float, elapsed: float) -> None:
        rect = self._rect
        if share != self._share:
            self._share = share
            self._bar.set(share)
            self._trail.set_x(rect.x + share * rect.width)
        eased = ease_toward(self._trail_share, share, self._trail_rate, elapsed)
        self._trail_share = max(eased, share)
        width = (self._trail_share - share) * rect.width
        self._trail_visibility.set(width >= _MIN_TRAIL)
        if width >= _MIN_TRAIL:
            self._trail.set_sx(width)
