"""Presents a session: its 3D scene, sound, HUD and screens. It never changes the game's state."""

from panda3d import core

from fps.app.application import Application
from fps.app.display.quality_selector import QualitySelector
from fps.app.game_audio import GameAudio
from fps.app.thumbnails import save_thumbnail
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

# Seconds from the end of a level to the results screen.
_WIN_DELAY = 2.8
_DEATH_DELAY = 1.2
_RESIZE_TIME = 0.3  # seconds for which a resized window may go on moving
# The smallest canvases that the layouts fit in.
_HUD_MIN_SIZE = 1000, 600
_SCREEN_MIN_SIZE = 1040, 660
_NO_LAYOUT = 0, 0  # no window has this size, so the next frame lays everything out


class Presenter:
    def __init__(self, app: Application, session: Session) -> None:
        self._app = app
        self._session = session
        self._settings = session.preferences.now
        self._library = session.library
        app.log.take_failure()  # a failure while the window opened is no reason to lower quality
        renderer = str(app.graphics_info["renderer"])
        self.quality_selector = QualitySelector(
            self._library.quality, self._settings.quality, renderer
        )
        self.scene = self._new_scene()
        self.sound = self._new_audio()
        # The canvases are drawn in the order in which they are made.
        self._hud_canvas = Canvas(app.aspect2d, _HUD_MIN_SIZE)
        overlay_canvas = Canvas(app.aspect2d, _HUD_MIN_SIZE)
        screen_canvas = Canvas(app.aspect2d, _SCREEN_MIN_SIZE)
        self._top_canvas = Canvas(app.aspect2d, _HUD_MIN_SIZE)
        self._canvases = [self._hud_canvas, overlay_canvas, screen_canvas, self._top_canvas]
        self.desk = Desk(
            screen_canvas, session, self._new_wording(), Portraits(app.win), self._play_sound
        )
        self._hud = Hud(self._hud_canvas, self.scene.world, self.desk.wording)
        self.notices = Notices(self._top_canvas, self.desk.wording)
        self.notice_panel = Bulletin(self._top_canvas, self.desk.wording)
        self.overlay = Overlay(overlay_canvas, self.desk.wording)
        self.times = FrameTimes()
        self._hud_tuning = self.scene.world.tuning
        self.desk.desktop = app.desktop_size
        self.flow = ScreenFlow(self.desk)
        self._layout_size = _NO_LAYOUT  # the window size that everything was last laid out for
        self._wall_time = 0.0
        self._since_last_draw = 0.0
        self._resize_ends_at = 0.0
        session.listeners.append(self._on_event)
        self._on_game_started()
        for trouble in session.troubles:
            self.notices.hear(trouble, self.scene.world)
        self.notices.warn(self.desk.wording.clash())

    @property
    def paused(self) -> bool:
        screens = self.desk.screens
        return bool(screens) and not screens[0].live and self.scene.world.playing

    @property
    def is_resizing(self) -> bool:
        """Whether the window has just changed size, and may still be moving under the pointer."""
        return self._layout_size != self._app.size or self._wall_time < self._resize_ends_at

    def open(self, name: str) -> None:
        """Close all screens and open this one, unless the level has ended. "none" opens none."""
        if self.scene.world.playing:
            self.flow.open_by_name(name)

    def close(self) -> None:
        """Remove everything that this presenter added to the application."""
        self._session.listeners.remove(self._on_event)
        self.desk.clear(lasting_too=True)
        for canvas in self._canvases:
            canvas.root.remove_node()
        self.sound.stop()
        self.desk.portraits.close()
        self.overlay.close()
        self.scene.close()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        """Advance the clocks. Call it before the frame's ticks, so that their effects start now."""
        self.times.lap("interface")
        self._since_last_draw += seconds
        self._wall_time += seconds
        has_own_camera = self.desk.screens and self.desk.screens[0].take()
        if has_own_camera or not self.paused:
            self.scene.time += seconds * speed
        eye = self.scene.eye
        self.sound.voices.listen(eye.pos, eye.yaw, self._wall_time)
        self.times.lap("view")

    def after_tick(self) -> None:
        self.times.lap("simulation")
        for sound in self.scene.after_tick():
            self._play_sound(sound)
        self.sound.cues.after_tick(self.scene.eye.footfalls, self.scene.floor_cover)
        self.times.lap("view")

    def draw(self, angles: tuple[float, float], alpha: float) -> None:
        """Prepare the next frame. `alpha` runs from 0 at the previous tick to 1 at the latest."""
        self._update_quality()
        scene = self.scene
        elapsed = self._since_last_draw
        self._since_last_draw = 0.0
        self._update_layout()
        self._animate_screens(elapsed)
        self.times.lap("interface")
        scene.draw(angles, alpha, self.desk.screens[0].take() if self.desk.screens else None)
        self.sound.update(scene, self.desk.screens, self.paused, elapsed)
        self.times.lap("view")
        delay = _WIN_DELAY if scene.world.state.status == "won" else _DEATH_DELAY
        if not self.desk.screens and scene.since_end is not None and scene.since_end >= delay:
            self.flow.open_results()
        if self._session.exhibiting and not self.desk.screens:  # the console closed the title
            self.flow.show_title()
        is_hud_covered = bool(self.desk.top) and not all(
            screen.shows_hud for screen in self.desk.screens
        )
        is_hud_visible = scene.world.playing and not is_hud_covered
        show(self._hud.node, is_hud_visible)
        if is_hud_visible:
            self._hud.draw(scene, elapsed)
        self.notices.draw(elapsed, tucked=any(screen.covers for screen in self.desk.screens))
        self.notice_panel.draw(elapsed, shown=not isinstance(self.desk.top, Terminal))
        self.overlay.draw(scene, self.times)
        self.times.lap("interface")

    def frame_drawn(self) -> None:
        self.times.lap("drawing")
        self.times.end_frame()

    def show_overlay(self, page: str, shown: bool | None = None) -> None:
        """Show or hide a page of the debug overlay. Without `shown`, toggle it."""
        if shown is None:
            shown = page not in self.overlay.shown
        if shown:
            self.overlay.shown.add(page)
        else:
            self.overlay.shown.discard(page)

    def _animate_screens(self, elapsed: float) -> None:
        """Animate the top screen, and also the bottom one, since that one moves the camera."""
        if top := self.desk.top:
            for screen in dict.fromkeys([self.desk.screens[0], top]):
                screen.animate(elapsed)

    def _new_scene(self) -> Scene:
        app = self._app
        world = self._session.game.world
        self._scene_quality, quality = self.quality_selector.step
        return Scene(app.win, app.render2d, self._library, quality, world, self._settings)

    def _new_wording(self) -> Wording:
        return Wording(chosen_text(self._session), self._settings.keys, self._app.key_label)

    def _new_audio(self) -> GameAudio:
        device = self._app.sound_device
        return GameAudio(device, self._library.sounds, self._settings, self._show_caption)

    def _play_sound(self, name: str) -> None:
        self.sound.voices.play(name)

    def _replace_scene(self) -> None:
        old = self.scene
        old.close()
        self.scene = self._new_scene()
        self._layout_size = _NO_LAYOUT
        self.scene.carry_on_from(old)
        if not self._session.exhibiting:
            self.scene.rehearse()

    def _update_quality(self) -> None:
        """Log the engine's messages, react to its failures, and apply the selected quality."""
        for line in self._app.log.take_lines():
            self._session.journal.note(line)
        if self.quality_selector.step_down_after(self._app.log.take_failure()):
            self._report_draw_failure()
        name, quality = self.quality_selector.step
        if name != self._scene_quality:
            self._session.journal.note(f"The picture's quality is now {name}.")
            self._replace_scene()
        elif self._layout_size == self._app.size:
            self.scene.refine(quality)

    def _report_draw_failure(self) -> None:
        self.desk.portraits.close()  # the failure may have been in a portrait's buffer
        self.desk.touch()
        name = self.quality_selector.step.name
        text = self.desk.wording.text
        if name != self._scene_quality:
            quality = text(f"value.{name}")
            self._session.tell(Trouble("graphics_failed", text("notice.lowered", quality=quality)))
            return
        self._session.tell(Trouble("graphics_failed", text("notice.lowest")))
        if self.scene.stage.failed and not self.desk.screens:
            self.open("pause")  # the player cannot fight without seeing the scene

    def _reload_text(self) -> None:
        self.desk.wording = wording = self._new_wording()
        self.notices.wording = self.notice_panel.wording = self.overlay.wording = wording
        self._hud.node.remove_node()
        self._hud = Hud(self._hud_canvas, self.scene.world, self.desk.wording)
        self._hud_tuning = self.scene.world.tuning

    def _update_layout(self) -> None:
        if self._layout_size != self._app.size:
            if self.desk.screens:
                self._resize_ends_at = self._wall_time + _RESIZE_TIME
            self._layout_size = self._app.size
            self.scene.fit(*self._layout_size)
            for canvas in self._canvases:
                canvas.fit(*self._layout_size, self._settings.interface_size)
            self.desk.touch()
        # ShowBase scales aspect2d to the window, but the canvases scale themselves.
        self._app.aspect2d.set_transform(core.TransformState.make_identity())

    def _on_game_started(self) -> None:
        self.desk.clear()
        self._attach_to_game(is_new_game=True)
        if self._session.exhibiting:
            self.flow.show_title()
        else:
            self.scene.rehearse()
            rehearse(self.desk, self._top_canvas)

    def _attach_to_game(self, is_new_game: bool = False) -> None:
        """Call when the session has replaced its game object, as after a load or a rewind."""
        world = self._session.game.world
        self.scene.begin(world, is_new_game)
        self._hud.reset()
        self.sound.cues.begin(world, self.scene.act.ambience)
        old, new = self._hud_tuning, world.tuning
        if old.player != new.player or old.rules.monument != new.rules.monument:
            self._reload_text()  # this rebuilds the HUD, which is laid out for those values

    def _on_config_reloaded(self) -> None:
        """Rebuild only what depends on a file that changed."""
        old, new = self._library, self._session.library
        self._library = new
        had_ended = not self.scene.world.playing
        if old.quality != new.quality:
            self.quality_selector.choose(new.quality, self._settings.quality)
        if (old.acts, old.quality) != (new.acts, new.quality):
            self._replace_scene()
        if old.sounds != new.sounds:
            self.sound.reload(new.sounds)
        if chosen_text(self._session) != self.desk.wording.text:
            self._reload_text()
        self._attach_to_game()
        if had_ended and self.scene.world.playing:
            self.desk.clear()

    def _show_caption(self, sound: str, at: Vector | None) -> None:
        if self._settings.captions:
            self._hud.captions.hear(sound, at)

    def _apply_settings(self, settings: Settings) -> None:
        old = self._settings
        self._settings = settings
        self._app.apply_settings(old, settings)
        self.sound.set_volumes(settings)
        if settings.quality != old.quality:
            self.quality_selector.choose(self._library.quality, settings.quality)
            self._replace_scene()
        self.scene.settings = settings
        if (settings.language, settings.keys) != (old.language, old.keys):
            self._reload_text()
        if settings.interface_size != old.interface_size:
            self._layout_size = _NO_LAYOUT

    def _on_event(self, event: News) -> None:
        if isinstance(event, Began | Sought):
            self.sound.music.change_game()
        match event:
            case Began(loaded):
                self._on_game_started()
                if loaded:
                    self._play_sound("loaded")
            case Sought():
                if not self._session.exhibiting:
                    self.desk.clear()
                self._attach_to_game()
            case Retuned():
                self._on_config_reloaded()
            case TookOver():
                for screen in list(self.desk.screens):
                    if isinstance(screen, ReplayBar):
                        self.desk.remove(screen)
            case Reported():
                self._play_sound("saved")
            case Acted():
                self.scene.after_action()
            case Saved(slot):
                self._play_sound("saved")
                save_thumbnail(slot, self.scene.stage)
            case OptionsChanged():
                self._apply_settings(self._session.preferences.now)
            case Event():
                self.times.lap("simulation")
                self.scene.hear(event)
                self.sound.cues.hear(event)
                self.times.lap("view")
                self._hud.hear(event, self.scene.world, self.scene.time)
        self.notices.hear(event, self.scene.world)
        self.overlay.hear(event)
        is_tuning = any(isinstance(screen, Workbench) for screen in self.desk.screens)
        self.notice_panel.hear(event, brief=is_tuning)
        self.desk.touch()
        self.times.lap("interface")
