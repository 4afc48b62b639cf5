"""The large text that announces a level, a wave, a boss or a boss's phase."""

from fps.core.geometry import clamp
from fps.core.units import TICK
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_DURATION, _FADE_TIME = 3.2, 1.0  # seconds
# It stands above the hints and between the side panels, where the view shows only the floor.
_BASELINE, _SIZE, _WIDTH = 146, 36, 410
_PADDING = 12  # of the dark strip that keeps it legible on a bright floor


class Banner:
    """It is timed by the game's ticks. For a level's first seconds it shows the level's name."""

    def __init__(self, foot: Node, wording: Wording) -> None:
        self._wording = wording
        self._node = add_group(foot, 0, _BASELINE)
        self._strip = add_box(self._node, 0, -_PADDING, 1, _SIZE + _PADDING, theme.PANEL)
        self._label = Label(self._node, 0, 0, _SIZE, align="centre", title=True, max_width=_WIDTH)
        self.reset()

    def reset(self) -> None:
        self._message, self._colour, self._start_tick = "", theme.WHITE, 0
        self._drawn: object = None

    def on_event(self, event: events.Event, world: World) -> None:
        tr = self._wording.text
        match event:
            case events.BossArrived(kind=kind):
                self._message, self._colour = self._wording.name_of(world, kind), theme.ORANGE
            case events.BossPhase():
                self._message, self._colour = tr("banner.phase"), theme.ORANGE
            case events.SealBroken():
                self._message, self._colour = tr("banner.seal"), theme.TURQUOISE
            case events.WaveStarted(number) if event.tick:
                line = self._wording.with_theme(tr("banner.wave", number=number), world, number)
                self._message, self._colour = line, theme.ORANGE
            case events.WaveCleared(number) if world.mode.is_endless:
                self._message, self._colour = tr("banner.cleared", number=number), theme.TURQUOISE
            case _:
                return
        self._start_tick = event.tick

    def update(self, world: World) -> None:
        time_left = _DURATION - (world.state.tick - self._start_tick) * TICK
        opacity = clamp(time_left / _FADE_TIME, 0, 1)
        if (look := (opacity, self._message, self._colour)) == self._drawn:
            return
        self._drawn = look
        set_visible(self._node, opacity)
        if opacity:
            self._label.set(self._message or self._wording.level_name(world), self._colour)
            self._strip.set_sx(self._label.width + 2 * _PADDING)
            self._strip.set_x(-self._strip.get_sx() / 2)
            self._node.set_alpha_scale(opacity)
