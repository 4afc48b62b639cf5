"""The second half of a double click never acts on what the first half opened."""

import pytest

from fps.storage import save_list


@pytest.fixture
def saves_page(arena, screen):
    shown = screen(arena("@."), quality="low")
    shown.game.do("save old; wait 0.1; screen saves")
    return shown


@pytest.mark.parametrize("verb", ["delete", "overwrite"])
def test_a_double_click_does_not_confirm_its_own_question(saves_page, verb):
    saves_page.double_click((verb, "old"))
    assert [(slot.name, slot.tick) for slot in save_list.list_slots()] == [("old", 0)]
    saves_page.click((verb, "old"))
    assert [slot.tick for slot in save_list.list_slots()] == ([] if verb == "delete" else [6])


def test_a_double_click_on_resume_does_not_fire(arena, screen):
    shown = screen(arena("@."), quality="low")
    shown.game.do("screen pause")
    shown.double_click("resume").play(2)
    assert not shown.game.events("Shot")
    shown.down(after=0.4).up().down(after=0.05).play(2)
    assert shown.game.events("Shot")


def test_a_double_click_on_a_binding_does_not_bind_the_mouse_button(arena, screen):
    shown = screen(arena("@."), quality="low")
    shown.game.do("screen options")
    shown.click(("tab", "keys")).double_click(("jump", 0)).keys("j")
    assert list(shown.game.session.preferences.current.keys.jump) == ["j"]


def test_quick_clicks_on_a_control_that_stays_all_count(saves_page):
    saves_page.double_click("save")
    assert len(save_list.list_slots()) == 3


def test_a_click_in_the_name_field_does_not_save(saves_page):
    saves_page.click("name")
    assert len(save_list.list_slots()) == 1
    saves_page.keys("enter")
    assert len(save_list.list_slots()) == 2
