"""Pitched sounds that can glide (a hum, a whistle, a buzz and a zap), and a tremolo."""

import numpy as np

from synthesis.filters import swept_filter
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    decay,
    envelope,
    fade,
    glide,
    mix,
    normalise,
    sample_times,
)
from synthesis.sources import phase, pink_noise, random_drift

# Each partial's ratio and level. The close pairs beat, as a rubbed glass does.
GLASS_PARTIALS = ((1, 1), (1.005, 0.6), (2, 0.4), (2.009, 0.3), (3, 0.2), (4.02, 0.1))


def hum(rng: Rng, seconds: float, hertz: Breakpoints, level: Breakpoints) -> Signal:
    """A clear, glassy tone, which marks the sounds of the player's side."""
    angle = phase(glide(seconds, hertz))
    note = mix(
        *(weight * np.sin(ratio * angle + rng.uniform(0, 1)) for ratio, weight in GLASS_PARTIALS)
    )
    return normalise(fade(note * envelope(seconds, level), rise=0.004, fall=0.02))


def whistle(rng: Rng, seconds: float, hertz: Breakpoints, level: Breakpoints) -> Signal:
    """An unsteady, breathy note, as of air over an edge."""
    track = glide(seconds, hertz) * np.exp(0.008 * random_drift(rng, seconds, 35))
    angle = phase(track)
    _, air = swept_filter(pink_noise(rng, seconds, 200), track, 14)
    note = np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.45 * air / air.std()
    return normalise(fade(note * envelope(seconds, level), rise=0.01, fall=0.02))


def buzz(rng: Rng, seconds: float, hertz: Breakpoints, level: Breakpoints) -> Signal:
    """Three sawtooth waves a little out of tune."""
    waves = []
    for detune in (0.992, 1, 1.009):
        angle = phase(glide(seconds, hertz) * detune) + rng.uniform(0, 7)
        waves += [np.sin(number * angle) / number for number in range(1, int(9000 / max(hertz)))]
    return normalise(fade(mix(*waves) * envelope(seconds, level), rise=0.004, fall=0.02))


def zap(seconds: float, start: float, end: float) -> Signal:
    """An FM tone that drops from `start` to `end` hertz, and grows purer as it falls."""
    settling = np.exp(-sample_times(seconds) * 14 / seconds)
    angle = phase(end + (start - end) * settling)
    return normalise(np.sin(angle + 1.2 * settling**0.5 * np.sin(1.41 * angle)) * decay(seconds))


def tremolo(seconds: float, rate: Breakpoints, depth: float = 1) -> Signal:
    """An envelope that pulses `rate` times a second, starting at its minimum."""
    return 1 - depth * np.cos(phase(glide(seconds, rate)) / 2) ** 2
