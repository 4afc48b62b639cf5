"""The sliders that tune the held weapon on the firing range."""

from itertools import combinations

import pytest
from msgspec import to_builtins

from fps.app.application import Application
from fps.content.loading.convert import convert
from fps.content.schema.weapons import Weapon
from fps.ui.screens.weapon_tuner import SLIDER_STOPS, WeaponTunerScreen
from tests.arena import field, shipped
from tests.ui.text_bounds import text_bounds

WEAPONS_FILE = "[pistol]\ndamage = 15    # mine\n"


def open_tuner(arena, screen, **options):
    game = arena(field(5, 5), more="practice = true", weapons=WEAPONS_FILE)
    shown = screen(game, **options)
    shown.screen_stack.push(WeaponTunerScreen(shown.screen_stack))
    return game, shown, game.folder / "weapons.toml"


def test_every_stop_of_every_slider_is_a_value_that_the_config_takes():
    pistol = to_builtins(shipped().tuning.weapons["pistol"])
    for key, stops in SLIDER_STOPS.items():
        assert stops == sorted(set(stops))
        for stop in stops:
            assert getattr(convert(pistol | {key: stop}, Weapon), key) == stop


def test_a_drag_writes_once_it_ends_and_retunes_the_game(arena, screen):
    game, shown, path = open_tuner(arena, screen)
    handle = shown.screen_stack.top.find("damage").handle
    shown.point(handle.centre).down().point(handle.centre + handle.width * 0.6)
    assert "500" in shown.words()
    assert path.read_text() == WEAPONS_FILE
    shown.up()
    assert path.read_text() == "[pistol]\ndamage = 500   # mine\n"
    assert game.world.tuning.weapons["pistol"].damage == 500


def test_keys_step_and_the_button_restores_even_after_the_panel_was_closed(arena, screen):
    game, shown, path = open_tuner(arena, screen)
    shown.keys("arrow_right", "arrow_down", "arrow_left")
    assert path.read_text() == "[pistol]\ndamage = 16    # mine\nfire_interval = 0.29\n"
    shown.keys("escape")
    shown.screen_stack.push(WeaponTunerScreen(shown.screen_stack))
    shown.click("restore")
    assert path.read_text() == WEAPONS_FILE
    assert game.world.tuning.weapons["pistol"].fire_interval == 0.3


def test_a_broken_file_is_reported_on_the_panel_and_left_alone(arena, screen):
    game, shown, path = open_tuner(arena, screen)
    path.write_text("[pistol\n")
    shown.keys("arrow_right")
    assert any("weapons.toml, line 1" in text for text in shown.words())
    assert path.read_text() == "[pistol\n"
    assert game.world.tuning.weapons["pistol"].damage == 15


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "held", ["press slot1", "give grenade_launcher; press slot4", "drop pistol"]
)
def test_no_text_of_the_panel_or_meter_is_clipped_overlapping_or_squeezed(
    arena, screen, monkeypatch, language, held
):
    monkeypatch.setattr(Application, "size", (800, 600))
    game, shown, _ = open_tuner(arena, screen, language=language)
    game.do(held)
    boxes = [(label, text_bounds(label, shown.app.render2d)) for label in shown.labels()]
    assert all(max(map(abs, edges)) < 1 and label.get_sx() >= 11 for label, edges in boxes)
    for (first, a), (second, b) in combinations(boxes, 2):
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, (first.node().get_text(), second.node().get_text())
