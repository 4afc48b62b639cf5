import pytest
from pytest import approx  # noqa: PT013

from tests.sim.buildings import CHANNEL, GALLERY, HALL, alerted, door, enemy_pos, fired
from tests.sim.scenarios import until

UP = f'slab = [{GALLERY}]\npad = [{{ name = "pad", at = [3, 7], to = [3, 15, 4], fires = ["a"] }}]'
OVER = "pad = [{ at = [3, 5], to = [3, 15] }]"


def landed(game):
    return until(game, lambda game: game.events("Landed"), seconds=3).pos


def test_a_pad_throws_the_player_to_its_spot_whatever_keys_are_held(arena):
    game = arena(HALL, more=UP).do("teleport 3.6 6.6; hold left; hold back")
    assert (landed(game), fired(game)) == (approx((3, 15, 4), abs=0.15), ["a"])


@pytest.mark.parametrize(("keys", "throws"), [("", [1, 0]), ("waits = true, ", [0, 1])])
def test_firing_a_pad_stops_it_or_starts_one_that_waits(arena, keys, throws):
    games = (arena(HALL, more=UP.replace("at =", f"{keys}at =")) for _ in range(2))
    counts = [
        len(game.do(f"{first}teleport 3 7; wait 0.1").events("Launched"))
        for game, first in zip(games, ["", "trigger pad; "], strict=True)
    ]
    assert counts == throws


@pytest.mark.parametrize("kind", ["basic", "tank"])
@pytest.mark.parametrize(
    ("floor", "more", "z"), [(HALL, UP, 4), (CHANNEL, OVER, 0)], ids=["up", "over"]
)
def test_a_pursuer_takes_a_pad_up_or_over_the_sea(arena, kind, floor, more, z):
    game = alerted(arena(floor, more=more).do(f"teleport 1 17 4; spawn {kind} 4 4"))
    until(game, lambda game: game.events("WindUp"), seconds=6)
    assert (enemy_pos(game)[2], len(game.events("Launched"))) == (z, 1)


def test_no_pursuer_is_thrown_at_a_shut_door(arena):
    game = alerted(arena(HALL, more=f"{OVER}\n{door()}").do("teleport 3 17; spawn basic 3 4"))
    assert not game.do("wait 1").events("Launched")


def test_a_pursuer_walks_round_a_pad_that_would_throw_it_away(arena):
    back = "pad = [{ at = [3, 9], to = [3, 17] }]"
    game = alerted(arena(HALL, more=back).do("teleport 3 5; spawn basic 3 13"))
    assert not until(game, lambda game: game.events("WindUp"), seconds=5).events("Launched")


def test_a_pad_throws_the_player_over_the_sea(arena):
    assert landed(arena(CHANNEL, more=OVER).do("teleport 3 5")) == approx((3, 15, 0), abs=0.15)


def test_a_flight_that_is_cut_short_over_the_sea_ends_on_the_landing(arena):
    game = arena(CHANNEL, more=OVER).do("teleport 3 5; wait 0.4")
    game.world.player.vertical_speed = -20
    assert (landed(game), game.player["health"]) == ((3, 15, 0), 100)
    assert game.do("look 180 0; hold forward; press dash; wait 0.5").pos[1] == approx(12.45)
