"""Shows a session: its picture, sound, HUD and menus. It never changes the game itself."""

from collections.abc import Callable

from msgspec.structs import replace
from panda3d import core

from fps.app.application import Application
from fps.audio.cues import Cues
from fps.audio.voices import Voices
from fps.console.session import Acted, Began, News, Saved, Session
from fps.content.text import system_language
from fps.sim.model.events import Event
from fps.ui.hud import Hud
from fps.ui.menu import Menu, Page
from fps.ui.notices import Notices
from fps.ui.pages import Pages
from fps.ui.widgets import Canvas, group, show
from fps.ui.wording import Wording
from fps.view.scene import Scene

_WIN_PAUSE, _DEATH_PAUSE = 2.8, 1.2  # seconds before the screen that follows


class Presenter:
    def __init__(
        self,
        app: Application,
        session: Session,
        quality: str | None,
        language: str | None,
        leave: Callable[[], None],
    ) -> None:
        library, world = session.library, session.game.world
        self._app, self._session = app, session
        picture = getattr(library.quality, quality or ("low" if app.draws_in_software else "high"))
        if app.draws_in_software:  # Mesa's takes minutes a frame over anisotropic textures
            picture = replace(picture, anisotropy=1)
        text = library.text(language or system_language())
        wording = Wording(text, library.controls.keys, app.printed_on)
        self.scene = Scene(app.win, app.render2d, library, picture, world)
        self._canvas = canvas = Canvas(app.aspect2d)
        self._hud = Hud(canvas, world, wording)
        self._menus = group(canvas.root)
        self.notices = Notices(canvas.anchor(canvas.root, 0, -1), wording)
        self._pages = Pages(session, wording, self.close_menu, leave)
        self._voices = Voices(app.sfxManagerList[0], library.sounds)
        self._cues = Cues(self._voices)
        self.menu: Menu | None = None
        self._size = (0, 0)
        self._wall_time = self._undrawn = 0.0
        session.listeners.append(self._hear)
        self._begin()

    @property
    def paused(self) -> bool:
        return self.menu is not None and self.scene.world.playing

    def pause(self) -> None:
        if self.scene.world.playing:
            self._open(self._pages.pause())

    def close_menu(self) -> None:
        if self.menu:
            self.menu.close()
            self.menu = None

    def close(self) -> None:
        """Give back everything that was put on the application."""
        self._session.listeners.remove(self._hear)
        self.close_menu()
        self._canvas.root.remove_node()
        self._voices.stop("")
        self.scene.close()

    def advance(self, seconds: float) -> None:
        """Let time pass. Call before the ticks that it holds, so that their effects are fresh."""
        self._undrawn += seconds
        self._wall_time += seconds
        if not self.paused:
            self.scene.time += seconds
        eye = self.scene.eye
        self._voices.listen(eye.pos, eye.yaw, self._wall_time)

    def after_tick(self) -> None:
        self.scene.after_tick()
        self._cues.after_tick(self.scene.eye.footfalls)

    def draw(self, angles: tuple[float, float], share: float) -> None:
        """Set everything for the next frame, a share of the way to the latest tick."""
        scene, elapsed, self._undrawn = self.scene, self._undrawn, 0.0
        self._fit()
        scene.draw(angles, share)
        self._cues.sustain(self.paused)
        wait = _WIN_PAUSE if scene.world.state.status == "won" else _DEATH_PAUSE
        if self.menu is None and scene.since_end is not None and scene.since_end >= wait:
            self._open(self._pages.ending())
        playing = scene.world.playing and not self.menu
        show(self._hud.node, playing)
        if playing:
            self._hud.draw(scene, elapsed)
        self.notices.draw(elapsed)

    def _fit(self) -> None:
        if self._size != self._app.size:
            self._size = self._app.size
            self.scene.fit(*self._size)
            self._canvas.fit(*self._size)
        self._app.aspect2d.set_transform(core.TransformState.make_identity())  # the canvas scales

    def _open(self, page: Page) -> None:
        self.close_menu()
        self.menu = Menu(self._canvas, self._menus, page, self._voices.play)

    def _begin(self) -> None:
        world = self._session.game.world
        self.close_menu()
        self.scene.begin(world)
        self._cues.begin(world, self._session.library.acts[str(world.level.act)].ambience)

    def _hear(self, news: News) -> None:
        match news:
            case Began(loaded):
                self._begin()
                if loaded:
                    self._voices.play("loaded")
            case Acted():
                self.scene.after_tick()
            case Saved():
                self._voices.play("saved")
                if self.paused:
                    self.pause()  # anew, since there is now more to load
            case Event():
                self.scene.hear(news)
                self._hud.hear(news, self.scene.time)
                self._cues.hear(news)
        self.notices.hear(news, self.scene.world)
