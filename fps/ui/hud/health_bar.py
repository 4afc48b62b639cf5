"""An enemy's bar of health. What it has just lost stays white for a moment."""

from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.widgets import ProgressBar, add_box
from fps.view.camera import ease_toward
from fps.view.render.gpu import Node, set_visible

_MIN_TRAIL = 0.25  # pixels


class HealthBar:
    def __init__(self, panel: Node, live_panel: Node, rect: Rect, trail_rate: float) -> None:
        """The trail shrinks in most ticks of a fight, so it is kept out of the panel's batch."""
        self._rect, self._trail_rate = rect, trail_rate
        self._bar = ProgressBar(panel, *rect, theme.ORANGE)
        self._trail = add_box(live_panel, *rect, theme.WHITE)
        self.reset()

    def reset(self) -> None:
        """Call for another enemy."""
        self._share = self._trail_share = 0.0
        self._is_trail_shown = False
        self._trail.hide()

    def update(self, share: float, elapsed: float) -> None:
        rect = self._rect
        if share != self._share:
            self._share = share
            self._bar.set(share)
            self._trail.set_x(rect.x + share * rect.width)
        self._trail_share = max(
            ease_toward(self._trail_share, share, self._trail_rate, elapsed), share
        )
        width = (self._trail_share - share) * rect.width
        if width >= _MIN_TRAIL:
            self._trail.set_sx(width)
        if (width >= _MIN_TRAIL) != self._is_trail_shown:
            self._is_trail_shown = not self._is_trail_shown
            set_visible(self._trail, self._is_trail_shown)
