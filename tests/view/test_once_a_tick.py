"""The scene is posed once a tick, and the shaders draw the frames between."""

import numpy as np
import pytest

from fps.core.units import TICK
from fps.view.render import instancing
from fps.view.render.gpu import BufferTexture
from tests.arena import field


class FastFrames:
    """Plays a shown game at four frames a tick."""

    def __init__(self, shown):
        self.shown, self.presenter = shown, shown.presenter
        shown.game.session.window = None

    def tick(self):
        self.presenter.advance(TICK / 4)
        self.shown.game.console.wait(1)
        self.presenter.after_tick()
        self.presenter.draw((0, 0), 0.0)

    def frame(self, quarter, yaw=0):
        self.presenter.advance(TICK / 4)
        self.presenter.draw((yaw, 0), quarter / 4)

    def play(self, ticks):
        for _ in range(ticks):
            self.tick()
            for quarter in (1, 2, 3):
                self.frame(quarter)

    def view(self):
        self.shown.app.graphicsEngine.render_frame()
        image = self.presenter.scene.post_processor.screenshot()
        pixels = np.frombuffer(image.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(image.get_y_size(), image.get_x_size(), 3).astype(float)


def test_no_row_is_written_between_two_ticks_unless_the_view_turns_far(arena, screen, monkeypatch):
    game = arena()
    frames = FastFrames(screen(game, quality="low"))
    game.do("god on; spawn fast 21 12; spawn tank 11 1 still; spawn smg 22 6; hold fire")
    frames.play(10)
    frames.tick()
    written, enemies = [], frames.presenter.scene.enemies
    monkeypatch.setattr(BufferTexture, "write", lambda _, rows: written.append(rows))
    frames.frame(1, yaw=3)
    assert (written, enemies.drawn.rows.tolist()) == ([], [0])
    frames.frame(2, yaw=90)
    assert written
    assert enemies.drawn.rows.tolist() == [1]


def test_the_shader_moves_an_enemy_evenly_from_one_tick_to_the_next(arena, screen):
    game = arena(field(9, 9), enemies='[tank]\ntint = "#ff00ff"')
    frames = FastFrames(screen(game, quality="low", shake=False))
    game.do("spawn tank 4 8 still")
    frames.play(30)
    game.world.enemies.at += 4

    def middle():
        red, green, blue = frames.view().transpose(2, 0, 1)
        return (np.minimum(red, blue) - green > 50).nonzero()[1].mean()

    frames.tick()
    columns = [middle()]
    for quarter in (1, 2, 3, 4):
        frames.frame(quarter)
        columns.append(middle())
    assert columns[-1] - columns[0] > 60
    assert np.diff(columns) == pytest.approx(np.diff(columns).mean(), rel=0.15)


def test_steps_are_for_one_tick_and_take_the_short_way_round():
    earlier, rows = instancing.default_rows(2), instancing.default_rows(2)
    earlier[:, instancing.YAW], rows[:, instancing.YAW] = 3.1, -3.1
    earlier[:, instancing.POSE] = (4, 5, 0.8), (23, 0, 0.8)
    rows[:, instancing.POSE], rows[:, instancing.Z] = ((5, 6, 0.4), (0, 1, 0.4)), 1
    instancing.set_steps(rows, earlier, elapsed=2 * TICK)
    assert rows[:, instancing.STEP].tolist() == [[0, 0, 0.5]] * 2
    assert rows[:, instancing.YAW_STEP] == pytest.approx(np.pi - 3.1, abs=1e-5)
    assert rows[:, instancing.BLEND_STEP] == pytest.approx([0.3, 0])  # the second has looped


def test_only_a_grenade_in_flight_is_drawn_as_a_grenade(arena, screen):
    game = arena(weapons='[pistol]\nprojectile_speed = 5\nprojectile = "orb"')
    scene = screen(game, quality="low").presenter.scene

    def models():
        nodes = scene.root.find_all_matches("actors/**/instances")
        return sum(not node.is_hidden() for node in nodes)

    before = models()
    game.do("press fire; wait 0.4")
    assert game.world.state.projectiles
    assert models() <= before
