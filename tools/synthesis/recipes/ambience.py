"""The shore in stereo: surf, wind and a far volcano."""

import numpy as np

from synthesis.filters import lowpass, sweep
from synthesis.materials import crackle, rubble
from synthesis.recipe import Recipe
from synthesis.sources import blast, churn, noise, wander
from synthesis.space import outdoors
from synthesis.timeline import Rng, Signal, at, count, fade, glide, mix, swell, wrap

SHORE_LOOP = 40.0  # Seconds.

# When each wave starts, its level in decibels, and where it breaks from left (-1) to right (1).
WAVES = (
    (1, -1, -0.5),
    (7.5, -4, 0.4),
    (13, 0, -0.1),
    (21, -3, 0.6),
    (27, -1, -0.4),
    (34.5, -5, 0.2),
)
ERUPTIONS = ((10.5, -6), (31, -9))


def ambience_shore(rng: Rng) -> Signal:
    """Both ears share the events and the gusts but not the noise, which makes the sea wide."""
    gusts = np.tanh(0.7 * wander(rng, SHORE_LOOP, 0.22))
    volcano = mix(
        at(0, -16, churn(rng, SHORE_LOOP, 30, 110, 1.2)),
        *(at(start, db, _eruption(rng)) for start, db in ERUPTIONS),
    )
    channels = []
    for side in (-1, 1):
        waves = [
            at(start + 0.15 * (1 - side * place), db + 3 * side * place, _wave(rng))
            for start, db, place in WAVES
        ]
        far_sea = at(0, -16, churn(rng, SHORE_LOOP, 120, 2200, 0.4))
        wind = at(0, -11, _wind(rng, np.roll(gusts, count(0.3 * side))))
        channels.append(wrap(mix(*waves, far_sea, wind, volcano), SHORE_LOOP))
    return np.column_stack(channels)


def _wave(rng: Rng) -> Signal:
    """A swell that gathers, breaks, foams and drags the shingle back."""
    cutoff = glide(8, (250, 600, 4200, 3000, 2000, 1300, 900, 600))
    water, _ = sweep(churn(rng, 8, 90, 12_000, 7), cutoff, 0.6)
    return mix(
        at(0, 0, water * swell(8, 0.28) ** 1.5),
        at(1.7, -8, fade(blast(rng, 3.5, 900, 200), 0.3, 0.5)),
        at(2.1, -13, churn(rng, 6, 2200, 9000, 40) * swell(6, 0.25)),
        at(3, -20, crackle(rng, 5, 700, (0, 1, 0.7, 0.3, 0))),
        at(4.5, -23, rubble(rng, 3.5, 160, 1200, 3800, (0, 1, 0.6, 0))),
    )


def _wind(rng: Rng, gusts: Signal) -> Signal:
    # The filters run over the loop's last second first, so that they enter it already ringing.
    lead = count(1)
    air = np.pad(noise(rng, SHORE_LOOP, 100, 5000), (lead, 0), "wrap")
    hertz = np.pad(480 * np.exp(0.5 * gusts), (lead, 0), "wrap")
    wind = sweep(air, hertz, 2)[1] + 1.2 * sweep(air, hertz * 1.9, 22)[1]
    return wind[lead:] * np.exp(0.9 * gusts)


def _eruption(rng: Rng) -> Signal:
    boom = fade(blast(rng, 7, 320, 110), 0.08, 1) * np.exp(0.4 * wander(rng, 7, 5))
    return lowpass(outdoors(rng, mix(boom, 0.5 * churn(rng, 7, 30, 90, 4) * swell(7, 0.1)), 3), 400)


RECIPES = (Recipe(ambience_shore, loop=True, suffix=".ogg"),)
