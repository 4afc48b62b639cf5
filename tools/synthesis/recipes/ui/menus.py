"""Menu sounds: small pieces of wood and brass."""

from synthesis.filters import lowpass, saturate
from synthesis.instruments import bell, bell_run, brass, note_hertz
from synthesis.materials import latch, steel
from synthesis.recipe import Recipe
from synthesis.reverb import hall_reverb
from synthesis.signals import Rng, Signal, decay, layer, mix
from synthesis.sources import noise_burst, resonator, whoosh
from synthesis.tones import hum


def ui_move(rng: Rng) -> Signal:
    """A soft click."""
    detent = mix(_wood_block(rng, "A5", 0.06), layer(0, -12, steel(rng, 2400, 0.03)))
    return hall_reverb(rng, lowpass(detent, 7000), seconds=0.15, db=-20)


def ui_press(rng: Rng) -> Signal:
    """A brass switch thrown."""
    switch = mix(
        layer(0, -2, latch(rng, 1700, knock_db=-5)),
        layer(0.01, 0, _wood_block(rng, "D4", 0.12)),
        layer(0.012, -4, bell(rng, "D6", 0.3)),
    )
    return hall_reverb(rng, switch, seconds=0.35, db=-16)


def refused(rng: Rng) -> Signal:
    """Two dull knocks that fall by a semitone."""
    knocks = [
        layer(start, 0, mix(_wood_block(rng, note, 0.16), 0.25 * brass(rng, note, 0.11)))
        for start, note in ((0, "F4"), (0.12, "E4"))
    ]
    return hall_reverb(rng, saturate(mix(*knocks), drive=2), seconds=0.3, db=-18)


def saved(rng: Rng) -> Signal:
    """A clasp closing, and two bells that resolve to D."""
    clasp = mix(
        layer(0, -5, latch(rng, 1300, knock_db=-4)),
        layer(0.03, 0, bell_run(rng, "A5 D6", 0.12, 0.8)),
    )
    return hall_reverb(rng, clasp, seconds=0.8, db=-11)


def loaded(rng: Rng) -> Signal:
    """A page turning, and bells opening upward from D."""
    page = whoosh(rng, 0.25, (700, 3500), peak_at=0.4)
    return hall_reverb(
        rng,
        mix(layer(0, -9, page), layer(0, 0, bell_run(rng, "D4 A4 D5 A5", 0.08, 0.8))),
        seconds=0.8,
        db=-11,
    )


def hint(rng: Rng) -> Signal:
    """Two soft notes with no strike, rising like a question."""
    notes = (
        layer(start, db, hum(rng, 0.7, (note_hertz(note),), (1,)) * decay(0.7, 0.02))
        for start, db, note in ((0, -2, "D5"), (0.13, 0, "E5"))
    )
    return hall_reverb(rng, lowpass(mix(*notes), 2500), seconds=0.5, db=-12)


def _wood_block(rng: Rng, note: str, seconds: float) -> Signal:
    hertz = note_hertz(note)
    wood = resonator(rng, seconds, hertz, (1, 2, 2.76, 4.1, 5.4), 0.9)
    return mix(wood, 0.5 * noise_burst(rng, 0.02, hertz, hertz * 6))


RECIPES = (
    Recipe(ui_move),
    Recipe(ui_press),
    Recipe(refused),
    Recipe(saved),
    Recipe(loaded),
    Recipe(hint),
)
