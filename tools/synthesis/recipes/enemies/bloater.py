"""The bloater, a sac of boiling sulphur. Every sound of it is wet."""

from synthesis.filters import highpass, saturate
from synthesis.liquids import droplets, gurgle, splash
from synthesis.materials import bubble
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import noise_burst, thump, whoosh
from synthesis.tones import tremolo, whistle
from synthesis.voices import CreatureVoice

BLOATER = CreatureVoice(size=1.35, roughness=1, breath=0.25, rattle=21, drive=2.5)

WINDUP_SECONDS = 1.0


def bloater_alert(rng: Rng) -> Signal:
    """A run of glugs that breaks into a belch."""
    detune = random_factor(rng, 0.12)
    belch = BLOATER.vocalise(rng, 0.45, (62 * detune, 80 * detune, 125 * detune), "uoae")
    call = mix(
        layer(0, 0, gurgle(rng, 0.7, 13, (170 * detune, 380 * detune, 260))),
        layer(0.26, -2, belch * tremolo(0.45, (13, 19), 0.8)),
        layer(0.3, -13, droplets(rng, 0.5, 35, 700, 2600)),
    )
    return outdoor_reverb(rng, saturate(call, drive=1.5), seconds=0.5, db=-14)


def bloater_windup(rng: Rng) -> Signal:
    """A gulp, and a kettle coming to the boil: bubbles race under a sour, two-note scream."""
    pitch = (520, 800, 1250, 1650, 1850)
    level = (0.2, 0.35, 0.6, 0.85, 1)
    kettle = mix(
        whistle(rng, WINDUP_SECONDS, pitch, level),
        0.75 * whistle(rng, WINDUP_SECONDS, tuple(hertz * 1.12 for hertz in pitch), level),
    )
    boil = mix(
        layer(0, -2, bubble(rng, 210)),
        layer(0, -3, gurgle(rng, WINDUP_SECONDS, 30, (200, 330, 700))),
        layer(0, 0, kettle),
        layer(0, -9, whoosh(rng, WINDUP_SECONDS, (2500, 7000), peak_at=0.97, q=1.5)),
    )
    return saturate(boil, drive=1.6)


def bloater_attack(rng: Rng) -> Signal:
    """The skin tears, and gas blubbers out of it."""
    blubber = BLOATER.vocalise(rng, 0.35, (190, 110, 55), "eau", (1, 0.7, 0))
    tear = mix(
        layer(0, -2, noise_burst(rng, 0.05, 1200, 8000)),
        layer(0, 0, blubber * tremolo(0.35, (38, 20), 0.9)),
        layer(0, -3, splash(rng, 0.35, 500)),
        layer(0.02, -8, whoosh(rng, 0.45, (5000, 2200), peak_at=0.1)),
    )
    return outdoor_reverb(rng, saturate(tear, drive=2), seconds=0.35, db=-16)


def bloater_step(rng: Rng) -> Signal:
    """A flat, wet foot, and the belly sloshing after it."""
    detune = random_factor(rng, 0.18)
    step = mix(
        layer(0, -2, splash(rng, 0.11, 520 * detune)),
        layer(0, -4, thump(0.1, 190 * detune, 90)),
        layer(0.01, -4, whoosh(rng, 0.12, (500, 1700 * detune), peak_at=0.4, q=7)),
        layer(0.09, -2, gurgle(rng, 0.14, 3, (200 * detune, 300 * detune), (1, 0.4))),
    )
    return outdoor_reverb(rng, saturate(step, drive=1.5), seconds=0.18, db=-20)


def bloater_death(rng: Rng) -> Signal:
    """A wet pop, and slime raining down.

    It plays with `explosion`, so it leaves the bass alone, and the slime lands after the boom.
    """
    detune = random_factor(rng, 0.12)
    splats = (
        layer(start * random_factor(rng, 0.1), db, splash(rng, 0.12, rng.uniform(550, 1000)))
        for start, db in ((0.3, -3), (0.43, -5), (0.55, -4), (0.72, -9))
    )
    pop = mix(
        layer(0, 5, bubble(rng, 480 * detune)),
        layer(0, 3, noise_burst(rng, 0.03, 1500, 9000, 0.00005)),
        layer(0.02, 1, splash(rng, 0.5, 700 * detune)),
        layer(0.12, -7, gurgle(rng, 0.65, 13, (850 * detune, 420), (1, 0.8, 0.3))),
        *splats,
        layer(0.3, -11, droplets(rng, 0.7, 55, 900, 3600)),
    )
    return outdoor_reverb(rng, saturate(highpass(pop, 300), drive=1.8), seconds=0.3, db=-17)


RECIPES = (
    Recipe(bloater_alert, variants=2, rate=HALF_RATE),
    Recipe(bloater_windup, seconds=WINDUP_SECONDS),
    Recipe(bloater_attack),
    Recipe(bloater_step, variants=3, rate=HALF_RATE),
    Recipe(bloater_death, variants=2),
)
