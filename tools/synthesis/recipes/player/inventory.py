"""Sounds of taking, moving, using and trading inventory items, and of gaining a level."""

from synthesis.filters import lowpass, saturate
from synthesis.instruments import bell, bell_run, brass, drum, note_hertz
from synthesis.materials import (
    DECAYING,
    STEADY,
    bubble,
    cloth,
    coin,
    latch,
    scatter_grains,
    scrape,
    steel,
)
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import Ratios, Rng, Signal, layer, mix
from synthesis.sources import noise_burst, resonator, thud, thump, whoosh

GLASS_MODES: Ratios = (1, 1.004, 2.32, 2.33, 4.25)
WOOD_MODES: Ratios = (1, 2, 2.76, 4.1, 5.4)


def use_health(rng: Rng) -> Signal:
    """Two gulps, and a warm major chime."""
    chime = mix(
        layer(0, 0, bell_run(rng, "F4 A4 C5", 0.05, 1.1)),
        layer(0, -6, brass(rng, "F3 A3 C4", 0.8, (0.3, 0.45, 0.2))),
    )
    return mix(
        layer(0, 0, _gulps(rng)), layer(0.36, -3, hall_reverb(rng, chime, seconds=0.9, db=-9))
    )


def use_shield(rng: Rng) -> Signal:
    """Two gulps, and glass ringing upward."""
    glasses = (
        layer(0.045 * index, -index, resonator(rng, 0.9, note_hertz(note), GLASS_MODES))
        for index, note in enumerate(("D6", "A6", "E6", "D7", "A6", "E7"))
    )
    shimmer = mix(*glasses, layer(0, -10, whoosh(rng, 0.6, (2500, 6000, 9000), peak_at=0.35, q=5)))
    return mix(
        layer(0, 0, _gulps(rng)), layer(0.36, -6, hall_reverb(rng, shimmer, seconds=1.1, db=-5))
    )


def use_ammo(rng: Rng) -> Signal:
    """A tin opened, and its rounds poured into a pouch."""
    rounds = scatter_grains(rng, 0.3, 20, STEADY, lambda: steel(rng, rng.uniform(1700, 3400), 0.06))
    pour = mix(
        layer(0, -2, latch(rng, 800, knock_db=-2)),
        layer(0.08, -3, rounds),
        layer(0.1, -14, cloth(rng, 0.35)),
        layer(0.42, 0, latch(rng, 1150, knock_db=-1)),
    )
    return outdoor_reverb(rng, saturate(pour, drive=1.8), seconds=0.3, db=-19)


def fit_kit(rng: Rng) -> Signal:
    """A part slid onto a rail, screwed down and locked."""
    fitting = mix(
        layer(0, -8, steel(rng, 1100)),
        layer(0.01, -7, scrape(rng, 0.14, 1200, 800)),
        *(layer(0.17 + 0.05 * turn, -7, steel(rng, 2000 + 180 * turn, 0.03)) for turn in range(4)),
        layer(0.42, 0, latch(rng, 900, knock_db=0)),
    )
    return hall_reverb(
        rng,
        mix(saturate(fitting, drive=1.8), layer(0.44, -8, bell(rng, "A5", 0.6))),
        seconds=0.5,
        db=-15,
    )


def pick_item(rng: Rng) -> Signal:
    """Something snatched into the bag, with two light rising notes."""
    snatch = mix(
        layer(0, -7, cloth(rng, 0.16)),
        layer(0, -3, _knock(rng, "D4", 0.1)),
        layer(0.03, 0, bell_run(rng, "G5 D6", 0.07, 0.35)),
    )
    return hall_reverb(rng, snatch, seconds=0.4, db=-15)


def drop_item(rng: Rng) -> Signal:
    """Something let go, which lands and bounces once."""
    fall = mix(
        layer(0, -12, cloth(rng, 0.14)),
        layer(0.1, 0, thud(rng, 0.16, 190, 85)),
        layer(0.1, -8, steel(rng, 750)),
        layer(0.21, -10, _knock(rng, "A3", 0.08)),
    )
    return outdoor_reverb(rng, fall, seconds=0.3, db=-19)


