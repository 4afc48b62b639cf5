"""Bullet impacts, and the hit markers' sounds."""

from synthesis.filters import saturate
from synthesis.instruments import bell, pitch
from synthesis.materials import (
    bubble,
    coin,
    rubble,
    sizzle,
    steel,
    stone,
)
from synthesis.recipe import Recipe
from synthesis.reverb import hall, outdoors
from synthesis.signals import Rng, Signal, at, mix, vary
from synthesis.sources import burst, modes, thud, thump, whoosh


def impact_rock(rng: Rng) -> Signal:
    """A dry chip, a puff of dust and a splinter whining off."""
    tune = vary(rng, 0.2)
    chip = mix(
        at(0, 0, stone(rng, 1300 * tune)),
        at(0, -4, burst(rng, 0.08, 300, 6000)),
        at(0.015, -14, rubble(rng, 0.25, 14, 1800, 5000)),
        at(0.005, -21, whoosh(rng, 0.22, (4200 * tune, 2600 * tune, 2000 * tune), 0.1, 30)),
    )
    return outdoors(rng, saturate(chip, 2), 0.3, -17)


def impact_enemy(rng: Rng) -> Signal:
    """A hollow crust punctured, and the melt hissing beneath."""
    tune = vary(rng, 0.15)
    wound = mix(
        at(0, 0, stone(rng, 480 * tune)),
        at(0, -5, thud(rng, 0.12, 290 * tune, 115)),
        at(0.004, -6, rubble(rng, 0.07, 9, 800, 2600)),
        at(0.012, -10, bubble(rng, 330 * tune)),
        at(0.015, -16, sizzle(rng, 0.26)),
    )
    return outdoors(rng, saturate(wound, 2.4), 0.25, -18)


def hit_confirm(rng: Rng) -> Signal:
    """A crisp tick, pitched above the guns' bodies so that it cuts through."""
    tick = mix(
        at(0, 0, modes(rng, 0.075, pitch("D7"), (1, 1.5, 2.31, 3.2))),
        at(0, -3, burst(rng, 0.015, 2500, 11_000)),
        at(0, -8, stone(rng, 900)),
    )
    return saturate(tick, 2)


def hit_weak(rng: Rng) -> Signal:
    """The tick, with the core ringing like glass."""
    ring = mix(
        at(0, -3, hit_confirm(rng)),
        at(0, 0, coin(rng, pitch("A7"), 0.45)),
        at(0.012, -4, bell(rng, "D7", 0.5)),
    )
    return hall(rng, saturate(ring, 1.4), 0.4, -16)


def kill_confirm(rng: Rng) -> Signal:
    """A tick, then a wooden thunk with a glint of bell."""
    thunk = mix(
        at(0, -4, steel(rng, 1900, 0.04)),
        at(0.025, -4, thump(0.22, 320, pitch("D2"), 2.5)),
        at(0.025, 0, modes(rng, 0.2, pitch("D4"), (1, 1.5, 2.3, 3.1, 4.4))),
        at(0.025, 0, stone(rng, 700)),
        at(0.035, -11, bell(rng, "D6", 0.45)),
    )
    return hall(rng, saturate(thunk, 2), 0.4, -18)


RECIPES = (
    Recipe(impact_rock, variants=3),
    Recipe(impact_enemy, variants=3),
    Recipe(hit_confirm),
    Recipe(hit_weak),
    Recipe(kill_confirm),
)
