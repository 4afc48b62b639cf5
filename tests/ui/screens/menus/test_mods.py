"""The Mods screen."""

from fps.storage import mods_folder
from fps.storage.disk import file_manager
from tests import mods
from tests.mods import NAILS

YARD = 'goal = "none"\nfloor = """\n....\n.@..\n"""'
HEAVY = {"mod.toml": 'name = "{x} <b>"', "weapons.toml": "[nailgun]\ndamage = 50"}


def test_mods_are_found_turned_on_ordered_and_remembered(arena, screen, home, monkeypatch):
    game = arena(**{"rules": '[campaign]\nlevels = ["yard"]', "levels/yard": YARD})
    session, opened = game.session, []
    session.start_backdrop()
    monkeypatch.setattr(file_manager, "show_folder", lambda folder, _: opened.append(folder))
    shown = screen(game, quality="low").click("mods", "folder")
    assert opened == [home / "mods"]
    assert "There are no mods in your mods folder" in shown.words()
    assert shown.words().count("Open the mods folder") == 2  # the button, and what Enter does

    mods.zipped(home / "mods/nails.zip", NAILS | {"campaigns.toml": '[own]\nlevels = ["yard"]'})
    mods.folder(home / "mods/heavy", HEAVY)
    for _ in range(2):
        shown.screen_stack.top.animate(1)
    words = shown.click(("mod", "heavy")).words()
    assert {"{x} <b>", "Nails", "It cannot be turned on:"} <= set(words)
    assert any(word.startswith("heavy/weapons.toml, line 1") for word in words)

    shown.keys("arrow_down", "enter", "arrow_down", "enter")
    assert session.library.tuning.weapons["nailgun"].damage == 50
    assert session.game.world.tuning.weapons == session.library.tuning.weapons
    shown.click(("raise", "nails.zip"))
    assert session.library.tuning.weapons["nailgun"].damage == 9
    assert any(word.startswith("It adds a campaign") for word in shown.words())
    assert mods_folder.read_enabled() == ["heavy", "nails.zip"]

    words = shown.click(("mod", "nails.zip")).keys("arrow_up").words()
    assert "It is left out of the game:" in words
    assert "nailgun" not in session.library.tuning.weapons
