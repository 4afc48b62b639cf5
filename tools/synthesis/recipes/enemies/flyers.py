"""Flying creatures: the soldier caws and spits fire, and the kamikaze trills and whistles."""

import numpy as np

from synthesis.filters import saturate
from synthesis.materials import RISING, STEADY, bubble, crackle, flame, rubble, shatter, sizzle
from synthesis.recipe import Recipe
from synthesis.reverb import outdoors
from synthesis.signals import Path, Rng, Signal, at, mix, swell, times, vary, wrap
from synthesis.sources import blast, burst, churn, thud, whoosh
from synthesis.tones import pulses, whistle
from synthesis.voices import Throat

SOLDIER = Throat(size=0.8, roughness=0.9, breath=0.5, rattle=74, drive=5)
KAMIKAZE = Throat(size=0.45, roughness=0.15, breath=0.3, rattle=90, drive=2)

SOLDIER_WINDUP, KAMIKAZE_WINDUP, DIVE, BOLT_LOOP = 0.5, 0.8, 1.5, 1.0  # Seconds.


def soldier_alert(rng: Rng) -> Signal:
    """A rasping screech, and two caws that drop away from it."""
    screech = SOLDIER.call(rng, 0.36, (330, 560, 520, 380), "eiie", (0.8, 1, 1, 0.4))
    caws = (at(start, -2, _caw(rng, 0.13, hertz)) for start, hertz in ((0.44, 310), (0.65, 260)))
    return outdoors(rng, mix(screech * pulses(0.36, (36, 28), 0.7), *caws), 0.5, -13)


def soldier_windup(rng: Rng) -> Signal:
    """Fire gargling up a throat."""
    seconds = SOLDIER_WINDUP
    gargle = SOLDIER.call(rng, seconds, (170, 240, 430), "uoe", (0.35, 0.6, 1))
    gathering = mix(
        at(0, 0, gargle * pulses(seconds, (14, 26), 0.85)),
        at(0, -2, whoosh(rng, seconds, (700, 1700, 4800), 0.88, 4)),
        at(0, -8, crackle(rng, seconds, 50, RISING)),
    )
    return saturate(gathering, 1.5)


def soldier_attack(rng: Rng) -> Signal:
    """A wet spit that catches fire. It has no crack and no ring, so it is no gun and no ally."""
    tune = vary(rng, 0.12)
    spit = mix(
        at(0, -3, bubble(rng, 330 * tune)),
        at(0, -2, burst(rng, 0.14, 2500, 8000, 0.012)),
        at(0.01, -8, SOLDIER.call(rng, 0.13, (430 * tune, 240), "eu", (1, 0.6, 0))),
        at(0.04, 0, whoosh(rng, 0.42, (3600 * tune, 1700, 800, 450), 0.35, 5)),
        at(0.08, -7, flame(rng, 0.42, 600, 45) * swell(0.42, 0.35)),
        at(0.05, -13, sizzle(rng, 0.42)),
    )
    return outdoors(rng, saturate(spit, 1.6), 0.4, -15)


def soldier_death(rng: Rng) -> Signal:
    """A squawk, and broken wings fluttering down."""
    death = mix(
        at(0, 0, shatter(rng, 0.22, 260)),
        at(0.02, -2, SOLDIER.call(rng, 0.24, (460, 400, 170), "aeu", (1, 0.7, 0))),
        at(0.15, -1, whoosh(rng, 0.75, (1500, 700, 300), 0.3) * pulses(0.75, (15, 8))),
        at(0.04, -6, rubble(rng, 0.7, 36, 900, 3800)),
    )
    return outdoors(rng, saturate(death, 1.5), 0.5, -14)


def kamikaze_alert(rng: Rng) -> Signal:
    """A thin, quick trill."""
    chirps = (
        at(0.075 * index, -abs(index - 2), _shriek(rng, 0.06, (hertz, hertz * 1.35), (1, 0.6)))
        for index, hertz in enumerate((1500, 1700, 1900, 1900, 1600))
    )
    return outdoors(rng, mix(*chirps), 0.5, -12)


