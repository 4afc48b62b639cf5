"""Tools for testers and designers: bug reports, hot reload, the console, overlays and rewind."""

from fps.app.presenter import Presenter
from fps.console.parsers import OVERLAYS
from fps.content.errors import InputError
from fps.session import bug_reports
from fps.session.session import Session
from fps.session.session_events import WarningIssued
from fps.ui.dev.console_prompt import ConsolePrompt
from fps.ui.dev.console_screen import ConsoleScreen

CONSOLE_KEY = "`"
_REPORT_KEY = "f8"
_TUNER_KEY = "f6"
_REWIND_KEY = "backspace"
_OVERLAY_KEYS = dict(zip(("f1", "f2", "f3", "f4", "f7"), OVERLAYS, strict=True))

_CONFIG_POLL_INTERVAL = 0.15  # seconds
_RECORDING_SAVE_INTERVAL = 10.0  # seconds
_REWIND_TAP = 0.25  # seconds that one tap rewinds
# While the key is held, rewinding speeds up. The speeds are multiples of real time.
_MIN_REWIND_SPEED = 1.0
_MAX_REWIND_SPEED = 10.0
_REWIND_ACCELERATION = 3  # each second


class DevTools:
    """The console, the overlays and rewind need --dev. The rest works in every game."""

    def __init__(self, session: Session, presenter: Presenter) -> None:
        self._session = session
        self._presenter = presenter
        self._stack = presenter.screen_stack
        self._prompt = ConsolePrompt(session) if session.dev else None
        self._since_config_poll = 0.0
        self._since_recording_save = 0.0
        self._rewind_held_for: float | None = None  # seconds; None while the key is up

    @property
    def is_rewinding(self) -> bool:
        return self._rewind_held_for is not None

    def press(self, key: str) -> bool:
        """Handle a key that is bound to no action. Return whether it is a tool's key."""
        session = self._session
        stack = self._stack
        if key == _REPORT_KEY:
            self._write_report()
        elif key == _TUNER_KEY and session.game.world.mode.is_practice and not session.replaying:
            # A game taken over from a replay has the replay's tuning, but the sliders edit files.
            if session.tuning != session.library.tuning:
                session.reload()
            self._presenter.open_screen("none" if stack.screens else "workbench")
        elif not self._prompt:
            return False
        elif key == CONSOLE_KEY and isinstance(stack.top, ConsoleScreen):
            stack.back()
        elif key == CONSOLE_KEY:
            stack.push(ConsoleScreen(stack, self._prompt))
        elif page := _OVERLAY_KEYS.get(key):
            self._presenter.interface.overlay.show(page)
        elif key == _REWIND_KEY and not (session.replaying or session.is_backdrop):
            self._rewind_held_for = 0.0
            self._rewind(_REWIND_TAP)
        else:
            return False
        return True

    def release(self, key: str | None = None) -> None:
        """Handle the release of one key or, with None, of all keys."""
        if key in (_REWIND_KEY, None):
            self._rewind_held_for = None

    def update(self, elapsed: float) -> None:
        """Call each frame."""
        session = self._session
        self._since_config_poll += elapsed
        self._since_recording_save += elapsed
        if self._since_config_poll >= _CONFIG_POLL_INTERVAL:
            self._since_config_poll = 0.0
            if session.reloader.tracker.is_reload_due():
                session.reload()
            session.reload_options()
        if self._since_recording_save >= _RECORDING_SAVE_INTERVAL:
            self._since_recording_save = 0.0
            session.save_recording()
        if self._rewind_held_for is not None:
            self._rewind_held_for += elapsed
            speed = _MIN_REWIND_SPEED + _REWIND_ACCELERATION * self._rewind_held_for
            self._rewind(elapsed * min(speed, _MAX_REWIND_SPEED))

    def _rewind(self, seconds: float) -> None:
        self._session.rewind(seconds)
        self._presenter.interface.notice_panel.show_rewind(self._session.game.world)

    def _write_report(self) -> None:
        try:
            bug_reports.write(self._session)
        except InputError as error:
            self._session.publish(WarningIssued("report_failed", str(error)))
