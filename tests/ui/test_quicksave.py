"""Quicksave and quickload work on every screen."""

import pytest

from fps.ui.screens.inventory import InventoryScreen, slot_rect
from fps.ui.screens.shop import ShopScreen


def dragging(game, shown):
    game.do("give health_potion 2; screen inventory")
    shown.point(slot_rect(0).centre).down().point(slot_rect(5).centre)
    assert shown.screen_stack.top.dragged == 0


def item_menu(game, shown):
    game.do("give health_potion 2; screen inventory")
    shown.click(0, button="mouse3")


def after_end(lines, *clicks):
    def open_screen(game, shown):
        game.do(lines)
        shown.presenter.advance(0.1)
        shown.presenter.after_tick()
        shown.presenter.advance(3)
        shown.draw()
        shown.click(*clicks)

    return open_screen


def in_ending(*keys):
    def open_screen(game, shown):
        game.do(WIN)
        shown.presenter.flow.play_ending()
        shown.keys(*keys)

    return open_screen


def opened(name, *clicks, typed=""):
    def open_screen(game, shown):
        game.do(f"screen {name}")
        shown.click(*clicks).type(typed)

    return open_screen


WIN = "spawn basic 1 3 still; press fire; wait 0.1"


SCREENS = {  # by class name: how to get there, and why F5 is refused
    "TitleScreen": (opened("title"), "no_game"),
    "LevelSelectScreen": (opened("title", "levels"), "no_game"),
    "HordeScoresScreen": (opened("title", "horde"), "no_game"),
    "CreditsScreen": (opened("title", "credits"), "no_game"),
    "NewGameScreen": (opened("title", "new_game"), "no_game"),
    "CutsceneScreen": (opened("title", "new_game", "begin"), "no_game"),
    "LevelIntroScreen": (opened("card"), None),
    "PauseScreen": (opened("pause"), None),
    InventoryScreen.__name__: (dragging, None),
    "ItemMenuScreen": (item_menu, None),
    ShopScreen.__name__: (opened("shop"), None),
    "OptionsScreen": (opened("pause", "options"), None),
    "SaveLoadScreen": (opened("saves", typed="mi añ"), None),
    "ResultsScreen at a death": (after_end("set health 0"), "save_while_dead"),
    "ResultsScreen at the last death": (after_end("set lives 1; set health 0"), "save_while_dead"),
    "ResultsScreen at the tally": (after_end(WIN), None),
    "IntermissionShopScreen": (after_end(WIN, "onward"), None),
    "CutsceneScreen at the end": (in_ending(), None),
    "CreditsScreen at the end": (in_ending("escape"), None),
}


@pytest.fixture
def game(arena):
    """A small first level, so that the title's backdrop is built quickly."""
    game = arena("..\n@.", goal="clear", weapons="[pistol]\ndamage = 999")
    library = game.session.library
    level = library.level(str(game.path))[1]
    library.level = lambda _: ("shore", level)
    return game


def test_on_every_screen_f5_saves_or_is_refused_and_f9_loads(game, screen, home):
    shown = screen(game, quality="low")
    for name, (open_screen, refusal) in SCREENS.items():
        game.do("level 1; set money 1; save; set money 2")
        open_screen(game, shown)
        top, before, refused = shown.screen_stack.top, game.state, len(game.refusals())
        assert type(top).__name__ == name.split()[0]
        shown.keys("f5", "f5", "f5")
        assert (shown.screen_stack.top, game.state) == (top, before), name
        assert game.refusals()[refused:] == [refusal] * 3 * bool(refusal), name

        quick = home / "saves/quick.json"
        whole = quick.read_bytes()
        quick.write_bytes(whole[:500])
        shown.keys("f9", "f9")
        assert (shown.screen_stack.top, game.state) == (top, before), name
        quick.write_bytes(whole)

        shown.keys("f9", "f5", "f9").up()  # a drag's button comes up after the load
        assert game.player["money"] == 1 if refusal else game.state == before, name
        assert not shown.screen_stack.screens, name
        assert not game.session.is_backdrop, name
