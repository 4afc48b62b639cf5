"""The overlay's states and routes match what enemies do."""

import numpy as np

from fps.core.geometry import xy
from fps.ui.dev import ai_state
from tests.arena import field

DETOUR = ".........\n.........\n.#######.\n.........\n....@...."


def test_a_pursuer_walks_the_path_that_was_drawn(arena):
    game = arena(DETOUR).do("god on; spawn basic 7 9; give relic")
    drawn = list(ai_state.outline_routes(game.world, [0]))
    assert [name for name, _ in drawn] == ["flow", "straight"]
    lines = np.concatenate([lines for _, lines in drawn])
    path = np.linspace(lines[:, 0], lines[:, 1], 50).reshape(-1, 3) @ (1, 1j, 0)
    trail = game.watch(10, lambda game: xy(game.world.enemies.pos(0)))
    assert abs(trail[-1] - game.world.player.at) < 2.5
    assert max(np.abs(path - at).min() for at in trail) < 1.2


def test_an_enemys_state_follows_what_it_does(arena):
    height = "\n".join([*["..."] * 4, "666"])
    game = arena(field(3, 5), height=height).do("god on; spawn basic 3 9")
    states = [ai_state.describe_state(game.world, 0)]
    states += game.do("give relic").watch(8, lambda game: ai_state.describe_state(game.world, 0))
    expected = ["roaming", "pursuing", "climbing", "winding_up", "striking"]
    assert list(dict.fromkeys(states)) == expected


def test_an_enemy_that_keeps_its_distance_stands_off_backs_off_and_can_be_stunned(arena):
    game = arena(enemies="[kindler]\nhealth = 900").do("spawn kindler 21 13; give relic; wait 0.6")
    assert [name for name, _ in ai_state.outline_routes(game.world, [0])] == ["stand_off"]
    states = [ai_state.describe_state(game.world, 0)]
    for lines in ("teleport 21 8; wait 0.1", "give shotgun; press slot3; press alt_fire"):
        states.append(ai_state.describe_state(game.do(lines).world, 0))
    assert states == ["standing_off", "backing_off", "stunned"]
