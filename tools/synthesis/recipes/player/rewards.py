"""Reward sounds, all in D: power-ups, perks, extra lives, secrets, cleared waves and the tally."""

from synthesis.filters import saturate
from synthesis.instruments import CHURCH_BELL, bell, bell_run, brass, drum, note_hertz
from synthesis.materials import coin, glass, latch, steel
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, layer, mix
from synthesis.sources import thump, whoosh
from synthesis.tones import hum, tremolo


def power_drop(rng: Rng) -> Signal:
    """Three falling glass notes."""
    return hall_reverb(rng, _chimes(rng, "D7 A6 E6", 0.085, 0.55), seconds=0.6, db=-10)


def power_up(rng: Rng) -> Signal:
    """A hum that shoots up two octaves and locks on a bright fifth."""
    surge = hum(rng, 0.26, (note_hertz("D4"), note_hertz("D6")), (0.6, 1)) * tremolo(
        0.26, (30,), 0.6
    )
    caught = mix(
        layer(0, -4, thump(0.15, 300, note_hertz("D3"))),
        layer(0, -2, surge),
        layer(0.24, 0, bell_run(rng, "D5 D6 A6", 0.008, 0.8)),
        layer(0.24, -7, hum(rng, 0.5, (note_hertz("A5"),), (1, 0.4, 0))),
    )
    return hall_reverb(rng, saturate(caught, drive=1.3), seconds=0.6, db=-11)


def perk_chosen(rng: Rng) -> Signal:
    """A part ratchets into the weapon and locks, and two anvil notes ring a fourth apart."""
    fitted = mix(
        *(layer(0.035 * tooth, tooth - 12, steel(rng, 1700, 0.025)) for tooth in range(3)),
        layer(0.11, 0, latch(rng, 900, knock_db=1)),
        layer(0.12, -3, coin(rng, note_hertz("A5"), 0.6)),
        layer(0.25, -1, coin(rng, note_hertz("D6"), 0.9)),
        layer(0.25, -5, bell(rng, "D5", 0.9)),
        layer(0.22, -8, brass(rng, "D4 A4", 0.6, (0.8, 0.7, 0.3))),
    )
    return hall_reverb(rng, saturate(fitted, drive=1.4), seconds=0.7, db=-11)


def extra_life(rng: Rng) -> Signal:
    """A bugle's triplet up to a high D, doubled by bells."""
    call = ((0, "A4", 0.13), (0.12, "A4", 0.13), (0.24, "B4", 0.13))
    fanfare = mix(
        *(layer(start, -3, brass(rng, note, seconds, (1.1, 1.1))) for start, note, seconds in call),
        layer(0, -6, bell_run(rng, "A5 A5 B5", 0.12, 0.4)),
        layer(0.38, 0, brass(rng, "D4 A4 D5", 0.8, (1.1, 1, 0.9, 0.4))),
        layer(0.38, -7, drum(rng, "D3", 0.5)),
        layer(0.38, -4, bell_run(rng, "D6 A6 D7", 0.09, 1)),
    )
    return hall_reverb(rng, fanfare, seconds=0.9, db=-9)


def secret(rng: Rng) -> Signal:
    """A run of glass that zigzags upward and hangs on the ninth."""
    sparkle = mix(
        layer(0, 0, _chimes(rng, "A5 E6 B5 G6 D6 A6 E6 B6", 0.06, 0.55)),
        layer(0.52, -1, glass(rng, note_hertz("E7"), 1)),
        layer(0, -13, hum(rng, 1.2, (note_hertz("E5"),), (0, 1, 0.6, 0))),
        layer(0, -17, whoosh(rng, 0.9, (4000, 10_000), peak_at=0.5, q=3)),
    )
    return hall_reverb(rng, sparkle, seconds=1.1, db=-6)


def wave_clear(rng: Rng) -> Signal:
    """The horns settle from C onto D, under a bell."""
    rest = mix(
        layer(0, -7, drum(rng, "A2", 0.4)),
        layer(0, -3, brass(rng, "C3 G3 E4", 0.36, (0.7, 0.75, 0.7))),
        layer(0.3, 0, brass(rng, "D3 A3 D4 A4", 0.95, (0.85, 0.75, 0.5, 0.2))),
        layer(0.3, -6, drum(rng, "D2", 0.8)),
        layer(0.3, -3, bell_run(rng, "D5 A5", 0.14, 1.2)),
    )
    return hall_reverb(rng, rest, seconds=1, db=-9)


def tally_tick(rng: Rng) -> Signal:
    """A counter's click, short enough to repeat twenty times a second."""
    return mix(coin(rng, note_hertz("A6"), 0.05), layer(0, -6, steel(rng, 2600, 0.012)))


def tally_done(rng: Rng) -> Signal:
    """The counter stops, and rings."""
    total = mix(
        layer(0, -2, latch(rng, 1100, knock_db=0)),
        layer(0.02, 0, bell(rng, "D6", 0.8)),
        layer(0.02, -5, bell(rng, "D5", 0.7, CHURCH_BELL)),
        layer(0.02, -7, coin(rng, note_hertz("D7"), 0.5)),
    )
    return hall_reverb(rng, total, seconds=0.5, db=-13)


def _chimes(rng: Rng, notes: str, gap: float, seconds: float) -> Signal:
    strokes = enumerate(notes.split())
    return mix(
        *(layer(index * gap, 0, glass(rng, note_hertz(note), seconds)) for index, note in strokes)
    )


RECIPES = (
    Recipe(power_drop),
    Recipe(power_up),
    Recipe(perk_chosen),
    Recipe(extra_life),
    Recipe(secret),
    Recipe(wave_clear),
    Recipe(tally_tick),
    Recipe(tally_done),
)
