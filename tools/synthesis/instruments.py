"""Synthesised instruments for musical sound effects: bells, brass, a drum and a gong."""

import numpy as np

from synthesis.filters import lowpass, resonate
from synthesis.signals import (
    Breakpoints,
    Ratios,
    Rng,
    Signal,
    decay,
    envelope,
    fade,
    layer,
    mix,
    normalise,
    random_factor,
    sample_times,
)
from synthesis.sources import noise_burst, phase, pink_noise, random_drift, resonator, thump

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}

# Close pairs of modes beat, as in a real bell. The church bell's 1.19 is a minor third.
HANDBELL: Ratios = (1, 1.002, 2, 3, 3.008, 4.17, 5.43, 6.8)
CHURCH_BELL: Ratios = (0.5, 1, 1.004, 1.19, 1.5, 2, 2.007, 2.66, 3.01, 4.1, 5.4, 6.8)


def note_hertz(note: str) -> float:
    """The frequency of a note such as "Bb3"."""
    return 440 * 2 ** ((SEMITONES[note[:-1]] - 9) / 12 + int(note[-1]) - 4)


def bell(rng: Rng, note: str, seconds: float, ratios: Ratios = HANDBELL) -> Signal:
    """One stroke of a bell."""
    hertz = note_hertz(note)
    clapper = noise_burst(rng, 0.015, min(hertz * 2, 4000), 9000)
    return normalise(mix(resonator(rng, seconds, hertz, ratios, 0.9), 0.3 * clapper))


def bell_run(rng: Rng, notes: str, gap: float, seconds: float) -> Signal:
    """Bells one after another, `gap` apart, each ringing for `seconds`."""
    strokes = (
        layer(index * gap, rng.uniform(-2, 0), bell(rng, note, seconds))
        for index, note in enumerate(notes.split())
    )
    return normalise(mix(*strokes))


def brass(
    rng: Rng, notes: str, seconds: float, force: Breakpoints = (0.9, 0.8, 0.7, 0.3)
) -> Signal:
    """A chord, three players to a note, which grows brighter with `force`."""
    players = (
        _brass_voice(rng, note_hertz(note) * random_factor(rng, 0.003), seconds, force)
        for note in notes.split()
        for _ in range(3)
    )
    section = mix(*players)
    return normalise(lowpass(section + 0.9 * resonate(section, 1050, 1.5), 6000))


def drum(rng: Rng, note: str, seconds: float) -> Signal:
    """A kettledrum."""
    hertz = note_hertz(note)
    return mix(
        resonator(rng, seconds, hertz, (1, 1.5, 1.98, 2.44, 2.9, 3.36), 0.7),
        layer(0, -4, thump(0.3, hertz * 2, hertz * 0.7)),
        layer(0, -7, noise_burst(rng, 0.12, 150, 1800)),
    )


def gong(rng: Rng, note: str, seconds: float) -> Signal:
    """A large gong, whose upper modes build up after the stroke."""
    hertz = note_hertz(note)
    sag = 1 + 0.015 * decay(seconds)
    shimmer = (
        np.sin(phase(hertz * ratio * sag) + rng.uniform(0, 7))
        * decay(seconds, 0.02 * ratio)
        / ratio**0.4
        for ratio in np.geomspace(4, 50, 70) * rng.uniform(0.97, 1.03, 70)
    )
    return mix(
        resonator(rng, seconds, hertz, (1, 1.01, 2, 2.015, 2.98, 4, 4.03, 5.2, 6.02, 8.1), 0.2),
        layer(0, -4, mix(*shimmer)),
        layer(0, -5, noise_burst(rng, 0.15, 70, 700, 0.002)),
    )


def _brass_voice(rng: Rng, hertz: float, seconds: float, force: Breakpoints) -> Signal:
    effort = fade(envelope(seconds, force), rng.uniform(0.03, 0.06), min(0.3, seconds / 3))
    effort *= 1 + 0.04 * random_drift(rng, seconds, 7)
    scoop = 1 - 0.04 * np.exp(-sample_times(seconds) / 0.03)
    angle = phase(hertz * scoop * (1 + 0.0018 * random_drift(rng, seconds, 8))) + rng.uniform(0, 7)
    rolloff = hertz / (140 + 1300 * effort**2)
    tone = np.zeros(len(angle))
    for number in range(1, min(48, int(8000 / hertz))):
        tone += np.sin(number * angle) * np.exp(-(number - 1) * rolloff) / number**0.5
    return (tone + 0.025 * pink_noise(rng, seconds, 500, 3000)) * effort
