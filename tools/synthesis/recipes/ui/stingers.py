"""Musical cues in D minor and dorian: alarms, titles, the countdown, victory and defeat."""

from synthesis.filters import saturate
from synthesis.instruments import CHURCH_BELL, bell, brass, drum, gong, peal, pitch
from synthesis.materials import crackle, steel
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import hall, outdoors
from synthesis.signals import Rng, Signal, at, fade, fit, mix
from synthesis.sources import blast, modes, whoosh

WIN, GAME_OVER, TITLE = 4.8, 3.0, 3.0  # Seconds.


def alarm(rng: Rng) -> Signal:
    """A war horn, a short call and a long one, answered by the cliffs."""
    horn = mix(
        at(0, -2, brass(rng, "A1 A2", 0.5, (0.7, 0.9, 0.8))),
        at(0.4, 0, brass(rng, "D2 D3 A2", 1.7, (0.9, 1, 1.1, 0.9, 0.4))),
    )
    return outdoors(rng, mix(saturate(horn, 2), at(0.4, -7, drum(rng, "D2", 1))), 1.5, -7)


def wave_start(rng: Rng) -> Signal:
    """Two drum strokes, and one horn that leaps a fifth: higher and leaner than the alarm."""
    horn = mix(
        at(0, -2, brass(rng, "D3", 0.42, (0.8, 1.1, 1.1))),
        at(0.34, 0, brass(rng, "A3", 1.05, (1.1, 1.25, 1.2, 0.6))),
    )
    drums = (at(start, -6, drum(rng, "D2", 0.5)) for start in (0, 0.34))
    return outdoors(rng, mix(saturate(horn, 2.5), *drums), 1.4, -7)


def act_title(rng: Rng) -> Signal:
    """One deep stroke of a gong."""
    stroke = saturate(gong(rng, "D2", 6.5), 1.5)
    return fade(fit(hall(rng, stroke, 2, -9), TITLE), 0, 1.1)


def win(rng: Rng) -> Signal:
    """The monument catches: F, the dorian G, then an open D under a peal of bells."""
    flame = 1.4
    fanfare = mix(
        at(0, -7, drum(rng, "D2", 0.8)),
        at(0, -6, brass(rng, "D3 F3 A3 D4", 0.55, (0.7, 0.65, 0.6))),
        at(0.47, -5, brass(rng, "F2 C3 A3 F4", 0.55, (0.75, 0.7, 0.7))),
        at(0.93, -3, brass(rng, "G2 D3 B3 G4", 0.55, (0.8, 0.8, 0.9))),
        at(0, -9, peal(rng, "D5 A4 F5 C5 G5 B5", flame / 6, 1.1)),
        at(0.4, -13, whoosh(rng, 1.1, (300, 1200, 6000), 0.9)),
        *(at(flame - 0.08 * beat, -9 - 2 * beat, drum(rng, "A2", 0.3)) for beat in range(1, 6)),
        at(flame, 0, brass(rng, "D2 D3 A3 D4 A4 D5", 2.4, (1, 0.85, 0.85, 0.6, 0.25))),
        at(flame, -3, drum(rng, "D2", 1.6)),
        at(flame, -9, blast(rng, 1.6, 9000, 1200)),
        at(flame, -5, bell(rng, "D5", 3.2)),
        at(flame + 0.23, -8, peal(rng, "A5 D6 E6 A6 E6 D7", flame / 6, 2.2)),
        at(flame, -24, crackle(rng, 2.8, 80)),
    )
    return fade(fit(hall(rng, fanfare, 2.2, -6), WIN), 0, 0.6)


def game_over(rng: Rng) -> Signal:
    """A lament that sinks onto D under a tolling bell."""
    lament = mix(
        at(0, -4, bell(rng, "A3", 1.5, CHURCH_BELL)),
        at(0, -3, brass(rng, "Bb2 D3 F4", 0.6, (0.75, 0.65, 0.5))),
        at(0.5, -3, brass(rng, "A2 E3 E4", 0.65, (0.65, 0.6, 0.45))),
        at(1.05, -1, brass(rng, "D2 A2 F3 D4", 1.5, (0.7, 0.55, 0.4, 0.15))),
        at(1.05, -3, drum(rng, "D2", 1.4)),
        at(1.05, -2, bell(rng, "D3", 2.6, CHURCH_BELL)),
    )
    return fade(fit(hall(rng, lament, 1.7, -7), GAME_OVER), 0, 0.5)


def time_warning(rng: Rng) -> Signal:
    """A great clock's escapement, on the unresolved fifth."""
    tick = mix(
        at(0, -3, steel(rng, 1500, 0.04)),
        at(0, 0, modes(rng, 0.11, pitch("A4"), (1, 2.76, 4.1, 5.4))),
        at(0.004, -3, bell(rng, "A5", 0.4)),
    )
    return hall(rng, saturate(tick, 1.6), 0.4, -15)


RECIPES = (
    Recipe(alarm),
    Recipe(wave_start, rate=HALF_RATE),
    Recipe(act_title, seconds=TITLE, rate=HALF_RATE),
    Recipe(win, seconds=WIN),
    Recipe(game_over, seconds=GAME_OVER),
    Recipe(time_warning),
)
