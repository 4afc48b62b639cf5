"""The paints of the fishing village and its harbour."""

from modelling.toolkit.palette import Paint

LIME = Paint((0.66, 0.63, 0.56))
BOAT_BLUE = Paint((0.025, 0.13, 0.36))
BOAT_RED = Paint((0.42, 0.04, 0.028))
BOAT_YELLOW = Paint((0.6, 0.4, 0.06))
BLEACHED_WOOD = Paint((0.27, 0.2, 0.13))
TARRED_WOOD = Paint((0.06, 0.042, 0.03))
ROPE = Paint((0.36, 0.27, 0.14))
NET = Paint((0.2, 0.07, 0.035))
CLAY = Paint((0.38, 0.12, 0.05))
LEAF = Paint((0.06, 0.16, 0.03))
