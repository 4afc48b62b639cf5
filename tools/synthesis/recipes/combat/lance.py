"""The lance, a rail that fires along a charged crystal."""

import numpy as np

from synthesis.filters import saturate
from synthesis.instruments import note_hertz
from synthesis.materials import cloth, glass, latch, scrape, steel
from synthesis.recipe import Recipe
from synthesis.recipes.combat.gun_parts import finish_reload, reload_moments
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, envelope, glide, layer, mix, random_factor
from synthesis.sources import blast, noise_burst, phase, shock_wave, thump, whoosh
from synthesis.tones import hum, tremolo, zap

RELOAD_SECONDS = 2.4
CHARGE_SECONDS = 0.8


def lance_shot(rng: Rng) -> Signal:
    """A whip crack and a deep recoil, and the crystal ringing on after them."""
    detune = random_factor(rng, 0.03)
    crack = mix(
        layer(0, 0, saturate(blast(rng, 0.4, 15_000, 2800), drive=6)),
        layer(0, 0, shock_wave(0.0012)),
        layer(0, -1, noise_burst(rng, 0.06, 2800, 15_000, 0.00005)),
        layer(0, -3, zap(0.4, 7000 * detune, 330)),
        layer(0.004, -6, thump(0.5, 240 * detune, 46, 3)),
    )
    ring = mix(
        layer(0, -2, glass(rng, note_hertz("D5"), 2.2)),
        layer(0, 0, glass(rng, note_hertz("D6"), 2.2)),
        layer(0, -3, glass(rng, note_hertz("A6"), 1.9)),
    )
    shot = mix(
        layer(0, 0, saturate(crack, drive=2)),
        layer(0.008, -2, ring),
        layer(0.02, -15, whoosh(rng, 0.7, (9000, 4000, 2200), peak_at=0.06, q=5)),
    )
    return saturate(outdoor_reverb(rng, shot, seconds=1.6, db=-9), drive=2)


def lance_charge(rng: Rng) -> Signal:
    """The crystal sings up two octaves to the note of its shot, and starts to shiver."""
    pitch = (note_hertz("D4"), note_hertz("E5"), note_hertz("D6"))
    fifth = tuple(hertz * 1.5 for hertz in pitch)
    level = (0.22, 0.3, 0.42, 0.62, 1)
    # A hum beats, so a steady octave above it carries the rise in level.
    octave = np.sin(2 * phase(glide(CHARGE_SECONDS, pitch))) * envelope(CHARGE_SECONDS, level)
    song = mix(
        layer(0, -4, octave),
        layer(0, 0, hum(rng, CHARGE_SECONDS, pitch, level)),
        layer(0, -5, hum(rng, CHARGE_SECONDS, fifth, (0, 0.1, 0.25, 0.5, 1))),
    )
    return mix(
        layer(0, -10, glass(rng, note_hertz("D6"), 0.15)),
        layer(0, 0, song * tremolo(CHARGE_SECONDS, (14, 50), 0.3)),
        layer(0, -11, whoosh(rng, CHARGE_SECONDS, (2000, 9000), peak_at=0.97, q=6)),
    )


def lance_reload(rng: Rng) -> Signal:
    """A spent crystal slides out, a new one chimes into the rail, and the clamp wakes it."""
    out, seated, action = reload_moments(RELOAD_SECONDS)
    waking = hum(rng, 0.36, (note_hertz("A4"), note_hertz("D5"), note_hertz("D5")), (0.6, 1, 0))
    return finish_reload(
        rng,
        layer(0, -22, cloth(rng, out)),
        layer(0, -19, steel(rng, 900)),
        layer(out - 0.01, -3, latch(rng, 1300, knock_db=-6)),
        layer(out + 0.02, -12, scrape(rng, 0.22, 2900, 1200, peak_at=0.25)),
        layer(out + 0.03, -18, hum(rng, 0.4, (note_hertz("D5"), note_hertz("D4")), (1, 0.5, 0))),
        layer(out + 0.2, -12, glass(rng, note_hertz("A6"), 0.35)),
        layer(out + 0.3, -25, cloth(rng, seated - out - 0.3)),
        layer(seated - 0.22, -14, glass(rng, note_hertz("E7"), 0.12)),
        layer(seated - 0.2, -11, scrape(rng, 0.2, 2400, 1300, peak_at=0.8)),
        layer(seated - 0.01, -2, latch(rng, 800, knock_db=0)),
        layer(seated, -7, glass(rng, note_hertz("D6"), 0.7)),
        layer(action - 0.1, -11, scrape(rng, 0.1, 1100, 900)),
        layer(action - 0.01, 0, latch(rng, 1050, knock_db=0)),
        layer(action, -15, waking),
    )


RECIPES = (
    Recipe(lance_shot, variants=2),
    Recipe(lance_charge, seconds=CHARGE_SECONDS),
    Recipe(lance_reload, seconds=RELOAD_SECONDS),
)
