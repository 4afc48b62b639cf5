"""The menus, when a mod has added a campaign."""

from tests.mod_campaigns import FROST, WIN


def test_a_mods_campaign_is_played_from_the_title_to_its_ending_beside_ours(open_title):
    game, shown = open_title(**{name.replace("_", "/"): text for name, text in FROST.items()})
    shown.presenter.flow.start_level("2")
    game.do("screen title")
    assert {"Level 2: The Bay of Wings", "2 levels"} <= set(shown.click("new_game").words())
    assert "The ice came." in shown.click(("campaign", "frost"), "begin").words()
    assert game.world.level.name == "The Floe"
    assert "The Long Night" in shown.keys("enter").words()
    assert "The Frozen Light: level 1 of 2" in shown.keys("enter").words()
    game.do(f"screen none; {WIN}; continue; {WIN}")
    shown.presenter.flow.open_results()
    assert "It melts." in shown.click("onward").words()
    shown.keys("enter", "escape")
    assert {"Continue: The Frozen Light", "Level 2 won: The Ice Temple"} <= set(shown.words())
    assert "Continue: Ceniza" in shown.keys("arrow_right").words()
    shown.click("levels", ("campaign", "frost"))
    assert {"The Floe", "The Ice Temple"} <= set(shown.words())
