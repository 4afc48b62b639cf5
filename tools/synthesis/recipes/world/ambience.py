"""Each act's place in stereo: the shore, the canyon and the caldera."""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import resample

from synthesis.filters import lowpass, saturate, sweep
from synthesis.materials import STEADY, bubble, crackle, flame, rubble, scatter, stone
from synthesis.recipe import Recipe
from synthesis.reverb import outdoors
from synthesis.signals import (
    Path,
    Rng,
    Signal,
    at,
    contour,
    count,
    fade,
    glide,
    mix,
    swell,
    unit,
    wrap,
)
from synthesis.sources import blast, churn, noise, wander, whoosh

LOOP = 40.0  # Seconds.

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

# Likewise for the canyon's rockfalls, and the caldera's blasts and vents.
ROCKFALLS = ((6, -4, -0.7), (19, -6, 0.8), (28.5, -3, 0.3))
BLASTS = ((4, -7, 0.5), (17.5, -10, -0.7), (20, -12, -0.4), (31, -4, 0.1))
VENTS = ((10, -13, -0.8), (24.5, -15, 0.8), (36, -17, -0.3))

STORM: Path = (0, 0.9, 0.2, -0.8, -0.3, 1, 0.6, -0.2, -0.9, 0.3, 0.8, -0.4, -0.8, 0.5, 1, -0.1, 0)
GORGE_NOTES = (220, 294, 440, 587)  # Hertz. Harder gusts sound the higher ones.


def ambience_shore(rng: Rng) -> Signal:
    """Both ears share the events and the gusts but not the noise, which makes the sea wide."""
    gusts = np.tanh(0.7 * wander(rng, LOOP, 0.22))
    volcano = mix(
        at(0, -16, churn(rng, LOOP, 30, 110, 1.2)),
        *(at(start, db, _eruption(rng)) for start, db in ERUPTIONS),
    )
    channels = []
    for side in (-1, 1):
        waves = [
            at(start + 0.15 * (1 - side * place), db + 3 * side * place, _wave(rng))
            for start, db, place in WAVES
        ]
        far_sea = at(0, -16, churn(rng, LOOP, 120, 2200, 0.4))
        wind = at(0, -11, _wind(rng, np.roll(gusts, count(0.3 * side))))
        channels.append(wrap(mix(*waves, far_sea, wind, volcano), LOOP))
    return np.column_stack(channels)


def ambience_canyon(rng: Rng) -> Signal:
    """An ash storm, whose gusts cross from left to right, howl in the gorge and throw grit."""
    storm = gaussian_filter1d(contour(LOOP, STORM)[::100], count(0.5) / 100, mode="wrap")
    gusts = resample(storm, count(LOOP)) + 0.16 * wander(rng, LOOP, 1.1)
    rockfalls = [(start, db, place, _rockfall(rng)) for start, db, place in ROCKFALLS]
    channels = []
    for side in (-1, 1):
        here = np.roll(gusts, count(0.25 * side))
        force = np.exp(here)
        grit = wrap(crackle(rng, LOOP, 5000, tuple(force[:: count(0.5)] ** 3)), LOOP)
        layers = (
            at(0, -4, _wind(rng, here)),
            at(0, -6, _howl(rng, here)),
            at(0, -8, churn(rng, LOOP, 45, 240, 9) * force),
            at(0, -10, churn(rng, LOOP, 2200, 8000, 30) * force**1.7),
            at(0, -8, grit),
        )
        channels.append(wrap(mix(*layers, *_placed(rockfalls, side)), LOOP))
    return np.column_stack(channels)


