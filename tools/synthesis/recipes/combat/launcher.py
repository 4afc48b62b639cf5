"""The grenade launcher and its grenades."""

from synthesis.filters import lowpass, resonate, saturate
from synthesis.materials import cloth, coin, crackle, latch, rubble, scrape, steel
from synthesis.recipe import Recipe
from synthesis.reverb import outdoors
from synthesis.signals import Rng, Signal, at, decay, mix, vary
from synthesis.sources import blast, burst, churn, modes, shock, thud, thump, whoosh

RELOAD = 2.8  # Seconds.

# Seconds into the clips, from their frames.
DRUM_STOPS = 12 / 30
OPENED, CLOSED = 11 / 30, 73 / 30
ROUNDS_IN = (28 / 30, 40 / 30, 52 / 30, 64 / 30)


def launcher_shot(rng: Rng) -> Signal:
    """The hollow cough of a wide tube, then the drum turning."""
    tune = vary(rng, 0.05)
    gas = blast(rng, 0.3, 5000, 500)
    cough = mix(
        at(0, 0, resonate(gas, 310 * tune, 9) + 0.7 * resonate(gas, 930 * tune, 11)),
        at(0, -2, thump(0.28, 420 * tune, 95, 3)),
        at(0, -5, gas),
        at(0, -7, burst(rng, 0.02, 1500, 9000, 0.00005)),
        at(0.005, -9, thump(0.4, 110, 52, 1)),
        at(0.03, -17, whoosh(rng, 0.35, (2200, 1100, 600), 0.15, 4)),
    )
    turn = mix(at(0, -9, _ratchet(rng, 3, 0.04)), at(0.12, 0, latch(rng, 850, -2)))
    shot = outdoors(rng, saturate(cough, 3), 1, -11)
    return saturate(mix(at(0, 0, shot), at(DRUM_STOPS - 0.13, -11, turn)), 1.5)


def launcher_reload(rng: Rng) -> Signal:
    """The drum slides out and sheds its cases, takes four rounds, slams home and spins."""
    cases = (
        at(OPENED + 0.25 + 0.045 * index, -15, coin(rng, 1250 * vary(rng, 0.15), 0.16))
        for index in range(4)
    )
    handling = mix(
        at(0, -21, cloth(rng, 0.35)),
        at(0, -18, steel(rng, 650)),
        at(OPENED - 0.12, -9, steel(rng, 1500)),
        at(OPENED - 0.1, -10, scrape(rng, 0.11, 700, 800)),
        at(OPENED - 0.01, -3, latch(rng, 680, -2)),
        at(OPENED + 0.03, -12, scrape(rng, 0.13, 1300, 700)),
        *cases,
        *(at(moment - 0.1, -3, _round(rng)) for moment in ROUNDS_IN),
        *(at(moment + 0.06, -16, _ratchet(rng, 2, 0.05)) for moment in ROUNDS_IN),
        at(CLOSED - 0.1, -9, scrape(rng, 0.1, 800, 900)),
        at(CLOSED - 0.01, 0, latch(rng, 600, 2)),
        at(CLOSED + 0.05, -11, _ratchet(rng, 6, 0.032)),
    )
    return outdoors(rng, saturate(handling, 1.8), 0.3, -20)


def explosion(rng: Rng) -> Signal:
    """A crack, a deep ball of fire, and stones coming down through the echo."""
    tune = vary(rng, 0.08)
    fire = mix(at(0, 0, blast(rng, 1.1, 9000, 420 * tune)), at(0, -1, shock(0.004)))
    boom = mix(
        at(0, 0, saturate(fire, 7)),
        at(0, -3, burst(rng, 0.05, 1800, 13_000, 0.00005)),
        at(0.003, -2, thud(rng, 0.7, 130 * tune, 42)),
        at(0.01, -7, thump(1.0, 80, 38, 1.5)),
        at(0.03, -7, churn(rng, 2.2, 45, 380, 14) * decay(2.2, 0.05)),
        at(0.05, -18, crackle(rng, 0.9, 90)),
    )
    debris = lowpass(rubble(rng, 1.3, 55, 350, 2800), 7000)
    return saturate(mix(at(0, 0, outdoors(rng, boom, 2, -8)), at(0.3, -20, debris)), 2)


def _ratchet(rng: Rng, teeth: int, gap: float) -> Signal:
    return mix(*(at(tooth * gap, -tooth, steel(rng, 2000, 0.025)) for tooth in range(teeth)))


def _round(rng: Rng) -> Signal:
    """A fat round that bottoms in its chamber at 0.1 s."""
    return mix(
        at(0, -14, steel(rng, 1400, 0.04)),
        at(0.01, -10, scrape(rng, 0.1, 620, 600)),
        at(0.09, -2, latch(rng, 900 * vary(rng), 0)),
        at(0.1, 0, modes(rng, 0.16, 300 * vary(rng), (1, 3, 5))),
    )


RECIPES = (
    Recipe(launcher_shot, variants=2),
    Recipe(launcher_reload, seconds=RELOAD),
    Recipe(explosion, variants=2),
)
