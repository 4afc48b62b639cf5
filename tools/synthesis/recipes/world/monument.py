"""The monument: its lighting, and its seal."""

from synthesis.filters import saturate
from synthesis.instruments import bell, peal, pitch
from synthesis.materials import glass, rubble, scrape, shards, stone
from synthesis.recipe import Recipe
from synthesis.reverb import hall
from synthesis.signals import Rng, Signal, at, fade, fit, mix
from synthesis.sources import blast, thud, thump, whoosh
from synthesis.tones import hum

LIGHT = 3.6  # Seconds.
BLOOM = 1.4  # Where `win` lands on its open D.


def monument_light(rng: Rng) -> Signal:
    """Stone unlocks and light gathers. It keeps to D, A and E, which suit every chord of `win`."""
    unlock = mix(
        at(0, 0, _bolt(rng, 260)),
        at(0.05, -5, scrape(rng, 0.5, 380, 140, 0.6)),
        at(0.47, 0, _bolt(rng, 190)),
        at(0.48, -12, rubble(rng, 0.5, 24, 600, 2800)),
    )
    gathering = (
        at(start, -10, hum(rng, BLOOM - start, (pitch(note),), (0, 0.15, 0.45, 1)))
        for start, note in ((0.2, "D4"), (0.45, "A4"), (0.7, "D5"), (0.93, "A5"))
    )
    halo = (
        at(BLOOM, db, hum(rng, 2.1, (pitch(note),), (0.8, 1, 0.5, 0.2, 0)))
        for note, db in (("D4", -9), ("A4", -10), ("E5", -12), ("A5", -15))
    )
    light = mix(
        at(0, -3, saturate(unlock, 2)),
        *gathering,
        at(0.4, -10, whoosh(rng, 1.02, (400, 1600, 8000), 0.93, 3)),
        at(BLOOM, -6, thump(0.9, 150, pitch("D2"), 1.5)),
        at(BLOOM, 0, peal(rng, "D5 A5 D6 E6 A6", 0.012, 3)),
        at(BLOOM, -5, bell(rng, "D4", 3)),
        at(BLOOM, -12, glass(rng, pitch("D7"), 1.5)),
        *halo,
    )
    return fade(fit(hall(rng, light, 1.8, -8), LIGHT), 0, 0.6)


def seal_break(rng: Rng) -> Signal:
    """Cracks run through a great pane, it bursts, and the monument's own note is freed."""
    cracks = (
        at(start, -6 + 15 * start, glass(rng, hertz, 0.12))
        for start, hertz in ((0, 1900), (0.11, 2600), (0.18, 2200), (0.23, 3300))
    )
    pane = mix(
        at(0, 0, blast(rng, 0.6, 12_000, 1800)),
        at(0, -3, thud(rng, 0.6, 160, 50)),
        *(at(0, -3, glass(rng, hertz, 0.9)) for hertz in (415, 622, 932)),
    )
    breaking = mix(
        *cracks,
        at(0.28, 0, saturate(pane, 2.5)),
        at(0.3, 2, shards(rng, 1.4, 340, 900, 7000)),
        at(0.4, -13, hum(rng, 1.5, (pitch("D5"),), (0, 1, 0.5, 0))),
        at(0.5, -15, hum(rng, 1.4, (pitch("A5"),), (0, 1, 0.5, 0))),
    )
    return hall(rng, breaking, 1.2, -9)


def _bolt(rng: Rng, hertz: float) -> Signal:
    return mix(stone(rng, hertz), at(0.02, -2, thud(rng, 0.3, hertz * 0.6, 55)))


RECIPES = (Recipe(monument_light, seconds=LIGHT), Recipe(seal_break))
