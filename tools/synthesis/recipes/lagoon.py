"""The example mod's harpoon gun and crab. They are written to examples/lagoon/sounds/."""

from synthesis.filters import saturate
from synthesis.liquids import droplets, splash
from synthesis.materials import latch, rubble, shatter, sizzle, stone, wood
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix
from synthesis.sources import blast, resonator, thud, thump, whoosh
from synthesis.tones import tremolo

CABLE_MODES = (1, 2.02, 3.07, 4.15, 5.3, 6.5)
LINE_SECONDS = 0.5


def harpoon_shot(rng: Rng) -> Signal:
    """A catch lets go, a cable twangs, and the line whirs off its reel after the spear."""
    line = whoosh(rng, LINE_SECONDS, (3400, 2300, 1300), peak_at=0.12, q=4)
    shot = mix(
        layer(0, -5, latch(rng, 1900, -6)),
        layer(0.008, 0, thump(0.2, 170, 52)),
        layer(0.008, -2, blast(rng, 0.22, 7000, 500)),
        layer(0.012, -4, resonator(rng, 0.55, 132, CABLE_MODES, tilt=0.4)),
        layer(0.04, -10, line * tremolo(LINE_SECONDS, (70, 48, 26))),
    )
    return outdoor_reverb(rng, saturate(shot, drive=2.2), seconds=0.6, db=-14)


def crab_attack(rng: Rng) -> Signal:
    """A claw swings, and snaps shut twice."""
    attack = mix(
        layer(0, -11, whoosh(rng, 0.1, (700, 2400), peak_at=0.8)),
        layer(0.07, 0, _snap(rng, 920)),
        layer(0.18, -2, _snap(rng, 1120)),
    )
    return outdoor_reverb(rng, saturate(attack, drive=2.5), seconds=0.35, db=-17)


def crab_death(rng: Rng) -> Signal:
    """A shell cracks wetly, the legs rattle to a stop, and froth hisses out."""
    death = mix(
        layer(0, 0, shatter(rng, 0.25, 900)),
        layer(0, -3, thud(rng, 0.2, 150, 60)),
        layer(0.02, -6, splash(rng, 0.35, 420)),
        layer(0.12, -8, rubble(rng, 0.6, 22, 1300, 3200)),
        layer(0.15, -21, sizzle(rng, 0.6)),
        layer(0.3, -15, droplets(rng, 0.55, 16, 500, 1700)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.8), seconds=0.5, db=-15)


def _snap(rng: Rng, hertz: float) -> Signal:
    """The hard tips meet, and the hollow claw rings."""
    return mix(layer(0, 0, stone(rng, hertz * 2.4)), layer(0, -2, wood(rng, hertz * 0.6, 0.09)))


RECIPES = tuple(Recipe(make, suffix=".ogg") for make in (harpoon_shot, crab_attack, crab_death))
