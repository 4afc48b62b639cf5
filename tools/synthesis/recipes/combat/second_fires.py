"""The second fires of the pistol and the shotgun."""

from synthesis.filters import saturate
from synthesis.materials import latch, steel
from synthesis.recipe import Recipe
from synthesis.recipes.combat.gun_parts import muzzle_blast, pump_action
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import resonator, shock_wave, thump, whoosh
from synthesis.tones import hum, tremolo, whistle, zap

CHARGE_SECONDS = 0.8


def pistol_heavy_charge(rng: Rng) -> Signal:
    """A spring ratcheting tighter and tighter, under a thin, climbing whine."""
    teeth = 13
    ratchet = (
        layer(
            0.95 * CHARGE_SECONDS * (tooth / teeth) ** 0.65,
            0.5 * tooth,
            steel(rng, 1300 + 90 * tooth, 0.025),
        )
        for tooth in range(teeth)
    )
    return mix(
        layer(0, -1, mix(*ratchet)),
        layer(0, -3, hum(rng, CHARGE_SECONDS, (800, 1700, 2900), (0.15, 0.3, 0.6, 1))),
        layer(0, -10, whoosh(rng, CHARGE_SECONDS, (250, 800), peak_at=0.97, q=5)),
    )


def pistol_heavy_shot(rng: Rng) -> Signal:
    """The pistol's crack with a far deeper punch, and the twang of the spring let go."""
    detune = random_factor(rng, 0.04)
    shot = mix(
        layer(0, 0, muzzle_blast(rng, 0.42, 780 * detune, thump(0.32, 230 * detune, 56), drive=8)),
        layer(0, -3, zap(1.0, 2900 * detune, 196) * tremolo(1.0, (42, 24), 0.6)),
        layer(0.004, -5, thump(0.45, 130, 50)),
        layer(0.004, -8, resonator(rng, 0.9, 1420 * detune, (1, 1.012, 1.47, 2.09, 2.8))),
        layer(0.1, -10, latch(rng, 1200 * detune, knock_db=-4)),
    )
    return saturate(outdoor_reverb(rng, shot, seconds=1.4, db=-8), drive=2.3)


def slug_shot(rng: Rng) -> Signal:
    """One blunt slam that rings the barrel, the slug droning away, then the pump."""
    detune = random_factor(rng, 0.04)
    drone = whistle(rng, 0.42, (1250 * detune, 640, 400), (1, 0.6, 0.3, 0))
    slam = mix(
        layer(0, 0, muzzle_blast(rng, 0.2, 380 * detune, thump(0.22, 260 * detune, 64, 4), 10)),
        layer(0, -2, shock_wave(0.0005)),
        layer(0.002, 0, resonator(rng, 0.75, 245 * detune, (1, 1.01, 2.76, 3, 5.4), 0.4)),
        layer(0.04, -10, drone * tremolo(0.42, (60, 35), 0.7)),
    )
    pump = outdoor_reverb(rng, pump_action(rng, 0.17), seconds=0.3, db=-18)
    shot = outdoor_reverb(rng, slam, seconds=1.3, db=-14)
    return saturate(mix(layer(0, 0, shot), layer(0.45, -9, pump)), drive=2.4)


RECIPES = (
    Recipe(pistol_heavy_charge, seconds=CHARGE_SECONDS),
    Recipe(pistol_heavy_shot, variants=2),
    Recipe(slug_shot, variants=2),
)
