"""Keeps a scene of the selected quality, and lowers the quality when the driver fails."""

from fps.app.application import Application
from fps.app.display.quality_selector import QualitySelector
from fps.content.localisation import StringTable
from fps.session.session import Session
from fps.view.scene import Scene


class SceneAtQuality:
    def __init__(self, app: Application, session: Session) -> None:
        self._app, self._session = app, session
        app.log.take_failure()  # a failure while the window opened is no reason to lower quality
        presets, chosen = session.library.quality, session.preferences.current.quality
        self.selector = QualitySelector(presets, chosen, str(app.graphics_info["renderer"]))
        self._size: tuple[int, int] | None = None  # of the window, as the scene was last told
        self._build()

    @property
    def is_outdated(self) -> bool:
        """Whether the next update will build a scene of another quality."""
        return self.selector.step.name != self._quality_name

    def choose_again(self) -> None:
        """Call when the player's choice or the presets have changed, and then `rebuild`."""
        session = self._session
        self.selector.choose(session.library.quality, session.preferences.current.quality)

    def rebuild(self) -> None:
        old = self.scene
        old.close()
        self._build()
        self.scene.copy_clock_from(old)
        if not self._session.is_backdrop:
            self.scene.warm_up_shaders()

    def check_for_failure(self) -> bool:
        """Log the engine's messages, and say whether the player must be told of a failure."""
        for line in self._app.log.take_lines():
            self._session.log.write(line)
        return self.selector.step_down_after(self._app.log.take_failure())

    def describe_failure(self, text: StringTable) -> str:
        if self.is_outdated:
            return text("notice.lowered", quality=text(f"value.{self.selector.step.name}"))
        return text("notice.lowest")

    def update(self) -> None:
        """Apply the selected quality and the window's size."""
        name, quality = self.selector.step
        if name != self._quality_name:
            self._session.log.write(f"The picture's quality is now {name}.")
            self.rebuild()
        if (size := self._app.size) != self._size:
            self._size = size
            self.scene.resize(*size)
        elif quality is not self.scene.quality:
            self.scene.set_quality(quality)

    def _build(self) -> None:
        app, session = self._app, self._session
        self._quality_name, quality = self.selector.step
        world, settings = session.game.world, session.preferences.current
        self.scene = Scene(app.win, app.render2d, session.library, quality, world, settings)
        self._size = None
