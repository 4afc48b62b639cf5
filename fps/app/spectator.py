"""A window that shows a game played by a script or the bot, at the pace of real time."""

import time
from pathlib import Path

from panda3d.core import Filename, PNMImage

from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.console.session import Began, News, Session
from fps.content.errors import InputError
from fps.core.units import TICK

_LONGEST_GAP = 0.25  # seconds without a frame, when drawing cannot keep up
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp")


class Spectator:
    def __init__(self, session: Session, offscreen: bool = False) -> None:
        self.app = Application(session.preferences.now, offscreen)
        self._session = session
        self._presenter: Presenter | None = None
        self._due = self._drawn = time.perf_counter()
        session.listeners.append(self._hear)
        if session.started:
            self._hear(Began(loaded=False))

    @property
    def presenter(self) -> Presenter:
        assert self._presenter, "start a game first"
        return self._presenter

    def before_tick(self) -> None:
        self.presenter.advance(TICK)

    def after_tick(self) -> None:
        self.presenter.after_tick()
        now = time.perf_counter()
        self._due = max(self._due + TICK, now - _LONGEST_GAP)
        if now < self._due or now - self._drawn > _LONGEST_GAP:
            self.draw()
            time.sleep(max(self._due - time.perf_counter(), 0))

    def open_screen(self, name: str) -> None:
        self.presenter.open(name)

    def draw(self) -> None:
        player = self._session.game.world.player
        self.presenter.draw((player.yaw, player.pitch), 1.0)
        self.app.task_mgr.step()
        self._drawn = time.perf_counter()

    def picture(self) -> PNMImage:
        self.draw()
        self.draw()  # a window shows a frame only when the next is begun
        image = PNMImage()
        self.app.win.get_screenshot(image)
        image.remove_alpha()
        return image

    def screenshot(self, path: Path) -> None:
        if path.suffix.lower() not in _PICTURES:
            raise InputError(
                path, "this is no picture format", f"End it in {', '.join(_PICTURES)}."
            )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()  # Panda3D would not say why it failed
        except OSError as error:
            cure = "Choose a folder that you may write to."
            raise InputError(path, f"it cannot be written ({error.strerror})", cure) from None
        if not self.picture().write(Filename.from_os_specific(str(path.absolute()))):
            raise InputError(path, "it could not be written", "Free some space.")
        self._due = time.perf_counter()

    def _hear(self, news: News) -> None:
        if isinstance(news, Began):
            if self._presenter is None:
                self._presenter = Presenter(self.app, self._session)
            self.draw()
            self._due = time.perf_counter()
