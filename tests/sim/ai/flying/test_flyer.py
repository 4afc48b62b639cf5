import math
from itertools import pairwise

from tests.sim.scenarios import SQUADRON_MAP, squadron_level, until


def flyer_modes(game):
    return [flyer["mode"] for flyer in game.state["flyers"]]


def test_a_soldier_attacks_from_the_middle_band_at_a_roughly_regular_pace_and_returns(arena):
    game = squadron_level(arena, "s").do("god on")
    until(game, lambda game: flyer_modes(game) == ["attack"])
    places = []
    until(
        game,
        lambda game: places.append(game.world.enemies.at[0]) or flyer_modes(game) == ["formation"],
    )
    assert 15 < min(at.imag for at in places) < 26
    shots = [event["tick"] / 60 for event in game.events("Fired")]
    gaps = [later - earlier for earlier, later in pairwise(shots)]
    assert len(gaps) >= 2
    assert all(1.3 < gap < 2.4 for gap in gaps)
    assert len(set(gaps)) > 1
    until(game, lambda game: math.dist(game.enemy["pos"][1:], (50, 9)) < 4.2, 6)


def test_at_most_three_flyers_attack_at_once(arena):
    game = squadron_level(arena, "sssssssss").do("god on")
    assert (
        max(
            game.watch(
                15, lambda game: sum(f.mode != "formation" for f in game.world.state.flyer_states)
            )
        )
        == 3
    )


def test_a_kamikaze_warns_dives_hurts_and_is_destroyed(arena):
    game = squadron_level(arena, "k", enemies="[kamikaze.shot]\ndamage = 0")
    until(game, lambda game: not game.enemies)
    (warning,), (dive,) = game.events("Dive"), game.events("Strike")
    assert dive["tick"] - warning["tick"] >= 48
    assert (game.player["health"], game.state["status"]) == (70, "won")


def test_a_kamikaze_that_is_dodged_goes_back_to_its_place(arena):
    game = squadron_level(arena, "k", enemies="[kamikaze.shot]\ndamage = 0").do("teleport 31 9")
    until(game, lambda game: flyer_modes(game) == ["dive"]).do("hold left; wait 0.6; release left")
    until(game, lambda game: game.enemy["pos"][1] > 46, 8)
    assert game.player["health"] == 100


def test_a_flyer_that_hits_a_drone_destroys_both(arena):
    game = arena(items="[gun_drone.ally]\nrange = 0.1").do("give gun_drone; use gun_drone; wait 2")
    x, y, z = game.state["allies"][0]["pos"]
    game.do(f"spawn soldier {x} {y}")
    game.world.enemies.z[0] = z - 0.5
    game.do("wait 0.1")
    assert (game.enemies, game.state["allies"], game.player["health"]) == ([], [], 100)


def test_a_kamikaze_does_not_dive_at_a_player_whom_it_cannot_see(arena):
    rows = SQUADRON_MAP.split()
    rows[-2] = rows[-3] = "#" * 31
    game = squadron_level(arena, "k", floor="\n".join(rows))
    until(game, lambda game: flyer_modes(game) == ["attack"])
    until(game, lambda game: flyer_modes(game) != ["attack"])
    assert (flyer_modes(game), game.events("Dive")) == (["formation"], [])
