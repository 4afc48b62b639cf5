"""The roc's sounds: an eagle's scream over a deep chest voice, wing beats and the beam."""

from synthesis.filters import highpass, saturate, swept_filter
from synthesis.materials import RISING, STEADY, crackle, flame, sizzle, stone
from synthesis.recipes.bosses.shared import (
    ARRIVE_SECONDS,
    CLIMAX,
    DEATH_SECONDS,
    SIGNAL_SECONDS,
    WINDUP_SECONDS,
    boss_recipe,
    crash,
)
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    decay,
    fade,
    layer,
    mix,
    random_factor,
    swell,
)
from synthesis.sources import blast, noise_burst, random_drift, thump, turbulence, whoosh
from synthesis.tones import buzz, tremolo, whistle
from synthesis.voices import CreatureVoice

SCREECH = CreatureVoice(size=0.7, roughness=0.3, breath=0.35, rattle=27, drive=4)
CHEST = CreatureVoice(size=1.5, roughness=0.7, breath=0.8, rattle=27, drive=3)

BEAM_SECONDS = 2.5
BEAM_HERTZ = 156


def roc_arrive(rng: Rng) -> Signal:
    """Two wing beats, and a scream that leaps and slowly falls."""
    pitch = (700, 1350, 1320, 1230, 1120, 980, 720)
    arrival = mix(
        layer(0, -3, _wing(rng)),
        layer(0.2, -4, _scream(rng, 0.16, (760, 1100, 900), "eie", (0.8, 1, 0.4))),
        layer(0.45, -3, _wing(rng)),
        layer(0.45, 0, _scream(rng, 1.55, pitch, "eiieaao", (0.8, 1, 1, 0.8, 0.5, 0))),
    )
    return outdoor_reverb(rng, arrival, seconds=1.5, db=-7)


def roc_windup(rng: Rng) -> Signal:
    """A clattering beak, and a cry drawn upward."""
    return mix(
        *(layer(0.055 * index, -3, stone(rng, 950 + 70 * index)) for index in range(5)),
        layer(
            0.15, 0, _scream(rng, WINDUP_SECONDS - 0.15, (480, 620, 1050), "oae", (0.25, 0.6, 1))
        ),
        layer(0, -6, whoosh(rng, WINDUP_SECONDS, (200, 400, 1100), peak_at=0.85)),
    )


def roc_attack(rng: Rng) -> Signal:
    """A bark of fire, thrown on a downstroke."""
    volley = mix(
        layer(0, -1, _scream(rng, 0.26, (1200, 1000, 560), "iao", (1, 0.8, 0))),
        layer(0, -2, thump(0.3, 190, 65)),
        layer(0, 0, whoosh(rng, 0.7, (2400, 800, 400, 220), peak_at=0.15, q=1.5)),
        layer(0.03, -2, flame(rng, 1, 380, 30) * decay(1, 0.04)),
        layer(0.1, -13, sizzle(rng, 0.65)),
    )
    return outdoor_reverb(rng, saturate(volley, drive=1.7), seconds=0.7, db=-13)


def roc_signal(rng: Rng) -> Signal:
    """A whine that climbs three octaves and throbs ever faster."""
    level = (0.4, 0.55, 0.75, 1)
    whine = mix(
        layer(0, 0, buzz(rng, SIGNAL_SECONDS, (BEAM_HERTZ, BEAM_HERTZ * 8), level)),
        layer(0, -4, whistle(rng, SIGNAL_SECONDS, (BEAM_HERTZ * 3, BEAM_HERTZ * 24), level)),
    )
    throb = tremolo(SIGNAL_SECONDS, (6, 26), 0.8)
    charging = mix(
        layer(0, -5, _scream(rng, 0.18, (800, 1200, 1000), "eie", (1, 1, 0.3))),
        layer(0, 0, saturate(whine, drive=3) * throb),
        layer(0, -4, whoosh(rng, SIGNAL_SECONDS, (400, 1400, 5000), peak_at=0.95, q=2) * throb),
        layer(0, -7, crackle(rng, SIGNAL_SECONDS, 130, RISING)),
    )
    return outdoor_reverb(rng, saturate(charging, drive=1.4), seconds=0.4, db=-16)


