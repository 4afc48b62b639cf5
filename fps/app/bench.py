"""Draws the benchmark's fight as fast as possible, one tick a frame, and times each part."""

from contextlib import suppress
from functools import partial

from direct.showbase import ShowBaseGlobal
from panda3d.core import GraphicsWindow

from fps.app.application import Application
from fps.app.display.auto_quality import initial_quality_name
from fps.app.presenter import Presenter
from fps.bench import timing
from fps.bench.fight import LENGTH, Fight, within_view
from fps.bench.timing import Figures, Picture, Reading
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.schema.settings import Settings
from fps.core.units import TICK


def open_anywhere(settings: Settings) -> Application:
    """Open a window or, failing that, an offscreen buffer."""
    for offscreen in (False, True):
        with suppress(InputError):
            return Application(settings, offscreen)
        ShowBaseGlobal.base.destroy()  # only one ShowBase may exist, even one that failed to start
    cure = "Start it from a desktop, or add --headless to time the ticks alone."
    raise InputError("", "there is no OpenGL 3.2 to draw with, on a display or off it", cure)


def describe(app: Application, library: Library, settings: Settings) -> Picture:
    """Return the quality, size and renderer with which the benchmark is drawn."""
    renderer = str(app.graphics_info["renderer"])
    name = initial_quality_name(settings.quality, renderer)
    scale = getattr(library.quality, name).scale
    is_offscreen = not isinstance(app.win, GraphicsWindow)
    return Picture(name, app.size, scale, renderer, is_offscreen)


def _time_frame(app: Application, presenter: Presenter, fight: Fight) -> Reading:
    presenter.times.skip()
    presenter.advance(TICK)
    reading = timing.tick(fight)
    presenter.after_tick()
    world = fight.game.world
    presenter.draw((world.player.yaw, world.player.pitch), alpha=1.0)
    app.task_mgr.step()
    app.win.get_screenshot()  # the driver may not have finished until it is asked for the pixels
    presenter.frame_drawn()
    eye = presenter.scene.eye
    enemies = world.enemies
    visible = within_view(enemies.at, eye.at, eye.yaw, eye.lens.get_hfov())
    visible &= eye.may_see(enemies.at, enemies.radius, enemies.z + enemies.height)
    parts = presenter.times.history()[-1].tolist()
    return reading._replace(in_view=int(visible.sum()), parts_ms=parts)


def time_frames(app: Application, fight: Fight, seconds: float, length: int = LENGTH) -> Figures:
    presenter = Presenter(app, fight)
    try:
        time_frame = partial(_time_frame, app, presenter, fight)
        readings = timing.repeat(fight.begin, time_frame, seconds, length)
    finally:
        presenter.close()
    picture = describe(app, fight.library, fight.preferences.now)
    return timing.figures(fight.enemies, readings, picture)
