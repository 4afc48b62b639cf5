"""The creatures: the basic growls, the fast shrieks, the tank bellows and the roller grinds."""

import numpy as np

from synthesis.filters import saturate
from synthesis.materials import RISING, STEADY, crackle, rubble, scrape, sizzle, steel, stone, wood
from synthesis.recipe import Recipe
from synthesis.reverb import outdoors
from synthesis.signals import Rng, Signal, at, mix, times, vary, wrap
from synthesis.sources import blast, burst, churn, shock, thud, thump, whoosh
from synthesis.voices import Throat

BASIC = Throat(size=1.2, roughness=0.8, breath=0.6, rattle=31, drive=3)
FAST = Throat(size=0.62, roughness=0.5, breath=0.7, rattle=58, drive=3.5)
TANK = Throat(size=2.0, roughness=1, breath=0.5, rattle=16, drive=5)

TANK_WINDUP = 0.8  # Seconds.
ROLLER_LOOP = 2.0
ROLLER_SPIKES = 14  # Strikes on the ground in one loop.


def basic_alert(rng: Rng) -> Signal:
    """A hoarse, man-sized growl."""
    tune, seconds = vary(rng, 0.12), 0.7 * vary(rng, 0.12)
    pitch = tuple(hertz * tune for hertz in (88, 138, 125, 78))
    growl = mix(
        at(0, 0, BASIC.call(rng, seconds, pitch, "oaao")),
        at(0, -13, rubble(rng, seconds, 20, 600, 2400)),
    )
    return outdoors(rng, growl, 0.6, -13)


def basic_windup(rng: Rng) -> Signal:
    """A rising snarl over a grinding shoulder."""
    snarl = mix(
        at(0, 0, BASIC.call(rng, 0.4, (85, 110, 175), "uoa", (0.4, 0.6, 0.9, 1))),
        at(0, -8, scrape(rng, 0.4, 620, 160, 0.75)),
    )
    return outdoors(rng, snarl, 0.35, -16)


def basic_attack(rng: Rng) -> Signal:
    """A grunt and a stone arm swung."""
    swipe = mix(
        at(0, -2, BASIC.call(rng, 0.24, (175, 140, 85), "aao", (1, 0.7, 0))),
        at(0, 0, whoosh(rng, 0.27, (400, 1400, 500, 220), 0.3)),
        at(0.07, -6, stone(rng, 420)),
        at(0.08, -14, crackle(rng, 0.25, 25)),
    )
    return outdoors(rng, saturate(swipe, 1.5), 0.4, -15)


def basic_step(rng: Rng) -> Signal:
    """A stone foot set down and dragged."""
    step = mix(
        at(0, 0, stone(rng, 300 * vary(rng, 0.12))),
        at(0, -6, thud(rng, 0.12, 170, 85)),
        at(0.03, -11, scrape(rng, 0.16, 650 * vary(rng, 0.15), 220, 0.3)),
        at(0.01, -15, rubble(rng, 0.14, 8, 1000, 2800)),
    )
    return outdoors(rng, saturate(step, 1.6), 0.25, -18)


def fast_alert(rng: Rng) -> Signal:
    """A yelp and a shriek."""
    tune = vary(rng, 0.12)
    yelp = FAST.call(rng, 0.12, (380 * tune, 620 * tune, 430), "eao")
    shriek = FAST.call(rng, 0.4, (450, 760 * tune, 700 * tune, 420), "eaeo")
    return outdoors(rng, mix(at(0, -2, yelp), at(0.15 * vary(rng, 0.15), 0, shriek)), 0.6, -13)


def fast_windup(rng: Rng) -> Signal:
    """A climbing hiss through chattering teeth."""
    hiss = mix(
        at(0, 0, FAST.call(rng, 0.26, (290, 400, 680), "aei", (0.4, 0.7, 1))),
        at(0, -7, whoosh(rng, 0.27, (2500, 6000), 0.8)),
        *(at(index * 0.036, -9, stone(rng, 1900 + 130 * index)) for index in range(7)),
    )
    return outdoors(rng, hiss, 0.3, -17)


def fast_attack(rng: Rng) -> Signal:
    """A bark and jaws snapping shut."""
    bite = mix(
        at(0, -3, FAST.call(rng, 0.14, (720, 560, 300), "eao", (1, 0.8, 0))),
        at(0, -7, whoosh(rng, 0.14, (1500, 3800, 1400))),
        at(0.09, -3, stone(rng, 2100)),
        at(0.108, 2, stone(rng, 1150)),
    )
    return outdoors(rng, saturate(bite, 2), 0.3, -16)


def fast_step(rng: Rng) -> Signal:
    """Claws skittering."""
    claws = [
        at(start * vary(rng, 0.2), db, stone(rng, 1900 * vary(rng, 0.25)))
        for start, db in ((0, 0), (0.018, -7), (0.065, -2), (0.085, -9))
    ]
    return outdoors(rng, saturate(mix(*claws, at(0, -9, stone(rng, 650))), 1.5), 0.18, -20)


