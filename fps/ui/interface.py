"""Everything that is drawn over the 3D view: the HUD, the screens, the notices and the overlay."""

from collections.abc import Callable

from fps.core.timing import FrameTimes
from fps.session.session import Session
from fps.session.session_events import ReplayTakenOver, SessionEvent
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
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.stack import ScreenStack
from fps.ui.toolkit.widgets import Visibility
from fps.ui.wording import Wording, select_language
from fps.view.portraits import Portraits
from fps.view.render.gpu import Node
from fps.view.scene import Scene

# Seconds from the end of a level to the results screen.
_WIN_DELAY = 2.8
_DEATH_DELAY = 1.2
# The smallest canvases that the layouts fit in.
_HUD_MIN_SIZE = 1000, 600
_SCREEN_MIN_SIZE = 1040, 660


class Interface:
    def __init__(
        self,
        parent: Node,
        session: Session,
        portraits: Portraits,
        key_label: Callable[[str], str],
        play_sound: Callable[[str], None],
    ) -> None:
        """`parent` spans the window from -1 to 1."""
        self._session, self._key_label = session, key_label
        self.root = parent.attach_new_node("interface")
        # The canvases are drawn in the order in which they are made.
        self._hud_canvas = Canvas(self.root, _HUD_MIN_SIZE)
        overlay_canvas = Canvas(self.root, _HUD_MIN_SIZE)
        screen_canvas = Canvas(self.root, _SCREEN_MIN_SIZE)
        self._top_canvas = Canvas(self.root, _HUD_MIN_SIZE)
        self._canvases = [self._hud_canvas, overlay_canvas, screen_canvas, self._top_canvas]
        wording = self._new_wording()
        self.stack = ScreenStack(screen_canvas, session, wording, portraits, play_sound)
        self.flow = ScreenFlow(self.stack)
        self._build_hud()
        self.notices = Notices(self._top_canvas, wording)
        self.notice_panel = DevNoticePanel(self._top_canvas, wording)
        self.overlay = DebugOverlay(overlay_canvas, wording)
        self._updated_screens: list[Screen] = []

    @property
    def have_screens_changed(self) -> bool:
        """Whether one has opened or closed since the last update."""
        return self.stack.screens != self._updated_screens

    def close(self) -> None:
        self.stack.clear(including_on_top=True)
        self.root.remove_node()
        self.stack.portraits.close()
        self.overlay.close()

    def fit(self, width: int, height: int, interface_size: float) -> None:
        for canvas in self._canvases:
            canvas.fit(width, height, interface_size)
        self.stack.invalidate()

    def preload(self) -> None:
        preload_ui(self.stack, self._top_canvas)

    def show_start_up_warnings(self) -> None:
        for warning in self._session.warnings:
            self.notices.on_event(warning, self._session.game.world)
        self.notices.warn(self.stack.wording.describe_key_clash())

    def reload_text(self) -> None:
        """Take in another language, other fonts or other keys."""
        self.stack.wording = wording = self._new_wording()
        self.notices.wording = self.notice_panel.wording = self.overlay.wording = wording
        self.hud.node.remove_node()
        self._build_hud()

    def on_game_replaced(self) -> None:
        self.hud.reset()
        if self._hud_laid_out_for != self._session.game.world.tuning.player:
            self.reload_text()

    def on_event(self, event: SessionEvent, scene: Scene) -> None:
        screens = self.stack.screens
        if isinstance(event, Event):
            self.hud.on_event(event, scene.world, scene.time)
        elif isinstance(event, ReplayTakenOver):
            for bar in [screen for screen in screens if isinstance(screen, ReplayBar)]:
                self.stack.remove(bar)
        else:
            shows_changes = any(
                isinstance(each, WeaponTunerScreen | ModsScreen) for each in screens
            )
            self.notice_panel.on_event(event, brief=shows_changes)
        self.notices.on_event(event, scene.world)
        self.overlay.on_event(event)
        self.stack.invalidate()

    def animate_screens(self, elapsed: float) -> None:
        """Animate the top screen, and also the bottom one, since that one moves the camera."""
        if top := self.stack.top:
            for screen in dict.fromkeys([self.stack.screens[0], top]):
                screen.animate(elapsed)

    def update(self, scene: Scene, elapsed: float) -> None:
        """Call once a tick, after the scene has been drawn."""
        if not self.stack.screens:
            self._open_due_screen(scene)
        top, screens = self.stack.top, self.stack.screens
        self._updated_screens = screens.copy()
        if isinstance(top, MapScreen):
            self.hud.hints.dismiss("map")
        is_hud_visible = scene.world.playing and all(screen.shows_hud for screen in screens)
        self._hud_visibility.set(is_hud_visible)
        if is_hud_visible:
            self.hud.update(scene, elapsed, shows_hints=not self._session.replaying)
        else:
            scene.vignette.hide()
        has_panel = any(screen.hides_screens_below for screen in screens)
        self.notices.update(elapsed, compact=has_panel, over_hud=is_hud_visible)
        self.notice_panel.update(elapsed, shown=not isinstance(top, ConsoleScreen))
        self.overlay.log.forget_after(scene.world.state.tick)

    def follow_view(self, scene: Scene, times: FrameTimes) -> None:
        """Call in every frame, after any update."""
        if self._hud_visibility.is_shown:
            self.hud.follow_view(scene)
        self.overlay.draw(scene, times, self.hud.goal_panel.bottom)

    def _build_hud(self) -> None:
        world = self._session.game.world
        self.hud = Hud(self._hud_canvas, world, self.stack.wording)
        self._hud_visibility = Visibility(self.hud.node, is_shown=True)
        self._hud_laid_out_for = world.tuning.player

    def _open_due_screen(self, scene: Scene) -> None:
        seconds = scene.seconds_since_end
        delay = _WIN_DELAY if scene.world.state.status == "won" else _DEATH_DELAY
        if seconds is not None and seconds >= delay:
            self.flow.open_results()
        elif self._session.is_backdrop:  # the console has closed the title
            self.flow.show_title()

    def _new_wording(self) -> Wording:
        keys = self._session.preferences.current.keys
        return Wording(select_language(self._session), keys, self._key_label)
