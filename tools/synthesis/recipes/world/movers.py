"""Doors, lifts, collapsing spans and pools. Most have a start, a loop and a stop."""

import numpy as np

from synthesis.filters import lowpass, resonate, saturate
from synthesis.liquids import droplets, gurgle, splash
from synthesis.materials import (
    RISING,
    STEADY,
    bubble,
    crackle,
    latch,
    rubble,
    scatter_grains,
    scrape,
    shatter,
    steel,
    stone,
    wood,
)
from synthesis.recipe import HALF_RATE, QUARTER_RATE, Recipe
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import Breakpoints, Rng, Signal, envelope, layer, mix, wrap_loop
from synthesis.sources import blast, resonator, thud, thump, turbulence, whoosh

WORKS_LOOP = 1.2  # Seconds.
POOL_LOOP = 2.0
DRIP_LOOP = 3.0
WARNING = 1.0


def _chain(rng: Rng, seconds: float, links: int, density: Breakpoints = STEADY) -> Signal:
    return scatter_grains(rng, seconds, links, density, lambda: steel(rng, rng.uniform(700, 1500)))


def _clang(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A heavy iron bar."""
    ring = resonator(rng, seconds, hertz, (1, 1.47, 2.09, 2.76, 4.1, 5.4, 7.3), 0.4)
    return mix(ring, layer(0, -4, steel(rng, hertz * 4)))


def door_start(rng: Rng) -> Signal:
    """Two bolts are drawn, and the slab breaks loose."""
    return mix(
        layer(0, -3, latch(rng, 620, 0)),
        layer(0.09, -1, latch(rng, 470, 2)),
        layer(0.1, 0, thud(rng, 0.4, 120, 45)),
        layer(0.12, -12, rubble(rng, 0.35, 20, 700, 2600)),
    )


def door_loop(rng: Rng) -> Signal:
    """Tons of stone grinding in a slot, while a chain runs."""
    grit = turbulence(rng, WORKS_LOOP, 150, 2200, 70)
    grind = mix(*(resonate(grit, hertz, 6) for hertz in (210, 340, 560, 930)))
    works = mix(
        layer(0, 0, grind),
        layer(0, -2, turbulence(rng, WORKS_LOOP, 40, 170, 12)),
        layer(0, -7, rubble(rng, WORKS_LOOP, 70, 250, 1100, STEADY)),
        layer(0, -13, _chain(rng, WORKS_LOOP, 22)),
    )
    return np.tanh(1.2 * wrap_loop(works, WORKS_LOOP))


def door_stop(rng: Rng) -> Signal:
    """The slab comes home with a boom, and grit trickles after it."""
    boom = mix(
        layer(0, 0, thud(rng, 0.6, 110, 38)),
        layer(0, -3, stone(rng, 190)),
        layer(0.01, -11, _clang(rng, 170, 0.5)),
        layer(0.08, -16, rubble(rng, 0.55, 26, 800, 3000)),
    )
    return outdoor_reverb(rng, saturate(boom, drive=2.2), seconds=0.5, db=-14)


def door_locked(rng: Rng) -> Signal:
    """A door is shaken three times against its bolt."""
    tugs = (
        layer(start, db, mix(latch(rng, hertz, 3), layer(0.01, -4, wood(rng, hertz / 4))))
        for start, db, hertz in ((0, -2, 640), (0.11, -5, 760), (0.25, 0, 520))
    )
    return mix(
        *tugs, layer(0.26, -9, _clang(rng, 147, 0.35)), layer(0.03, -15, _chain(rng, 0.35, 8))
    )


def lift_start(rng: Rng) -> Signal:
    """A brake lets go, and the gears take up the slack."""
    ticks = (layer(start, -7, steel(rng, 950)) for start in (0.16, 0.27, 0.35, 0.41))
    return mix(layer(0, 0, _clang(rng, 260, 0.4)), layer(0, -2, thud(rng, 0.25, 150, 60)), *ticks)


def lift_loop(rng: Rng) -> Signal:
    """A pawl clicks over a rack, above the rumble of gears."""
    teeth = 12
    clicks = (
        layer(WORKS_LOOP * tooth / teeth, -3 * (tooth % 2), latch(rng, 820 - 130 * (tooth % 2), -3))
        for tooth in range(teeth)
    )
    drone = turbulence(rng, WORKS_LOOP, 60, 900, 20)
    works = mix(
        layer(0, -2, mix(*clicks)),
        layer(0, -5, mix(*(resonate(drone, hertz, 18) for hertz in (110, 220, 330, 495)))),
        layer(0, -14, _chain(rng, WORKS_LOOP, 16)),
    )
    return np.tanh(1.3 * wrap_loop(works, WORKS_LOOP))


def lift_stop(rng: Rng) -> Signal:
    """The deck meets its stops, and a catch drops."""
    return mix(
        layer(0, 0, thud(rng, 0.3, 140, 55)),
        layer(0, -3, _clang(rng, 196, 0.55)),
        layer(0.14, -6, latch(rng, 900, -2)),
        layer(0.03, -16, _chain(rng, 0.3, 7, (1, 0.2))),
    )


def collapse_warning(rng: Rng) -> Signal:
    """Stone groans and cracks, faster and faster."""
    cracks = (
        layer(start, db, shatter(rng, 0.18, rng.uniform(260, 420)))
        for start, db in ((0, -2), (0.36, -4), (0.62, -2), (0.8, 0))
    )
    strain = mix(
        *cracks,
        layer(0, -4, turbulence(rng, WARNING, 35, 190, 16) * envelope(WARNING, (0.4, 1))),
        layer(0.05, -5, scrape(rng, 0.9, 170, 60, peak_at=0.8)),
        layer(0, -10, rubble(rng, WARNING, 60, 700, 3200, RISING)),
    )
    return saturate(strain, drive=1.6)


def collapse(rng: Rng) -> Signal:
    """Masonry bursts, and comes down block after block."""
    blocks = (
        layer(start, db, thud(rng, 0.4, rng.uniform(95, 170), 42))
        for start, db in ((0.33, -4), (0.52, -2), (0.68, -5), (0.91, -7), (1.2, -12))
    )
    fall = mix(
        layer(0, 0, shatter(rng, 0.8, 150)),
        layer(0, -1, thump(1.1, 110, 30, 3)),
        layer(0, -5, blast(rng, 1.8, 2500, 160)),
        *blocks,
        layer(0.15, -4, rubble(rng, 1.5, 70, 160, 800, (0.5, 1, 0.6, 0.2, 0))),
        layer(0.2, -12, rubble(rng, 1.9, 140, 800, 3400)),
    )
    return outdoor_reverb(rng, saturate(fall, drive=2.2), seconds=0.6, db=-13)


def pool_start(rng: Rng) -> Signal:
    """A sluice bangs open, and something heavy surges through it."""
    return mix(
        layer(0, -2, _clang(rng, 130, 0.6)),
        layer(0, -2, thud(rng, 0.4, 110, 42)),
        layer(0.08, -1, whoosh(rng, 0.9, (200, 900, 600), peak_at=0.4, q=1)),
        layer(0.1, -4, gurgle(rng, 0.6, 7, (90, 170))),
    )


def pool_stop(rng: Rng) -> Signal:
    """The last few gulps."""
    gulps = gurgle(rng, 0.55, 5, (210, 150, 95), (1, 0.8, 0.5))
    return mix(gulps, layer(0, -9, whoosh(rng, 0.6, (900, 250), peak_at=0.1, q=1.5)))


def water_drain_loop(rng: Rng) -> Signal:
    """Water is sucked down a hollow pipe."""
    rush = turbulence(rng, POOL_LOOP, 200, 3800, 9)
    drain = mix(
        layer(0, -7, rush),
        layer(0, -4, resonate(rush, 260, 12) + resonate(rush, 610, 12)),
        layer(0, 0, gurgle(rng, POOL_LOOP, 20, (150, 230, 130, 150))),
        layer(0, -10, droplets(rng, POOL_LOOP, 110, 500, 2200, STEADY)),
    )
    return np.tanh(wrap_loop(drain, POOL_LOOP))


def water_rise_loop(rng: Rng) -> Signal:
    """Water pours into water."""
    pour = mix(
        layer(0, -3, turbulence(rng, POOL_LOOP, 350, 5000, 45)),
        layer(0, -7, turbulence(rng, POOL_LOOP, 70, 350, 8)),
        layer(0, 0, droplets(rng, POOL_LOOP, 420, 350, 2600, STEADY)),
    )
    return np.tanh(wrap_loop(pour, POOL_LOOP))


def lava_flow_loop(rng: Rng) -> Signal:
    """A deep roar, in which crust grinds and fat bubbles burst."""
    bubbles = scatter_grains(rng, POOL_LOOP, 22, STEADY, lambda: bubble(rng, rng.uniform(70, 240)))
    flow = mix(
        layer(0, 0, turbulence(rng, POOL_LOOP, 35, 380, 7)),
        layer(0, -2, bubbles),
        layer(0, -8, rubble(rng, POOL_LOOP, 50, 200, 900, STEADY)),
        layer(0, -10, crackle(rng, POOL_LOOP, 120, STEADY)),
    )
    return np.tanh(1.3 * wrap_loop(flow, POOL_LOOP))


def water_loop(rng: Rng) -> Signal:
    """Still water laps at stone, and drips into itself."""
    drips = hall_reverb(rng, droplets(rng, DRIP_LOOP, 7, 700, 1900, STEADY), seconds=0.9, db=-6)
    laps = (layer(start, -9, lowpass(splash(rng, 0.7, 260), 900)) for start in (0.2, 1.1, 2.2))
    bed = layer(0, -15, turbulence(rng, DRIP_LOOP, 150, 1100, 2))
    return wrap_loop(mix(layer(0, 0, drips), *laps, bed), DRIP_LOOP)


RECIPES = (
    Recipe(door_start, rate=HALF_RATE),
    Recipe(door_loop, loop=True, rate=QUARTER_RATE),
    Recipe(door_stop, rate=QUARTER_RATE),
    Recipe(door_locked, rate=HALF_RATE),
    Recipe(lift_start, rate=HALF_RATE),
    Recipe(lift_loop, loop=True, rate=HALF_RATE),
    Recipe(lift_stop, rate=HALF_RATE),
    Recipe(collapse_warning, seconds=WARNING, rate=HALF_RATE),
    Recipe(collapse, rate=HALF_RATE),
    Recipe(pool_start, rate=QUARTER_RATE),
    Recipe(pool_stop, rate=QUARTER_RATE),
    Recipe(water_drain_loop, loop=True, rate=QUARTER_RATE),
    Recipe(water_rise_loop, loop=True, rate=QUARTER_RATE),
    Recipe(lava_flow_loop, loop=True, rate=QUARTER_RATE),
    Recipe(water_loop, loop=True, rate=QUARTER_RATE),
)
