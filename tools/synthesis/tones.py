"""Notes that slide: a glassy hum, a whistle, a buzz and a zap."""

import numpy as np

from synthesis.filters import sweep
from synthesis.signals import Path, Rng, Signal, contour, decay, fade, glide, mix, times, unit
from synthesis.sources import noise, phase, wander

# Each partial's ratio and level. The close pairs beat, as a rubbed glass does.
GLASS_PARTIALS = ((1, 1), (1.005, 0.6), (2, 0.4), (2.009, 0.3), (3, 0.2), (4.02, 0.1))


def hum(rng: Rng, seconds: float, hertz: Path, level: Path) -> Signal:
    """The clear note of the keeper's side."""
    angle = phase(glide(seconds, hertz))
    note = mix(
        *(weight * np.sin(ratio * angle + rng.uniform(0, 1)) for ratio, weight in GLASS_PARTIALS)
    )
    return unit(fade(note * contour(seconds, level), 0.004, 0.02))


def whistle(rng: Rng, seconds: float, hertz: Path, level: Path) -> Signal:
    """An unsteady, breathy note, as of air over an edge."""
    track = glide(seconds, hertz) * np.exp(0.008 * wander(rng, seconds, 35))
    angle = phase(track)
    _, air = sweep(noise(rng, seconds, 200), track, 14)
    note = np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.45 * air / air.std()
    return unit(fade(note * contour(seconds, level), 0.01, 0.02))


def buzz(rng: Rng, seconds: float, hertz: Path, level: Path) -> Signal:
    """Three sawtooth waves a little out of tune."""
    waves = []
    for detune in (0.992, 1, 1.009):
        angle = phase(glide(seconds, hertz) * detune) + rng.uniform(0, 7)
        waves += [np.sin(number * angle) / number for number in range(1, int(9000 / max(hertz)))]
    return unit(fade(mix(*waves) * contour(seconds, level), 0.004, 0.02))


def zap(seconds: float, start: float, end: float) -> Signal:
    """A note that drops onto `end`, its glassy edge dying as it does."""
    settling = np.exp(-times(seconds) * 14 / seconds)
    angle = phase(end + (start - end) * settling)
    return unit(np.sin(angle + 1.2 * settling**0.5 * np.sin(1.41 * angle)) * decay(seconds))


def pulses(seconds: float, rate: Path, depth: float = 1) -> Signal:
    """An envelope that throbs `rate` times a second, starting from a trough."""
    return 1 - depth * np.cos(phase(glide(seconds, rate)) / 2) ** 2
