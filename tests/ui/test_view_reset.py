"""Nothing of one game is left on screen in the next."""

import numpy as np
import pytest

BUSY_FIGHT = """god on; give grenade_launcher; give health_potion; drop health_potion;
spawn ram 21 20; spawn basic 22 2; spawn soldier 25 14 4; wait 3.6; set weapon_xp 2000;
press fire; press slot4; look 0 40; press fire; wait 0.05""".replace("\n", " ")
POOLS = ("particles", "decals", "markers", "shot sprites")
QUICK_RAM = "[ram]\nspeed = 0\n[ram.boss]\nrest = 0.1"


def count_sprites(shown):
    """Return how many sprites each pool draws."""
    shown.draw()
    nodes = shown.presenter.scene.root.find_all_matches("**/+GeomNode")
    kinds = [node for node in nodes if node.name in POOLS]
    assert len(kinds) == len(POOLS)
    return {node.name: node.get_instance_count() for node in kinds}


@pytest.mark.parametrize("way_back", ["load", "rewind 60"])
def test_a_load_or_a_rewind_leaves_no_trace_of_the_game_before(arena, screen, way_back):
    game = arena(enemies=QUICK_RAM, more="meteors = 1").do("save")
    shown = screen(game, captions=True, flashes=True)

    def picture():
        game.do(way_back)
        if way_back == "load":
            shown.presenter.interface.notices._clear()
        shown.presenter.scene.time = 100.0  # the same clouds, lava and ash
        shown.presenter.scene.objects.viewmodel.reset(game.world, 0.0)
        shown.draw()
        return shown.pixels(), sorted(shown.words())

    clean, clean_words = picture()
    game.do(BUSY_FIGHT)
    assert "Step out of its lane, with a wall behind you" in shown.words()
    again, text = picture()
    assert text == clean_words
    assert np.mean(np.abs(again - clean).max(axis=2) > 0.1) < 0.0005


@pytest.mark.parametrize("end", ["won", "dead"])
def test_no_shot_hangs_in_the_air_once_a_level_has_ended(arena, screen, end):
    game = arena(more="meteors = 1", enemies="[soldier]\nhealth = 9999")
    game.do(
        "god on; spawn soldier 21 14 6; give grenade_launcher; press slot4; press fire; look 0 60"
    )

    def all_in_flight():
        state = game.world.state
        return state.bolts and state.meteors and state.projectiles and not state.tick % 6

    game.do("hold fire")
    assert any(game.do("wait 0.02") and all_in_flight() for _ in range(1200))
    shown = screen(game, quality="low")
    assert count_sprites(shown)["markers"]
    assert count_sprites(shown)["shot sprites"]
    game.world.state.status = end
    game.do("wait 2.5")
    drawn, state = count_sprites(shown), game.world.state
    state.bolts, state.meteors, state.projectiles = [], [], []
    assert (drawn["particles"], drawn["shot sprites"], drawn) == (0, 0, count_sprites(shown))