def kamikaze_windup(rng: Rng) -> Signal:
    """A shriek that climbs to where the dive begins."""
    seconds = KAMIKAZE_WINDUP
    shriek = _shriek(rng, seconds, (900, 1300, 2000, 3100), (0.35, 0.55, 0.8, 1))
    return mix(shriek * pulses(seconds, (13, 34), 0.5), at(0, -15, crackle(rng, 0.8, 60, RISING)))


def kamikaze_attack(rng: Rng) -> Signal:
    """A falling whistle in a rush of air."""
    dive = mix(
        at(0, -3, burst(rng, 0.12, 900, 6000, 0.003)),
        at(0, 0, whistle(rng, DIVE, (3100, 2750, 2250, 1650, 1150), (0.7, 0.8, 0.9, 1, 1, 0.3))),
        at(0, -4, whoosh(rng, DIVE, (5000, 3200, 1500), 0.8, 1.5)),
        at(0, -15, crackle(rng, DIVE, 110, STEADY)),
    )
    return outdoors(rng, dive, 0.4, -16)


def kamikaze_death(rng: Rng) -> Signal:
    """A squeak cut short by a pop, and a spray of sparks."""
    pop = mix(at(0, 0, blast(rng, 0.4, 10_000, 1100)), at(0, -3, thud(rng, 0.22, 260, 90)))
    death = mix(
        at(0, -4, _shriek(rng, 0.1, (2300, 3000, 1500), (1, 1, 0.4))),
        at(0.04, 0, saturate(pop, 3.5)),
        at(0.08, -4, crackle(rng, 0.65, 90)),
        at(0.08, -13, whistle(rng, 0.35, (2200, 600), (1, 0.4, 0))),
    )
    return outdoors(rng, death, 0.55, -13)


def bolt_loop(rng: Rng) -> Signal:
    """A spinning, frying ball of slag."""
    seconds = BOLT_LOOP
    spin = 1 + 0.45 * np.sin(2 * np.pi * 13 * times(seconds) / seconds)
    bolt = mix(
        at(0, -3, flame(rng, seconds, 650, 40) * spin),
        at(0, -5, churn(rng, seconds, 2600, 8000, 160) * spin),
        at(0, -3, crackle(rng, seconds, 110, STEADY)),
    )
    return np.tanh(wrap(bolt, seconds))


def bolt_hit(rng: Rng) -> Signal:
    """A splat of fire that hisses out on the rock."""
    tune = vary(rng, 0.15)
    splat = mix(
        at(0, 0, blast(rng, 0.25, 4500 * tune, 600)),
        at(0, -4, thud(rng, 0.16, 210 * tune, 90)),
        at(0.005, -6, bubble(rng, 260 * tune)),
    )
    embers = sizzle(rng, 0.55)
    return outdoors(rng, mix(saturate(splat, 2.2), at(0.03, 0, embers)), 0.35, -16)


def _caw(rng: Rng, seconds: float, hertz: float) -> Signal:
    return SOLDIER.call(rng, seconds, (hertz * 0.85, hertz, hertz * 0.75), "eaa", (0.9, 1, 0.3))


def _shriek(rng: Rng, seconds: float, hertz: Path, level: Path) -> Signal:
    voice = KAMIKAZE.call(rng, seconds, tuple(step / 2 for step in hertz), "ae", level)
    return mix(whistle(rng, seconds, hertz, level), 0.7 * voice)


RECIPES = (
    Recipe(soldier_alert),
    Recipe(soldier_windup, seconds=SOLDIER_WINDUP),
    Recipe(soldier_attack, variants=2),
    Recipe(soldier_death),
    Recipe(kamikaze_alert),
    Recipe(kamikaze_windup, seconds=KAMIKAZE_WINDUP),
    Recipe(kamikaze_attack, seconds=DIVE),
    Recipe(kamikaze_death),
    Recipe(bolt_loop, loop=True),
    Recipe(bolt_hit, variants=2),
)
