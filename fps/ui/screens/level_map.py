"""The player's map: the plan of what they have seen, a list of its storeys, and a legend."""

from collections.abc import Callable
from functools import partial

from fps.core.geometry import clamp
from fps.sim.entities.machinery import notices
from fps.sim.world import World
from fps.ui.map.map_camera import MapCamera
from fps.ui.map.map_view import MapView
from fps.ui.map.marks import SYMBOLS
from fps.ui.map.player_map import PlayerMap
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group, add_icon
from fps.ui.wording import MOVE_ACTIONS

_MAX_HALF_SIZE, _WINDOW_MARGIN, _FOOT = complex(760, 450), 20, 44  # notices appear at the foot
_SIDE_WIDTH, _ROW_HEIGHT, _LEGEND_ROW, _MAX_STOREY_ROWS = 200, 34, 21, 5
_SCALE_LENGTH, _SCALE_STEPS = 70, (2, 5, 10, 20, 50, 100, 200)  # the bar's least pixels; metres
_PAN_DIRECTIONS = dict(zip(MOVE_ACTIONS, (1j, -1, -1j, 1), strict=True))
_PAN_SPEED, _PAN_TAP = 600, 24  # pixels a second, and for a press
_WHEEL_STEPS = {"wheel_up": 1, "wheel_down": -1}
_TYPED_ZOOM_STEPS = {"+": 1, "=": 1, "-": -1}
_STOREY_STEPS = {"page_up": 1, "page_down": -1}


