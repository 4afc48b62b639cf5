"""The menus, when a mod has added a campaign."""

from tests.mod_campaigns import FROST, level

WEAPONS = f"{FROST['weapons']}\n[pistol]\ndamage = 999"
WIN = "wait 0.3; press fire; wait 0.1"


def test_a_mods_campaign_is_played_from_the_title_to_its_ending_beside_ours(open_title):
    files = FROST | {"levels_shore": level("Quick to Load"), "weapons": WEAPONS}
    files["mod"] = 'name = "Frost"\nauthor = "Somebody"'
    game, shown = open_title(**{name.replace("_", "/"): text for name, text in files.items()})
    shown.presenter.flow.start_level("1")
    game.do("screen title")
    assert {"Level 1: Quick to Load", "2 levels"} <= set(shown.click("new_game").words())
    assert "The ice came." in shown.click(("campaign", "frost"), "begin").words()
    assert game.world.level.name == "The Floe"
    assert "The Long Night" in shown.keys("enter").words()
    assert "The Frozen Light: level 1 of 2" in shown.keys("enter").words()
    game.do(f"screen none; {WIN}")
    shown.presenter.flow.open_intermission_shop()
    words = shown.words()
    assert (words.count("Next level"), "Buy one" in words) == (2, False)
    assert not any("mountain" in word for word in words)
    assert "Buy one" in shown.point(("offer", 0)).words()
    game.do(f"continue; {WIN}")
    shown.presenter.flow.open_results()
    assert "It melts." in shown.click("onward").words()
    assert {"Frost", "By Somebody"} <= set(shown.keys("enter").words())
    assert "Completed: The Frozen Light" in shown.keys("escape").words()
    assert "Completed" in shown.click("new_game").words()
    assert "Play this campaign again?" in shown.click(("campaign", "frost")).words()
    shown.keys("escape", "escape").point("continue")
    assert "Continue: Ceniza" in shown.keys("arrow_right").words()
    shown.click("levels", ("campaign", "frost"))
    assert {"The Floe", "The Ice Temple"} <= set(shown.words())
