"""Menu sounds: small pieces of wood and brass."""

from synthesis.filters import lowpass, saturate
from synthesis.instruments import bell, brass, peal, pitch
from synthesis.materials import latch, steel
from synthesis.recipe import Recipe
from synthesis.reverb import hall
from synthesis.signals import Rng, Signal, at, decay, mix
from synthesis.sources import burst, modes, whoosh
from synthesis.tones import hum


def ui_move(rng: Rng) -> Signal:
    """A soft detent."""
    detent = mix(_block(rng, "A5", 0.06), at(0, -12, steel(rng, 2400, 0.03)))
    return hall(rng, lowpass(detent, 7000), 0.15, -20)


def ui_press(rng: Rng) -> Signal:
    """A brass switch thrown."""
    switch = mix(
        at(0, -2, latch(rng, 1700, -5)),
        at(0.01, 0, _block(rng, "D4", 0.12)),
        at(0.012, -4, bell(rng, "D6", 0.3)),
    )
    return hall(rng, switch, 0.35, -16)


def refused(rng: Rng) -> Signal:
    """Two dull knocks that fall by a semitone."""
    knocks = [
        at(start, 0, mix(_block(rng, note, 0.16), 0.25 * brass(rng, note, 0.11)))
        for start, note in ((0, "F4"), (0.12, "E4"))
    ]
    return hall(rng, saturate(mix(*knocks), 2), 0.3, -18)


def saved(rng: Rng) -> Signal:
    """A clasp closing, and bells coming home to D."""
    clasp = mix(at(0, -5, latch(rng, 1300, -4)), at(0.03, 0, peal(rng, "A5 D6", 0.12, 0.8)))
    return hall(rng, clasp, 0.8, -11)


def loaded(rng: Rng) -> Signal:
    """A page turning, and bells opening upward from D."""
    page = whoosh(rng, 0.25, (700, 3500), 0.4)
    return hall(rng, mix(at(0, -9, page), at(0, 0, peal(rng, "D4 A4 D5 A5", 0.08, 0.8))), 0.8, -11)


def hint(rng: Rng) -> Signal:
    """Two soft notes with no strike, rising like a question."""
    notes = (
        at(start, db, hum(rng, 0.7, (pitch(note),), (1,)) * decay(0.7, 0.02))
        for start, db, note in ((0, -2, "D5"), (0.13, 0, "E5"))
    )
    return hall(rng, lowpass(mix(*notes), 2500), 0.5, -12)


def _block(rng: Rng, note: str, seconds: float) -> Signal:
    hertz = pitch(note)
    wood = modes(rng, seconds, hertz, (1, 2, 2.76, 4.1, 5.4), 0.9)
    return mix(wood, 0.5 * burst(rng, 0.02, hertz, hertz * 6))


RECIPES = (
    Recipe(ui_move),
    Recipe(ui_press),
    Recipe(refused),
    Recipe(saved),
    Recipe(loaded),
    Recipe(hint),
)
