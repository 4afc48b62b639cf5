"""The base class of the windows that show a session. It opens screens and takes screenshots."""

import json
from pathlib import Path

from msgspec import to_builtins
from panda3d.core import Filename, PNMImage, StringStream

from fps.app import memory
from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.content.errors import InputError, os_error_reason
from fps.session.session import Session
from fps.sim.space.terrain import Terrain

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")


class GameWindow:
    def __init__(self, session: Session, app: Application) -> None:
        self.app = app
        self._session = session
        self._presenter: Presenter | None = None
        self._terrain: Terrain | None = None

    @property
    def presenter(self) -> Presenter:
        assert self._presenter, "start a game first"
        return self._presenter

    def draw(self) -> None:
        """Draw a frame of the latest tick."""
        player = self._session.game.world.player
        self.presenter.draw((player.yaw, player.pitch), alpha=1.0)
        self._render()

    def open_screen(self, name: str) -> None:
        self.presenter.open_screen(name)

    def show_overlay(self, page: str, shown: bool) -> None:
        self.presenter.interface.overlay.show(page, shown)

    def capture_frame(self) -> PNMImage:
        self.presenter.scene.finish_light()
        self.draw()
        return self.app.capture()

    def screenshot(self, path: Path) -> None:
        if path.suffix.lower() not in _IMAGE_SUFFIXES:
            cure = f"End it in {', '.join(_IMAGE_SUFFIXES)}."
            raise InputError(path, "this is no picture format", cure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()  # Panda3D would not say why it failed
        except OSError as error:
            cure = "Choose a folder that you may write to."
            raise InputError(
                path, f"it cannot be written ({os_error_reason(error)})", cure
            ) from None
        if not self.capture_frame().write(Filename.from_os_specific(str(path.absolute()))):
            raise InputError(path, "it could not be written", "Free some space.")

    def report_files(self) -> dict[str, bytes]:
        """Return the files that the window adds to a bug report."""
        stream = StringStream()
        self.app.capture().write(stream, "screenshot.png")
        for line in self.app.log.take_lines():
            self._session.log.write(line)
        step = self._presenter.quality_selector.step._asdict() if self._presenter else {}
        info = self.app.graphics_info | {"picture": to_builtins(step)}
        graphics = json.dumps(info, indent=1).encode()
        return {"screenshot.png": bytes(stream.get_data()), "graphics.json": graphics}

    def show_crash(self, report: Path | None) -> None:
        """Show nothing: a script or the bot runs in a terminal, where the crash is printed."""

    def _prepare_game(self) -> None:
        """Do at a game's start what would otherwise slow one of its frames."""
        world = self._session.game.world
        for spec in world.tuning.enemies.values():
            if not spec.flight:
                world.nav_of(spec)
        if world.terrain is not self._terrain:  # a quickload or a new life builds no level
            self._terrain = world.terrain
            memory.settle_after_load()

    def _render(self) -> None:
        self.app.graphicsEngine.render_frame()
