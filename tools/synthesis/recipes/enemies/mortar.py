"""The mortar, a rusty iron crab with a furnace on its back, and its falling shell."""

import numpy as np

from synthesis.filters import resonate, saturate, swept_filter
from synthesis.materials import (
    RISING,
    crackle,
    flame,
    shatter,
)
from synthesis.recipe import Recipe
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    bounces,
    envelope,
    fade,
    glide,
    layer,
    mix,
    random_factor,
    swell,
)
from synthesis.sources import (
    blast,
    noise_burst,
    phase,
    random_drift,
    resonator,
    thud,
    thump,
    turbulence,
    whoosh,
)
from synthesis.tones import tremolo, whistle

WINDUP_SECONDS = 0.9
FLIGHT_SECONDS = 1.6
PLATE_MODES = (1, 1.02, 1.59, 2.14, 2.3, 2.92, 3.6, 4.15, 5.4, 6.9)


def mortar_alert(rng: Rng) -> Signal:
    """Two claws clank, and a rusty hinge groans like a ship's horn."""
    detune = random_factor(rng, 0.08)
    call = mix(
        layer(0, -2, _clank(rng, 520 * detune, 0.2)),
        layer(0.13, -2, _clank(rng, 430 * detune, 0.2)),
        layer(0.22, 0, _creak(rng, 0.75, (70 * detune, 128 * detune, 120 * detune, 60))),
        layer(0.22, -9, flame(rng, 0.75, 260, 14) * swell(0.75, 0.4)),
    )
    return outdoor_reverb(rng, saturate(call, drive=1.6), seconds=0.7, db=-12)


def mortar_windup(rng: Rng) -> Signal:
    """A fire door clangs open, and the furnace draws a long, rising breath up its flue."""
    draught = turbulence(rng, WINDUP_SECONDS, 120, 6000, 40)
    pitch = glide(WINDUP_SECONDS, (210, 290, 520))
    flue = mix(*(swept_filter(draught, pitch * mode, 22)[1] / mode**0.4 for mode in (1, 3, 5, 7)))
    effort = envelope(WINDUP_SECONDS, (0.3, 0.5, 0.75, 1))
    breath = mix(
        layer(0, -2, _clank(rng, 610, 0.4)),
        layer(0, 0, fade(flue * effort, rise=0.03, fall=0.01)),
        layer(0, -5, flame(rng, WINDUP_SECONDS, 240, 22) * effort),
        layer(0, -9, whoosh(rng, WINDUP_SECONDS, (700, 3400), peak_at=0.95, q=1.5)),
        layer(0, -13, crackle(rng, WINDUP_SECONDS, 45, RISING)),
    )
    return saturate(breath, drive=1.8)


def mortar_attack(rng: Rng) -> Signal:
    """A deep, hollow thump from an iron pipe, and the shell rushing upward."""
    detune = random_factor(rng, 0.06)
    gas = blast(rng, 0.45, 3000, 350)
    shot = mix(
        layer(0, -4, thump(0.5, 230 * detune, 56, 3)),
        layer(0, 0, resonator(rng, 0.8, 148 * detune, (1, 3, 5, 7), 0)),
        layer(0, 0, resonate(gas, 444 * detune, 14) + resonate(gas, 740 * detune, 14)),
        layer(0, -3, gas),
        layer(0, -4, noise_burst(rng, 0.03, 900, 6000)),
        layer(0.05, -9, _clank(rng, 330 * detune, 0.4)),
        layer(0.05, -14, whoosh(rng, 0.6, (600, 1500, 2300), peak_at=0.2, q=7)),
    )
    return outdoor_reverb(rng, saturate(shot, drive=2.4), seconds=1.1, db=-10)


def mortar_step(rng: Rng) -> Signal:
    """Two iron legs stab the ground, and a joint squeaks."""
    detune = random_factor(rng, 0.14)
    step = mix(
        layer(0, 0, _clank(rng, 470 * detune, 0.3)),
        layer(0, -12, thud(rng, 0.1, 190, 95)),
        layer(0.13 * random_factor(rng, 0.2), -1, _clank(rng, 680 * detune, 0.26)),
        layer(0.03, -14, _creak(rng, 0.16, (260 * detune, 380 * detune))),
    )
    return outdoor_reverb(rng, saturate(step, drive=1.6), seconds=0.22, db=-18)


def mortar_death(rng: Rng) -> Signal:
    """A boiler splits and sighs out its fire, and iron plates clatter down."""
    detune = random_factor(rng, 0.1)
    plates = (
        layer(0.42 + start, db / 2 - 4, _clank(rng, rng.uniform(300, 760), 0.3))
        for start, db in bounces(0.17, 6, 0.75)
    )
    death = mix(
        layer(0, 0, shatter(rng, 0.35, 150 * detune)),
        layer(0, 0, _clank(rng, 215 * detune, 1.0)),
        layer(0.05, -6, _creak(rng, 0.7, (150 * detune, 90, 28))),
        layer(0.03, -10, whoosh(rng, 1.1, (3000, 1200, 350), peak_at=0.1, q=2)),
        *plates,
    )
    return outdoor_reverb(rng, saturate(death, drive=1.8), seconds=0.6, db=-14)


def shell_warning(rng: Rng) -> Signal:
    """A hollow, falling whistle that comes in ever faster whoops as the shell tumbles.

    The whoops tell it from a meteor, and its low pitch from a diving kamikaze.
    """
    pitch = (1500, 1300, 1060, 820, 560)
    level = (0.55, 0.65, 0.75, 0.9, 1)
    note = mix(
        whistle(rng, FLIGHT_SECONDS, pitch, level),
        0.3 * whistle(rng, FLIGHT_SECONDS, tuple(3 * hertz for hertz in pitch), level),
    )
    fall = mix(
        layer(0, 0, note * tremolo(FLIGHT_SECONDS, (5, 8, 17), 0.85)),
        layer(FLIGHT_SECONDS - 0.6, -6, whoosh(rng, 0.6, (1500, 450), peak_at=0.95, q=1.5)),
    )
    return saturate(fall, drive=1.3)


def _clank(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A struck iron plate, dulled by rust."""
    rust = noise_burst(rng, 0.05, hertz, 7000)
    return mix(resonator(rng, seconds, hertz, PLATE_MODES, 0.3), 0.6 * rust)


def _creak(rng: Rng, seconds: float, rate: Breakpoints) -> Signal:
    """A dry hinge that slips `rate` times a second, and rings the iron body."""
    angle = phase(glide(seconds, rate) * np.exp(0.03 * random_drift(rng, seconds, 40)))
    slips = np.diff(angle // (2 * np.pi), prepend=0) * rng.uniform(0.6, 1, len(angle))
    body = mix(*(resonate(slips, 370 * mode, 30) / mode**0.5 for mode in PLATE_MODES))
    return fade(body, rise=0.15 * seconds, fall=0.4 * seconds)


RECIPES = (
    Recipe(mortar_alert, variants=2),
    Recipe(mortar_windup, seconds=WINDUP_SECONDS),
    Recipe(mortar_attack, variants=2),
    Recipe(mortar_step, variants=3),
    Recipe(mortar_death, variants=2),
    Recipe(shell_warning, seconds=FLIGHT_SECONDS),
)