class MapScreen(Screen):
    def __init__(self, host: ScreenHost, map_of: Callable[[World], PlayerMap]) -> None:
        super().__init__(host)
        self._map_of = map_of
        self._map = map_of(self.world)
        self.storey = self._map.player_storey
        self.focused = ("storey", self.storey)
        self.camera = MapCamera(self._map.seen_points, self.world.player.at, self._layout()[1])
        self._pointer, self._is_dragging = 0j, False

    def build(self) -> None:
        wording, self._map = self.host.wording, self._map_of(self.world)
        if self.storey not in self._map.storeys:
            self.storey = self._map.player_storey
        frame, window = self._layout()
        hints = [
            (wording.action_keys(*MOVE_ACTIONS), self.tr("map.pan")),
            ("+ -", self.tr("map.zoom")),
            *[(self.tr("map.storey_keys"), self.tr("map.storey"))] * (len(self._map.storeys) > 1),
            (wording.action_keys("map") or wording.key_name("escape"), self.tr("menu.close")),
        ]
        dialog.add_frame(self, frame, wording.level_name(self.world), hints)
        self._add_goal(frame)
        self._add_view(window)
        left = window.x + window.width + 14
        y = self._add_storey_list(left, window.y + window.height)
        self._add_legend(left, self._add_view_buttons(left, y))
        self._show_camera()

    def animate(self, elapsed: float) -> None:
        if self.host.is_top(self):
            self.camera.pan(self._pan_direction(*self.host.held_keys) * _PAN_SPEED * elapsed)
        self.camera.advance(elapsed)
        self._show_camera()

    def on_key(self, name: str) -> None:
        storeys = self._map.storeys
        if direction := self._pan_direction(name):
            self.camera.pan(direction * _PAN_TAP)
        elif step := _WHEEL_STEPS.get(name):
            window = self._view.rect
            self.camera.zoom_by(
                step, (self._pointer - window.centre) * window.contains(self._pointer)
            )
        elif step := _STOREY_STEPS.get(name):
            self._choose(
                storeys[int(clamp(storeys.index(self.storey) + step, 0, len(storeys) - 1))]
            )
        else:
            super().on_key(name)
            if name.startswith("arrow_") and isinstance(self.focused, tuple):
                self._choose(self.focused[1])

    def on_character(self, character: str) -> None:
        self.camera.zoom_by(_TYPED_ZOOM_STEPS.get(character, 0))

    def on_press(self, pointer: complex) -> None:
        super().on_press(pointer)
        self._is_dragging = self._view.rect.contains(pointer)

    def on_release(self, pointer: complex) -> None:
        super().on_release(pointer)
        self._is_dragging = False

    def on_pointer_move(self, pointer: complex) -> None:
        if self._is_dragging:
            self.camera.drag(pointer - self._pointer)
        else:
            super().on_pointer_move(pointer)
        self._pointer = pointer

    def _layout(self) -> tuple[Rect, Rect]:
        """Return the frame, and the window onto the plan."""
        half_width = min(self.host.canvas.half_width - _WINDOW_MARGIN, _MAX_HALF_SIZE.real)
        half_height = min(self.host.canvas.half_height, _MAX_HALF_SIZE.imag)
        frame = Rect(-half_width, _FOOT - half_height, 2 * half_width, 2 * half_height - _FOOT - 14)
        width = frame.width - 2 * dialog.MARGIN - _SIDE_WIDTH - 14
        return frame, Rect(frame.x + dialog.MARGIN, frame.y + 46, width, frame.height - 120)

    def _pan_direction(self, *keys: str) -> complex:
        by_key = self.host.wording.keys.by_key()
        actions = {action for key in keys for action in by_key.get(key, ())}
        return sum(_PAN_DIRECTIONS.get(action, 0) for action in actions)

    def _choose(self, storey: int) -> None:
        self.storey, self.focused = storey, ("storey", storey)
        self.host.invalidate()

    def _find_player(self) -> None:
        self.storey = self._map.player_storey
        self.camera.go_to(self.world.player.at)
        self.host.invalidate()

    def _add_goal(self, frame: Rect) -> None:
        wording, objective = self.host.wording, notices.objective(self.world)
        text = (
            wording.level_text(objective.text) if objective else wording.describe_goal(self.world)
        )
        x, y = frame.x + frame.width - dialog.MARGIN, frame.y + frame.height - 44
        label = Label(
            self.node, x, y, 19, "", theme.TURQUOISE, "right", max_width=frame.width * 0.48
        )
        label.set_abridged(text, 14)

    def _add_view(self, window: Rect) -> None:
        add_box(self.node, *window, theme.PAPER)
        self._view, meshes = MapView(self.node, window), self._map.meshes
        for storey in sorted(meshes, key=lambda storey: -abs(storey - self.storey)):
            self._view.add_storey(meshes[storey], is_bright=storey == self.storey)
        marks = [(mark, self._map.rise_to(mark, self.storey)) for mark in self._map.marks]
        self._view.add_marks(marks, self.world.player.yaw)
        add_border(self.node, *window, theme.FAINT)
        corner = add_group(self.node, window.x + 14, window.y + 12)
        add_icon(corner, "needle", 6, 26, 14, theme.MUTED)
        Label(corner, 6, 0, 16, self.tr("map.north"), theme.MUTED, "centre", title=True)
        self._scale_bar = add_box(corner, 26, 0, 1, 2, theme.MUTED)
        self._scale = Label(corner, 26, 8, 14, "", theme.MUTED)

    def _show_camera(self) -> None:
        zoom = self.camera.zoom
        self._view.show(self.camera.centre, zoom)
        metres = next(
            (step for step in _SCALE_STEPS if step * zoom >= _SCALE_LENGTH), _SCALE_STEPS[-1]
        )
        self._scale_bar.set_sx(metres * zoom)
        self._scale.set(self.tr("hud.distance", metres=metres))

    def _add_storey_list(self, left: float, top: float) -> float:
        """A long list shows only the storeys nearest to the chosen one. Return its foot."""
        storeys = self._map.storeys
        if len(storeys) == 1:
            return top + 4
        nearest = sorted(
            storeys, key=lambda one: abs(storeys.index(one) - storeys.index(self.storey))
        )
        for storey in sorted(nearest[:_MAX_STOREY_ROWS], reverse=True):
            top -= _ROW_HEIGHT
            rect = Rect(left, top, _SIDE_WIDTH, _ROW_HEIGHT)
            text = self.tr("map.numbered", number=storeys.index(storey) + 1)
            choose = partial(self._choose, storey)
            self.add_button(("storey", storey), rect, text, choose, "left", storey != self.storey)
            if storey == self.storey:
                add_box(self.node, left, top, 3, _ROW_HEIGHT, theme.TURQUOISE)
            if storey == self._map.player_storey:
                add_icon(
                    self.node, "needle", left + _SIDE_WIDTH - 16, rect.centre.imag, 14, theme.WHITE
                )
            top -= 4
        return top

    def _add_view_buttons(self, left: float, top: float) -> float:
        y = top - _ROW_HEIGHT - 4
        finder = Rect(left, y, _SIDE_WIDTH - 2 * (_ROW_HEIGHT + 4), _ROW_HEIGHT)
        self.add_button("find", finder, self.tr("map.find"), self._find_player)
        for index, (sign, step) in enumerate((("-", -1), ("+", 1))):
            x = left + finder.width + 4 + index * (_ROW_HEIGHT + 4)
            zoom = partial(self.camera.zoom_by, step)
            self.add_button(sign, Rect(x, y, _ROW_HEIGHT, _ROW_HEIGHT), sign, zoom)
        return y - 6

    def _add_legend(self, left: float, y: float) -> None:
        """It lists only the kinds that are on the map."""
        examples = {mark.kind: mark for mark in reversed(self._map.marks)}
        for mark in (examples[kind] for kind in SYMBOLS if kind in examples):
            y -= _LEGEND_ROW
            add_icon(self.node, mark.icon, left + 12, y + 5, 17, mark.colour)
            text = self.tr(f"map.{mark.kind}")
            Label(self.node, left + 30, y, 15, text, theme.MUTED, max_width=_SIDE_WIDTH - 30)
