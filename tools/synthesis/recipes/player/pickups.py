"""Sounds of collecting money, weapons, relics, totems and boosts."""

from synthesis.filters import saturate
from synthesis.instruments import CHURCH_BELL, bell, brass, drum, peal, pitch
from synthesis.materials import (
    STEADY,
    bubble,
    cloth,
    coin,
    latch,
    scatter,
    scrape,
    stone,
)
from synthesis.recipe import Recipe
from synthesis.reverb import hall
from synthesis.signals import Rng, Signal, at, mix, vary
from synthesis.sources import modes, thump, whoosh


def pick_money(rng: Rng) -> Signal:
    """Coins dropped into a purse."""
    clinks = scatter(rng, 0.14, 5, STEADY, lambda: coin(rng, rng.uniform(2800, 4800), 0.14))
    purse = mix(
        at(0, -2, coin(rng, pitch("A6"))),
        at(0.065 * vary(rng, 0.25), 0, coin(rng, pitch("D7"), 0.45)),
        at(0.005, -5, clinks),
        at(0, -16, cloth(rng, 0.15)),
    )
    return hall(rng, purse, 0.4, -16)


def pick_weapon(rng: Rng) -> Signal:
    """A gun caught and cocked, with a short flourish."""
    action = mix(
        at(0, -2, latch(rng, 750, 0)),
        at(0, -12, cloth(rng, 0.2)),
        at(0.07, -9, scrape(rng, 0.1, 1200, 800)),
        at(0.16, 0, latch(rng, 1150, -1)),
    )
    flourish = mix(at(0, 0, brass(rng, "D3 A3 D4", 0.45)), at(0, -2, bell(rng, "D5", 0.8)))
    return mix(saturate(action, 2), at(0.17, -6, hall(rng, flourish, 0.8)))


def pick_relic(rng: Rng) -> Signal:
    """A dorian run of bells over a warm chord."""
    relic = mix(
        at(0, 0, peal(rng, "D5 F5 A5 B5 D6", 0.085, 1.5)),
        at(0, -6, bell(rng, "D4", 1.8, CHURCH_BELL)),
        at(0.05, -8, brass(rng, "D3 A3 F4", 1.3, (0.4, 0.65, 0.5, 0.2))),
        at(0.45, -11, peal(rng, "A6 E7 D7", 0.07, 0.9)),
    )
    return hall(rng, relic, 1.4, -7)


def pick_totem(rng: Rng) -> Signal:
    """Carved stone, a drum and a solemn fifth."""
    totem = mix(
        at(0, -4, stone(rng, 520)),
        at(0, -2, drum(rng, "D2", 0.7)),
        at(0, -4, modes(rng, 0.3, pitch("A3"), (1, 2.76, 5.4))),
        at(0.13, 0, bell(rng, "D4", 1.5, CHURCH_BELL)),
        at(0.3, -3, bell(rng, "A4", 1.3)),
        at(0.1, -7, brass(rng, "D3 A3", 0.9, (0.5, 0.7, 0.3))),
    )
    return hall(rng, totem, 1.1, -9)


def health_boost(rng: Rng) -> Signal:
    """A draught, and warmth spreading."""
    draught = mix(
        *(at(index * 0.06, -5, bubble(rng, hertz)) for index, hertz in enumerate((290, 370, 470))),
        at(0.08, 0, peal(rng, "F4 A4 C5 F5", 0.075, 0.8)),
        at(0.05, -8, brass(rng, "F3 C4", 0.7, (0.3, 0.5, 0.2))),
    )
    return hall(rng, draught, 0.9, -9)


def speed_boost(rng: Rng) -> Signal:
    """A gust that carries bells upward."""
    gust = mix(
        at(0, -8, thump(0.15, 240, 110)),
        at(0, 0, whoosh(rng, 0.55, (400, 1800, 6000), 0.45, 3)),
        at(0, -3, peal(rng, "D5 G5 A5 D6 G6 A6 D7", 0.04, 0.45)),
    )
    return hall(rng, gust, 0.7, -10)


RECIPES = (
    Recipe(pick_money, variants=2),
    Recipe(pick_weapon),
    Recipe(pick_relic),
    Recipe(pick_totem),
    Recipe(health_boost),
    Recipe(speed_boost),
)
