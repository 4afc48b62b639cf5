"""The paints of the monastery's props."""

from modelling.toolkit.palette import Paint

LACQUER = Paint((0.2, 0.018, 0.01))
LIMEWASH = Paint((0.42, 0.37, 0.27))
SLATE = Paint((0.11, 0.115, 0.14))
JADE = Paint((0.02, 0.11, 0.06))
BRONZE = Paint((0.3, 0.2, 0.07), "metal")
CORD = Paint((0.09, 0.07, 0.05))
FLAGS = (
    Paint((0.03, 0.11, 0.5)),
    Paint((0.6, 0.58, 0.54)),
    Paint((0.5, 0.025, 0.02)),
    Paint((0.03, 0.28, 0.08)),
    Paint((0.62, 0.42, 0.03)),
)
