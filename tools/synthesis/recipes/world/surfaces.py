"""A footstep on each material, and a bullet's hit on it. Basalt's are with the player's sounds."""

from collections.abc import Callable

from synthesis.filters import lowpass, saturate
from synthesis.liquids import droplets, splash
from synthesis.materials import (
    bubble,
    cloth,
    crackle,
    glass,
    rubble,
    scrape,
    shards,
    steel,
    stone,
    wood,
)
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.signals import Rng, Signal, layer, mix, random_factor
from synthesis.sources import noise_burst, resonator, thud, thump, turbulence, whoosh

CERAMIC = 1, 1.62, 2.3, 3.1  # The ratios of its modes.
SHEET_METAL = 1, 1.34, 1.9, 2.52, 3.3, 4.7, 6.2


def _step(rng: Rng, contact: Callable[[float], Signal], weight_db: float = -6) -> Signal:
    """A heel and then a sole. `contact` makes one touch, from a factor on its pitch."""
    detune = random_factor(rng, 0.12)
    return mix(
        layer(0, 0, contact(detune)),
        layer(0, weight_db, noise_burst(rng, 0.07, 90, 420, 0.002)),
        layer(rng.uniform(0.05, 0.08), -7, contact(detune * 1.2)),
    )


def step_marble(rng: Rng) -> Signal:
    """A hard, clean click, with no grit."""

    def click(detune: float) -> Signal:
        ring = resonator(rng, 0.07, 1250 * detune, (1, 1.7, 2.6))
        return mix(ring, noise_burst(rng, 0.02, 1500, 8000))

    return _step(rng, click)


def step_brick(rng: Rng) -> Signal:
    """A dry, middling knock, and a scuff."""
    scuff = layer(0.04, -9, whoosh(rng, 0.14, (1500, 2300), peak_at=0.3, q=1.2))
    return mix(_step(rng, lambda detune: stone(rng, 480 * detune)), scuff)


def step_tile(rng: Rng) -> Signal:
    """A loose tile tips, and clinks back."""
    step = _step(rng, lambda detune: resonator(rng, 0.11, 1900 * detune, CERAMIC), -4)
    return mix(step, layer(0.12, -12, resonator(rng, 0.08, 2700 * random_factor(rng), CERAMIC)))


def step_wood(rng: Rng) -> Signal:
    """A hollow board, which creaks a little."""
    creak = layer(0.06, rng.uniform(-22, -14), scrape(rng, 0.15, rng.uniform(500, 750), 170))
    return mix(_step(rng, lambda detune: wood(rng, 175 * detune, 0.2)), creak)


def step_metal(rng: Rng) -> Signal:
    """An iron plate rings under the boot."""

    def clank(detune: float) -> Signal:
        return mix(resonator(rng, 0.3, 390 * detune, SHEET_METAL, 0.3), 0.4 * steel(rng, 1600))

    return _step(rng, clank)


def step_plaster(rng: Rng) -> Signal:
    """A flat, papery pat."""
    return _step(rng, lambda detune: noise_burst(rng, 0.06, 350 * detune, 1500 * detune, 0.001), -9)


def step_sand(rng: Rng) -> Signal:
    """No knock at all: the boot slides, and the sand hisses."""
    slide = whoosh(rng, 0.24, (1100 * random_factor(rng, 0.2), 2600, 1700), peak_at=0.25, q=0.8)
    return mix(slide, layer(0, -5, noise_burst(rng, 0.12, 70, 300, 0.015)))


def step_snow(rng: Rng) -> Signal:
    """A squeaking crunch as the snow packs."""
    squeak = scrape(rng, 0.22, 820 * random_factor(rng, 0.15), 260, peak_at=0.4)
    crunch = layer(0, -6, lowpass(crackle(rng, 0.2, 150, (0.5, 1, 0.6, 0)), 3000))
    return mix(squeak, crunch, layer(0, -8, noise_burst(rng, 0.14, 70, 300, 0.02)))


def step_glass(rng: Rng) -> Signal:
    """A bright chink, and splinters under the sole."""
    step = _step(rng, lambda detune: glass(rng, 3100 * detune, 0.12), -5)
    return mix(step, layer(0.01, -7, shards(rng, 0.1, 7, 3500, 7500)))


def step_water(rng: Rng) -> Signal:
    """A leg pushes through shallow water."""
    return mix(
        layer(0, 0, splash(rng, 0.25, 420 * random_factor(rng, 0.2))),
        layer(0, -3, whoosh(rng, 0.36, (500, 1100, 600), peak_at=0.3, q=1.2)),
        layer(0.02, -7, bubble(rng, 240 * random_factor(rng, 0.2))),
        layer(0.14, -11, droplets(rng, 0.22, 12, 900, 2800)),
    )


def land_body(rng: Rng) -> Signal:
    """A landing without its floor: the weight, and the gear rattling after it."""
    weight = layer(0, 0, lowpass(thud(rng, 0.18, 150, 62), 500))
    return mix(weight, layer(0.02, -11, cloth(rng, 0.25)), layer(0.08, -16, steel(rng, 1700)))


