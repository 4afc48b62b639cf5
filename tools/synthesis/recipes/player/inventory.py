"""The keeper's bag: taking, moving, using and trading what it holds, and gaining a level."""

from synthesis.filters import lowpass, saturate
from synthesis.instruments import bell, brass, drum, peal, pitch
from synthesis.materials import DYING, STEADY, bubble, cloth, coin, latch, scatter, scrape, steel
from synthesis.recipe import Recipe
from synthesis.reverb import hall, outdoors
from synthesis.signals import Path, Rng, Signal, at, mix
from synthesis.sources import burst, modes, thud, thump, whoosh

GLASS: Path = (1, 1.004, 2.32, 2.33, 4.25)
WOOD: Path = (1, 2, 2.76, 4.1, 5.4)


def use_health(rng: Rng) -> Signal:
    """Two gulps, and a warm major chime."""
    chime = mix(
        at(0, 0, peal(rng, "F4 A4 C5", 0.05, 1.1)),
        at(0, -6, brass(rng, "F3 A3 C4", 0.8, (0.3, 0.45, 0.2))),
    )
    return mix(at(0, 0, _gulps(rng)), at(0.36, -3, hall(rng, chime, 0.9, -9)))


def use_shield(rng: Rng) -> Signal:
    """Two gulps, and glass ringing upward."""
    glasses = (
        at(0.045 * index, -index, modes(rng, 0.9, pitch(note), GLASS))
        for index, note in enumerate(("D6", "A6", "E6", "D7", "A6", "E7"))
    )
    shimmer = mix(*glasses, at(0, -10, whoosh(rng, 0.6, (2500, 6000, 9000), 0.35, 5)))
    return mix(at(0, 0, _gulps(rng)), at(0.36, -6, hall(rng, shimmer, 1.1, -5)))


def use_ammo(rng: Rng) -> Signal:
    """A tin opened, and its rounds poured into a pouch."""
    rounds = scatter(rng, 0.3, 20, STEADY, lambda: steel(rng, rng.uniform(1700, 3400), 0.06))
    pour = mix(
        at(0, -2, latch(rng, 800, -2)),
        at(0.08, -3, rounds),
        at(0.1, -14, cloth(rng, 0.35)),
        at(0.42, 0, latch(rng, 1150, -1)),
    )
    return outdoors(rng, saturate(pour, 1.8), 0.3, -19)


def fit_kit(rng: Rng) -> Signal:
    """A part slid onto a rail, screwed down and locked."""
    fitting = mix(
        at(0, -8, steel(rng, 1100)),
        at(0.01, -7, scrape(rng, 0.14, 1200, 800)),
        *(at(0.17 + 0.05 * turn, -7, steel(rng, 2000 + 180 * turn, 0.03)) for turn in range(4)),
        at(0.42, 0, latch(rng, 900, 0)),
    )
    return hall(rng, mix(saturate(fitting, 1.8), at(0.44, -8, bell(rng, "A5", 0.6))), 0.5, -15)


def pick_item(rng: Rng) -> Signal:
    """Something snatched into the bag, with two light rising notes."""
    snatch = mix(
        at(0, -7, cloth(rng, 0.16)),
        at(0, -3, _knock(rng, "D4", 0.1)),
        at(0.03, 0, peal(rng, "G5 D6", 0.07, 0.35)),
    )
    return hall(rng, snatch, 0.4, -15)


def drop_item(rng: Rng) -> Signal:
    """Something let go, which lands and bounces once."""
    fall = mix(
        at(0, -12, cloth(rng, 0.14)),
        at(0.1, 0, thud(rng, 0.16, 190, 85)),
        at(0.1, -8, steel(rng, 750)),
        at(0.21, -10, _knock(rng, "A3", 0.08)),
    )
    return outdoors(rng, fall, 0.3, -19)


