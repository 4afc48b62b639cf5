"""Sounds for designers' weapons: a rifle, a sniper rifle, a rocket launcher and a charge."""

import numpy as np

from synthesis.filters import lowpass, saturate, swept_filter
from synthesis.materials import STEADY, cloth, coin, crackle, latch, scrape, steel
from synthesis.recipe import Recipe
from synthesis.recipes.combat.gun_parts import (
    change_magazine,
    finish_reload,
    muzzle_blast,
    reload_moments,
)
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, decay, envelope, fade, glide, layer, mix, random_factor
from synthesis.sources import (
    noise_burst,
    phase,
    resonator,
    shock_wave,
    thud,
    thump,
    turbulence,
    whoosh,
)
from synthesis.tones import hum, tremolo, whistle

RIFLE_RELOAD, SNIPER_RELOAD, ROCKET_RELOAD = 2.0, 2.5, 2.4  # Seconds.
CHARGE_SECONDS = 0.8


def rifle_shot(rng: Rng) -> Signal:
    """A hard crack, a deep bark and a ringing spring, with an echo that outlasts a burst."""
    detune = random_factor(rng, 0.04)
    shot = mix(
        muzzle_blast(rng, 0.15, 620 * detune, thump(0.1, 330 * detune, 95), drive=8),
        layer(0, -4, shock_wave(0.0003)),
        layer(0.003, -5, resonator(rng, 0.3, 690 * detune, (1, 2.76, 5.4), 0.5)),
        layer(0.026, -15, steel(rng, 2100 * detune, 0.03)),
    )
    return saturate(outdoor_reverb(rng, shot, seconds=1.0, db=-11), drive=1.8)


def sniper_shot(rng: Rng) -> Signal:
    """A supersonic crack and a boom that the cliffs throw back twice, then the bolt."""
    detune = random_factor(rng, 0.03)
    boom = mix(
        layer(0, 0, muzzle_blast(rng, 0.45, 720 * detune, thump(0.4, 200 * detune, 44), drive=9)),
        layer(0, -2, noise_burst(rng, 0.07, 2500, 14_000, 0.00005)),
    )
    far = lowpass(boom, 1500)
    shot = mix(
        layer(0, 0, boom),
        layer(0.27, -13, far),
        layer(1.15, -25, far),
        layer(0.03, -13, turbulence(rng, 3, 70, 800, 9) * decay(3, 0.08)),
    )
    rolling = outdoor_reverb(rng, shot, seconds=2.6, db=-7)
    bolt = mix(_open_bolt(rng), layer(0.24, 0, _close_bolt(rng)))
    return saturate(mix(layer(0, 0, rolling), layer(0.52, -11, bolt)), drive=1.9)


def rocket_shot(rng: Rng) -> Signal:
    """An igniter's pop, then a motor that roars out of the tube and fades into the distance."""
    detune = random_factor(rng, 0.06)
    exhaust = saturate(turbulence(rng, 1.2, 150, 9000, 140), drive=3)
    motor, _ = swept_filter(exhaust, glide(1.2, (9000, 5000, 2200, 1100, 600)), 1.2)
    launch = mix(
        layer(0, -3, noise_burst(rng, 0.03, 1200, 10_000, 0.00005)),
        layer(0, -2, thud(rng, 0.25, 190 * detune, 65)),
        layer(0.02, 0, fade(motor * envelope(1.2, (1, 0.8, 0.4, 0.18, 0.07, 0)), 0.06, 0.05)),
        layer(0.01, 0, whoosh(rng, 0.9, (900, 2900 * detune, 1700, 1100, 800), 0.17, q=5)),
        layer(0.05, -12, crackle(rng, 0.6, 90)),
    )
    return outdoor_reverb(rng, saturate(launch, drive=1.8), seconds=0.8, db=-12)


def rifle_reload(rng: Rng) -> Signal:
    """A magazine is changed and slapped, and the charging handle rings."""
    _, seated, action = reload_moments(RIFLE_RELOAD)
    return mix(
        layer(0, 0, change_magazine(rng, RIFLE_RELOAD, 1220)),
        layer(seated + 0.14, -5, thud(rng, 0.09, 260, 130)),
        layer(action + 0.01, -13, resonator(rng, 0.3, 690, (1, 1.01, 2.76, 5.4))),
    )


