"""The crosshair with its hit markers, reload bar, and arrows toward damage and threats."""

import math

from fps.core.geometry import xy, yaw_of
from fps.core.units import ticks
from fps.sim.player import weapon_stats
from fps.sim.state import events
from fps.ui.hud.crosshair_shape import CrosshairShape, add_spokes
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, ProgressBar, add_group, add_icon
from fps.view.render.gpu import Node, set_visible
from fps.view.scene import Scene

_MARKER_TIME, _ARROW_TIME = 0.25, 1.3  # seconds
_ARROWS = 4
_KILL_MARKER_HOLD = 0.12  # seconds before the marker of a kill starts to fade
_MAX_SPREAD = 25  # degrees that the crosshair opens to


class Crosshair:
    def __init__(self, centre: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shape, self._hit_marker = CrosshairShape(centre), add_group(centre)
        self._marker_strokes = add_spokes(self._hit_marker, first_angle=45, size=(2, 9))
        self._reload_bar = ProgressBar(centre, -30, -44, 60, 4, theme.BRASS)
        # Each arrow's node, what it points at and when it appeared. The oldest is first.
        self._arrows = [(add_group(centre), 0j, -_ARROW_TIME) for _ in range(_ARROWS)]
        for node, _, _ in self._arrows:
            add_icon(node, "arrow", 0, 135, 84, theme.NO_TINT)
        self.reset()

    def reset(self) -> None:
        self._arrows = [(node, 0j, -_ARROW_TIME) for node, _, _ in self._arrows]
        self._hit_time = -_MARKER_TIME
        self._marker_size, self._marker_colour = 1.0, theme.WHITE

    def on_event(self, event: events.Event, time: float) -> None:
        match event:
            case events.Attack(weak_point=weak):
                self._hit_time = time
                self._marker_size = 1.25 if weak else 1.0
                self._marker_colour = theme.BRASS if weak else theme.WHITE
            case events.EnemyKilled():
                self._hit_time = time + _KILL_MARKER_HOLD
                self._marker_size, self._marker_colour = 1.6, theme.RED
            case (
                events.Damage(pos=pos)
                | events.Dive(pos=pos)
                | events.BossSignal(pos=pos)
                | events.BossArrived(pos=pos)
            ):
                node = self._arrows[0][0]
                node.set_color_scale(theme.RED if isinstance(event, events.Damage) else theme.BRASS)
                self._arrows = [*self._arrows[1:], (node, xy(pos), time)]

    def draw(self, scene: Scene) -> None:
        world, eye = scene.world, scene.camera
        gun, player = world.player.gun, world.player
        spec = world.tuning.weapons[gun.id] if gun else None
        spread = min(weapon_stats.spread(world.tuning, gun), _MAX_SPREAD) if gun else 0.0
        gap = math.tan(math.radians(spread)) / math.tan(math.radians(eye.lens.get_vfov() / 2))
        self._shape.draw(scene.settings, gap * self._canvas.half_height, scene.aim.on_enemy)
        remaining = min(1 - (scene.time - self._hit_time) / _MARKER_TIME, 1)
        set_visible(self._hit_marker, remaining > 0)
        if remaining > 0:
            self._hit_marker.set_color_scale(
                theme.with_alpha(self._marker_colour, min(2 * remaining, 1))
            )
            self._hit_marker.set_scale(self._marker_size)
            for stroke in self._marker_strokes:
                stroke.set_z(12 - 4 * remaining)
        set_visible(self._reload_bar.node, player.reloading)
        if spec and player.reloading:
            self._reload_bar.set(1 - player.reloading / max(ticks(spec.reload_time), 1))
        for node, source, shown_at in self._arrows:
            remaining = 1 - (scene.time - shown_at) / _ARROW_TIME
            set_visible(node, remaining > 0)
            if remaining > 0:
                node.set_r(eye.yaw - yaw_of(source - eye.xy))
                node.set_alpha_scale(min(2 * remaining, 0.9))
