"""Accompaniments, generated from a harmony and a rhythm pattern such as `X..x..|X.x.x.`.

`|` separates a pattern's bars, which repeat. A bar's characters divide it evenly. `.` is a rest,
and `-` holds the note before it. A capital letter is accented. A `fill` pattern replaces every
eighth bar and the last bar.

`lowest` is always the lowest pitch that the part may use, such as `E3`.
"""

from collections.abc import Iterator
from dataclasses import replace

from score.harmony import Harmony
from score.notation import Note, midi_key

UNPITCHED = 0  # A drum's notes are offsets from its `Instrument.key`.
DRUM_FORCES = {"X": 1.15, "x": 0.88, "o": 0.62}
# Semitones above the bass: root, third, fifth, octave and high third. A fractional interval is
# rounded to the nearest tone of the chord.
INTERVALS = {"r": 0, "t": 3.4, "f": 7.4, "o": 12, "h": 15.4}


def pad(harmony: Harmony, lowest: str, voices: int = 3) -> list[Note]:
    """Held chords, with their common tones tied."""
    voicings = harmony.voicings(lowest, voices).items()
    return _tie_notes([Note(c.start, c.length, key) for c, voicing in voicings for key in voicing])


def bass(harmony: Harmony, lowest: str) -> list[Note]:
    """The held bass of each chord."""
    return _tie_notes([Note(c.start, c.length, c.bass_key(lowest)) for c in harmony.chords])


def arpeggio(harmony: Harmony, lowest: str, pattern: str, floor: str = "E2") -> list[Note]:
    """Broken chords. `0` is the bass, from `floor` up, and `1` to `4` are the rising voices."""
    voicings = harmony.voicings(lowest, 4)
    notes = []
    for start, length, mark in _parse_pattern(harmony, pattern):
        chord = harmony.chord_at(start)
        key = (chord.bass_key(floor), *voicings[chord])[int(mark)]
        notes.append(Note(start, length, key, 1 if start == chord.start else 0.88))
    return notes


def let_ring(harmony: Harmony, notes: list[Note]) -> list[Note]:
    """Let plucked notes sound until their chord ends."""
    chords = [harmony.chord_at(note.start) for note in notes]
    return [
        replace(note, length=chord.start + chord.length - note.start)
        for note, chord in zip(notes, chords, strict=True)
    ]


def strum(harmony: Harmony, lowest: str, pattern: str, spread: float = 0.05) -> list[Note]:
    """Chords swept down (`d`) or up (`u`), with `spread` between one string and the next."""
    voicings = harmony.voicings(lowest, 4)
    notes = []
    for start, length, mark in _parse_pattern(harmony, pattern):
        chord = harmony.chord_at(start)
        down = sorted({chord.bass_key("E2"), *voicings[chord]})
        for index, key in enumerate(down if mark in "Dd" else down[:0:-1]):
            delay = index * spread
            notes.append(Note(start + delay, length - delay, key, _accent(mark)))
    return notes


def stabs(harmony: Harmony, lowest: str, pattern: str, fill: str = "") -> list[Note]:
    """Short chords, on each `x`."""
    voicings = harmony.voicings(lowest)
    return [
        Note(start, _staccato_length(length), key, _accent(mark))
        for start, length, mark in _parse_pattern(harmony, pattern, fill)
        for key in voicings[harmony.chord_at(start)]
    ]


def riff(harmony: Harmony, lowest: str, pattern: str, fill: str = "") -> list[Note]:
    """A staccato line.

    `r` is the chord's bass, `t` its third, `f` its fifth, `o` its octave and `h` the third above
    that.
    """
    notes = []
    for start, length, mark in _parse_pattern(harmony, pattern, fill):
        chord = harmony.chord_at(start)
        key = chord.bass_key(lowest) + INTERVALS[mark.lower()]
        key = round(key) if mark in "RrOo" else chord.nearest_key(key)
        notes.append(Note(start, _staccato_length(length), key, _accent(mark)))
    return notes


def power_chords(harmony: Harmony, notes: list[Note]) -> list[Note]:
    """Power chords: each note, with the chord's tone that is nearest a fifth above it."""
    upper = [
        replace(n, key=harmony.chord_at(n.start).nearest_key(n.key + INTERVALS["f"])) for n in notes
    ]
    return notes + upper


def beat(harmony: Harmony, pattern: str, fill: str = "") -> list[Note]:
    """Drum strokes: `X` is hard, `x` normal and `o` soft. `1` to `4` are toms, from low to high."""
    notes = []
    for start, length, mark in _parse_pattern(harmony, pattern, fill):
        if mark in DRUM_FORCES:
            notes.append(Note(start, length, UNPITCHED, DRUM_FORCES[mark]))
        else:
            is_on_eighth = start % 1 == 0
            notes.append(Note(start, length, 2 * int(mark) - 2, 1.1 if is_on_eighth else 0.92))
    return notes


def crashes(harmony: Harmony, every: int) -> list[Note]:
    """One cymbal crash at the start of each group of `every` bars."""
    return [
        Note(t, 2 * harmony.bar_length, UNPITCHED)
        for t in range(0, harmony.length, every * harmony.bar_length)
    ]


def roll(harmony: Harmony, pitch: str, bars: int, step: float) -> list[Note]:
    """A drum roll that grows through the last bars."""
    strokes = round(bars * harmony.bar_length / step)
    start = harmony.length - strokes * step
    return [
        Note(start + index * step, step, midi_key(pitch), 0.35 + 0.7 * index / strokes)
        for index in range(strokes)
    ]


def _parse_pattern(
    harmony: Harmony, pattern: str, fill: str = ""
) -> Iterator[tuple[float, float, str]]:
    """Yield the start, length and character of each note, through all of the harmony's bars."""
    bars = pattern.split("|")
    for number in range(harmony.bar_count):
        is_fill_bar = number % 8 == 7 or number == harmony.bar_count - 1
        marks = fill if fill and is_fill_bar else bars[number % len(bars)]
        step = harmony.bar_length / len(marks)
        if step * 12 % 1:
            raise ValueError(f"'{marks}' does not divide a bar of {harmony.bar_length} eighths")
        for index, mark in enumerate(marks):
            if mark not in ".-":
                following = marks[index + 1 :]
                steps = 1 + len(following) - len(following.lstrip("-"))
                yield number * harmony.bar_length + index * step, steps * step, mark


def _staccato_length(length: float) -> float:
    return length - min(0.45 * length, 0.45)


def _accent(mark: str) -> float:
    return 1.12 if mark.isupper() else 0.9


def _tie_notes(notes: list[Note]) -> list[Note]:
    tied: list[Note] = []
    for note in sorted(notes, key=lambda note: (note.key, note.start)):
        if tied and (tied[-1].key, tied[-1].end) == (note.key, note.start):
            tied[-1] = replace(tied[-1], length=tied[-1].length + note.length)
        else:
            tied.append(note)
    return sorted(tied, key=lambda note: note.start)
