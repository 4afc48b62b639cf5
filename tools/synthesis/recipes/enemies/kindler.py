"""The kindler, a lantern-bearer of white ash, who whispers among chimes."""

from synthesis.filters import saturate
from synthesis.instruments import note_hertz
from synthesis.materials import flame, shards
from synthesis.recipe import HALF_RATE, Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, layer, mix, random_factor, swell
from synthesis.sources import blast, resonator, turbulence, whoosh
from synthesis.tones import whistle
from synthesis.voices import sung_note, whisper

WINDUP_SECONDS = 0.6
HEAL_LOOP_SECONDS = 4.0

# Tritones and semitones, so that nothing of it is taken for the player's rewards, which are in D.
CHIME_NOTES = ("E6", "F6", "Bb6", "B6", "E7")
CHOIR = (("E3", "u", -4), ("Bb3", "o", -2), ("E4", "o", 0), ("F4", "u", -4), ("Bb4", "a", -7))
SINGERS_PER_NOTE = 3
TUBE_MODES = (1, 1.004, 2.76, 5.4, 8.93)


def kindler_alert(rng: Rng) -> Signal:
    """Three whispered syllables, and the lantern's chimes stirring."""
    words = (
        layer(start * random_factor(rng, 0.1), 0, _syllable(rng, seconds, vowels))
        for start, seconds, vowels in ((0, 0.16, "ea"), (0.24, 0.12, "ie"), (0.45, 0.36, "aou"))
    )
    call = mix(*words, layer(0.03, -7, _chimes(rng, 0.6, 5)))
    return hall_reverb(rng, call, seconds=0.7, db=-9)


def kindler_windup(rng: Rng) -> Signal:
    """A sharp breath drawn in, while the chimes climb."""
    gap = WINDUP_SECONDS / len(CHIME_NOTES)
    climb = (
        layer(index * gap, index - 4, _chime(rng, note, 0.45))
        for index, note in enumerate(CHIME_NOTES)
    )
    breath = whisper(rng, WINDUP_SECONDS, "uoae", (0.25, 0.5, 0.75, 1))
    return saturate(mix(*climb, layer(0, 0, breath)), drive=1.5)


def kindler_attack(rng: Rng) -> Signal:
    """The lantern is swung: a harsh breath, a flare and a clash of chimes."""
    flare = mix(
        layer(0, 0, whisper(rng, 0.32, "aao", (1, 0.5, 0))),
        layer(0, -4, flame(rng, 0.35, 700, 30) * swell(0.35, 0.2)),
        layer(0.02, -1, _chimes(rng, 0.06, 5)),
    )
    return hall_reverb(rng, saturate(flare, drive=1.5), seconds=0.45, db=-12)


def kindler_step(rng: Rng) -> Signal:
    """A robe sifting over ash, and one faint chime."""
    step = mix(
        layer(0, 0, whoosh(rng, 0.22, (900 * random_factor(rng, 0.2), 2200), peak_at=0.3, q=0.9)),
        layer(0.05, -1, _chimes(rng, 0.02, 1, ring=0.35)),
    )
    return hall_reverb(rng, step, seconds=0.25, db=-16)


def kindler_death(rng: Rng) -> Signal:
    """The lantern breaks, its chimes fall, and a long sigh sinks away with the ash."""
    detune = random_factor(rng, 0.08)
    wail = whistle(rng, 0.9, (930 * detune, 830 * detune, 620, 330), (0.6, 1, 0.4, 0))
    fall = (
        layer(0.05 + 0.11 * index * random_factor(rng, 0.1), -3 - index, _chime(rng, note, 0.5))
        for index, note in enumerate(reversed(CHIME_NOTES))
    )
    death = mix(
        layer(0, 0, shards(rng, 0.06, 9, 1400, 4200)),
        layer(0, -2, blast(rng, 0.3, 4000, 500)),
        layer(0.03, -1, whisper(rng, 1.0, "eaou", (1, 0.8, 0.35, 0))),
        layer(0.03, -11, wail),
        *fall,
    )
    return hall_reverb(rng, saturate(death, drive=1.4), seconds=0.8, db=-9)


def heal_loop(rng: Rng) -> Signal:
    """A choir humming a chord that never resolves, with a breath that helps to locate it."""
    singers = (
        layer(
            0,
            db,
            sung_note(rng, HEAL_LOOP_SECONDS, note_hertz(note) * random_factor(rng, 0.006), vowel),
        )
        for note, vowel, db in CHOIR
        for _ in range(SINGERS_PER_NOTE)
    )
    breath = turbulence(rng, HEAL_LOOP_SECONDS, 2200, 6500, 3)
    return mix(layer(0, 0, mix(*singers)), layer(0, -19, breath))


def _chime(rng: Rng, note: str, seconds: float) -> Signal:
    return resonator(rng, seconds, note_hertz(note), TUBE_MODES, 0.9)


def _chimes(rng: Rng, seconds: float, strokes: int, ring: float = 0.6) -> Signal:
    """Different chimes, struck at random within `seconds`."""
    notes = rng.choice(CHIME_NOTES, strokes, replace=False)
    return mix(
        *(
            layer(rng.uniform(0, seconds), rng.uniform(-5, 0), _chime(rng, note, ring))
            for note in notes
        )
    )


def _syllable(rng: Rng, seconds: float, vowels: str) -> Signal:
    """A sibilant, then a whispered vowel."""
    sibilant = whoosh(rng, 0.1, (rng.uniform(3500, 7000), 5000), q=3)
    return mix(layer(0, -4, sibilant), layer(0.06, 0, whisper(rng, seconds, vowels, (1, 0.8, 0))))


RECIPES = (
    Recipe(kindler_alert, variants=2),
    Recipe(kindler_windup, seconds=WINDUP_SECONDS),
    Recipe(kindler_attack),
    Recipe(kindler_step, variants=3, rate=HALF_RATE),
    Recipe(kindler_death),
    Recipe(heal_loop, loop=True, rate=HALF_RATE),
)
