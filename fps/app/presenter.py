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
    ActionApplied,
    ConfigReloaded,
    GameSaved,
    GameStarted,
    OptionsChanged,
    PartWritten,
    ReplayTakenOver,
    ReportWritten,
    SessionEvent,
    TimelineJumped,
    WarningIssued,
)
from fps.sim.state.events import Event
from fps.ui.dev.console_screen import ConsoleScreen
from fps.ui.dev.notice_panel import DevNoticePanel
from fps.ui.dev.overlay import DebugOverlay
from fps.ui.dev.replay_bar import ReplayBar
from fps.ui.hud.hud import Hud
from fps.ui.hud.notices import Notices
from fps.ui.preload import preload_ui
from fps.ui.screen_flow import ScreenFlow
from fps.ui.screens.level_map import MapScreen
from fps.ui.screens.menus.mods import ModsScreen
from fps.ui.screens.weapon_tuner import WeaponTunerScreen
from fps.ui.toolkit.stack import ScreenStack
from fps.ui.toolkit.widgets import Canvas
from fps.ui.wording import Wording, select_language
from fps.view.portraits import Portraits
from fps.view.render.gpu import set_visible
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
        self._settings = session.preferences.current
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
        self.screen_stack = ScreenStack(
            screen_canvas, session, self._new_wording(), Portraits(app.win), self._play_sound
        )
        self._hud = Hud(self._hud_canvas, self.scene.world, self.screen_stack.wording)
        self.notices = Notices(self._top_canvas, self.screen_stack.wording)
        self.notice_panel = DevNoticePanel(self._top_canvas, self.screen_stack.wording)
        self.overlay = DebugOverlay(overlay_canvas, self.screen_stack.wording)
        self.frame_times = FrameTimes()
        self._hud_tuning = self.scene.world.tuning
        self.screen_stack.desktop = app.desktop_size
        self.flow = ScreenFlow(self.screen_stack)
        self._layout_size = _NO_LAYOUT  # the window size that everything was last laid out for
        self._wall_time = 0.0
        self._since_last_draw = 0.0
        self._resize_ends_at = 0.0
        session.listeners.append(self._on_event)
        self._on_game_started()
        for trouble in session.warnings:
            self.notices.on_event(trouble, self.scene.world)
        self.notices.warn(self.screen_stack.wording.describe_key_clash())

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
        self.screen_stack.clear(including_on_top=True)
        for canvas in self._canvases:
            canvas.root.remove_node()
        self.sound.stop()
        self.screen_stack.portraits.close()
        self.overlay.close()
        self.scene.close()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        """Advance the clocks. Call it before the frame's ticks, so that their effects start now."""
        self.frame_times.lap("interface")
        self._since_last_draw += seconds
        self._wall_time += seconds
        has_own_camera = self.screen_stack.screens and self.screen_stack.screens[0].camera_pose()
        if has_own_camera or not self.is_paused:
            self.scene.time += seconds * speed
        eye = self.scene.camera
        self.sound.voices.set_listener(eye.pos, eye.yaw, self._wall_time)
        self.frame_times.lap("view")

    def after_tick(self) -> None:
        self.frame_times.lap("simulation")
        for sound in self.scene.after_tick():
            self.sound.cues.play_weather(sound)
        self.sound.cues.after_tick(self.scene.camera.footsteps, self.scene.floor_material)
        self.frame_times.lap("view")

    def draw(self, angles: tuple[float, float], alpha: float) -> None:
        """Prepare the next frame. `alpha` runs from 0 at the previous tick to 1 at the latest."""
        self._update_quality()
        scene = self.scene
        elapsed = self._since_last_draw
        self._since_last_draw = 0.0
        self._update_layout()
        self._animate_screens(elapsed)
        self.frame_times.lap("interface")
        scene.draw(
            angles,
            alpha,
            self.screen_stack.screens[0].camera_pose() if self.screen_stack.screens else None,
        )
        self.sound.update(scene, self.screen_stack.screens, self.is_paused, elapsed)
        self.frame_times.lap("view")
        delay = _WIN_DELAY if scene.world.state.status == "won" else _DEATH_DELAY
        if (
            not self.screen_stack.screens
            and scene.seconds_since_end is not None
            and scene.seconds_since_end >= delay
        ):
            self.flow.open_results()
        if (
            self._session.is_backdrop and not self.screen_stack.screens
        ):  # the console closed the title
            self.flow.show_title()
        if isinstance(self.screen_stack.top, MapScreen):
            self._hud.hints.dismiss("map")
        is_hud_covered = bool(self.screen_stack.top) and not all(
            screen.shows_hud for screen in self.screen_stack.screens
        )
        is_hud_visible = scene.world.playing and not is_hud_covered
        set_visible(self._hud.node, is_hud_visible)
        if is_hud_visible:
            self._hud.draw(scene, elapsed, shows_hints=not self._session.replaying)
        has_panel = any(screen.hides_screens_below for screen in self.screen_stack.screens)
        self.notices.draw(elapsed, compact=has_panel, over_hud=is_hud_visible)
        self.notice_panel.draw(elapsed, shown=not isinstance(self.screen_stack.top, ConsoleScreen))
        self.overlay.draw(scene, self.frame_times, self._hud.goal_panel.bottom)
        self.frame_times.lap("interface")

    def end_frame(self) -> None:
        self.frame_times.lap("drawing")
        self.frame_times.end_frame()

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
        if top := self.screen_stack.top:
            for screen in dict.fromkeys([self.screen_stack.screens[0], top]):
                screen.animate(elapsed)

    def _new_scene(self) -> Scene:
        app = self._app
        world = self._session.game.world
        self._scene_quality, quality = self.quality_selector.step
        return Scene(app.win, app.render2d, self._library, quality, world, self._settings)

    def _new_wording(self) -> Wording:
        return Wording(select_language(self._session), self._settings.keys, self._app.key_label)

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
        self.scene.copy_clock_from(old)
        if not self._session.is_backdrop:
            self.scene.warm_up_shaders()

    def _update_quality(self) -> None:
        """Log the engine's messages, react to its failures, and apply the selected quality."""
        for line in self._app.log.take_lines():
            self._session.log.write(line)
        if self.quality_selector.step_down_after(self._app.log.take_failure()):
            self._report_draw_failure()
        name, quality = self.quality_selector.step
        if name != self._scene_quality:
            self._session.log.write(f"The picture's quality is now {name}.")
            self._replace_scene()
        elif self._layout_size == self._app.size:
            self.scene.set_quality(quality)

    def _report_draw_failure(self) -> None:
        self.screen_stack.portraits.close()  # the failure may have been in a portrait's buffer
        self.screen_stack.invalidate()
        name = self.quality_selector.step.name
        text = self.screen_stack.wording.text
        if name != self._scene_quality:
            quality = text(f"value.{name}")
            self._session.publish(
                WarningIssued("graphics_failed", text("notice.lowered", quality=quality))
            )
            return
        self._session.publish(WarningIssued("graphics_failed", text("notice.lowest")))
        if self.scene.post_processor.failed and not self.screen_stack.screens:
            self.open_screen("pause")  # the player cannot fight without seeing the scene

    def _reload_text(self) -> None:
        self.screen_stack.wording = wording = self._new_wording()
        self.notices.wording = self.notice_panel.wording = self.overlay.wording = wording
        self._hud.node.remove_node()
        self._hud = Hud(self._hud_canvas, self.scene.world, self.screen_stack.wording)
        self._hud_tuning = self.scene.world.tuning

    def _update_layout(self) -> None:
        if self._layout_size != self._app.size:
            if self.screen_stack.screens:
                self._resize_ends_at = self._wall_time + _RESIZE_TIME
            self._layout_size = self._app.size
            self.scene.resize(*self._layout_size)
            for canvas in self._canvases:
                canvas.fit(*self._layout_size, self._settings.interface_size)
            self.screen_stack.invalidate()
        # ShowBase scales aspect2d to the window, but the canvases scale themselves.
        self._app.aspect2d.set_transform(core.TransformState.make_identity())

    def _on_game_started(self) -> None:
        self.screen_stack.clear()
        self._attach_to_game(is_new_game=True)
        if self._session.is_backdrop:
            self.flow.show_title()
        else:
            self.scene.warm_up_shaders()
            preload_ui(self.screen_stack, self._top_canvas)

    def _attach_to_game(self, is_new_game: bool = False) -> None:
        """Call when the session has replaced its game object, as after a load or a rewind."""
        world = self._session.game.world
        self.scene.set_world(world, is_new_game)
        self._hud.reset()
        self.sound.cues.set_world(world, self.scene.act.ambience)
        old, new = self._hud_tuning, world.tuning
        if old.player != new.player:
            self._reload_text()  # this rebuilds the HUD, which is laid out for those values

    def _on_config_reloaded(self) -> None:
        """Rebuild only what depends on a file that changed."""
        old, new = self._library, self._session.library
        self._library = new
        had_ended = not self.scene.world.playing
        if old.quality != new.quality:
            self.quality_selector.choose(new.quality, self._settings.quality)
        if has_new_models := old.assets.models != new.assets.models:
            self.screen_stack.portraits.close()
        if has_new_models or (old.acts, old.quality) != (new.acts, new.quality):
            self._replace_scene()
        if (old.assets.sounds, old.assets.music) != (new.assets.sounds, new.assets.music):
            self.sound.reload_files()
        if old.sounds != new.sounds:
            self.sound.reload(new.sounds)
        has_new_fonts = old.assets.fonts != new.assets.fonts
        if has_new_fonts or select_language(self._session) != self.screen_stack.wording.text:
            self._reload_text()
            preload_ui(self.screen_stack, self._top_canvas)
        self._attach_to_game()
        if had_ended and self.scene.world.playing:
            self.screen_stack.clear()

    def _show_caption(self, sound: str, at: Vector | None) -> None:
        if self._settings.captions:
            self._hud.captions.on_sound(sound, at)

    def _apply_settings(self, settings: Settings) -> None:
        old = self._settings
        self._settings = settings
        self._app.apply_settings(old, settings)
        self.sound.set_volumes(settings)
        if settings.quality != old.quality:
            self.quality_selector.choose(self._library.quality, settings.quality)
            self._replace_scene()
        self.scene.apply_settings(settings)
        if (settings.language, settings.keys) != (old.language, old.keys):
            self._reload_text()
        if settings.interface_size != old.interface_size:
            self._layout_size = _NO_LAYOUT

    def _on_event(self, event: SessionEvent) -> None:
        if isinstance(event, GameStarted | TimelineJumped):
            self.sound.music.on_game_changed()
        match event:
            case GameStarted(loaded):
                self._on_game_started()
                if loaded:
                    self._play_sound("loaded")
            case TimelineJumped():
                if not self._session.is_backdrop:
                    self.screen_stack.clear()
                self._attach_to_game()
            case ConfigReloaded():
                self._on_config_reloaded()
            case ReplayTakenOver():
                for screen in list(self.screen_stack.screens):
                    if isinstance(screen, ReplayBar):
                        self.screen_stack.remove(screen)
            case ReportWritten() | PartWritten():
                self._play_sound("saved")
            case ActionApplied():
                self.scene.after_action()
            case GameSaved(slot):
                self._play_sound("saved")
                save_thumbnail(slot, self.scene.post_processor)
            case OptionsChanged():
                self._apply_settings(self._session.preferences.current)
            case Event():
                self.frame_times.lap("simulation")
                self.scene.on_event(event)
                self.sound.cues.on_event(event)
                self.frame_times.lap("view")
                self._hud.on_event(event, self.scene.world, self.scene.time)
        self.notices.on_event(event, self.scene.world)
        self.overlay.on_event(event)
        shows_changes = any(
            isinstance(screen, WeaponTunerScreen | ModsScreen)
            for screen in self.screen_stack.screens
        )
        self.notice_panel.on_event(event, brief=shows_changes)
        self.screen_stack.invalidate()
        self.frame_times.lap("interface")