def land_water(rng: Rng) -> Signal:
    """A body drops into water, and the spray falls back."""
    plunge = mix(
        layer(0, 0, splash(rng, 0.45, 330)),
        layer(0, -3, bubble(rng, 120)),
        layer(0.2, -8, droplets(rng, 0.5, 60, 700, 3400)),
    )
    return saturate(plunge, drive=1.6)


def _hit(rng: Rng, *parts: Signal) -> Signal:
    """The parts, behind the snap of a bullet."""
    return saturate(mix(layer(0, -5, noise_burst(rng, 0.02, 1200, 9000)), *parts), drive=1.8)


def impact_marble(rng: Rng) -> Signal:
    """A ringing crack, and flakes that skitter."""
    ring = resonator(rng, 0.14, 2100 * random_factor(rng, 0.15), (1, 1.7, 2.6, 3.4))
    return _hit(rng, ring, layer(0.05, -14, rubble(rng, 0.2, 7, 2500, 5000)))


def impact_brick(rng: Rng) -> Signal:
    """A blunt knock, and crumbs."""
    knock = stone(rng, 560 * random_factor(rng, 0.15))
    return _hit(rng, knock, layer(0.02, -9, rubble(rng, 0.25, 26, 700, 2200)))


def impact_tile(rng: Rng) -> Signal:
    """Pottery breaks, and its pieces clatter."""
    pieces = (
        layer(start, -60 * start, resonator(rng, 0.09, rng.uniform(1400, 3200), CERAMIC))
        for start in (0, 0.02, *rng.uniform(0.06, 0.22, 4))
    )
    return _hit(rng, *pieces)


def impact_wood(rng: Rng) -> Signal:
    """A hollow thock, and fibres tearing."""
    thock = wood(rng, 290 * random_factor(rng, 0.15), 0.2)
    return _hit(rng, thock, layer(0.005, -10, crackle(rng, 0.13, 28)))


def impact_metal(rng: Rng) -> Signal:
    """A clang, and the whine of a ricochet."""
    detune = random_factor(rng, 0.15)
    whine = whoosh(rng, 0.35, (5200 * detune, 3000 * detune, 2200 * detune), peak_at=0.15, q=60)
    return _hit(rng, resonator(rng, 0.42, 980 * detune, SHEET_METAL, 0.3), layer(0.01, -9, whine))


def impact_plaster(rng: Rng) -> Signal:
    """A dead pop, and powder running down."""
    pop = noise_burst(rng, 0.09, 400 * random_factor(rng, 0.2), 1600)
    return _hit(rng, pop, layer(0.04, -17, whoosh(rng, 0.26, (4200, 3000), peak_at=0.2, q=1)))


def impact_sand(rng: Rng) -> Signal:
    """A soft thump, and a hiss of grains."""
    spray = whoosh(rng, 0.3, (2600 * random_factor(rng, 0.2), 4600), peak_at=0.08, q=0.8)
    return mix(layer(0, -2, noise_burst(rng, 0.07, 120, 600, 0.002)), spray)


def impact_grass(rng: Rng) -> Signal:
    """A low thud, and clods falling."""
    clods = layer(0.08, -13, lowpass(rubble(rng, 0.18, 7, 250, 700), 1200))
    return mix(thud(rng, 0.12, 150 * random_factor(rng, 0.15), 70), clods, 0.2 * cloth(rng, 0.15))


def impact_snow(rng: Rng) -> Signal:
    """A muffled puff with a short squeak."""
    puff = turbulence(rng, 0.16, 300, 1400, 80) * noise_burst(rng, 0.16, 20, 200, 0.004)
    squeak = layer(0, -3, scrape(rng, 0.1, 1050 * random_factor(rng, 0.15), 420, peak_at=0.15))
    return mix(layer(0, 0, puff), squeak, layer(0, -9, thump(0.08, 200, 110, 1)))


def impact_glass(rng: Rng) -> Signal:
    """A sharp break, and a tinkle."""
    chink = glass(rng, 3300 * random_factor(rng, 0.15), 0.15)
    return _hit(rng, chink, layer(0.015, -3, shards(rng, 0.25, 16, 3000, 8000)))


_STEPS = (
    *(step_marble, step_brick, step_tile, step_wood, step_metal),
    *(step_plaster, step_sand, step_snow, step_glass, step_water),
)
_IMPACTS = (
    *(impact_marble, impact_brick, impact_tile, impact_wood, impact_metal),
    *(impact_plaster, impact_sand, impact_grass, impact_snow, impact_glass),
)
RECIPES = (
    *(Recipe(step, variants=4, rate=HALF_RATE) for step in _STEPS),
    *(Recipe(impact, variants=2, rate=HALF_RATE) for impact in _IMPACTS),
    Recipe(land_body, rate=HALF_RATE),
    Recipe(land_water, rate=HALF_RATE),
)
