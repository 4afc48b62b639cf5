import pytest

from fps.core.units import MAX_PROJECTILES
from fps.sim.combat.hit_tests import projectile_broad_phase
from tests.sim.scenarios import health_lost, with_gun

LOB = {"projectile_speed": 10, "projectile_gravity": 20, "splash_radius": 2, "fuse": 9}


@pytest.mark.parametrize("bounces", [0, 1, 3])
def test_a_projectile_bounces_so_often_and_then_bursts(arena, bounces):
    game = with_gun(arena, **LOB, bounces=bounces).do("press fire; wait 3")
    kinds = [event["type"] for event in game.events("Bounced", "Explosion")]
    assert kinds == ["Bounced"] * bounces + ["Explosion"]


def test_a_projectile_that_could_bounce_bursts_on_an_enemy(arena):
    game = with_gun(arena, **LOB, bounces=3).do("spawn tank 21 3 still; press fire; wait 1")
    assert (health_lost(game), game.events("Bounced")) == ([10], [])


def test_a_bolt_with_no_splash_hurts_only_what_it_hits(arena):
    game = with_gun(arena, projectile_speed=30)
    game.do("spawn tank 21 9 still; spawn tank 23 9 still; press fire; wait 1")
    assert health_lost(game) == [10, 0]


def test_past_2000_projectiles_in_flight_the_oldest_ends(arena):
    keys = {"pellets": 100, "fire_interval": 0.005, "fuse": 60, "magazine": 999, "spread": 5}
    game = with_gun(arena, **keys, projectile_speed=1).do("look 0 45; hold fire; wait 0.3")
    flying = game.world.state.projectiles
    assert (MAX_PROJECTILES, len(flying)) == (2000, 2000)
    assert flying[0].born_at >= game.state["tick"] - 6


def test_a_projectile_whose_tick_ends_exactly_on_the_floor_does_not_fall_through(arena):
    game = with_gun(arena, projectile_speed=30).do("press fire")
    (shot,) = game.world.state.projectiles
    shot.pos, shot.velocity = (21, 9, 0.5), (0, 0, -30)
    assert len(game.do("wait 0.1").events("Explosion")) == 1


def test_a_swarm_of_projectiles_hits_what_each_would_hit_alone(arena, monkeypatch):
    def play(most_without_broad_phase):
        monkeypatch.setattr(projectile_broad_phase, "_FEW", most_without_broad_phase)
        game = with_gun(arena, projectile_speed=12, projectile_gravity=4, pellets=60, spread=25)
        game.do("spawn basic 21 7 9 still; spawn tank 24 9 still; press fire; wait 1.5")
        return game.state["checksum"], sum(health_lost(game))

    checksum, lost = play(0)
    assert lost > 0
    assert play(1000) == (checksum, lost)
