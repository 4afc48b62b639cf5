"""Presents a session: its 3D scene, sound and interface. It never changes the game's state."""

from fps.app.application import Application
from fps.app.display.scene_quality import SceneAtQuality
from fps.app.game_audio import GameAudio
from fps.app.thumbnails import save_thumbnail
from fps.content.schema.settings import Settings
from fps.core.geometry import Vector
from fps.core.timing import FrameTimes
from fps.core.units import TICK
from fps.session import session_events
from fps.session.session import Session
from fps.sim.state.events import Event
from fps.ui.interface import Interface
from fps.ui.wording import select_language
from fps.view.portraits import Portraits
from fps.view.scene import Scene

_RESIZE_TIME = 0.3  # seconds for which a resized window may go on moving
# Seconds between two updates when no tick comes, as in a pause or in slow motion.
_MAX_UPDATE_GAP = 1.5 * TICK
_NO_LAYOUT = 0, 0  # no window has this size, so the next update lays the interface out


class Presenter:
    """A frame that follows a tick or an event updates everything. Others only follow the view."""

    def __init__(self, app: Application, session: Session) -> None:
        self._app, self._session = app, session
        self._settings, self._library = session.preferences.current, session.library
        self._picture = SceneAtQuality(app, session)
        self.quality_selector = self._picture.selector
        self.sound = GameAudio(
            app.sound_device, self._library.sounds, self._settings, self._show_caption
        )
        self.interface = Interface(
            app.render2d, session, Portraits(app.win), app.key_label, self.sound.mixer.play
        )
        self.screen_stack, self.flow = self.interface.stack, self.interface.flow
        self.screen_stack.desktop = app.desktop_size
        self.frame_times = FrameTimes()
        self._layout_size = _NO_LAYOUT  # the window size that the interface was last laid out for
        self._wall_time = self._drawn_at = self._updated_at = self._resize_ends_at = 0.0
        self._is_update_due = True
        self._has_jumped = True  # since the last update, something other than a tick has happened
        session.listeners.append(self._on_event)
        self._on_game_started()
        self.interface.show_start_up_warnings()

    @property
    def scene(self) -> Scene:
        return self._picture.scene

    @property
    def is_paused(self) -> bool:
        screens = self.screen_stack.screens
        return bool(screens) and not screens[0].keeps_game_running and self.scene.world.playing

    @property
    def is_resizing(self) -> bool:
        """Whether the window has just changed size, and may still be moving under the pointer."""
        return self._layout_size != self._app.size or self._wall_time < self._resize_ends_at

    def open_screen(self, name: str) -> None:
        """Close all screens and open this one, unless the level has ended. "none" opens none."""
        if self.scene.world.playing:
            self.flow.open_by_name(name)

    def close(self) -> None:
        """Remove everything that this presenter added to the application."""
        self._session.listeners.remove(self._on_event)
        self.interface.close()
        self.sound.stop()
        self.scene.close()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        """Advance the clocks. Call it before the frame's ticks, so that their effects start now."""
        self._wall_time += seconds
        scene, screens = self.scene, self.screen_stack.screens
        if not screens or screens[0].camera_pose() or not self.is_paused:
            scene.time += seconds * speed
        self.sound.mixer.set_listener(scene.camera.pos, scene.camera.yaw, self._wall_time)
        self.frame_times.lap("interface")

    def after_tick(self) -> None:
        self.frame_times.lap("simulation")
        self._is_update_due = True
        self.sound.after_tick(self.scene, weather_sounds=self.scene.after_tick())
        self.frame_times.lap("view")

    def draw(self, angles: tuple[float, float], alpha: float) -> None:
        """Prepare the next frame. `alpha` runs from 0 at the previous tick to 1 at the latest."""
        interface, screens, lap = self.interface, self.screen_stack.screens, self.frame_times.lap
        elapsed, self._drawn_at = self._wall_time - self._drawn_at, self._wall_time
        since_update = self._wall_time - self._updated_at
        # A frame for which no time has passed is asked for, as by a screenshot.
        has_jumped = self._has_jumped or not elapsed or interface.have_screens_changed
        is_due = has_jumped or self._is_update_due or since_update >= _MAX_UPDATE_GAP
        if is_due:
            self._is_update_due = self._has_jumped = False
            self._updated_at = self._wall_time
            self._update_picture()
            self._update_layout()
        if screens:
            interface.animate_screens(elapsed)
        lap("interface")
        scene = self.scene
        scene.draw(angles, alpha, screens[0].camera_pose() if screens else None)
        if is_due:
            self.sound.update(scene, screens, self.is_paused, since_update, has_jumped)
        lap("view")
        if has_jumped:
            interface.hud.hasten_surveys()
        if is_due:
            interface.update(scene, since_update)
        interface.follow_view(scene, self.frame_times)
        lap("interface")

    def end_frame(self) -> None:
        self.frame_times.lap("drawing")
        self.frame_times.end_frame()

    def _update_picture(self) -> None:
        if self._picture.check_for_failure():
            self.screen_stack.portraits.close()  # the failure may have been in a portrait's buffer
            text = self._picture.describe_failure(self.screen_stack.wording.text)
            self._session.publish(session_events.WarningIssued("graphics_failed", text))
            is_blind = self.scene.post_processor.failed and not self._picture.is_outdated
            if is_blind and not self.screen_stack.screens:
                self.open_screen("pause")  # the player cannot fight without seeing the scene
        self._picture.update()

    def _update_layout(self) -> None:
        if (size := self._app.size) != self._layout_size:
            if self.screen_stack.screens:
                self._resize_ends_at = self._wall_time + _RESIZE_TIME
            self._layout_size = size
            self.interface.fit(*size, self._settings.interface_size)

    def _show_caption(self, sound: str, at: Vector | None) -> None:
        if self._settings.captions:
            self.interface.hud.captions.on_sound(sound, at)

    def _on_event(self, event: session_events.SessionEvent) -> None:
        self._is_update_due = True
        if isinstance(event, Event):
            self.frame_times.lap("simulation")
            self.scene.on_event(event)
            self.sound.cues.on_event(event)
            self.frame_times.lap("view")
        else:
            self._has_jumped = True
            self._on_session_event(event)
        self.interface.on_event(event, self.scene)
        self.frame_times.lap("interface")

    def _on_session_event(self, event: session_events.SessionEvent) -> None:
        match event:
            case session_events.GameStarted(loaded):
                self.sound.music.on_game_changed()
                self._on_game_started()
                if loaded:
                    self.sound.mixer.play("loaded")
            case session_events.TimelineJumped():
                self.sound.music.on_game_changed()
                if not self._session.is_backdrop:
                    self.screen_stack.clear()
                self._attach_to_game()
            case session_events.ConfigReloaded():
                self._on_config_reloaded()
            case session_events.ReportWritten() | session_events.PartWritten():
                self.sound.mixer.play("saved")
            case session_events.ActionApplied():
                self.scene.after_action()
            case session_events.GameSaved(slot):
                self.sound.mixer.play("saved")
                self.scene.after_save()
                save_thumbnail(slot, self.scene.post_processor)
            case session_events.OptionsChanged():
                self._apply_settings(self._session.preferences.current)

    def _on_game_started(self) -> None:
        self.screen_stack.clear()
        self._attach_to_game(is_new_game=True)
        if self._session.is_backdrop:
            self.flow.show_title()
        else:
            self.scene.warm_up_shaders()
            self.interface.preload()

    def _attach_to_game(self, is_new_game: bool = False) -> None:
        """Call when the session has replaced its game object, as after a load or a rewind."""
        world = self._session.game.world
        self.scene.set_world(world, is_new_game)
        self.interface.on_game_replaced()
        self.sound.cues.set_world(world, self.scene.act.ambience)

    def _on_config_reloaded(self) -> None:
        """Rebuild only what depends on a file that changed."""
        old, new = self._library, self._session.library
        self._library = new
        had_ended = not self.scene.world.playing
        if old.quality != new.quality:
            self._picture.choose_again()
        if has_new_models := old.assets.models != new.assets.models:
            self.screen_stack.portraits.close()
        if has_new_models or (old.acts, old.quality) != (new.acts, new.quality):
            self._picture.rebuild()
        self.sound.on_library_changed(old, new)
        has_new_fonts = old.assets.fonts != new.assets.fonts
        if has_new_fonts or select_language(self._session) != self.screen_stack.wording.text:
            self.interface.reload_text()
            self.interface.preload()
        self._attach_to_game()
        if had_ended and self.scene.world.playing:
            self.screen_stack.clear()

    def _apply_settings(self, settings: Settings) -> None:
        old, self._settings = self._settings, settings
        self._app.apply_settings(old, settings)
        self.sound.set_volumes(settings)
        if settings.quality != old.quality:
            self._picture.choose_again()
            self._picture.rebuild()
        self.scene.apply_settings(settings)
        if (settings.language, settings.keys) != (old.language, old.keys):
            self.interface.reload_text()
        if settings.interface_size != old.interface_size:
            self._layout_size = _NO_LAYOUT
