"""The player's guns, their reloads, and the melee blow."""

from synthesis.filters import highpass, resonate, saturate
from synthesis.materials import cloth, coin, crackle, latch, rubble, scrape, steel, stone
from synthesis.recipe import Recipe
from synthesis.reverb import outdoors
from synthesis.signals import Rng, Signal, at, bounces, mix, vary
from synthesis.sources import blast, burst, modes, shock, thud, thump, whoosh

PISTOL_RELOAD, SMG_RELOAD, SHOTGUN_RELOAD = 1.5, 2.0, 2.5  # Seconds.

# Fractions of a reload, which the animations share.
MAGAZINE_OUT, MAGAZINE_IN, ACTION = 0.20, 0.62, 0.84
SHELLS = (0.25, 0.42, 0.59)

TUBE = (1, 1.013, 1.58, 2.21, 2.76, 2.8)  # The modes of a cartridge case.


def pistol_shot(rng: Rng) -> Signal:
    """A hard, dry crack with a ringing slide and an echo off the cliffs."""
    tune = vary(rng, 0.04)
    shot = mix(
        _report(rng, 0.3, 950 * tune, thump(0.15, 260 * tune, 78), drive=5.5),
        at(0.004, -17, modes(rng, 0.16, 1900 * tune, (1, 1.47, 2.09, 2.8))),
        at(0.06, -13, latch(rng, 1500 * tune, -8)),
    )
    casing = at(rng.uniform(0.4, 0.48), -33, _casing(rng))
    return saturate(mix(outdoors(rng, shot, 1.2, -9), casing), 1.6)


def smg_shot(rng: Rng) -> Signal:
    """A tight bark and a bolt, out of the way before the next round a tenth of a second on."""
    tune = vary(rng, 0.04)
    shot = mix(
        _report(rng, 0.16, 1450 * tune, thump(0.1, 280 * tune, 100), drive=5),
        at(0.042, -12, steel(rng, 1150 * tune, 0.06)),
    )
    return saturate(outdoors(rng, shot, 0.42, -13), 1.5)


def shotgun_shot(rng: Rng) -> Signal:
    """A wide boom that rolls away, then the pump."""
    tune = vary(rng, 0.04)
    boom = mix(
        _report(rng, 0.6, 520 * tune, thump(0.36, 170 * tune, 50), drive=8),
        at(0.01, -12, thump(0.5, 90, 46, 1)),
        at(0.007, -8, burst(rng, 0.18, 1200, 8000)),
        at(0.02, -19, crackle(rng, 0.2, 50)),
    )
    pump = outdoors(rng, _pump(rng, 0.17), 0.3, -18)
    return saturate(mix(at(0, 0, outdoors(rng, boom, 1.7, -9)), at(0.45, -7, pump)), 1.8)


def pistol_reload(rng: Rng) -> Signal:
    """A light magazine and a snapping slide."""
    return _change_magazine(rng, PISTOL_RELOAD, 1500)


def smg_reload(rng: Rng) -> Signal:
    """A long magazine and a heavy bolt."""
    return _change_magazine(rng, SMG_RELOAD, 950)


def shotgun_reload(rng: Rng) -> Signal:
    """Three shells thumbed into the tube, then the pump."""
    shells = [at(moment * SHOTGUN_RELOAD - 0.1, -4, _shell(rng)) for moment in SHELLS]
    handling = mix(
        at(0, -21, cloth(rng, 0.4)),
        at(0, -17, steel(rng, 700)),
        *shells,
        *(at(moment * SHOTGUN_RELOAD + 0.08, -28, cloth(rng, 0.3)) for moment in SHELLS),
        at(ACTION * SHOTGUN_RELOAD - 0.08, 0, _pump(rng, 0.15)),
    )
    return outdoors(rng, saturate(handling, 1.8), 0.3, -20)


def casing(rng: Rng) -> Signal:
    """A brass case skipping over stone. Each strike rings the same modes in a new balance."""
    hertz = 4100 * vary(rng, 0.12)
    strikes = (
        at(start, db + rng.uniform(-2, 1), mix(modes(rng, 0.17, hertz, TUBE, 0.2), _tick(rng)))
        for start, db in bounces(0.11 * vary(rng, 0.25), 6)
    )
    return outdoors(rng, mix(*strikes), 0.15, -22)


def shell(rng: Rng) -> Signal:
    """A hollow hull, landing by turns on its mouth and its brass head."""
    hertz = 880 * vary(rng, 0.1)
    hops = bounces(0.125 * vary(rng, 0.2), 5, 0.62)
    mouth = (
        at(start, db, mix(modes(rng, 0.07, hertz * vary(rng, 0.02), (1, 1.7, 3, 5)), _tick(rng)))
        for start, db in hops
    )
    head = (at(start + 0.012, db - 9, steel(rng, 2700, 0.025)) for start, db in hops[1::2])
    return outdoors(rng, mix(*mouth, *head), 0.15, -22)


def dry_fire(rng: Rng) -> Signal:
    """A trigger, and a hammer falling on nothing."""
    click = mix(at(0, -9, steel(rng, 2600, 0.03)), at(0.022, 0, latch(rng, 1750, -11)))
    return outdoors(rng, saturate(click, 1.6), 0.2, -22)


