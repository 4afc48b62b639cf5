"""The spitter, a cobra of green glass. It hisses and rattles, high above the other voices."""

import numpy as np

from synthesis.filters import saturate, swept_filter
from synthesis.liquids import splash
from synthesis.materials import (
    RISING,
    STEADY,
    bubble,
    glass,
    shards,
    stone,
)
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
    random_factor,
)
from synthesis.sources import (
    blast,
    noise_burst,
    thud,
    turbulence,
)
from synthesis.voices import CreatureVoice

SPITTER = CreatureVoice(size=0.45, roughness=0.35, breath=1.6, rattle=42, drive=2)

WINDUP_SECONDS = 0.6
THROAT_MODES = (1, 1.52, 2.32)


def spitter_alert(rng: Rng) -> Signal:
    """Two bird-like chirps, and a hiss through a rattling hood."""
    detune = random_factor(rng, 0.1)
    chirps = (
        layer(start, -2, SPITTER.vocalise(rng, 0.08, (900 * detune, 1500 * detune), "ui", STEADY))
        for start in (0, 0.12)
    )
    call = mix(
        *chirps,
        layer(0.22, 0, _hiss(rng, 0.5, (3300 * detune, 2700 * detune), (1, 0.8, 0.4, 0))),
        layer(0.22, -7, _rattle(rng, 0.4, 10, (3600, 3000))),
    )
    return outdoor_reverb(rng, call, seconds=0.45, db=-14)


def spitter_windup(rng: Rng) -> Signal:
    """The hood snaps open, and a ringing hiss climbs over a rattle of glass."""
    rearing = mix(
        layer(0, -3, glass(rng, 2500, 0.22)),
        layer(0, 0, _hiss(rng, WINDUP_SECONDS, (2300, 3000, 4500), (0.35, 0.5, 0.75, 1))),
        layer(0.04, -3, _rattle(rng, WINDUP_SECONDS - 0.06, 13, (2700, 5200))),
        layer(0, -7, SPITTER.vocalise(rng, WINDUP_SECONDS, (600, 760, 1150), "oae", RISING)),
    )
    return saturate(rearing, drive=1.6)


def spitter_attack(rng: Rng) -> Signal:
    """A pop of the throat, and a sharp, wet spit."""
    detune = random_factor(rng, 0.1)
    spit = mix(
        layer(0, -1, bubble(rng, 620 * detune)),
        layer(0, -3, noise_burst(rng, 0.02, 2000, 12_000)),
        layer(0.012, 0, _hiss(rng, 0.2, (4600 * detune, 2200, 1400), (1, 0.45, 0))),
        layer(0.01, -8, splash(rng, 0.16, 1000)),
        layer(0, -9, glass(rng, 1900 * detune, 0.25)),
    )
    return outdoor_reverb(rng, saturate(spit, drive=2), seconds=0.35, db=-15)


def spitter_step(rng: Rng) -> Signal:
    """A glass talon clinks on stone."""
    hertz = 2900 * random_factor(rng, 0.15)
    step = mix(
        layer(0, 0, glass(rng, hertz, 0.11)),
        layer(0, 0, stone(rng, 1100)),
        layer(0.035 * random_factor(rng, 0.3), -8, glass(rng, hertz * 1.27, 0.08)),
    )
    return outdoor_reverb(rng, step, seconds=0.16, db=-20)


def spitter_death(rng: Rng) -> Signal:
    """A pane smashing, a squeal that runs out of breath, and splinters skating away."""
    detune = random_factor(rng, 0.1)
    squeal = SPITTER.vocalise(rng, 0.4, (1400 * detune, 1100, 520), "ieu", (1, 0.6, 0))
    death = mix(
        layer(0, -1, blast(rng, 0.16, 14_000, 3000)),
        layer(0, -10, thud(rng, 0.12, 300, 130)),
        layer(0, 0, shards(rng, 0.1, 22, 1100, 4500)),
        layer(0.02, -13, squeal),
        layer(0.06, -3, shards(rng, 0.9, 80, 2200, 7500)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.8), seconds=0.45, db=-15)


def _hiss(rng: Rng, seconds: float, hertz: Breakpoints, level: Breakpoints) -> Signal:
    """Breath through a glass throat, which rings at `hertz`."""
    breath = turbulence(rng, seconds, 1400, 12_000, 120)
    modes = (swept_filter(breath, glide(seconds, hertz) * ratio, 28)[1] for ratio in THROAT_MODES)
    hiss = normalise(mix(*modes)) + 0.45 * breath
    return fade(hiss * envelope(seconds, level), rise=0.008, fall=0.01)


def _rattle(rng: Rng, seconds: float, beats: int, hertz: Breakpoints) -> Signal:
    pitches = np.interp(np.linspace(0, 1, beats), np.linspace(0, 1, len(hertz)), hertz)
    clinks = (
        layer(
            seconds * beat / beats, rng.uniform(-3, 0), glass(rng, pitch * random_factor(rng), 0.05)
        )
        for beat, pitch in enumerate(pitches)
    )
    return mix(*clinks)


RECIPES = (
    Recipe(spitter_alert, variants=2),
    Recipe(spitter_windup, seconds=WINDUP_SECONDS),
    Recipe(spitter_attack, variants=2),
    Recipe(spitter_step, variants=3),
    Recipe(spitter_death, variants=2),
)
