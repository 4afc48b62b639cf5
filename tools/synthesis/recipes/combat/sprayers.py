"""The quencher and the flamethrower, whose shots join into one steady stream.

A fast cone plays a loop from `sprays.py` instead, after its first shot.
"""

import numpy as np

from synthesis.filters import resonate, saturate
from synthesis.liquids import droplets, gurgle, splash
from synthesis.materials import (
    STEADY,
    bubble,
    cloth,
    crackle,
    flame,
    latch,
    scrape,
    steel,
)
from synthesis.recipe import Recipe
from synthesis.recipes.combat.gun_parts import (
    finish_reload,
    reload_moments,
)
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Rng,
    Signal,
    envelope,
    fade,
    layer,
    mix,
    random_factor,
    sample_count,
    swell,
)
from synthesis.sources import (
    noise_burst,
    pink_noise,
    resonator,
    thump,
    turbulence,
    whoosh,
)

QUENCHER_INTERVAL, FLAME_INTERVAL = 0.125, 0.1  # Seconds between shots.
QUENCHER_RELOAD, FLAME_RELOAD = 2.4, 2.4

# The mixer plays four copies of a sound at most, and would cut off a shot that lasted longer.
OVERLAP = 3  # Shots that sound at once.
VARIANTS = 4  # One for each copy, because noise that overlaps itself sounds hollow.


def quencher_shot(rng: Rng) -> Signal:
    """Sea water hissing from a nozzle, and spattering."""
    seconds = OVERLAP * QUENCHER_INTERVAL
    nozzle = resonate(pink_noise(rng, seconds, 1500, 9000), 3600, 4)
    spray = mix(
        pink_noise(rng, seconds, 1900, 10_000),
        1.2 * nozzle,
        0.5 * pink_noise(rng, seconds, 220, 1500),
        layer(0, 9, droplets(rng, seconds, 110, 650, 3800, STEADY)),
    )
    return _stream_shot(spray, QUENCHER_INTERVAL)


def flamethrower_shot(rng: Rng) -> Signal:
    """A low, ragged roar of burning fuel, with a thin hiss of gas."""
    seconds = OVERLAP * FLAME_INTERVAL
    roar = mix(
        layer(0, 0, saturate(turbulence(rng, seconds, 130, 1000, 160), drive=3.5)),
        layer(0, 0, turbulence(rng, seconds, 600, 2600, 130)),
        layer(0, -13, pink_noise(rng, seconds, 3000, 8000)),
        layer(0, -4, crackle(rng, seconds, 9, STEADY)),
    )
    return _stream_shot(roar, FLAME_INTERVAL)


def wave_shot(rng: Rng) -> Signal:
    """A piston slams a wall of water out, which breaks and rains down."""
    detune = random_factor(rng, 0.06)
    slam = mix(
        layer(0, -6, latch(rng, 520 * detune, knock_db=2)),
        layer(0.01, -4, thump(0.36, 190 * detune, 52, 3)),
        layer(0.01, -7, bubble(rng, 120 * detune)),
        layer(0.015, 2, splash(rng, 0.6, 380 * detune)),
        layer(0.02, -1, whoosh(rng, 0.8, (350, 1700 * detune, 2600, 1500), peak_at=0.2, q=0.8)),
        layer(0.2, -9, whoosh(rng, 1.0, (4500, 6500), peak_at=0.15, q=0.8)),
        layer(0.3, -8, droplets(rng, 0.95, 150, 700, 4200)),
    )
    return outdoor_reverb(rng, saturate(slam, drive=2.6), seconds=0.6, db=-13)


def quencher_reload(rng: Rng) -> Signal:
    """A valve vents, water glugs up the tank, the cap shuts and the pump takes a stroke."""
    out, seated, action = reload_moments(QUENCHER_RELOAD)
    filling = seated - out - 0.25
    return finish_reload(
        rng,
        layer(0, -22, cloth(rng, out)),
        layer(0, -17, droplets(rng, 0.3, 12, 350, 900)),
        layer(out - 0.01, -3, latch(rng, 1100, knock_db=-5)),
        layer(out + 0.01, -10, noise_burst(rng, 0.4, 2500, 9000, 0.006)),
        layer(out + 0.17, -8, gurgle(rng, filling, 10, (190, 300, 520))),
        layer(out + 0.17, -16, droplets(rng, filling, 110, 700, 3200, STEADY)),
        layer(seated - 0.01, 0, latch(rng, 650, knock_db=1)),
        layer(seated, -9, resonator(rng, 0.3, 290, (1, 1.6, 2.3, 3.1))),
        layer(action - 0.26, -11, whoosh(rng, 0.27, (600, 2200), peak_at=0.8, q=4)),
        layer(action - 0.01, -2, latch(rng, 880, knock_db=0)),
        layer(action + 0.02, -13, splash(rng, 0.22, 900)),
    )


def flamethrower_reload(rng: Rng) -> Signal:
    """A canister is unscrewed, a full one clangs on, and the igniter clicks until it lights."""
    out, seated, action = reload_moments(FLAME_RELOAD)
    pilot = flame(rng, 0.34, 420, 30) * swell(0.34, 0.15)
    return finish_reload(
        rng,
        layer(0, -22, cloth(rng, out)),
        *(layer(out - before, -12, scrape(rng, 0.11, 1500, 350)) for before in (0.32, 0.16)),
        layer(out - 0.01, -4, latch(rng, 950, knock_db=-4)),
        layer(out + 0.01, -13, whoosh(rng, 0.4, (6500, 3000), peak_at=0.06, q=3)),
        layer(out + 0.3, -25, cloth(rng, seated - out - 0.3)),
        layer(seated - 0.01, 0, latch(rng, 600, knock_db=1)),
        layer(seated, -5, resonator(rng, 0.5, 470, (1, 1.015, 1.59, 2.14, 2.65), 0.4)),
        *(layer(action - before, -6, steel(rng, 3100, 0.015)) for before in (0.2, 0.1, 0)),
        layer(action + 0.01, -5, pilot),
    )


def _stream_shot(stream: Signal, interval: float) -> Signal:
    """Shape steady noise so that copies which start `interval` apart sum to a constant power.

    Any power envelope that is smoothed over exactly one interval has that property.
    """
    dying_away = envelope((OVERLAP - 1) * interval, (1, 0.45, 0.15, 0))
    power = np.convolve(dying_away, np.ones(sample_count(interval)))
    return fade(stream[: len(power)] * np.sqrt(power), rise=0.004, fall=0.004)


RECIPES = (
    Recipe(quencher_shot, variants=VARIANTS, seconds=OVERLAP * QUENCHER_INTERVAL),
    Recipe(flamethrower_shot, variants=VARIANTS, seconds=OVERLAP * FLAME_INTERVAL),
    Recipe(wave_shot),
    Recipe(quencher_reload, seconds=QUENCHER_RELOAD),
    Recipe(flamethrower_reload, seconds=FLAME_RELOAD),
)
