"""The ending's music, in D major and 6/8: the main theme, and a reprise of the shore's melody."""

from score import instruments as band
from score import theme
from score.accompaniment import arpeggio, bass, crashes, let_ring, pad, riff, roll, strum
from score.notation import excerpt, parse_melody, transpose
from score.piece import Piece, Section
from score.pieces import shore

BAR = 6


def compose() -> Piece:
    """The whole loop."""
    sections = [_stillness(), _peace(), _homeward(), _beacons(), _amen()]
    return Piece(eighths_per_minute=186, sections=sections, reverb_seconds=2.8)


def _stillness() -> Section:
    """The introduction, on guitar."""
    section = Section("stillness", BAR, "D | G/D | Em7/D | Asus4 A", (-1.5, -1, -1))
    section.add_base(
        band.SOLO_GUITAR,
        0,
        parse_melody("-:3 F#4 G4 A4 | B4:2 G4:2 D5:2 | B4:3 A4 G4 F#4 | E4:4 C#4:2"),
    )
    section.add_base(band.HARP, -5, let_ring(section, arpeggio(section, "F#3", "0123..", "D2")))
    section.add_base(band.STRINGS, -8, pad(section, "E3"))
    section.add_base(band.BASSES, -12, bass(section, "A1"))
    return section


def _peace() -> Section:
    """The main theme, on flute."""
    section = Section("peace", BAR, theme.MAJOR_CHORDS, (-2.5, -2, -1.5, -0.5, -2))
    section.add_base(band.FLUTE, 0, theme.MAJOR)
    section.add_base(band.GUITAR, -4, let_ring(section, arpeggio(section, "D3", "012432|013243")))
    section.add_base(band.CELLO, -6, excerpt(theme.MAJOR_COUNTER, 4 * BAR))
    section.add_base(band.STRINGS, -11, pad(section, "D3"))
    section.add_base(band.BASSES, -11, bass(section, "F#1"))
    return section


def _homeward() -> Section:
    """The first half of the shore's melody."""
    section = Section("homeward", BAR, "D | G | D/F# | A | Bm | G | D/A | A", (-1.5, -1, 0.5))
    phrase = excerpt(shore.MELODY, end=section.length)
    counter = excerpt(shore.COUNTER, end=section.length)
    section.add_base(band.SOLO_GUITAR, 0, transpose(phrase, -5))
    section.add_base(band.CLARINET, -6, transpose(counter, 7))
    section.add_base(band.HARP, -7, let_ring(section, arpeggio(section, "D3", "012343|0.2.4.")))
    section.add_base(band.STRINGS, -9, pad(section, "D3"))
    section.add_base(band.BASSES, -10, bass(section, "F#1"))
    section.add_base(band.TIMPANI, -7, roll(section, "A2", bars=1, step=0.25))
    return section


def _beacons() -> Section:
    """The main theme, on the full orchestra."""
    section = Section("beacons", BAR, theme.MAJOR_CHORDS, (-0.5, 0, 0.5, 1.5, 0.5))
    section.add_base(band.VIOLINS, 0, theme.MAJOR + transpose(theme.MAJOR, 12))
    section.add_base(band.FLUTE, -6, transpose(theme.MAJOR, 12))
    section.add_base(band.TRUMPET, -6, excerpt(theme.MAJOR, 8 * BAR))
    section.add_base(band.HORNS, -6.5, theme.MAJOR_COUNTER)
    section.add_base(band.GUITAR, -7, strum(section, "F#3", "D---u-D---u-|D--ud--ud-u-"))
    section.add_base(band.CHOIR, -8, pad(section, "F#3"))
    section.add_base(band.BASSES, -6, bass(section, "F#1"))
    section.add_base(band.TIMPANI, -10, riff(section, "F2", "R-----|......"))
    section.add_base(band.CYMBALS, -15, crashes(section, every=8))
    return section


def _amen() -> Section:
    """The coda."""
    # The Andalusian cadence, turned round so that it rises to the major.
    section = Section("amen", BAR, "Bb | C | D | Gm/D | D | D", (0.5, 1, -1.5, -3))
    melody = parse_melody("Bb4:2 C5 F5:3 | C5:2 D5 G5:3 | F#5:6 | G5:2 D5:2 Bb4:2 | A4:6 | ~:4 -:2")
    section.add_base(band.VIOLINS, 0.5, melody)
    section.add_base(
        band.HORNS, -7, parse_melody("D4:6 | E4:6 | D4:2 E4 A4:3 | G4:6 | F#4:6 | ~:4 -:2")
    )
    section.add_base(band.HARP, -7, let_ring(section, arpeggio(section, "A3", "012343", "D2")))
    section.add_base(band.CHOIR, -8, pad(section, "F3"))
    section.add_base(band.BASSES, -7, bass(section, "A1"))
    section.add_base(band.BELL, -11, parse_melody("-:12 | D4:2 E4 A4:3 -:6 | D5:12"))
    return section
