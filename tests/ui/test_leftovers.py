"""Nothing of one game shows in the next, and nothing but the aim is in the middle of the view."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fps.core.units import TICK
from fps.ui.hud.compass import spread_apart
from tests.ui.test_layout import ink

BUSY = """god on; give grenade_launcher; give health_potion; drop health_potion; spawn ram 21 20;
spawn basic 22 2; spawn soldier 25 14 4; wait 3.6; set weapon_xp 2000; press fire; press slot4;
look 0 40; press fire; wait 0.05""".replace("\n", " ")
QUICK_RAM = "[ram]\nspeed = 0\n[ram.boss]\nrest = 0.1"


def sprites(shown):
    """How many particles, decals and markers are drawn."""
    shown.draw()
    nodes = shown.presenter.scene.root.find_all_matches("**/+GeomNode")
    kinds = [node for node in nodes if node.name in ("particles", "decals", "markers")]
    assert len(kinds) == 3
    return {node.name: node.get_instance_count() for node in kinds}


@pytest.mark.parametrize("way_back", ["load", "rewind 60"])
def test_a_load_or_a_rewind_leaves_no_trace_of_the_game_before(arena, screen, way_back):
    game = arena(enemies=QUICK_RAM, more="meteors = 1").do("save")
    shown = screen(game, captions=True, flashes=True)

    def picture():
        game.do(way_back)
        shown.presenter.notices._forget_game() if way_back == "load" else None
        shown.presenter.scene.time = 100.0  # the same clouds, lava and ash
        shown.presenter.scene._held.reset(game.world, 0.0)
        shown.draw()
        return shown.pixels(), sorted(shown.words())

    clean, clean_words = picture()
    game.do(BUSY)
    assert "Step out of its lane, with rock behind you" in shown.words()
    again, words = picture()
    assert words == clean_words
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
    assert sprites(shown)["markers"]
    game.world.state.status = end
    game.do("wait 2.5")
    drawn, state = sprites(shown), game.world.state
    state.bolts, state.meteors, state.projectiles = [], [], []
    assert (drawn["particles"], drawn) == (0, sprites(shown))


@given(st.lists(st.floats(-400, 400), max_size=7))
def test_the_compass_keeps_its_pins_apart_in_order_and_on_the_strip(wanted):
    places = spread_apart(sorted(wanted))
    assert all(gap > 45.99 for gap in np.diff(places))
    assert all(abs(x) < 150.01 for x in places)


def test_two_relics_to_one_side_have_distances_that_can_be_read(arena, screen):
    shown = screen(arena("rr.......\n.........\n......M@.", goal="monument").do("look -90 0"))
    labels = [it for it in shown.labels() if it.node().get_text().endswith(" m")]
    first, second = sorted(ink(label, shown.app.render2d) for label in labels)
    assert first[2] < second[0]
    assert spread_apart([-100, 20]) == pytest.approx([-100, 20])


@pytest.mark.parametrize("size", [0.7, 1.2])
def test_messages_keep_out_of_the_middle_third_of_the_view(arena, screen, size):
    game = arena()
    shown = screen(game, interface_size=size)
    game.do("give smg; give ammo_pack; give totem; give health_potion; set weapon_xp 900; load no")
    assert len(shown.presenter.notices._notices) >= 5
    for label in shown.labels():
        left, low, right, high = ink(label, shown.app.render2d)
        outside = left > 1 / 3 or right < -1 / 3 or low > 1 / 3 or high < -1 / 3
        assert outside, label.node().get_text()


def test_bob_and_sway_move_in_every_frame_at_240_frames_a_second(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("hold forward; wait 1.5")
    presenter, heights, sways = shown.presenter, [], []
    game.session.watcher = None
    for _ in range(6):
        game.do("wait 0.02")
        presenter.after_tick()
        for quarter in range(4):
            presenter.advance(TICK / 4)
            presenter.draw((0, 0), quarter / 4)
            heights.append(presenter.scene.eye.pos[2])
            sways.append(presenter.scene.eye.stride)
    assert np.abs(np.diff(heights)).max() < 2.5 * np.abs(np.diff(heights)).mean()
    assert np.diff(sways) == pytest.approx(np.diff(sways).mean())
