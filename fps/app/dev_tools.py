"""The keys and chores of QA and designers: reports, reloading, the console, the overlay, rewind."""

from fps.app.presenter import Presenter
from fps.console.parsers import OVERLAYS
from fps.content.errors import InputError
from fps.session import bug_reports
from fps.session.session import Session
from fps.session.session_events import Trouble
from fps.ui.dev.console_prompt import Prompt
from fps.ui.dev.console_screen import Terminal

CONSOLE_KEY = "`"
_OVERLAY_KEYS = {f"f{number}": page for number, page in enumerate(OVERLAYS, 1)}
_LOOK_EVERY, _KEEP_EVERY = 0.15, 10.0  # seconds: at the config; the recording
_FIRST_STEP = 0.25  # seconds that a tap rewinds
_SLOWEST, _FASTEST = 1.0, 10.0  # times real time, as the key is held


class Tools:
    def __init__(self, session: Session, presenter: Presenter) -> None:
        self._session, self._presenter, self._desk = session, presenter, presenter.desk
        self._prompt = Prompt(session) if session.dev else None
        self._unlooked = self._unkept = 0.0
        self._held: float | None = None  # seconds for which the rewind key has been

    @property
    def rewinding(self) -> bool:
        return self._held is not None

    def press(self, key: str) -> bool:
        """Take a key that the player has bound to nothing, if it is one of these."""
        session, desk = self._session, self._desk
        if key == "f8":
            self._report()
        elif key == "f6" and session.game.world.level.practice and not session.replaying:
            if session.tuning != session.library.tuning:  # a replay's: the sliders are the files'
                session.reload()
            self._presenter.open("none" if desk.screens else "workbench")
        elif not self._prompt:
            return False
        elif key == CONSOLE_KEY and isinstance(desk.top, Terminal):
            desk.back()
        elif key == CONSOLE_KEY:
            desk.push(Terminal(desk, self._prompt))
        elif page := _OVERLAY_KEYS.get(key):
            self._presenter.show_overlay(page)
        elif key == "backspace" and not (session.replaying or session.exhibiting):
            self._held = 0.0
            self._rewind(_FIRST_STEP)
        else:
            return False
        return True

    def release(self, key: str | None = None) -> None:
        """Of one key, or of all."""
        if key in ("backspace", None):
            self._held = None

    def update(self, elapsed: float) -> None:
        session = self._session
        self._unlooked, self._unkept = self._unlooked + elapsed, self._unkept + elapsed
        if self._unlooked >= _LOOK_EVERY:
            self._unlooked = 0.0
            if session.reloader.tracker.is_reload_due():
                session.reload()
            session.reload_options()
        if self._unkept >= _KEEP_EVERY:
            self._unkept = 0.0
            session.keep_recording()
        if self._held is not None:
            self._held += elapsed
            self._rewind(elapsed * min(_SLOWEST + 3 * self._held, _FASTEST))

    def _rewind(self, seconds: float) -> None:
        self._session.rewind(seconds)
        self._presenter.bulletin.rewound(self._session.game.world)

    def _report(self) -> None:
        try:
            bug_reports.write(self._session)
        except InputError as error:
            self._session.tell(Trouble("report_failed", str(error)))
