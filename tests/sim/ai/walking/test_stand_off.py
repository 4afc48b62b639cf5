import math

import pytest

from tests.arena import field
from tests.sim.scenarios import until, with_enemies_alert


def distance(game):
    return math.dist(game.enemy["pos"][:2], game.pos[:2])


def walled(row):
    """A wall across most of the map, with its gap at the east end."""
    rows = field().split()
    rows[-row] = "#" * 16 + "." * 5
    return "\n".join(rows)


def test_an_enemy_stops_closing_in_at_its_distance_and_fires_from_there(arena):
    game = with_enemies_alert(arena().do("spawn spitter 21 39")).do("wait 15")
    assert distance(game) == pytest.approx(16, abs=1)
    assert len(game.events("Fired")) >= 4


def test_it_backs_away_from_a_player_who_comes_near(arena):
    game = with_enemies_alert(arena().do("spawn spitter 21 6")).do("wait 6")
    assert distance(game) > 9


def test_it_comes_round_cover_until_it_has_a_clear_line(arena):
    game = with_enemies_alert(arena(walled(4)).do("spawn spitter 21 12"))
    until(game, lambda game: game.events("Damage"))
    assert (game.enemy["pos"][0] > 28, distance(game) > 8) == (True, True)


def test_any_walker_can_keep_its_distance(arena):
    game = arena(enemies="[basic]\nkeep_distance = 8").do("spawn basic 21 25")
    assert distance(with_enemies_alert(game).do("wait 12")) == pytest.approx(8, abs=1)
