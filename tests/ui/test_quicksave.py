import pytest

from fps.ui.screens.inventory import slot_rect


def dragging(game, shown):
    game.do("give health_potion 2; screen inventory")
    shown.point(slot_rect(0).centre).down().point(slot_rect(5).centre)
    assert shown.desk.top.dragged == 0


def item_menu(game, shown):
    game.do("give health_potion 2; screen inventory")
    shown.click(0, button="mouse3")


def ended(lines, *clicks):
    def reach(game, shown):
        game.do(lines)
        shown.presenter.advance(0.1)
        shown.presenter.after_tick()
        shown.presenter.advance(3)
        shown.draw()
        shown.click(*clicks)

    return reach


def finale(*keys):
    def reach(game, shown):
        game.do(WIN)
        shown.desk.flow.ending()
        shown.keys(*keys)

    return reach


def opened(name, *clicks, typed=""):
    def reach(game, shown):
        game.do(f"screen {name}")
        shown.click(*clicks).type(typed)

    return reach


WIN = "spawn basic 1 3 still; press fire; wait 0.1"
SCREENS = {  # the way there, and why F5 is refused
    "Title": (opened("title"), "no_game"),
    "Levels": (opened("title", "levels"), "no_game"),
    "Scores": (opened("title", "horde"), "no_game"),
    "Credits": (opened("title", "credits"), "no_game"),
    "NewGame": (opened("title", "new_game"), "no_game"),
    "Cutscene": (opened("title", "new_game", "begin"), "no_game"),
    "Card": (opened("card"), None),
    "Pause": (opened("pause"), None),
    "Inventory": (dragging, None),
    "ItemMenu": (item_menu, None),
    "Shop": (opened("shop"), None),
    "Options": (opened("pause", "options"), None),
    "Slots": (opened("saves", typed="mi añ"), None),
    "Ending at a death": (ended("set health 0"), "save_while_dead"),
    "Ending at the last death": (ended("set lives 1; set health 0"), "save_while_dead"),
    "Ending at the tally": (ended(WIN), None),
    "Market": (ended(WIN, "onward"), None),
    "Cutscene at the end": (finale(), None),
    "Credits at the end": (finale("escape"), None),
}


@pytest.fixture
def game(arena):
    """A small first level, so that the title's backdrop is built quickly."""
    game = arena("..\n@.", goal="clear", weapons="[pistol]\ndamage = 999")
    library = game.session.library
    level = library.level(str(game.path))[1]
    library.level = lambda _: ("shore", level)
    return game


def test_f5_and_f9_hammered_on_any_screen_save_or_refuse_and_then_load(game, screen, home):
    shown = screen(game, quality="low")
    for name, (reach, refusal) in SCREENS.items():
        game.do("level 1; set money 1; save; set money 2")
        reach(game, shown)
        top, before, refused = shown.desk.top, game.state, len(game.refusals())
        assert type(top).__name__ == name.split()[0]
        shown.keys("f5", "f5", "f5")
        assert (shown.desk.top, game.state) == (top, before), name
        assert game.refusals()[refused:] == [refusal] * 3 * bool(refusal), name

        quick = home / "saves/quick.json"
        whole = quick.read_bytes()
        quick.write_bytes(whole[:500])
        shown.keys("f9", "f9")
        assert (shown.desk.top, game.state) == (top, before), name
        quick.write_bytes(whole)

        shown.keys("f9", "f5", "f9").up()  # a drag's button comes up after the load
        assert game.player["money"] == 1 if refusal else game.state == before, name
        assert not shown.desk.screens, name
        assert not game.session.exhibiting, name


def test_f5_while_a_key_is_asked_for_is_bound_and_saves_nothing(game, screen, home):
    shown = screen(game, quality="low")
    game.do("screen options")
    shown.click(("tab", "keys"), ("jump", 1)).keys("f5")
    assert "f5" in game.session.preferences.now.keys.jump
    assert not (home / "saves/quick.json").exists()
    shown.keys("f5", "f9")
    assert (shown.desk.screens, game.refusals()) == ([], [])


def test_a_message_about_a_folder_whose_name_is_not_unicode_is_shown(game, screen, home):
    shown = screen(game, quality="low")
    game.session._trouble("save_damaged", str(home / "Jos\udce9"))
    assert str(home / "Jos?") in shown.words()


def test_a_load_takes_a_level_up_off_the_screen(arena, screen):
    game = arena()
    shown = screen(game)
    game.do("save; set weapon_xp 1000")
    assert any(words.startswith("Pistol: level") for words in shown.words())
    game.do("load")
    assert not any(words.startswith("Pistol: level") for words in shown.words())
