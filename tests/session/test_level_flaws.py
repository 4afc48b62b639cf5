"""Saving a level that has machinery, while it is being played."""

import pytest

from fps.content.errors import InputError
from fps.session.session_events import ConfigReloaded


def edit(game, old, new):
    published = []
    game.session.listeners.append(published.append)
    game.path.write_text(game.path.read_text().replace(old, new))
    game.do("reload")
    return next(event for event in published if isinstance(event, ConfigReloaded))


@pytest.mark.parametrize(
    ("mover", "z"),
    [
        ("[[door]]", 0),
        ("[[lift]]\nlow = 0\nhigh = 3\nautomatic = false", 3),
        ('[[pool]]\nliquid = "water"\nlow = 0\nhigh = 2\nstarts_high = true', 0),
    ],
    ids=["an open door", "a raised lift", "a drained pool"],
)
def test_the_player_stays_on_a_mover_that_has_been_fired(arena, mover, z):
    game = arena("@...", more=f'{mover}\nname = "it"\narea = [4, 0, 6, 2]\nspeed = 20')
    game.do("trigger it; wait 0.3; teleport 5 1 9")
    assert edit(game, "@...", "@....").warnings == []
    assert (game.pos, game.state["tick"]) == ((5, 1, z), 0)


def test_a_flaw_is_reported_with_its_line_and_the_change_is_still_made(arena):
    game = arena("@...", more='key = [{ name = "sun", at = [7, 1] }]')
    (warning,) = edit(game, "@...", "@.#.").warnings
    assert "line 8: key[1].at: the key 'sun' is out of reach" in warning
    assert "@.#." in game.world.level.floor


def test_a_table_added_to_a_list_that_is_written_inline_gets_its_cure(arena):
    with pytest.raises(InputError, match=r"line 9: .* An earlier line gives this key a list"):
        arena("@.", more="slab = []\n[[slab]]")
