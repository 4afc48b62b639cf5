"""Each act's ambience, as a stereo loop: the shore, the canyon and the caldera."""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import resample

from synthesis.filters import lowpass, saturate, swept_filter
from synthesis.materials import STEADY, bubble, crackle, flame, rubble, scatter_grains, stone
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    envelope,
    fade,
    glide,
    layer,
    mix,
    normalise,
    sample_count,
    swell,
    wrap_loop,
)
from synthesis.sources import blast, pink_noise, random_drift, turbulence, whoosh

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

# The start, level and pan of the canyon's rockfalls, and of the caldera's blasts and vents.
ROCKFALLS = ((6, -4, -0.7), (19, -6, 0.8), (28.5, -3, 0.3))
BLASTS = ((4, -7, 0.5), (17.5, -10, -0.7), (20, -12, -0.4), (31, -4, 0.1))
VENTS = ((10, -13, -0.8), (24.5, -15, 0.8), (36, -17, -0.3))

STORM: Breakpoints = (
    0,
    0.9,
    0.2,
    -0.8,
    -0.3,
    1,
    0.6,
    -0.2,
    -0.9,
    0.3,
    0.8,
    -0.4,
    -0.8,
    0.5,
    1,
    -0.1,
    0,
)
GORGE_NOTES = (220, 294, 440, 587)  # Hertz. Harder gusts sound the higher ones.


def ambience_shore(rng: Rng) -> Signal:
    """Waves, wind and a far volcano. Each channel has its own noise, so the sea sounds wide."""
    gusts = np.tanh(0.7 * random_drift(rng, LOOP, 0.22))
    volcano = mix(
        layer(0, -16, turbulence(rng, LOOP, 30, 110, 1.2)),
        *(layer(start, db, _eruption(rng)) for start, db in ERUPTIONS),
    )
    channels = []
    for side in (-1, 1):
        waves = [
            layer(start + 0.15 * (1 - side * pan), db + 3 * side * pan, _wave(rng))
            for start, db, pan in WAVES
        ]
        far_sea = layer(0, -16, turbulence(rng, LOOP, 120, 2200, 0.4))
        wind = layer(0, -11, _wind(rng, np.roll(gusts, sample_count(0.3 * side))))
        channels.append(wrap_loop(mix(*waves, far_sea, wind, volcano), LOOP))
    return np.column_stack(channels)


def ambience_canyon(rng: Rng) -> Signal:
    """An ash storm, whose gusts cross from left to right, howl in the gorge and throw grit."""
    storm = gaussian_filter1d(envelope(LOOP, STORM)[::100], sample_count(0.5) / 100, mode="wrap")
    gusts = resample(storm, sample_count(LOOP)) + 0.16 * random_drift(rng, LOOP, 1.1)
    rockfalls = [(start, db, pan, _rockfall(rng)) for start, db, pan in ROCKFALLS]
    channels = []
    for side in (-1, 1):
        side_gusts = np.roll(gusts, sample_count(0.25 * side))
        force = np.exp(side_gusts)
        grit = wrap_loop(crackle(rng, LOOP, 5000, tuple(force[:: sample_count(0.5)] ** 3)), LOOP)
        layers = (
            layer(0, -4, _wind(rng, side_gusts)),
            layer(0, -6, _howl(rng, side_gusts)),
            layer(0, -8, turbulence(rng, LOOP, 45, 240, 9) * force),
            layer(0, -10, turbulence(rng, LOOP, 2200, 8000, 30) * force**1.7),
            layer(0, -8, grit),
        )
        channels.append(wrap_loop(mix(*layers, *_pan_events(rockfalls, side)), LOOP))
    return np.column_stack(channels)


def ambience_caldera(rng: Rng) -> Signal:
    """A lake of magma that heaves, bubbles and spits, under far blasts."""
    heave = np.exp(0.35 * random_drift(rng, LOOP, 0.2))
    depths = layer(0, -8, turbulence(rng, LOOP, 30, 120, 2.5) * heave)
    events = [
        *((start, db, pan, _far_blast(rng)) for start, db, pan in BLASTS),
        *((start, db, pan, _vent(rng)) for start, db, pan in VENTS),
        *(
            (start + rng.uniform(0, 1.6), rng.uniform(-13, -6), rng.uniform(-1, 1), _boil(rng))
            for start in np.arange(0, LOOP, 1.6)
        ),
    ]
    channels = []
    for side in (-1, 1):
        simmer = scatter_grains(rng, LOOP, 320, STEADY, lambda: bubble(rng, rng.uniform(200, 620)))
        layers = (
            layer(0, -13, flame(rng, LOOP, 190, 5) * heave),
            layer(0, -14, outdoor_reverb(rng, simmer, seconds=1.2, db=-5)),
            layer(0, -9, crackle(rng, LOOP, 700, tuple(rng.uniform(0.2, 1, 40) ** 2))),
        )
        channels.append(wrap_loop(mix(depths, *layers, *_pan_events(events, side)), LOOP))
    return np.column_stack(channels)


