"""Shows a session: its picture, sound, HUD and screens. It never changes the game itself."""

from panda3d import core

from fps.app.application import Application
from fps.app.display.quality_choice import PictureChoice
from fps.app.soundtrack import Soundtrack
from fps.app.thumbnails import keep_thumbnail
from fps.content.schema.settings import Settings
from fps.core.geometry import Vector
from fps.core.timing import FrameTimes
from fps.session.session import Session
from fps.session.session_events import (
    Acted,
    Began,
    News,
    OptionsChanged,
    Reported,
    Retuned,
    Saved,
    Sought,
    TookOver,
    Trouble,
)
from fps.sim.state.events import Event
from fps.ui.dev.console_screen import Terminal
from fps.ui.dev.notice_panel import Bulletin
from fps.ui.dev.overlay import Overlay
from fps.ui.dev.replay_bar import ReplayBar
from fps.ui.flow import ScreenFlow
from fps.ui.hud.hud import Hud
from fps.ui.hud.notices import Notices
from fps.ui.preload import rehearse
from fps.ui.screens.weapon_tuner import Workbench
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Canvas
from fps.ui.wording import Wording, chosen_text
from fps.view.portraits import Portraits
from fps.view.render.gpu import show
from fps.view.scene import Scene

_WIN_PAUSE, _DEATH_PAUSE = 2.8, 1.2  # seconds before the screen that follows
_RESIZE_TIME = 0.3
_HUD_ROOM, _SCREEN_ROOM = (1000, 600), (1040, 660)  # the least that their layouts need


