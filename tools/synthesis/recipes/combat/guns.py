"""The player's guns, their reloads, the zoom and the melee blow."""

from synthesis.filters import saturate
from synthesis.materials import cloth, coin, crackle, latch, rubble, scrape, steel, stone
from synthesis.recipe import Recipe
from synthesis.recipes.combat.gun_parts import (
    ACTION,
    change_magazine,
    load_shell,
    muzzle_blast,
    pump_action,
)
from synthesis.reverb import outdoor_reverb
from synthesis.signals import Rng, Signal, bounces, layer, mix, random_factor
from synthesis.sources import blast, noise_burst, resonator, thud, thump, whoosh

PISTOL_RELOAD, SMG_RELOAD, SHOTGUN_RELOAD = 1.5, 2.0, 2.5  # Seconds.
ROUND_RELOAD = 0.45

SHELLS_IN = (0.25, 0.42, 0.59)  # Fractions of the reload, which match the reload clip.

CASE_MODES = (1, 1.013, 1.58, 2.21, 2.76, 2.8)  # The modes of a cartridge case.


def pistol_shot(rng: Rng) -> Signal:
    """A hard, dry crack with a ringing slide and an echo off the cliffs."""
    detune = random_factor(rng, 0.04)
    shot = mix(
        muzzle_blast(rng, 0.3, 950 * detune, thump(0.15, 260 * detune, 78), drive=5.5),
        layer(0.004, -17, resonator(rng, 0.16, 1900 * detune, (1, 1.47, 2.09, 2.8))),
        layer(0.06, -13, latch(rng, 1500 * detune, knock_db=-8)),
    )
    casing = layer(rng.uniform(0.4, 0.48), -33, _casing(rng))
    return saturate(mix(outdoor_reverb(rng, shot, seconds=1.2, db=-9), casing), drive=1.6)


def smg_shot(rng: Rng) -> Signal:
    """A tight report and the bolt's click, short enough for ten rounds a second."""
    detune = random_factor(rng, 0.04)
    shot = mix(
        muzzle_blast(rng, 0.16, 1450 * detune, thump(0.1, 280 * detune, 100), drive=5),
        layer(0.042, -12, steel(rng, 1150 * detune, 0.06)),
    )
    return saturate(outdoor_reverb(rng, shot, seconds=0.42, db=-13), drive=1.5)


def shotgun_shot(rng: Rng) -> Signal:
    """A wide boom that rolls away, then the pump."""
    detune = random_factor(rng, 0.04)
    boom = mix(
        muzzle_blast(rng, 0.6, 520 * detune, thump(0.36, 170 * detune, 50), drive=8),
        layer(0.01, -12, thump(0.5, 90, 46, 1)),
        layer(0.007, -8, noise_burst(rng, 0.18, 1200, 8000)),
        layer(0.02, -19, crackle(rng, 0.2, 50)),
    )
    pump = outdoor_reverb(rng, pump_action(rng, 0.17), seconds=0.3, db=-18)
    return saturate(
        mix(layer(0, 0, outdoor_reverb(rng, boom, seconds=1.7, db=-9)), layer(0.45, -7, pump)),
        drive=1.8,
    )


def pistol_reload(rng: Rng) -> Signal:
    """A light magazine and a snapping slide."""
    return change_magazine(rng, PISTOL_RELOAD, 1500)


def smg_reload(rng: Rng) -> Signal:
    """A long magazine and a heavy bolt."""
    return change_magazine(rng, SMG_RELOAD, 950)


def shotgun_reload(rng: Rng) -> Signal:
    """Three shells thumbed into the tube, then the pump."""
    shells = [layer(moment * SHOTGUN_RELOAD - 0.1, -4, load_shell(rng)) for moment in SHELLS_IN]
    handling = mix(
        layer(0, -21, cloth(rng, 0.4)),
        layer(0, -17, steel(rng, 700)),
        *shells,
        *(layer(moment * SHOTGUN_RELOAD + 0.08, -28, cloth(rng, 0.3)) for moment in SHELLS_IN),
        layer(ACTION * SHOTGUN_RELOAD - 0.08, 0, pump_action(rng, 0.15)),
    )
    return outdoor_reverb(rng, saturate(handling, drive=1.8), seconds=0.3, db=-20)


def reload_round(rng: Rng) -> Signal:
    """One shell taken from the belt and thumbed into the tube."""
    handling = mix(layer(0, -17, cloth(rng, 0.2)), layer(0.14, 0, load_shell(rng)))
    return outdoor_reverb(rng, saturate(handling, drive=1.8), seconds=0.25, db=-20)


