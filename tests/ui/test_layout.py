"""No text is clipped or overlaps on any screen, in either language, at the extreme sizes."""

import pytest

from fps.app.application import Application
from fps.sim.player.items.inventory import EQUIPPED
from fps.ui.screens import shop
from fps.ui.screens.menus import option_rows
from tests.ui.text_bounds import assert_text_fits

LOADOUT = """give smg; give shotgun; give grenade_launcher; give pistol; give health_potion 7;
give shield_potion 12; give ammo_pack 2; give sight_kit 2; give magazine_kit 2; use sight_kit;
use magazine_kit; sell ammo_pack; set money 123456; set weapon_xp 99999; set shield 100;
save "WWWWWWWWWWWWWWWWWWWWWWWW"; save; save; save b; save c; bind jump w; spawn tank 3 8 still;
spawn grenade_launcher 3 2; give speed_boost; give relic; wait 0.1"""


def visit_every_view(shown):
    """Yield the name of each view as it is on screen."""
    yield "hud"
    shown.game.do("give relic; wait 0.1; screen pause")
    yield "pause"
    shown.click("map")
    yield "map"
    shown.keys("escape")
    shown.click("saves")
    yield "saves"
    shown.game.do("screen options")
    for tab in option_rows.TABS:
        shown.click(("tab", tab))
        yield tab
    shown.game.do("screen shop")
    for tab in shop.TABS:
        shown.click(("tab", tab))
        yield tab
        if shown.screen_stack.top.find(("offer", 0)):
            shown.point(("offer", 0))
            yield f"{tab} details"
    shown.game.do("screen inventory")
    yield "inventory"
    for place in (0, 1, 6, 7, EQUIPPED[0], EQUIPPED[3]):
        shown.click(place, button="mouse3").click("inspect")
        yield f"inspect {place}"
        shown.keys("escape")
    shown.game.do("screen none; set health 0; wait 1.3")
    yield "dead"
    shown.game.do("continue; give relic 2; hold left; wait 3.3")
    yield "won"
    shown.game.do("release left; screen card")
    yield "card"
    shown.presenter.flow.open_intermission_shop()
    yield "market"
    shown.presenter.flow.show_title()
    yield "title"
    for choice in ("levels", "horde", "mods", "credits"):
        shown.click(choice)
        yield choice
        shown.keys("escape")
    shown.game.session.progress.active = True
    shown.presenter.flow.start_level("2")
    shown.game.do("screen none; wait 0.1; screen pause")
    shown.click("restart_level")
    yield "restart?"
    shown.keys("escape").click("title")
    yield "title with a campaign"
    shown.click("new_game")
    yield "another campaign?"
    shown.click("begin_it")
    yield "new game"
    shown.click("begin")
    yield "intro"
    shown.keys("escape")
    yield "act"
    shown.keys("enter")
    yield "first card"


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("size", "scale"),
    [((1024, 768), 1), ((1024, 768), 1.2), ((3440, 1440), 1.2), ((3840, 2160), 0.7)],
)
def test_no_text_is_clipped_overlapping_or_squeezed(
    arena, screen, monkeypatch, language, size, scale
):
    monkeypatch.setattr(Application, "size", size)
    game = arena("..r\n...\n...\n...\nM@r", goal="monument", more="time_limit = 3000")
    shown = screen(game, language=language, interface_size=scale, captions=True)
    game.do(LOADOUT.replace("\n", " "))
    for view in visit_every_view(shown):
        assert_text_fits(shown, view)