def weapon_draw(rng: Rng) -> Signal:
    """Steel leaving leather and settling in the hand."""
    draw = mix(
        at(0, -9, cloth(rng, 0.3)),
        at(0, -12, steel(rng, 900)),
        at(0.02, -10, scrape(rng, 0.17, 1700, 500)),
        at(0.19, 0, latch(rng, 1250, -3)),
    )
    return outdoors(rng, saturate(draw, 1.5), 0.25, -20)


def melee_swing(rng: Rng) -> Signal:
    """An arm and a gun butt cutting the air."""
    tune = vary(rng, 0.15)
    return mix(
        at(0, 0, whoosh(rng, 0.28, (300 * tune, 1100 * tune, 600, 250), 0.35, 2.5)),
        at(0.02, -11, whoosh(rng, 0.18, (1800, 4200 * tune, 1500), 0.4, 3)),
        at(0, -14, cloth(rng, 0.16)),
    )


def melee_hit(rng: Rng) -> Signal:
    """A gun butt breaking a crust."""
    blow = mix(
        at(0, -1, thud(rng, 0.22, 210 * vary(rng), 68)),
        at(0, 0, stone(rng, 380 * vary(rng))),
        at(0, -3, blast(rng, 0.2, 6000, 700)),
        at(0.004, -10, steel(rng, 800, 0.16)),
        at(0.02, -12, rubble(rng, 0.3, 22, 700, 3200)),
    )
    return outdoors(rng, saturate(blow, 3), 0.4, -16)


def _report(rng: Rng, seconds: float, bore: float, punch: Signal, drive: float) -> Signal:
    """A muzzle blast coloured by the barrel at `bore` hertz, overdriven as in a recording."""
    gas = blast(rng, seconds, 12_000, bore * 1.6)
    barrel = resonate(gas, bore, 2.5) + resonate(gas, bore * 2.3, 3)
    body = saturate(mix(at(0, 0, gas), at(0, -3, barrel), at(0, -1, shock(1 / bore))), drive)
    crack = burst(rng, 0.03, 2200, 14_000, 0.00005)
    # The punch joins after the overdrive, or it would choke the crack on every swing.
    layers = mix(at(0, 0, highpass(body, 130)), at(0, -1, crack), at(0.002, -5, punch))
    return saturate(layers, 1.6)


def _tick(rng: Rng) -> Signal:
    return 0.5 * burst(rng, 0.008, 1500, 11_000, 0.00005)


def _casing(rng: Rng) -> Signal:
    hertz = 3900 * vary(rng, 0.1)
    bounces = ((0, 0), (0.09, -5), (0.145, -10))
    return mix(*(at(start, db, coin(rng, hertz, 0.12)) for start, db in bounces))


def _pump(rng: Rng, gap: float) -> Signal:
    """Back, stopping at 0.07 s, and home again `gap` seconds later."""
    return mix(
        at(0, -12, steel(rng, 1400, 0.04)),
        at(0, -7, scrape(rng, 0.09, 850, 900)),
        at(0.06, -2, latch(rng, 720, -3)),
        at(gap - 0.01, -7, scrape(rng, 0.08, 1150, 900)),
        at(gap + 0.06, 0, latch(rng, 980, 0)),
    )


def _shell(rng: Rng) -> Signal:
    """A hollow shell that passes the gate at 0.1 s."""
    return mix(
        at(0, -13, steel(rng, 1900, 0.04)),
        at(0.01, -10, scrape(rng, 0.1, 1000, 600)),
        at(0.09, 0, latch(rng, 1200 * vary(rng), -2)),
        at(0.1, -7, modes(rng, 0.1, 430 * vary(rng), (1, 2.1, 3, 5))),
    )


def _change_magazine(rng: Rng, seconds: float, hertz: float) -> Signal:
    out, seated, action = (seconds * moment for moment in (MAGAZINE_OUT, MAGAZINE_IN, ACTION))
    handling = mix(
        at(0, -22, cloth(rng, out)),
        at(0, -19, steel(rng, hertz * 0.7)),
        at(out - 0.01, -4, latch(rng, hertz * 1.3, -9)),
        at(out + 0.02, -11, scrape(rng, seconds * 0.1, hertz, 600, 0.25)),
        at(out + 0.15, -26, cloth(rng, seated - out - 0.15)),
        at(seated - 0.12, -14, steel(rng, hertz * 1.2, 0.05)),
        at(seated - 0.1, -11, scrape(rng, 0.11, hertz * 0.8, 700)),
        at(seated - 0.01, 0, latch(rng, hertz * 0.65, 1)),
        at(action - 0.14, -11, scrape(rng, 0.08, hertz * 1.3, 900)),
        at(action - 0.08, -8, steel(rng, hertz * 1.4)),
        at(action - 0.01, 0, latch(rng, hertz, -2)),
        at(action, -16, modes(rng, 0.22, hertz * 1.5, (1, 1.47, 2.09, 2.8))),
    )
    return outdoors(rng, saturate(handling, 1.8), 0.3, -20)


RECIPES = (
    Recipe(pistol_shot, variants=3),
    Recipe(smg_shot, variants=3),
    Recipe(shotgun_shot, variants=2),
    Recipe(pistol_reload, seconds=PISTOL_RELOAD),
    Recipe(smg_reload, seconds=SMG_RELOAD),
    Recipe(shotgun_reload, seconds=SHOTGUN_RELOAD),
    Recipe(casing, variants=3),
    Recipe(shell, variants=2),
    Recipe(dry_fire),
    Recipe(weapon_draw),
    Recipe(melee_swing, variants=2),
    Recipe(melee_hit, variants=2),
)
