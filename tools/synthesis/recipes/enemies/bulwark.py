"""The bulwark, which drags a slab of pumice and grunts behind it."""

import numpy as np

from synthesis.filters import saturate, swept_filter
from synthesis.materials import (
    rubble,
    shatter,
    stone,
)
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    glide,
    layer,
    mix,
    normalise,
    random_factor,
    swell,
)
from synthesis.sources import (
    blast,
    resonator,
    thud,
    thump,
    turbulence,
    whoosh,
)
from synthesis.tones import tremolo
from synthesis.voices import CreatureVoice

BULWARK = CreatureVoice(size=1.5, roughness=0.3, breath=0.3, rattle=11, drive=2)

WINDUP_SECONDS = 0.7
SLAB_MODES = (1, 1.47, 2.09, 2.56, 3.4, 4.6)


def bulwark_alert(rng: Rng) -> Signal:
    """Two beats of a fist on the slab, and a short, muffled challenge."""
    detune = random_factor(rng, 0.08)
    hoot = BULWARK.vocalise(rng, 0.45, (84 * detune, 112 * detune, 104 * detune, 80), "uoou")
    challenge = mix(
        layer(0, 0, _knock(rng, 290 * detune)),
        layer(0.19, 0, _knock(rng, 290 * detune)),
        layer(0.38, -3, hoot),
    )
    return outdoor_reverb(rng, saturate(challenge, drive=1.8), seconds=0.6, db=-12)


def bulwark_windup(rng: Rng) -> Signal:
    """The slab is planted, then hauled back in three harsh jerks, each higher than the last."""
    jerks = (
        layer(start, db, _drag(rng, 0.2, (hertz, hertz * 1.3), peak_at=0.7))
        for start, db, hertz in ((0.06, -4, 850), (0.29, -2, 1150), (0.5, 0, 1550))
    )
    strain = BULWARK.vocalise(rng, WINDUP_SECONDS, (78, 92, 135), "uuo", (0.3, 0.6, 1))
    haul = mix(layer(0, -1, _knock(rng, 340)), *jerks, layer(0, -12, strain))
    return saturate(haul, drive=2)


def bulwark_attack(rng: Rng) -> Signal:
    """A grunt, a wall of air, and the flat slam of the slab."""
    detune = random_factor(rng, 0.08)
    shove = mix(
        layer(0, -5, BULWARK.vocalise(rng, 0.22, (150 * detune, 120, 75), "oou", (1, 0.7, 0))),
        layer(0, -5, whoosh(rng, 0.16, (250, 800, 400), peak_at=0.3, q=1.2)),
        layer(0.04, 0, _knock(rng, 220 * detune)),
        layer(0.04, -2, thud(rng, 0.35, 150 * detune, 58)),
        layer(0.04, -3, blast(rng, 0.14, 6000, 1200)),
        layer(0.08, -11, _drag(rng, 0.32, (1100, 600), peak_at=0.15)),
    )
    return outdoor_reverb(rng, saturate(shove, drive=2.4), seconds=0.5, db=-14)


def bulwark_step(rng: Rng) -> Signal:
    """A footfall, and the slab rasping after it until it bumps to rest."""
    detune = random_factor(rng, 0.14)
    step = mix(
        layer(0, -2, thud(rng, 0.16, 140 * detune, 70)),
        layer(0.04, -6, _drag(rng, 0.38, (620 * detune, 800 * detune, 560), peak_at=0.45)),
        layer(0.36, -7, _knock(rng, 270 * detune)),
    )
    return outdoor_reverb(rng, saturate(step, drive=1.5), seconds=0.25, db=-18)


def bulwark_death(rng: Rng) -> Signal:
    """A crack and a groan; the slab tips, falls flat and crumbles into light clinker."""
    detune = random_factor(rng, 0.1)
    groan = BULWARK.vocalise(rng, 0.55, (125 * detune, 100, 52), "oou", (1, 0.7, 0))
    death = mix(
        layer(0, -2, shatter(rng, 0.2, 240 * detune)),
        layer(0.03, -7, groan),
        layer(0.2, -11, _drag(rng, 0.36, (1000, 480), peak_at=0.8)),
        layer(0.55, 0, _knock(rng, 180 * detune)),
        layer(0.55, -1, shatter(rng, 0.45, 130 * detune)),
        layer(0.58, -6, rubble(rng, 0.65, 70, 900, 3600)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.8), seconds=0.6, db=-14)


def _knock(rng: Rng, hertz: float) -> Signal:
    """A blow on the slab, which is so full of air that it sounds almost wooden."""
    return mix(
        resonator(rng, 0.24, hertz, SLAB_MODES, 0.4),
        layer(0, -3, stone(rng, hertz * 2.5)),
        layer(0, -8, thump(0.14, hertz * 0.7, hertz * 0.3)),
    )


def _drag(rng: Rng, seconds: float, hertz: Breakpoints, peak_at: float) -> Signal:
    """Pumice juddering over rock, with a rasp that follows `hertz`."""
    judder = tremolo(seconds, (hertz[0] / 22, hertz[-1] / 22), 0.75)
    grit = turbulence(rng, seconds, 200, 8000, 400) * judder
    rasp = mix(
        *(swept_filter(grit, glide(seconds, hertz) * mode, 24)[1] for mode in SLAB_MODES[:4])
    )
    return saturate(normalise(rasp) + 0.2 * grit, drive=2) * np.sqrt(swell(seconds, peak_at))


RECIPES = (
    Recipe(bulwark_alert, variants=2),
    Recipe(bulwark_windup, seconds=WINDUP_SECONDS),
    Recipe(bulwark_attack, variants=2),
    Recipe(bulwark_step, variants=3),
    Recipe(bulwark_death, variants=2),
)
