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
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, bounces, layer, mix, random_factor
from synthesis.sources import thud, whoosh


def enemy_death(rng: Rng) -> Signal:
    """A shell bursting, a last groan, and the pieces coming down."""
    detune = random_factor(rng, 0.15)
    groan = BASIC.vocalise(rng, 0.35, (150 * detune, 110, 55), "aou", (1, 0.6, 0))
    death = mix(
        layer(0, 0, shatter(rng, 0.35, 190 * detune)),
        layer(0.02, -9, groan),
        layer(0.03, -3, rubble(rng, 0.7, 55, 500, 3800)),
        layer(0.24, -5, rubble(rng, 0.55, 11, 220, 700)),
        layer(0.05, -20, sizzle(rng, 0.8)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.5), seconds=0.6, db=-14)


def basic_death(rng: Rng) -> Signal:
    """A growl that sinks to a rattle as the body drops to its knees and apart."""
    detune, fall = random_factor(rng, 0.14), 0.36 * random_factor(rng, 0.2)
    pitch = tuple(hertz * detune for hertz in (165, 150, 100, 62, 44))
    death = mix(
        layer(0, -1, shatter(rng, 0.25, 190 * detune)),
        layer(0.03, -3, BASIC.vocalise(rng, 0.62, pitch, "aaoou", (1, 1, 0.7, 0.4, 0))),
        layer(0.03, -8, rubble(rng, 0.5, 30, 600, 3400)),
        layer(fall, -4, thud(rng, 0.25, 150, 60)),
        layer(fall, -2, rubble(rng, 0.6, 50, 260, 2000)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.4), seconds=0.55, db=-14)


def fast_death(rng: Rng) -> Signal:
    """A yelp and a whimper, while small pieces skid on."""
    detune = random_factor(rng, 0.14)
    yelp = FAST.vocalise(rng, 0.2, (700 * detune, 1050 * detune, 620), "eia", (1, 1, 0.3))
    whimper = FAST.vocalise(rng, 0.3, (720 * detune, 480, 250), "eou", (1, 0.5, 0))
    death = mix(
        layer(0, -1, shatter(rng, 0.16, 330 * detune)),
        layer(0.015, -3, yelp),
        layer(0.22 * random_factor(rng, 0.1), -9, whimper),
        layer(0.03, -2, rubble(rng, 0.75, 60, 1100, 4600)),
        *(layer(0.2 + start, db - 5, stone(rng, 800 * detune)) for start, db in bounces(0.13, 4)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.4), seconds=0.45, db=-15)


def roller_death(rng: Rng) -> Signal:
    """A boulder splits with a clang, vents its steam, and wobbles to rest."""
    wobble = (
        layer(0.25 + start, db / 2 - 3, mix(stone(rng, 340), 0.5 * steel(rng, 410, 0.08)))
        for start, db in bounces(0.19, 9, 0.8)
    )
    death = mix(
        layer(0, 0, shatter(rng, 0.4, 150)),
        layer(0, -1, steel(rng, 310, 0.6)),
        layer(0.02, -7, whoosh(rng, 0.9, (3800, 2000, 900, 400), peak_at=0.1, q=8)),
        layer(0.03, -6, rubble(rng, 1.0, 60, 400, 3000)),
        *wobble,
    )
    return outdoor_reverb(rng, saturate(death, drive=1.8), seconds=0.6, db=-14)


def target_death(rng: Rng) -> Signal:
    """A wooden dummy splinters, creaks over and clatters down."""
    clatter = (
        layer(
            0.36 + start,
            db,
            mix(wood(rng, 210, 0.2), layer(0.02, -4, wood(rng, 470 * random_factor(rng, 0.2)))),
        )
        for start, db in bounces(0.15, 5)
    )
    fall = mix(
        layer(0, 0, wood(rng, 380)),
        layer(0, -3, crackle(rng, 0.12, 35)),
        layer(0.06, -8, scrape(rng, 0.3, 520, 90, peak_at=0.7)),
        layer(0.36, -4, thud(rng, 0.2, 150, 70)),
        *clatter,
    )
    return outdoor_reverb(rng, saturate(fall, drive=1.8), seconds=0.35, db=-17)


def tank_death(rng: Rng) -> Signal:
    """A cliff splitting, groaning and falling in two parts."""
    death = mix(
        layer(0, -1, shatter(rng, 0.7, 140)),
        layer(0.05, -6, TANK.vocalise(rng, 1.2, (75, 68, 48, 30), "aaou")),
        layer(0.05, -9, rubble(rng, 1.0, 60, 400, 3000)),
        layer(0.62, 0, shatter(rng, 1.1, 105)),
        layer(0.66, -5, rubble(rng, 1.5, 45, 130, 700)),
        layer(0.7, -7, rubble(rng, 1.8, 120, 600, 4000)),
        layer(0.7, -21, sizzle(rng, 1.7)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.6), seconds=1.2, db=-11)


RECIPES = (
    Recipe(enemy_death, variants=3),
    Recipe(basic_death, variants=2),
    Recipe(fast_death, variants=2),
    Recipe(roller_death),
    Recipe(target_death),
    Recipe(tank_death),
)
