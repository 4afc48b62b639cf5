"""The sliders that tune the held weapon on the firing range."""

import pytest
from msgspec import to_builtins

from fps.app.application import Application
from fps.content import weapon_keys
from fps.content.loading.convert import convert
from fps.content.schema.weapons import Weapon, WeaponKeys
from fps.storage.weapon_editing import weapon_changes
from fps.ui.screens.tuner.pages import PAGES, list_stops
from fps.ui.screens.weapon_tuner import WeaponTunerScreen
from tests.arena import field, shipped
from tests.ui.text_bounds import assert_text_fits

WEAPONS_FILE = "[pistol]\ndamage = 15    # mine\n"


def open_tuner(arena, screen, weapons=WEAPONS_FILE, **options):
    game = arena(field(5, 5), more="practice = true", weapons=weapons)
    shown = screen(game, **options)
    shown.screen_stack.push(WeaponTunerScreen(shown.screen_stack))
    return game, shown, game.folder / "weapons.toml"


def test_every_key_of_a_weapon_but_its_name_has_a_row():
    tuned = {weapon_keys.config_key(key) for page in PAGES.values() for key in page}
    assert tuned == set(WeaponKeys.__struct_fields__) - {"name"}


def test_every_stop_of_every_row_is_a_value_that_the_config_takes():
    table = to_builtins(shipped().tuning.weapons["quencher"]) | {"perks": [], "alt": None}
    table["effects"] = [*table["effects"], {"kind": "burn", "damage": 1, "time": 1}]
    table["ground_fire"] = {"damage": 1, "time": 1, "radius": 1}
    weapon = convert(table, Weapon)
    for page, rows in PAGES.items():
        for key, stops in rows.items():
            assert len(stops) == len(set(stops))
            for stop in list_stops(page, key, weapon):
                changes = weapon_changes.plan(weapon, weapon, {}, False, key, stop)
                assert weapon_keys.value_of(convert(table | changes, Weapon), key) == stop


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


def test_a_chooser_tunes_the_second_fire_and_brings_out_the_rows_that_it_needs(arena, screen):
    game, shown, path = open_tuner(arena, screen)
    assert not shown.click(("tab", "second"), ("tab", "delivery")).screen_stack.top.find("fuse")
    shown.point("delivery").keys("enter", "arrow_right")
    assert shown.screen_stack.top.find("fuse")
    assert path.read_text() == f"{WEAPONS_FILE}\n[pistol.alt]\ncone = 0\nprojectile_speed = 30\n"
    modes = game.world.tuning.weapons["pistol"].fire_modes
    assert [mode.delivery for mode in modes] == ["hitscan", "projectile"]


def test_a_refused_combination_is_shown_with_its_cause_and_not_written(arena, screen):
    text = "[pistol]\n[[pistol.perks]]\nid = 'long'\nlevel = 5\nset = { burst = 5 }\n"
    text = text.replace("\n", "\ntrigger = 'burst'\nburst = 2\n", 1)
    game, shown, path = open_tuner(arena, screen, text)
    words = " ".join(shown.point("trigger").keys("arrow_left").words())
    assert "Nothing was changed" in words
    assert 'the trigger is "semi", which fires no bursts' in words
    assert (path.read_text(), game.world.tuning.weapons["pistol"].trigger) == (text, "burst")


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_text_of_the_panel_or_meter_is_clipped_overlapping_or_squeezed(
    arena, screen, monkeypatch, language
):
    monkeypatch.setattr(Application, "size", (800, 600))
    game, shown, _ = open_tuner(arena, screen, language=language)
    assert_text_fits(shown)
    game.do("give grenade_launcher; press slot4")
    for tab in ("second", *PAGES, "first"):
        assert_text_fits(shown.click(("tab", tab)), tab)
    game.do("drop grenade_launcher")
    assert game.gun is None
    assert_text_fits(shown)
