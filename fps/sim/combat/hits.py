"""What a delivery produces, and the damage function takes: one hit on one target."""

from typing import NamedTuple

from fps.core.geometry import Vector
from fps.sim.state.entities import Ally
from fps.sim.state.game_state import Player


class Hit(NamedTuple):
    target: int | Player | Ally  # an int is an enemy's row
    amount: float
    point: Vector  # on an enemy, where it is hit; for the player, where the hit comes from
    push: complex = 0j  # the direction of any knockback, shortened toward a burst's edge
    weak_point: bool = False
