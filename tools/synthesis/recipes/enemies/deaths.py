"""Death sounds of the ground enemies, and the default for an enemy that has none of its own."""

from synthesis.filters import saturate
from synthesis.materials import (
    crackle,
    rubble,
    scrape,
    shatter,
    sizzle,
    steel,
    stone,
    wood,
)
from synthesis.recipe import Recipe
from synthesis.recipes.enemies.walkers import BASIC, FAST, TANK
from synthesis.reverb import outdoors
from synthesis.signals import Rng, Signal, at, bounces, mix, vary
from synthesis.sources import thud, whoosh


def enemy_death(rng: Rng) -> Signal:
    """A shell bursting, a last groan, and the pieces coming down."""
    tune = vary(rng, 0.15)
    groan = BASIC.call(rng, 0.35, (150 * tune, 110, 55), "aou", (1, 0.6, 0))
    death = mix(
        at(0, 0, shatter(rng, 0.35, 190 * tune)),
        at(0.02, -9, groan),
        at(0.03, -3, rubble(rng, 0.7, 55, 500, 3800)),
        at(0.24, -5, rubble(rng, 0.55, 11, 220, 700)),
        at(0.05, -20, sizzle(rng, 0.8)),
    )
    return outdoors(rng, saturate(death, 1.5), 0.6, -14)


def basic_death(rng: Rng) -> Signal:
    """A growl that sinks to a rattle as the body drops to its knees and apart."""
    tune, fall = vary(rng, 0.14), 0.36 * vary(rng, 0.2)
    pitch = tuple(hertz * tune for hertz in (165, 150, 100, 62, 44))
    death = mix(
        at(0, -1, shatter(rng, 0.25, 190 * tune)),
        at(0.03, -3, BASIC.call(rng, 0.62, pitch, "aaoou", (1, 1, 0.7, 0.4, 0))),
        at(0.03, -8, rubble(rng, 0.5, 30, 600, 3400)),
        at(fall, -4, thud(rng, 0.25, 150, 60)),
        at(fall, -2, rubble(rng, 0.6, 50, 260, 2000)),
    )
    return outdoors(rng, saturate(death, 1.4), 0.55, -14)


def fast_death(rng: Rng) -> Signal:
    """A yelp and a whimper, while small pieces skid on."""
    tune = vary(rng, 0.14)
    yelp = FAST.call(rng, 0.2, (700 * tune, 1050 * tune, 620), "eia", (1, 1, 0.3))
    whimper = FAST.call(rng, 0.3, (720 * tune, 480, 250), "eou", (1, 0.5, 0))
    death = mix(
        at(0, -1, shatter(rng, 0.16, 330 * tune)),
        at(0.015, -3, yelp),
        at(0.22 * vary(rng, 0.1), -9, whimper),
        at(0.03, -2, rubble(rng, 0.75, 60, 1100, 4600)),
        *(at(0.2 + start, db - 5, stone(rng, 800 * tune)) for start, db in bounces(0.13, 4)),
    )
    return outdoors(rng, saturate(death, 1.4), 0.45, -15)


def roller_death(rng: Rng) -> Signal:
    """A boulder splits with a clang, vents its steam, and wobbles to rest."""
    wobble = (
        at(0.25 + start, db / 2 - 3, mix(stone(rng, 340), 0.5 * steel(rng, 410, 0.08)))
        for start, db in bounces(0.19, 9, 0.8)
    )
    death = mix(
        at(0, 0, shatter(rng, 0.4, 150)),
        at(0, -1, steel(rng, 310, 0.6)),
        at(0.02, -7, whoosh(rng, 0.9, (3800, 2000, 900, 400), 0.1, 8)),
        at(0.03, -6, rubble(rng, 1.0, 60, 400, 3000)),
        *wobble,
    )
    return outdoors(rng, saturate(death, 1.8), 0.6, -14)


def target_death(rng: Rng) -> Signal:
    """A wooden dummy splinters, creaks over and clatters down."""
    clatter = (
        at(
            0.36 + start,
            db,
            mix(wood(rng, 210, 0.2), at(0.02, -4, wood(rng, 470 * vary(rng, 0.2)))),
        )
        for start, db in bounces(0.15, 5)
    )
    fall = mix(
        at(0, 0, wood(rng, 380)),
        at(0, -3, crackle(rng, 0.12, 35)),
        at(0.06, -8, scrape(rng, 0.3, 520, 90, 0.7)),
        at(0.36, -4, thud(rng, 0.2, 150, 70)),
        *clatter,
    )
    return outdoors(rng, saturate(fall, 1.8), 0.35, -17)


def tank_death(rng: Rng) -> Signal:
    """A cliff splitting, groaning and falling in two parts."""
    death = mix(
        at(0, -1, shatter(rng, 0.7, 140)),
        at(0.05, -6, TANK.call(rng, 1.2, (75, 68, 48, 30), "aaou")),
        at(0.05, -9, rubble(rng, 1.0, 60, 400, 3000)),
        at(0.62, 0, shatter(rng, 1.1, 105)),
        at(0.66, -5, rubble(rng, 1.5, 45, 130, 700)),
        at(0.7, -7, rubble(rng, 1.8, 120, 600, 4000)),
        at(0.7, -21, sizzle(rng, 1.7)),
    )
    return outdoors(rng, saturate(death, 1.6), 1.2, -11)


RECIPES = (
    Recipe(enemy_death, variants=3),
    Recipe(basic_death, variants=2),
    Recipe(fast_death, variants=2),
    Recipe(roller_death),
    Recipe(target_death),
    Recipe(tank_death),
)
