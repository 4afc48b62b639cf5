"""The HUD's upper left corner: the goal or the level's objective, and the level's messages."""

import math
from dataclasses import dataclass

from fps.core.units import TICK, ticks
from fps.sim.entities.machinery import notices
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.firing_range import firing_range_meter
from fps.ui.hud.panels import boss_bar
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_icon
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_MARGIN, _PAD, _GAP, _ROW_HEIGHT = 20, 14, 8, 34
_GOAL_WIDTH, _ICON_WIDTH = 270, 26
_MAX_MESSAGE_WIDTH = 380
_FOOT = 260  # of the left edge, which the status panel and its slots take
_GLOW_TIME, _FADE_TIME = 2.0, 0.5  # seconds
_GLOW_OPACITY = 0.4
_NOTICING_TIME, _READING_SPEED = 4.0, 15  # seconds, and letters a second


@dataclass
class _Message:
    node: Node  # its origin is at its top
    height: float
    ends_at: int  # a tick
    drawn: object = None

    def place(self, top: float, opacity: float) -> None:
        if (top, opacity) != self.drawn:
            self.drawn = top, opacity
            set_visible(self.node, opacity)
            self.node.set_z(top)
            self.node.set_alpha_scale(opacity)


class GoalPanel:
    """Messages are timed by the game's ticks, so that none runs out while it is paused."""

    def __init__(self, corner: Node, canvas: Canvas, wording: Wording) -> None:
        self._corner, self._canvas, self._wording = corner, canvas, wording
        self._goal = add_group(corner, _MARGIN, -_MARGIN)
        self._background = add_box(self._goal, 0, 0, 1, 1, theme.PANEL)
        self._glow = add_box(self._goal, 0, 0, 1, 1, theme.TURQUOISE)
        self._glow_from = -math.inf  # the tick at which the objective was set
        self._drawn_glow: float | None = None
        self._edge = add_box(self._goal, 0, 0, 3, 1, theme.TURQUOISE)
        self._mode_goal = Label(self._goal, _PAD, -23, 17, max_width=_GOAL_WIDTH)
        self._icon = add_icon(self._goal, "objective", _PAD + 8, -17, 20, theme.TURQUOISE)
        self._objective = Label(
            self._goal, _PAD + _ICON_WIDTH, -23, 17, max_width=_GOAL_WIDTH - _ICON_WIDTH, wrap=True
        )
        self._goal_height = float(_ROW_HEIGHT)
        self.bottom = _MARGIN + self._goal_height  # how far down the window it reaches
        self._messages: dict[str, _Message] = {}

    def reset(self) -> None:
        for text in list(self._messages):
            self._remove(text)

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MessageShown):
            text = self._wording.level_text(event.text)
            self._remove(text)
            if text.strip():
                self._messages[text] = self._add_message(text, event.tick)

    def update(self, world: World) -> None:
        """Fade the glow of a new objective, and the messages."""
        glow = max(1 - (world.state.tick - self._glow_from) * TICK / _GLOW_TIME, 0)
        if glow != self._drawn_glow:
            self._drawn_glow = glow
            set_visible(self._glow, glow)
            self._glow.set_alpha_scale(_GLOW_OPACITY * glow)
        self.bottom = _MARGIN + self._goal_height
        if self._messages:
            self._draw_messages(world)

    def survey(self, world: World) -> None:
        """Look at the goal."""
        objective = notices.objective(world)
        texts = "", self._wording.describe_goal(world)
        if objective:
            texts = self._wording.level_text(objective.text), ""
        if texts != (self._objective.text, self._mode_goal.text):
            self._objective.set(texts[0])
            self._mode_goal.set(texts[1])
            set_visible(self._icon, objective)
            width = _ICON_WIDTH + self._objective.width if objective else self._mode_goal.width
            self._goal_height = height = _ROW_HEIGHT + self._objective.extra_height
            for box in (self._background, self._glow, self._edge):
                box.set_z(-height)
                box.set_sz(height)
            for box in (self._background, self._glow):
                box.set_sx(width + 2 * _PAD)
        machinery = world.state.machinery
        set_at = machinery.fired.get(f"objective {machinery.objective}")
        self._glow_from = -math.inf if set_at is None else set_at

    def _draw_messages(self, world: World) -> None:
        """The newest is on top. An older one is left out while there is no room for it."""
        if world.mode.is_practice:
            self.bottom += _GAP + firing_range_meter.HEIGHT
        if world.enemies.bosses:
            self.bottom = max(self.bottom, boss_bar.BOTTOM)
        room = 2 * self._canvas.half_height - _FOOT
        for index, (text, message) in enumerate(reversed(list(self._messages.items()))):
            time_left = (message.ends_at - world.state.tick) * TICK
            fits = not index or self.bottom + _GAP + message.height <= room
            if time_left <= 0:
                self._remove(text)
            elif fits:
                message.place(-self.bottom - _GAP, min(time_left / _FADE_TIME, 1))
                self.bottom += _GAP + message.height
            else:
                message.place(0, opacity=0)

    def _add_message(self, text: str, tick: int) -> _Message:
        width = min(self._canvas.half_width * 2 / 3 - _MARGIN, _MAX_MESSAGE_WIDTH) - 2 * _PAD
        node = add_group(self._corner, _MARGIN)
        background = add_box(node, 0, 0, 1, 1, theme.DIALOG)
        label = Label(node, _PAD, -26, 19, text, max_width=width, wrap=True)
        height = 39 + label.extra_height
        background.set_z(-height)
        background.set_scale(label.width + 2 * _PAD, 1, height)
        add_box(node, 0, -height, 3, height, theme.BRASS)
        return _Message(node, height, tick + ticks(_NOTICING_TIME + len(text) / _READING_SPEED))

    def _remove(self, text: str) -> None:
        if message := self._messages.pop(text, None):
            message.node.remove_node()
