"""Sounds of the player's drones and cannon. All are glassy, and tuned to D."""

from synthesis.filters import saturate
from synthesis.instruments import bell_run, note_hertz
from synthesis.materials import glass, latch, shards
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, decay, layer, mix, random_factor
from synthesis.sources import noise_burst, thump, whoosh
from synthesis.tones import hum, tremolo, zap


def drone_launch(rng: Rng) -> Signal:
    """A catch lets go, and a crystal spins up and chirps."""
    rise = (note_hertz("D4"), note_hertz("A4"), note_hertz("D5"), note_hertz("D5"))
    launch = mix(
        layer(0, -5, latch(rng, 1600, knock_db=-8)),
        layer(0.02, -2, hum(rng, 0.6, rise, (0.4, 1, 0.8, 0)) * tremolo(0.6, (12, 40), 0.7)),
        layer(0, -9, whoosh(rng, 0.5, (800, 5000), peak_at=0.6, q=4)),
        layer(0.38, -1, bell_run(rng, "A5 D6", 0.08, 0.5)),
    )
    return hall_reverb(rng, launch, seconds=0.5, db=-13)


def drone_shot(rng: Rng) -> Signal:
    """A small, bright zap."""
    hertz = note_hertz("A6") * random_factor(rng, 0.03)
    shot = mix(zap(0.16, hertz * 3, hertz), layer(0.004, -3, glass(rng, hertz * 4 / 3, 0.28)))
    return hall_reverb(rng, shot, seconds=0.25, db=-16)


def drone_lost(rng: Rng) -> Signal:
    """A crystal cracks and sputters down."""
    lost = mix(
        layer(0, 0, glass(rng, note_hertz("D6"), 0.3)),
        layer(0, -3, shards(rng, 0.4, 22, 2500, 7000)),
        layer(
            0.03, -3, hum(rng, 0.7, (1175, 880, 440, 200), (1, 0.8, 0.5, 0)) * tremolo(0.7, (30, 7))
        ),
    )
    return hall_reverb(rng, lost, seconds=0.5, db=-13)


def cannon_shot(rng: Rng) -> Signal:
    """A heavy pulse that leaves its crystal humming."""
    detune = random_factor(rng, 0.03)
    pulse = mix(
        layer(0, -4, thump(0.4, 260 * detune, note_hertz("D2"), 3)),
        layer(0, 0, zap(0.45, 2200 * detune, note_hertz("D4"))),
        layer(0, -8, noise_burst(rng, 0.03, 1500, 9000)),
    )
    ring = hum(rng, 1.1, (note_hertz("A4"),), (1,)) * decay(1.1, 0.02)
    shot = mix(
        saturate(pulse, drive=2.2),
        layer(0, -3, ring),
        layer(0, -6, glass(rng, note_hertz("D6"), 0.7)),
    )
    return hall_reverb(rng, shot, seconds=0.6, db=-12)


def wing_shot(rng: Rng) -> Signal:
    """Two quick zaps a fifth apart, lower and rounder than `drone_shot`."""
    detune = random_factor(rng, 0.03)
    darts = (
        layer(start, db, zap(0.17, 3.5 * note_hertz(note), note_hertz(note) * detune))
        for start, db, note in ((0, 0, "D5"), (0.045 * random_factor(rng, 0.2), -2, "A5"))
    )
    air = whoosh(rng, 0.16, (5500, 2200), peak_at=0.1, q=5)
    return hall_reverb(rng, mix(*darts, layer(0, -10, air)), seconds=0.25, db=-16)


RECIPES = (
    Recipe(drone_launch),
    Recipe(drone_shot, variants=2),
    Recipe(drone_lost),
    Recipe(cannon_shot, variants=2),
    Recipe(wing_shot, variants=2),
)
