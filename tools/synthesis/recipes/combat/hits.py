"""Bullet impacts, and the hit markers' sounds."""

from synthesis.filters import saturate
from synthesis.instruments import bell, note_hertz
from synthesis.materials import (
    bubble,
    coin,
    rubble,
    sizzle,
    steel,
    stone,
)
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import noise_burst, resonator, thud, thump, whoosh


def impact_rock(rng: Rng) -> Signal:
    """A dry chip, a puff of dust and a splinter whining off."""
    detune = random_factor(rng, 0.2)
    chip = mix(
        layer(0, 0, stone(rng, 1300 * detune)),
        layer(0, -4, noise_burst(rng, 0.08, 300, 6000)),
        layer(0.015, -14, rubble(rng, 0.25, 14, 1800, 5000)),
        layer(
            0.005,
            -21,
            whoosh(rng, 0.22, (4200 * detune, 2600 * detune, 2000 * detune), peak_at=0.1, q=30),
        ),
    )
    return outdoor_reverb(rng, saturate(chip, drive=2), seconds=0.3, db=-17)


def impact_enemy(rng: Rng) -> Signal:
    """A hollow crust punctured, and lava hissing beneath it."""
    detune = random_factor(rng, 0.15)
    wound = mix(
        layer(0, 0, stone(rng, 480 * detune)),
        layer(0, -5, thud(rng, 0.12, 290 * detune, 115)),
        layer(0.004, -6, rubble(rng, 0.07, 9, 800, 2600)),
        layer(0.012, -10, bubble(rng, 330 * detune)),
        layer(0.015, -16, sizzle(rng, 0.26)),
    )
    return outdoor_reverb(rng, saturate(wound, drive=2.4), seconds=0.25, db=-18)


def hit_confirm(rng: Rng) -> Signal:
    """A crisp tick, pitched above the gunshots so that it cuts through them."""
    tick = mix(
        layer(0, 0, resonator(rng, 0.075, note_hertz("D7"), (1, 1.5, 2.31, 3.2))),
        layer(0, -3, noise_burst(rng, 0.015, 2500, 11_000)),
        layer(0, -8, stone(rng, 900)),
    )
    return saturate(tick, drive=2)


def hit_weak(rng: Rng) -> Signal:
    """The `hit_confirm` tick with a glassy ring, for a hit on a weak point."""
    ring = mix(
        layer(0, -3, hit_confirm(rng)),
        layer(0, 0, coin(rng, note_hertz("A7"), 0.45)),
        layer(0.012, -4, bell(rng, "D7", 0.5)),
    )
    return hall_reverb(rng, saturate(ring, drive=1.4), seconds=0.4, db=-16)


def kill_confirm(rng: Rng) -> Signal:
    """A tick, then a wooden thunk with a glint of bell."""
    thunk = mix(
        layer(0, -4, steel(rng, 1900, 0.04)),
        layer(0.025, -4, thump(0.22, 320, note_hertz("D2"), 2.5)),
        layer(0.025, 0, resonator(rng, 0.2, note_hertz("D4"), (1, 1.5, 2.3, 3.1, 4.4))),
        layer(0.025, 0, stone(rng, 700)),
        layer(0.035, -11, bell(rng, "D6", 0.45)),
    )
    return hall_reverb(rng, saturate(thunk, drive=2), seconds=0.4, db=-18)


RECIPES = (
    Recipe(impact_rock, variants=3),
    Recipe(impact_enemy, variants=3),
    Recipe(hit_confirm),
    Recipe(hit_weak),
    Recipe(kill_confirm),
)