def zoom(rng: Rng) -> Signal:
    """A lens ring turning to its detent."""
    turn = mix(
        layer(0, -9, steel(rng, 3600, 0.012)),
        layer(0.004, -14, scrape(rng, 0.055, 2600, 1400)),
        layer(0.055, 0, steel(rng, 2900, 0.02)),
        layer(0.055, -9, resonator(rng, 0.04, 820, (1, 2.3))),
    )
    return saturate(turn, drive=1.5)


def casing(rng: Rng) -> Signal:
    """A brass case skipping over stone. Each strike rings the same modes in a new balance."""
    hertz = 4100 * random_factor(rng, 0.12)
    strikes = (
        layer(
            start,
            db + rng.uniform(-2, 1),
            mix(resonator(rng, 0.17, hertz, CASE_MODES, 0.2), _tick(rng)),
        )
        for start, db in bounces(0.11 * random_factor(rng, 0.25), 6)
    )
    return outdoor_reverb(rng, mix(*strikes), seconds=0.15, db=-22)


def shell(rng: Rng) -> Signal:
    """An empty shotgun shell, bouncing on its open end and its brass head in turn."""
    hertz = 880 * random_factor(rng, 0.1)
    hops = bounces(0.125 * random_factor(rng, 0.2), 5, 0.62)
    mouth = (
        layer(
            start,
            db,
            mix(resonator(rng, 0.07, hertz * random_factor(rng, 0.02), (1, 1.7, 3, 5)), _tick(rng)),
        )
        for start, db in hops
    )
    head = (layer(start + 0.012, db - 9, steel(rng, 2700, 0.025)) for start, db in hops[1::2])
    return outdoor_reverb(rng, mix(*mouth, *head), seconds=0.15, db=-22)


def dry_fire(rng: Rng) -> Signal:
    """A trigger, and a hammer falling on an empty chamber."""
    click = mix(
        layer(0, -9, steel(rng, 2600, 0.03)), layer(0.022, 0, latch(rng, 1750, knock_db=-11))
    )
    return outdoor_reverb(rng, saturate(click, drive=1.6), seconds=0.2, db=-22)


def weapon_draw(rng: Rng) -> Signal:
    """Steel leaving leather and settling in the hand."""
    draw = mix(
        layer(0, -9, cloth(rng, 0.3)),
        layer(0, -12, steel(rng, 900)),
        layer(0.02, -10, scrape(rng, 0.17, 1700, 500)),
        layer(0.19, 0, latch(rng, 1250, knock_db=-3)),
    )
    return outdoor_reverb(rng, saturate(draw, drive=1.5), seconds=0.25, db=-20)


def melee_swing(rng: Rng) -> Signal:
    """An arm and a gun butt cutting the air."""
    detune = random_factor(rng, 0.15)
    return mix(
        layer(
            0, 0, whoosh(rng, 0.28, (300 * detune, 1100 * detune, 600, 250), peak_at=0.35, q=2.5)
        ),
        layer(0.02, -11, whoosh(rng, 0.18, (1800, 4200 * detune, 1500), peak_at=0.4, q=3)),
        layer(0, -14, cloth(rng, 0.16)),
    )


def melee_hit(rng: Rng) -> Signal:
    """A gun butt breaking an enemy's rock crust."""
    blow = mix(
        layer(0, -1, thud(rng, 0.22, 210 * random_factor(rng), 68)),
        layer(0, 0, stone(rng, 380 * random_factor(rng))),
        layer(0, -3, blast(rng, 0.2, 6000, 700)),
        layer(0.004, -10, steel(rng, 800, 0.16)),
        layer(0.02, -12, rubble(rng, 0.3, 22, 700, 3200)),
    )
    return outdoor_reverb(rng, saturate(blow, drive=3), seconds=0.4, db=-16)


def _tick(rng: Rng) -> Signal:
    return 0.5 * noise_burst(rng, 0.008, 1500, 11_000, 0.00005)


def _casing(rng: Rng) -> Signal:
    hertz = 3900 * random_factor(rng, 0.1)
    bounces = ((0, 0), (0.09, -5), (0.145, -10))
    return mix(*(layer(start, db, coin(rng, hertz, 0.12)) for start, db in bounces))


RECIPES = (
    Recipe(pistol_shot, variants=3),
    Recipe(smg_shot, variants=3),
    Recipe(shotgun_shot, variants=2),
    Recipe(pistol_reload, seconds=PISTOL_RELOAD),
    Recipe(smg_reload, seconds=SMG_RELOAD),
    Recipe(shotgun_reload, seconds=SHOTGUN_RELOAD),
    Recipe(reload_round, variants=3, seconds=ROUND_RELOAD),
    Recipe(zoom),
    Recipe(casing, variants=3),
    Recipe(shell, variants=2),
    Recipe(dry_fire),
    Recipe(weapon_draw),
    Recipe(melee_swing, variants=2),
    Recipe(melee_hit, variants=2),
)
