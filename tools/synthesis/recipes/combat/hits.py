"""The impacts of bullets and grenades, and the hit markers' sounds."""

from synthesis.filters import saturate
from synthesis.instruments import bell, note_hertz
from synthesis.materials import (
    bubble,
    coin,
    crackle,
    flame,
    glass,
    rubble,
    scrape,
    shards,
    sizzle,
    steel,
    stone,
)
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import Rng, Signal, envelope, fade, layer, mix, random_factor
from synthesis.sources import blast, noise_burst, resonator, thud, thump, whoosh
from synthesis.tones import tremolo, whistle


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


def shot_blocked(rng: Rng) -> Signal:
    """A dead clack on pumice, and the bullet tumbling away with a long whine."""
    detune = random_factor(rng, 0.18)
    seconds = 0.34 * random_factor(rng, 0.15)
    pitch = tuple(hertz * detune for hertz in (3900, 2300, 1650, 1300))
    whine = whistle(rng, seconds, pitch, (1, 0.7, 0.3, 0)) * tremolo(seconds, (95, 45), 0.55)
    ricochet = mix(
        layer(0, 0, stone(rng, 760 * detune)),
        layer(0, -4, noise_burst(rng, 0.02, 2000, 11_000, 0.00005)),
        layer(0.012, -7, whine),
        layer(0.01, -17, crackle(rng, 0.15, 18)),
    )
    return outdoor_reverb(rng, saturate(ricochet, drive=1.6), seconds=0.3, db=-16)


def core_burst(rng: Rng) -> Signal:
    """A glass globe imploding: a crack, a round thump, a ringing fifth and a shower of shards."""
    burst = mix(
        layer(0, -3, noise_burst(rng, 0.035, 2500, 13_000, 0.00005)),
        layer(0, 0, shards(rng, 0.05, 10, 1800, 5200)),
        layer(0.012, -3, thump(0.36, 380, note_hertz("D2"), 3)),
        layer(0.012, -6, blast(rng, 0.25, 6000, 700)),
        layer(0.012, -3, glass(rng, note_hertz("D5"), 0.8)),
        layer(0.03, -3, glass(rng, note_hertz("A5"), 1)),
        layer(0.07, -5, glass(rng, note_hertz("A6"), 0.9)),
        layer(0.07, -6, shards(rng, 0.55, 36, 2600, 7500)),
    )
    return hall_reverb(rng, saturate(burst, drive=2), seconds=0.6, db=-13)


def stagger(rng: Rng) -> Signal:
    """A crust cracks, the gathered effort sags out of it, and two feet stumble."""
    detune = random_factor(rng, 0.1)
    sag = whistle(rng, 0.3, (760 * detune, 400, 170), (1, 0.7, 0)) * tremolo(0.3, (26, 13), 0.7)
    stumble = mix(
        layer(0, 0, stone(rng, 950 * detune)),
        layer(0, -2, thud(rng, 0.16, 230 * detune, 90)),
        layer(0, -6, rubble(rng, 0.06, 10, 1200, 3600)),
        layer(0.02, -5, sag),
        layer(0.1, -13, scrape(rng, 0.2, 700, 260)),
        layer(0.2, -6, stone(rng, 340 * detune)),
        layer(0.31, -8, stone(rng, 260 * detune)),
    )
    return outdoor_reverb(rng, saturate(stumble, drive=2), seconds=0.3, db=-16)


def projectile_bounce(rng: Rng) -> Signal:
    """A full steel canister clonking off stone."""
    hertz = 560 * random_factor(rng, 0.12)
    clonk = mix(
        layer(0, 0, resonator(rng, 0.24, hertz, (1, 1.02, 1.59, 2.14, 2.65, 3.6), 0.4)),
        layer(0, -3, stone(rng, hertz * 1.7)),
        layer(0, -7, thump(0.08, 300, 140)),
        layer(0.02, -17, rubble(rng, 0.1, 6, 1500, 4000)),
    )
    return outdoor_reverb(rng, saturate(clonk, drive=1.8), seconds=0.25, db=-18)


def fire_bomb(rng: Rng) -> Signal:
    """A canister pops, its fuel catches with a deep whoomph, and the fire spreads."""
    detune = random_factor(rng, 0.08)
    fire = flame(rng, 1.5, 520 * detune, 20) * envelope(1.5, (1, 0.8, 0.45, 0.25, 0.1, 0))
    burst = mix(
        layer(0, -1, blast(rng, 0.2, 9000, 1200)),
        layer(0, -4, thud(rng, 0.2, 220 * detune, 80)),
        layer(0, -8, steel(rng, 620 * detune, 0.15)),
        layer(0.03, 0, whoosh(rng, 0.7, (130, 700 * detune, 420, 200), peak_at=0.25, q=1.3)),
        layer(0.07, -7, fade(thump(0.7, 95, 48), rise=0.07, fall=0.05)),
        layer(0.08, -1, fade(fire, rise=0.14, fall=0.05)),
        layer(0.15, -11, crackle(rng, 1.4, 130)),
    )
    return outdoor_reverb(rng, saturate(burst, drive=2), seconds=0.7, db=-13)


RECIPES = (
    Recipe(impact_rock, variants=3),
    Recipe(impact_enemy, variants=3),
    Recipe(hit_confirm),
    Recipe(hit_weak),
    Recipe(kill_confirm),
    Recipe(shot_blocked, variants=3),
    Recipe(core_burst, variants=2),
    Recipe(stagger, variants=2),
    Recipe(projectile_bounce, variants=3),
    Recipe(fire_bomb, variants=2),
)
