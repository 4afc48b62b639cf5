"""The controls of a replay: a track to seek along, its state, and the keys."""

import sys

from fps.core.units import TICK_RATE, ticks
from fps.session.replay.playback import Playback
from fps.storage.recordings.recording import Keyframe
from fps.ui.dev.replay_marks import TEXT_SIZE, MarkControls
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls.focus import Focusable
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import ProgressBar, add_box, add_group, add_key_hints
from fps.ui.wording import format_time
from fps.view.render.gpu import Node

_WIDTH, _HUD_CORNER_WIDTH = 660, 294
# These keys are spelt out, since they are too small to read on a keycap.
_STEP_KEYS = {",": "comma", ".": "period"}
_SEEK_KEYS = {"arrow_left": -5, "arrow_right": 5, "page_up": -60, "page_down": 60}  # seconds
_BACKGROUND = theme.with_alpha(theme.DIALOG, 1)  # the HUD's dash meter is behind it
# Heights above the bar's foot.
_HINT_ROWS = 43, 12
_TRACK_Y, _STATE_Y, _BUTTONS_Y, _TOP = 78, 97, 121, 157
_NOTE_HEIGHT, _MAX_HINT_SCALE = 28, 1.2
_NOTCH_COLOURS = {
    "load": theme.TURQUOISE,
    "life": theme.WHITE,
    "tuning": theme.BRASS,
    "level": theme.WHITE,
}


class ReplayBar(Screen):
    hides_screens_below = False
    closable = False
    always_on_top = True
    shows_hud = True

    def __init__(self, host: ScreenHost, playback: Playback) -> None:
        super().__init__(host)
        self._playback = playback
        self._marks = MarkControls(self, playback)
        self._layout: object = None

    def rebuild(self) -> None:
        """Nearly every tick asks for a rebuild, so build again only if the layout has changed."""
        canvas, drift = self.host.canvas, self.host.session.timeline.drift
        layout = canvas.half_width, canvas.half_height, self.host.wording, drift, self._marks.layout
        if layout != self._layout:
            self._layout = layout
            super().rebuild()
        self.animate(0)

    def build(self) -> None:
        """Lay the bar out at full width, and shrink it to fit between the HUD's corners."""
        canvas = self.host.canvas
        self._zoom = zoom = min(2 * (canvas.half_width - _HUD_CORNER_WIDTH) / (_WIDTH + 28), 1)
        node = add_group(self.node, 0, 6 - canvas.half_height)
        node.set_scale(zoom)
        timeline, tr = self.host.session.timeline, self.tr
        recording, left = timeline.recording, -_WIDTH / 2
        add_box(node, left - 14, 0, _WIDTH + 28, _TOP, _BACKGROUND)
        self._state = Label(
            node, left, _STATE_Y, TEXT_SIZE, colour=theme.BRASS, title=True, max_width=170
        )
        self._time = Label(node, -left, _STATE_Y, TEXT_SIZE, align="right", max_width=260)
        self._track = ProgressBar(node, left, _TRACK_Y, _WIDTH, 6, theme.BRASS)
        notches = [
            (cue.position, _NOTCH_COLOURS[cue.reason])
            for cue in recording.entries[1:]
            if isinstance(cue, Keyframe) and cue.reason in _NOTCH_COLOURS
        ]
        warning = (
            tr("replay.other_build", build=recording.build) if timeline.is_from_other_build else ""
        )
        if drift := timeline.drift:
            notches.append((drift.position, theme.RED))
            warning = tr("replay.drift", tick=drift.tick, parts="; ".join(drift.parts))
        for position, colour in notches:
            x = left + _WIDTH * position / max(recording.length, 1)
            add_box(node, x - 1, _TRACK_Y - 5, 2, 16, colour)
        retuned = tr("replay.retuned") if self._playback.is_retuned else ""
        for row, note in enumerate(filter(None, [retuned, warning])):
            y = _TOP + row * _NOTE_HEIGHT
            add_box(node, left - 14, y, _WIDTH + 28, _NOTE_HEIGHT, _BACKGROUND)
            Label(node, left, y + 5, TEXT_SIZE, note, theme.ORANGE, max_width=_WIDTH)
        foot, top = _TRACK_Y - 13, _BUTTONS_Y - 3  # of where a click seeks
        track = Rect(
            (left - 14) * zoom,
            node.get_z() + foot * zoom,
            (_WIDTH + 28) * zoom,
            (top - foot) * zoom,
        )
        self.controls.append(
            Focusable("track", track, add_group(node), handle=track, on_drag=self._seek_to)
        )
        self._marks.build(node, Rect(left, _TRACK_Y, _WIDTH, 6), _BUTTONS_Y, _STATE_Y)
        self._add_key_hints(node)

    def _add_key_hints(self, node: Node) -> None:
        tr, key_name = self.tr, self.host.wording.key_name
        moving = {
            "seek": tr("replay.seek_keys"),
            "minute": tr("replay.minute_keys"),
            "ends": tr("replay.ends_keys"),
            "tick": " ".join(
                tr(f"replay.{_STEP_KEYS[key]}") if key in _STEP_KEYS else key
                for key in map(key_name, _STEP_KEYS)
            ),
        }
        others = {
            "pause": key_name("space"),
            "speed": tr("replay.speed_keys"),
            "take_over": key_name("enter"),
            "close": key_name("escape"),
        }
        for y, keys in zip(_HINT_ROWS, (moving, others), strict=True):
            hints = [(key, tr(f"replay.{action}")) for action, key in keys.items()]
            strip = add_key_hints(add_group(node, 0, y), 0, hints, theme.with_alpha(theme.PANEL, 0))
            strip.get_parent().set_scale(min((_WIDTH + 12) / (-2 * strip.get_x()), _MAX_HINT_SCALE))

    def animate(self, elapsed: float) -> None:
        playback, timeline = self._playback, self.host.session.timeline
        self.keeps_game_running = playback.running
        length = timeline.recording.length
        state = "ended" if timeline.finished else "playing" if self.keeps_game_running else "paused"
        speed = self.host.wording.format_number(playback.speed)
        self._state.set(self.tr(f"replay.{state}", speed=speed))
        position = playback.position
        # Both are rounded down to whole seconds.
        shown = playback.origin + position, playback.origin + length
        times = " / ".join(format_time(tick - tick % TICK_RATE) for tick in shown)
        self._time.set(self.tr("replay.moment", tick=self.world.state.tick, times=times))
        self._track.set(position / max(length, 1))
        self._marks.update(elapsed)

    def intercept_key(self, key: str) -> bool:
        playback, session = self._playback, self.host.session
        if key in ("escape", "enter"):
            self._marks.finish_writing()
        if key == "escape":
            sys.exit()
        elif key == "enter":
            playback.apply_seek()
            session.take_over()
        elif key == "space":
            playback.toggle_pause()
        elif key in (",", "."):
            playback.step_one_tick(1 if key == "." else -1)
        elif key in ("arrow_up", "arrow_down"):
            playback.change_speed(1 if key == "arrow_up" else -1)
        elif key in ("home", "end"):
            playback.seek(session.timeline.recording.length if key == "end" else 0)
        elif key in _SEEK_KEYS:
            self.on_key(key)
        else:
            return self._marks.press(key)
        return True

    def on_key(self, name: str) -> None:
        if name in _SEEK_KEYS:
            self._playback.seek(self._playback.position + ticks(_SEEK_KEYS[name]))

    def _seek_to(self, x: float) -> None:
        length = self.host.session.timeline.recording.length
        self._playback.seek(round((x / self._zoom / _WIDTH + 0.5) * length))
