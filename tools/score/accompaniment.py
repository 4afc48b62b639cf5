"""Accompaniments, made from a harmony and a pattern such as `X..x..|X.x.x.`.

A bar's characters share it evenly, and the bars repeat. `.` is silence and `-` holds the stroke
before it. A capital letter is accented. A `fill` replaces every eighth bar and the last.
"""

from collections.abc import Iterator
from dataclasses import replace

from score.harmony import Harmony
from score.notation import Note, key_of

UNPITCHED = 0  # A drum has a key of its own.
STROKES = {"X": 1.15, "x": 0.88, "o": 0.62}
INTERVALS = {"r": 0, "t": 3.4, "f": 7.4, "o": 12, "h": 15.4}


def pad(harmony: Harmony, lowest: str, voices: int = 3) -> list[Note]:
    """Held chords, with their common tones tied."""
    voicings = harmony.voicings(lowest, voices).items()
    return _tied([Note(c.start, c.length, key) for c, voicing in voicings for key in voicing])


def bass(harmony: Harmony, lowest: str) -> list[Note]:
    """The held bass of each chord."""
    return _tied([Note(c.start, c.length, c.bass_key(lowest)) for c in harmony.chords])


def arpeggio(harmony: Harmony, lowest: str, pattern: str, floor: str = "E2") -> list[Note]:
    """Broken chords: `0` is the bass, above `floor`, and `1` to `4` are the voices, upward."""
    voicings = harmony.voicings(lowest, 4)
    notes = []
    for start, length, mark in _strokes(harmony, pattern):
        chord = harmony.at(start)
        key = (chord.bass_key(floor), *voicings[chord])[int(mark)]
        notes.append(Note(start, length, key, 1 if start == chord.start else 0.88))
    return notes


def ringing(harmony: Harmony, notes: list[Note]) -> list[Note]:
    """Let plucked notes sound until their chord ends."""
    chords = [harmony.at(note.start) for note in notes]
    return [
        replace(note, length=chord.start + chord.length - note.start)
        for note, chord in zip(notes, chords, strict=True)
    ]


def strum(harmony: Harmony, lowest: str, pattern: str, spread: float = 0.05) -> list[Note]:
    """Chords swept down (`d`) or up (`u`), with `spread` between one string and the next."""
    voicings = harmony.voicings(lowest, 4)
    notes = []
    for start, length, mark in _strokes(harmony, pattern):
        chord = harmony.at(start)
        down = sorted({chord.bass_key("E2"), *voicings[chord]})
        for index, key in enumerate(down if mark in "Dd" else down[:0:-1]):
            delay = index * spread
            notes.append(Note(start + delay, length - delay, key, _accent(mark)))
    return notes


def stabs(harmony: Harmony, lowest: str, pattern: str, fill: str = "") -> list[Note]:
    """Short chords, on each `x`."""
    voicings = harmony.voicings(lowest)
    return [
        Note(start, _detached(length), key, _accent(mark))
        for start, length, mark in _strokes(harmony, pattern, fill)
        for key in voicings[harmony.at(start)]
    ]


def riff(harmony: Harmony, lowest: str, pattern: str, fill: str = "") -> list[Note]:
    """One detached voice: the bass (`r`), or its third, fifth, octave or high third (`tfoh`)."""
    notes = []
    for start, length, mark in _strokes(harmony, pattern, fill):
        chord = harmony.at(start)
        key = chord.bass_key(lowest) + INTERVALS[mark.lower()]
        key = round(key) if mark in "RrOo" else chord.nearest(key)
        notes.append(Note(start, _detached(length), key, _accent(mark)))
    return notes


def fifths(harmony: Harmony, notes: list[Note]) -> list[Note]:
    """Power chords: each note, with the chord's tone that is nearest a fifth above it."""
    upper = [replace(n, key=harmony.at(n.start).nearest(n.key + INTERVALS["f"])) for n in notes]
    return notes + upper


def beat(harmony: Harmony, pattern: str, fill: str = "") -> list[Note]:
    """Drum strokes: `X` is hard, `x` plain and `o` faint. `1` to `4` are toms, upward."""
    return [
        Note(start, length, UNPITCHED, STROKES[mark])
        if mark in STROKES
        else Note(start, length, 2 * int(mark) - 2, 1.1 if start % 1 == 0 else 0.92)
        for start, length, mark in _strokes(harmony, pattern, fill)
    ]


def crashes(harmony: Harmony, every: int) -> list[Note]:
    """One ringing stroke in every so many bars."""
    return [
        Note(t, 2 * harmony.bar, UNPITCHED) for t in range(0, harmony.length, every * harmony.bar)
    ]


def roll(harmony: Harmony, pitch: str, bars: int, step: float) -> list[Note]:
    """A drum roll that grows through the last bars."""
    strokes = round(bars * harmony.bar / step)
    start = harmony.length - strokes * step
    return [
        Note(start + index * step, step, key_of(pitch), 0.35 + 0.7 * index / strokes)
        for index in range(strokes)
    ]


def _strokes(harmony: Harmony, pattern: str, fill: str = "") -> Iterator[tuple[float, float, str]]:
    bars = pattern.split("|")
    for number in range(harmony.bars):
        closing = number % 8 == 7 or number == harmony.bars - 1
        marks = fill if fill and closing else bars[number % len(bars)]
        step = harmony.bar / len(marks)
        if step * 12 % 1:
            raise ValueError(f"'{marks}' does not divide a bar of {harmony.bar} eighths")
        for index, mark in enumerate(marks):
            if mark not in ".-":
                steps = len(marks) - index - len(marks[index + 1 :].lstrip("-"))
                yield number * harmony.bar + index * step, steps * step, mark


def _detached(length: float) -> float:
    return length - min(0.45 * length, 0.45)


def _accent(mark: str) -> float:
    return 1.12 if mark.isupper() else 0.9


def _tied(notes: list[Note]) -> list[Note]:
    tied: list[Note] = []
    for note in sorted(notes, key=lambda note: (note.key, note.start)):
        if tied and (tied[-1].key, tied[-1].end) == (note.key, note.start):
            tied[-1] = replace(tied[-1], length=tied[-1].length + note.length)
        else:
            tied.append(note)
    return sorted(tied, key=lambda note: note.start)
