"""Sounds of the flying enemies, the soldier and the kamikaze, and of the soldier's fire bolt."""

import numpy as np

from synthesis.filters import saturate
from synthesis.materials import RISING, STEADY, bubble, crackle, flame, rubble, shatter, sizzle
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    layer,
    mix,
    random_factor,
    sample_times,
    swell,
    wrap_loop,
)
from synthesis.sources import blast, noise_burst, thud, turbulence, whoosh
from synthesis.tones import tremolo, whistle
from synthesis.voices import CreatureVoice

SOLDIER = CreatureVoice(size=0.8, roughness=0.9, breath=0.5, rattle=74, drive=5)
KAMIKAZE = CreatureVoice(size=0.45, roughness=0.15, breath=0.3, rattle=90, drive=2)

SOLDIER_WINDUP, KAMIKAZE_WINDUP, DIVE_SECONDS, BOLT_LOOP = 0.5, 0.8, 1.5, 1.0  # Seconds.


def soldier_alert(rng: Rng) -> Signal:
    """A rasping screech, and two caws that drop away from it."""
    screech = SOLDIER.vocalise(rng, 0.36, (330, 560, 520, 380), "eiie", (0.8, 1, 1, 0.4))
    caws = (layer(start, -2, _caw(rng, 0.13, hertz)) for start, hertz in ((0.44, 310), (0.65, 260)))
    return outdoor_reverb(
        rng, mix(screech * tremolo(0.36, (36, 28), 0.7), *caws), seconds=0.5, db=-13
    )


def soldier_windup(rng: Rng) -> Signal:
    """Fire gargling up a throat."""
    seconds = SOLDIER_WINDUP
    gargle = SOLDIER.vocalise(rng, seconds, (170, 240, 430), "uoe", (0.35, 0.6, 1))
    gathering = mix(
        layer(0, 0, gargle * tremolo(seconds, (14, 26), 0.85)),
        layer(0, -2, whoosh(rng, seconds, (700, 1700, 4800), peak_at=0.88, q=4)),
        layer(0, -8, crackle(rng, seconds, 50, RISING)),
    )
    return saturate(gathering, drive=1.5)


def soldier_attack(rng: Rng) -> Signal:
    """A wet spit that catches fire. It neither cracks like a gun nor rings like an ally."""
    detune = random_factor(rng, 0.12)
    spit = mix(
        layer(0, -3, bubble(rng, 330 * detune)),
        layer(0, -2, noise_burst(rng, 0.14, 2500, 8000, 0.012)),
        layer(0.01, -8, SOLDIER.vocalise(rng, 0.13, (430 * detune, 240), "eu", (1, 0.6, 0))),
        layer(0.04, 0, whoosh(rng, 0.42, (3600 * detune, 1700, 800, 450), peak_at=0.35, q=5)),
        layer(0.08, -7, flame(rng, 0.42, 600, 45) * swell(0.42, 0.35)),
        layer(0.05, -13, sizzle(rng, 0.42)),
    )
    return outdoor_reverb(rng, saturate(spit, drive=1.6), seconds=0.4, db=-15)


def soldier_death(rng: Rng) -> Signal:
    """A squawk, and broken wings fluttering down."""
    death = mix(
        layer(0, 0, shatter(rng, 0.22, 260)),
        layer(0.02, -2, SOLDIER.vocalise(rng, 0.24, (460, 400, 170), "aeu", (1, 0.7, 0))),
        layer(0.15, -1, whoosh(rng, 0.75, (1500, 700, 300), peak_at=0.3) * tremolo(0.75, (15, 8))),
        layer(0.04, -6, rubble(rng, 0.7, 36, 900, 3800)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.5), seconds=0.5, db=-14)


def kamikaze_alert(rng: Rng) -> Signal:
    """A thin, quick trill."""
    chirps = (
        layer(0.075 * index, -abs(index - 2), _shriek(rng, 0.06, (hertz, hertz * 1.35), (1, 0.6)))
        for index, hertz in enumerate((1500, 1700, 1900, 1900, 1600))
    )
    return outdoor_reverb(rng, mix(*chirps), seconds=0.5, db=-12)


