"""The marks at the crosshair that confirm a shot. Each outcome has its own shape and colour."""

from fps.sim.state import events
from fps.ui.hud.aiming.strokes import add_spokes
from fps.ui.toolkit import theme
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import Visibility
from fps.view.render.gpu import Node

_DURATION, _KILL_DURATION = 0.25, 0.4  # seconds
_TRAVEL = 4  # how far the strokes fly out as they fade
_STEEL: Colour = (0.4, 0.6, 1, 1)


class _Marker:
    def __init__(
        self,
        parent: Node,
        colour: Colour,
        angle: float,
        stroke: tuple[int, int],
        radius: float,
        count: int = 4,
        duration: float = _DURATION,
    ) -> None:
        self._strokes = add_spokes(parent, angle, stroke, count)
        self.node = self._strokes.node
        self.node.set_color_scale(colour)
        self._radius, self._duration = radius, duration
        self.shown_at: float | None = None
        self._visibility = Visibility(self.node, is_shown=False)

    def update(self, time: float, is_covered: bool = False) -> bool:
        """Say whether it is showing."""
        age = 1.0 if self.shown_at is None else (time - self.shown_at) / self._duration
        is_visible = age < 1 and not is_covered
        self._visibility.set(is_visible)
        if is_visible:
            self._strokes.set(self._radius + _TRAVEL * age, opacity=min(2 - 2 * age, 1))
        return is_visible


class HitMarkers:
    """A hit is a cross, a core hit a diamond, a kill a heavy cross, and a blocked shot two bars."""

    def __init__(self, centre: Node) -> None:
        self.markers = {
            "blocked": _Marker(centre, _STEEL, angle=90, stroke=(30, 5), radius=16, count=2),
            "hit": _Marker(centre, theme.WHITE, angle=45, stroke=(2, 9), radius=8),
            # It is drawn over the core itself, where a warm colour would be lost.
            "core": _Marker(centre, theme.TURQUOISE, angle=45, stroke=(32, 4), radius=18),
            "kill": _Marker(
                centre, theme.RED, angle=45, stroke=(5, 22), radius=13, duration=_KILL_DURATION
            ),
        }
        self.reset()

    def reset(self) -> None:
        self._last_hurt = (0, 0)  # the tick, and the id of the enemy that the player hurt
        for marker in self.markers.values():
            marker.shown_at = None

    def on_event(self, event: events.Event, time: float) -> None:
        match event:
            case events.Attack(id=enemy_id, weak_point=weak_point):
                self._last_hurt = event.tick, enemy_id
                self.markers["core" if weak_point else "hit"].shown_at = time
            case events.Burned(id=enemy_id, weapon=weapon) if weapon:
                self._last_hurt = event.tick, enemy_id
            case events.EnemyKilled(id=enemy_id) if self._last_hurt == (event.tick, enemy_id):
                self.markers["kill"].shown_at = time
            case events.Blocked():
                self.markers["blocked"].shown_at = time

    def update(self, time: float) -> None:
        markers = self.markers
        markers["blocked"].update(time)
        has_stronger = markers["core"].update(time) | markers["kill"].update(time)
        markers["hit"].update(time, is_covered=has_stronger)
