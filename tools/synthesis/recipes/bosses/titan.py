"""The titan's sounds: a deep chanting voice, and blows that ring like an anvil."""

import math

from synthesis.filters import lowpass, saturate
from synthesis.materials import RISING, flame, rubble, scrape, sizzle, steel
from synthesis.recipe import QUARTER_RATE, Recipe
from synthesis.recipes.bosses.shared import (
    ARRIVE_SECONDS,
    CLIMAX,
    SIGNAL_SECONDS,
    WINDUP_SECONDS,
    boss_recipe,
    crash,
)
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import (
    Breakpoints,
    Ratios,
    Rng,
    Signal,
    bounces,
    envelope,
    fade,
    fit_length,
    layer,
    mix,
    random_factor,
    swell,
    wrap_loop,
)
from synthesis.sources import blast, resonator, thud, thump, turbulence, whoosh
from synthesis.tones import buzz, tremolo
from synthesis.voices import CreatureVoice

ROOT_VOICE = CreatureVoice(size=2.7, roughness=0.6, breath=0.25, rattle=7, drive=7)
OVERTONE_VOICE = CreatureVoice(size=1.6, roughness=0.2, breath=0.15, rattle=7, drive=3)

POUND_SECONDS, BEAT_SECONDS, DEATH_SECONDS = 1.2, 1.5, 6.0
RACING_BEATS = 8  # in its death
BODY_MODES: Ratios = (
    1,
    1.03,
    1.59,
    2.14,
    2.3,
    2.92,
    3.6,
    4.4,
    5.7,
    7.1,
)  # The modes of its body.


def titan_arrive(rng: Rng) -> Signal:
    """A footfall, and two vast syllables."""
    arrival = mix(
        layer(0, -1, _blow(rng, 0.8, 110)),
        layer(0.12, -2, _voice(rng, 0.55, (40, 49, 44), "uou", (0.6, 1, 0.3))),
        layer(0.72, 0, _voice(rng, 1.4, (44, 62, 62, 58, 34), "oaaaou", (0.8, 1, 1, 0.8, 0))),
        layer(0.72, -9, flame(rng, 1.5, 800, 14) * swell(1.5, 0.3)),
        layer(0.8, -13, rubble(rng, 1.5, 55, 200, 1800)),
    )
    return outdoor_reverb(rng, arrival, seconds=1.4, db=-9)


def titan_windup(rng: Rng) -> Signal:
    """A breath drawn in, and a shoulder grinding up."""
    return mix(
        layer(0, -4, whoosh(rng, WINDUP_SECONDS, (500, 900, 2200), peak_at=0.8, q=5)),
        layer(0, 0, _voice(rng, WINDUP_SECONDS, (36, 46, 74), "uoa", (0.3, 0.6, 1))),
        layer(0, -2, scrape(rng, WINDUP_SECONDS, 520, 70, peak_at=0.85)),
    )


def titan_attack(rng: Rng) -> Signal:
    """A shout, the swing of a huge arm, and a blow."""
    swing = mix(
        layer(0, -2, _voice(rng, 0.45, (74, 60, 38), "aou", (1, 0.8, 0))),
        layer(0, 0, whoosh(rng, 0.5, (220, 900, 300, 120), peak_at=0.2)),
        layer(0.09, 0, _blow(rng, 0.7, 160)),
    )
    return outdoor_reverb(rng, saturate(swing, drive=1.5), seconds=0.8, db=-12)


def titan_signal(rng: Rng) -> Signal:
    """It beats its chest, faster and higher, over a climbing drone."""
    level = (0.3, 0.5, 0.75, 1)
    beats = (
        layer(
            start,
            -3 + 2 * start,
            saturate(resonator(rng, 0.4, 150 * 2.3**start, BODY_MODES, 0.1), drive=2.5),
        )
        for start, _ in bounces(0.42, 8, 0.73)
    )
    warning = mix(
        *beats,
        layer(0, -5, _voice(rng, SIGNAL_SECONDS, (37, 55, 110), "uoae", level)),
        layer(0, -1, lowpass(buzz(rng, SIGNAL_SECONDS, (148, 220, 440), (0.5, 0.7, 1)), 3000)),
        layer(0, -10, rubble(rng, SIGNAL_SECONDS, 70, 500, 2600, RISING)),
    )
    return outdoor_reverb(rng, saturate(warning, drive=1.4), seconds=0.5, db=-15)


def titan_power(rng: Rng) -> Signal:
    """One blow to the ground, and the wave that rolls out from it."""
    wave = whoosh(rng, 1.05, (200, 900, 520, 220), peak_at=0.3, q=1.6) * tremolo(
        1.05, (14, 7), 0.85
    )
    pound = mix(
        layer(0, 0, crash(rng, 0.6, 125)),
        layer(0, -2, _blow(rng, 0.8, 98)),
        layer(0.12, 3, wave),
        layer(0.1, -8, turbulence(rng, 1.1, 35, 170, 12) * envelope(1.1, (1, 1, 0.6, 0))),
        layer(0.2, -11, rubble(rng, 0.9, 80, 400, 2600, (0.4, 1, 0.6, 0))),
    )
    return outdoor_reverb(rng, saturate(pound, drive=2.4), seconds=0.7, db=-13)


