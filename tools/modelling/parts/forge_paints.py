"""The paints of the keepers' forge. Its metal is mostly matte, since no sky shines on it."""

from modelling.toolkit.palette import Paint

CAST_BRASS = Paint((0.36, 0.2, 0.045))
VERDIGRIS = Paint((0.04, 0.115, 0.095))
COPPER = Paint((0.26, 0.085, 0.035))
CAST_IRON = Paint((0.06, 0.058, 0.065))
WORN_STEEL = Paint((0.18, 0.19, 0.21))
