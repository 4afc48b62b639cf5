"""Choosing perks in the inventory."""

import pytest

from fps.app.application import Application
from fps.sim.player.items.inventory import EQUIPPED
from fps.sim.player.weapons import weapon_stats
from fps.ui.screens.perks import PerkScreen
from tests.arena import shipped
from tests.ui.text_bounds import assert_text_fits

LEVEL_10 = f"set weapon_xp {weapon_stats.xp_for_level(shipped().tuning.rules.progression, 10)}"


@pytest.fixture
def shown(arena, screen):
    return screen(arena("@.").do(LEVEL_10), quality="low").keys("tab")


def test_the_mouse_chooses_one_perk_of_each_level_reached_with_two_separate_clicks(shown):
    assert "Choose a perk" in shown.words()
    shown.click(EQUIPPED[0]).double_click(("perk", "quick_hands"))
    assert "Again, to keep it for good" in shown.words()
    assert shown.game.gun["perks"] == []
    shown.click(("perk", "quick_hands"), ("perk", "piercing"), ("perk", "forked"))
    assert shown.game.refusals() == ["perk_chosen", "perk_locked"]
    shown.click(("perk", "incendiary"), ("perk", "incendiary"), "back")
    assert shown.game.gun["perks"] == ["quick_hands", "incendiary"]
    assert "Choose a perk" not in shown.words()
    assert "Quick Hands, Incendiary" in shown.point(EQUIPPED[0]).words()


def test_the_keyboard_alone_chooses_a_perk_of_a_weapon_in_the_bag(shown):
    shown.game.do("unequip 1")
    shown.keys("enter", "enter", "arrow_down", "arrow_right", "enter", "enter")
    assert shown.game.world.player.inventory[0].gun.perks == ["core_reload"]


def test_many_perks_get_pages_and_the_screen_outlasts_their_removal(arena, screen):
    perk = '[[pistol.perks]]\nid = "p{0}"\nlevel = {0}\nset = {{ damage = {0} }}\n'
    game = arena("@.", weapons="".join(map(perk.format, range(1, 11)))).do(LEVEL_10)
    shown = screen(game, quality="low").keys("tab").click(EQUIPPED[0], ("page", 1))
    assert shown.click(("perk", "p10"), ("perk", "p10")).game.gun["perks"] == ["p10"]
    (game.folder / "weapons.toml").write_text("[pistol]\nperks = []")
    game.session.reload()
    assert [control.name for control in shown.screen_stack.top.controls] == ["back"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_perks_of_every_shipped_weapon_fit_on_one_page(arena, screen, monkeypatch, language):
    monkeypatch.setattr(Application, "size", (1280, 720))
    shown = screen(arena("@."), quality="low", language=language)
    player, tuning = shown.game.world.player, shipped().tuning
    for kind in tuning.weapons:
        player.gun.id, player.gun.xp = kind, 10**6
        shown.screen_stack.push(PerkScreen(shown.screen_stack, EQUIPPED[0]))
        assert_text_fits(shown, kind)
        assert len(shown.screen_stack.top.controls) == len(tuning.weapons[kind].perks) + 1
        shown.screen_stack.pop()


def test_a_designers_words_are_on_the_perks_card(arena, screen):
    perk = '[[pistol.perks]]\nid = "p"\nlevel = 2\nset = { damage = 9 }\ndescription = "Gentle."'
    shown = screen(arena("@.", weapons=perk), quality="low")
    shown.screen_stack.push(PerkScreen(shown.screen_stack, EQUIPPED[0]))
    shown.draw()
    assert "Gentle." in shown.words()
    assert_text_fits(shown, "perks")
