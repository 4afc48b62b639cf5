"""A railgun for designers' weapons: all metal and current, where the lance is crystal."""

from synthesis.electricity import discharge
from synthesis.filters import saturate
from synthesis.materials import latch
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import noise_burst, resonator, shock_wave, thump, whoosh
from synthesis.tones import buzz, whistle, zap

CHARGE_SECONDS = 1.0
BAR_MODES = (1, 1.012, 2.76, 5.4, 8.93)  # Two steel rails, a little out of tune.


def railgun_shot(rng: Rng) -> Signal:
    """A capacitor's crack and a falling whip, as of a struck cable. The rails ring on."""
    detune = random_factor(rng, 0.03)
    shot = mix(
        layer(0, 0, shock_wave(0.0004)),
        layer(0, -2, noise_burst(rng, 0.05, 2000, 14_000, 0.00005)),
        layer(0.002, -2, thump(0.35, 240 * detune, 48, 4)),
        layer(0.002, 0, zap(0.7, 5200 * detune, 130)),
        layer(0.004, -6, resonator(rng, 1.1, 330 * detune, BAR_MODES, 0.3)),
        layer(0, -6, discharge(rng, 0.4, (220, 40), (1, 0.35, 0.1, 0))),
        layer(0.02, -11, whoosh(rng, 0.8, (7000, 2500, 1200), peak_at=0.08, q=5)),
    )
    return outdoor_reverb(rng, saturate(shot, drive=2.6), seconds=1.1, db=-11)


def railgun_charge(rng: Rng) -> Signal:
    """A breaker closes, coils hum, and a capacitor's whine climbs until the rails spit."""
    return mix(
        layer(0, -5, latch(rng, 640, knock_db=0)),
        layer(0, -2, buzz(rng, CHARGE_SECONDS, (100, 120, 200), (0.35, 0.5, 0.7, 1))),
        layer(0, -2, whistle(rng, CHARGE_SECONDS, (700, 2100, 3600), (0.2, 0.4, 0.6, 1))),
        layer(0, -4, discharge(rng, CHARGE_SECONDS, (12, 140), (0, 0.1, 0.35, 1))),
    )


RECIPES = (
    Recipe(railgun_shot, variants=2),
    Recipe(railgun_charge, seconds=CHARGE_SECONDS),
)
