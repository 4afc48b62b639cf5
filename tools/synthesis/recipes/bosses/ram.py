"""The ram: a bull's bellow through a horn, with snorts and hooves."""

from synthesis.filters import lowpass, resonate, saturate
from synthesis.materials import crackle, rubble, scrape, sizzle, stone, wood
from synthesis.recipes.bosses.shared import ARRIVE, DEATH, SIGNAL, WINDUP, boss_recipe, crash
from synthesis.recipes.enemies.walkers import TANK
from synthesis.reverb import outdoors
from synthesis.signals import Path, Rng, Signal, at, contour, fade, fit, mix, vary
from synthesis.sources import churn, modes, thud, whoosh
from synthesis.tones import buzz, pulses
from synthesis.voices import Throat

RAM = Throat(size=1.35, roughness=0.3, breath=0.25, rattle=9, drive=4)

CHARGE = 2.0  # Seconds.
GALLOP = ((0, -3), (0.075, -5), (0.16, 0))  # The hoofbeats of a stride, and their levels.
STRIDE = 0.33


def ram_arrive(rng: Rng) -> Signal:
    """A stamp and a snort, then a bellow that breaks upward."""
    pitch = (82, 110, 196, 208, 200, 185, 100)
    arrival = mix(
        at(0, -1, _hoof(rng)),
        at(0.05, -4, _snort(rng, 0.3)),
        at(0.3, 0, _bellow(rng, 1.75, pitch, "uoaaaou", (0.5, 0.9, 1, 1, 0.8, 0))),
        at(0.4, -15, rubble(rng, 1.6, 45, 350, 2200)),
    )
    return outdoors(rng, arrival, 1.3, -9)


def ram_windup(rng: Rng) -> Signal:
    """A snort, and the head drawn back on a rising low."""
    return mix(
        at(0, -2, _snort(rng, 0.2)),
        at(0.12, 0, _bellow(rng, WINDUP - 0.12, (95, 120, 190), "uoa", (0.3, 0.6, 1))),
        at(0.1, -9, scrape(rng, 0.6, 450, 130, 0.8)),
    )


def ram_attack(rng: Rng) -> Signal:
    """Horns tossed, which meet with a hollow clack."""
    toss = mix(
        at(0, -3, whoosh(rng, 0.25, (300, 1300, 400), 0.25)),
        at(0, -3, _bellow(rng, 0.35, (200, 170, 105), "aou", (1, 0.7, 0))),
        at(0.05, 4, _horns(rng)),
        at(0.32, -6, _snort(rng, 0.3)),
        at(0.05, -2, thud(rng, 0.4, 160, 55)),
        at(0.08, -11, rubble(rng, 0.5, 22, 500, 2800)),
    )
    return outdoors(rng, saturate(toss, 2), 0.7, -13)


def ram_signal(rng: Rng) -> Signal:
    """Three trumpeting blasts, each higher, while a hoof paws the ground."""
    blasts = ((0, -5, 0.3, 147), (0.42, -3, 0.3, 208), (0.84, 0, 0.66, 294))
    calls = (
        at(start, db, _bellow(rng, seconds, (hertz * 0.8, hertz, hertz * 1.2), "oae", (0.8, 1, 1)))
        for start, db, seconds, hertz in blasts
    )
    paws = (at(start, -8, scrape(rng, 0.2, 750, 380, 0.3)) for start in (0.25, 0.67))
    return outdoors(rng, mix(*calls, *paws), 0.5, -15)


def ram_power(rng: Rng) -> Signal:
    """A gallop that shakes the ground."""
    hooves = (
        at(stride * STRIDE + start, db, _hoof(rng)) for stride in range(6) for start, db in GALLOP
    )
    charge = mix(
        *hooves,
        *(at((stride + 0.65) * STRIDE, -9, _snort(rng, 0.16)) for stride in (1, 3, 4)),
        at(0, -7, _bellow(rng, 0.6, (330, 250, 150), "aao", (1, 0.6, 0))),
        at(0, -12, churn(rng, CHARGE, 45, 420, 20) * contour(CHARGE, (0.5, 1, 1))),
        at(0, -13, rubble(rng, CHARGE, 130, 600, 3000, (0.5, 1, 1))),
    )
    return fade(fit(outdoors(rng, saturate(charge, 2), 0.6, -14), CHARGE), 0, 0.15)


def ram_stunned(rng: Rng) -> Signal:
    """Horns into a wall, which ring on over a dizzy moan."""
    moan = _bellow(rng, 1.1, (150, 120, 140, 105, 118, 80), "ouou", (0.6, 1, 0.7, 0))
    daze = mix(
        at(0, 0, crash(rng, 0.9, 170)),
        at(0, -1, _horns(rng)),
        at(0, -7, modes(rng, 1.6, 520, (1, 1.012, 2.7, 2.73))),
        at(0.42, -2, moan * pulses(1.1, (6, 4), 0.5)),
    )
    return outdoors(rng, daze, 0.8, -12)


def ram_death(rng: Rng) -> Signal:
    """A last bellow, a stumble, the fall and a long breath out."""
    pitch = (190, 262, 240, 180, 120, 62)
    death = mix(
        at(0, -2, crash(rng, 0.6, 200)),
        at(0.05, -1, _bellow(rng, 1.5, pitch, "aaaou", (1, 1, 0.8, 0.5, 0))),
        *(at(start, -5, _hoof(rng)) for start in (0.85, 1.1, 1.22)),
        at(1.45, 1, crash(rng, 1.3, 120)),
        at(1.6, -6, _horns(rng)),
        at(2.05, -13, _snort(rng, 0.7)),
        at(1.5, -19, sizzle(rng, 1.4)),
    )
    return outdoors(rng, death, 1.2, -11)


def ram_step(rng: Rng) -> Signal:
    """A cloven hoof, toe and heel."""
    step = mix(_hoof(rng), at(0.09 * vary(rng, 0.15), 1, wood(rng, 480 * vary(rng), 0.22)))
    return outdoors(rng, mix(saturate(step, 2), at(0.02, -13, crackle(rng, 0.25, 35))), 0.45, -15)


def _bellow(rng: Rng, seconds: float, pitch: Path, vowels: str, level: Path) -> Signal:
    reed = buzz(rng, seconds, pitch, level)
    horn = resonate(reed, 620, 4) + resonate(reed, 1250, 5) + 0.25 * reed
    chest = TANK.call(rng, seconds, tuple(hertz / 2 for hertz in pitch), "u", level)
    throat = RAM.call(rng, seconds, pitch, vowels, level)
    return mix(throat, at(0, -2, horn), at(0, -5, lowpass(chest, 260)))


def _snort(rng: Rng, seconds: float) -> Signal:
    return whoosh(rng, seconds, (1900, 1300, 800), 0.15, 2.5) * pulses(seconds, (48, 32), 0.7)


def _hoof(rng: Rng) -> Signal:
    return mix(thud(rng, 0.24, 135 * vary(rng), 55), at(0, -1, wood(rng, 310 * vary(rng, 0.15))))


def _horns(rng: Rng) -> Signal:
    return mix(wood(rng, 520, 0.4), at(0.012, -3, wood(rng, 690, 0.3)), at(0, -4, stone(rng, 900)))


RECIPES = (
    boss_recipe(ram_arrive, ARRIVE),
    boss_recipe(ram_windup, WINDUP),
    boss_recipe(ram_attack),
    boss_recipe(ram_signal, SIGNAL),
    boss_recipe(ram_power, CHARGE),
    boss_recipe(ram_stunned),
    boss_recipe(ram_death, DEATH),
    boss_recipe(ram_step, variants=2),
)
