import pytest

from tests.sim.scenarios import event_ticks, health_lost, until, with_enemies_alert, with_gun

ROCKET = {"damage": 100, "projectile_speed": 40, "splash_radius": 4}


def highest(game):
    return max(game.watch(1.5, lambda game: game.pos[2]))


def test_a_grenade_at_the_feet_throws_the_player_higher_than_a_jump_and_does_not_hurt(arena):
    game = arena().do("give grenade_launcher; press slot4; teleport 21 21; look 0 -85")
    assert highest(game.do("press jump; press fire")) > 3
    assert game.player["health"] == 100


@pytest.mark.parametrize(("share", "health"), [(0, 100), (0.25, 75)])
def test_a_shooter_takes_its_self_damage_share_of_a_burst(arena, share, health):
    game = with_gun(arena, **ROCKET, self_damage=share).do("look 0 -89; press fire; wait 1")
    assert game.player["health"] == health


def test_a_player_killed_by_their_own_burst_is_told_the_weapon(arena):
    game = with_gun(arena, **ROCKET, self_damage=1).do("look 0 -89; press fire; wait 1")
    assert game.events("PlayerKilled")[0]["cause"] == "gun"


def test_a_bloater_swells_and_then_bursts_hurting_every_side(arena):
    game = arena().do("spawn bloater 21 8; spawn tank 24 3 still; give relic")
    until(game, lambda game: game.events("DeathBlast"))
    assert event_ticks(game, "DeathBlast")[0] - event_ticks(game, "WindUp")[0] >= 60
    assert (game.player["health"] < 60, health_lost(game)[0] > 40) == (True, True)


def test_a_player_who_backs_off_from_a_swelling_bloater_is_not_hurt(arena):
    game = arena().do("teleport 21 21; spawn bloater 21 28; give relic")
    until(game, lambda game: game.events("WindUp")).do("wait 0.3; hold back; wait 1")
    assert (len(game.events("DeathBlast")), game.player["health"]) == (1, 100)


def test_a_bloater_that_is_shot_among_others_kills_them(arena):
    game = with_gun(arena, damage=99).do("spawn bloater 21 15 still; spawn basic 22.5 15 still")
    game.aim_at(21, 15, 1.2).do("press fire; wait 0.1")
    assert (game.enemies, game.player["health"]) == ([], 100)


def test_a_chain_of_blasts_goes_off_one_after_another_and_ends(arena):
    game = with_gun(arena, damage=99)
    game.do("; ".join(f"spawn bloater 21 {y} still" for y in range(10, 40, 3)))
    with_enemies_alert(game).aim_at(21, 10, 1.2).do("press fire; wait 1")
    assert (game.enemies, game.world.state.blasts) == ([], [])
    assert len(set(event_ticks(game, "DeathBlast"))) == 10
