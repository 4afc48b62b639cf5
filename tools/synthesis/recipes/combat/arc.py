"""The arc, which throws lightning, and its second fire, the surge."""

from synthesis.electricity import discharge
from synthesis.filters import saturate
from synthesis.materials import DECAYING, STEADY, cloth, crackle, latch, scrape, steel
from synthesis.recipe import Recipe
from synthesis.recipes.combat.gun_parts import finish_reload, reload_moments
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, decay, layer, mix, random_factor
from synthesis.sources import blast, noise_burst, shock_wave, thump, turbulence
from synthesis.tones import buzz, zap

RELOAD_SECONDS = 2.2


def arc_shot(rng: Rng) -> Signal:
    """A snap and a tearing buzz, which leaps twice more as it dies."""
    detune = random_factor(rng, 0.12)
    leaps = (
        layer(start * random_factor(rng, 0.2), db, _snap(rng, 4200 * random_factor(rng, 0.2)))
        for start, db in ((0.09, -4), (0.18, -8))
    )
    bolt = mix(
        layer(0, 1, _snap(rng, 6000 * detune)),
        layer(0, 2, discharge(rng, 0.4, (190 * detune, 120, 62), (1, 0.8, 0.5, 0.22, 0))),
        layer(0.002, -8, thump(0.13, 300 * detune, 80, 2)),
        *leaps,
        layer(0.1, -13, crackle(rng, 0.35, 35)),
    )
    return saturate(outdoor_reverb(rng, bolt, seconds=0.5, db=-14), drive=2)


def surge_shot(rng: Rng) -> Signal:
    """A thunderclap at arm's length: the air rips, slams shut and rolls away, still sparking."""
    claps = (
        layer(start, db, saturate(blast(rng, 0.5, 13_000, 700), drive=4))
        for start, db in ((0.03, 0), (0.115, -5), (0.24, -10))
    )
    roll = turbulence(rng, 2.2, 55, 600, 11) * decay(2.2, 0.12)
    clap = mix(
        layer(0, -2, _snap(rng, 8000)),
        layer(0, -3, discharge(rng, 0.05, (500, 260), STEADY)),
        *claps,
        layer(0.03, -7, thump(0.7, 150, 42, 3)),
        layer(0.08, -3, roll),
        layer(0.1, -6, discharge(rng, 1.1, (130, 60, 24), (1, 0.6, 0.35, 0.15, 0))),
    )
    return saturate(outdoor_reverb(rng, clap, seconds=1.5, db=-8), drive=2.2)


def arc_reload(rng: Rng) -> Signal:
    """A cell is pulled with a spark, another is pushed home, and the coil winds up."""
    out, seated, action = reload_moments(RELOAD_SECONDS)
    winding = buzz(rng, action - seated, (70, 150, 240), (0.2, 0.7, 1))
    return finish_reload(
        rng,
        layer(0, -22, cloth(rng, out)),
        layer(0, -19, steel(rng, 800)),
        layer(out - 0.01, -4, latch(rng, 1500, knock_db=-6)),
        layer(out + 0.01, -8, discharge(rng, 0.2, (130, 40), DECAYING)),
        layer(out + 0.02, -19, buzz(rng, 0.4, (200, 55), (1, 0.5, 0))),
        layer(out + 0.3, -26, cloth(rng, seated - out - 0.3)),
        layer(seated - 0.12, -11, scrape(rng, 0.12, 900, 700)),
        layer(seated - 0.01, 0, latch(rng, 700, knock_db=1)),
        layer(seated + 0.02, -16, winding),
        layer(action - 0.01, -2, latch(rng, 1250, knock_db=-3)),
        layer(action, -6, discharge(rng, 0.26, (160, 100), DECAYING)),
    )


def _snap(rng: Rng, hertz: float) -> Signal:
    return mix(
        noise_burst(rng, 0.035, 1800, 15_000, 0.00003),
        layer(0, -3, shock_wave(0.0006)),
        layer(0, -5, zap(0.09, hertz, hertz / 9)),
    )


RECIPES = (
    Recipe(arc_shot, variants=4),
    Recipe(surge_shot),
    Recipe(arc_reload, seconds=RELOAD_SECONDS),
)
