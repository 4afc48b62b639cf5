"""Sounds of the ground enemies and the target dummy, other than their deaths."""

import numpy as np

from synthesis.filters import saturate
from synthesis.materials import RISING, STEADY, crackle, rubble, scrape, sizzle, steel, stone, wood
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor, sample_times, wrap_loop
from synthesis.sources import blast, noise_burst, shock_wave, thud, thump, turbulence, whoosh
from synthesis.voices import CreatureVoice

BASIC = CreatureVoice(size=1.2, roughness=0.8, breath=0.6, rattle=31, drive=3)
FAST = CreatureVoice(size=0.62, roughness=0.5, breath=0.7, rattle=58, drive=3.5)
TANK = CreatureVoice(size=2.0, roughness=1, breath=0.5, rattle=16, drive=5)

TANK_WINDUP = 0.8  # Seconds.
ROLLER_LOOP = 2.0
ROLLER_SPIKES = 14  # Strikes on the ground in one loop.


def basic_alert(rng: Rng) -> Signal:
    """A hoarse, man-sized growl."""
    detune, seconds = random_factor(rng, 0.12), 0.7 * random_factor(rng, 0.12)
    pitch = tuple(hertz * detune for hertz in (88, 138, 125, 78))
    growl = mix(
        layer(0, 0, BASIC.vocalise(rng, seconds, pitch, "oaao")),
        layer(0, -13, rubble(rng, seconds, 20, 600, 2400)),
    )
    return outdoor_reverb(rng, growl, seconds=0.6, db=-13)


def basic_windup(rng: Rng) -> Signal:
    """A rising snarl over a grinding shoulder."""
    snarl = mix(
        layer(0, 0, BASIC.vocalise(rng, 0.4, (85, 110, 175), "uoa", (0.4, 0.6, 0.9, 1))),
        layer(0, -8, scrape(rng, 0.4, 620, 160, peak_at=0.75)),
    )
    return outdoor_reverb(rng, snarl, seconds=0.35, db=-16)


def basic_attack(rng: Rng) -> Signal:
    """A grunt and a stone arm swung."""
    swipe = mix(
        layer(0, -2, BASIC.vocalise(rng, 0.24, (175, 140, 85), "aao", (1, 0.7, 0))),
        layer(0, 0, whoosh(rng, 0.27, (400, 1400, 500, 220), peak_at=0.3)),
        layer(0.07, -6, stone(rng, 420)),
        layer(0.08, -14, crackle(rng, 0.25, 25)),
    )
    return outdoor_reverb(rng, saturate(swipe, drive=1.5), seconds=0.4, db=-15)


def basic_step(rng: Rng) -> Signal:
    """A stone foot set down and dragged."""
    step = mix(
        layer(0, 0, stone(rng, 300 * random_factor(rng, 0.12))),
        layer(0, -6, thud(rng, 0.12, 170, 85)),
        layer(0.03, -11, scrape(rng, 0.16, 650 * random_factor(rng, 0.15), 220, peak_at=0.3)),
        layer(0.01, -15, rubble(rng, 0.14, 8, 1000, 2800)),
    )
    return outdoor_reverb(rng, saturate(step, drive=1.6), seconds=0.25, db=-18)


def fast_alert(rng: Rng) -> Signal:
    """A yelp and a shriek."""
    detune = random_factor(rng, 0.12)
    yelp = FAST.vocalise(rng, 0.12, (380 * detune, 620 * detune, 430), "eao")
    shriek = FAST.vocalise(rng, 0.4, (450, 760 * detune, 700 * detune, 420), "eaeo")
    return outdoor_reverb(
        rng,
        mix(layer(0, -2, yelp), layer(0.15 * random_factor(rng, 0.15), 0, shriek)),
        seconds=0.6,
        db=-13,
    )


def fast_windup(rng: Rng) -> Signal:
    """A climbing hiss through chattering teeth."""
    hiss = mix(
        layer(0, 0, FAST.vocalise(rng, 0.26, (290, 400, 680), "aei", (0.4, 0.7, 1))),
        layer(0, -7, whoosh(rng, 0.27, (2500, 6000), peak_at=0.8)),
        *(layer(index * 0.036, -9, stone(rng, 1900 + 130 * index)) for index in range(7)),
    )
    return outdoor_reverb(rng, hiss, seconds=0.3, db=-17)


def fast_attack(rng: Rng) -> Signal:
    """A bark and jaws snapping shut."""
    bite = mix(
        layer(0, -3, FAST.vocalise(rng, 0.14, (720, 560, 300), "eao", (1, 0.8, 0))),
        layer(0, -7, whoosh(rng, 0.14, (1500, 3800, 1400))),
        layer(0.09, -3, stone(rng, 2100)),
        layer(0.108, 2, stone(rng, 1150)),
    )
    return outdoor_reverb(rng, saturate(bite, drive=2), seconds=0.3, db=-16)


def fast_step(rng: Rng) -> Signal:
    """Claws skittering."""
    claws = [
        layer(start * random_factor(rng, 0.2), db, stone(rng, 1900 * random_factor(rng, 0.25)))
        for start, db in ((0, 0), (0.018, -7), (0.065, -2), (0.085, -9))
    ]
    return outdoor_reverb(
        rng, saturate(mix(*claws, layer(0, -9, stone(rng, 650))), drive=1.5), seconds=0.18, db=-20
    )


