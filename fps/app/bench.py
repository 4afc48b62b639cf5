"""Draws the benchmark's fight as fast as possible, one tick a frame, and times each part."""

from contextlib import suppress
from functools import partial

from direct.showbase import ShowBaseGlobal
from panda3d.core import GraphicsWindow

from fps.app.application import Application
from fps.app.display.auto_quality import initial_quality_name
from fps.app.presenter import Presenter
from fps.bench import timing
from fps.bench.fight import FIGHT_TICKS, BenchFight, are_in_view
from fps.bench.timing import BenchResults, RenderSetup, TickSample
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.schema.settings import Settings
from fps.core.units import TICK


def open_window_or_buffer(settings: Settings) -> Application:
    """Open a window or, failing that, an offscreen buffer."""
    for offscreen in (False, True):
        with suppress(InputError):
            return Application(settings, offscreen)
        ShowBaseGlobal.base.destroy()  # only one ShowBase may exist, even one that failed to start
    cure = "Start it from a desktop, or add --headless to time the ticks alone."
    raise InputError("", "there is no OpenGL 3.2 to draw with, on a display or off it", cure)


def describe_picture(app: Application, library: Library, settings: Settings) -> RenderSetup:
    """Return the quality, size and renderer with which the benchmark is drawn."""
    renderer = str(app.graphics_info["renderer"])
    name = initial_quality_name(settings.quality, renderer)
    scale = getattr(library.quality, name).scale
    is_offscreen = not isinstance(app.win, GraphicsWindow)
    return RenderSetup(name, app.size, scale, renderer, is_offscreen)


def _time_frame(app: Application, presenter: Presenter, fight: BenchFight) -> TickSample:
    presenter.frame_times.skip()
    presenter.advance(TICK)
    reading = timing.time_tick(fight)
    presenter.after_tick()
    world = fight.game.world
    presenter.draw((world.player.yaw, world.player.pitch), alpha=1.0)
    app.task_mgr.step()
    app.win.get_screenshot()  # the driver may not have finished until it is asked for the pixels
    presenter.end_frame()
    eye = presenter.scene.camera
    enemies = world.enemies
    visible = are_in_view(enemies.at, eye.xy, eye.yaw, eye.lens.get_hfov())
    visible &= eye.may_see(enemies.at, enemies.radius, enemies.z + enemies.height)
    parts = presenter.frame_times.history()[-1].tolist()
    return reading._replace(in_view=int(visible.sum()), parts_ms=parts)


def time_frames(
    app: Application, fight: BenchFight, seconds: float, length: int = FIGHT_TICKS
) -> BenchResults:
    presenter = Presenter(app, fight)
    try:
        time_frame = partial(_time_frame, app, presenter, fight)
        readings = timing.repeat_fight(fight.restart, time_frame, seconds, length)
    finally:
        presenter.close()
    picture = describe_picture(app, fight.library, fight.preferences.current)
    return timing.summarise(fight.enemy_count, readings, picture)
