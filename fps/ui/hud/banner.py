"""The large text that announces a level, a wave, a boss or a boss's phase."""

from fps.core.geometry import clamp
from fps.core.units import TICK
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, Label, add_group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_DURATION = 3.2  # seconds
_SIZE, _MIN_SIZE = 36, 16
_TOP, _TOP_UNDER_BOSS = 140, 194  # from the top of the view, clear of the health panels


class Banner:
    """It is timed by the game's ticks. For a level's first seconds it shows the level's name."""

    def __init__(self, top: Node, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self._wording = canvas, wording
        self._node = add_group(top)
        self._label = Label(
            self._node, 0, -0.75 * _SIZE, _SIZE, align="centre", title=True, max_width=420
        )
        self.reset()

    def reset(self) -> None:
        self._message, self._colour, self._start_tick = "", theme.WHITE, 0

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
                self._message, self._colour = tr("banner.wave", number=number), theme.ORANGE
            case events.WaveCleared(number) if world.mode.is_endless:
                self._message, self._colour = tr("banner.cleared", number=number), theme.TURQUOISE
            case _:
                return
        self._start_tick = event.tick

    def draw(self, world: World) -> None:
        time_left = _DURATION - (world.state.tick - self._start_tick) * TICK
        set_visible(self._label.node, time_left > 0)
        if time_left > 0:
            text = self._message or self._wording.level_name(world)
            self._label.set(text, theme.with_alpha(self._colour, min(time_left, 1)))
            top = _TOP_UNDER_BOSS if world.enemies.bosses else _TOP
            room = self._canvas.half_height * 2 / 3 - top  # above the middle third of the view
            size = clamp(room, _MIN_SIZE, _SIZE)
            self._node.set_scale(size / _SIZE)
            self._node.set_z(-top + max(size - room, 0))
