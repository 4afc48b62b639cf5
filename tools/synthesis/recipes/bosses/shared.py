"""What the bosses share: the lengths of their sounds, and how a great body lands."""

from collections.abc import Callable

from synthesis.filters import saturate
from synthesis.materials import rubble, shatter
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.signals import Rng, Signal, at, mix
from synthesis.sources import shock, thump

ARRIVE, WINDUP, SIGNAL, DEATH = 2.5, 0.7, 1.5, 3.0  # Seconds.


def crash(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Tons of rock meeting rock, and the pieces that come off."""
    impact = mix(shatter(rng, seconds * 0.7, hertz), at(0, -3, shock(0.004)))
    return mix(
        saturate(impact, 2),
        at(0, -7, thump(seconds * 0.8, hertz * 0.8, 40)),
        at(0.08, -7, rubble(rng, seconds, round(60 * seconds), hertz * 2, hertz * 22)),
    )


def boss_recipe(
    make: Callable[[Rng], Signal], seconds: float | None = None, variants: int = 1
) -> Recipe:
    """A boss's sounds are long and far off, so half the sample rate serves them."""
    return Recipe(make, variants, seconds, rate=HALF_RATE)