def roc_power(rng: Rng) -> Signal:
    """The beam ignites, buzzes and crackles, and dies away."""
    steady = (1, 1, 1, 1, 1, 1, 1, 0.9, 0)
    pitch = tuple(BEAM_HERTZ * ratio for ratio in (1.5, 1, 1, 1, 1, 1, 1, 1, 1, 0.6))
    arc = saturate(buzz(rng, BEAM_SECONDS, pitch, steady), drive=3)
    _, sear = swept_filter(arc, 2300 * 1.25 ** random_drift(rng, BEAM_SECONDS, 4), 4)
    beam = mix(
        layer(0, 2, saturate(blast(rng, 0.5, 9000, 900), drive=3)),
        layer(0, -7, highpass(arc, 250)),
        layer(0, -2, sear),
        layer(
            0,
            -5,
            turbulence(rng, BEAM_SECONDS, 2800, 8500, 140) * tremolo(BEAM_SECONDS, (26,), 0.5),
        ),
        layer(0, -6, flame(rng, BEAM_SECONDS, 220, 25)),
        layer(0, -5, crackle(rng, BEAM_SECONDS, 240, STEADY)),
    )
    return fade(saturate(beam, drive=1.5), rise=0, fall=0.45)


def roc_stunned(rng: Rng) -> Signal:
    """A squawk and a fall, then feeble wings and a croak."""
    daze = mix(
        layer(0, 0, crash(rng, 0.8, 210)),
        layer(0, -4, _scream(rng, 0.25, (1300, 1400, 700), "iea", (1, 1, 0))),
        *(layer(0.3 + 0.2 * beat, -8 - 2 * beat, _wing(rng)) for beat in range(3)),
        layer(0.6, -7, _scream(rng, 0.95, (620, 470, 540, 400, 300), "aouou", (0.6, 1, 0.6, 0))),
    )
    return outdoor_reverb(rng, daze, seconds=0.8, db=-12)


def roc_death(rng: Rng) -> Signal:
    """A scream as she catches fire, a falling rush of flame, and the crash."""
    scream = _scream(rng, 2.5, (1200, 1600, 1500, 1100, 600, 300), "iieaou", (1, 1, 0.9, 0.6, 0.2))
    rush = whoosh(rng, 1.4, (2200, 1000, 300), peak_at=0.85) * tremolo(1.4, (5, 11), 0.7)
    climax = CLIMAX * DEATH_SECONDS
    death = mix(
        layer(0, -5, crash(rng, 0.5, 260)),
        layer(0.03, -2, scream * tremolo(2.5, (16, 9, 5), 0.6)),
        *(layer(start, -7, _wing(rng)) for start in (0.25, 0.7)),
        layer(0.3, -8, flame(rng, 2.5, 700, 16) * swell(2.5, 0.8)),
        layer(climax - 1.35, -3, rush),
        layer(climax, 3, crash(rng, 1.5, 125)),
        layer(climax, -3, blast(rng, 1.0, 3000, 250)),
        layer(climax + 0.1, -10, crackle(rng, 1.6, 90)),
    )
    return outdoor_reverb(rng, death, seconds=1.2, db=-10)


def roc_step(rng: Rng) -> Signal:
    """One beat of the wings."""
    return outdoor_reverb(rng, saturate(_wing(rng), drive=1.6), seconds=0.5, db=-15)


def _scream(
    rng: Rng, seconds: float, pitch: Breakpoints, vowels: str, level: Breakpoints
) -> Signal:
    chest = CHEST.vocalise(rng, seconds, tuple(hertz / 6 for hertz in pitch), vowels, level)
    edge = whistle(rng, seconds, tuple(hertz * 2 for hertz in pitch), level)
    return mix(SCREECH.vocalise(rng, seconds, pitch, vowels, level), 0.45 * chest, 0.35 * edge)


def _wing(rng: Rng) -> Signal:
    detune = random_factor(rng, 0.12)
    feathers = turbulence(rng, 0.45, 1400, 5000, 70) * swell(0.45, 0.3)
    return mix(
        layer(0, 0, whoosh(rng, 0.5, (260, 620 * detune, 240, 130), peak_at=0.3, q=1.4)),
        layer(0.12, -1, noise_burst(rng, 0.3, 60, 300 * detune, 0.015)),
        layer(0, -15, feathers),
    )


RECIPES = (
    boss_recipe(roc_arrive, ARRIVE_SECONDS),
    boss_recipe(roc_windup, WINDUP_SECONDS),
    boss_recipe(roc_attack),
    boss_recipe(roc_signal, SIGNAL_SECONDS),
    boss_recipe(roc_power, BEAM_SECONDS),
    boss_recipe(roc_stunned),
    boss_recipe(roc_death, DEATH_SECONDS),
    boss_recipe(roc_step, variants=2),
)