def tank_alert(rng: Rng) -> Signal:
    """A long bellow from two throats, shaking stones loose."""
    bellow = mix(
        at(0, 0, TANK.call(rng, 1.5, (42, 66, 70, 60, 38), "oaaao", (0.5, 1, 1, 0.7, 0))),
        at(0.05, -9, BASIC.call(rng, 1.3, (62, 96, 92, 56), "uoou")),
        at(0, -7, thump(0.5, 110, 45)),
        at(0.1, -14, rubble(rng, 1.4, 45, 250, 1800)),
    )
    return outdoors(rng, bellow, 1.1, -10)


def tank_windup(rng: Rng) -> Signal:
    """Huge arms grinding upward, loudest just before they fall."""
    heave = mix(
        at(0, 0, TANK.call(rng, TANK_WINDUP, (40, 54, 98), "uoae", (0.3, 0.5, 0.8, 1))),
        at(0, -8, stone(rng, 200)),
        at(0, -5, scrape(rng, TANK_WINDUP, 330, 90, 0.85)),
        at(0, -9, rubble(rng, TANK_WINDUP, 35, 350, 1800, RISING)),
        at(0, -7, whoosh(rng, TANK_WINDUP, (200, 500, 1700), 0.9, 3)),
    )
    return outdoors(rng, saturate(heave, 1.4), 0.4, -16)


def tank_attack(rng: Rng) -> Signal:
    """Both fists into the ground, and the ground coming back down."""
    fists = mix(
        at(0, 0, thud(rng, 0.8, 130, 42)),
        at(0, 0, shock(0.004)),
        at(0, 0, blast(rng, 0.8, 5000, 350)),
        at(0.03, -1, stone(rng, 170)),
        at(0, -3, rubble(rng, 0.2, 22, 250, 1600)),
    )
    slam = mix(
        saturate(fists, 3),
        at(0, -6, thump(0.9, 95, 40)),
        at(0.15, -7, rubble(rng, 1.1, 70, 300, 3000)),
    )
    return outdoors(rng, slam, 1.2, -11)


def tank_step(rng: Rng) -> Signal:
    """Tons of rock settling on gravel."""
    step = mix(
        at(0, -1, thud(rng, 0.42, 115 * vary(rng), 48)),
        at(0, 0, stone(rng, 165 * vary(rng))),
        at(0, -2, blast(rng, 0.35, 1800, 350)),
        at(0.02, -7, rubble(rng, 0.4, 24, 350, 1900)),
    )
    return outdoors(rng, saturate(step, 2), 0.6, -15)


def roller_loop(rng: Rng) -> Signal:
    """A lopsided boulder whose spikes clatter, giving the ear edges to locate."""
    gap = ROLLER_LOOP / ROLLER_SPIKES
    spikes = [
        at((index + rng.uniform(0.3, 0.6)) * gap, rng.uniform(-5, 0), _spike(rng))
        for index in range(ROLLER_SPIKES)
    ]
    turn = 1 + 0.35 * np.sin(2 * np.pi * 4 * times(ROLLER_LOOP) / ROLLER_LOOP)
    roll = mix(
        *spikes,
        at(0, -8, churn(rng, ROLLER_LOOP, 50, 220, 14) * turn),
        at(0, -8, churn(rng, ROLLER_LOOP, 300, 1500, 45) * turn),
        at(0, -7, rubble(rng, ROLLER_LOOP, 150, 600, 3400, STEADY)),
    )
    return np.tanh(1.2 * wrap(roll, ROLLER_LOOP))


def roller_attack(rng: Rng) -> Signal:
    """A crash of spikes and a spray of sparks."""
    crash = mix(
        at(0, -2, thud(rng, 0.3, 190, 60)),
        at(0, 0, blast(rng, 0.3, 7000, 900)),
        at(0, 0, steel(rng, 410, 0.4)),
        *(at(index * 0.055, -3 * index, _spike(rng)) for index in range(5)),
        at(0.02, -9, scrape(rng, 0.35, 1300, 400, 0.15)),
        at(0.03, -17, sizzle(rng, 0.5)),
    )
    return outdoors(rng, saturate(crash, 2.6), 0.6, -14)


def target_attack(rng: Rng) -> Signal:
    """A dummy's wooden arm knocks, and rattles on its peg."""
    knock = mix(
        wood(rng, 340, 0.22), at(0, -9, thump(0.1, 240, 130)), at(0.07, -11, wood(rng, 560))
    )
    return outdoors(rng, saturate(knock, 1.8), 0.3, -17)


def _spike(rng: Rng) -> Signal:
    return mix(stone(rng, rng.uniform(380, 720)), at(0, -7, burst(rng, 0.1, 90, 350)))


RECIPES = (
    Recipe(basic_alert, variants=2),
    Recipe(basic_windup),
    Recipe(basic_attack),
    Recipe(basic_step, variants=2),
    Recipe(fast_alert, variants=2),
    Recipe(fast_windup),
    Recipe(fast_attack),
    Recipe(fast_step, variants=2),
    Recipe(tank_alert),
    Recipe(tank_windup, seconds=TANK_WINDUP),
    Recipe(tank_attack),
    Recipe(tank_step, variants=2),
    Recipe(roller_loop, loop=True),
    Recipe(roller_attack),
    Recipe(target_attack),
)
