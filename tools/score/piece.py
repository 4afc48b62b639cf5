"""A piece: sections in a row, each with parts for its base and for its combat layer."""

from collections.abc import Callable
from dataclasses import dataclass, field

from synthesis.signals import Path, Rng, Signal

from score.harmony import Harmony
from score.instruments import Instrument
from score.notation import Note, key_of


@dataclass(frozen=True)
class Part:
    """What one player does in one section. `db` is its loudness there, where a melody's is 0."""

    instrument: Instrument
    notes: list[Note]
    db: float


class Section(Harmony):
    """A harmony and its parts. `dynamics` is a path of decibels through it."""

    def __init__(self, name: str, bar: int, chords: str, dynamics: Path) -> None:
        super().__init__(bar, chords)
        self.name = name
        self.dynamics = dynamics
        self.base: list[Part] = []
        self.combat: list[Part] = []

    def play(self, instrument: Instrument, db: float, notes: list[Note]) -> None:
        """Add a part to the base."""
        self.base.append(self._part(instrument, db, notes))

    def fight(self, instrument: Instrument, db: float, notes: list[Note]) -> None:
        """Add a part to the combat layer."""
        self.combat.append(self._part(instrument, db, notes))

    def _part(self, instrument: Instrument, db: float, notes: list[Note]) -> Part:
        low, high = [key_of(pitch) for pitch in instrument.compass.split()] or (0, 127)
        for note in notes:
            where = f"{self.name}, bar {int(note.start // self.bar) + 1}: {instrument.name}"
            if not low <= note.key <= high:
                raise ValueError(f"{where} cannot reach key {note.key}")
            if note.start >= self.length:
                raise ValueError(f"{where} plays past the end")
        return Part(instrument, notes, db)


@dataclass(frozen=True)
class Piece:
    """A loop. `lufs` is the loudness of its base, and `hall` the seconds that its reverb lasts."""

    eighths_a_minute: float
    sections: list[Section]
    hall: float
    lufs: float = -20
    # Synthesised sounds that last the whole loop, each with its level in decibels.
    beds: dict[Callable[[Rng, float], Signal], float] = field(default_factory=dict)

    @property
    def eighth(self) -> float:
        """The seconds in an eighth note."""
        return 60 / self.eighths_a_minute

    @property
    def seconds(self) -> float:
        """The length of the loop."""
        return self.eighth * sum(section.length for section in self.sections)