def _pan_events(events: list[tuple[float, float, float, Signal]], side: int) -> list[Signal]:
    """The events' layers for one channel. An event is earlier and louder on its own side."""
    return [
        layer(start + 0.004 * (1 - side * pan), db + 4 * side * pan, sound)
        for start, db, pan, sound in events
    ]


def _howl(rng: Rng, gusts: Signal) -> Signal:
    pre_roll = sample_count(1)
    air = np.pad(pink_noise(rng, LOOP, 100, 2000), (pre_roll, 0), "wrap")
    bend = np.pad(np.exp(0.3 * gusts), (pre_roll, 0), "wrap")
    notes = (
        normalise(
            swept_filter(air, hertz * bend, 45)[1][pre_roll:] * np.exp((0.3 + 0.5 * index) * gusts)
        )
        for index, hertz in enumerate(GORGE_NOTES)
    )
    return mix(*notes)


def _rockfall(rng: Rng) -> Signal:
    slide = mix(
        layer(0, -3, stone(rng, 260)),
        layer(0.2, 0, rubble(rng, 3, 40, 130, 600, (0.3, 1, 0.6, 0.2, 0))),
        layer(0.4, -5, rubble(rng, 4, 170, 500, 2200, (0.1, 1, 0.7, 0.3, 0.1, 0))),
    )
    return lowpass(outdoor_reverb(rng, slide, seconds=2.4, db=-2), 2600)


def _far_blast(rng: Rng) -> Signal:
    boom = mix(
        layer(0, 0, saturate(fade(blast(rng, 3, 1100, 200), rise=0.02, fall=0.5), drive=2)),
        layer(0, -3, _eruption(rng)),
        layer(1.2, -17, rubble(rng, 3, 60, 250, 1100, (0, 1, 0.5, 0))),
    )
    return lowpass(outdoor_reverb(rng, boom, seconds=3, db=-4), 1400)


def _vent(rng: Rng) -> Signal:
    return outdoor_reverb(
        rng, whoosh(rng, 3, (1200, 3600, 3000, 1800), peak_at=0.2, q=1.6), seconds=1.5, db=-8
    )


def _boil(rng: Rng) -> Signal:
    bubbles = scatter_grains(rng, 0.9, 4, STEADY, lambda: bubble(rng, rng.uniform(70, 240)))
    return outdoor_reverb(rng, bubbles, seconds=1.2, db=-8)


def _wave(rng: Rng) -> Signal:
    """A swell that gathers, breaks, foams and drags the shingle back."""
    cutoff = glide(8, (250, 600, 4200, 3000, 2000, 1300, 900, 600))
    water, _ = swept_filter(turbulence(rng, 8, 90, 12_000, 7), cutoff, 0.6)
    return mix(
        layer(0, 0, water * swell(8, 0.28) ** 1.5),
        layer(1.7, -8, fade(blast(rng, 3.5, 900, 200), rise=0.3, fall=0.5)),
        layer(2.1, -13, turbulence(rng, 6, 2200, 9000, 40) * swell(6, 0.25)),
        layer(3, -20, crackle(rng, 5, 700, (0, 1, 0.7, 0.3, 0))),
        layer(4.5, -23, rubble(rng, 3.5, 160, 1200, 3800, (0, 1, 0.6, 0))),
    )


def _wind(rng: Rng, gusts: Signal) -> Signal:
    # The loop's last second is filtered first as a pre-roll, so that the filters leave no seam.
    pre_roll = sample_count(1)
    air = np.pad(pink_noise(rng, LOOP, 100, 5000), (pre_roll, 0), "wrap")
    hertz = np.pad(480 * np.exp(0.5 * gusts), (pre_roll, 0), "wrap")
    wind = swept_filter(air, hertz, 2)[1] + 1.2 * swept_filter(air, hertz * 1.9, 22)[1]
    return wind[pre_roll:] * np.exp(0.9 * gusts)


def _eruption(rng: Rng) -> Signal:
    boom = fade(blast(rng, 7, 320, 110), rise=0.08, fall=1) * np.exp(0.4 * random_drift(rng, 7, 5))
    return lowpass(
        outdoor_reverb(
            rng, mix(boom, 0.5 * turbulence(rng, 7, 30, 90, 4) * swell(7, 0.1)), seconds=3
        ),
        400,
    )


RECIPES = (
    Recipe(ambience_shore, loop=True, suffix=".ogg"),
    Recipe(ambience_canyon, loop=True, suffix=".ogg"),
    Recipe(ambience_caldera, loop=True, suffix=".ogg"),
)
