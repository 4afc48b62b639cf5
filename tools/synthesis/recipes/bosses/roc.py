"""The roc: an eagle's scream over a giant's chest, with wings and a searing beam."""

from synthesis.filters import highpass, saturate, sweep
from synthesis.materials import RISING, STEADY, crackle, flame, sizzle, stone
from synthesis.recipes.bosses.shared import ARRIVE, DEATH, SIGNAL, WINDUP, boss_recipe, crash
from synthesis.reverb import outdoors
from synthesis.signals import Path, Rng, Signal, at, decay, fade, mix, swell, vary
from synthesis.sources import blast, burst, churn, thump, wander, whoosh
from synthesis.tones import buzz, pulses, whistle
from synthesis.voices import Throat

SYRINX = Throat(size=0.7, roughness=0.3, breath=0.35, rattle=27, drive=4)
CHEST = Throat(size=1.5, roughness=0.7, breath=0.8, rattle=27, drive=3)

BEAM = 2.5  # Seconds.
BEAM_HERTZ = 156


def roc_arrive(rng: Rng) -> Signal:
    """Two wing beats, and a scream that leaps and slowly falls."""
    pitch = (700, 1350, 1320, 1230, 1120, 980, 720)
    arrival = mix(
        at(0, -3, _wing(rng)),
        at(0.2, -4, _scream(rng, 0.16, (760, 1100, 900), "eie", (0.8, 1, 0.4))),
        at(0.45, -3, _wing(rng)),
        at(0.45, 0, _scream(rng, 1.55, pitch, "eiieaao", (0.8, 1, 1, 0.8, 0.5, 0))),
    )
    return outdoors(rng, arrival, 1.5, -7)


def roc_windup(rng: Rng) -> Signal:
    """A clattering beak, and a cry drawn upward."""
    return mix(
        *(at(0.055 * index, -3, stone(rng, 950 + 70 * index)) for index in range(5)),
        at(0.15, 0, _scream(rng, WINDUP - 0.15, (480, 620, 1050), "oae", (0.25, 0.6, 1))),
        at(0, -6, whoosh(rng, WINDUP, (200, 400, 1100), 0.85)),
    )


def roc_attack(rng: Rng) -> Signal:
    """A bark of fire, thrown on a downstroke."""
    volley = mix(
        at(0, -1, _scream(rng, 0.26, (1200, 1000, 560), "iao", (1, 0.8, 0))),
        at(0, -2, thump(0.3, 190, 65)),
        at(0, 0, whoosh(rng, 0.7, (2400, 800, 400, 220), 0.15, 1.5)),
        at(0.03, -2, flame(rng, 1, 380, 30) * decay(1, 0.04)),
        at(0.1, -13, sizzle(rng, 0.65)),
    )
    return outdoors(rng, saturate(volley, 1.7), 0.7, -13)


def roc_signal(rng: Rng) -> Signal:
    """A whine that climbs three octaves and throbs ever faster."""
    level = (0.4, 0.55, 0.75, 1)
    whine = mix(
        at(0, 0, buzz(rng, SIGNAL, (BEAM_HERTZ, BEAM_HERTZ * 8), level)),
        at(0, -4, whistle(rng, SIGNAL, (BEAM_HERTZ * 3, BEAM_HERTZ * 24), level)),
    )
    throb = pulses(SIGNAL, (6, 26), 0.8)
    charging = mix(
        at(0, -5, _scream(rng, 0.18, (800, 1200, 1000), "eie", (1, 1, 0.3))),
        at(0, 0, saturate(whine, 3) * throb),
        at(0, -4, whoosh(rng, SIGNAL, (400, 1400, 5000), 0.95, 2) * throb),
        at(0, -7, crackle(rng, SIGNAL, 130, RISING)),
    )
    return outdoors(rng, saturate(charging, 1.4), 0.4, -16)


