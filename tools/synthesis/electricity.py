"""The sound of an electric discharge."""

import numpy as np
from scipy.signal import fftconvolve

from synthesis.filters import highpass, saturate
from synthesis.signals import Breakpoints, Rng, Signal, envelope, fade, glide, mix, normalise
from synthesis.sources import noise_burst, phase, pink_noise, random_drift


def discharge(rng: Rng, seconds: float, rate: Breakpoints, level: Breakpoints) -> Signal:
    """A sputtering arc, which strikes about `rate` times a second."""
    angle = phase(glide(seconds, rate) * np.exp(0.12 * random_drift(rng, seconds, 45)))
    strikes = np.diff(angle // (2 * np.pi), prepend=-1) * rng.uniform(0.4, 1, len(angle))
    snaps = fftconvolve(strikes, noise_burst(rng, 0.008, 700, 12_000, 0.00003))[: len(angle)]
    fizz = pink_noise(rng, seconds, 2500, 13_000) * np.cos(angle / 2) ** 8
    rasp = highpass(angle / np.pi % 2 - 1, 150)
    arc = saturate(mix(normalise(snaps), 0.14 * fizz, 0.16 * rasp), drive=4)
    sputter = np.exp(0.5 * np.tanh(2 * random_drift(rng, seconds, 32)))
    return normalise(fade(arc * sputter * envelope(seconds, level), rise=0.0005, fall=0.01))
