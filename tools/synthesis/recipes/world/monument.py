"""Sounds of the monument being lit, and of its seal breaking."""

from synthesis.filters import saturate
from synthesis.instruments import bell, bell_run, note_hertz
from synthesis.materials import glass, rubble, scrape, shards, stone
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, fade, fit_length, layer, mix
from synthesis.sources import blast, thud, thump, whoosh
from synthesis.tones import hum

LIGHT_SECONDS = 3.6
CLIMAX = 1.4  # Seconds until the `win` stinger reaches its last chord.


def monument_light(rng: Rng) -> Signal:
    """Stone unlocks, and a hum builds to bells. Its notes, D, A and E, fit all of `win`."""
    unlock = mix(
        layer(0, 0, _bolt(rng, 260)),
        layer(0.05, -5, scrape(rng, 0.5, 380, 140, peak_at=0.6)),
        layer(0.47, 0, _bolt(rng, 190)),
        layer(0.48, -12, rubble(rng, 0.5, 24, 600, 2800)),
    )
    gathering = (
        layer(start, -10, hum(rng, CLIMAX - start, (note_hertz(note),), (0, 0.15, 0.45, 1)))
        for start, note in ((0.2, "D4"), (0.45, "A4"), (0.7, "D5"), (0.93, "A5"))
    )
    halo = (
        layer(CLIMAX, db, hum(rng, 2.1, (note_hertz(note),), (0.8, 1, 0.5, 0.2, 0)))
        for note, db in (("D4", -9), ("A4", -10), ("E5", -12), ("A5", -15))
    )
    light = mix(
        layer(0, -3, saturate(unlock, drive=2)),
        *gathering,
        layer(0.4, -10, whoosh(rng, 1.02, (400, 1600, 8000), peak_at=0.93, q=3)),
        layer(CLIMAX, -6, thump(0.9, 150, note_hertz("D2"), 1.5)),
        layer(CLIMAX, 0, bell_run(rng, "D5 A5 D6 E6 A6", 0.012, 3)),
        layer(CLIMAX, -5, bell(rng, "D4", 3)),
        layer(CLIMAX, -12, glass(rng, note_hertz("D7"), 1.5)),
        *halo,
    )
    return fade(
        fit_length(hall_reverb(rng, light, seconds=1.8, db=-8), LIGHT_SECONDS), rise=0, fall=0.6
    )


def seal_break(rng: Rng) -> Signal:
    """A large pane of glass cracks and bursts, and leaves the monument humming."""
    cracks = (
        layer(start, -6 + 15 * start, glass(rng, hertz, 0.12))
        for start, hertz in ((0, 1900), (0.11, 2600), (0.18, 2200), (0.23, 3300))
    )
    pane = mix(
        layer(0, 0, blast(rng, 0.6, 12_000, 1800)),
        layer(0, -3, thud(rng, 0.6, 160, 50)),
        *(layer(0, -3, glass(rng, hertz, 0.9)) for hertz in (415, 622, 932)),
    )
    breaking = mix(
        *cracks,
        layer(0.28, 0, saturate(pane, drive=2.5)),
        layer(0.3, 2, shards(rng, 1.4, 340, 900, 7000)),
        layer(0.4, -13, hum(rng, 1.5, (note_hertz("D5"),), (0, 1, 0.5, 0))),
        layer(0.5, -15, hum(rng, 1.4, (note_hertz("A5"),), (0, 1, 0.5, 0))),
    )
    return hall_reverb(rng, breaking, seconds=1.2, db=-9)


def _bolt(rng: Rng, hertz: float) -> Signal:
    return mix(stone(rng, hertz), layer(0.02, -2, thud(rng, 0.3, hertz * 0.6, 55)))


RECIPES = (Recipe(monument_light, seconds=LIGHT_SECONDS), Recipe(seal_break))
