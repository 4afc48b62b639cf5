"""Musical stingers in D minor and D Dorian: alarms, titles, the countdown, victory and defeat."""

from synthesis.filters import saturate
from synthesis.instruments import CHURCH_BELL, bell, bell_run, brass, drum, gong, note_hertz
from synthesis.materials import crackle, steel
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import hall_reverb, outdoor_reverb
from synthesis.signals import Rng, Signal, fade, fit_length, layer, mix
from synthesis.sources import blast, resonator, whoosh

WIN_SECONDS, GAME_OVER_SECONDS, TITLE_SECONDS = 4.8, 3.0, 3.0


def alarm(rng: Rng) -> Signal:
    """A short and a long call on a war horn, echoing off the cliffs."""
    horn = mix(
        layer(0, -2, brass(rng, "A1 A2", 0.5, (0.7, 0.9, 0.8))),
        layer(0.4, 0, brass(rng, "D2 D3 A2", 1.7, (0.9, 1, 1.1, 0.9, 0.4))),
    )
    return outdoor_reverb(
        rng, mix(saturate(horn, drive=2), layer(0.4, -7, drum(rng, "D2", 1))), seconds=1.5, db=-7
    )


def wave_start(rng: Rng) -> Signal:
    """Two drum strokes, and one horn that leaps a fifth: higher and leaner than the alarm."""
    horn = mix(
        layer(0, -2, brass(rng, "D3", 0.42, (0.8, 1.1, 1.1))),
        layer(0.34, 0, brass(rng, "A3", 1.05, (1.1, 1.25, 1.2, 0.6))),
    )
    drums = (layer(start, -6, drum(rng, "D2", 0.5)) for start in (0, 0.34))
    return outdoor_reverb(rng, mix(saturate(horn, drive=2.5), *drums), seconds=1.4, db=-7)


def act_title(rng: Rng) -> Signal:
    """One deep stroke of a gong."""
    stroke = saturate(gong(rng, "D2", 6.5), drive=1.5)
    return fade(
        fit_length(hall_reverb(rng, stroke, seconds=2, db=-9), TITLE_SECONDS), rise=0, fall=1.1
    )


def win(rng: Rng) -> Signal:
    """A fanfare: D minor, F, the Dorian G, and then an open D under a run of bells."""
    climax = 1.4
    fanfare = mix(
        layer(0, -7, drum(rng, "D2", 0.8)),
        layer(0, -6, brass(rng, "D3 F3 A3 D4", 0.55, (0.7, 0.65, 0.6))),
        layer(0.47, -5, brass(rng, "F2 C3 A3 F4", 0.55, (0.75, 0.7, 0.7))),
        layer(0.93, -3, brass(rng, "G2 D3 B3 G4", 0.55, (0.8, 0.8, 0.9))),
        layer(0, -9, bell_run(rng, "D5 A4 F5 C5 G5 B5", climax / 6, 1.1)),
        layer(0.4, -13, whoosh(rng, 1.1, (300, 1200, 6000), peak_at=0.9)),
        *(layer(climax - 0.08 * beat, -9 - 2 * beat, drum(rng, "A2", 0.3)) for beat in range(1, 6)),
        layer(climax, 0, brass(rng, "D2 D3 A3 D4 A4 D5", 2.4, (1, 0.85, 0.85, 0.6, 0.25))),
        layer(climax, -3, drum(rng, "D2", 1.6)),
        layer(climax, -9, blast(rng, 1.6, 9000, 1200)),
        layer(climax, -5, bell(rng, "D5", 3.2)),
        layer(climax + 0.23, -8, bell_run(rng, "A5 D6 E6 A6 E6 D7", climax / 6, 2.2)),
        layer(climax, -24, crackle(rng, 2.8, 80)),
    )
    return fade(
        fit_length(hall_reverb(rng, fanfare, seconds=2.2, db=-6), WIN_SECONDS), rise=0, fall=0.6
    )


def game_over(rng: Rng) -> Signal:
    """A lament that sinks onto D under a tolling bell."""
    lament = mix(
        layer(0, -4, bell(rng, "A3", 1.5, CHURCH_BELL)),
        layer(0, -3, brass(rng, "Bb2 D3 F4", 0.6, (0.75, 0.65, 0.5))),
        layer(0.5, -3, brass(rng, "A2 E3 E4", 0.65, (0.65, 0.6, 0.45))),
        layer(1.05, -1, brass(rng, "D2 A2 F3 D4", 1.5, (0.7, 0.55, 0.4, 0.15))),
        layer(1.05, -3, drum(rng, "D2", 1.4)),
        layer(1.05, -2, bell(rng, "D3", 2.6, CHURCH_BELL)),
    )
    return fade(
        fit_length(hall_reverb(rng, lament, seconds=1.7, db=-7), GAME_OVER_SECONDS),
        rise=0,
        fall=0.5,
    )


def time_warning(rng: Rng) -> Signal:
    """The tick of a large clock, pitched on the unresolved fifth."""
    tick = mix(
        layer(0, -3, steel(rng, 1500, 0.04)),
        layer(0, 0, resonator(rng, 0.11, note_hertz("A4"), (1, 2.76, 4.1, 5.4))),
        layer(0.004, -3, bell(rng, "A5", 0.4)),
    )
    return hall_reverb(rng, saturate(tick, drive=1.6), seconds=0.4, db=-15)


RECIPES = (
    Recipe(alarm),
    Recipe(wave_start, rate=HALF_RATE),
    Recipe(act_title, seconds=TITLE_SECONDS, rate=HALF_RATE),
    Recipe(win, seconds=WIN_SECONDS),
    Recipe(game_over, seconds=GAME_OVER_SECONDS),
    Recipe(time_warning),
)
