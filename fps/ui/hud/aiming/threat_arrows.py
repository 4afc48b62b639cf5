"""Arrows toward damage and threats, on an ellipse round the middle third of the view."""

import math
from collections import deque
from typing import NamedTuple

from fps.core.geometry import xy
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.bearing import bearing_of
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.widgets import add_group, add_icon
from fps.view.camera import PlayerCamera
from fps.view.render.gpu import Node

_DURATION = 1.3  # seconds
_OPACITY = 0.9  # until it fades, in the second half of its time
_MIN_DISTANCE = 0.5  # metres; more than a dash covers in a tick
_COUNT, _SIZE, _MARGIN = 4, 84, 22
_ELLIPSE = math.sqrt(2) / 3  # of the view's half size: it touches the middle third's corners


class _Arrow(NamedTuple):
    node: Node
    source: complex
    shown_at: float


class ThreatArrows:
    def __init__(self, centre: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        group = add_group(centre)
        self._spare_nodes = [add_group(group) for _ in range(_COUNT)]
        for node in self._spare_nodes:
            add_icon(node, "arrow", 0, 0, _SIZE, theme.NO_TINT)
            node.hide()
        self._arrows: deque[_Arrow] = deque()  # the oldest first

    def reset(self) -> None:
        while self._arrows:
            self._remove_oldest()

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        match event:
            # A burn's point is the player's own, and so it comes from no direction.
            case events.Damage(pos=pos) if abs(xy(pos) - world.player.at) > _MIN_DISTANCE:
                self._add(xy(pos), time, theme.RED)
            case events.Dive(pos=pos) | events.BossSignal(pos=pos) | events.BossArrived(pos=pos):
                self._add(xy(pos), time, theme.BRASS)

    def update(self, time: float) -> None:
        while self._arrows and time - self._arrows[0].shown_at >= _DURATION:
            self._remove_oldest()
        for node, _, shown_at in self._arrows:
            remaining = 1 - (time - shown_at) / _DURATION
            if 2 * remaining < _OPACITY:
                node.set_alpha_scale(2 * remaining)

    def follow_view(self, eye: PlayerCamera) -> None:
        canvas = self._canvas
        for arrow in self._arrows:
            bearing = bearing_of(arrow.source, eye)
            across, up = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
            radius = _ELLIPSE / math.hypot(across / canvas.half_width, up / canvas.half_height)
            radius += _MARGIN
            arrow.node.set_pos_hpr(radius * across, 0, radius * up, 0, 0, bearing)

    def _add(self, source: complex, time: float, colour: theme.Colour) -> None:
        if not self._spare_nodes:
            self._remove_oldest()
        node = self._spare_nodes.pop()
        node.reparent_to(node.get_parent())  # the newest is drawn on top
        node.set_color_scale(theme.with_alpha(colour, _OPACITY))
        node.show()
        self._arrows.append(_Arrow(node, source, time))

    def _remove_oldest(self) -> None:
        node = self._arrows.popleft().node
        node.hide()
        self._spare_nodes.append(node)
