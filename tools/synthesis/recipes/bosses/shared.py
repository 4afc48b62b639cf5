"""What the bosses' sounds share: their lengths, their sample rate and a heavy crash."""

from collections.abc import Callable

from synthesis.filters import saturate
from synthesis.materials import rubble, shatter
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.signals import Rng, Signal, layer, mix
from synthesis.sources import shock_wave, thump

ARRIVE_SECONDS, WINDUP_SECONDS, SIGNAL_SECONDS, DEATH_SECONDS = 2.5, 0.7, 1.5, 4.5
CLIMAX = 0.6  # the share of a death at which the body breaks up


def crash(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Tons of rock meeting rock, and the pieces that come off."""
    impact = mix(shatter(rng, seconds * 0.7, hertz), layer(0, -3, shock_wave(0.004)))
    return mix(
        saturate(impact, drive=2),
        layer(0, -7, thump(seconds * 0.8, hertz * 0.8, 40)),
        layer(0.08, -7, rubble(rng, seconds, round(60 * seconds), hertz * 2, hertz * 22)),
    )


def boss_recipe(
    make: Callable[[Rng], Signal], seconds: float | None = None, variants: int = 1
) -> Recipe:
    """A recipe at half the sample rate, which is enough for a boss's long, distant sounds."""
    return Recipe(make, variants, seconds, rate=HALF_RATE)
