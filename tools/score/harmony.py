"""Chord progressions as text, such as `Dm | C/E | Bb A7`, and their voice leading."""

import re
from dataclasses import dataclass
from itertools import combinations, pairwise

from score.notation import midi_key, semitone

SYMBOL = re.compile(r"([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?")
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "sus4": (0, 5, 7),
}
VOICING_RANGE = 17  # The semitones that a voicing may use above its lowest allowed pitch.

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    """A chord's time span, its pitch classes with the root first, and its bass's pitch class."""

    start: float
    length: float
    tones: tuple[int, ...]
    bass: int

    def bass_key(self, lowest: str) -> int:
        """The MIDI key of the bass, in the octave that starts at the pitch `lowest`."""
        return midi_key(lowest) + (self.bass - midi_key(lowest)) % 12

    def nearest_key(self, key: float) -> int:
        """The closest key that belongs to the chord."""
        return min((k for k in range(128) if k % 12 in self.tones), key=lambda k: abs(k - key))


class Harmony:
    """A chord progression. Each bar lasts `bar_length` eighths, which its chords divide evenly."""

    def __init__(self, bar_length: int, text: str) -> None:
        bars = [symbols.split() for symbols in text.split("|")]
        self.bar_length = bar_length
        self.bar_count = len(bars)
        self.length = bar_length * len(bars)
        self.chords = [
            _parse_chord(
                symbol, bar_length * (number + index / len(symbols)), bar_length / len(symbols)
            )
            for number, symbols in enumerate(bars)
            for index, symbol in enumerate(symbols)
        ]

    def chord_at(self, time: float) -> Chord:
        """The chord that sounds at a time."""
        return next(chord for chord in reversed(self.chords) if chord.start <= time + 1e-6)

    def voicings(self, lowest: str, voices: int = 3) -> dict[Chord, Voicing]:
        """A voicing for each chord, at or above `lowest`, with the smoothest voice leading."""
        low = midi_key(lowest)
        paths = [(0.0, [choice]) for choice in _candidate_voicings(self.chords[0], low, voices)]
        for before, after in pairwise(self.chords):
            paths = [
                min(
                    (cost + _voice_leading_cost(before, path[-1], after, choice), [*path, choice])
                    for cost, path in paths
                )
                for choice in _candidate_voicings(after, low, voices)
            ]
        return dict(zip(self.chords, min(paths)[1], strict=True))


def _parse_chord(symbol: str, start: float, length: float) -> Chord:
    match = SYMBOL.fullmatch(symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"'{symbol}' is not a chord")
    root, quality, bass = match.groups()
    tones = tuple((semitone(root) + step) % 12 for step in QUALITIES[quality])
    return Chord(start, length, tones, semitone(bass or root) % 12)


def _candidate_voicings(chord: Chord, low: int, voices: int) -> list[Voicing]:
    """Voicings that have the third and any seventh, and as many other tones as they can."""
    keys = [key for key in range(low, low + VOICING_RANGE + 1) if key % 12 in chord.tones]
    return [
        choice
        for choice in combinations(keys, voices)
        if len(tones := {key % 12 for key in choice}) == min(voices, len(chord.tones))
        and tones >= set(chord.tones[1::2])
    ]


def _voice_leading_cost(before: Chord, old: Voicing, after: Chord, new: Voicing) -> float:
    """How far the voices move, with a penalty for each parallel fifth or octave."""
    moves = list(zip(old, new, strict=True))
    parallels = sum(
        (a - b) % 12 != 0 and (c - a) % 12 == (d - b) % 12 and (c - a) % 12 in (0, 7)
        for (a, b), (c, d) in combinations([(before.bass, after.bass), *moves], 2)
    )
    return sum(abs(a - b) for a, b in moves) + 5 * parallels
