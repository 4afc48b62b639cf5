"""The scene is posed once a tick, and the shaders draw the frames between."""

import numpy as np
import pytest

from fps.core.units import TICK, ticks
from fps.view.machinery import rubble
from fps.view.machinery.device import Moment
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

    def play(self, count):
        for _ in range(count):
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


def show_breaking_wall(arena, screen, quality):
    wall = 'collapse = [{ name = "go", area = [6, 10, 12, 12], bottom = 0, top = 4, warning = 0 }]'
    game = arena(field(9, 9), more=wall)
    frames = FastFrames(screen(game, quality=quality, shake=False))
    game.do("trigger go")
    frames.play(25)
    frames.presenter.scene.effects.clear()  # the dust
    (device,) = frames.presenter.scene.objects.machinery.devices
    return frames, device


def outline(frames, node):
    """Return which pixels a node covers."""
    shown = frames.view()
    node.hide()
    covered = (shown != frames.view()).any(axis=2)
    node.show()
    return covered


def test_the_shader_flies_a_walls_blocks_from_one_tick_to_the_next(arena, screen, monkeypatch):
    frames, wall = show_breaking_wall(arena, screen, "low")
    frames.tick()
    outlines = [outline(frames, wall.node)]
    for quarter in (2, 4):
        frames.frame(quarter)
        outlines.append(outline(frames, wall.node))
    monkeypatch.setattr(wall._surfaces, "geom", lambda *_, **__: pytest.fail("a mesh was made"))
    frames.tick()
    outlines.append(outline(frames, wall.node))
    first_half, second_half, to_next_tick = np.diff(outlines, axis=0).sum(axis=(1, 2))
    assert first_half == pytest.approx(second_half, rel=0.3)
    assert to_next_tick < first_half / 5


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_rubble_rests_where_the_shader_has_left_it(arena, screen, quality):
    frames, wall = show_breaking_wall(arena, screen, quality)
    (flight,) = wall.node.get_children()
    rubble.set_flight_time(flight, 10, is_running=False)
    flown, world = frames.view(), frames.shown.game.world
    assert not wall.pose(Moment(world, world.state.tick + ticks(10), tops=()))
    assert not wall.node.get_children()
    covered = outline(frames, wall.node).sum()
    assert covered > 300
    assert (np.abs(frames.view() - flown).max(axis=2) > 3).sum() < 0.02 * covered


def test_a_zoom_is_not_culled_again_between_two_ticks(arena, screen, monkeypatch):
    game = arena(weapons="[pistol]\nzoom = 4")
    frames = FastFrames(screen(game, quality="low"))
    game.do("spawn tank 21 12 still; hold alt_fire")
    frames.play(3)
    frames.tick()
    camera = frames.presenter.scene.camera
    magnification = camera.magnification
    monkeypatch.setattr(frames.presenter.scene.objects, "cull", lambda: pytest.fail("it culled"))
    frames.frame(1)
    assert camera.magnification > magnification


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
