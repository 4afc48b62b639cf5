from itertools import combinations

import numpy as np

from tests.sim.scenarios import with_enemies_alert


def test_pursuers_do_not_pile_up(arena):
    game = arena().do("teleport 21 21; " + "; ".join(["spawn basic 21 35"] * 25))
    at = with_enemies_alert(game).do("wait 10").world.enemies.at
    assert min(abs(a - b) for a, b in combinations(at, 2)) > 0.6
    assert np.abs(at - (21 + 21j)).max() < 6
