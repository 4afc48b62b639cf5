"""Bullets landing, the confirmations of a hit, and creatures breaking apart."""

from synthesis.filters import saturate
from synthesis.instruments import bell, pitch
from synthesis.materials import (
    bubble,
    coin,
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
from synthesis.recipes.enemies import BASIC, FAST, TANK
from synthesis.sources import burst, modes, thud, thump, whoosh
from synthesis.space import hall, outdoors
from synthesis.timeline import Rng, Signal, at, bounces, mix, vary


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
    Recipe(impact_rock, variants=3),
    Recipe(impact_enemy, variants=3),
    Recipe(hit_confirm),
    Recipe(hit_weak),
    Recipe(kill_confirm),
    Recipe(enemy_death, variants=3),
    Recipe(basic_death, variants=2),
    Recipe(fast_death, variants=2),
    Recipe(roller_death),
    Recipe(target_death),
    Recipe(tank_death),
)
