"""The paints that models share: a linear colour and a finish."""

from dataclasses import dataclass, replace
from typing import Literal, Self

Colour = tuple[float, float, float]
Finish = Literal["matte", "metal", "glow"]


@dataclass(frozen=True)
class Paint:
    """A face's albedo, and the material that draws it."""

    colour: Colour
    finish: Finish = "matte"

    def shade(self, factor: float) -> Self:
        """The same paint, darker below 1 and lighter above."""
        red, green, blue = (min(channel * factor, 1.0) for channel in self.colour)
        return replace(self, colour=(red, green, blue))


CRUST = Paint((0.046, 0.04, 0.042))
OBSIDIAN = Paint((0.028, 0.026, 0.033))
CINDER = Paint((0.068, 0.056, 0.052))
BASALT = Paint((0.075, 0.068, 0.068))
STONE = Paint((0.26, 0.23, 0.19))
PALE_STONE = Paint((0.335, 0.31, 0.265))
DARK_STONE = Paint((0.17, 0.155, 0.14))
MOSS = Paint((0.075, 0.095, 0.04))
BARK = Paint((0.075, 0.06, 0.052))
WOOD = Paint((0.16, 0.065, 0.025))
LEATHER = Paint((0.09, 0.05, 0.028))
SOOT = Paint((0.012, 0.012, 0.014))

BRASS = Paint((0.62, 0.39, 0.11), "metal")
GOLD = Paint((0.9, 0.58, 0.12), "metal")
STEEL = Paint((0.3, 0.32, 0.35), "metal")
IRON = Paint((0.085, 0.085, 0.095), "metal")

MOLTEN = Paint((1.0, 0.22, 0.02), "glow")
WHITE_HOT = Paint((1.0, 0.48, 0.08), "glow")
LAVA = Paint((0.66, 0.105, 0.008), "glow")
EMBER = Paint((0.42, 0.045, 0.005), "glow")
TURQUOISE = Paint((0.05, 0.8, 0.7), "glow")
RUBY = Paint((0.6, 0.012, 0.03), "glow")
