"""The titan: a chanting voice from a cave of a chest, and blows that toll like an anvil."""

from synthesis.filters import lowpass, saturate
from synthesis.materials import RISING, flame, rubble, scrape, sizzle
from synthesis.recipes.bosses.shared import ARRIVE, DEATH, SIGNAL, WINDUP, boss_recipe, crash
from synthesis.reverb import hall, outdoors
from synthesis.signals import Path, Rng, Signal, at, bounces, contour, mix, swell, vary
from synthesis.sources import blast, churn, modes, thud, thump, whoosh
from synthesis.tones import buzz, pulses
from synthesis.voices import Throat

CAVE = Throat(size=2.7, roughness=0.6, breath=0.25, rattle=7, drive=7)
CHANT = Throat(size=1.6, roughness=0.2, breath=0.15, rattle=7, drive=3)

POUND = 1.2  # Seconds.
SLAB: Path = (1, 1.03, 1.59, 2.14, 2.3, 2.92, 3.6, 4.4, 5.7, 7.1)  # The modes of its body.


def titan_arrive(rng: Rng) -> Signal:
    """A footfall, and two vast syllables."""
    arrival = mix(
        at(0, -1, _blow(rng, 0.8, 110)),
        at(0.12, -2, _voice(rng, 0.55, (40, 49, 44), "uou", (0.6, 1, 0.3))),
        at(0.72, 0, _voice(rng, 1.4, (44, 62, 62, 58, 34), "oaaaou", (0.8, 1, 1, 0.8, 0))),
        at(0.72, -9, flame(rng, 1.5, 800, 14) * swell(1.5, 0.3)),
        at(0.8, -13, rubble(rng, 1.5, 55, 200, 1800)),
    )
    return outdoors(rng, arrival, 1.4, -9)


def titan_windup(rng: Rng) -> Signal:
    """A breath drawn in, and a shoulder grinding up."""
    return mix(
        at(0, -4, whoosh(rng, WINDUP, (500, 900, 2200), 0.8, 5)),
        at(0, 0, _voice(rng, WINDUP, (36, 46, 74), "uoa", (0.3, 0.6, 1))),
        at(0, -2, scrape(rng, WINDUP, 520, 70, 0.85)),
    )


def titan_attack(rng: Rng) -> Signal:
    """A shout, and an arm the size of a tree."""
    swing = mix(
        at(0, -2, _voice(rng, 0.45, (74, 60, 38), "aou", (1, 0.8, 0))),
        at(0, 0, whoosh(rng, 0.5, (220, 900, 300, 120), 0.2)),
        at(0.09, 0, _blow(rng, 0.7, 160)),
    )
    return outdoors(rng, saturate(swing, 1.5), 0.8, -12)


def titan_signal(rng: Rng) -> Signal:
    """It beats its chest, faster and higher, over a climbing drone."""
    level = (0.3, 0.5, 0.75, 1)
    beats = (
        at(start, -3 + 2 * start, saturate(modes(rng, 0.4, 150 * 2.3**start, SLAB, 0.1), 2.5))
        for start, _ in bounces(0.42, 8, 0.73)
    )
    warning = mix(
        *beats,
        at(0, -5, _voice(rng, SIGNAL, (37, 55, 110), "uoae", level)),
        at(0, -1, lowpass(buzz(rng, SIGNAL, (148, 220, 440), (0.5, 0.7, 1)), 3000)),
        at(0, -10, rubble(rng, SIGNAL, 70, 500, 2600, RISING)),
    )
    return outdoors(rng, saturate(warning, 1.4), 0.5, -15)


def titan_power(rng: Rng) -> Signal:
    """One blow to the ground, and the wave that rolls out from it."""
    wave = whoosh(rng, 1.05, (200, 900, 520, 220), 0.3, 1.6) * pulses(1.05, (14, 7), 0.85)
    pound = mix(
        at(0, 0, crash(rng, 0.6, 125)),
        at(0, -2, _blow(rng, 0.8, 98)),
        at(0.12, 3, wave),
        at(0.1, -8, churn(rng, 1.1, 35, 170, 12) * contour(1.1, (1, 1, 0.6, 0))),
        at(0.2, -11, rubble(rng, 0.9, 80, 400, 2600, (0.4, 1, 0.6, 0))),
    )
    return outdoors(rng, saturate(pound, 2.4), 0.7, -13)


def titan_stunned(rng: Rng) -> Signal:
    """Down on one knee and then the other, groaning."""
    daze = mix(
        at(0, 0, crash(rng, 0.9, 115)),
        at(0.3, -2, _blow(rng, 0.8, 123)),
        at(0.55, -5, _voice(rng, 1.15, (56, 46, 50, 31), "aouu", (0.7, 1, 0.7, 0))),
    )
    return outdoors(rng, daze, 0.9, -11)


def titan_death(rng: Rng) -> Signal:
    """A tower splits, wails, and comes down in three parts."""
    death = mix(
        at(0, -2, crash(rng, 0.6, 170)),
        at(0.05, -1, _voice(rng, 1.6, (60, 78, 66, 44, 26), "aaaou", (1, 1, 0.8, 0.5, 0))),
        at(0.85, -4, _blow(rng, 0.7, 147)),
        at(1.25, -3, _blow(rng, 0.7, 123)),
        at(1.65, 2, crash(rng, 1.3, 95)),
        at(1.65, -2, _blow(rng, 1.3, 73)),
        at(1.7, -6, rubble(rng, 1.2, 45, 110, 600)),
        at(1.7, -19, sizzle(rng, 1.3)),
    )
    return outdoors(rng, saturate(death, 1.4), 1.2, -11)


def titan_step(rng: Rng) -> Signal:
    """A footfall that tolls, and makes loose stones jump."""
    step = mix(_blow(rng, 0.7, 104 * vary(rng)), at(0.14, -11, rubble(rng, 0.5, 26, 400, 2200)))
    return outdoors(rng, step, 0.8, -13)


def _voice(rng: Rng, seconds: float, pitch: Path, vowels: str, level: Path) -> Signal:
    """Three throats, on the root, the octave and the twelfth."""
    overtones = (
        0.45 * CHANT.call(rng, seconds, tuple(hertz * ratio for hertz in pitch), vowels, level)
        for ratio in (2, 3)
    )
    return hall(rng, mix(CAVE.call(rng, seconds, pitch, vowels, level), *overtones), 0.6, -7)


def _blow(rng: Rng, seconds: float, hertz: float) -> Signal:
    blow = mix(
        at(0, 0, thud(rng, seconds * 0.7, hertz, 36)),
        at(0, -2, blast(rng, seconds * 0.6, 2600, 300)),
        at(0, -7, thump(seconds, 75, 34)),
    )
    toll = modes(rng, seconds * 2.4, hertz * 2, SLAB, 0.1)
    return saturate(mix(saturate(blow, 2), at(0, -1, toll)), 1.5)


RECIPES = (
    boss_recipe(titan_arrive, ARRIVE),
    boss_recipe(titan_windup, WINDUP),
    boss_recipe(titan_attack),
    boss_recipe(titan_signal, SIGNAL),
    boss_recipe(titan_power, POUND),
    boss_recipe(titan_stunned),
    boss_recipe(titan_death, DEATH),
    boss_recipe(titan_step, variants=2),
)
