"""The controls of a replay: a track to seek along, its state, and the keys."""

import sys

from fps.core.units import TICK_RATE, ticks
from fps.session.playback import Playback
from fps.storage.recording import Start
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen, Spot
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Bar, Label, box, group, hint
from fps.ui.wording import clock

_WIDTH, _CORNER = 660, 294
_DOTS = {",": "comma", ".": "period"}  # too small to read on a cap
_JUMPS = {"arrow_left": -5, "arrow_right": 5, "page_up": -60, "page_down": 60}  # seconds
_NOTCHES = {
    "load": theme.TURQUOISE,
    "life": theme.PAPER,
    "tuning": theme.BRASS,
    "level": theme.PAPER,
}


class ReplayBar(Screen):
    covers, closable, lasting, shows_hud = False, False, True, True

    def __init__(self, desk: Desk, playback: Playback) -> None:
        super().__init__(desk)
        self._playback = playback
        self._built: object = None

    def rebuild(self) -> None:
        """Nearly every tick has news, and none of it changes the layout."""
        canvas, drift = self.desk.canvas, self.desk.session.timeline.drift
        layout = canvas.half_width, canvas.half_height, self.desk.wording, drift
        if layout != self._built:
            self._built = layout
            super().rebuild()
        self.animate(0)

    def build(self) -> None:
        """It is laid out at full width, and shrinks to the room between the HUD's corners."""
        canvas = self.desk.canvas
        self._zoom = zoom = min(2 * (canvas.half_width - _CORNER) / (_WIDTH + 28), 1)
        node = group(self.node, 0, 6 - canvas.half_height)
        node.set_scale(zoom)
        timeline, text = self.desk.session.timeline, self.text
        recording, left = timeline.recording, -_WIDTH / 2
        box(node, left - 14, 36, _WIDTH + 28, 58, theme.PANEL)
        self._state = Label(node, left, 70, 17, colour=theme.BRASS, title=True, room=240)
        self._moment = Label(node, -left, 70, 16, align="right", room=400)
        self._track = Bar(node, left, 49, _WIDTH, 6, theme.BRASS)
        notches = [
            (cue.at, _NOTCHES[cue.why])
            for cue in recording.cues[1:]
            if isinstance(cue, Start) and cue.why in _NOTCHES
        ]
        warning = text("replay.other_build", build=recording.build) if timeline.foreign else ""
        if drift := timeline.drift:
            notches.append((drift.position, theme.BLOOD))
            warning = text("replay.drift", tick=drift.tick, parts="; ".join(drift.parts))
        for at, colour in notches:
            box(node, left + _WIDTH * at / max(recording.length, 1) - 1, 44, 2, 16, colour)
        if warning:
            box(node, left - 14, 94, _WIDTH + 28, 26, theme.PANEL)
            Label(node, left, 101, 15, warning, theme.MOLTEN, room=_WIDTH)
        track = Rect(
            (left - 14) * zoom, 6 - canvas.half_height + 36 * zoom, (_WIDTH + 28) * zoom, 58 * zoom
        )
        self.spots.append(Spot("track", track, group(node), handle=track, slide=self._slide))
        name = self.desk.wording.key_name
        keys = {
            "pause": name("space"),
            "seek": text("replay.seek_keys"),
            "speed": text("replay.speed_keys"),
            "tick": " ".join(
                text(f"replay.{_DOTS[key]}") if key in _DOTS else key for key in map(name, _DOTS)
            ),
            "take_over": name("enter"),
            "close": name("escape"),
        }
        strip = hint(
            group(node, 0, 13),
            0,
            [(key, text(f"replay.{line}")) for line, key in keys.items()],
        )
        strip.get_parent().set_scale((_WIDTH + 28) / (-2 * strip.get_x() + 24))

    def animate(self, elapsed: float) -> None:
        playback, timeline = self._playback, self.desk.session.timeline
        self.live, length = playback.running, timeline.recording.length
        state = "ended" if timeline.finished else "playing" if self.live else "paused"
        speed = self.desk.wording.number(playback.speed)
        self._state.set(self.text(f"replay.{state}", speed=speed))
        at = playback.position
        times = f"{clock(at - at % TICK_RATE)} / {clock(length - length % TICK_RATE)}"
        self._moment.set(self.text("replay.moment", tick=self.world.state.tick, times=times))
        self._track.set(at / max(length, 1))

    def grab(self, key: str) -> bool:
        playback, session = self._playback, self.desk.session
        if key == "escape":
            sys.exit()
        elif key == "enter":
            playback.settle()
            session.take_over()
        elif key == "space":
            playback.toggle()
        elif key in (",", "."):
            playback.single(1 if key == "." else -1)
        elif key in ("arrow_up", "arrow_down"):
            playback.faster(1 if key == "arrow_up" else -1)
        elif key in ("home", "end"):
            playback.seek(session.timeline.recording.length * (key == "end"))
        elif key in _JUMPS:
            self.key(key)
        else:
            return False
        return True

    def key(self, name: str) -> None:
        if name in _JUMPS:
            self._playback.seek(self._playback.position + ticks(_JUMPS[name]))

    def _slide(self, x: float) -> None:
        length = self.desk.session.timeline.recording.length
        self._playback.seek(round((x / self._zoom / _WIDTH + 0.5) * length))