class Presenter:
    def __init__(self, app: Application, session: Session) -> None:
        self._app, self._session = app, session
        self._settings, self._library = session.preferences.now, session.library
        app.log.take_failure()  # what went wrong while the window opened is not the picture's doing
        renderer = str(app.graphics["renderer"])
        self.picture = PictureChoice(self._library.quality, self._settings.quality, renderer)
        self.scene = self._new_scene()
        self.sound = self._new_sound()
        rooms = _HUD_ROOM, _HUD_ROOM, _SCREEN_ROOM, _HUD_ROOM
        self._canvases = [Canvas(app.aspect2d, room) for room in rooms]
        self._hud_canvas, pages, screens, self._top = self._canvases
        self.desk = Desk(screens, session, self._wording(), Portraits(app.win), self._play)
        self._hud = Hud(self._hud_canvas, self.scene.world, self.desk.wording)
        self.notices = Notices(self._top, self.desk.wording)
        self.bulletin = Bulletin(self._top, self.desk.wording)
        self.overlay, self.times = Overlay(pages, self.desk.wording), FrameTimes()
        self._hud_tuning = self.scene.world.tuning
        self.desk.desktop, self.flow = app.desktop, ScreenFlow(self.desk)
        self._fitted = (0, 0)
        self._wall_time = self._undrawn = self._settled_at = 0.0
        session.listeners.append(self._hear)
        self._begin()
        for trouble in session.troubles:
            self.notices.hear(trouble, self.scene.world)
        self.notices.warn(self.desk.wording.clash())

    @property
    def paused(self) -> bool:
        screens = self.desk.screens
        return bool(screens) and not screens[0].live and self.scene.world.playing

    @property
    def resizing(self) -> bool:
        """The window has just changed size, and may still be shifting under the pointer."""
        return self._fitted != self._app.size or self._wall_time < self._settled_at

    def open(self, name: str) -> None:
        """Put up a screen in place of any other, while the level is being played."""
        if self.scene.world.playing:
            self.flow.open_by_name(name)

    def close(self) -> None:
        """Give back everything that was put on the application."""
        self._session.listeners.remove(self._hear)
        self.desk.clear(lasting_too=True)
        for canvas in self._canvases:
            canvas.root.remove_node()
        self.sound.stop()
        self.desk.portraits.close()
        self.overlay.close()
        self.scene.close()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        """Let time pass. Call before the ticks that it holds, so that their effects are fresh."""
        self.times.lap("interface")
        self._undrawn += seconds
        self._wall_time += seconds
        filmed = self.desk.screens and self.desk.screens[0].take()
        if filmed or not self.paused:
            self.scene.time += seconds * speed
        eye = self.scene.eye
        self.sound.voices.listen(eye.pos, eye.yaw, self._wall_time)
        self.times.lap("view")

    def after_tick(self) -> None:
        self.times.lap("simulation")
        for sound in self.scene.after_tick():
            self._play(sound)
        self.sound.cues.after_tick(self.scene.eye.footfalls, self.scene.floor_cover)
        self.times.lap("view")

    def draw(self, angles: tuple[float, float], share: float) -> None:
        """Set everything for the next frame, a share of the way to the latest tick."""
        self._follow_picture()
        scene, elapsed, self._undrawn = self.scene, self._undrawn, 0.0
        self._fit()
        self._animate(elapsed)
        self.times.lap("interface")
        scene.draw(angles, share, self.desk.screens[0].take() if self.desk.screens else None)
        self.sound.sustain(scene, self.desk.screens, self.paused, elapsed)
        self.times.lap("view")
        wait = _WIN_PAUSE if scene.world.state.status == "won" else _DEATH_PAUSE
        if not self.desk.screens and scene.since_end is not None and scene.since_end >= wait:
            self.flow.open_results()
        if self._session.exhibiting and not self.desk.screens:  # the console closed the title
            self.flow.show_title()
        covered = bool(self.desk.top) and not all(screen.shows_hud for screen in self.desk.screens)
        show(self._hud.node, scene.world.playing and not covered)
        if scene.world.playing and not covered:
            self._hud.draw(scene, elapsed)
        self.notices.draw(elapsed, tucked=any(screen.covers for screen in self.desk.screens))
        self.bulletin.draw(elapsed, shown=not isinstance(self.desk.top, Terminal))
        self.overlay.draw(scene, self.times)
        self.times.lap("interface")

    def frame_drawn(self) -> None:
        self.times.lap("drawing")
        self.times.end_frame()

    def show_overlay(self, page: str, shown: bool | None = None) -> None:
        """Without `shown`, it is turned on if it was off."""
        if page not in self.overlay.shown if shown is None else shown:
            self.overlay.shown.add(page)
        else:
            self.overlay.shown.discard(page)

    def _animate(self, elapsed: float) -> None:
        """The lowest screen moves the camera, so its time passes under any other."""
        if top := self.desk.top:
            for screen in dict.fromkeys([self.desk.screens[0], top]):
                screen.animate(elapsed)

    def _new_scene(self) -> Scene:
        app, library, world = self._app, self._library, self._session.game.world
        self._scene_quality, quality = self.picture.rung
        return Scene(app.win, app.render2d, library, quality, world, self._settings)

    def _wording(self) -> Wording:
        return Wording(chosen_text(self._session), self._settings.keys, self._app.printed_on)

    def _new_sound(self) -> Soundtrack:
        device = self._app.sound_device
        return Soundtrack(device, self._library.sounds, self._settings, self._caption)

    def _play(self, name: str) -> None:
        self.sound.voices.play(name)

    def _replace_scene(self) -> None:
        old = self.scene
        old.close()
        self.scene, self._fitted = self._new_scene(), (0, 0)
        self.scene.carry_on_from(old)
        if not self._session.exhibiting:
            self.scene.rehearse()

    def _follow_picture(self) -> None:
        """Log what the engine has said, and draw the picture that now suits the driver."""
        for line in self._app.log.take_lines():
            self._session.journal.note(line)
        if self.picture.step_down_after(self._app.log.take_failure()):
            self._report_failure()
        name, quality = self.picture.rung
        if name != self._scene_quality:
            self._session.journal.note(f"The picture's quality is now {name}.")
            self._replace_scene()
        elif self._fitted == self._app.size:
            self.scene.refine(quality)

    def _report_failure(self) -> None:
        self.desk.portraits.close()  # the failure may have been in one of these
        self.desk.touch()
        name, text = self.picture.rung.name, self.desk.wording.text
        if name != self._scene_quality:
            quality = text(f"value.{name}")
            self._session.tell(Trouble("graphics_failed", text("notice.lowered", quality=quality)))
            return
        self._session.tell(Trouble("graphics_failed", text("notice.lowest")))
        if self.scene.stage.failed and not self.desk.screens:
            self.open("pause")  # no one can fight with no picture

    def _reword(self) -> None:
        self.desk.wording = wording = self._wording()
        self.notices.wording = self.bulletin.wording = self.overlay.wording = wording
        self._hud.node.remove_node()
        self._hud = Hud(self._hud_canvas, self.scene.world, self.desk.wording)
        self._hud_tuning = self.scene.world.tuning

    def _fit(self) -> None:
        if self._fitted != self._app.size:
            if self.desk.screens:
                self._settled_at = self._wall_time + _RESIZE_TIME
            self._fitted = self._app.size
            self.scene.fit(*self._fitted)
            for canvas in self._canvases:
                canvas.fit(*self._fitted, self._settings.interface_size)
            self.desk.touch()
        self._app.aspect2d.set_transform(core.TransformState.make_identity())  # canvases scale

    def _begin(self) -> None:
        self.desk.clear()
        self._follow(afresh=True)
        if self._session.exhibiting:
            self.flow.show_title()
        else:
            self.scene.rehearse()
            rehearse(self.desk, self._top)

    def _follow(self, afresh: bool = False) -> None:
        """Show the session's game, which has become another object."""
        world, built_for = self._session.game.world, self._hud_tuning
        self.scene.begin(world, afresh)
        self._hud.reset()
        self.sound.cues.begin(world, self.scene.act.ambience)
        if (world.tuning.player, world.tuning.rules.monument) != (
            built_for.player,
            built_for.rules.monument,
        ):
            self._reword()

    def _retune(self) -> None:
        """Make anew only what depends on a file that changed."""
        old, new = self._library, self._session.library
        self._library, ended = new, not self.scene.world.playing
        if old.quality != new.quality:
            self.picture.choose(new.quality, self._settings.quality)
        if (old.acts, old.quality) != (new.acts, new.quality):
            self._replace_scene()
        if old.sounds != new.sounds:
            self.sound.retune(new.sounds)
        if chosen_text(self._session) != self.desk.wording.text:
            self._reword()
        self._follow()
        if ended and self.scene.world.playing:
            self.desk.clear()

    def _caption(self, sound: str, at: Vector | None) -> None:
        if self._settings.captions:
            self._hud.captions.hear(sound, at)

    def _apply(self, settings: Settings) -> None:
        old, self._settings = self._settings, settings
        self._app.follow(old, settings)
        self.sound.set_volumes(settings)
        if settings.quality != old.quality:
            self.picture.choose(self._library.quality, settings.quality)
            self._replace_scene()
        self.scene.settings = settings
        if (settings.language, settings.keys) != (old.language, old.keys):
            self._reword()
        if settings.interface_size != old.interface_size:
            self._fitted = (0, 0)

    def _hear(self, news: News) -> None:
        if isinstance(news, Began | Sought):
            self.sound.music.change_game()
        match news:
            case Began(loaded):
                self._begin()
                if loaded:
                    self._play("loaded")
            case Sought():
                if not self._session.exhibiting:
                    self.desk.clear()
                self._follow()
            case Retuned():
                self._retune()
            case TookOver():
                for bar in [
                    screen for screen in self.desk.screens if isinstance(screen, ReplayBar)
                ]:
                    self.desk.remove(bar)
            case Reported():
                self._play("saved")
            case Acted():
                self.scene.after_action()
            case Saved(slot):
                self._play("saved")
                keep_thumbnail(slot, self.scene.stage)
            case OptionsChanged():
                self._apply(self._session.preferences.now)
            case Event():
                self.times.lap("simulation")
                self.scene.hear(news)
                self.sound.cues.hear(news)
                self.times.lap("view")
                self._hud.hear(news, self.scene.world, self.scene.time)
        self.notices.hear(news, self.scene.world)
        self.overlay.hear(news)
        self.bulletin.hear(news, brief=any(isinstance(s, Workbench) for s in self.desk.screens))
        self.desk.touch()
        self.times.lap("interface")
