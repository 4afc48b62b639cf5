"""When a driver refuses buffers, skips frames or gives up, the game draws on and says so."""

import json
import re
import zipfile

import pytest
from panda3d import core

from fps.view import portraits
from fps.view.render import post_processing, shadows
from fps.view.render.buffers import make_buffer
from tests.window_driver import wait_for

GROUND = slice(220, 280), slice(150, 300)


@pytest.fixture
def refuse_buffers(monkeypatch):
    """Make the engine refuse each buffer for which `refused(name, size, properties)` is true."""

    class RefusingWindow:
        def __init__(self, window):
            self.get_pipe, self.get_gsg = window.get_pipe, window.get_gsg

        def get_engine(self):
            return self

        def make_output(self, *_):
            return None

    def install(refused):
        def make(window, name, size, properties, sort):
            host = RefusingWindow(window) if refused(name, size, properties) else window
            return make_buffer(host, name, size, properties, sort)

        for module in (portraits, shadows, post_processing):
            monkeypatch.setattr(module, "make_buffer", make)

    return install


def settled_pixels(shown):
    for _ in range(6):
        picture = shown.pixels()
    return picture


@pytest.mark.parametrize(
    ("refused", "quality"),
    [
        (lambda _name, _size, properties: properties.get_multisamples(), "medium"),
        (lambda name, size, _: name == "shadow" and size[0] > 1024, "safe"),
        (lambda name, size, _: name == "view" and size[0] > 400, "low"),
    ],
    ids=["samples", "large shadow map", "large view"],
)
def test_a_refused_buffer_steps_the_quality_down_until_there_is_a_picture(
    arena, screen, refuse_buffers, refused, quality
):
    normal = settled_pixels(screen(arena(), quality="low"))[GROUND].mean()
    refuse_buffers(refused)
    shown = screen(arena(), quality="high")
    assert settled_pixels(shown)[GROUND].mean() == pytest.approx(normal, rel=0.15)
    assert (shown.presenter.quality_selector.step.name, shown.presenter.is_paused) == (
        quality,
        False,
    )
    assert "The graphics driver failed to draw something" in shown.words()
    assert "the driver made no" in shown.game.session.log.text()


def test_with_no_shadow_map_or_portraits_at_all_the_game_is_lit_and_plays_on(
    arena, screen, refuse_buffers
):
    normal = settled_pixels(screen(arena(), quality="low"))[GROUND].mean()
    refuse_buffers(lambda name, *_: name != "view")
    shown = screen(arena(), quality="low")
    assert settled_pixels(shown)[GROUND].mean() == pytest.approx(normal, rel=0.15)
    assert "Inventory" in shown.keys("tab").words()


def test_with_no_view_at_all_the_game_pauses_and_says_why(arena, screen, refuse_buffers):
    refuse_buffers(lambda *_: True)
    shown = screen(arena(), quality="low")
    assert (settled_pixels(shown).max() > 0.8, shown.presenter.is_paused) == (True, True)
    assert any("no simpler picture" in words for words in shown.words())


def test_a_shader_that_does_not_compile_is_logged_and_steps_the_quality_down(arena, screen):
    shown = screen(arena(), quality="medium")
    broken = core.Shader.make(core.Shader.SL_GLSL, "#version 150\nnonsense", "#version 150\nmore")
    shown.presenter.scene.root.find("level").set_shader(broken, 9)
    settled_pixels(shown)
    assert shown.presenter.quality_selector.step.name == "low"
    assert "compiling GLSL" in shown.game.session.log.text()


def test_an_engine_that_has_given_up_drawing_is_started_again(arena, screen, application):
    shown, driver = screen(arena()), application.win.get_gsg()
    driver.set_active(False)
    application.messenger.send("panic-deactivate-gsg", [driver])
    assert (driver.is_active(), shown.pixels().std() > 0.05) == (True, True)
    assert core.ConfigVariableInt("gl-max-errors").value > 10**9


def test_the_shadow_map_waits_for_a_frame_that_is_really_drawn(arena, screen, application):
    normal = screen(arena()).pixels()[GROUND].mean()
    shown, driver = screen(arena()), application.win.get_gsg()
    driver.set_active(False)
    for _ in range(3):
        shown.pixels()
    driver.set_active(True)
    assert shown.pixels()[GROUND].mean() == pytest.approx(normal, rel=0.02)


def test_a_multisampled_view_has_one_float_depth_format(arena, screen):
    shown = screen(arena(), quality="high")
    assert shown.pixels()[GROUND].mean() > 0.1
    made = shown.presenter.scene.post_processor._buffers[0].get_fb_properties()
    assert (made.get_multisamples(), made.get_depth_bits(), made.get_float_depth()) == (4, 32, True)


# The game, with a GL error in every frame that it draws with anti-aliasing.
FAULTY_DRIVER = """
import ctypes, fps.cli.main, fps.view.scene as scene
def draw(self, *arguments, original=scene.Scene.draw):
    if self.quality.samples:
        ctypes.CDLL("libGL.so.1").glEnable(0xDEAD)
    original(self, *arguments)
scene.Scene.draw = draw
fps.cli.main.main()
"""


def test_gl_errors_lower_the_quality_with_a_message_and_appear_in_a_report(start_game, home):
    game = start_game("--quality", "high", program=FAULTY_DRIVER, size="640x400")
    (log,) = home.glob("logs/*")
    wait_for(lambda: "quality is now medium" in log.read_text())
    game.wait_ticks(180)  # long enough for a stale error to be reported
    assert game.sunlight() > 1.5
    game.send("key F8")
    with zipfile.ZipFile(wait_for(lambda: next(home.glob("reports/*.zip"), None))) as report:
        assert re.search("GL error 0x500.*graphics_failed", report.read("log.txt").decode(), re.S)
        assert json.loads(report.read("graphics.json"))["picture"]["name"] == "medium"
    assert "The quality is now Medium" in game.close()
