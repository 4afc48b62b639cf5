"""Nothing ends up inside a solid, or wedged between two."""

import numpy as np
import pytest

from fps.sim.ai import ally
from fps.sim.entities import loot_drops
from fps.sim.space.build import fixture_triangles
from fps.sim.state.actors import Flight
from tests.arena import field

OBELISK = '[[props]]\nkind = "obelisk"\nat = [21.0, 21.0]'


def summit(game):
    return fixture_triangles(game.world.terrain.fixtures[0])[..., 2].max()


def test_a_flyer_goes_over_a_prop_and_not_through_it(arena):
    game = arena(more=OBELISK, rules="[flyers]\nsway = 0\n[pursuit]\nsight = 0")
    world = game.do("spawn soldier 12 21").world
    world.state.flights = [Flight(id=game.enemy["id"], home=(30, 21, 3), goal=(30, 21, 3))]
    path = game.watch(5, lambda game: game.world.enemies.middle(0))
    assert all(map(world.terrain.surfaces.clear, path, path[1:]))
    assert path[-1] == pytest.approx((30, 21, 3.5), abs=0.2)


def test_a_flyer_does_not_sink_into_a_ledge_after_a_dive(arena):
    game = arena(field(5, 5), height="66666\n66666\n00000\n00000\n00000").do("spawn kamikaze 5 5")
    enemies = game.world.enemies
    enemies.z[0], enemies.at[0], enemies.velocity[0] = 1.0, 5 + 5.3j, 16j
    path = game.watch(0.5, lambda game: game.world.enemies.middle(0))
    assert all(map(game.world.terrain.surfaces.clear, path, path[1:]))


def test_a_formation_begins_above_a_prop_that_stands_in_its_place(arena):
    squadron = """[squadron]
        middle = [10.0, 30.0]
        letters = { s = "soldier" }
        waves = [{ at = [21.0, 21.0, 3.0], formation = "s" }]"""
    game = arena(goal="clear", more=f"{squadron}\n{OBELISK}")
    assert game.world.enemies.middle(0)[2] > summit(game) - 0.5


@pytest.mark.parametrize(
    ("at", "way"), [(0.8 + 0.8j, 1 - 1j), (9.2 + 0.85j, 1 + 0.9j), (1.02 + 1.02j, 1 - 1j)]
)
def test_a_roamer_wedged_across_a_corner_comes_out(arena, at, way):
    game = arena(field(5, 5)).do("teleport 5 9; spawn roller 5 5")
    enemies = game.world.enemies
    enemies.at[0], enemies.facing[0] = at, way / abs(way)
    enemies.velocity[0] = enemies.wish[0] = enemies.facing[0] * enemies.speed[0]
    path = np.array(game.watch(0.5, lambda game: game.world.enemies.at[0]))
    assert np.abs(path - at).max() > 1.5
    assert abs(enemies.velocity[0]) == pytest.approx(enemies.speed[0])


def test_what_falls_for_a_player_on_a_brink_lies_clear_of_the_cliff(arena):
    game = arena(field(5, 5), height="44444\n44444\n00000\n00000\n00000").do("teleport 5 7")
    game.world.player.y = 5.9  # still held up by the ledge, which begins at 6
    for _ in range(60):
        loot_drops.drop(game.world, "health_potion", (5.0, 5.0, 9.0))
    landings = [thing.landing for thing in game.world.state.pickups]
    assert max(y for _, y, z in landings if z == 0) <= 5.751


def test_a_thing_dropped_from_a_stair_lies_clear_of_the_rise_beside_it(arena):
    game = arena(field(3, 3), height="222\n012\n000").do("give health_potion; teleport 3 3")
    for yaw in range(0, 120, 2):
        game.do(f"look {yaw} 0; drop health_potion")
        x, y, z = game.world.state.pickups.pop().pos
        assert z > 0 or x > 2 or y <= 3.751
        game.do("give health_potion")


@pytest.mark.parametrize("kind", ["wing_drone", "gun_drone"])
def test_a_drone_stays_inside_the_map_when_the_player_looks_out_to_sea(arena, kind):
    game = arena("=====\n=...=\n=.@.=\n=====", more=f'allies = ["{kind}"]').do("look 180 0")
    for x, y, _ in game.watch(2, lambda game: game.world.state.allies[0].pos):
        assert 0 < x < 10
        assert 0 < y < 8


def test_an_enemy_that_falls_past_a_tall_prop_does_not_go_into_it(arena):
    game = arena(more=OBELISK).do("spawn roller 19 21")
    enemies = game.world.enemies
    enemies.z[0], enemies.facing[0] = 4.0, 1
    enemies.velocity[0] = enemies.wish[0] = 8
    assert max(game.watch(1, lambda game: game.world.enemies.at[0].real)) <= 20.2 - 0.6


@pytest.mark.parametrize("kind", ["basic", "tank"])
@pytest.mark.parametrize("y", [1.0, 1.5])
def test_a_pursuer_comes_off_a_ledge_over_the_players_head_and_strikes(arena, kind, y):
    game = arena("...\n...\n.@.", "666\n666\n000")
    game.do(f"god on; teleport 3 {y}; spawn {kind} 3 4.5; give relic; wait 6")
    assert (game.enemy["pos"][2], bool(game.events("Damage"))) == (0, True)


def test_a_drone_steered_level_with_a_ledge_skims_it_and_stays_out_of_the_rock(arena):
    game = arena(
        ".....\n" * 6 + "..@..",
        "kkkkk\n88888\n88888\n88888\n00000\n00000\n00000",
        more='allies = ["wing_drone"]',
    )
    game.world.state.allies[0].pos = 5.0, 7.2, 4.15
    places = game.do("hold wing_forward").watch(3, lambda game: game.world.state.allies[0].pos)
    over = [z for _, y, z in places if y > 7]
    assert (min(over) > 4.2, max(y for _, y, _ in places) < 12.4) == (True, True)


def test_a_drone_is_not_lifted_into_what_overhangs_it(arena):
    more = 'allies = ["wing_drone"]\nprops = [{ kind = "brazier", at = [21, 13] }]'
    game = arena(more=more)
    drone, surfaces = game.world.state.allies[0], game.world.terrain.surfaces
    drone.pos = before = 21.12, 13.39, 1.0
    ally._move(game.world, drone, (21.7, 12.58, 1.0), 12)
    assert drone.pos != before
    assert surfaces.clear(before, drone.pos)
    assert drone.pos[2] == 1.0