def item_move(rng: Rng) -> Signal:
    """A soft clack of wood on leather."""
    clack = mix(at(0, -7, _knock(rng, "D5", 0.04)), at(0.018, 0, _knock(rng, "G4", 0.08)))
    return hall(rng, lowpass(mix(clack, at(0, -18, cloth(rng, 0.07))), 4500), 0.15, -20)


def level_up(rng: Rng) -> Signal:
    """A short fanfare that climbs to an open D."""
    fanfare = mix(
        at(0, -5, brass(rng, "D3 A3", 0.17, (0.8, 0.8))),
        at(0.14, -4, brass(rng, "G3 D4", 0.17, (0.85, 0.85))),
        at(0.28, 0, brass(rng, "D3 A3 D4 A4", 1.0, (1, 0.85, 0.6, 0.25))),
        at(0.28, -5, drum(rng, "D2", 0.8)),
        at(0.28, -4, peal(rng, "D5 A5 D6 E6 A6 D7", 0.06, 1.1)),
    )
    return hall(rng, fanfare, 1.3, -8)


def buy(rng: Rng) -> Signal:
    """Coins counted down onto the counter, and the goods set beside them."""
    paid = (
        at(0.065 * index, -2, coin(rng, pitch(note), 0.18))
        for index, note in enumerate(("D7", "A6", "F6"))
    )
    deal = mix(*paid, at(0.22, 0, _knock(rng, "D4", 0.14)), at(0.23, -3, bell(rng, "D5", 0.6)))
    return hall(rng, deal, 0.5, -14)


def sell(rng: Rng) -> Signal:
    """Goods set on the counter, and a handful of coins in return."""
    handful = scatter(rng, 0.35, 14, DYING, lambda: coin(rng, rng.uniform(2400, 4600), 0.15))
    deal = mix(
        at(0, 0, _knock(rng, "A3", 0.12)),
        at(0.09, -2, handful),
        at(0.14, -4, peal(rng, "A5 D6 A6", 0.06, 0.5)),
    )
    return hall(rng, deal, 0.5, -14)


def ui_open(rng: Rng) -> Signal:
    """A buckle undone and a flap thrown back."""
    flap = mix(
        at(0, -3, latch(rng, 1900, -8)),
        at(0.02, -3, whoosh(rng, 0.2, (500, 2200), 0.55)),
        at(0.02, -9, cloth(rng, 0.2)),
        at(0.13, -3, _knock(rng, "A4", 0.1)),
    )
    return hall(rng, flap, 0.3, -17)


def ui_close(rng: Rng) -> Signal:
    """A flap falling and its buckle catching."""
    flap = mix(
        at(0, -4, whoosh(rng, 0.14, (2000, 450), 0.4)),
        at(0, -10, cloth(rng, 0.14)),
        at(0.1, 0, _knock(rng, "D4", 0.1)),
        at(0.11, -6, latch(rng, 1400, -5)),
    )
    return hall(rng, flap, 0.3, -17)


def _knock(rng: Rng, note: str, seconds: float) -> Signal:
    hertz = pitch(note)
    return mix(modes(rng, seconds, hertz, WOOD, 0.9), 0.5 * burst(rng, 0.025, hertz, hertz * 6))


def _gulps(rng: Rng) -> Signal:
    """A cork drawn, then two swallows."""
    cork = mix(thump(0.05, 900, 480), 0.4 * burst(rng, 0.015, 900, 5000))
    swallows = (
        at(start, 0, mix(0.6 * thump(0.09, hertz * 1.4, 110), at(0.025, 0, bubble(rng, hertz))))
        for start, hertz in ((0.1, 210), (0.27, 255))
    )
    return mix(at(0, -4, cork), lowpass(mix(*swallows), 2200))


RECIPES = (
    Recipe(use_health),
    Recipe(use_shield),
    Recipe(use_ammo),
    Recipe(fit_kit),
    Recipe(pick_item),
    Recipe(drop_item),
    Recipe(item_move),
    Recipe(level_up),
    Recipe(buy),
    Recipe(sell),
    Recipe(ui_open),
    Recipe(ui_close),
)