def sniper_reload(rng: Rng) -> Signal:
    """The bolt is drawn, a clip of long rounds is stripped in, and the bolt is locked down."""
    out, seated, action = reload_moments(SNIPER_RELOAD)
    rounds = (
        layer(seated - 0.075 * left, -8, coin(rng, 1500 + 130 * left, 0.07)) for left in range(1, 5)
    )
    return finish_reload(
        rng,
        layer(0, -22, cloth(rng, out)),
        layer(out - 0.17, -2, _open_bolt(rng)),
        layer(out + 0.12, -25, cloth(rng, 0.5)),
        layer(seated - 0.44, -9, steel(rng, 1700, 0.05)),
        layer(seated - 0.32, -14, scrape(rng, 0.32, 1300, 500)),
        *rounds,
        layer(seated - 0.01, -3, latch(rng, 900, knock_db=-1)),
        layer(action - 0.17, 0, _close_bolt(rng)),
    )


def rocket_reload(rng: Rng) -> Signal:
    """A breech swings open, a rocket slides down the hollow tube, and the launcher arms."""
    out, seated, action = reload_moments(ROCKET_RELOAD)
    tube = (1, 2, 3, 4, 5)
    return finish_reload(
        rng,
        layer(0, -21, cloth(rng, out)),
        layer(out - 0.01, -3, latch(rng, 560, knock_db=-1)),
        layer(out, -10, resonator(rng, 0.35, 185, tube)),
        layer(out + 0.1, -24, cloth(rng, 0.4)),
        layer(seated - 0.52, -11, steel(rng, 760, 0.1)),
        layer(seated - 0.5, -9, scrape(rng, 0.52, 430, 700, peak_at=0.75)),
        layer(seated - 0.5, -14, whoosh(rng, 0.52, (350, 900), peak_at=0.8, q=12)),
        layer(seated - 0.01, 0, thud(rng, 0.2, 200, 90)),
        layer(seated, -4, resonator(rng, 0.35, 260, tube)),
        layer(action - 0.01, 0, latch(rng, 720, knock_db=1)),
        *(layer(action + after, -18, hum(rng, 0.06, (1760,), STEADY)) for after in (0.13, 0.23)),
    )


def weapon_charge(rng: Rng) -> Signal:
    """A dynamo spinning up: a rough whine that climbs, and throbs ever faster."""
    level = (0.25, 0.4, 0.65, 1)
    angle = phase(glide(CHARGE_SECONDS, (95, 210, 380)))
    harmonics = mix(*(np.sin(number * angle) / number for number in range(1, 10)))
    dynamo = fade(harmonics * envelope(CHARGE_SECONDS, level), rise=0.004, fall=0.01)
    return mix(
        layer(0, -9, steel(rng, 1300, 0.03)),
        layer(0, 0, dynamo * tremolo(CHARGE_SECONDS, (9, 34), 0.45)),
        layer(0, -6, whistle(rng, CHARGE_SECONDS, (570, 1260, 2280), level)),
    )


def _open_bolt(rng: Rng) -> Signal:
    """A bolt lifted and drawn, which reaches the back at 0.17 s."""
    return mix(
        layer(0, -5, latch(rng, 1500, knock_db=-9)),
        layer(0.05, -8, scrape(rng, 0.12, 1250, 1000)),
        layer(0.16, 0, latch(rng, 1050, knock_db=-5)),
    )


def _close_bolt(rng: Rng) -> Signal:
    """A bolt pushed home and turned down, which locks at 0.17 s."""
    return mix(
        layer(0, -8, scrape(rng, 0.1, 1050, 1000)),
        layer(0.08, -5, steel(rng, 950)),
        layer(0.16, 0, latch(rng, 780, knock_db=0)),
    )


RECIPES = (
    Recipe(rifle_shot, variants=3),
    Recipe(sniper_shot),
    Recipe(rocket_shot, variants=2),
    Recipe(rifle_reload, seconds=RIFLE_RELOAD),
    Recipe(sniper_reload, seconds=SNIPER_RELOAD),
    Recipe(rocket_reload, seconds=ROCKET_RELOAD),
    Recipe(weapon_charge, seconds=CHARGE_SECONDS),
)
