"""A designer's new level file, saved while the game runs: each mistake is named where it is."""

import pytest

from fps.content.errors import InputError
from fps.session.session_events import ConfigReloaded

LOFT = '''goal = "monument"
floor = """
1r...2
.M@...
"""
[spawners.1]
enemy = "basic"
[spawners.2]
enemy = "basic"
[[storey]]
corner = [6, 0]
bottom = 4
top = 4.5
floor = """
..
.r
"""
'''


def save(game, text):
    (game.folder / "levels").mkdir(exist_ok=True)
    (game.folder / "levels/loft.toml").write_text(text, "utf-8")
    published = []
    game.session.listeners.append(published.append)
    game.do("reload")
    return published[-1]


def test_a_level_that_is_not_being_played_shows_its_flaws_at_the_row_of_their_storey(arena):
    reloaded = save(arena(weapons=""), LOFT)
    assert isinstance(reloaded, ConfigReloaded)
    (warning,) = reloaded.warnings
    assert "line 16: storey[1].floor: the relic at [9, 1, 4.5] is out of reach" in warning


def test_starting_a_level_whose_file_was_refused_names_the_mistake(arena):
    game = arena(weapons="")
    save(game, LOFT + "kit = { money = 5 }")
    with pytest.raises(InputError, match=r"line 18: storey\[1\].kit: .* above the first \[table"):
        game.session.start("loft", 0)


def test_a_teleport_with_noclip_stays_in_the_air(arena):
    assert arena().do("noclip on; teleport 9 9 12; wait 0.5").pos == (9, 9, 12)
