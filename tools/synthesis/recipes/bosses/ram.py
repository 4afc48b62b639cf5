"""The ram's sounds: a bull's bellow mixed with a horn, snorts and hoofbeats."""

from synthesis.filters import lowpass, resonate, saturate
from synthesis.materials import crackle, rubble, scrape, sizzle, stone, wood
from synthesis.recipes.bosses.shared import (
    ARRIVE_SECONDS,
    CLIMAX,
    DEATH_SECONDS,
    SIGNAL_SECONDS,
    WINDUP_SECONDS,
    boss_recipe,
    crash,
)
from synthesis.recipes.enemies.walkers import TANK
from synthesis.reverb import outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Rng,
    Signal,
    envelope,
    fade,
    fit_length,
    layer,
    mix,
    random_factor,
)
from synthesis.sources import resonator, thud, turbulence, whoosh
from synthesis.tones import buzz, tremolo
from synthesis.voices import CreatureVoice

RAM = CreatureVoice(size=1.35, roughness=0.3, breath=0.25, rattle=9, drive=4)

CHARGE_SECONDS = 2.0
GALLOP = ((0, -3), (0.075, -5), (0.16, 0))  # The hoofbeats of a stride, and their levels.
STRIDE_SECONDS = 0.33


def ram_arrive(rng: Rng) -> Signal:
    """A stamp and a snort, then a bellow that breaks upward."""
    pitch = (82, 110, 196, 208, 200, 185, 100)
    arrival = mix(
        layer(0, -1, _hoof(rng)),
        layer(0.05, -4, _snort(rng, 0.3)),
        layer(0.3, 0, _bellow(rng, 1.75, pitch, "uoaaaou", (0.5, 0.9, 1, 1, 0.8, 0))),
        layer(0.4, -15, rubble(rng, 1.6, 45, 350, 2200)),
    )
    return outdoor_reverb(rng, arrival, seconds=1.3, db=-9)


def ram_windup(rng: Rng) -> Signal:
    """A snort, and a rising bellow as the head draws back."""
    return mix(
        layer(0, -2, _snort(rng, 0.2)),
        layer(0.12, 0, _bellow(rng, WINDUP_SECONDS - 0.12, (95, 120, 190), "uoa", (0.3, 0.6, 1))),
        layer(0.1, -9, scrape(rng, 0.6, 450, 130, peak_at=0.8)),
    )


def ram_attack(rng: Rng) -> Signal:
    """Horns tossed, which meet with a hollow clack."""
    toss = mix(
        layer(0, -3, whoosh(rng, 0.25, (300, 1300, 400), peak_at=0.25)),
        layer(0, -3, _bellow(rng, 0.35, (200, 170, 105), "aou", (1, 0.7, 0))),
        layer(0.05, 4, _horns(rng)),
        layer(0.32, -6, _snort(rng, 0.3)),
        layer(0.05, -2, thud(rng, 0.4, 160, 55)),
        layer(0.08, -11, rubble(rng, 0.5, 22, 500, 2800)),
    )
    return outdoor_reverb(rng, saturate(toss, drive=2), seconds=0.7, db=-13)


def ram_signal(rng: Rng) -> Signal:
    """Three trumpeting blasts, each higher, while a hoof paws the ground."""
    blasts = ((0, -5, 0.3, 147), (0.42, -3, 0.3, 208), (0.84, 0, 0.66, 294))
    calls = (
        layer(
            start, db, _bellow(rng, seconds, (hertz * 0.8, hertz, hertz * 1.2), "oae", (0.8, 1, 1))
        )
        for start, db, seconds, hertz in blasts
    )
    paws = (layer(start, -8, scrape(rng, 0.2, 750, 380, peak_at=0.3)) for start in (0.25, 0.67))
    return outdoor_reverb(rng, mix(*calls, *paws), seconds=0.5, db=-15)


def ram_power(rng: Rng) -> Signal:
    """A gallop that shakes the ground."""
    hooves = (
        layer(stride * STRIDE_SECONDS + start, db, _hoof(rng))
        for stride in range(6)
        for start, db in GALLOP
    )
    charge = mix(
        *hooves,
        *(layer((stride + 0.65) * STRIDE_SECONDS, -9, _snort(rng, 0.16)) for stride in (1, 3, 4)),
        layer(0, -7, _bellow(rng, 0.6, (330, 250, 150), "aao", (1, 0.6, 0))),
        layer(
            0,
            -12,
            turbulence(rng, CHARGE_SECONDS, 45, 420, 20) * envelope(CHARGE_SECONDS, (0.5, 1, 1)),
        ),
        layer(0, -13, rubble(rng, CHARGE_SECONDS, 130, 600, 3000, (0.5, 1, 1))),
    )
    return fade(
        fit_length(
            outdoor_reverb(rng, saturate(charge, drive=2), seconds=0.6, db=-14), CHARGE_SECONDS
        ),
        rise=0,
        fall=0.15,
    )