def item_move(rng: Rng) -> Signal:
    """A soft clack of wood on leather."""
    clack = mix(layer(0, -7, _knock(rng, "D5", 0.04)), layer(0.018, 0, _knock(rng, "G4", 0.08)))
    return hall_reverb(
        rng, lowpass(mix(clack, layer(0, -18, cloth(rng, 0.07))), 4500), seconds=0.15, db=-20
    )


def level_up(rng: Rng) -> Signal:
    """A short fanfare that climbs to an open D."""
    fanfare = mix(
        layer(0, -5, brass(rng, "D3 A3", 0.17, (0.8, 0.8))),
        layer(0.14, -4, brass(rng, "G3 D4", 0.17, (0.85, 0.85))),
        layer(0.28, 0, brass(rng, "D3 A3 D4 A4", 1.0, (1, 0.85, 0.6, 0.25))),
        layer(0.28, -5, drum(rng, "D2", 0.8)),
        layer(0.28, -4, bell_run(rng, "D5 A5 D6 E6 A6 D7", 0.06, 1.1)),
    )
    return hall_reverb(rng, fanfare, seconds=1.3, db=-8)


def buy(rng: Rng) -> Signal:
    """Coins counted down onto the counter, and the goods set beside them."""
    paid = (
        layer(0.065 * index, -2, coin(rng, note_hertz(note), 0.18))
        for index, note in enumerate(("D7", "A6", "F6"))
    )
    deal = mix(
        *paid, layer(0.22, 0, _knock(rng, "D4", 0.14)), layer(0.23, -3, bell(rng, "D5", 0.6))
    )
    return hall_reverb(rng, deal, seconds=0.5, db=-14)


def sell(rng: Rng) -> Signal:
    """Goods set on the counter, and a handful of coins in return."""
    handful = scatter_grains(
        rng, 0.35, 14, DECAYING, lambda: coin(rng, rng.uniform(2400, 4600), 0.15)
    )
    deal = mix(
        layer(0, 0, _knock(rng, "A3", 0.12)),
        layer(0.09, -2, handful),
        layer(0.14, -4, bell_run(rng, "A5 D6 A6", 0.06, 0.5)),
    )
    return hall_reverb(rng, deal, seconds=0.5, db=-14)


def ui_open(rng: Rng) -> Signal:
    """A buckle undone and a flap thrown back."""
    flap = mix(
        layer(0, -3, latch(rng, 1900, knock_db=-8)),
        layer(0.02, -3, whoosh(rng, 0.2, (500, 2200), peak_at=0.55)),
        layer(0.02, -9, cloth(rng, 0.2)),
        layer(0.13, -3, _knock(rng, "A4", 0.1)),
    )
    return hall_reverb(rng, flap, seconds=0.3, db=-17)


def ui_close(rng: Rng) -> Signal:
    """A flap falling and its buckle catching."""
    flap = mix(
        layer(0, -4, whoosh(rng, 0.14, (2000, 450), peak_at=0.4)),
        layer(0, -10, cloth(rng, 0.14)),
        layer(0.1, 0, _knock(rng, "D4", 0.1)),
        layer(0.11, -6, latch(rng, 1400, knock_db=-5)),
    )
    return hall_reverb(rng, flap, seconds=0.3, db=-17)


def _knock(rng: Rng, note: str, seconds: float) -> Signal:
    hertz = note_hertz(note)
    return mix(
        resonator(rng, seconds, hertz, WOOD_MODES, 0.9),
        0.5 * noise_burst(rng, 0.025, hertz, hertz * 6),
    )


def _gulps(rng: Rng) -> Signal:
    """A cork drawn, then two swallows."""
    cork = mix(thump(0.05, 900, 480), 0.4 * noise_burst(rng, 0.015, 900, 5000))
    swallows = (
        layer(
            start, 0, mix(0.6 * thump(0.09, hertz * 1.4, 110), layer(0.025, 0, bubble(rng, hertz)))
        )
        for start, hertz in ((0.1, 210), (0.27, 255))
    )
    return mix(layer(0, -4, cork), lowpass(mix(*swallows), 2200))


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
