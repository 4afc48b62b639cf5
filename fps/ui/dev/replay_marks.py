"""The row of the replay's bar that marks a part and writes it, and that part on the track."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from fps.core.units import TICK_RATE
from fps.session.replay.playback import Playback
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls.focus import Focusable
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group, add_keycap
from fps.view.render.gpu import Node

TEXT_SIZE = 19  # the least that is easily read in a window of 640 by 360
_BUTTON_WIDTH, _BUTTON_HEIGHT, _GAP = 160.5, 30, 6
_CAP_SCALE, _STATUS_WIDTH, _STATUS_X = 1.2, 220, -46
_REFUSAL_TIME = 4.0  # seconds
_BAND_MARGIN = 7  # how far the marked part stands out above and below the track
_WRITING_TIME = 0.1  # seconds of each frame; a long part takes a while, and must freeze nothing


class MarkControls:
    def __init__(self, screen: Screen, playback: Playback) -> None:
        self._screen, self._marks = screen, playback.marks
        self._origin = playback.origin
        self._writing: Iterator[float] | None = None
        self._refusal = ""  # why the last button did nothing, as a key of [replay]
        self._refusal_left = 0.0  # seconds
        # By key: the button's name, which is a key of [replay], and what it does.
        self._buttons: dict[str, tuple[str, Callable[[], None]]] = {
            "i": ("mark_start", lambda: playback.marks.set_start(playback.position)),
            "o": ("mark_end", lambda: playback.marks.set_end(playback.position)),
            "x": ("unmark", playback.marks.clear),
            "p": ("write", self._start_writing),
        }

    @property
    def layout(self) -> object:
        """It must be built again when this changes."""
        return self._marks.span

    def build(self, node: Node, track: Rect, row_y: float, status_y: float) -> None:
        """`node` is scaled, and centred across the screen."""
        screen, zoom = self._screen, node.get_sx()
        for index, (key, (name, _)) in enumerate(self._buttons.items()):
            x = track.x + index * (_BUTTON_WIDTH + _GAP)
            rect = Rect(x, row_y, _BUTTON_WIDTH, _BUTTON_HEIGHT)
            add_box(node, *rect, theme.TILE)
            cap_node = add_group(node, x + 2, row_y + 9)
            cap_node.set_scale(_CAP_SCALE)
            cap = _CAP_SCALE * add_keycap(cap_node, 0, 0, screen.host.wording.key_name(key)) + 8
            text = screen.tr(f"replay.{name}")
            Label(node, x + cap, row_y + 9, TEXT_SIZE, text, max_width=rect.width - cap - 4)
            highlight = add_group(node)
            add_border(highlight, *rect, theme.BRASS)
            on_screen = Rect(
                x * zoom, node.get_z() + row_y * zoom, rect.width * zoom, rect.height * zoom
            )
            screen.controls.append(Focusable(name, on_screen, highlight, partial(self._run, key)))
        self._status, self._refusal_label = (
            Label(
                node, _STATUS_X, status_y, TEXT_SIZE, "", colour, "centre", max_width=_STATUS_WIDTH
            )
            for colour in (theme.TURQUOISE, theme.ORANGE)
        )
        if span := self._marks.span:
            length = max(screen.host.session.timeline.recording.length, 1)
            left, right = (track.x + track.width * position / length for position in span)
            band = Rect(
                left - 1, track.y - _BAND_MARGIN, right - left + 2, track.height + 2 * _BAND_MARGIN
            )
            add_box(node, *band, theme.with_alpha(theme.TURQUOISE, 0.35))
            add_border(node, *band, theme.TURQUOISE)

    def press(self, key: str) -> bool:
        """Return whether it is one of these buttons' keys."""
        if key in self._buttons:
            self._screen.host.play_sound("ui_press")
            self._run(key)
        return key in self._buttons

    def update(self, elapsed: float) -> None:
        """Call each frame."""
        tr, text = self._screen.tr, ""
        if (share := self._write_more()) is not None:
            text = tr("replay.writing", percent=int(100 * share))
        elif span := self._marks.span:
            text = tr("replay.marked", start=self._format(span[0]), end=self._format(span[1]))
        self._refusal_left -= elapsed
        if self._refusal_left <= 0 or (self._refusal == "still_writing" and share is None):
            self._refusal = ""
        self._status.set("" if self._refusal else text)
        self._refusal_label.set(self._refusal and tr(f"replay.{self._refusal}"))

    def finish_writing(self) -> None:
        """Call before the bar closes."""
        while self._write_more() is not None:
            pass

    def _run(self, key: str) -> None:
        self._refusal, self._refusal_left = "", _REFUSAL_TIME
        self._buttons[key][1]()
        self._screen.host.invalidate()

    def _start_writing(self) -> None:
        span = self._marks.span
        if self._writing:
            self._refusal = "still_writing"
        elif span is None:
            self._refusal = "unmarked"
        elif span[0] == span[1]:
            self._refusal = "empty"
        else:
            self._writing = self._marks.write(*span)

    def _write_more(self) -> float | None:
        """Return the share that is written, or None if nothing is being written any more."""
        deadline = time.perf_counter() + _WRITING_TIME
        for share in self._writing or ():
            if time.perf_counter() > deadline:
                return share
        self._writing = None
        return None

    def _format(self, position: int) -> str:
        minutes, tenths = divmod((self._origin + position) * 10 // TICK_RATE, 600)
        return f"{minutes}:{self._screen.host.wording.format_fixed(tenths / 10, 1):0>4}"