def titan_stunned(rng: Rng) -> Signal:
    """Down on one knee and then the other, groaning."""
    daze = mix(
        layer(0, 0, crash(rng, 0.9, 115)),
        layer(0.3, -2, _blow(rng, 0.8, 123)),
        layer(0.55, -5, _voice(rng, 1.15, (56, 46, 50, 31), "aouu", (0.7, 1, 0.7, 0))),
    )
    return outdoor_reverb(rng, daze, seconds=0.9, db=-11)


def titan_loop(rng: Rng) -> Signal:
    """Its beat, strong and then weak, over the ticking of its wheel."""
    ticking = (layer(BEAT_SECONDS * step / 6, -24, steel(rng, 900)) for step in range(6))
    beat = mix(layer(0.12, 0, _beat(rng, 82)), layer(0.45, -4, _beat(rng, 98)), *ticking)
    return wrap_loop(beat, BEAT_SECONDS)


def titan_death(rng: Rng) -> Signal:
    """Its beat races and stops. After a silence, a breath is drawn in, and it bursts."""
    last_beat, climax = 0.4 * DEATH_SECONDS, CLIMAX * DEATH_SECONDS
    # The shares of the race at which the model's heart is fullest.
    shares = (
        (math.sqrt(0.16 + 2.4 * (n + 0.5) / RACING_BEATS) - 0.4) / 1.2 for n in range(RACING_BEATS)
    )
    wail = _voice(rng, last_beat - 0.1, (50, 62, 80, 118), "uoae", (0.5, 0.6, 0.8, 1))
    race = mix(
        layer(0, -5, crash(rng, 0.5, 170)),
        layer(0.05, -9, wail),
        *(layer(t * last_beat - 0.04, -4 + 4 * t, _beat(rng, 85 + 60 * t)) for t in shares),
    )
    death = mix(
        fade(fit_length(race, last_beat + 0.2), 0, 0.2),
        layer(last_beat + 0.3, -22, steel(rng, 700, 0.2)),
        layer(climax - 0.35, -10, whoosh(rng, 0.35, (300, 900, 2600), peak_at=0.95)),
        layer(climax, 5, crash(rng, 1.8, 85)),
        layer(climax, 1, _blow(rng, 1.0, 73)),
        *(layer(climax + start, -7, _blow(rng, 0.4, 150 + 60 * start)) for start in (1, 1.3, 1.6)),
        layer(climax + 0.1, -5, rubble(rng, 2.2, 90, 110, 900)),
        layer(climax, -17, sizzle(rng, 2.3)),
    )
    return outdoor_reverb(rng, saturate(death, drive=1.4), seconds=0.9, db=-14)


def _beat(rng: Rng, hertz: float) -> Signal:
    """A heartbeat inside a boiler. The ring carries it on small speakers."""
    ring = resonator(rng, 0.45, hertz * 2.2, BODY_MODES[:5], 0.5)
    beat = mix(
        thump(0.3, hertz, 36), layer(0, -4, thud(rng, 0.2, 2 * hertz, 60)), layer(0, -9, ring)
    )
    return saturate(beat, drive=2.5)


def titan_step(rng: Rng) -> Signal:
    """A footfall that tolls, and makes loose stones jump."""
    step = mix(
        _blow(rng, 0.7, 104 * random_factor(rng)), layer(0.14, -11, rubble(rng, 0.5, 26, 400, 2200))
    )
    return outdoor_reverb(rng, step, seconds=0.8, db=-13)


def _voice(rng: Rng, seconds: float, pitch: Breakpoints, vowels: str, level: Breakpoints) -> Signal:
    """Three voices together: the fundamental, the octave and the twelfth."""
    overtones = (
        0.45
        * OVERTONE_VOICE.vocalise(
            rng, seconds, tuple(hertz * ratio for hertz in pitch), vowels, level
        )
        for ratio in (2, 3)
    )
    return hall_reverb(
        rng,
        mix(ROOT_VOICE.vocalise(rng, seconds, pitch, vowels, level), *overtones),
        seconds=0.6,
        db=-7,
    )


def _blow(rng: Rng, seconds: float, hertz: float) -> Signal:
    blow = mix(
        layer(0, 0, thud(rng, seconds * 0.7, hertz, 36)),
        layer(0, -2, blast(rng, seconds * 0.6, 2600, 300)),
        layer(0, -7, thump(seconds, 75, 34)),
    )
    toll = resonator(rng, seconds * 2.4, hertz * 2, BODY_MODES, 0.1)
    return saturate(mix(saturate(blow, drive=2), layer(0, -1, toll)), drive=1.5)


RECIPES = (
    boss_recipe(titan_arrive, ARRIVE_SECONDS),
    boss_recipe(titan_windup, WINDUP_SECONDS),
    boss_recipe(titan_attack),
    boss_recipe(titan_signal, SIGNAL_SECONDS),
    boss_recipe(titan_power, POUND_SECONDS),
    boss_recipe(titan_stunned),
    Recipe(titan_loop, loop=True, rate=QUARTER_RATE),
    boss_recipe(titan_death, DEATH_SECONDS),
    boss_recipe(titan_step, variants=2),
)
