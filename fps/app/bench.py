"""Draws the fixed fight as fast as it can, one tick to a frame, and times each part."""

from contextlib import suppress
from functools import partial

from direct.showbase import ShowBaseGlobal
from panda3d.core import GraphicsWindow

from fps.app.application import Application
from fps.app.display.auto_quality import quality_name
from fps.app.presenter import Presenter
from fps.bench import timing
from fps.bench.fight import LENGTH, Fight, within_view
from fps.bench.timing import Figures, Picture, Reading
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.schema.settings import Settings
from fps.core.units import TICK


def open_anywhere(settings: Settings) -> Application:
    """Open a window or, failing that, a buffer."""
    for offscreen in (False, True):
        with suppress(InputError):
            return Application(settings, offscreen)
        ShowBaseGlobal.base.destroy()  # only one may exist, even half made
    cure = "Start it from a desktop, or add --headless to time the ticks alone."
    raise InputError("", "there is no OpenGL 3.2 to draw with, on a display or off it", cure)


def describe(app: Application, library: Library, settings: Settings) -> Picture:
    renderer = str(app.graphics["renderer"])
    name = quality_name(settings.quality, renderer)
    scale = getattr(library.quality, name).scale
    return Picture(name, app.size, scale, renderer, not isinstance(app.win, GraphicsWindow))


def frame(app: Application, presenter: Presenter, fight: Fight) -> Reading:
    presenter.times.skip()
    presenter.advance(TICK)
    reading = timing.tick(fight)
    presenter.after_tick()
    world = fight.game.world
    presenter.draw((world.player.yaw, world.player.pitch), 1.0)
    app.task_mgr.step()
    app.win.get_screenshot()  # the driver may not have finished until it is asked for the pixels
    presenter.frame_drawn()
    eye, enemies = presenter.scene.eye, world.enemies
    seen = within_view(enemies.at, eye.at, eye.yaw, eye.lens.get_hfov())
    seen &= eye.may_see(enemies.at, enemies.radius, enemies.z + enemies.height)
    parts = presenter.times.history()[-1].tolist()
    return reading._replace(in_view=int(seen.sum()), parts_ms=parts)


def drawn(app: Application, fight: Fight, seconds: float, length: int = LENGTH) -> Figures:
    presenter = Presenter(app, fight)
    try:
        play = partial(frame, app, presenter, fight)
        readings = timing.repeat(fight.begin, play, seconds, length)
    finally:
        presenter.close()
    picture = describe(app, fight.library, fight.preferences.now)
    return timing.figures(fight.enemies, readings, picture)
