"""Creature voices, made by passing a rough glottal source through moving formant filters."""

from dataclasses import dataclass

import numpy as np

from synthesis.filters import lowpass, saturate, swept_filter
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    envelope,
    fade,
    glide,
    mix,
    normalise,
    sample_count,
    sample_times,
)
from synthesis.sources import phase, pink_noise, random_drift

FORMANTS = {
    "a": (730, 1150, 2500, 3400),
    "e": (530, 1800, 2500, 3500),
    "i": (320, 2200, 2950, 3700),
    "o": (500, 850, 2450, 3300),
    "u": (330, 760, 2300, 3200),
}
FORMANT_LEVELS = (1, 0.8, 0.4, 0.22)
FORMANT_QS = (5, 7, 10, 11)


@dataclass(frozen=True)
class CreatureVoice:
    """The parameters of one creature's voice."""

    size: float  # 1 is a man's size. A larger voice has lower formants.
    roughness: float  # Jitter and subharmonics, 0 to 1.
    breath: float  # Noise relative to the voice.
    rattle: float  # The rate of the throat's flutter, in hertz.
    drive: float  # The amount of saturation.

    def vocalise(
        self,
        rng: Rng,
        seconds: float,
        pitch: Breakpoints,
        vowels: str,
        level: Breakpoints = (0.7, 1, 0.8, 0),
    ) -> Signal:
        """One cry that passes through `vowels` as it follows `pitch` and `level`."""
        source = self._glottis(rng, seconds, pitch)
        tracks = zip(*(FORMANTS[vowel] for vowel in vowels), strict=True)
        formants = [
            weight * swept_filter(source, glide(seconds, track) / self.size, q)[1]
            for track, weight, q in zip(tracks, FORMANT_LEVELS, FORMANT_QS, strict=True)
        ]
        voice = mix(*formants, 0.15 * lowpass(source, 300))
        driven = lowpass(saturate(voice, self.drive), 7000 / self.size)
        return normalise(fade(driven * envelope(seconds, level), rise=0.012, fall=0.03))

    def _glottis(self, rng: Rng, seconds: float, pitch: Breakpoints) -> Signal:
        drift = 0.02 * random_drift(rng, seconds, 9) + 0.06 * self.roughness * random_drift(
            rng, seconds, 110
        )
        angle = phase(glide(seconds, pitch) * np.exp(drift))
        harmonics = range(1, int(7000 / max(pitch)))
        buzz = mix(*(np.sin(number * angle) / number**0.7 for number in harmonics))
        buzz *= 1 + 0.6 * self.roughness * np.sin(angle / 2)
        air = pink_noise(rng, seconds, 300, 9000) * (1 + 0.6 * np.cos(angle))
        flutter = np.sin(phase(self.rattle * np.exp(0.2 * random_drift(rng, seconds, 12))))
        return (buzz / buzz.std() + self.breath * air) * (1 + 0.7 * self.roughness * flutter)


def whisper(rng: Rng, seconds: float, vowels: str, level: Breakpoints, size: float = 0.8) -> Signal:
    """Breath alone, passing through `vowels`."""
    breath = rng.standard_normal(sample_count(seconds))
    tracks = zip(*(FORMANTS[vowel] for vowel in vowels), strict=True)
    formants = (
        weight * swept_filter(breath, glide(seconds, track) / size, 2 * q)[1]
        for track, weight, q in zip(tracks, FORMANT_LEVELS, FORMANT_QS, strict=True)
    )
    return normalise(fade(mix(*formants) * envelope(seconds, level), rise=0.02, fall=0.03))


def sung_note(rng: Rng, seconds: float, hertz: float, vowel: str) -> Signal:
    """One singer holding a note. It loops without a seam."""
    vibrato_cycles = round(rng.uniform(4.5, 6) * seconds)
    vibrato = np.sin(
        2 * np.pi * vibrato_cycles * sample_times(seconds) / seconds + rng.uniform(0, 7)
    )
    # The wobble averages zero, so the note still has a whole number of cycles.
    wobble = 0.005 * vibrato + 0.004 * random_drift(rng, seconds, 3)
    track = round(hertz * seconds) / seconds * (1 + wobble)
    angle = phase(track) + rng.uniform(0, 7)
    note = np.zeros(len(angle))
    for number in range(1, int(5000 / hertz)):
        for formant, weight, q in zip(FORMANTS[vowel], FORMANT_LEVELS, FORMANT_QS, strict=True):
            ratio = number * track / formant
            gain = weight / np.hypot(1, q * (ratio - 1 / ratio))
            note += gain * np.sin(number * angle) / number**0.7
    return normalise(note * np.exp(0.2 * random_drift(rng, seconds, 1)))