def kamikaze_windup(rng: Rng) -> Signal:
    """A shriek that climbs to where the dive begins."""
    seconds = KAMIKAZE_WINDUP
    shriek = _shriek(rng, seconds, (900, 1300, 2000, 3100), (0.35, 0.55, 0.8, 1))
    return mix(
        shriek * tremolo(seconds, (13, 34), 0.5), layer(0, -15, crackle(rng, 0.8, 60, RISING))
    )


def kamikaze_attack(rng: Rng) -> Signal:
    """A falling whistle in a rush of air."""
    dive = mix(
        layer(0, -3, noise_burst(rng, 0.12, 900, 6000, 0.003)),
        layer(
            0,
            0,
            whistle(rng, DIVE_SECONDS, (3100, 2750, 2250, 1650, 1150), (0.7, 0.8, 0.9, 1, 1, 0.3)),
        ),
        layer(0, -4, whoosh(rng, DIVE_SECONDS, (5000, 3200, 1500), peak_at=0.8, q=1.5)),
        layer(0, -15, crackle(rng, DIVE_SECONDS, 110, STEADY)),
    )
    return outdoor_reverb(rng, dive, seconds=0.4, db=-16)


def kamikaze_death(rng: Rng) -> Signal:
    """A squeak cut short by a pop, and a spray of sparks."""
    pop = mix(layer(0, 0, blast(rng, 0.4, 10_000, 1100)), layer(0, -3, thud(rng, 0.22, 260, 90)))
    death = mix(
        layer(0, -4, _shriek(rng, 0.1, (2300, 3000, 1500), (1, 1, 0.4))),
        layer(0.04, 0, saturate(pop, drive=3.5)),
        layer(0.08, -4, crackle(rng, 0.65, 90)),
        layer(0.08, -13, whistle(rng, 0.35, (2200, 600), (1, 0.4, 0))),
    )
    return outdoor_reverb(rng, death, seconds=0.55, db=-13)


def bolt_loop(rng: Rng) -> Signal:
    """A spinning, frying ball of slag."""
    seconds = BOLT_LOOP
    spin = 1 + 0.45 * np.sin(2 * np.pi * 13 * sample_times(seconds) / seconds)
    bolt = mix(
        layer(0, -3, flame(rng, seconds, 650, 40) * spin),
        layer(0, -5, turbulence(rng, seconds, 2600, 8000, 160) * spin),
        layer(0, -3, crackle(rng, seconds, 110, STEADY)),
    )
    return np.tanh(wrap_loop(bolt, seconds))


def bolt_hit(rng: Rng) -> Signal:
    """A splat of fire that hisses out on the rock."""
    detune = random_factor(rng, 0.15)
    splat = mix(
        layer(0, 0, blast(rng, 0.25, 4500 * detune, 600)),
        layer(0, -4, thud(rng, 0.16, 210 * detune, 90)),
        layer(0.005, -6, bubble(rng, 260 * detune)),
    )
    embers = sizzle(rng, 0.55)
    return outdoor_reverb(
        rng, mix(saturate(splat, drive=2.2), layer(0.03, 0, embers)), seconds=0.35, db=-16
    )


def _caw(rng: Rng, seconds: float, hertz: float) -> Signal:
    return SOLDIER.vocalise(rng, seconds, (hertz * 0.85, hertz, hertz * 0.75), "eaa", (0.9, 1, 0.3))


def _shriek(rng: Rng, seconds: float, hertz: Breakpoints, level: Breakpoints) -> Signal:
    voice = KAMIKAZE.vocalise(rng, seconds, tuple(step / 2 for step in hertz), "ae", level)
    return mix(whistle(rng, seconds, hertz, level), 0.7 * voice)


RECIPES = (
    Recipe(soldier_alert),
    Recipe(soldier_windup, seconds=SOLDIER_WINDUP),
    Recipe(soldier_attack, variants=2),
    Recipe(soldier_death),
    Recipe(kamikaze_alert),
    Recipe(kamikaze_windup, seconds=KAMIKAZE_WINDUP),
    Recipe(kamikaze_attack, seconds=DIVE_SECONDS),
    Recipe(kamikaze_death),
    Recipe(bolt_loop, loop=True),
    Recipe(bolt_hit, variants=2),
)
