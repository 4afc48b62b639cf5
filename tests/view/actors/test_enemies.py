from fps.view.render import instancing
from fps.view.render.models import load_model


def test_200_enemies_add_no_node_and_need_three_draw_calls(arena, screen):
    game = arena()
    shown = screen(game)
    root = shown.presenter.scene.root
    before = root.count_num_descendants()
    game.do("spawn basic 21 30 200 still; wait 0.1")
    assert root.count_num_descendants() == before
    draws = [node for node in root.find_all_matches("**/enemies/*") if not node.is_hidden()]
    assert sum(node.get_instance_count() for node in draws) == 200
    assert len(draws) == 3  # the full model and its two simpler ones


def test_a_killed_enemy_plays_its_death_and_then_is_gone(arena, screen):
    game = arena(weapons="[pistol]\ndamage = 100")
    scene = screen(game).presenter.scene
    game.do("spawn basic 21 9 still; press fire; wait 0.3")
    model = load_model("basic")
    (row,) = scene.enemies.corpses.rows(0, model, 1.9, scene.time)
    death = model.clips["death"]
    assert death.first < row[instancing.FRAME] < death.first + death.frames - 1
    assert len(scene.effects.rubble) > 5
    game.do("wait 3.5")
    assert not scene.enemies.corpses.entries
    assert not len(scene.effects.rubble)
