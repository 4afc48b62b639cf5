"""Plays a session's replay offscreen, in the video's time and not the clock's."""

from collections.abc import Iterator
from typing import Any

from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.app.video.encoder import VideoStreams
from fps.app.window import GameWindow
from fps.audio.offline.device import OfflineDevice
from fps.content.errors import InputError
from fps.content.schema.settings import Settings
from fps.core.units import TICK, TICK_RATE, ticks
from fps.session.replay.playback import END_PAUSE, Playback
from fps.session.session import Session
from fps.ui.toolkit.screen import Screen

_WARM_UP_FRAMES = 2  # shadows and icons are drawn into buffers of their own first


class _NoMenus(Screen):
    """Holds the place of the replay's bar, so that no screen of results opens."""

    hides_screens_below = False
    always_on_top = shows_hud = keeps_game_running = True

    def build(self) -> None:
        pass


def video_options(defaults: Settings, size: tuple[int, int] | None) -> dict[str, Any]:
    """Return the options in which a video does not follow the player, who may have muted all."""
    width, height = size or defaults.window_size
    volumes = [name for name in defaults.__struct_fields__ if name.endswith("_volume")]
    even_size = width - width % 2, height - height % 2  # H.264 has one colour for 2 by 2 pixels
    return {name: getattr(defaults, name) for name in volumes} | {
        "window_size": even_size,
        "frame_cap": 0,
        "vsync": False,
    }


def open_offscreen(settings: Settings, device: OfflineDevice) -> Application:
    try:
        return Application(settings, offscreen=True, sound_device=device)
    except InputError:
        problem = "there is no OpenGL 3.2 to draw a picture of this size with"
        cure = (
            "Update the graphics driver. On Linux with none, install libegl1 and libgl1-mesa-dri."
        )
        raise InputError("--video", problem, cure) from None


class VideoRenderer(GameWindow):
    def __init__(self, session: Session, app: Application, device: OfflineDevice) -> None:
        """`device` is the application's."""
        super().__init__(session, app)
        self._device = device
        self._playback = Playback(session)
        self._presenter = presenter = Presenter(app, session)
        presenter.screen_stack.push(_NoMenus(presenter.screen_stack))
        session.window = self

    def before_tick(self) -> None:
        pass

    def after_tick(self) -> None:
        self.presenter.after_tick()

    def render(self, streams: VideoStreams, frame_rate: int) -> Iterator[int]:
        """Write the whole replay, and yield its position after each frame."""
        timeline, ticks_in_frame = self._session.timeline, TICK_RATE // frame_rate
        for _ in range(_WARM_UP_FRAMES):
            self.draw()
        last_ticks = ticks(END_PAUSE)  # a death or a win at the very end is shown too
        while not timeline.finished or (last_ticks > 0 and not timeline.game.world.playing):
            last_ticks -= ticks_in_frame * timeline.finished
            for tick in range(ticks_in_frame):
                self.presenter.advance(TICK)
                self._playback.advance(TICK, max_ticks=1)
                if tick == 0:
                    streams.picture.write(self._draw_frame())
                streams.sound.write(self._device.mix(TICK).astype("<f4").tobytes())
            yield timeline.position

    def _draw_frame(self) -> bytes:
        self.draw()
        self.presenter.end_frame()
        return self.app.win.get_screenshot().get_ram_image_as("BGRA").get_data()
