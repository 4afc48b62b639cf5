"""Melodies as text, such as `D4:2 E4 A4:3 | ~:3 -:3`.

A word is a pitch (C4 is middle C), `-` for a rest or `~` for a tie, and then its length in eighth
notes if that is not one. `|` ends a bar. All times in a score are in eighth notes.
"""

from dataclasses import dataclass, replace
from math import inf

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Note:
    """A MIDI key, held for a time. `force` scales the velocity, and is 1 for a normal note."""

    start: float
    length: float
    key: int
    force: float = 1

    @property
    def end(self) -> float:
        """The time at which the key is released."""
        return self.start + self.length


def semitone(name: str) -> int:
    """How far above C a name such as `F#` or `Bb` is."""
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def midi_key(pitch: str) -> int:
    """The MIDI key of a pitch such as `Bb3`."""
    return semitone(pitch[:-1]) + 12 * (int(pitch[-1]) + 1)


def parse_melody(text: str) -> list[Note]:
    """Parse a melody whose bars are all of one length. High notes and downbeats are accented."""
    notes: list[Note] = []
    time = 0.0
    bar_length = None
    for bar in text.split("|"):
        downbeat = time
        for word in bar.split():
            pitch, _, eighths = word.partition(":")
            length = float(eighths or 1)
            if pitch == "~":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif pitch != "-":
                force = 1 if length > 1 else 0.95
                if time == downbeat:
                    force = 1.04
                notes.append(Note(time, length, midi_key(pitch), force))
            time += length
        bar_length = bar_length or time
        if time - downbeat != bar_length:
            raise ValueError(f"'{bar.strip()}' has {time - downbeat} eighths, not {bar_length}")
    middle = sum(note.key for note in notes) / len(notes)
    return [replace(note, force=note.force + 0.008 * (note.key - middle)) for note in notes]


def transpose(notes: list[Note], semitones: int) -> list[Note]:
    """The same notes, higher or lower."""
    return [replace(note, key=note.key + semitones) for note in notes]


def excerpt(notes: list[Note], start: float = 0, end: float = inf) -> list[Note]:
    """The notes that begin within a span, at their own times."""
    return [note for note in notes if start <= note.start < end]


def tremolo(notes: list[Note], step: float) -> list[Note]:
    """Strike each note again every `step`, as a guitarist sustains a melody."""
    return [
        Note(note.start + index * step, step, note.key, note.force * (0.8 if index else 1))
        for note in notes
        for index in range(max(1, round(note.length / step)))
    ]
