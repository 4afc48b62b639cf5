"""The keeper's allies, all glass and light, and tuned to D: the drone, the cannon and the wing."""

from synthesis.filters import saturate
from synthesis.instruments import peal, pitch
from synthesis.materials import glass, latch, shards
from synthesis.recipe import Recipe
from synthesis.reverb import hall
from synthesis.signals import Rng, Signal, at, decay, mix, vary
from synthesis.sources import burst, thump, whoosh
from synthesis.tones import hum, pulses, zap


def drone_launch(rng: Rng) -> Signal:
    """A catch lets go, and a crystal spins up and chirps."""
    rise = (pitch("D4"), pitch("A4"), pitch("D5"), pitch("D5"))
    launch = mix(
        at(0, -5, latch(rng, 1600, -8)),
        at(0.02, -2, hum(rng, 0.6, rise, (0.4, 1, 0.8, 0)) * pulses(0.6, (12, 40), 0.7)),
        at(0, -9, whoosh(rng, 0.5, (800, 5000), 0.6, 4)),
        at(0.38, -1, peal(rng, "A5 D6", 0.08, 0.5)),
    )
    return hall(rng, launch, 0.5, -13)


def drone_shot(rng: Rng) -> Signal:
    """A small, bright zap."""
    hertz = pitch("A6") * vary(rng, 0.03)
    shot = mix(zap(0.16, hertz * 3, hertz), at(0.004, -3, glass(rng, hertz * 4 / 3, 0.28)))
    return hall(rng, shot, 0.25, -16)


def drone_lost(rng: Rng) -> Signal:
    """A crystal cracks and sputters down."""
    lost = mix(
        at(0, 0, glass(rng, pitch("D6"), 0.3)),
        at(0, -3, shards(rng, 0.4, 22, 2500, 7000)),
        at(0.03, -3, hum(rng, 0.7, (1175, 880, 440, 200), (1, 0.8, 0.5, 0)) * pulses(0.7, (30, 7))),
    )
    return hall(rng, lost, 0.5, -13)


def cannon_shot(rng: Rng) -> Signal:
    """A heavy pulse that leaves its crystal humming."""
    tune = vary(rng, 0.03)
    pulse = mix(
        at(0, -4, thump(0.4, 260 * tune, pitch("D2"), 3)),
        at(0, 0, zap(0.45, 2200 * tune, pitch("D4"))),
        at(0, -8, burst(rng, 0.03, 1500, 9000)),
    )
    ring = hum(rng, 1.1, (pitch("A4"),), (1,)) * decay(1.1, 0.02)
    shot = mix(saturate(pulse, 2.2), at(0, -3, ring), at(0, -6, glass(rng, pitch("D6"), 0.7)))
    return hall(rng, shot, 0.6, -12)


def wing_shot(rng: Rng) -> Signal:
    """Two quick darts a fifth apart, lower and rounder than the drone's."""
    tune = vary(rng, 0.03)
    darts = (
        at(start, db, zap(0.17, 3.5 * pitch(note), pitch(note) * tune))
        for start, db, note in ((0, 0, "D5"), (0.045 * vary(rng, 0.2), -2, "A5"))
    )
    air = whoosh(rng, 0.16, (5500, 2200), 0.1, 5)
    return hall(rng, mix(*darts, at(0, -10, air)), 0.25, -16)


RECIPES = (
    Recipe(drone_launch),
    Recipe(drone_shot, variants=2),
    Recipe(drone_lost),
    Recipe(cannon_shot, variants=2),
    Recipe(wing_shot, variants=2),
)
