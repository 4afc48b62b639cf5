"""The structure of a piece: a list of sections, each with base parts and combat parts."""

from collections.abc import Callable
from dataclasses import dataclass, field

from synthesis.signals import Breakpoints, Rng, Signal

from score.harmony import Harmony
from score.instruments import Instrument
from score.notation import Note, midi_key


@dataclass(frozen=True)
class Part:
    """One instrument's notes in one section. `db` is its loudness, where a melody's is 0."""

    instrument: Instrument
    notes: list[Note]
    db: float


class Section(Harmony):
    """A chord progression and the parts played over it.

    `dynamics` is a volume envelope in decibels, spread evenly over the section. `name` seeds the
    humanising, so changing it changes the audio.
    """

    def __init__(self, name: str, bar_length: int, chords: str, dynamics: Breakpoints) -> None:
        super().__init__(bar_length, chords)
        self.name = name
        self.dynamics = dynamics
        self.base: list[Part] = []
        self.combat: list[Part] = []

    def add_base(self, instrument: Instrument, db: float, notes: list[Note]) -> None:
        """Add a part to the base."""
        self.base.append(self._make_part(instrument, db, notes))

    def add_combat(self, instrument: Instrument, db: float, notes: list[Note]) -> None:
        """Add a part to the combat layer."""
        self.combat.append(self._make_part(instrument, db, notes))

    def _make_part(self, instrument: Instrument, db: float, notes: list[Note]) -> Part:
        low, high = [midi_key(pitch) for pitch in instrument.pitch_range.split()] or (0, 127)
        for note in notes:
            where = f"{self.name}, bar {int(note.start // self.bar_length) + 1}: {instrument.name}"
            if not low <= note.key <= high:
                raise ValueError(f"{where} cannot reach key {note.key}")
            if note.start >= self.length:
                raise ValueError(f"{where} plays past the end")
        return Part(instrument, notes, db)


@dataclass(frozen=True)
class Piece:
    """A loop of sections. `lufs` is the loudness of its base."""

    eighths_per_minute: float
    sections: list[Section]
    reverb_seconds: float
    lufs: float = -20
    # Synthesised sounds that last the whole loop, each with its level in decibels.
    beds: dict[Callable[[Rng, float], Signal], float] = field(default_factory=dict)

    @property
    def eighth_seconds(self) -> float:
        """The seconds in an eighth note."""
        return 60 / self.eighths_per_minute

    @property
    def seconds(self) -> float:
        """The length of the loop."""
        return self.eighth_seconds * sum(section.length for section in self.sections)