def roc_power(rng: Rng) -> Signal:
    """The beam strikes up, snarls and spits, and gutters out."""
    steady = (1, 1, 1, 1, 1, 1, 1, 0.9, 0)
    pitch = tuple(BEAM_HERTZ * ratio for ratio in (1.5, 1, 1, 1, 1, 1, 1, 1, 1, 0.6))
    arc = saturate(buzz(rng, BEAM, pitch, steady), 3)
    _, sear = sweep(arc, 2300 * 1.25 ** wander(rng, BEAM, 4), 4)
    beam = mix(
        at(0, 2, saturate(blast(rng, 0.5, 9000, 900), 3)),
        at(0, -7, highpass(arc, 250)),
        at(0, -2, sear),
        at(0, -5, churn(rng, BEAM, 2800, 8500, 140) * pulses(BEAM, (26,), 0.5)),
        at(0, -6, flame(rng, BEAM, 220, 25)),
        at(0, -5, crackle(rng, BEAM, 240, STEADY)),
    )
    return fade(saturate(beam, 1.5), 0, 0.45)


def roc_stunned(rng: Rng) -> Signal:
    """A squawk and a fall, then feeble wings and a croak."""
    daze = mix(
        at(0, 0, crash(rng, 0.8, 210)),
        at(0, -4, _scream(rng, 0.25, (1300, 1400, 700), "iea", (1, 1, 0))),
        *(at(0.3 + 0.2 * beat, -8 - 2 * beat, _wing(rng)) for beat in range(3)),
        at(0.6, -7, _scream(rng, 0.95, (620, 470, 540, 400, 300), "aouou", (0.6, 1, 0.6, 0))),
    )
    return outdoors(rng, daze, 0.8, -12)


def roc_death(rng: Rng) -> Signal:
    """A scream that breaks up as it tumbles, and a burst of ash."""
    scream = _scream(rng, 1.65, (1200, 1500, 1250, 900, 560, 300), "iieaou", (1, 1, 0.8, 0.6, 0.1))
    death = mix(
        at(0, -3, crash(rng, 0.5, 260)),
        at(0.03, 0, scream * pulses(1.65, (16, 9, 5), 0.6)),
        at(0.5, -6, whoosh(rng, 1.3, (1800, 800, 300), 0.75) * pulses(1.3, (5, 9), 0.8)),
        at(1.7, 1, crash(rng, 1.1, 150)),
        at(1.75, -11, sizzle(rng, 1.2)),
    )
    return outdoors(rng, death, 1.2, -10)


def roc_step(rng: Rng) -> Signal:
    """One beat of the wings."""
    return outdoors(rng, saturate(_wing(rng), 1.6), 0.5, -15)


def _scream(rng: Rng, seconds: float, pitch: Path, vowels: str, level: Path) -> Signal:
    chest = CHEST.call(rng, seconds, tuple(hertz / 6 for hertz in pitch), vowels, level)
    edge = whistle(rng, seconds, tuple(hertz * 2 for hertz in pitch), level)
    return mix(SYRINX.call(rng, seconds, pitch, vowels, level), 0.45 * chest, 0.35 * edge)


def _wing(rng: Rng) -> Signal:
    tune = vary(rng, 0.12)
    feathers = churn(rng, 0.45, 1400, 5000, 70) * swell(0.45, 0.3)
    return mix(
        at(0, 0, whoosh(rng, 0.5, (260, 620 * tune, 240, 130), 0.3, 1.4)),
        at(0.12, -1, burst(rng, 0.3, 60, 300 * tune, 0.015)),
        at(0, -15, feathers),
    )


RECIPES = (
    boss_recipe(roc_arrive, ARRIVE),
    boss_recipe(roc_windup, WINDUP),
    boss_recipe(roc_attack),
    boss_recipe(roc_signal, SIGNAL),
    boss_recipe(roc_power, BEAM),
    boss_recipe(roc_stunned),
    boss_recipe(roc_death, DEATH),
    boss_recipe(roc_step, variants=2),
)