def tank_alert(rng: Rng) -> Signal:
    """A long bellow from two throats, shaking stones loose."""
    bellow = mix(
        layer(0, 0, TANK.vocalise(rng, 1.5, (42, 66, 70, 60, 38), "oaaao", (0.5, 1, 1, 0.7, 0))),
        layer(0.05, -9, BASIC.vocalise(rng, 1.3, (62, 96, 92, 56), "uoou")),
        layer(0, -7, thump(0.5, 110, 45)),
        layer(0.1, -14, rubble(rng, 1.4, 45, 250, 1800)),
    )
    return outdoor_reverb(rng, bellow, seconds=1.1, db=-10)


def tank_windup(rng: Rng) -> Signal:
    """Huge arms grinding upward, loudest just before they fall."""
    heave = mix(
        layer(0, 0, TANK.vocalise(rng, TANK_WINDUP, (40, 54, 98), "uoae", (0.3, 0.5, 0.8, 1))),
        layer(0, -8, stone(rng, 200)),
        layer(0, -5, scrape(rng, TANK_WINDUP, 330, 90, peak_at=0.85)),
        layer(0, -9, rubble(rng, TANK_WINDUP, 35, 350, 1800, RISING)),
        layer(0, -7, whoosh(rng, TANK_WINDUP, (200, 500, 1700), peak_at=0.9, q=3)),
    )
    return outdoor_reverb(rng, saturate(heave, drive=1.4), seconds=0.4, db=-16)


def tank_attack(rng: Rng) -> Signal:
    """Both fists into the ground, and the ground coming back down."""
    fists = mix(
        layer(0, 0, thud(rng, 0.8, 130, 42)),
        layer(0, 0, shock_wave(0.004)),
        layer(0, 0, blast(rng, 0.8, 5000, 350)),
        layer(0.03, -1, stone(rng, 170)),
        layer(0, -3, rubble(rng, 0.2, 22, 250, 1600)),
    )
    slam = mix(
        saturate(fists, drive=3),
        layer(0, -6, thump(0.9, 95, 40)),
        layer(0.15, -7, rubble(rng, 1.1, 70, 300, 3000)),
    )
    return outdoor_reverb(rng, slam, seconds=1.2, db=-11)


def tank_step(rng: Rng) -> Signal:
    """Tons of rock settling on gravel."""
    step = mix(
        layer(0, -1, thud(rng, 0.42, 115 * random_factor(rng), 48)),
        layer(0, 0, stone(rng, 165 * random_factor(rng))),
        layer(0, -2, blast(rng, 0.35, 1800, 350)),
        layer(0.02, -7, rubble(rng, 0.4, 24, 350, 1900)),
    )
    return outdoor_reverb(rng, saturate(step, drive=2), seconds=0.6, db=-15)


def roller_loop(rng: Rng) -> Signal:
    """A lopsided boulder rolling. The spikes' sharp clatter helps the player to locate it."""
    gap = ROLLER_LOOP / ROLLER_SPIKES
    spikes = [
        layer((index + rng.uniform(0.3, 0.6)) * gap, rng.uniform(-5, 0), _spike(rng))
        for index in range(ROLLER_SPIKES)
    ]
    turn = 1 + 0.35 * np.sin(2 * np.pi * 4 * sample_times(ROLLER_LOOP) / ROLLER_LOOP)
    roll = mix(
        *spikes,
        layer(0, -8, turbulence(rng, ROLLER_LOOP, 50, 220, 14) * turn),
        layer(0, -8, turbulence(rng, ROLLER_LOOP, 300, 1500, 45) * turn),
        layer(0, -7, rubble(rng, ROLLER_LOOP, 150, 600, 3400, STEADY)),
    )
    return np.tanh(1.2 * wrap_loop(roll, ROLLER_LOOP))


def roller_attack(rng: Rng) -> Signal:
    """A crash of spikes and a spray of sparks."""
    crash = mix(
        layer(0, -2, thud(rng, 0.3, 190, 60)),
        layer(0, 0, blast(rng, 0.3, 7000, 900)),
        layer(0, 0, steel(rng, 410, 0.4)),
        *(layer(index * 0.055, -3 * index, _spike(rng)) for index in range(5)),
        layer(0.02, -9, scrape(rng, 0.35, 1300, 400, peak_at=0.15)),
        layer(0.03, -17, sizzle(rng, 0.5)),
    )
    return outdoor_reverb(rng, saturate(crash, drive=2.6), seconds=0.6, db=-14)


def target_attack(rng: Rng) -> Signal:
    """A dummy's wooden arm knocks, and rattles on its peg."""
    knock = mix(
        wood(rng, 340, 0.22), layer(0, -9, thump(0.1, 240, 130)), layer(0.07, -11, wood(rng, 560))
    )
    return outdoor_reverb(rng, saturate(knock, drive=1.8), seconds=0.3, db=-17)


def _spike(rng: Rng) -> Signal:
    return mix(stone(rng, rng.uniform(380, 720)), layer(0, -7, noise_burst(rng, 0.1, 90, 350)))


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
