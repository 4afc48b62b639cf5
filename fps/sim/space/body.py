"""The shape of one moving thing, as collision sees it."""

from typing import NamedTuple

import numpy as np

from fps.core.collision_layers import PLAYER_SOLID

Footings = np.ndarray  # the sizes of a crowd of walkers, as `Space.footings` gives them
Footing = complex  # one of those


class Body(NamedTuple):
    """An upright cylinder. Its position is the middle of its base."""

    radius: float
    height: float
    step_height: float  # a floor any higher above its feet stops it like a wall
    mask: int = PLAYER_SOLID  # the layers that stop it
