"""Keys, switches, pads, checkpoints and lamps, an ambush, and what a level tells the player."""

import numpy as np

from synthesis.filters import resonate, saturate
from synthesis.instruments import bell, bell_run, brass, drum, note_hertz
from synthesis.materials import cloth, coin, crackle, glass, latch, rubble, shatter, sizzle, steel
from synthesis.recipe import HALF_RATE, QUARTER_RATE, Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor, sample_times
from synthesis.sources import blast, pink_noise, resonator, thud, thump, whoosh
from synthesis.tones import hum

PAD_LOOP = 1.0  # Seconds. Each of its partials is a whole number of hertz, so it has no seam.
ROOM_LOOP = 3.0


def pick_key(rng: Rng) -> Signal:
    """A heavy key jingles on its ring, and three bells rise."""
    jingle = (
        layer(0.045 * at, -2 * at, coin(rng, rng.uniform(1500, 2600), 0.2)) for at in range(4)
    )
    bells = layer(0.1, 0, bell_run(rng, "A4 E5 A5", gap=0.1, seconds=0.9))
    return hall_reverb(rng, mix(*jingle, bells), seconds=0.8, db=-12)


def switch_lever(rng: Rng) -> Signal:
    """A lever runs over its ratchet and slams home, and a glassy note answers."""
    ratchet = (layer(0.045 * at, -9, steel(rng, 1500 - 110 * at, 0.04)) for at in range(6))
    return mix(
        *ratchet,
        layer(0.29, 0, latch(rng, 560, 3)),
        layer(0.3, -3, thud(rng, 0.22, 160, 65)),
        layer(0.33, -10, hum(rng, 0.45, (note_hertz("D5"),) * 2, (1, 0.4, 0.1, 0))),
    )


def switch_target(rng: Rng) -> Signal:
    """A brass plate is struck, and whirrs round on its pin."""
    plate = resonator(rng, 0.8, note_hertz("D5"), (1, 1.007, 1.5, 2.33, 2.35, 3.9), 0.6)
    turns = (layer(start, -12, steel(rng, 1900, 0.03)) for start in (0.09, 0.19, 0.31, 0.47))
    return mix(plate, layer(0, -3, steel(rng, 1200)), *turns, layer(0.7, -8, latch(rng, 900, -6)))


def pad_launch(rng: Rng) -> Signal:
    """A ram kicks, and air and a glassy note sweep upward."""
    launch = mix(
        layer(0, 0, thump(0.25, 210, 60, 3)),
        layer(0, -5, latch(rng, 700, 0)),
        layer(0, -2, whoosh(rng, 0.65, (350, 1600, 3600), peak_at=0.2, q=1.6)),
        layer(0.01, -6, hum(rng, 0.5, (220, 520, 880), (1, 0.8, 0.3, 0))),
    )
    return saturate(launch, drive=1.5)


def pad_loop(rng: Rng) -> Signal:
    """A low, glassy chord that beats twice a second."""
    partials = (147, 1), (149, 0.6), (294, 0.6), (296, 0.4), (440, 0.3), (588, 0.2), (590, 0.15)
    angle = 2 * np.pi * sample_times(PAD_LOOP)
    chord = mix(*(level * np.sin(hertz * angle + rng.uniform(0, 7)) for hertz, level in partials))
    return chord + 0.05 * pink_noise(rng, PAD_LOOP, 600, 2500)


def checkpoint(rng: Rng) -> Signal:
    """Four crystals ring in turn, over a warm chord."""
    notes = "D5", "A5", "D6", "E6"
    crystals = (layer(0.08 * at, -3, glass(rng, note_hertz(n), 0.9)) for at, n in enumerate(notes))
    chord = (
        layer(0, -7, hum(rng, 1.2, (note_hertz(n),) * 2, (0.2, 1, 0.4, 0))) for n in ("D3", "A3")
    )
    breath = layer(0, -11, whoosh(rng, 0.6, (400, 2400), peak_at=0.4, q=2))
    return hall_reverb(rng, mix(*crystals, *chord, breath), seconds=0.8, db=-10)


def lamp_lit(rng: Rng) -> Signal:
    """Oil catches."""
    catch = whoosh(rng, 0.5, (200, 900, 450), peak_at=0.15, q=1)
    return mix(catch, layer(0, -7, thump(0.2, 130, 70)), layer(0.04, -11, crackle(rng, 0.4, 25)))


def emerge(rng: Rng) -> Signal:
    """The floor splits, and something hot heaves itself through."""
    eruption = mix(
        layer(0, 0, shatter(rng, 0.35, 210 * random_factor(rng, 0.15))),
        layer(0.03, -4, whoosh(rng, 0.6, (200, 700, 1500), peak_at=0.5, q=2)),
        layer(0.05, -8, blast(rng, 0.6, 2500, 300)),
        layer(0.15, -9, rubble(rng, 0.6, 30, 350, 2000)),
        layer(0.2, -16, sizzle(rng, 0.5)),
    )
    return saturate(eruption, drive=1.8)


def ambush(rng: Rng) -> Signal:
    """Two drum strokes, and low brass a semitone apart."""
    sting = mix(
        layer(0, -3, drum(rng, "D2", 0.5)),
        layer(0.16, 0, drum(rng, "D2", 1.0)),
        layer(0.16, -1, brass(rng, "D2 A2 Bb2 D3", 1.1, (1, 0.6, 0.8, 0.2))),
    )
    return hall_reverb(rng, saturate(sting, drive=1.4), seconds=0.8, db=-12)


def message(rng: Rng) -> Signal:
    """A page turns, and one soft bell."""
    return mix(layer(0, -9, cloth(rng, 0.16)), layer(0.05, 0, bell(rng, "A4", 0.6)))


def objective(rng: Rng) -> Signal:
    """A soft drum, and two bells a fifth apart."""
    call = mix(layer(0, -6, drum(rng, "D3", 0.4)), bell_run(rng, "D4 A4", gap=0.15, seconds=0.9))
    return hall_reverb(rng, call, seconds=0.7, db=-12)


def room_loop(rng: Rng) -> Signal:
    """The air of an empty building: a hollow hush, far below the weather that it replaces."""
    air = pink_noise(rng, ROOM_LOOP, 45, 700)
    twice = np.tile(air, 2)  # the filters settle during the first pass, so the second has no seam
    modes = mix(*(resonate(twice, hertz, 14) for hertz in (73, 110, 196, 294)))[len(air) :]
    return 0.35 * air + modes


RECIPES = (
    Recipe(pick_key, rate=HALF_RATE),
    Recipe(switch_lever, rate=HALF_RATE),
    Recipe(switch_target, rate=HALF_RATE),
    Recipe(pad_launch, rate=HALF_RATE),
    Recipe(pad_loop, loop=True, rate=QUARTER_RATE),
    Recipe(checkpoint, rate=HALF_RATE),
    Recipe(lamp_lit, rate=QUARTER_RATE),
    Recipe(emerge, rate=HALF_RATE),
    Recipe(ambush, rate=QUARTER_RATE),
    Recipe(message, rate=QUARTER_RATE),
    Recipe(objective, rate=QUARTER_RATE),
    Recipe(room_loop, loop=True, rate=QUARTER_RATE // 3),
)
