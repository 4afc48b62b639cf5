"""Empties magazines at a formation of dummies, and counts the damage."""

import math
from typing import NamedTuple

from fps.balance.trials.firing_lane import MAX_PELLETS, FiringLane
from fps.core import exact
from fps.core.geometry import GOLDEN_ANGLE
from fps.core.units import TICK, ticks

PACK_SIZE = 6
LINE_SPACING = 1.5  # metres
CROWD_SPACING = 5  # metres
_PACK_SPACING = 0.585  # metres
_MAX_TICKS = ticks(300)

# Each target's offset from the one that is aimed at. The player looks along +y.
SINGLE = [0j]
PACK = [0j] + [  # shoulder to shoulder, on a sunflower spiral
    _PACK_SPACING * math.sqrt(index + 1.5) * exact.rotation(GOLDEN_ANGLE * index)
    for index in range(1, PACK_SIZE)
]
LINE = [index * LINE_SPACING * 1j for index in range(PACK_SIZE)]
CROWD = [  # two staggered rows, so that none stands behind the first
    CROWD_SPACING * (column + row * exact.rotation(60)) for row in (0, 1) for column in (0, -1, 1)
]


def at_distance(formation: list[complex], distance: int) -> list[complex]:
    return [offset + distance * 1j for offset in formation]


class VolleyDamage(NamedTuple):
    damage: int
    is_cut_short: bool  # it was too costly to follow every projectile to its end


class Volley:
    """Some magazines of unbroken fire, timed with or without the last reload."""

    def __init__(self, lane: FiringLane, magazines: int, with_reload: bool) -> None:
        self._lane = lane
        schedule, count = lane.schedule, 1
        while (
            schedule[count].magazine < magazines
            and schedule[count].tick < _MAX_TICKS
            and count * lane.attack.pellets < MAX_PELLETS
        ):
            count += 1
        self._count = count
        last, following = schedule[count - 1], schedule[count]
        self.rounds = last.rounds
        duration = last.tick - 1 + last.cooldown
        if with_reload and following.magazine > last.magazine:
            duration = max(duration, following.tick - schedule[0].tick)
        self.seconds = duration * TICK

    def play(self, seed: int, xp: int = 0) -> VolleyDamage:
        """Count every shot's hits, but burns only for as long as the volley lasts.

        A burn does not stack, so what it does after that would be the next volley's damage.
        """
        lane = self._lane
        lane.restart(seed)
        lane.gun.xp = xp
        lane.run(self._count, damage=1)
        lane.run(self._count, last_tick=lane.first_hit_at + ticks(self.seconds))
        burn_damage = lane.burn_damage
        has_landed = lane.land_shots(self._count)
        return VolleyDamage(lane.damage - lane.burn_damage + burn_damage, not has_landed)
