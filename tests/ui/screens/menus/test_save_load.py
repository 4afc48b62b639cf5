"""The screen of saved games."""

import pytest

from fps.storage import save_list


@pytest.fixture
def shown(arena, screen):
    return screen(arena())


def test_a_named_save_has_a_picture_and_a_date_and_loads(shown):
    shown.game.do("set money 7")
    shown.pixels()
    shown.keys("escape").click("saves").type("Añ/o 2x\b").keys("enter")
    (slot,) = save_list.list_slots()
    assert (slot.name, slot.thumbnail[:2]) == ("Año 2", b"\xff\xd8")
    assert any(text.startswith("20") and ":" in text for text in shown.words())
    shown.game.do("set money 9")
    assert shown.click(("load", "Año 2")).presenter.is_paused
    assert (shown.keys("w").game.player["money"], shown.screen_stack.screens) == (
        7,
        [],
    )


def test_overwriting_and_deleting_a_save_take_two_presses(shown):
    shown.game.do("save old; wait 1")
    shown.keys("escape").click("saves")
    assert [
        shown.click(("overwrite", "old")) and save_list.list_slots()[0].tick for _ in range(2)
    ] == [
        0,
        60,
    ]
    assert [shown.click(("delete", "old")) and len(save_list.list_slots()) for _ in range(2)] == [
        1,
        0,
    ]


def test_a_damaged_save_is_listed_as_such(shown, home):
    shown.game.do("save old")
    (home / "saves/old.json").write_text("{")
    assert "That save is damaged" in shown.keys("escape").click("saves").words()


@pytest.mark.parametrize("lines", ["screen title", "set health 0; wait 1.3"])
def test_saved_games_offers_no_saving_where_there_is_nothing_to_save(shown, home, lines):
    shown.game.do(f"save old; save broken; {lines}")
    (home / "saves/broken.json").write_text("{")
    shown.click("saves").type("new")
    names = {control.name for control in shown.screen_stack.top.controls}
    assert names == {("load", "old"), ("delete", "old"), ("delete", "broken")}


def test_typing_a_saves_name_sets_off_no_shortcut_and_takes_no_reserved_name(shown):
    shown.game.do("bind quickload q; save; set money 5")
    shown.keys("escape").click("saves").keys("q").type("quick").keys("enter", "enter")
    assert "The game keeps that name for its own saves" in shown.words()
    assert (shown.game.player["money"], shown.game.do("load").player["money"]) == (5, 0)


def test_a_save_made_outside_the_campaign_is_marked(open_title):
    game, shown = open_title()

    def is_marked():
        game.do("save; screen saves")
        return any(text.endswith("Outside the campaign") for text in shown.words())

    shown.presenter.flow.start_level("1")
    assert not is_marked()
    game.do("level 1")
    assert is_marked()
