"""Sounds of collecting money, weapons, relics, totems and boosts."""

from synthesis.filters import saturate
from synthesis.instruments import CHURCH_BELL, bell, bell_run, brass, drum, note_hertz
from synthesis.materials import (
    STEADY,
    bubble,
    cloth,
    coin,
    latch,
    scatter_grains,
    scrape,
    stone,
)
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import resonator, thump, whoosh


def pick_money(rng: Rng) -> Signal:
    """Coins dropped into a purse."""
    clinks = scatter_grains(rng, 0.14, 5, STEADY, lambda: coin(rng, rng.uniform(2800, 4800), 0.14))
    purse = mix(
        layer(0, -2, coin(rng, note_hertz("A6"))),
        layer(0.065 * random_factor(rng, 0.25), 0, coin(rng, note_hertz("D7"), 0.45)),
        layer(0.005, -5, clinks),
        layer(0, -16, cloth(rng, 0.15)),
    )
    return hall_reverb(rng, purse, seconds=0.4, db=-16)


def pick_weapon(rng: Rng) -> Signal:
    """A gun caught and cocked, with a short flourish."""
    action = mix(
        layer(0, -2, latch(rng, 750, knock_db=0)),
        layer(0, -12, cloth(rng, 0.2)),
        layer(0.07, -9, scrape(rng, 0.1, 1200, 800)),
        layer(0.16, 0, latch(rng, 1150, knock_db=-1)),
    )
    flourish = mix(layer(0, 0, brass(rng, "D3 A3 D4", 0.45)), layer(0, -2, bell(rng, "D5", 0.8)))
    return mix(saturate(action, drive=2), layer(0.17, -6, hall_reverb(rng, flourish, seconds=0.8)))


def pick_relic(rng: Rng) -> Signal:
    """A dorian run of bells over a warm chord."""
    relic = mix(
        layer(0, 0, bell_run(rng, "D5 F5 A5 B5 D6", 0.085, 1.5)),
        layer(0, -6, bell(rng, "D4", 1.8, CHURCH_BELL)),
        layer(0.05, -8, brass(rng, "D3 A3 F4", 1.3, (0.4, 0.65, 0.5, 0.2))),
        layer(0.45, -11, bell_run(rng, "A6 E7 D7", 0.07, 0.9)),
    )
    return hall_reverb(rng, relic, seconds=1.4, db=-7)


def pick_totem(rng: Rng) -> Signal:
    """Carved stone, a drum and a solemn fifth."""
    totem = mix(
        layer(0, -4, stone(rng, 520)),
        layer(0, -2, drum(rng, "D2", 0.7)),
        layer(0, -4, resonator(rng, 0.3, note_hertz("A3"), (1, 2.76, 5.4))),
        layer(0.13, 0, bell(rng, "D4", 1.5, CHURCH_BELL)),
        layer(0.3, -3, bell(rng, "A4", 1.3)),
        layer(0.1, -7, brass(rng, "D3 A3", 0.9, (0.5, 0.7, 0.3))),
    )
    return hall_reverb(rng, totem, seconds=1.1, db=-9)


def health_boost(rng: Rng) -> Signal:
    """Three bubbles, and a warm major chime."""
    draught = mix(
        *(
            layer(index * 0.06, -5, bubble(rng, hertz))
            for index, hertz in enumerate((290, 370, 470))
        ),
        layer(0.08, 0, bell_run(rng, "F4 A4 C5 F5", 0.075, 0.8)),
        layer(0.05, -8, brass(rng, "F3 C4", 0.7, (0.3, 0.5, 0.2))),
    )
    return hall_reverb(rng, draught, seconds=0.9, db=-9)


def speed_boost(rng: Rng) -> Signal:
    """A rising gust and a quick upward run of bells."""
    gust = mix(
        layer(0, -8, thump(0.15, 240, 110)),
        layer(0, 0, whoosh(rng, 0.55, (400, 1800, 6000), peak_at=0.45, q=3)),
        layer(0, -3, bell_run(rng, "D5 G5 A5 D6 G6 A6 D7", 0.04, 0.45)),
    )
    return hall_reverb(rng, gust, seconds=0.7, db=-10)


RECIPES = (
    Recipe(pick_money, variants=2),
    Recipe(pick_weapon),
    Recipe(pick_relic),
    Recipe(pick_totem),
    Recipe(health_boost),
    Recipe(speed_boost),
)
