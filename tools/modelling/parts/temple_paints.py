"""The paints of the temple's furnishings, which are paler and cleaner than the ruins."""

from modelling.toolkit.palette import Paint

MARBLE = Paint((0.5, 0.475, 0.42))
GREY_MARBLE = Paint((0.27, 0.275, 0.27))
SERPENTINE = Paint((0.045, 0.095, 0.085))
BRONZE = Paint((0.2, 0.135, 0.06), "metal")
OAK = Paint((0.2, 0.115, 0.05))
WAX = Paint((0.62, 0.54, 0.36))
CANDLE_FLAME = Paint((1.0, 0.56, 0.14), "glow")
WATER = Paint((0.05, 0.2, 0.24), "metal")
WHITE_GLOW = Paint((1.0, 1.0, 1.0), "glow")  # the game gives it a colour
