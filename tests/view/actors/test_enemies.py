import numpy as np
import pytest

from fps.sim.state.events import EnemyKilled
from fps.view.render import instancing
from fps.view.render.models import load_model
from fps.view.render.tint import parse_tint
from tests.view.stage import EnemyStage


def test_200_enemies_add_no_node_and_need_three_draw_calls(arena, screen):
    game = arena()
    shown = screen(game)
    root = shown.presenter.scene.root
    before = len(root.find_all_matches("**;+s"))
    game.do("spawn basic 21 30 200 still; wait 0.1")
    flushes = root.find_all_matches("**/enemies/*/flush")  # llvmpipe's, for a draw of a crowd
    assert len(root.find_all_matches("**;+s")) - len(flushes) == before
    draws = [node for node in root.find_all_matches("**/enemies/*") if not node.is_hidden()]
    assert sum(node.get_instance_count() for node in draws) == 200
    assert len(draws) == 3  # the full model and its two simpler ones
    assert len(flushes) <= len(draws)


def test_a_killed_enemy_plays_its_death_and_then_is_gone(arena, screen):
    game = arena(weapons="[pistol]\ndamage = 100")
    scene = screen(game).presenter.scene
    game.do("spawn basic 21 9 still; press fire; wait 0.3")
    model = load_model("basic")
    (row,), _ = scene.enemies.corpses.rows(scene.time)
    death = model.clips["death"]
    assert death.first < row[instancing.FRAME] < death.first + death.frames - 1
    assert scene.effects.debris.count("rubble") > 5
    game.do("wait 3.5")
    assert not scene.enemies.corpses.entries
    assert not scene.effects.debris.count("rubble")


def test_an_enemy_and_its_corpse_have_its_tint_and_scale_and_follow_a_reload(arena):
    game = arena(enemies='[basic]\ntint = "#ff0000"').do("spawn basic 21 9 still")
    stage = EnemyStage(game)
    (game.folder / "enemies.toml").write_text('[basic]\ntint = "#4080ff"\nscale = 1.5')
    stage.renderer.reset(game.do("reload").world)
    stage.renderer.on_enemy_killed(EnemyKilled(99, "basic", (20, 9, 0)), floor=0, time=0)
    living, dead = stage.draw().rows
    for row in (living, dead):
        assert row[instancing.TINT] == pytest.approx(parse_tint("#4080ff"))
        assert row[instancing.SCALE] == 1.5


def test_black_stone_is_drawn_in_its_tint_at_dusk_under_a_brighter_core(arena, screen):
    game = arena(more="act = 2", enemies='[basic]\ntint = "#4080ff"').do("set aim off; look 0 -5")
    shown = screen(game, quality="low")
    empty = shown.pixels()[160:230, 295:345]
    game.do("spawn basic 21 5.5 still")
    pixels = shown.pixels()[160:230, 295:345]
    body = pixels[np.abs(pixels - empty).sum(axis=2) > 0.15]
    is_blue = body[:, 2] > 1.3 * body[:, 0]
    assert is_blue.mean() > 0.6
    assert body[is_blue, 2].mean() > 0.4
    red, _, blue = body[(body @ (0.3, 0.6, 0.1)).argmax()]
    assert red > blue


def test_far_black_stone_is_lighter_than_the_rock_behind_it_at_night(arena, screen):
    game = arena(more="act = 3", enemies="[basic]\nscale = 1.5").do("set aim off")
    shown, luma = screen(game, quality="low"), (0.3, 0.6, 0.1)
    game.do("spawn basic 18.5 38 still")
    with_enemy = shown.pixels()[165:182, 290:312] @ luma
    game.world.enemies.at[0] += 10
    game.console.wait(1)
    rock = shown.pixels()[165:182, 290:312] @ luma
    body = np.abs(with_enemy - rock) > 0.01
    assert np.median(with_enemy[body]) > 1.5 * np.median(rock[body])
