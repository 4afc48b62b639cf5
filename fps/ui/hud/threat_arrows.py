"""Arrows toward damage and threats, on an ellipse round the middle third of the view."""

import math
from collections import deque

from fps.core.geometry import xy, yaw_of
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, add_group, add_icon
from fps.view.render.gpu import Node, set_visible
from fps.view.scene import Scene

_DURATION = 1.3  # seconds
_MIN_DISTANCE = 0.5  # metres; more than a dash covers in a tick
_COUNT, _SIZE, _MARGIN = 4, 84, 22
_ELLIPSE = math.sqrt(2) / 3  # of the view's half size: it touches the middle third's corners


class ThreatArrows:
    def __init__(self, centre: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        self._nodes = [add_group(centre) for _ in range(_COUNT)]
        for node in self._nodes:
            add_icon(node, "arrow", 0, 0, _SIZE, theme.NO_TINT)
        # What each points at, when it appeared, and its colour.
        self._arrows: deque[tuple[complex, float, theme.Colour]] = deque(maxlen=_COUNT)

    def reset(self) -> None:
        self._arrows.clear()

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        match event:
            # A burn's point is the player's own, and so it comes from no direction.
            case events.Damage(pos=pos) if abs(xy(pos) - world.player.at) > _MIN_DISTANCE:
                self._arrows.append((xy(pos), time, theme.RED))
            case events.Dive(pos=pos) | events.BossSignal(pos=pos) | events.BossArrived(pos=pos):
                self._arrows.append((xy(pos), time, theme.BRASS))

    def draw(self, scene: Scene) -> None:
        eye, canvas = scene.camera, self._canvas
        live = [arrow for arrow in self._arrows if scene.time - arrow[1] < _DURATION]
        for index, node in enumerate(self._nodes):
            set_visible(node, index < len(live))
        for node, (source, shown_at, colour) in zip(self._nodes, live, strict=False):
            bearing = eye.yaw - yaw_of(source - eye.xy)
            across, up = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
            radius = _ELLIPSE / math.hypot(across / canvas.half_width, up / canvas.half_height)
            node.set_pos((radius + _MARGIN) * across, 0, (radius + _MARGIN) * up)
            node.set_r(bearing)
            remaining = 1 - (scene.time - shown_at) / _DURATION
            node.set_color_scale(theme.with_alpha(colour, min(2 * remaining, 0.9)))
