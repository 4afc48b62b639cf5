import random

import numpy as np
import pytest

from fps.core.collision_layers import PLAYER_SOLID
from fps.sim.game import Game
from fps.sim.space.routes.nav_edges import NavAgent
from fps.sim.space.space import Space
from tests.arena import shipped
from tests.sim.stacked import random_levels


def next_point(game, start, goal, agent=None):
    space, floors = game.world.space, game.world.space.floors
    nav = space.nav_for(agent) if agent else space.enemy_nav()
    return floors.centre[nav.next_node(floors.node_at(start, 0), floors.node_at(goal, 0))]


def test_of_two_equal_routes_the_one_whose_next_cell_is_nearer_the_goal_is_taken(arena):
    assert next_point(arena("...\n@.."), 1 + 1j, 5 + 3j) == 3 + 3j  # the diagonal comes first


def test_of_two_mirrored_routes_the_later_cell_is_taken(arena):
    assert next_point(arena("...\n.#.\n.@."), 3 + 1j, 3 + 5j) == 5 + 1j


def test_the_goal_and_a_cell_walled_off_from_it_lead_to_themselves(arena):
    game = arena("@.#..")
    assert [next_point(game, start, 1 + 1j) for start in (1 + 1j, 9 + 1j)] == [1 + 1j, 9 + 1j]


def test_a_cell_that_touches_a_route_only_at_a_corner_leads_to_itself(arena):
    assert next_point(arena("#.\n@#"), 3 + 3j, 1 + 1j) == 3 + 3j


@pytest.mark.parametrize(("detour", "step"), [(3, 3 + 1j), (5, 1 + 3j)])
def test_a_route_goes_round_lava_if_that_adds_less_than_the_walkers_detour(arena, detour, step):
    agent = NavAgent(PLAYER_SOLID, step_height=0.5, jump_height=1, lava_detour=detour)
    assert next_point(arena("...\n@~."), 1 + 1j, 5 + 1j, agent) == step


def test_routes_copied_from_a_game_with_its_machinery_elsewhere_are_those_made_afresh():
    library, rng = shipped(), random.Random(1)
    level_id, level = library.level("temple")
    names = sorted({table.name for table in (*level.door, *level.collapse, *level.pool)} - {None})

    def new_game(fired):
        game = Game.new(library.tuning, level_id, level, 0, "normal", "full")
        space, sites = game.world.space, game.world.terrain.movers
        space.move_movers(
            {at: site.end for at, site in enumerate(sites) if site.spec.name in fired}
        )
        if "great_door" in fired:
            space.set_pad(game.world.position_of(game.world.terrain.wiring.of("pad")[0]), None)
        return space

    def graphs(space):
        return space.enemy_nav(), space.enemy_nav(4, is_wide=True), space.flyer_nav(1)

    running = new_game([])
    graphs(running)
    for fired in (names, rng.sample(names, 4), []):
        loaded, fresh = new_game(fired), new_game(fired)
        loaded.copy_routes_from(running)
        for copied, made in zip(graphs(loaded), graphs(fresh), strict=True):
            assert np.array_equal(copied._edges.ends, made._edges.ends)
            assert np.array_equal(copied._edges.costs, made._edges.costs)
        running = loaded


@pytest.mark.parametrize("seed", range(2))
def test_a_search_that_stops_early_gives_the_routes_of_a_whole_one(seed):
    rng = random.Random(seed)
    game = random_levels.new_game(rng, random_levels.random_level(rng))
    agent = NavAgent(PLAYER_SOLID, step_height=0.5, jump_height=1, height=1.8)
    early, whole = (Space(game.world.terrain.static_space).nav_for(agent) for _ in range(2))
    nodes, lengths = np.flatnonzero(whole.walkable).tolist(), []
    for _ in range(400):
        node, goal = rng.choices(nodes, k=2)
        assert early.next_node(node, goal) == whole.next_nodes(np.array([node]), goal)[0]
        lengths.append(early.distance(node, goal))
        assert lengths[-1] == whole.distances_to(goal)[node]
    assert 0 < np.isfinite(lengths).sum() < len(lengths)
