"""Draws the benchmark's fight as fast as possible, one tick a frame, and times each part."""

import time
from collections.abc import Callable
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


def play_frame(
    app: Application, presenter: Presenter, tick: Callable[[], object]
) -> tuple[float, float]:
    """Run a tick and draw it. Return the frame's milliseconds, and the processor's share of them.

    That share ends when the driver has been given everything. The rest is the wait for the picture.
    """
    start = time.perf_counter()
    presenter.frame_times.skip()
    presenter.advance(TICK)
    tick()
    presenter.after_tick()
    player = presenter.scene.world.player
    presenter.draw((player.yaw, player.pitch), alpha=1.0)
    app.task_mgr.step()
    submitted = time.perf_counter()
    app.win.get_screenshot()  # the driver may not have finished until it is asked for the pixels
    presenter.end_frame()
    return 1000 * (time.perf_counter() - start), 1000 * (submitted - start)


def _time_frame(app: Application, presenter: Presenter, fight: BenchFight) -> TickSample:
    readings = []
    _, processor_ms = play_frame(app, presenter, lambda: readings.append(timing.time_tick(fight)))
    world = fight.game.world
    eye = presenter.scene.camera
    enemies = world.enemies
    visible = are_in_view(enemies.at, eye.xy, eye.yaw, eye.lens.get_hfov())
    visible &= presenter.scene.culler.may_see(
        enemies.at, enemies.radius, enemies.z + enemies.height
    )
    parts = presenter.frame_times.history()[-1].tolist()
    return readings[0]._replace(
        in_view=int(visible.sum()), parts_ms=parts, processor_ms=processor_ms
    )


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
