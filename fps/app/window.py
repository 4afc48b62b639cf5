"""What every window does for its session: it opens screens and takes pictures."""

import json
from pathlib import Path

from msgspec import to_builtins
from panda3d.core import Filename, PNMImage, StringStream

from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.content.errors import InputError, cause
from fps.session.session import Session

_PICTURES = (".png", ".jpg", ".jpeg", ".bmp")


class Window:
    def __init__(self, session: Session, app: Application) -> None:
        self.app, self._session = app, session
        self._presenter: Presenter | None = None

    @property
    def presenter(self) -> Presenter:
        assert self._presenter, "start a game first"
        return self._presenter

    def draw(self) -> None:
        """Draw a frame of the latest tick."""
        player = self._session.game.world.player
        self.presenter.draw((player.yaw, player.pitch), 1.0)
        self._render()

    def open_screen(self, name: str) -> None:
        self.presenter.open(name)

    def show_overlay(self, page: str, shown: bool) -> None:
        self.presenter.show_overlay(page, shown)

    def picture(self) -> PNMImage:
        self.draw()
        return self.app.capture()

    def screenshot(self, path: Path) -> None:
        if path.suffix.lower() not in _PICTURES:
            cure = f"End it in {', '.join(_PICTURES)}."
            raise InputError(path, "this is no picture format", cure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()  # Panda3D would not say why it failed
        except OSError as error:
            cure = "Choose a folder that you may write to."
            raise InputError(path, f"it cannot be written ({cause(error)})", cure) from None
        if not self.picture().write(Filename.from_os_specific(str(path.absolute()))):
            raise InputError(path, "it could not be written", "Free some space.")

    def evidence(self) -> dict[str, bytes]:
        stream = StringStream()
        self.app.capture().write(stream, "screenshot.png")
        for line in self.app.log.take_lines():
            self._session.journal.note(line)
        drawn = self._presenter.picture.rung._asdict() if self._presenter else {}
        picture = {"picture": to_builtins(drawn)}
        graphics = json.dumps(self.app.graphics | picture, indent=1).encode()
        return {"screenshot.png": bytes(stream.get_data()), "graphics.json": graphics}

    def mourn(self, report: Path | None) -> None:
        """A script or the bot has a terminal, which says it."""

    def _render(self) -> None:
        self.app.graphicsEngine.render_frame()