def ram_stunned(rng: Rng) -> Signal:
    """Horns into a wall, which ring on over a dizzy moan."""
    moan = _bellow(rng, 1.1, (150, 120, 140, 105, 118, 80), "ouou", (0.6, 1, 0.7, 0))
    daze = mix(
        layer(0, 0, crash(rng, 0.9, 170)),
        layer(0, -1, _horns(rng)),
        layer(0, -7, resonator(rng, 1.6, 520, (1, 1.012, 2.7, 2.73))),
        layer(0.42, -2, moan * tremolo(1.1, (6, 4), 0.5)),
    )
    return outdoor_reverb(rng, daze, seconds=0.8, db=-12)


def ram_death(rng: Rng) -> Signal:
    """A last bellow, two stumbles that each cost a horn, a breath out, and the break-up."""
    pitch, climax = (190, 262, 240, 180, 120, 62), CLIMAX * DEATH_SECONDS
    death = mix(
        layer(0, -4, crash(rng, 0.6, 200)),
        layer(0.05, -2, _bellow(rng, 1.5, pitch, "aaaou", (1, 1, 0.8, 0.5, 0))),
        *(layer(start, -4, _hoof(rng)) for start in (0.9, 1.02, 1.5, 1.64)),
        *(layer(start, -6, crash(rng, 0.5, 240)) for start in (0.9, 1.5)),
        *(layer(start, -9, _horns(rng)) for start in (1.6, 2.2)),
        layer(2.05, -5, thud(rng, 0.4, 110, 40)),
        layer(2.1, -13, _snort(rng, 0.55)),
        layer(climax, 2, crash(rng, 1.5, 110)),
        layer(climax + 0.7, -4, crash(rng, 1.0, 150)),
        layer(climax, -19, sizzle(rng, 1.7)),
    )
    return outdoor_reverb(rng, death, seconds=1.2, db=-11)


def ram_step(rng: Rng) -> Signal:
    """A cloven hoof, toe and heel."""
    step = mix(
        _hoof(rng),
        layer(0.09 * random_factor(rng, 0.15), 1, wood(rng, 480 * random_factor(rng), 0.22)),
    )
    return outdoor_reverb(
        rng,
        mix(saturate(step, drive=2), layer(0.02, -13, crackle(rng, 0.25, 35))),
        seconds=0.45,
        db=-15,
    )


def _bellow(
    rng: Rng, seconds: float, pitch: Breakpoints, vowels: str, level: Breakpoints
) -> Signal:
    reed = buzz(rng, seconds, pitch, level)
    horn = resonate(reed, 620, 4) + resonate(reed, 1250, 5) + 0.25 * reed
    chest = TANK.vocalise(rng, seconds, tuple(hertz / 2 for hertz in pitch), "u", level)
    throat = RAM.vocalise(rng, seconds, pitch, vowels, level)
    return mix(throat, layer(0, -2, horn), layer(0, -5, lowpass(chest, 260)))


def _snort(rng: Rng, seconds: float) -> Signal:
    return whoosh(rng, seconds, (1900, 1300, 800), peak_at=0.15, q=2.5) * tremolo(
        seconds, (48, 32), 0.7
    )


def _hoof(rng: Rng) -> Signal:
    return mix(
        thud(rng, 0.24, 135 * random_factor(rng), 55),
        layer(0, -1, wood(rng, 310 * random_factor(rng, 0.15))),
    )


def _horns(rng: Rng) -> Signal:
    return mix(
        wood(rng, 520, 0.4), layer(0.012, -3, wood(rng, 690, 0.3)), layer(0, -4, stone(rng, 900))
    )


RECIPES = (
    boss_recipe(ram_arrive, ARRIVE_SECONDS),
    boss_recipe(ram_windup, WINDUP_SECONDS),
    boss_recipe(ram_attack),
    boss_recipe(ram_signal, SIGNAL_SECONDS),
    boss_recipe(ram_power, CHARGE_SECONDS),
    boss_recipe(ram_stunned),
    boss_recipe(ram_death, DEATH_SECONDS),
    boss_recipe(ram_step, variants=2),
)
