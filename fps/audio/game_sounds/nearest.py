"""Picks the few enemies of a crowd that are worth a voice."""

import numpy as np

from fps.core.geometry import Bools
from fps.sim.world import World


def nearest_enemies(world: World, candidates: Bools, count: int = 3) -> list[int]:
    """Return the rows of the nearest few enemies in a mask, the nearest first."""
    rows = candidates.nonzero()[0]
    if len(rows) > 1:
        rows = rows[np.abs(world.enemies.at[rows] - world.player.at).argsort()[:count]]
    return list(map(int, rows))
