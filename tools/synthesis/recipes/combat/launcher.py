"""The grenade launcher and its grenades."""

from synthesis.filters import lowpass, resonate, saturate
from synthesis.materials import cloth, coin, crackle, latch, rubble, scrape, steel
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, decay, layer, mix, random_factor
from synthesis.sources import (
    blast,
    noise_burst,
    resonator,
    shock_wave,
    thud,
    thump,
    turbulence,
    whoosh,
)

RELOAD_SECONDS = 2.8

# Times in seconds, from the frame numbers of the clips in modelling/weapons/launcher.py.
DRUM_STOPS = 12 / 30
OPENED, CLOSED = 11 / 30, 73 / 30
ROUNDS_IN = (28 / 30, 40 / 30, 52 / 30, 64 / 30)


def launcher_shot(rng: Rng) -> Signal:
    """The hollow cough of a wide tube, then the drum turning."""
    detune = random_factor(rng, 0.05)
    gas = blast(rng, 0.3, 5000, 500)
    cough = mix(
        layer(0, 0, resonate(gas, 310 * detune, 9) + 0.7 * resonate(gas, 930 * detune, 11)),
        layer(0, -2, thump(0.28, 420 * detune, 95, 3)),
        layer(0, -5, gas),
        layer(0, -7, noise_burst(rng, 0.02, 1500, 9000, 0.00005)),
        layer(0.005, -9, thump(0.4, 110, 52, 1)),
        layer(0.03, -17, whoosh(rng, 0.35, (2200, 1100, 600), peak_at=0.15, q=4)),
    )
    turn = mix(layer(0, -9, _ratchet(rng, 3, 0.04)), layer(0.12, 0, latch(rng, 850, knock_db=-2)))
    shot = outdoor_reverb(rng, saturate(cough, drive=3), seconds=1, db=-11)
    return saturate(mix(layer(0, 0, shot), layer(DRUM_STOPS - 0.13, -11, turn)), drive=1.5)


def launcher_reload(rng: Rng) -> Signal:
    """The drum slides out and sheds its cases, takes four rounds, slams home and spins."""
    cases = (
        layer(OPENED + 0.25 + 0.045 * index, -15, coin(rng, 1250 * random_factor(rng, 0.15), 0.16))
        for index in range(4)
    )
    handling = mix(
        layer(0, -21, cloth(rng, 0.35)),
        layer(0, -18, steel(rng, 650)),
        layer(OPENED - 0.12, -9, steel(rng, 1500)),
        layer(OPENED - 0.1, -10, scrape(rng, 0.11, 700, 800)),
        layer(OPENED - 0.01, -3, latch(rng, 680, knock_db=-2)),
        layer(OPENED + 0.03, -12, scrape(rng, 0.13, 1300, 700)),
        *cases,
        *(layer(moment - 0.1, -3, _load_round(rng)) for moment in ROUNDS_IN),
        *(layer(moment + 0.06, -16, _ratchet(rng, 2, 0.05)) for moment in ROUNDS_IN),
        layer(CLOSED - 0.1, -9, scrape(rng, 0.1, 800, 900)),
        layer(CLOSED - 0.01, 0, latch(rng, 600, knock_db=2)),
        layer(CLOSED + 0.05, -11, _ratchet(rng, 6, 0.032)),
    )
    return outdoor_reverb(rng, saturate(handling, drive=1.8), seconds=0.3, db=-20)


def explosion(rng: Rng) -> Signal:
    """A crack, a deep ball of fire, and stones coming down through the echo."""
    detune = random_factor(rng, 0.08)
    fire = mix(layer(0, 0, blast(rng, 1.1, 9000, 420 * detune)), layer(0, -1, shock_wave(0.004)))
    boom = mix(
        layer(0, 0, saturate(fire, drive=7)),
        layer(0, -3, noise_burst(rng, 0.05, 1800, 13_000, 0.00005)),
        layer(0.003, -2, thud(rng, 0.7, 130 * detune, 42)),
        layer(0.01, -7, thump(1.0, 80, 38, 1.5)),
        layer(0.03, -7, turbulence(rng, 2.2, 45, 380, 14) * decay(2.2, 0.05)),
        layer(0.05, -18, crackle(rng, 0.9, 90)),
    )
    debris = lowpass(rubble(rng, 1.3, 55, 350, 2800), 7000)
    return saturate(
        mix(layer(0, 0, outdoor_reverb(rng, boom, seconds=2, db=-8)), layer(0.3, -20, debris)),
        drive=2,
    )


def _ratchet(rng: Rng, teeth: int, gap: float) -> Signal:
    return mix(*(layer(tooth * gap, -tooth, steel(rng, 2000, 0.025)) for tooth in range(teeth)))


def _load_round(rng: Rng) -> Signal:
    """Loading one grenade, which seats in its chamber at 0.1 s."""
    return mix(
        layer(0, -14, steel(rng, 1400, 0.04)),
        layer(0.01, -10, scrape(rng, 0.1, 620, 600)),
        layer(0.09, -2, latch(rng, 900 * random_factor(rng), knock_db=0)),
        layer(0.1, 0, resonator(rng, 0.16, 300 * random_factor(rng), (1, 3, 5))),
    )


RECIPES = (
    Recipe(launcher_shot, variants=2),
    Recipe(launcher_reload, seconds=RELOAD_SECONDS),
    Recipe(explosion, variants=2),
)