def ambience_caldera(rng: Rng) -> Signal:
    """A lake of magma that heaves, bubbles and spits, under far blasts."""
    heave = np.exp(0.35 * wander(rng, LOOP, 0.2))
    depths = at(0, -8, churn(rng, LOOP, 30, 120, 2.5) * heave)
    events = [
        *((start, db, place, _far_blast(rng)) for start, db, place in BLASTS),
        *((start, db, place, _vent(rng)) for start, db, place in VENTS),
        *(
            (start + rng.uniform(0, 1.6), rng.uniform(-13, -6), rng.uniform(-1, 1), _boil(rng))
            for start in np.arange(0, LOOP, 1.6)
        ),
    ]
    channels = []
    for side in (-1, 1):
        simmer = scatter(rng, LOOP, 320, STEADY, lambda: bubble(rng, rng.uniform(200, 620)))
        layers = (
            at(0, -13, flame(rng, LOOP, 190, 5) * heave),
            at(0, -14, outdoors(rng, simmer, 1.2, -5)),
            at(0, -9, crackle(rng, LOOP, 700, tuple(rng.uniform(0.2, 1, 40) ** 2))),
        )
        channels.append(wrap(mix(depths, *layers, *_placed(events, side)), LOOP))
    return np.column_stack(channels)


def _placed(events: list[tuple[float, float, float, Signal]], side: int) -> list[Signal]:
    """Events as one ear hears them: sooner and louder on their own side."""
    return [
        at(start + 0.004 * (1 - side * place), db + 4 * side * place, sound)
        for start, db, place, sound in events
    ]


def _howl(rng: Rng, gusts: Signal) -> Signal:
    lead = count(1)
    air = np.pad(noise(rng, LOOP, 100, 2000), (lead, 0), "wrap")
    bend = np.pad(np.exp(0.3 * gusts), (lead, 0), "wrap")
    notes = (
        unit(sweep(air, hertz * bend, 45)[1][lead:] * np.exp((0.3 + 0.5 * index) * gusts))
        for index, hertz in enumerate(GORGE_NOTES)
    )
    return mix(*notes)


def _rockfall(rng: Rng) -> Signal:
    slide = mix(
        at(0, -3, stone(rng, 260)),
        at(0.2, 0, rubble(rng, 3, 40, 130, 600, (0.3, 1, 0.6, 0.2, 0))),
        at(0.4, -5, rubble(rng, 4, 170, 500, 2200, (0.1, 1, 0.7, 0.3, 0.1, 0))),
    )
    return lowpass(outdoors(rng, slide, 2.4, -2), 2600)


def _far_blast(rng: Rng) -> Signal:
    boom = mix(
        at(0, 0, saturate(fade(blast(rng, 3, 1100, 200), 0.02, 0.5), 2)),
        at(0, -3, _eruption(rng)),
        at(1.2, -17, rubble(rng, 3, 60, 250, 1100, (0, 1, 0.5, 0))),
    )
    return lowpass(outdoors(rng, boom, 3, -4), 1400)


def _vent(rng: Rng) -> Signal:
    return outdoors(rng, whoosh(rng, 3, (1200, 3600, 3000, 1800), 0.2, 1.6), 1.5, -8)


def _boil(rng: Rng) -> Signal:
    bubbles = scatter(rng, 0.9, 4, STEADY, lambda: bubble(rng, rng.uniform(70, 240)))
    return outdoors(rng, bubbles, 1.2, -8)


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
    air = np.pad(noise(rng, LOOP, 100, 5000), (lead, 0), "wrap")
    hertz = np.pad(480 * np.exp(0.5 * gusts), (lead, 0), "wrap")
    wind = sweep(air, hertz, 2)[1] + 1.2 * sweep(air, hertz * 1.9, 22)[1]
    return wind[lead:] * np.exp(0.9 * gusts)


def _eruption(rng: Rng) -> Signal:
    boom = fade(blast(rng, 7, 320, 110), 0.08, 1) * np.exp(0.4 * wander(rng, 7, 5))
    return lowpass(outdoors(rng, mix(boom, 0.5 * churn(rng, 7, 30, 90, 4) * swell(7, 0.1)), 3), 400)


RECIPES = (
    Recipe(ambience_shore, loop=True, suffix=".ogg"),
    Recipe(ambience_canyon, loop=True, suffix=".ogg"),
    Recipe(ambience_caldera, loop=True, suffix=".ogg"),
)
